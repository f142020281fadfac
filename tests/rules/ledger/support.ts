import type { LedgerChange } from "../../../src/rules/ledger/changes.ts";
import {
  EMPTY_LEDGER,
  type Ledger,
  applyOperation,
  recordEdits,
  replayLedger,
} from "../../../src/rules/ledger/ledger.ts";
import { getValue } from "../../../src/rules/ledger/replay.ts";

export const MAX_HEALTH = 16;

export const changeHealth = (amount: number): LedgerChange => ({
  type: "counter",
  key: "health",
  amount,
  max: MAX_HEALTH,
});

export const changeCondition = (id: string, levels: number, overrides: object = {}): LedgerChange => ({
  type: "status",
  key: `condition:${id}`,
  levels,
  max: 1,
  ...overrides,
});

export const addMark = (key: string, mark: object = {}): LedgerChange => ({
  type: "mark",
  key,
  mark: { id: key, label: key, help: false, heals: false, ...mark },
});

export function editHealth(ledger: Ledger, value: number): Ledger {
  return recordEdits(ledger, new Map([["health", { value, max: MAX_HEALTH }]]));
}

/** Stores the replayed health as its mirror, as a completed write does. */
function syncHealth(ledger: Ledger): Ledger {
  return { ...ledger, synced: { health: getValue(replayLedger(ledger), "health") } };
}

/** The entries have the ids `0#1`, `1#1` and so on. */
export function createLedger(entries: (LedgerChange | LedgerChange[])[], health = MAX_HEALTH): Ledger {
  const add = Object.fromEntries(entries.map((changes, index) => [`${index}#1`, { changes: [changes].flat() }]));
  return syncHealth(applyOperation(editHealth(EMPTY_LEDGER, health), { add, undo: [] }));
}

export function undoEntries(ledger: Ledger, ...indexes: number[]): Ledger {
  return syncHealth(applyOperation(ledger, { add: {}, undo: indexes.map((index) => `${index}#1`) }));
}

export const getHealth = (ledger: Ledger) => getValue(replayLedger(ledger), "health");
export const getLevel = (ledger: Ledger, id: string) => getValue(replayLedger(ledger), `condition:${id}`);
export const getMarkKeys = (ledger: Ledger) => Object.keys(replayLedger(ledger).marks);
