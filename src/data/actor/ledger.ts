/** The stored form of an actor's ledger. Only an owner can write it, so a card's author cannot make it apply twice. */
import * as v from "valibot";
import { type Ledger, LedgerEntry } from "../../rules/ledger/ledger.ts";
import { parseValidEntries } from "../../rules/validation/fields.ts";

/**
 * A key of `system.ledger`. An unlinked token's data is merged over its base actor's, so each has a ledger of its own.
 */
export type LedgerScope = "actor" | "token";

const UnknownRecord = v.fallback(v.record(v.string(), v.unknown()), () => ({}));
const StoredLedger = v.object({ entries: UnknownRecord, synced: UnknownRecord });

/** Undefined if nothing is stored. Invalid entries are skipped. */
export function parseLedger(stored: unknown): Ledger | undefined {
  if (typeof stored !== "object" || stored === null) return undefined;
  const { entries, synced } = v.parse(StoredLedger, stored);
  return { entries: parseValidEntries(LedgerEntry, entries), synced: parseValidEntries(v.number(), synced) };
}
