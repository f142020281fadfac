import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { LedgerChange } from "../../../src/rules/ledger/changes.ts";
import {
  EMPTY_LEDGER,
  type Ledger,
  type LedgerOperation,
  applyOperation,
  recordEdits,
  replayLedger,
} from "../../../src/rules/ledger/ledger.ts";
import { getValue } from "../../../src/rules/ledger/replay.ts";
import { type ModelEvent, type ModelState, replayModel } from "./model.ts";
import { addMark, changeCondition } from "./support.ts";

const INITIAL: ModelState = { health: 16, pool: 3, kit: 2, exhausted: 0, grappled: 0, treatment: 0 };
const KEYS = {
  health: "health",
  pool: "pool",
  kit: "gear:kit",
  exhausted: "condition:exhausted",
  grappled: "condition:grappled",
};
const LIMITS = { health: 16, pool: 3, kit: 9_999, exhausted: 9_999, grappled: 1 };
const NAMES = Object.keys(KEYS);

function toChanges(event: ModelEvent, id: string): LedgerChange[] {
  const changeCounter = (name: string, amount: number): LedgerChange => ({
    type: "counter",
    key: KEYS[name],
    amount,
    max: LIMITS[name],
  });
  const changeExhaustion = (levels: number) => changeCondition("exhausted", levels, { max: LIMITS.exhausted });
  if (event.type === "grapple") return [changeCondition("grappled", 1, { by: event.by })];
  if (event.type === "escape") return [changeCondition("grappled", -1, { by: event.by })];
  if (event.type === "treat") return [addMark(id, { id: "treated", heals: true, value: event.amount })];
  if (event.type === "exhausted") return [changeExhaustion(event.amount)];
  if (event.type !== "rest") return [changeCounter(event.type, event.amount)];
  return [
    { type: "recover", amount: event.healing, max: LIMITS.health },
    changeCounter("pool", event.dice),
    changeExhaustion(-event.levels),
  ];
}

/** An actor's stored data. A write has three stages, and `stageCount` says how many of them reach the server. */
class StoredActor {
  ledger: Ledger = EMPTY_LEDGER;
  mirrors: Record<string, number> = { ...INITIAL };

  read(): Ledger {
    return recordEdits(
      this.ledger,
      new Map(NAMES.map((name) => [KEYS[name], { value: this.mirrors[name], max: LIMITS[name] }])),
    );
  }

  write(operation: LedgerOperation, stageCount: number) {
    if (stageCount === 0) return;
    this.ledger = applyOperation(this.read(), operation);
    const state = replayLedger(this.ledger);
    for (const [index, name] of NAMES.entries()) {
      const isAtomic = index < 2;
      if (isAtomic || stageCount >= 2) this.mirrors[name] = getValue(state, KEYS[name]);
      if (isAtomic || stageCount >= 3)
        this.ledger = { ...this.ledger, synced: { ...this.ledger.synced, [KEYS[name]]: this.mirrors[name] } };
    }
  }

  getState(): ModelState {
    const state = replayLedger(this.read());
    const values = Object.fromEntries(NAMES.map((name) => [name, getValue(state, KEYS[name])]));
    return { ...values, treatment: Object.values(state.marks)[0]?.value ?? 0 } as ModelState;
  }
}

const createAmountArbitrary = (min: number, max: number) => fc.integer({ min, max });
const holder = fc.constantFrom("Ana", "Ben", undefined);
const modelEvent: fc.Arbitrary<ModelEvent> = fc.oneof(
  fc.record({ type: fc.constant("health"), amount: createAmountArbitrary(-20, 12) }),
  fc.record({ type: fc.constantFrom("pool", "kit", "exhausted"), amount: createAmountArbitrary(-3, 3) }),
  fc.record({ type: fc.constant("grapple"), by: holder }),
  fc.record({ type: fc.constant("escape"), by: holder }),
  fc.record({ type: fc.constant("treat"), amount: createAmountArbitrary(1, 5) }),
  fc.record({
    type: fc.constant("rest"),
    healing: fc.constantFrom(0, 4, 16),
    dice: createAmountArbitrary(2, 3),
    levels: createAmountArbitrary(0, 1),
  }),
);
const stageCount = fc.constantFrom(3, 3, 3, 2, 1, 0);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant("apply"), event: modelEvent, stageCount }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("undo"), index: fc.nat(), stageCount }) },
  {
    weight: 1,
    arbitrary: fc.record({
      kind: fc.constant("edit"),
      name: fc.constantFrom("health", "pool", "kit", "exhausted"),
      value: fc.nat(),
    }),
  },
);

test("any sequence of applications, undos, edits, rests and interrupted writes gives the model's state", async () => {
  await fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: "max" }), (actions) => {
      const actor = new StoredActor();
      let history: { id?: string; event: ModelEvent }[] = [];
      const getExpected = () =>
        replayModel(
          INITIAL,
          history.map(({ event }) => event),
        );
      for (const [index, step] of actions.entries()) {
        if (step.kind === "apply") {
          const id = `card${index}#1`;
          actor.write({ add: { [id]: { changes: toChanges(step.event, id) } }, undo: [] }, step.stageCount);
          if (step.stageCount > 0) history.push({ id, event: step.event });
        } else if (step.kind === "undo") {
          const ids = history.flatMap(({ id }) => id ?? []);
          const id = ids[step.index % ids.length] ?? "none#1";
          actor.write({ add: {}, undo: [id] }, step.stageCount);
          if (step.stageCount > 0) history = history.filter((entry) => entry.id !== id);
        } else {
          // The user edits what the sheet shows, after the repair that follows an interrupted write.
          actor.write({ add: {}, undo: [] }, 3);
          const value = step.value % (Math.min(LIMITS[step.name], 16) + 1);
          history.push({ event: { type: step.name, amount: value - actor.mirrors[step.name] } });
          actor.mirrors[step.name] = value;
          actor.write({ add: {}, undo: [] }, 3);
        }
        expect(actor.getState()).toEqual(getExpected());
      }
      actor.write({ add: {}, undo: [] }, 3);
      expect({ ...actor.mirrors, treatment: 0 }).toEqual({ ...getExpected(), treatment: 0 });
    }),
    { seed: 1501, numRuns: 300 },
  );
});
