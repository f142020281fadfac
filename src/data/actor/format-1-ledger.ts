/** Reads the `receipts` and `marks` of format 1 as a ledger. The actor's first ledger write stores the result. */
import * as v from "valibot";
import { Mark } from "../../rules/character/character.ts";
import { type LedgerChange, getValueKey } from "../../rules/ledger/changes.ts";
import { EMPTY_LEDGER, type Ledger, type LedgerEntry } from "../../rules/ledger/ledger.ts";
import { MAX_NUMBER, parseValidEntries } from "../../rules/validation/fields.ts";

const Receipt = v.array(
  v.variant("type", [
    v.object({
      type: v.picklist(["gauge", "condition", "gear"]),
      id: v.string(),
      before: v.number(),
      after: v.number(),
    }),
    v.object({ type: v.literal("mark"), id: v.string(), before: v.nullable(Mark), after: v.nullable(Mark) }),
  ]),
);

function createValueChange(type: string, key: string, amount: number): LedgerChange {
  return type === "condition"
    ? { type: "status", key, levels: amount, max: MAX_NUMBER }
    : { type: "counter", key, amount };
}

/** Each receipt becomes an entry under its own key. What happened between two receipts becomes an edit. */
export function convertFormat1Ledger(source: { receipts: object; marks: object }): Ledger {
  const marks = parseValidEntries(Mark, source.marks);
  const entries: Record<string, LedgerEntry> = {};
  const synced: Record<string, number> = {};
  const addedMarkKeys = new Set<string>();
  let order = 0;
  const addEntry = (entrySource: string, changes: LedgerChange[]): void => {
    if (changes.length > 0) entries[`${entrySource}#1`] = { order: ++order, changes };
  };

  for (const [entrySource, receipt] of Object.entries(parseValidEntries(Receipt, source.receipts))) {
    const edits: LedgerChange[] = [];
    const changes: LedgerChange[] = [];
    for (const { type, id, before, after } of receipt) {
      if (type === "mark") {
        if (before && !addedMarkKeys.has(id)) edits.push({ type, key: id, mark: before });
        changes.push(after ? { type, key: id, mark: marks[id] ?? after } : { type: "unmark", key: id });
        if (after) addedMarkKeys.add(id);
        else addedMarkKeys.delete(id);
        continue;
      }
      const key = type === "gauge" ? id : getValueKey(type, id);
      if (before !== (synced[key] ?? 0)) edits.push(createValueChange(type, key, before - (synced[key] ?? 0)));
      changes.push(createValueChange(type, key, after - before));
      synced[key] = after;
    }
    addEntry(`edit_${order}`, edits);
    addEntry(entrySource, changes);
  }
  addEntry("edit_marks", [
    ...[...addedMarkKeys].flatMap((key): LedgerChange[] => (marks[key] ? [] : [{ type: "unmark", key }])),
    ...Object.entries(marks).flatMap(([key, mark]): LedgerChange[] =>
      addedMarkKeys.has(key) ? [] : [{ type: "mark", key, mark }],
    ),
  ]);
  return order === 0 ? EMPTY_LEDGER : { entries, synced };
}
