/** Gives players more of a card. A reveal cannot be undone, since the data has been sent. */
import { closeRevealedBoosts } from "../chat/boosts.ts";
import { isAnonymous } from "../chat/create-entry.ts";
import { getWiderExposure } from "../chat/policy.ts";
import { requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { getRollerPlayerIds } from "../chat/roller.ts";
import { type MessageFields, updateCard } from "../chat/write-card.ts";
import { recordAttempts } from "../consequences/reconciliation.ts";
import type { CardState } from "../data/chat-message/card-state.ts";

import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getWhisperIds } from "../utils/system.ts";
import { findCreature, getActorSpeaker } from "../world/creatures.ts";

function getRevealedFields(message: ChatMessage.Stored, card: CardState): MessageFields {
  // Naming the roller would disclose whom a silent roll was for. Their own part of the log makes it visible to them.
  if (isAnonymous(card)) return {};
  const records = Object.values(card.checks);
  const isPublic = card.exposure === "dice" || card.exposure === "all" || message.whisper.length === 0;
  const actor = message.blind && !card.request ? findCreature(records[0]?.facts.roller.id ?? "")?.actor : undefined;
  return {
    whisper: isPublic ? [] : [...new Set([...getWhisperIds(message), ...records.flatMap(getRollerPlayerIds)])],
    blind: false,
    ...(actor && { speaker: getActorSpeaker(actor) }),
  };
}

export const revealCard = defineCommand("revealCard", async ({ message: id, what, to }) => {
  const message = requireMessage(id);
  const before = requireUnlockedCard(message);
  const { checks, request } = before;
  if (to === "roller" && !request && Object.values(checks).flatMap(getRollerPlayerIds).length === 0)
    throw new UserFacingError("NoPlayer");
  const key = to === "everyone" ? "exposure" : "rollerExposure";
  const widenExposure = (card: CardState): void => {
    closeRevealedBoosts(card);
    card[key] = getWiderExposure(card[key], what);
  };
  const after = await updateCard(message, widenExposure, { getFields: (card) => getRevealedFields(message, card) });
  await recordAttempts(message, after);
});
