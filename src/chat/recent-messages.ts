import { getGame } from "../utils/system.ts";

/** The number of messages with which Foundry's chat log starts. Interrupted work is always among them. */
const RECENT_MESSAGE_COUNT = 100;

/** Oldest first. */
export function getRecentMessages(): ChatMessage.Stored[] {
  return getGame().messages.contents.slice(-RECENT_MESSAGE_COUNT);
}
