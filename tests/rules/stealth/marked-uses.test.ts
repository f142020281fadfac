import { expect, test } from "vitest";
import { foldAwareness } from "../../../src/rules/stealth/awareness.ts";
import { gradeSearch } from "../../../src/rules/stealth/search.ts";
import { prepareAshfallCheck, prepareGradedCheck, prepareKryxCheck } from "../support.ts";

const FACTORIES = { kryx: prepareKryxCheck, ashfall: prepareAshfallCheck, graded: prepareGradedCheck };

test.each([
  ["kryx", "stealth", undefined, "sneaks"],
  ["kryx", "stealth", "avoid-notice", "sneaks"],
  ["kryx", "stealth", "conceal-an-object", ""],
  ["kryx", "perception", "search", "searches"],
  ["ashfall", "stealth", "hide", "sneaks"],
  ["ashfall", "stealth", "sneak", "sneaks"],
  ["ashfall", "stealth", "create-distraction", ""],
  ["ashfall", "perception", "spot", "searches"],
  ["ashfall", "investigation", "search-area", "searches"],
  ["graded", "stealth", undefined, "sneaks"],
  ["graded", "stealth", "hide", "sneaks"],
  ["graded", "perception", undefined, "searches"],
  ["graded", "investigation", undefined, "searches"],
])("%s %s %s has the mark '%s'", (ruleset, skill, use, expected) => {
  const { grading } = FACTORIES[ruleset]({ skill, use }).facts;
  expect(["sneaks", "searches"].filter((key) => grading[key]).join()).toBe(expected);
});

test("a search keeps each candidate's own Difficulty, and one without takes the check's", () => {
  const { facts, bonus } = prepareGradedCheck({ skill: "perception", difficulty: 30 });
  const candidates = [12 + bonus, 13 + bonus, null].map((difficulty, index) => ({
    ...{ kind: "obstacle" as const, id: String(index), name: "Trap" },
    difficulty,
  }));
  const results = gradeSearch({ facts, faces: [12], amendments: {} }, candidates);
  expect(results.map(({ degree }) => degree)).toEqual(["success", "failure", "failure"]);
});

test("the latest check of a sneaker counts, unless a later clear covers its observer", () => {
  const createEntry = (observer: string, sneaker: string, level, epoch: number) => ({
    ...{ observer: { id: observer, name: observer }, sneaker: { id: sneaker, name: sneaker } },
    ...{ level, epoch },
  });
  const entries = [
    createEntry("cook", "Ana", "aware", 0),
    createEntry("guard", "Ana", "aware", 1),
    createEntry("guard", "Ben", "suspicious", 1),
    createEntry("hound", "Ana", "aware", 1),
    createEntry("guard", "Ana", "unaware", 2),
  ];
  const folded = foldAwareness(entries, { all: 1, byObserver: new Map([["hound", 2]]) });
  expect([...folded]).toEqual([["guard", [entries[4], entries[2]]]]);
});
