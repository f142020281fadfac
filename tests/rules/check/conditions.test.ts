import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { getActiveConditions } from "../../../src/rules/character/active-conditions.ts";
import { Character } from "../../../src/rules/character/character.ts";
import { getConditionModifiers } from "../../../src/rules/character/condition-modifiers.ts";
import { getTraits } from "../../../src/rules/character/traits.ts";
import { Check } from "../../../src/rules/check/check.ts";
import { CheckChoices } from "../../../src/rules/check/choices.ts";
import { type Ruleset, rulesets } from "../../../src/rules/index.ts";
import { RuleOptions } from "../../../src/rules/rulesets/rule-options.ts";
import { Condition } from "../../../src/rules/schemas/condition.ts";
import { type CheckOptions, prepareAshfallCheck } from "../support.ts";

const { ashfall } = rulesets;
const SHOT = { skill: "weapon-systems", use: "fire-mounted-weapon" };

function createTarget(conditionIds: string[], overrides: object = {}): Character {
  const conditions = Object.fromEntries(conditionIds.map((id) => [id, 1]));
  return v.parse(Character, { defense: 15, abilities: { agi: 3 }, conditions, ...overrides });
}

function prepareShot(targets: Character[], options: CheckOptions = {}): Check {
  return prepareAshfallCheck({ ...SHOT, targets, ...options });
}

function createRuleset(...sources: { id: string; [key: string]: unknown }[]): Ruleset {
  return {
    ...ashfall,
    conditions: sources.map((source) => v.parse(Condition, { name: source.id, icon: "", ...source })),
  };
}

describe("a forced failure", () => {
  const character = createTarget(["unconscious"]);

  test("fails a save on a natural 20, and names the condition", () => {
    const check = prepareAshfallCheck({ character, save: "reflex", difficulty: 5, options: { criticals: true } });
    expect([check.resolve([20]).degree, check.odds?.failure, check.facts.doomed]).toEqual([
      "failure",
      1,
      "Unconscious",
    ]);
  });

  test("is recorded as switched if the roller turns it off", () => {
    const switches = { "condition:unconscious:reflex": false };
    const result = prepareAshfallCheck({ character, save: "reflex", difficulty: 5, switches }).resolve([20]);
    expect(result.degree).toBe("success");
    expect(result.modifiers.at(-1)).toMatchObject({ kind: "failure", on: false, switched: true });
  });

  test("gives the passive save a Difficulty of 0", () => {
    const options = { skill: "athletics", targets: [character] };
    const difficulties = ["reflex", "will"].map(
      (save) => prepareAshfallCheck({ ...options, against: [`save.${save}`] }).difficulty,
    );
    expect(difficulties).toEqual([0, 10]);
  });
});

describe("a target's conditions", () => {
  test.each([
    [{}, 0],
    [{ "target:prone:melee": true }, 1],
    [{ "target:prone:ranged": true }, -1],
  ])("prone with the switches %j gives an advantage of %i", (switches, expected) => {
    expect(prepareShot([createTarget(["prone"])], { switches }).advantage).toBe(expected);
  });

  test("change each target's own Defense, and not the total", () => {
    const targets = [
      createTarget(["flat-footed", "wounded"]),
      createTarget(["flat-footed"], { abilities: { agi: -1 } }),
      createTarget([]),
    ];
    const result = prepareShot(targets).resolve([12]);
    expect([result.total, ...result.targets.map(({ difficulty }) => difficulty)]).toEqual([12, 11, 15, 15]);
  });

  test("leave Defense alone if the switch is off", () => {
    const switches = { "target:frightened:defense": false };
    expect(prepareShot([createTarget(["frightened"])], { switches }).difficulty).toBe(15);
  });

  test("modify the roll by default only if every target has them", () => {
    const stunned = createTarget(["stunned"]);
    const switches = { "target:stunned:attacks": true };
    expect([
      prepareShot([stunned, stunned]).advantage,
      prepareShot([stunned, createTarget([])]).advantage,
      prepareShot([stunned, createTarget([])], { switches }).advantage,
    ]).toEqual([1, 0, 1]);
  });

  test("do not modify a check that is no attack, or the roller's passive score", () => {
    const targets = [createTarget(["stunned", "wounded"])];
    expect(prepareAshfallCheck({ skill: "athletics", use: "grapple", targets }).advantage).toBe(0);
    expect(prepareShot(targets).passive).toBe(10);
  });

  test("leave no trace in the snapshot if the target is hidden, even with their switches set", () => {
    const prepareHiddenShot = (conditionIds: string[]): Check =>
      new Check(
        {
          ...{ ruleset: ashfall, options: v.parse(RuleOptions, {}), catalogue: ashfall.skills, permitted: false },
          ...{ character: createTarget([]), observers: [], helpers: [], hiddenTargetIds: ["spy"] },
          targets: [createTarget(conditionIds, { id: "spy" })],
        },
        v.parse(CheckChoices, { ...SHOT, switches: { "target:prone:melee": true } }),
      );
    expect(prepareHiddenShot(["unconscious", "wounded"]).facts).toEqual(prepareHiddenShot([]).facts);
  });
});

describe("includes", () => {
  test("is transitive, and formulas read the included conditions", () => {
    const traits = getTraits(ashfall, createTarget(["dying"]), ["unconscious", "prone", "stunned"]);
    expect(traits).toEqual({ unconscious: 1, prone: 1, stunned: 0 });
  });

  test("counts a condition once if it is also held directly", () => {
    const character = createTarget(["buried", "blinded"]);
    expect(prepareAshfallCheck({ character, skill: "perception" }).passive).toBe(-10);
  });

  test("tolerates a cycle and a deleted condition", () => {
    const ruleset = createRuleset({ id: "a", includes: ["b", "gone"] }, { id: "b", includes: ["a"] });
    const active = getActiveConditions(ruleset, createTarget(["a", "gone"]));
    expect(active.map(({ condition }) => condition.id)).toEqual(["a", "b"]);
  });
});

test.each([
  ["-2 * level", -6],
  ["self.agi / 2", 2],
  ["self.missing", 0],
  ["9999 * 9999", 10_000],
])("the value %s at level 3 is %i", (value, expected) => {
  const ruleset = createRuleset({
    id: "a",
    levels: 3,
    effects: [{ id: "b", kind: "bonus", value, selectors: ["all"] }],
  });
  const bearer = createTarget([], { conditions: { a: 3 } });
  expect(getConditionModifiers(ruleset, bearer, "condition", ["all"])).toMatchObject([{ value: expected }]);
});
