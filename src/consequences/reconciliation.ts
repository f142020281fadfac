/** Makes actors' ledgers match the cards that refer to them. Every function is idempotent. */
import { isGmAuthored } from "../chat/authorship.ts";
import { findCard, getRecords, isCardLocked } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { addRequestOutcome } from "../chat/request-effect.ts";
import { findRoller } from "../chat/roller.ts";
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { isOlderFormat } from "../data/format.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { gradeCheck } from "../rules/grading/grade.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { reportError, runForEach } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { listAppliedSources } from "../world/actor-ledger.ts";
import { findCreature } from "../world/creatures.ts";
import { getPartyMembers } from "../world/party.ts";
import { type ConsequenceAction, getActionActors, getConsequenceActions } from "./actions.ts";
import { reconcileBoost } from "./boost-payments.ts";
import { getBoostLedgerKey, getLedgerKey, getSpentMarksKey } from "./ledger-keys.ts";
import { recordAttempt } from "./obstacle-log.ts";
import { commitSteps, planUndo } from "./transactions.ts";

const RETRY_DELAY_MS = 3_000;
const MAX_ATTEMPTS = 5;

/** The number of failed actor updates of each card that still needs one. */
const failedAttempts = new Map<ChatMessage.Stored, number>();

/** The actions that the check still has, without those whose dice the GM has undone. */
function getValidActions(message: ChatMessage.Stored, record: CheckRecord): ConsequenceAction[] {
  const card = findCard(message);
  if (record.void || !card) return [];
  const { outcomeDice } = applyAmendments(record);
  const hasUndoneDice = (id: string): boolean =>
    outcomeDice[id] === undefined &&
    Object.values(record.amendments).some(({ change }) => change.kind === "throw" && change.outcome === id);
  const result = addRequestOutcome(card, record, gradeCheck(record));
  return getConsequenceActions(record, result).filter(({ outcome }) => !hasUndoneDice(outcome.id));
}

/** Reverts the consequences of outcomes that the check no longer has, and those on an actor that it no longer targets. */
async function reconcileConsequences(
  message: ChatMessage.Stored,
  slot: string,
  record: CheckRecord,
  roller: Actor.Implementation,
): Promise<void> {
  const actions = new Map(
    getValidActions(message, record).map((action) => [getLedgerKey(message.id, slot, action.id), action]),
  );
  const isValid = (actor: Actor.Implementation, key: string): boolean => {
    if (key.startsWith(getBoostLedgerKey(message.id, slot))) return true;
    if (key === getSpentMarksKey(message.id, slot)) return !record.void;
    const action = actions.get(key);
    // The party can have changed since, and so can the roller's gear.
    const isStillRecipient = action?.outcome.consequences.some((consequence) =>
      "on" in consequence ? consequence.on === "party" : actor === roller,
    );
    return action !== undefined && (isStillRecipient === true || getActionActors(action).includes(actor));
  };
  const addedTargets = Object.values(record.amendments).flatMap(({ change }) =>
    change.kind === "aim" ? change.opponent : [],
  );
  const others = [...record.facts.opponents, ...(record.facts.cutOff ?? []), ...addedTargets].flatMap(
    ({ id }) => findCreature(id) ?? [],
  );
  // A player can still edit their own card, so it has no say over another actor.
  const affected = isGmAuthored(message) ? [...getPartyMembers(), ...others].map((creature) => creature.actor) : [];
  const steps = [...new Set([roller, ...affected])]
    .filter(({ isOwner }) => isOwner)
    .flatMap((actor) =>
      listAppliedSources(actor, getLedgerKey(message.id, slot, "")).flatMap((key) =>
        isValid(actor, key) ? [] : planUndo(actor, key),
      ),
    );
  await commitSteps(steps);
}

function scheduleRetry(message: ChatMessage.Stored): void {
  const attempts = (failedAttempts.get(message) ?? 0) + 1;
  failedAttempts.set(message, attempts);
  if (attempts < MAX_ATTEMPTS)
    setTimeout(() => void enqueueWrite(retryFailedReconciliations).catch(reportError), RETRY_DELAY_MS);
}

/** Pays or refunds the check's Boost, and reverts its obsolete consequences. A failed write is retried later. */
export async function reconcileCheckEffects(
  message: ChatMessage.Stored,
  slot: string,
  record: CheckRecord,
): Promise<void> {
  // A player who has left no longer owns the roller of their card. A GM's ruling on it still applies.
  const roller =
    findRoller(record) ?? (isGmAuthored(message) ? findCreature(record.facts.roller.id)?.actor : undefined);
  try {
    await recordAttempt(message, slot, record);
    if (!roller) return;
    if (!record.hiddenDice) await reconcileBoost(message, slot, record, roller);
    // Without the hidden values, an outcome that was applied would look obsolete.
    if (!isCardLocked(message)) await reconcileConsequences(message, slot, record, roller);
  } catch (error) {
    scheduleRetry(message);
    throw error;
  }
}

/** Enters the checks in `slots` in their obstacle's log. A failed write is reported and retried, and does not throw. */
export async function recordAttempts(
  message: ChatMessage.Stored,
  { checks }: CardState,
  slots = Object.keys(checks),
): Promise<void> {
  try {
    for (const [slot, record] of Object.entries(checks))
      if (slots.includes(slot)) await recordAttempt(message, slot, record);
  } catch (error) {
    scheduleRetry(message);
    reportError(error);
  }
}

async function reconcileCard(message: ChatMessage.Stored): Promise<void> {
  if ((!getGame().user.isGM && !message.isAuthor) || isOlderFormat(message.system)) return;
  for (const [slot, record] of getRecords(message)) {
    const changed = record.void || record.facts.boost !== undefined || Object.keys(record.amendments).length > 0;
    // A contest's verdict also changes with the other rows, without an amendment of its own.
    if (changed || record.facts.grading.opposed?.rolls || record.facts.obstacle)
      await reconcileCheckEffects(message, slot, record);
  }
}

/** Retries failed actor updates. Call before reading `pool.value`, or an unpaid Boost can be spent twice. */
export async function retryFailedReconciliations(): Promise<void> {
  for (const [message, attempts] of [...failedAttempts]) {
    if (attempts < MAX_ATTEMPTS && getGame().messages.has(message.id)) await reconcileCard(message);
    failedAttempts.delete(message);
  }
}

export function reconcileRecentCards(): Promise<void> {
  return runForEach(getRecentMessages(), reconcileCard);
}
