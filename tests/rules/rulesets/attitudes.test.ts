import { describe, expect, test } from "vitest";
import { type CheckResult, gradeCheck, rulesets } from "../../../src/rules/index.ts";
import {
  type CheckOptions,
  createRolledCheck,
  getOutcomeIds,
  prepareAshfallCheck,
  prepareGradedCheck,
  prepareKryxCheck,
  resolveGradedCheck,
  resolveWithTotal,
} from "../support.ts";

function getShifts(result: CheckResult): (number | null)[] {
  return [result, ...result.targets]
    .flatMap(({ outcomes }) => outcomes)
    .flatMap(({ consequences }) => consequences)
    .flatMap(({ type, amount }) => (type === "attitude" ? [amount] : []));
}

test.each([
  ["kryx", "hostile -1, indifferent 0, friendly 1"],
  ["ashfall", "hostile -2, unfriendly -1, neutral 0, friendly 1, loyal 2"],
  ["graded", "hostile -1, indifferent 0, friendly 1"],
] as const)("the attitudes of %s are %s", (ruleset, expected) => {
  expect(rulesets[ruleset].attitudes.map(({ id, value }) => `${id} ${value}`).join(", ")).toBe(expected);
});

describe("Kryx", () => {
  const createPersuadeOptions = (attitude?: number): CheckOptions => ({
    skill: "persuasion",
    use: "persuade",
    targets: [{ name: "Guard", attitude }],
  });

  test.each([
    [1, 9, ["no-risk"]],
    [1, 10, ["minor-risk"]],
    [1, 20, ["major-risk"]],
    [0, 9, ["stands-aside"]],
    [0, 19, ["no-risk"]],
    [0, 20, ["minor-risk", "warms"]],
    [-1, 9, ["opposes"]],
    [-1, 10, ["stands-aside"]],
    [-1, 20, ["no-risk", "warms"]],
    [undefined, 20, []],
  ])("Persuade at attitude %s with a total of %i gives %j", (attitude, total, expected) => {
    expect(getOutcomeIds(gradeCheck(createRolledCheck(createPersuadeOptions(attitude), total)))).toEqual(expected);
  });

  test.each([
    ["friendly", "major-risk"],
    ["immovable", "immovable"],
  ])("the GM's ruling %s replaces the target's attitude", (value, expected) => {
    const check = createRolledCheck(createPersuadeOptions(-1), 20, { kind: "input", input: "attitude", value });
    const outcomeIds = getOutcomeIds(gradeCheck(check));
    expect(outcomeIds[0]).toBe(expected);
    expect(outcomeIds.includes("warms")).toBe(value !== "immovable");
  });

  test.each([
    ["coerce", 1, [-1]],
    ["interrogate", 0, [-1]],
    ["coerce", -1, []],
  ])("%s at attitude %i offers the shifts %j", (use, attitude, expected) => {
    const options = { skill: "intimidation", use, targets: [{ attitude }] };
    expect(getShifts(gradeCheck(createRolledCheck(options, 15)))).toEqual(expected);
  });

  test("without a target, the attitude input is unknown", () => {
    expect(prepareKryxCheck({ skill: "persuasion", use: "persuade" }).facts.inputs.attitude).toBeNull();
  });
});

describe("Ashfall", () => {
  test.each([
    ["request-aid", 2, false, 10],
    ["request-aid", 1, false, 10],
    ["request-aid", 1, true, 15],
    ["request-aid", 0, false, 15],
    ["request-aid", 0, true, 20],
    ["request-aid", -1, false, 20],
    ["request-aid", -1, true, 25],
    ["request-aid", -2, false, null],
    ["request-aid", undefined, true, null],
    ["negotiate", 1, false, 10],
    ["negotiate", -1, false, 15],
    ["negotiate", -2, false, 18],
  ])("%s at attitude %s with largeFavor %s has the Difficulty %s", (use, attitude, largeFavor, expected) => {
    const options = { skill: "persuasion", use, targets: [{ attitude }], inputs: largeFavor ? { largeFavor } : {} };
    expect(prepareAshfallCheck(options).difficulty).toBe(expected);
    expect(prepareAshfallCheck({ ...options, difficulty: 12 }).difficulty).toBe(12);
  });

  test.each([
    [0, 16, [1]],
    [0, 15, []],
    [undefined, 16, []],
  ])("Rally at attitude %s with %i against 16 offers the shifts %j", (attitude, total, expected) => {
    const check = prepareAshfallCheck({
      character: { skills: { persuasion: "proficient" } },
      skill: "persuasion",
      use: "rally",
      difficulty: 16,
      targets: [{ attitude }],
    });
    expect(getShifts(resolveWithTotal(check, total))).toEqual(expected);
  });

  test.each([
    [15, []],
    [5, [-4]],
  ])("Threaten with %i against 10 offers the shifts %j", (total, expected) => {
    const check = prepareAshfallCheck({ skill: "intimidation", use: "threaten", targets: [{ attitude: 2 }] });
    expect(getShifts(resolveWithTotal(check, total, [10]))).toEqual(expected);
  });
});

describe("graded outcomes", () => {
  test.each([
    [-1, 1, -10],
    [0, -1, 0],
    [1, -1, 10],
    [undefined, -1, -10],
  ])("attitude %s with disposition %i adds %i to Persuasion", (attitude, disposition, expected) => {
    expect(prepareGradedCheck({ skill: "persuasion", targets: [{ attitude, disposition }] }).bonus).toBe(expected);
  });

  test.each([
    ["deception", 1, [-1]],
    ["deception", 2, []],
    ["persuasion", 1, [-2]],
    ["persuasion", 2, []],
    ["animal-handling", 1, [-2]],
  ])("%s with a total of %i offers the shifts %j", (skill, total, expected) => {
    expect(getShifts(resolveGradedCheck({ skill, targets: [{ attitude: 0 }] }, total))).toEqual(expected);
  });
});
