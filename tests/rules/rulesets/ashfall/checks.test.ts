import { describe, expect, test } from "vitest";
import { type Character, groupCheck, rulesets, skillChallenge } from "../../../../src/rules/index.ts";
import { type CheckOptions, getErrorField, prepareAshfallCheck, resolveWithTotal } from "../../support.ts";

const { ashfall } = rulesets;

test("the 21 skills have their attributes, the default one first", () => {
  const basic = ashfall.skills.filter(({ category }) => category !== "advanced");
  expect(Object.fromEntries(basic.map(({ id, abilities }) => [id, abilities.join(" ")]))).toEqual({
    athletics: "mig",
    acrobatics: "agi",
    stealth: "agi",
    "sleight-of-hand": "agi",
    endurance: "end",
    science: "int",
    technology: "int",
    arcana: "int wis",
    investigation: "int",
    medicine: "wis int",
    perception: "wis",
    insight: "wis",
    survival: "wis",
    persuasion: "pre",
    deception: "pre",
    intimidation: "pre mig",
    streetwise: "pre",
    piloting: "agi int",
    navigation: "wis int",
    "weapon-systems": "int wis",
    engineering: "int",
  });
});

describe("a check", () => {
  test.each([
    [1, -5],
    [9, -1],
    [10, 0],
    [11, 0],
    [17, 3],
    [20, 5],
  ])("a score of %i gives %i", (score, modifier) => {
    expect(ashfall.score.modifier(score)).toBe(modifier);
  });

  test.each([
    [1, 4, 2],
    [5, 8, 3],
    [9, 12, 4],
    [13, 16, 5],
    [17, 20, 6],
  ])("at levels %i to %i proficiency adds %i, and Expertise twice that", (from, to, bonus) => {
    for (const level of [from, to]) {
      const getBonus = (rank: string): number =>
        prepareAshfallCheck({ character: { level, skills: { science: rank } }, skill: "science" }).bonus;
      expect([getBonus("untrained"), getBonus("proficient"), getBonus("expert")]).toEqual([0, bonus, 2 * bonus]);
    }
  });

  test("is a d20, with no partial success", () => {
    const check = prepareAshfallCheck({ character: { abilities: { mig: 3 } }, skill: "athletics", difficulty: 15 });
    expect(check.formula).toBe("1d20 + 3");
    expect(check.odds).toEqual({ success: 0.45, partial: 0, failure: 0.55 });
    expect([12, 11].map((face) => check.resolve([face]).degree)).toEqual(["success", "failure"]);
  });

  test("advantage does not stack, and any disadvantage cancels it", () => {
    const twice: CheckOptions = { skill: "athletics", advantage: ["a", "b"], options: { stacking: true } };
    expect(prepareAshfallCheck(twice).formula).toBe("2d20kh1");
    expect(prepareAshfallCheck({ ...twice, disadvantage: ["c"] }).formula).toBe("1d20");
  });

  test("a natural 20 or 1 is a critical only with criticals on, and a large margin never is", () => {
    const gradeFace = (criticals: boolean, difficulty: number, face: number): unknown => {
      const { degree, critical } = prepareAshfallCheck({
        skill: "science",
        difficulty,
        options: { criticals },
      }).resolve([face]);
      return [degree, critical];
    };
    expect(gradeFace(false, 25, 20)).toEqual(["failure", false]);
    expect(gradeFace(false, 1, 1)).toEqual(["success", false]);
    expect(gradeFace(true, 25, 20)).toEqual(["success", true]);
    expect(gradeFace(true, 1, 1)).toEqual(["failure", true]);
    expect(gradeFace(true, 2, 19)).toEqual(["success", false]);
  });

  test.each([
    ["untrained", 12],
    ["proficient", 15],
    ["expert", 18],
  ])("Passive Perception at level 5 with Wisdom 2, %s, is %i", (perception, passive) => {
    const character = { level: 5, abilities: { wis: 2 }, skills: { perception } };
    expect(prepareAshfallCheck({ character, skill: "perception" }).passive).toBe(passive);
  });

  test("the total bonus is capped at +18 after penalties, and a cap modifier is listed if it applies", () => {
    const character = { level: 17, abilities: { agi: 5 }, skills: { stealth: "expert" } };
    const prepareSneak = (value: number): ReturnType<typeof prepareAshfallCheck> =>
      prepareAshfallCheck({
        character,
        skill: "stealth",
        use: "sneak",
        inputs: { halfSpeed: true },
        modifiers: [{ value }],
      });
    const getCapValues = (value: number): number[] =>
      prepareSneak(value).modifiers.flatMap((modifier) => (modifier.source === "cap" ? modifier.value : []));
    expect([0, -3, -4, -5].map((value) => prepareSneak(value).bonus)).toEqual([18, 18, 18, 17]);
    expect([getCapValues(0), getCapValues(-4)]).toEqual([[-4], []]);
  });

  test("a contest has no degree until the defender rolls", () => {
    const check = prepareAshfallCheck({ skill: "athletics", use: "shove", targets: [{}] });
    expect(resolveWithTotal(check, 20).degree).toBeNull();
  });
});

describe("saves and initiative", () => {
  const abilities = { mig: 3, agi: 2, end: 1, wis: -1, pre: 4 };

  test.each([
    ["fortitude", 3],
    ["reflex", 2],
    ["will", 4],
  ])("%s uses the higher of its attributes, plus proficiency", (save, base) => {
    expect(prepareAshfallCheck({ character: { abilities }, save }).bonus).toBe(base);
    expect(
      prepareAshfallCheck({ character: { level: 9, abilities, saves: { [save]: "proficient" } }, save }).bonus,
    ).toBe(base + 4);
  });

  test("Fortitude and Will can use Endurance and Wisdom", () => {
    const character = { abilities: { end: 2, wis: 3 } };
    expect(["fortitude", "will"].map((save) => prepareAshfallCheck({ character, save }).bonus)).toEqual([2, 3]);
  });

  test("initiative adds Agility and the proficiency bonus", () => {
    expect(prepareAshfallCheck({ character: { level: 5, abilities }, initiative: true }).formula).toBe("1d20 + 5");
  });
});

describe("conditions", () => {
  const createWithCondition = (id: string, level = 1): Character => ({ conditions: { [id]: level } });
  const formatDisadvantagedAbilities = (character: Character): string =>
    ashfall.abilities.filter((ability) => prepareAshfallCheck({ character, ability }).advantage < 0).join(" ");
  const ALL = "mig agi end int wis pre";

  test.each([
    ["poisoned", 1, ALL],
    ["frightened", 1, ALL],
    ["addicted", 1, ALL],
    ["exhaustion", 1, ALL],
    ["irradiated", 1, "end"],
    ["irradiated", 2, ALL],
    ["diseased", 1, ""],
    ["diseased", 2, ALL],
    ["wounded", 1, "mig agi"],
    ["weakened", 1, "mig"],
    ["prone", 1, ""],
    ["bleeding", 1, ""],
  ])("%s %i gives disadvantage to: %s", (id, level, abilities) => {
    expect(formatDisadvantagedAbilities(createWithCondition(id, level))).toBe(abilities);
  });

  test("the modifiers of diseased 1 and frightened can be toggled", () => {
    const getToggledAdvantage = (id: string, effect: string, on: boolean): number =>
      prepareAshfallCheck({
        character: createWithCondition(id),
        skill: "science",
        switches: { [`condition:${id}:${effect}`]: on },
      }).advantage;
    expect([getToggledAdvantage("diseased", "mild", true), getToggledAdvantage("frightened", "fear", false)]).toEqual([
      -1, 0,
    ]);
  });

  test("Exhaustion applies to saves from level 3", () => {
    expect(
      [2, 3].map(
        (level) => prepareAshfallCheck({ character: createWithCondition("exhaustion", level), save: "will" }).advantage,
      ),
    ).toEqual([0, -1]);
  });

  test("Exhaustion applies to attacks from level 2", () => {
    const shot = { skill: "weapon-systems", use: "fire-mounted-weapon" };
    expect(
      [1, 2].map(
        (level) => prepareAshfallCheck({ character: createWithCondition("exhaustion", level), ...shot }).advantage,
      ),
    ).toEqual([0, -1]);
  });

  test("Fatigue subtracts 2 from Might and Agility", () => {
    const bonuses = ashfall.abilities.map(
      (ability) => prepareAshfallCheck({ character: createWithCondition("fatigue"), ability }).bonus,
    );
    expect(bonuses).toEqual([-2, -2, 0, 0, 0, 0]);
  });

  test.each([
    ["blinded", 0, "blinded:sight"],
    ["deafened", 0, "deafened:hearing"],
    ["buried", -10, "deafened:hearing"],
  ])("%s leaves a Passive Perception of %i, and fails a check that needs the sense", (id, passive, effect) => {
    const checkOptions = { character: createWithCondition(id), skill: "perception", difficulty: 5 };
    expect(prepareAshfallCheck(checkOptions).passive).toBe(passive);
    expect(prepareAshfallCheck(checkOptions).resolve([20]).degree).toBe("success");
    expect(
      prepareAshfallCheck({ ...checkOptions, switches: { [`condition:${effect}`]: true } }).resolve([20]).degree,
    ).toBe("failure");
  });

  test.each(["incapacitated", "paralyzed", "petrified", "stunned", "unconscious", "dying", "stabilized", "drowning"])(
    "a character who is %s cannot act, but can still roll saves",
    (condition) => {
      const character = createWithCondition(condition);
      expect(prepareAshfallCheck({ character, skill: "science" }).restriction).toEqual({
        reason: "condition",
        condition,
      });
      expect(prepareAshfallCheck({ character, save: "will" }).allowed).toBe(true);
    },
  );

  test.each(["persuasion", "deception", "intimidation", "streetwise"])("a charmer has advantage on %s", (skill) => {
    expect(prepareAshfallCheck({ skill }).advantage).toBe(0);
    expect(prepareAshfallCheck({ skill, inputs: { charmed: true } }).advantage).toBe(1);
  });
});

describe("working together", () => {
  const helper = { skills: { athletics: "proficient" } };

  test("Aid requires proficiency, and gives one advantage for any number of helpers", () => {
    expect(prepareAshfallCheck({ skill: "athletics", helpers: [helper, helper] }).formula).toBe("2d20kh1");
    expect(getErrorField(() => prepareAshfallCheck({ skill: "athletics", helpers: [{}] }))).toBe("helpers.0");
  });

  test("a group succeeds when half of it does", () => {
    expect(groupCheck([true, true, false, false])).toBe("success");
    expect(groupCheck([true, false, false])).toBe("failure");
  });

  test("a Standard challenge against 15, with 20, 15, 14, 19 and 15, ends at five successes and one failure", () => {
    const check = prepareAshfallCheck({ skill: "athletics", difficulty: 15 });
    const margins = [20, 15, 14, 19, 15].map((total) => resolveWithTotal(check, total).margin ?? NaN);
    const standard = { successes: 5, failures: 3 };
    expect(skillChallenge(standard, margins.slice(0, 4))).toEqual({ successes: 4, failures: 1, outcome: null });
    expect(skillChallenge(standard, margins)).toEqual({ successes: 5, failures: 1, outcome: "partial-success" });
  });

  test.each([
    [[12, 12, 12, 12], "full-success"],
    [[17, 11, 11, 17], "partial-success"],
    [[11, 12, 11, 11], "partial-failure"],
    [[11, 11, 11, 20], "total-failure"],
    [[12, 11, 16, 11], null],
  ])("the collapsing ruin, four successes before three failures: %j is %s", (totals, outcome) => {
    const margins = ["athletics", "perception", "technology", "acrobatics"].map(
      (skill, turn) =>
        resolveWithTotal(prepareAshfallCheck({ skill, difficulty: 12 }), totals[turn] ?? NaN).margin ?? NaN,
    );
    expect(skillChallenge({ successes: 4, failures: 3 }, margins).outcome).toBe(outcome);
  });
});
