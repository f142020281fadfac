import * as v from "valibot";
import { expect, test } from "vitest";
import { Character } from "../../../src/rules/character/character.ts";
import { getRuleset } from "../../../src/rules/rulesets/index.ts";

const getRest = (ruleset: string, kind: string) => getRuleset(ruleset).rests.find(({ id }) => id === kind);
const getRecovery = (ruleset: string, kind: string, character: object = {}) =>
  getRest(ruleset, kind).getRecovery?.(v.parse(Character, character));

test.each([
  ["kryx", 1, 8],
  ["graded", 1, 8],
  ["ashfall", 8, 168],
])("%s rests take %i and %i hours", (ruleset, ...hours) => {
  expect(getRuleset(ruleset).rests.map(({ seconds }) => seconds / 3_600)).toEqual(hours);
});

test("a Kryx short rest returns half the pool, rounded up, and a long rest all of it", () => {
  const pools = [0, 1, 3, 7, 8, 9];
  expect(pools.map(getRest("kryx", "short").restores)).toEqual([0, 1, 2, 4, 4, 5]);
  expect(pools.map(getRest("kryx", "long").restores)).toEqual(pools);
});

test.each([
  ["kryx", "exhausted"],
  ["graded", "exhaustion"],
])("in %s a long rest heals fully and removes one level of %s, and a short rest proposes nothing", (ruleset, id) => {
  expect([getRecovery(ruleset, "long"), getRecovery(ruleset, "short")]).toEqual([
    { healing: "full", conditions: { [id]: 1 } },
    undefined,
  ]);
});

test("a graded long rest gives nothing to a character with no health", () => {
  expect(getRecovery("graded", "long", { health: 0 })).toEqual({ conditions: { exhaustion: 0 } });
});

test.each([
  [1, "heavy", 2, "1d12 + 2"],
  [5, "striker", 0, "2d8"],
  [6, "survivor", -1, "3d10 - 3"],
  [20, "adept", 1, "10d8 + 10"],
  [3, "", 1, undefined],
])(
  "an Ashfall short rest at level %i, for the chassis '%s' with Endurance %i, heals %s",
  (level, chassis, end, expected) => {
    expect(getRecovery("ashfall", "short", { level, features: { chassis }, abilities: { end } }).healing).toBe(
      expected,
    );
  },
);

test.each([
  ["short", [0, 1, 3, 4, 5, 6]],
  ["long", [0, 0, 0, 0, 3, 4]],
])("an Ashfall %s rest leaves Exhaustion 1 to 6 at %j", (kind, expected) => {
  const getRemaining = (exhaustion: number) =>
    Math.max(0, exhaustion - getRecovery("ashfall", kind, { conditions: { exhaustion } }).conditions.exhaustion);
  expect([1, 2, 3, 4, 5, 6].map(getRemaining)).toEqual(expected);
});
