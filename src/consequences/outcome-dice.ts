/** Rolls the dice of outcomes once and stores them on the card, so that undoing and applying again is not a reroll. */
import { findRequestDice, isRequestOutcome } from "../chat/request-effect.ts";
import { updateCard } from "../chat/write-card.ts";
import { type CardState, type CheckRecord, addAmendment, requireRecord } from "../data/chat-message/card-state.ts";
import { rollForCard } from "../dice/card-rolls.ts";
import { createRoll, getRolledDice } from "../dice/rolled-dice.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { UserFacingError } from "../utils/errors.ts";
import type { ConsequenceAction } from "./actions.ts";

/** An action of the check in `slot`. */
export interface SlotAction {
  slot: string;
  roller: Actor.Implementation;
  action: ConsequenceAction;
}

function hasDice({ outcome, parts }: ConsequenceAction): boolean {
  return outcome.dice !== undefined || parts.some(({ consequence }) => consequence.type === "damage");
}

function findStoredTotal(record: CheckRecord, { outcome }: ConsequenceAction): number | undefined {
  return applyAmendments(record).outcomeDice[outcome.id]?.total;
}

function getActionFormula({ facts }: CheckRecord, { action, roller }: SlotAction): string {
  const formula = action.outcome.dice ?? roller.gear.find(({ parent }) => parent.id === facts.weapon?.id)?.damage;
  if (!formula) throw new UserFacingError("GearGone");
  return formula;
}

/** Rolls the dice that `actions` still lack, in one write. The rows of a request share the dice of its effect. */
export async function rollMissingDice(
  message: ChatMessage.Stored,
  card: CardState,
  actions: readonly SlotAction[],
): Promise<CardState> {
  const isMissing = (source: CardState, { slot, action }: SlotAction): boolean =>
    hasDice(action) && findStoredTotal(requireRecord(source, slot), action) === undefined;
  if (!actions.some((slotAction) => isMissing(card, slotAction))) return card;
  return updateCard(message, async (draft) => {
    for (const slotAction of actions) {
      if (!isMissing(draft, slotAction)) continue;
      const { slot, action } = slotAction;
      const record = requireRecord(draft, slot);
      const { id } = action.outcome;
      const dice =
        (isRequestOutcome(id) ? findRequestDice(draft) : undefined) ??
        getRolledDice(
          await rollForCard(draft, {
            slot,
            purpose: `${slot} ${id}`,
            roll: createRoll(getActionFormula(record, slotAction), slotAction.roller.getRollData()),
          }),
        );
      addAmendment(record, { kind: "throw", outcome: id, ...dice });
    }
  });
}

/** 0 for an action without dice. Call after `rollMissingDice`. */
export async function getDiceTotal(card: CardState, slotAction: SlotAction): Promise<number> {
  const { slot, action, roller } = slotAction;
  const record = requireRecord(card, slot);
  const total = hasDice(action) ? Math.max(0, findStoredTotal(record, action) ?? 0) : 0;
  if (!record.claimed || total === 0 || action.parts.every(({ actor }) => actor === roller)) return total;
  // A player can store any total on their own card before they choose a target. A subtracted die counts as 1.
  const formula = getActionFormula(record, slotAction).replace(
    /-\s*(\d*)d\d+/gi,
    (_term, count: string) => `- ${count || 1}`,
  );
  const highest = await createRoll(formula, roller.getRollData()).evaluate({ maximize: true });
  return Math.max(0, Math.min(total, highest.total));
}
