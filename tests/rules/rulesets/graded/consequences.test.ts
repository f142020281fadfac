import { describe, expect, test } from "vitest";
import type { Character } from "../../../../src/rules/index.ts";
import { type CheckOptions, createObserver, getIds, prepareGradedCheck, resolveGradedCheck } from "../../support.ts";

/** Returns `character` with the marks from the outcomes of a roll with `total`. */
function applyOutcomeMarks(checkOptions: CheckOptions, total: number, character: Character = {}): Character {
  const marks = resolveGradedCheck(checkOptions, total)
    .outcomes.flatMap(({ consequences }) => consequences)
    .flatMap((consequence) =>
      consequence.type === "mark" && consequence.gives
        ? { id: consequence.id, label: consequence.label, gives: { ...consequence.gives, times: consequence.times } }
        : [],
    );
  return { ...character, marks };
}

describe("a lock", () => {
  const character = { skills: { "thieves-tools": "proficient" } };
  const createLockOptions = (difficulty: number): CheckOptions => ({ skill: "thieves-tools", character, difficulty });

  test.each([undefined, "open-a-chest"])("has four Difficulties and needs proficiency, with the use %s", (use) => {
    const check = prepareGradedCheck({ skill: "thieves-tools", use, character });
    expect(check.facts.grading.difficulties.map(({ value }) => value)).toEqual([15, 20, 25, 30]);
    expect(check.allowed).toBe(true);
    expect(prepareGradedCheck({ skill: "thieves-tools", use }).restriction).toEqual({
      reason: "rank",
      requires: "proficient",
    });
  });

  test.each([
    [15, 14, "failure", 10],
    [15, 15, "success", 15],
    [20, 19, "failure", 15],
    [20, 20, "success", 20],
    [25, 24, "failure", 20],
    [30, 29, "failure", 20],
    [30, 35, "success", 20],
    [5, 9, "success", null],
    [10, 12, "success", 10],
  ])("of Difficulty %i, at %i, is a %s in the band from %s", (difficulty, total, degree, min) => {
    expect(resolveGradedCheck(createLockOptions(difficulty), total)).toMatchObject({
      degree,
      band: { ladder: degree, min },
    });
  });

  test("has no band until it has a Difficulty", () => {
    expect(resolveGradedCheck({ skill: "thieves-tools", character }, 3)).toMatchObject({ band: null, outcomes: [] });
  });

  test("breaks the tools on a failure of 4 or less, and only then", () => {
    expect(getIds(resolveGradedCheck(createLockOptions(15), 4).outcomes)).toEqual(["broken-tools"]);
    expect(resolveGradedCheck(createLockOptions(15), 5).outcomes).toEqual([]);
    expect(resolveGradedCheck(createLockOptions(3), 4).outcomes).toEqual([]);
  });

  test("broken tools give disadvantage on locks only, and checks do not consume it", () => {
    const markedCharacter = applyOutcomeMarks(createLockOptions(15), 4, character);
    expect(markedCharacter.marks?.[0]?.gives?.times).toBeUndefined();
    expect(prepareGradedCheck({ skill: "thieves-tools", character: markedCharacter }).advantage).toBe(-1);
    expect(prepareGradedCheck({ skill: "sleight-of-hand", character: markedCharacter }).advantage).toBe(0);
  });

  test("has the no-tools outcome if the character has gear but no tools", () => {
    const getOutcomesWithGear = (gear: string[]): string[] =>
      getIds(resolveGradedCheck({ ...createLockOptions(15), character: { ...character, gear } }, 15).outcomes);
    expect([[], ["thieves-tools"], ["maps"]].map(getOutcomesWithGear)).toEqual([[], [], ["no-tools"]]);
  });

  test.each(["banded", "bolted", "severalLocks", "falseLocks", "hiddenLocks", "innerBoxes"])(
    "the chest feature %s adds an outcome and changes no number",
    (feature) => {
      const checkOptions = { ...createLockOptions(20), use: "open-a-chest", inputs: { [feature]: true } };
      expect(prepareGradedCheck(checkOptions)).toMatchObject({ bonus: 2, advantage: 0, difficulty: 20 });
      expect(resolveGradedCheck(checkOptions, 20).outcomes).toHaveLength(1);
    },
  );
});

test.each([
  [1, ["fall"]],
  [4, ["fall"]],
  [5, ["press-on"]],
  [9, ["press-on"]],
  [10, []],
])("Acrobatics at %i offers %j", (total, expected) => {
  const { outcomes } = resolveGradedCheck({ skill: "acrobatics" }, total);
  expect(getIds(outcomes)).toEqual(expected);
  for (const { consequences } of outcomes) expect(consequences).toMatchObject([{ on: "self", condition: "prone" }]);
});

describe("Medicine", () => {
  const dying = { skill: "medicine", targets: [{ health: 0, conditions: { dying: 1 } }] };

  test.each([
    [1, ["harm"]],
    [2, ["weaken"]],
    [4, ["weaken"]],
    [5, []],
    [9, []],
    [10, ["stabilise"]],
    [19, ["stabilise"]],
    [20, ["stabilise", "treat"]],
    [30, ["stabilise", "treat"]],
  ])("at %i offers %j", (total, expected) => {
    expect(getIds(resolveGradedCheck(dying, total).outcomes)).toEqual(expected);
  });

  test("harms the patient for one of their hit dice", () => {
    expect(resolveGradedCheck(dying, 1).outcomes).toMatchObject([
      { dice: "1d8", consequences: [{ type: "damage", on: "target" }] },
    ]);
    expect(resolveGradedCheck({ ...dying, inputs: { hitDie: 12 } }, 1).outcomes).toMatchObject([{ dice: "1d12" }]);
  });

  test("stabilises a dying patient, and has no outcome for a conscious one", () => {
    expect(resolveGradedCheck(dying, 10).outcomes[0]?.consequences).toMatchObject([
      { on: "target", condition: "dying", amount: -1 },
      { on: "target", condition: "stable", amount: 1 },
    ]);
    expect(resolveGradedCheck({ skill: "medicine", targets: [{ health: 0.2 }] }, 10).outcomes).toEqual([]);
  });

  test.each([
    [3, "weakened", -1],
    [20, "treated", 1],
  ])("at %i leaves the patient %s, for one Constitution save if it is against disease", (total, id, advantage) => {
    const character = applyOutcomeMarks(dying, total);
    const switches = { [`mark-${id}`]: true };
    expect(character.marks?.[0]?.gives?.times).toBe(1);
    expect(prepareGradedCheck({ save: "con", character }).advantage).toBe(0);
    expect(prepareGradedCheck({ save: "con", character, switches }).advantage).toBe(advantage);
    expect(prepareGradedCheck({ save: "dex", character, switches }).advantage).toBe(0);
  });
});

test.each([
  [3, ["seen", "seen", "seen"]],
  [4, ["missed", "seen", "seen"]],
  [7, ["missed", "missed", "missed"]],
  [10, ["missed", "seen", "seen"]],
  [13, ["missed", "missed", "seen"]],
  [21, ["missed", "missed", "seen"]],
])("Sleight of Hand at %i, against passive scores of 4, 13 and 22, is %j", (total, expected) => {
  const { targets } = resolveGradedCheck({ skill: "sleight-of-hand", targets: [4, 13, 22].map(createObserver) }, total);
  expect(targets.flatMap(({ outcomes }) => getIds(outcomes))).toEqual(expected);
});
