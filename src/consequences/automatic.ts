/** Applies the consequences of `automatic` outcomes when a check is rolled or amended. */
import { isCardLocked } from "../chat/read-card.ts";
import { gradeAsPlayers } from "../chat/redaction.ts";
import { findRoller } from "../chat/roller.ts";
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { getSetting } from "../settings.ts";
import { getGame } from "../utils/system.ts";
import { type ConsequenceAction, getActionActors, getConsequenceActions } from "./actions.ts";
import { setConsequenceApplied } from "./apply.ts";
import { getLedgerKey } from "./ledger-keys.ts";
import { commitSteps, planUndo } from "./transactions.ts";

export function hasAutomaticConsequences({ facts }: CheckRecord): boolean {
  return facts.grading.outcomes.some(({ automatic }) => automatic);
}

/**
 * The actions that every player can derive from the card. Every player can read an actor, so applying any other would
 * disclose a hidden result. Those keep their button, as do actions on an actor that this user cannot update.
 */
function getPublicActions(card: CardState, record: CheckRecord): ConsequenceAction[] {
  const { exposure, request } = card;
  if (exposure !== "open" || record.void || request?.unseen.includes(record.facts.roller.id)) return [];
  const isUnconditional = ({ outcome }: ConsequenceAction): boolean =>
    record.facts.grading.outcomes.some(({ id, when }) => id === outcome.id && when === undefined) &&
    outcome.consequences.every(({ amount, type }) => amount === null || type === "spend");
  return getConsequenceActions(record, gradeAsPlayers(card, record, getSetting("veilNumbers"))).filter(
    (action) =>
      action.parts.every(({ actor }) => actor.isOwner) &&
      (request?.visibility !== "private" || isUnconditional(action)),
  );
}

/** Equal for two actions that would make the same changes. */
function getActionSignature({ id, parts }: ConsequenceAction): string {
  return JSON.stringify([id, parts.map(({ actor, consequence }) => [actor.uuid, consequence])]);
}

/**
 * Applies the automatic actions that are new, and reapplies the applied actions that differ from `before`. Unchanged
 * actions are skipped, so one that the GM has undone stays undone.
 * @param before The record before an amendment, or undefined for a new roll.
 */
export async function applyAutomaticConsequences(
  message: ChatMessage.Stored,
  card: CardState,
  slot: string,
  before?: CheckRecord,
): Promise<void> {
  const record = card.checks[slot];
  const user = record?.player ? getGame().users.get(record.player) : getGame().user;
  if (!record || !user || !findRoller(record) || isCardLocked(message)) return;
  if (!before && !hasAutomaticConsequences(record)) return;
  const unchanged = new Set((before ? getPublicActions(card, before) : []).map(getActionSignature));
  for (const action of getPublicActions(card, record)) {
    if (unchanged.has(getActionSignature(action))) continue;
    const { outcome, row } = action;
    const key = getLedgerKey(message.id, slot, action.id);
    const undoSteps = before ? getActionActors(action).flatMap((actor) => planUndo(actor, key)) : [];
    await commitSteps(undoSteps);
    if (outcome.automatic || undoSteps.length > 0)
      await setConsequenceApplied(
        { message: message.id, slot, outcome: outcome.id, row, applied: true },
        { user, isAutomatic: true },
      );
  }
}
