/**
 * Pays for Boosts from the pool. The card records each payment too, so that an actor whose ledger has been replaced, as
 * by an import or by linking its token, is not charged again.
 */
import { getRecords } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { findRoller } from "../chat/roller.ts";
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { CheckMessageData } from "../data/chat-message/messages.ts";
import { applyAmendments, getActiveAmendments } from "../rules/grading/amendments.ts";
import { getBoostCost } from "../rules/grading/boosts.ts";
import { POOL } from "../rules/ledger/changes.ts";
import { getGame } from "../utils/system.ts";
import { isSourceApplied, listAppliedSources } from "../world/actor-ledger.ts";
import { getBoostLedgerKey } from "./ledger-keys.ts";
import { commitSteps, planEntry, planUndo } from "./transactions.ts";

interface BoostPayment {
  ledgerKey: string;
  /** The id of the Boost's amendment, or "roll" for one taken before the roll. */
  id: string;
  isRecordedOnCard: boolean;
}

function findPayment(
  { id: messageId, system }: ChatMessage.Stored,
  slot: string,
  record: CheckRecord,
): BoostPayment | undefined {
  const { boost, boostedAfter } = applyAmendments(record);
  if (boost === undefined || record.void || record.paid || !(system instanceof CheckMessageData)) return undefined;
  const amendment = getActiveAmendments(record.amendments).find(
    ({ change }) => boostedAfter && change.kind === "boost",
  );
  const id = amendment?.id ?? "roll";
  return { ledgerKey: getBoostLedgerKey(messageId, slot, boost), id, isRecordedOnCard: system.payments?.[slot] === id };
}

function isUnpaid(payment: BoostPayment, roller: Actor.Implementation): boolean {
  return !payment.isRecordedOnCard && !isSourceApplied(roller, payment.ledgerKey);
}

/** Refunds a Boost that the check no longer has, and charges the one that it has. */
export async function reconcileBoost(
  message: ChatMessage.Stored,
  slot: string,
  record: CheckRecord,
  roller: Actor.Implementation,
): Promise<void> {
  const payment = findPayment(message, slot, record);
  const steps = listAppliedSources(roller, getBoostLedgerKey(message.id, slot)).flatMap((key) =>
    key === payment?.ledgerKey ? [] : planUndo(roller, key),
  );
  // Only a player who owns the roller can spend its pool.
  if (!payment || findRoller(record) !== roller) return commitSteps(steps);
  const isDue = isUnpaid(payment, roller);
  if (isDue)
    steps.push(
      planEntry(roller, payment.ledgerKey, [
        { type: "counter", key: POOL, amount: -getBoostCost(record), max: roller.creature.pool.max },
      ]),
    );
  await commitSteps(steps);
  if (isDue && (message.isAuthor || getGame().user.isGM))
    await message.update({ system: { payments: { [slot]: payment.id } } });
}

/** The `payments` of a card whose Boosts its rollers' ledgers show as paid. */
export function listPayments(message: ChatMessage.Stored, { checks }: CardState): Record<string, string> {
  const entries = Object.entries(checks).flatMap(([slot, record]) => {
    const payment = findPayment(message, slot, record);
    const roller = payment && findRoller(record);
    return payment && roller && isSourceApplied(roller, payment.ledgerKey) ? [[slot, payment.id] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** The total cost of the actor's Boosts that are on a recent card and not yet paid. */
export function getUnpaidBoostCost(actor: Actor.Implementation): number {
  let sum = 0;
  for (const message of getRecentMessages()) {
    for (const [slot, record] of getRecords(message)) {
      const payment = findRoller(record) === actor ? findPayment(message, slot, record) : undefined;
      if (payment && isUnpaid(payment, actor)) sum += getBoostCost(record);
    }
  }
  return sum;
}
