/**
 * An actor's ledger. An entry is written once under a fixed id, and undo only sets its flag, so Foundry's merge keeps
 * every concurrent write. Health, the pool, gear and status effects are mirrors: copies of the replayed state, which
 * users also edit.
 */
import * as v from "valibot";
import { LedgerChange, type LedgerState, isStatusKey } from "./changes.ts";
import { EMPTY_STATE, applyChanges, getValue } from "./replay.ts";

/** A ledger with more entries replaces all but the last `KEPT_ENTRY_COUNT` with a checkpoint. */
export const MAX_ENTRY_COUNT = 200;
const KEPT_ENTRY_COUNT = 100;

export const LedgerEntry = v.object({
  /** Concurrent entries have the same order, and are then sorted by id. */
  order: v.number(),
  changes: v.array(LedgerChange),
  /** The factor by which damage or healing was halved or doubled. */
  scale: v.optional(v.number()),
  undone: v.optional(v.literal(true)),
});

/** One write to a ledger. Repeating it has no further effect. */
export const LedgerOperation = v.object({
  /** By id. Without an `order`, an entry is appended. */
  add: v.record(v.string(), v.partial(v.omit(LedgerEntry, ["undone"]), ["order"])),
  undo: v.array(v.string()),
});

export type LedgerEntry = v.InferOutput<typeof LedgerEntry>;
export type LedgerOperation = v.InferOutput<typeof LedgerOperation>;

export interface Ledger {
  /** By id, which is `<source>#<suffix>`. */
  entries: Readonly<Record<string, LedgerEntry>>;
  /** The value that each mirror had when the ledger last wrote or read it. A difference is a manual edit. */
  synced: Readonly<Record<string, number>>;
}

/** A value as Foundry's documents have it. */
export interface Mirror {
  value: number;
  max: number;
  /** For a status: the keys of the statuses that it ends. */
  excludes?: string[] | undefined;
}

export const EMPTY_LEDGER: Ledger = { entries: {}, synced: {} };

export function getEntrySource(id: string): string {
  return id.slice(0, id.lastIndexOf("#"));
}

/** The entries in the order in which they are replayed. */
export function listEntries({ entries }: Ledger): [id: string, entry: LedgerEntry][] {
  return Object.entries(entries).sort(([idA, a], [idB, b]) => a.order - b.order || (idA < idB ? -1 : 1));
}

function replayEntries(entries: readonly [string, LedgerEntry][]): LedgerState {
  return entries.reduce(
    (state, [, { changes, undone }]) => (undone ? state : applyChanges(state, changes)),
    EMPTY_STATE,
  );
}

export function replayLedger(ledger: Ledger): LedgerState {
  return replayEntries(listEntries(ledger));
}

/** The state before the entries with `order`. */
export function replayUntil(ledger: Ledger, order: number): LedgerState {
  return replayEntries(listEntries(ledger).filter(([, entry]) => entry.order < order));
}

/**
 * Whether undoing the entry `id` can rewind the clock: its rest ended at `worldTime`, and no later rest is applied.
 * Later deadlines and rests store absolute times, which a rewind would invalidate.
 */
export function canRewindEntry(ledger: Ledger, id: string, worldTime: number): boolean {
  const entry = ledger.entries[id];
  if (!entry?.changes.some((change) => "worldTime" in change && change.worldTime === worldTime)) return false;
  return !Object.values(ledger.entries).some(
    ({ order, undone, changes }) => order > entry.order && !undone && changes.some(({ type }) => type === "rest"),
  );
}

function getLastOrder({ entries }: Ledger): number {
  return Math.floor(Math.max(0, ...Object.values(entries).map(({ order }) => order)));
}

/** The id of the next entry of `source`. Two clients that repeat one action compute the same id. */
export function getNextEntryId({ entries }: Ledger, source: string): string {
  const suffixes = Object.keys(entries).flatMap((id) =>
    getEntrySource(id) === source ? Number(id.slice(source.length + 1)) : [],
  );
  return `${source}#${Math.max(0, ...suffixes.filter(Number.isFinite)) + 1}`;
}

/** The sources that were in effect when a checkpoint replaced their entries. They can no longer be undone. */
export function listFinalSources(ledger: Ledger): string[] {
  const changes = listEntries(ledger).flatMap(([, entry]) => entry.changes);
  return changes.findLast((change) => change.type === "checkpoint")?.sources ?? [];
}

/**
 * Adds an entry for each mirror that was edited by hand. A mirror that has the replayed value is not an edit: its write
 * succeeded, and the write of `synced` did not.
 */
export function recordEdits(ledger: Ledger, mirrors: ReadonlyMap<string, Mirror>): Ledger {
  const changed = [...mirrors].filter(([key, { value }]) => value !== (ledger.synced[key] ?? 0));
  if (changed.length === 0) return ledger;
  const state = replayLedger(ledger);
  const entries = { ...ledger.entries };
  const synced = { ...ledger.synced };
  const lastOrder = getLastOrder(ledger);
  for (const [index, [key, { value, max: mirrorMax, excludes }]] of changed.entries()) {
    const previous = synced[key] ?? 0;
    synced[key] = value;
    if (value === getValue(state, key)) continue;
    const max = Math.max(mirrorMax, value, previous);
    const change: LedgerChange = isStatusKey(key)
      ? { type: "status", key, levels: value - previous, max, excludes }
      : { type: "counter", key, amount: value - previous, max };
    // The id does not depend on the other mirrors, so two clients that find one edit store it once.
    entries[`edit_${key}#${lastOrder}`] = { order: lastOrder + index + 1, changes: [change] };
  }
  return { entries, synced };
}

export function applyOperation(ledger: Ledger, { add, undo }: LedgerOperation): Ledger {
  const entries = { ...ledger.entries };
  let lastOrder = getLastOrder(ledger);
  for (const [id, entry] of Object.entries(add)) entries[id] ??= { ...entry, order: entry.order ?? ++lastOrder };
  for (const id of undo) if (entries[id]) entries[id] = { ...entries[id], undone: true };
  return { ...ledger, entries };
}

/** Appends `changes` if they change the state, as an event does only if it reaches a deadline. */
export function recordIfEffective(ledger: Ledger, source: string, changes: LedgerChange[]): Ledger {
  const state = replayLedger(ledger);
  if (applyChanges(state, changes) === state) return ledger;
  return applyOperation(ledger, { add: { [getNextEntryId(ledger, source)]: { changes } }, undo: [] });
}

/** A ledger with no history, whose state is that of `ledger`. */
export function forkLedger(ledger: Ledger): Ledger {
  if (Object.keys(ledger.entries).length === 0) return ledger;
  const checkpoint: LedgerChange = { type: "checkpoint", state: replayLedger(ledger), sources: [] };
  return { entries: { "checkpoint#0": { order: 0, changes: [checkpoint] } }, synced: ledger.synced };
}

/** @param isReferenced Whether a card still refers to the source, so that the checkpoint must list it. */
export function compactLedger(ledger: Ledger, isReferenced: (source: string) => boolean): Ledger {
  const entries = listEntries(ledger);
  if (entries.length <= MAX_ENTRY_COUNT) return ledger;
  const cutoff = entries.at(-KEPT_ENTRY_COUNT - 1)?.[1].order ?? 0;
  const replaced = entries.filter(([, { order }]) => order <= cutoff);
  const sources = [
    ...listFinalSources(ledger),
    ...replaced.flatMap(([id, { undone }]) => (undone ? [] : getEntrySource(id))),
  ];
  const checkpoint: LedgerChange = {
    type: "checkpoint",
    state: replayEntries(replaced),
    sources: sources.filter(isReferenced),
  };
  const kept = Object.fromEntries(entries.slice(replaced.length));
  return { ...ledger, entries: { [`checkpoint#${cutoff}`]: { order: cutoff + 0.5, changes: [checkpoint] }, ...kept } };
}
