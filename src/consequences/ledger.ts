/** Writes an actor's ledger, and makes its mirrors match. Every function is idempotent. */
import { type LedgerChange, isStatusKey } from "../rules/ledger/changes.ts";
import {
  EMPTY_LEDGER,
  type Ledger,
  type LedgerOperation,
  applyOperation,
  compactLedger,
  forkLedger,
  recordEdits,
  recordIfEffective,
  replayLedger,
} from "../rules/ledger/ledger.ts";
import { applyChanges, getValue } from "../rules/ledger/replay.ts";
import { createKeyDeletion } from "../utils/compatibility.ts";
import { UserFacingError } from "../utils/errors.ts";
import { cloneAsJson, getGame } from "../utils/system.ts";
import { getExpiryChanges, getLedgerScope, getLedgerView } from "../world/actor-ledger.ts";
import {
  LEDGER_OPTIONS,
  RESOURCE_KEYS,
  readMirror,
  readMirrors,
  writeEmbeddedMirror,
} from "../world/ledger-mirrors.ts";
import { parseLedgerMessageId } from "./ledger-keys.ts";

const NO_OPERATION: LedgerOperation = { add: {}, undo: [] };

/** The update that turns the actor's stored ledger into `ledger`. It never clears an entry's `undone`. */
function createLedgerUpdate(actor: Actor.Implementation, ledger: Ledger): Record<string, unknown> {
  const stored = getLedgerView(actor).stored ?? EMPTY_LEDGER;
  const path = `system.ledger.${getLedgerScope(actor)}`;
  const data: Record<string, unknown> = {};
  for (const [id, entry] of Object.entries(ledger.entries)) {
    if (!stored.entries[id]) data[`${path}.entries.${id}`] = cloneAsJson(entry);
    else if (entry.undone && !stored.entries[id].undone) data[`${path}.entries.${id}.undone`] = true;
  }
  for (const id of Object.keys(stored.entries))
    if (!ledger.entries[id]) Object.assign(data, createKeyDeletion(`${path}.entries`, id));
  for (const [key, value] of Object.entries(ledger.synced))
    if (value !== stored.synced[key]) data[`${path}.synced.${key}`] = value;
  return data;
}

async function updateActor(actor: Actor.Implementation, data: Record<string, unknown>): Promise<void> {
  if (Object.keys(data).length > 0 && !(await actor.update(data, LEDGER_OPTIONS)))
    throw new UserFacingError("WriteFailed");
}

/** The changes that keep health and the pool within a maximum that was lowered after the entries `undoneIds`. */
function getClampChanges(actor: Actor.Implementation, ledger: Ledger, undoneIds: readonly string[]): LedgerChange[] {
  const undoneChanges = undoneIds.flatMap((id) => ledger.entries[id]?.changes ?? []);
  return RESOURCE_KEYS.flatMap((key): LedgerChange[] => {
    const { max } = actor.creature[key];
    const isLowered = undoneChanges.some(
      (change) => change.type === "counter" && change.key === key && (change.max ?? 0) > max,
    );
    return isLowered && getValue(replayLedger(ledger), key) > max ? [{ type: "counter", key, amount: 0, max }] : [];
  });
}

/** The actor's ledger with `operation`, after the manual edits and the expiries that precede it. */
function planLedger(actor: Actor.Implementation, operation: LedgerOperation): Ledger {
  const { ledger: current, isInherited } = getLedgerView(actor);
  const expiries = getExpiryChanges(actor);
  const changes = [...expiries, ...Object.values(operation.add).flatMap((entry) => entry.changes)];
  const keys = [
    ...Object.keys(current.synced),
    ...changes.flatMap((change) => ("key" in change ? (change.key ?? []) : [])),
  ];
  let ledger = recordEdits(isInherited ? forkLedger(current) : current, readMirrors(actor, keys));
  ledger = applyOperation(recordIfEffective(ledger, "expiry", expiries), operation);
  // An undone removal can bring back something whose time has passed since.
  if (operation.undo.length > 0) {
    ledger = recordIfEffective(ledger, "expiry", expiries.slice(0, 1));
    ledger = recordIfEffective(ledger, "clamp", getClampChanges(actor, ledger, operation.undo));
  }
  return compactLedger(ledger, (source) => getGame().messages.has(parseLedgerMessageId(source)));
}

/** The replayed value of each mirror that differs from it. */
function findStaleMirrors(actor: Actor.Implementation, ledger: Ledger): [key: string, value: number][] {
  const state = replayLedger(ledger);
  const keys = [...Object.keys(ledger.synced), ...Object.keys(state.counters), ...Object.keys(state.statuses)];
  return [...readMirrors(actor, keys)].flatMap(([key, { value }]) =>
    value === getValue(state, key) ? [] : [[key, getValue(state, key)] as const],
  );
}

function isResourceKey(key: string): boolean {
  return RESOURCE_KEYS.some((candidate) => candidate === key);
}

/**
 * Stores `operation` in one update with health and the pool, and then writes gear and status effects. If that is
 * interrupted, a later call completes it. Call inside `enqueueWrite`.
 */
export async function writeLedger(actor: Actor.Implementation, operation = NO_OPERATION): Promise<void> {
  if (!actor.isOwner) throw new UserFacingError("NeedsGm");
  const ledger = planLedger(actor, operation);
  const stale = findStaleMirrors(actor, ledger);
  const resources = stale.filter(([key]) => isResourceKey(key));
  await updateActor(actor, {
    ...createLedgerUpdate(actor, { ...ledger, synced: { ...ledger.synced, ...Object.fromEntries(resources) } }),
    ...Object.fromEntries(resources.map(([key, value]) => [`system.${key}.value`, value])),
  });
  // The ledger is read again, because another client can have added to it while the update was in flight.
  const embedded = findStaleMirrors(actor, planLedger(actor, NO_OPERATION)).filter(([key]) => !isResourceKey(key));
  for (const [key, value] of embedded) await writeEmbeddedMirror(actor, key, value);
  const { ledger: written } = getLedgerView(actor);
  const synced = Object.fromEntries(embedded.map(([key]) => [key, readMirror(actor, key)?.value ?? 0]));
  await updateActor(actor, createLedgerUpdate(actor, { ...written, synced }));
}

/** Whether a concurrent write has left health or the pool at a value that lacks one of the ledger's entries. */
export function hasStaleResource(actor: Actor.Implementation): boolean {
  const { state } = getLedgerView(actor);
  return RESOURCE_KEYS.some((key) => readMirror(actor, key)?.value !== getValue(state, key));
}

/** Whether something has expired, a mirror is out of date, or a status effect was edited by hand. */
export function needsLedgerWrite(actor: Actor.Implementation): boolean {
  const { stored, ledger, state } = getLedgerView(actor);
  if (applyChanges(state, getExpiryChanges(actor)) !== state) return true;
  const keys = [...Object.keys(ledger.synced), ...Object.keys(state.counters), ...Object.keys(state.statuses)];
  return [...readMirrors(actor, keys)].some(
    ([key, { value }]) =>
      value !== getValue(state, key) || (isStatusKey(key) && stored && value !== (stored.synced[key] ?? 0)),
  );
}

/**
 * Adds a manual edit of health or the pool to the ledger, in the update that makes it. A ledger write that is in flight
 * then cannot erase it.
 */
export function recordResourceEdits(actor: Actor.Implementation, changes: object): void {
  const edits = RESOURCE_KEYS.flatMap((key) => {
    const value = foundry.utils.getProperty(changes, `system.${key}.value`);
    const mirror = readMirror(actor, key);
    return Number.isInteger(value) && Number(value) >= 0 && mirror
      ? [[key, { ...mirror, value: Number(value) }] as const]
      : [];
  });
  const { stored } = edits.length > 0 ? getLedgerView(actor) : {};
  // An import brings a ledger of its own.
  if (!stored || foundry.utils.hasProperty(changes, "system.ledger")) return;
  for (const [path, value] of Object.entries(createLedgerUpdate(actor, recordEdits(stored, new Map(edits)))))
    foundry.utils.setProperty(changes, path, value);
}
