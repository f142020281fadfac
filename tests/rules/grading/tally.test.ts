import { expect, test } from "vitest";
import { extendedCheck, groupCheck, groupOdds } from "../../../src/rules/index.ts";
import { getExtendedState } from "../../../src/rules/grading/tally.ts";

test.each([
  [[15, 15, 3, 3], "success"],
  [[25, 14, 14, 14], "failure"],
  [[15, 15, 3, 3, 3], "failure"],
  [[15, 15, 15, 3, 3], "success"],
  [[15], "success"],
  [[14], "failure"],
])("a group with totals of %j against 15: %s", (totals, outcome) => {
  expect(groupCheck(totals.map((total) => total >= 15))).toBe(outcome);
});

test.each([
  [3, 3, "full"],
  [2, 3, "success"],
  [1, 3, "failure"],
  [5, 8, "success"],
  [4, 8, "partial"],
  [3, 8, "failure"],
  [3, 5, "success"],
  [0, 1, "failure"],
])("an extended check with %i successes of %i: %s", (successes, rolls, outcome) => {
  expect(extendedCheck(Array.from({ length: rolls }, (_, n) => n < successes))).toBe(outcome);
});

test("a group's odds equal the sum over every way that it can go", () => {
  const chances = [0.9, 0.45, 0.1, 0.64, 0.3];
  let expected = 0;
  for (let bitmask = 0; bitmask < 2 ** chances.length; bitmask += 1) {
    const passed = chances.map((_, member) => ((bitmask >> member) & 1) === 1);
    const chance = chances.reduce(
      (product, memberChance, member) => product * (passed[member] ? memberChance : 1 - memberChance),
      1,
    );
    if (passed.filter(Boolean).length >= 3) expected += chance;
  }
  expect(groupOdds(chances)).toBeCloseTo(expected, 12);
});

test("groupOdds accepts 2,000 chances, and rejects more with the limit", () => {
  // By symmetry, an odd number of fair chances succeeds half of the time.
  expect(groupOdds(Array(1_999).fill(0.5))).toBeCloseTo(0.5, 9);
  expect(groupOdds(Array(2_000).fill(1))).toBe(1);
  expect(() => groupOdds(Array(20_000).fill(0.5))).toThrow("chances: must be a list of at most 2000");
});

test.each([
  [[null, null, null], 0, "ungraded"],
  [[null], 2, "ungraded"],
  [["success"], 2, "running"],
  [["success", "success"], 0, "full"],
  [["success", "partial"], 0, "partial"],
  [["success", "failure", "success"], 0, "success"],
  [["failure"], 0, "failure"],
] as const)("an extended check of %j with %i rolls remaining is %s", (degrees, remainingCount, expected) => {
  expect(getExtendedState(degrees, remainingCount)).toBe(expected);
});
