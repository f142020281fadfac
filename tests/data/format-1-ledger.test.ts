import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { convertFormat1Ledger } from "../../src/data/actor/format-1-ledger.ts";
import { applyOperation, replayLedger } from "../../src/rules/ledger/ledger.ts";
import { getValue } from "../../src/rules/ledger/replay.ts";

const { world } = JSON.parse(readFileSync(new URL("../fixtures/format-1-full.json", import.meta.url), "utf8"));
const sources = [...world.actors, ...world.scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta))].map(
  (actor) => ({ marks: {}, receipts: {}, ...actor?.system }),
);

test("every saved actor and token keeps its marks, and an entry for each receipt", () => {
  expect(sources.filter(({ receipts }) => Object.keys(receipts).length > 0).length).toBeGreaterThan(3);
  for (const source of sources) {
    const ledger = convertFormat1Ledger(source);
    const state = replayLedger(ledger);
    expect(state.marks).toEqual(source.marks);
    expect(Object.keys(ledger.entries)).toEqual(
      expect.arrayContaining(Object.keys(source.receipts).map((key) => `${key}#1`)),
    );
    for (const [key, value] of Object.entries(ledger.synced)) expect(getValue(state, key)).toBe(value);
  }
});

test("an edit between two receipts stays when the first is undone", () => {
  const createReceipt = (before: number, after: number) => [{ type: "gauge", id: "health", before, after }];
  const ledger = convertFormat1Ledger({
    marks: {},
    receipts: { first: createReceipt(16, 6), second: createReceipt(4, 1) },
  });
  expect(getValue(replayLedger(applyOperation(ledger, { add: {}, undo: ["first#1"] })), "health")).toBe(11);
});
