import { describe, expect, test } from "vitest";
import type { LedgerChange } from "../../../src/rules/ledger/changes.ts";
import { createDeadline } from "../../../src/rules/ledger/deadline.ts";
import {
  MAX_ENTRY_COUNT,
  canRewindEntry,
  compactLedger,
  forkLedger,
  getNextEntryId,
  listFinalSources,
  replayLedger,
} from "../../../src/rules/ledger/ledger.ts";
import {
  MAX_HEALTH,
  addMark,
  changeCondition,
  changeHealth,
  createLedger,
  editHealth,
  getHealth,
  getLevel,
  getMarkKeys,
  undoEntries,
} from "./support.ts";

const passTime = (worldTime: number): LedgerChange => ({ type: "time", worldTime });
const passTurn = (actor: string, edge: "start" | "end", round = 1): LedgerChange => ({
  type: "turn",
  actor,
  edge,
  round,
});
const rest = (kind: "short" | "long", healing = 0): LedgerChange[] => [
  { type: "recover", amount: healing, max: MAX_HEALTH },
  { type: "rest", kind, worldTime: 3_600 },
];

describe("health", () => {
  test("undoing the first of two hits leaves all of the second, although it was cut off at 0", () => {
    const ledger = createLedger([changeHealth(-10), changeHealth(-11)]);
    expect([ledger, undoEntries(ledger, 0), undoEntries(ledger, 1), undoEntries(ledger, 0, 1)].map(getHealth)).toEqual([
      0, 5, 6, 16,
    ]);
  });

  test("healing that the maximum cut off does not return when earlier damage is undone", () => {
    expect(getHealth(undoEntries(createLedger([changeHealth(-3), changeHealth(9), changeHealth(-4)]), 0))).toBe(12);
  });

  test.each([
    [3, 13],
    [9, 16],
  ])("a manual edit from 6 to %i stays as a difference when the damage is undone", (value, expected) => {
    expect(getHealth(undoEntries(editHealth(createLedger([changeHealth(-10)]), value), 0))).toBe(expected);
  });

  test("a mirror that has the replayed value is no edit, even if its write was never noted", () => {
    const interrupted = { ...createLedger([changeHealth(-10)]), synced: { health: 16 } };
    expect(editHealth(interrupted, 6)).toEqual({ entries: interrupted.entries, synced: { health: 6 } });
  });
});

describe("conditions", () => {
  const grappleBy = (by: string) => changeCondition("grappled", 1, { by });

  test("a condition lasts while any of its sources does", () => {
    const ledger = createLedger([grappleBy("Ana"), grappleBy("Ben")]);
    const levels = [ledger, undoEntries(ledger, 0), undoEntries(ledger, 1), undoEntries(ledger, 0, 1)];
    expect(levels.map((each) => getLevel(each, "grappled"))).toEqual([1, 1, 1, 0]);
  });

  test.each([
    ["Ana", 1],
    ["Cy", 1],
    [undefined, 0],
  ])("breaking free of %s leaves the level %i of two holds", (by, expected) => {
    const ledger = createLedger([grappleBy("Ana"), grappleBy("Ben"), changeCondition("grappled", -1, { by })]);
    expect(getLevel(ledger, "grappled")).toBe(expected);
  });

  test("breaking free of one actor twice leaves another's hold", () => {
    const breakFree = changeCondition("grappled", -1, { by: "Ana" });
    expect(getLevel(createLedger([grappleBy("Ana"), grappleBy("Ben"), breakFree, breakFree]), "grappled")).toBe(1);
  });

  test.each([undefined, "Wren"])("an opposed removal by the bearer Wren takes a source whose by is %s", (by) => {
    const removal = changeCondition("hidden", -1, { by: "Guard", bearer: "Wren" });
    expect(getLevel(createLedger([changeCondition("hidden", 1, { by }), removal]), "hidden")).toBe(0);
  });

  test("a level over the maximum counts once an earlier one is undone", () => {
    const changeExhaustion = (levels: number) => changeCondition("exhaustion", levels, { max: 6 });
    const ledger = createLedger([changeExhaustion(4), changeExhaustion(3), changeExhaustion(-1)]);
    expect([getLevel(ledger, "exhaustion"), getLevel(undoEntries(ledger, 0), "exhaustion")]).toEqual([5, 2]);
  });

  test("a condition ends those that it excludes, until it is undone", () => {
    const ledger = createLedger([
      changeCondition("dying", 1),
      changeCondition("stable", 1, { excludes: ["condition:dying"] }),
    ]);
    expect([getLevel(ledger, "dying"), getLevel(undoEntries(ledger, 1), "dying")]).toEqual([0, 1]);
  });

  test.each<[string, object, number]>([
    ["healing", changeHealth(3), 0],
    ["healing of 0", changeHealth(0), 1],
    ["a rest that heals", { type: "recover", amount: 3, max: MAX_HEALTH }, 0],
    ["a rest that does not heal", { type: "recover", amount: 0, max: MAX_HEALTH }, 1],
  ])("%s sets the level of a condition in its cures, until it is undone", (_name, change, expected) => {
    const healing = { ...change, cures: ["condition:dying"] } as LedgerChange;
    const ledger = createLedger([changeCondition("dying", 1), healing], 0);
    expect([getLevel(ledger, "dying"), getLevel(undoEntries(ledger, 1), "dying")]).toEqual([expected, 1]);
  });

  test("a second Fatigue becomes Exhaustion, and is Fatigue again if the first is undone", () => {
    const fatigue = changeCondition("fatigue", 1, { worsensTo: { key: "condition:exhaustion", max: 6 } });
    const ledger = createLedger([fatigue, fatigue]);
    const getLevels = (source) => [getLevel(source, "fatigue"), getLevel(source, "exhaustion")];
    expect([getLevels(ledger), getLevels(undoEntries(ledger, 0))]).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test("a mark that lasts during a condition ends with it", () => {
    const ledger = createLedger([
      [changeCondition("restrained", 1), addMark("bonds", { during: "restrained" })],
      changeCondition("restrained", -1),
    ]);
    expect([getMarkKeys(ledger), getMarkKeys(undoEntries(ledger, 1))]).toEqual([[], ["bonds"]]);
  });
});

describe("marks", () => {
  test("a mark replaces one with its id, and undoing both in either order leaves none", () => {
    const ledger = createLedger([addMark("first", { id: "treated" }), addMark("second", { id: "treated" })]);
    const states = [ledger, undoEntries(ledger, 0), undoEntries(ledger, 1), undoEntries(undoEntries(ledger, 0), 1)];
    expect(states.map(getMarkKeys)).toEqual([["second"], ["second"], ["first"], []]);
  });

  test("each check spends one use of a mark", () => {
    const spend: LedgerChange = { type: "spend", key: "feint" };
    const ledger = createLedger([
      addMark("feint", { gives: { selector: "all", kind: "advantage", offered: false, times: 2 } }),
      spend,
      spend,
    ]);
    expect([getMarkKeys(ledger), replayLedger(undoEntries(ledger, 1)).marks.feint.gives?.times]).toEqual([[], 1]);
  });
});

describe("rests", () => {
  const treatment = addMark("treated", { heals: true, value: 3 });

  test("treatment adds to a rest that heals, once, and undoing it takes that back", () => {
    const ledger = createLedger([treatment, rest("short", 2), rest("short", 2)], 4);
    expect([getHealth(ledger), getHealth(undoEntries(ledger, 0))]).toEqual([11, 8]);
  });

  test("treatment adds nothing to a rest that does not heal, and ends", () => {
    const ledger = createLedger([treatment, rest("short")], 4);
    expect([getHealth(ledger), getMarkKeys(ledger)]).toEqual([4, []]);
  });

  test.each([
    ["short", ["long", "day", "forever"]],
    ["long", ["day", "forever"]],
  ] as const)("a %s rest of an hour leaves %j", (kind, expected) => {
    const marks = {
      encounter: { ends: "encounter" },
      short: { ends: "short" },
      long: { ends: "long" },
      hour: { until: 3_600 },
      day: { until: 86_400 },
      forever: {},
    };
    expect(
      getMarkKeys(createLedger([Object.entries(marks).map(([key, mark]) => addMark(key, mark)), rest(kind)])),
    ).toEqual(expected);
  });

  test("a rest can rewind the clock only at its end time, and while no later rest is applied", () => {
    const ledger = createLedger([rest("long"), rest("short")]);
    expect(canRewindEntry(ledger, "1#1", 3_600)).toBe(true);
    expect(canRewindEntry(ledger, "1#1", 3_601)).toBe(false);
    expect(canRewindEntry(ledger, "0#1", 3_600)).toBe(false);
    expect(canRewindEntry(undoEntries(ledger, 1), "0#1", 3_600)).toBe(true);
  });

  test("the rest that ends a mark eases its condition", () => {
    const entries = [
      changeCondition("exhaustion", 3, { max: 6 }),
      addMark("tended", { ends: "long", eases: "exhaustion" }),
    ];
    expect(["short", "long"].map((kind) => getLevel(createLedger([...entries, rest(kind)]), "exhaustion"))).toEqual([
      3, 2,
    ]);
  });
});

describe("deadlines", () => {
  const context = { worldTime: 100, roller: "Ana", bearer: "Guard" };
  const hasLevelAfter = (duration: object, events: LedgerChange[], overrides = {}) =>
    getLevel(
      createLedger([changeCondition("prone", 1, createDeadline(duration, { ...context, ...overrides })), ...events]),
      "prone",
    ) > 0;

  test.each<[string, object, LedgerChange[], boolean]>([
    ["an hour, one second before its end", { seconds: 3_600 }, [passTime(3_699)], true],
    ["an hour, at its end", { seconds: 3_600 }, [passTime(3_700)], false],
    ["an hour, after a rewind into it", { seconds: 3_600 }, [passTime(3_700), passTime(200)], false],
    ["an hour, an hour after a rewind past its start", { seconds: 3_600 }, [passTime(-9_000), passTime(-5_400)], false],
    ["the start of the roller's turn, at the bearer's", { turn: "roller-start" }, [passTurn("Guard", "start")], true],
    ["the start of the roller's turn", { turn: "roller-start" }, [passTurn("Ana", "start")], false],
    ["the end of the next turn, at the end of this one", { turn: "roller-end" }, [passTurn("Ana", "end")], true],
    ["the end of the next turn, at its start", { turn: "bearer-end" }, [passTurn("Guard", "start")], true],
    ["the end of the next turn", { turn: "bearer-end" }, [passTurn("Guard", "start"), passTurn("Guard", "end")], false],
    ["a turn, one round of world time later", { turn: "roller-end" }, [passTime(106)], true],
    ["a turn, two rounds of world time later", { turn: "roller-end" }, [passTime(112)], false],
    ["a turn, when the combat ends", { turn: "roller-end" }, [{ type: "encounter" }], false],
    ["a rest, when the combat ends", { ends: "short" }, [{ type: "encounter" }], true],
    ["the combat", { ends: "encounter" }, [{ type: "encounter" }], false],
  ])("until %s", (_name, duration, events, expected) => {
    expect(hasLevelAfter(duration, events)).toBe(expected);
  });

  test("two rounds that start on the last turn of a round end on that turn, and not at the top of a round", () => {
    const overrides = { currentTurn: { actor: "Cy", round: 3 } };
    const events = [passTime(106), passTurn("Cy", "start", 4), passTime(112), passTurn("Cy", "start", 5)];
    expect([3, 4].map((count) => hasLevelAfter({ seconds: 12 }, events.slice(0, count), overrides))).toEqual([
      true,
      false,
    ]);
  });
});

describe("checkpoints", () => {
  const changes = Array.from({ length: MAX_ENTRY_COUNT }, (_, index) => changeHealth(index % 3 === 0 ? 5 : -3));
  const ledger = undoEntries(createLedger([changeCondition("prone", 1), ...changes]), 2);

  test("a long ledger keeps its state, its last 100 entries, and the applied sources that a card refers to", () => {
    const compacted = compactLedger(ledger, (source) => ["0", "2", "150"].includes(source));
    expect(replayLedger(compacted)).toEqual(replayLedger(ledger));
    expect([Object.keys(compacted.entries).length, listFinalSources(compacted)]).toEqual([101, ["0"]]);
    expect(replayLedger(undoEntries(compacted, 199))).toEqual(replayLedger(undoEntries(ledger, 199)));
  });

  test("a fork has the state and none of the entries", () => {
    const fork = forkLedger(ledger);
    expect([replayLedger(fork), getNextEntryId(fork, "0"), getNextEntryId(ledger, "0")]).toEqual([
      replayLedger(ledger),
      "0#1",
      "0#2",
    ]);
  });
});
