/** Applies the visibility rules to this client's user and to Foundry's whisper fields. */
import { AnswerMessageData, CheckMessageData, DeferredCheckData } from "../data/chat-message/messages.ts";
import { isJsonObject } from "../data/chat-message/patch.ts";
import { getSetting } from "../settings.ts";
import type { ChatMode } from "../utils/compatibility.ts";
import { getGame, getGmIds } from "../utils/system.ts";
import { findCreature } from "../world/creatures.ts";
import { readAnswer } from "./answers.ts";
import { isGmAuthored } from "./authorship.ts";
import { isDeferredCheck, isDuplicateResult, isOverdue } from "./deferred-checks.ts";
import { findCard, isCardEmpty } from "./read-card.ts";
import type { Viewer } from "./visibility.ts";

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export function getViewer(): Viewer {
  return {
    isGM: getGame().user.isGM,
    hideNumbers: getSetting("veilNumbers"),
    isOwner: (uuid) => findCreature(uuid)?.actor.isOwner === true,
    hasPlayerOwner: (uuid) => findCreature(uuid)?.actor.hasPlayerOwner === true,
  };
}

/** The message fields for a message that `user` posts in chat mode `mode`. */
export function getAudience(mode: ChatMode, user: User.Implementation): Audience {
  const id = user.id ?? "";
  const whisper = { public: [], private: [...new Set([...getGmIds(), id])], blind: getGmIds(), self: [id] }[mode];
  return { whisper, blind: mode === "blind" };
}

/** Whether this user sees `message`. Undefined leaves the decision to Foundry. */
export function getMessageVisibility(message: ChatMessage.Implementation): boolean | undefined {
  const { user, users } = getGame();
  const { system, whisper } = message;
  if (message.type === "entry") return false;
  // A GM sees the result in place of the deferred check, so a flood of them renders nothing.
  if (system instanceof DeferredCheckData && !message.isAuthor) return user.isGM && system.state === "plea";
  // One that answers a request is deleted as soon as its row is rolled, so it is hidden unless that takes a while.
  if (isDeferredCheck(message))
    return (
      message.system.state !== "waiting" ||
      message.system.order.secret === true ||
      !users.activeGM ||
      isOverdue(message)
    );
  if (!isGmAuthored(message)) return undefined;
  // The whisper of an answer to a silent roll names no player, and nor does that of a silent roll that is revealed to one.
  if (system instanceof AnswerMessageData && !user.isGM && !whisper.includes(user.id))
    return isJsonObject(readAnswer(message));
  if (!(system instanceof CheckMessageData)) return undefined;
  // The leader tab is about to delete it.
  if (isDuplicateResult(message)) return false;
  // A GM who takes over a player's roll to self is its author, and still not a recipient.
  if (system.adoption && message.isAuthor && whisper.length > 0 && !whisper.includes(user.id)) return false;
  // Format 1 stored dice that were revealed to one player in `rolls`, for which Foundry would show everyone a stub.
  if (!message.blind) {
    const isForOthers = !user.isGM && whisper.length > 0 && !whisper.includes(user.id);
    return isForOthers && message.isRoll && findCard(message)?.exposure !== "open" ? false : undefined;
  }
  const card = user.isGM ? undefined : findCard(message);
  return user.isGM || (card !== undefined && !isCardEmpty(card));
}
