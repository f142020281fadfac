/** The updates that follow a stored roll: its obstacle, its Boost's cost, spent marks and automatic consequences. */
import { getRecords, requireCard, requireMessage } from "../chat/read-card.ts";
import { findRoller } from "../chat/roller.ts";
import { applyAutomaticConsequences, hasAutomaticConsequences } from "../consequences/automatic.ts";
import { getSpentMarksKey } from "../consequences/ledger-keys.ts";
import { spendMarks } from "../consequences/marks.ts";
import { reconcileCheckEffects, recordAttempts } from "../consequences/reconciliation.ts";
import { type CardState, type CheckRecord, requireRecord } from "../data/chat-message/card-state.ts";
import { getMarkModifierId } from "../rules/character/ongoing-modifiers.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { addObservers, needsObservers } from "./observers.ts";

/** Call inside `enqueueWrite`. */
export async function applyPostRollEffects(
  message: ChatMessage.Stored,
  card: CardState,
  slots: readonly string[],
): Promise<void> {
  await recordAttempts(message, card, [...slots]);
  for (const slot of slots) {
    const record = requireRecord(card, slot);
    const roller = findRoller(record);
    if (!roller) continue;
    if (record.facts.boost !== undefined) await reconcileCheckEffects(message, slot, record);
    await spendMarks(roller, getSpentMarksKey(message.id, slot), record.facts);
    await applyAutomaticConsequences(message, card, slot);
  }
}

function hasPostRollEffects(message: ChatMessage.Stored, record: CheckRecord): boolean {
  const { boost, modifiers, obstacle } = record.facts;
  return (
    boost !== undefined ||
    obstacle !== undefined ||
    needsObservers(message, record) ||
    hasAutomaticConsequences(record) ||
    modifiers.some(({ id, on }) => on && id?.startsWith(getMarkModifierId("")))
  );
}

const applyCardEffects = defineCommand("applyPostRollEffects", async (args, user) => {
  const message = requireMessage(args.message);
  // Once a GM has taken the card over, this would reapply what the GM has undone.
  if (!user.isGM && message.author !== user) return;
  await addObservers(message);
  const card = requireCard(message);
  await applyPostRollEffects(message, card, Object.keys(card.checks));
});

/**
 * For a card that was posted outside the write queue. The leader tab updates the actors, so that writes cannot race.
 */
export async function requestPostRollEffects(message: ChatMessage.Stored): Promise<void> {
  if (getRecords(message).some(([, record]) => hasPostRollEffects(message, record)))
    await applyCardEffects({ message: message.id });
}
