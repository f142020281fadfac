import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { computeProgress, findRefusal } from "../../../src/rules/obstacles/progress.ts";
import { OBSTACLE_STATES } from "../../../src/rules/schemas/obstacle-state.ts";
import { Approach, Obstacle } from "../../../src/rules/schemas/obstacle.ts";
import { parseSchema } from "../../../src/rules/validation/fields.ts";

const createAttempt = (degree, result = {}, actor = "ana") => ({
  kind: "attempt",
  actor,
  name: actor,
  approach: "pick",
  result: degree && {
    degree,
    states: ["found"],
    state: degree === "success" ? "overcome" : null,
    weight: 1,
    raise: 0,
    bar: "",
    ...result,
  },
});
const SUCCESS = createAttempt("success");
const FAILURE = createAttempt("failure");
const BREAK = createAttempt("failure", { state: "broken" });

const createLog = (entries) =>
  Object.fromEntries(entries.map((entry, order) => [`e${order}`, { order, undone: false, ...entry }]));
const getProgress = (definition, entries) => computeProgress(v.parse(Obstacle, definition), createLog(entries));

describe("computeProgress", () => {
  test.each([
    ["no attempt", {}, [], "found", 0, 0],
    ["a success", {}, [FAILURE, SUCCESS], "overcome", 1, 0],
    ["a secret result", {}, [createAttempt(null)], "found", 0, 0],
    ["a success after a break", {}, [BREAK, SUCCESS], "broken", 0, 0],
    ["a success after an undone break", {}, [{ ...BREAK, undone: true }, SUCCESS], "overcome", 1, 0],
    ["two of three successes", { successes: 3 }, [SUCCESS, SUCCESS], "found", 2, 0],
    ["a double success", { successes: 3 }, [SUCCESS, createAttempt("success", { weight: 2 })], "overcome", 3, 0],
    ["the limit of failures", { failures: 2 }, [createAttempt("partial"), FAILURE, SUCCESS], "triggered", 0, 2],
    ["a reset", { state: "hidden" }, [{ kind: "state", state: "found" }, SUCCESS, { kind: "reset" }], "hidden", 0, 0],
    ["reopening", { successes: 2 }, [SUCCESS, SUCCESS, { kind: "state", state: "found" }, SUCCESS], "found", 1, 0],
    [
      "a removed success",
      { successes: 2 },
      [SUCCESS, SUCCESS, { kind: "count", successes: -1, failures: 0 }],
      "found",
      1,
      0,
    ],
  ])("%s", (_name, definition, entries, state, successes, failures) => {
    expect(getProgress(definition, entries)).toMatchObject({ state, successes, failures });
  });

  test("undoing any entries equals never making them, whatever the order of the stored keys", async () => {
    const entry = fc.oneof(
      fc.constantFrom(SUCCESS, FAILURE, BREAK, createAttempt("partial", { raise: 2, bar: "pick" }), { kind: "reset" }),
      fc.record({ kind: fc.constant("state"), state: fc.constantFrom(...OBSTACLE_STATES) }),
    );
    const definition = fc.record({ successes: fc.integer({ min: 1, max: 4 }), failures: fc.nat(3) });
    const property = fc.property(definition, fc.array(fc.tuple(entry, fc.boolean())), (goals, pairs) => {
      const log = Object.entries(createLog(pairs.map(([each, undone]) => ({ ...each, undone })))).reverse();
      const { attempts, ...actual } = computeProgress(v.parse(Obstacle, goals), Object.fromEntries(log));
      const keptEntries = pairs.flatMap(([each, undone]) => (undone ? [] : [each]));
      expect(getProgress(goals, keptEntries)).toMatchObject({ ...actual, attempts: { length: attempts.length } });
    });
    await fc.assert(property, { seed: 17, numRuns: 200 });
  });
});

test.each([
  ["always", [FAILURE], "ana", null],
  ["each", [FAILURE], "ana", "tried"],
  ["each", [createAttempt(null)], "ana", "tried"],
  ["each", [FAILURE], "ben", null],
  ["once", [FAILURE], "ben", "tried"],
  ["once", [{ ...FAILURE, undone: true }], "ana", null],
  ["always", [BREAK], "ben", "state"],
  ["always", [createAttempt("failure", { bar: "pick" })], "ben", "barred"],
])("findRefusal with the retry policy %s (case %#)", (retry, entries, actor, expected) => {
  expect(findRefusal(getProgress({}, entries), "pick", v.parse(Approach, { retry }), actor)).toBe(expected);
});

test.each([
  ["hidden", { dodge: { save: "reflex" }, spot: { passive: true }, disarm: {} }, ["dodge", "spot"]],
  ["hidden", { disarm: {}, spot: { states: ["hidden"] } }, ["spot"]],
  ["hidden", { pick: { passive: true, states: ["found"] }, force: {} }, []],
  ["found", { recall: { passive: true } }, []],
])(
  "the approaches that are open while an obstacle that starts %s is hidden (case %#)",
  (state, approaches, expected) => {
    const progress = getProgress({ state: "hidden" }, []);
    const parsed = Object.entries(v.parse(Obstacle, { state, approaches }).approaches);
    expect(parsed.flatMap(([id, approach]) => (findRefusal(progress, id, approach) ? [] : id))).toEqual(expected);
  },
);

test.each([
  [{ approaches: { pick: { skil: "athletics" } } }, "approaches.pick.skil"],
  [{ approaches: { pick: { failure: { damage: "lots" } } } }, "approaches.pick.failure.damage"],
  [{ approaches: { "a.b": {} } }, "approaches.a.b"],
  [{ approaches: Object.fromEntries(Array.from({ length: 13 }, (_value, index) => [`a${index}`, {}])) }, "approaches"],
  [{ state: "open" }, "state"],
])("an invalid obstacle names its field (case %#)", (source, field) => {
  expect(() => parseSchema(Obstacle, source, "system")).toThrow(expect.objectContaining({ field }));
});
