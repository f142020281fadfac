/**
 * Applies ledger operations as one action. One that takes several documents is first stored on the user who runs it,
 * where no player can forge another user's, so that an interrupted one is completed later.
 */
import * as v from "valibot";
import type { LedgerChange } from "../rules/ledger/changes.ts";
import { LedgerOperation, getEntrySource, getNextEntryId } from "../rules/ledger/ledger.ts";
import { parseValidEntries } from "../rules/validation/fields.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { createKeyDeletion } from "../utils/compatibility.ts";
import { UserFacingError, reportError } from "../utils/errors.ts";
import { SYSTEM_ID, cloneAsJson, getGame } from "../utils/system.ts";
import { type SourceStatus, findLastEntry, getOwnLedger, listLedgerCreatures } from "../world/actor-ledger.ts";
import { findCreature, isActorOwner } from "../world/creatures.ts";
import { canNeedRepair } from "../world/token-ledger.ts";
import { needsLedgerWrite, writeLedger } from "./ledger.ts";

const PENDING_PATH = `flags.${SYSTEM_ID}.transactions`;
const RETRY_DELAY_MS = 3_000;
const MAX_RETRIES = 4;

/** An operation, with the UUID of its actor. */
const LedgerStep = v.object({ actor: v.string(), ...LedgerOperation.entries });
const ClockChange = v.object({ from: v.number(), to: v.number() });
const Transaction = v.object({ steps: v.array(LedgerStep), clock: v.optional(ClockChange) });

export type LedgerStep = v.InferOutput<typeof LedgerStep>;
type Transaction = v.InferOutput<typeof Transaction>;

/** The step that gives `source` these changes. If it is applied already, they take the place of its entry. */
export function planEntry(
  actor: Actor.Implementation,
  source: string,
  changes: LedgerChange[],
  scale?: number,
): LedgerStep {
  const last = findLastEntry(actor, source);
  const replaced = last?.undone ? undefined : last;
  const entry = { changes, scale, order: replaced?.order };
  return {
    actor: actor.uuid,
    add: { [getNextEntryId(getOwnLedger(actor), source)]: entry },
    undo: replaced ? [replaced.id] : [],
  };
}

/** Empty if `source` is not applied. */
export function planUndo(actor: Actor.Implementation, source: string): LedgerStep[] {
  const last = findLastEntry(actor, source);
  return last && !last.undone ? [{ actor: actor.uuid, add: {}, undo: [last.id] }] : [];
}

/**
 * Throws unless one of `statuses` belongs to an entry that can be undone or is undone. A card can outlive its entries:
 * linking or unlinking a token gives it another ledger.
 */
export function requireUndoable(statuses: readonly SourceStatus[]): void {
  if (statuses.length === 0) throw new UserFacingError("ActorGone");
  if (!statuses.includes("applied") && !statuses.includes("undone"))
    throw new UserFacingError(statuses.includes("final") ? "UndoTooOld" : "UndoNotFound");
}

function mergeSteps(steps: readonly LedgerStep[]): LedgerStep[] {
  const byActor = new Map<string, LedgerStep>();
  for (const { actor, add, undo } of steps) {
    const earlier = byActor.get(actor);
    byActor.set(actor, { actor, add: { ...earlier?.add, ...add }, undo: [...(earlier?.undo ?? []), ...undo] });
  }
  return [...byActor.values()];
}

/** Waits for every write before it throws the first error, so that none is still running when the queue moves on. */
async function writeConcurrently(writes: readonly Promise<void>[]): Promise<void> {
  const failure = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

/** Rewinds the clock before the steps, or what they restore would expire again. */
async function runTransaction({ steps, clock }: Transaction, user: User.Implementation): Promise<void> {
  const { time } = getGame();
  const moveClock = async (direction: number): Promise<void> => {
    if (clock && user.isGM && time.worldTime === clock.from && Math.sign(clock.to - clock.from) === direction)
      await time.advance(clock.to - clock.from);
  };
  await moveClock(-1);
  await writeConcurrently(
    steps.flatMap(({ actor: uuid, ...operation }) => {
      const actor = findCreature(uuid)?.actor;
      return actor && isActorOwner(user, actor) ? writeLedger(actor, operation) : [];
    }),
  );
  await moveClock(1);
}

async function runStoredTransaction(id: string, transaction: Transaction, user: User.Implementation): Promise<void> {
  await runTransaction(transaction, user);
  await user.update(createKeyDeletion(PENDING_PATH, id));
}

async function storeAndRunTransaction(transaction: Transaction, user: User.Implementation): Promise<void> {
  const id = foundry.utils.randomID();
  await user.update({ [`${PENDING_PATH}.${id}`]: cloneAsJson(transaction) });
  await runStoredTransaction(id, transaction, user);
}

function getPendingTransactions(user: User.Implementation): Record<string, Transaction> {
  return parseValidEntries(Transaction, foundry.utils.getProperty(user._source, PENDING_PATH) ?? {});
}

/** Whether this user has a stored transaction that adds an entry of `source`. */
export function isSourcePending(source: string): boolean {
  return Object.values(getPendingTransactions(getGame().user)).some(({ steps }) =>
    steps.some(({ add }) => Object.keys(add).some((id) => getEntrySource(id) === source)),
  );
}

/** A GM's client completes every user's, each with that user's permissions. Call inside `enqueueWrite`. */
export async function completeTransactions(): Promise<void> {
  const { user: self, users } = getGame();
  for (const user of self.isGM ? users : [self]) {
    for (const [id, transaction] of Object.entries(getPendingTransactions(user)))
      await runStoredTransaction(id, transaction, user);
  }
}

/**
 * Completes interrupted writes to the actors that this user owns, and removes what has expired. Call inside
 * `enqueueWrite`.
 */
export async function repairLedgers(): Promise<void> {
  await completeTransactions();
  const actors = listLedgerCreatures(canNeedRepair).flatMap(({ actor }) =>
    actor.isOwner && needsLedgerWrite(actor) ? actor : [],
  );
  await writeConcurrently(actors.map((actor) => writeLedger(actor)));
}

function scheduleRepair(remainingRetries: number): void {
  const onError = (error: unknown): void =>
    remainingRetries > 1 ? scheduleRepair(remainingRetries - 1) : reportError(error);
  setTimeout(() => void enqueueWrite(repairLedgers).catch(onError), RETRY_DELAY_MS);
}

/**
 * Applies all of `steps`, or none if the first write fails. Call inside `enqueueWrite`.
 * @param seconds Advances or rewinds the world time as part of the action.
 */
export async function commitSteps(steps: readonly LedgerStep[], seconds = 0): Promise<void> {
  const { user, time } = getGame();
  const clock = seconds === 0 ? undefined : { from: time.worldTime, to: time.worldTime + seconds };
  const transaction = { steps: mergeSteps(steps), clock };
  if (transaction.steps.some(({ actor }) => findCreature(actor)?.actor.isOwner === false))
    throw new UserFacingError("NeedsGm");
  try {
    await (transaction.steps.length <= 1 && !clock
      ? runTransaction(transaction, user)
      : storeAndRunTransaction(transaction, user));
  } catch (error) {
    scheduleRepair(MAX_RETRIES);
    throw error;
  }
}

/** Adds an entry that no card can undo, as for an edit on the sheet. Call inside `enqueueWrite`. */
export function commitChanges(actor: Actor.Implementation, changes: LedgerChange[]): Promise<void> {
  return commitSteps([planEntry(actor, `manual-${foundry.utils.randomID()}`, changes)]);
}
