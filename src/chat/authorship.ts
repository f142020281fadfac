/** Who may have written a message. Only its author and the GMs can update one. */
import { getSetting, setSetting } from "../settings.ts";
import { getGame, getGmIds } from "../utils/system.ts";
import { updateMessagesInBulk } from "./bulk-update.ts";

/** The types of message whose content counts only if a GM wrote it. */
const GM_CARD_TYPES: readonly string[] = ["check", "answer", "rest", "turn", "passive"];

/** The id survives the deletion of the user. */
export function getAuthorId(message: ChatMessage.Implementation): string {
  return message._source.author ?? "";
}

/** Whether the author is a GM, or was one when the leader tab last ran `reassignFormerGmMessages`. */
export function isGmAuthored(message: ChatMessage.Implementation): boolean {
  return message.author?.isGM === true || getSetting("gmUsers").ids?.includes(getAuthorId(message)) === true;
}

/**
 * Makes this user the author of the cards and answers of each demoted or deleted GM, who then can no longer edit them.
 * Call on the leader tab, inside `enqueueWrite`.
 */
export async function reassignFormerGmMessages(): Promise<void> {
  const { messages, user } = getGame();
  const { ids: storedIds = [] } = getSetting("gmUsers");
  const currentIds = getGmIds();
  const formerIds = storedIds.filter((id) => !currentIds.includes(id));
  if (formerIds.length === 0 && storedIds.length === currentIds.length) return;
  const updates = messages
    .filter((message) => GM_CARD_TYPES.includes(message.type) && formerIds.includes(getAuthorId(message)))
    .map(({ id }) => ({ _id: id, author: user.id }));
  await updateMessagesInBulk(updates);
  await setSetting("gmUsers", { ids: currentIds });
}
