import { describe, expect, test } from "vitest";
import { redactResult } from "../../../src/rules/grading/redact-result.ts";
import { type CheckResult, gradeCheck } from "../../../src/rules/index.ts";
import {
  type CheckOptions,
  createCreature,
  createObserver,
  createRolledCheck,
  getOutcomeIds,
  prepareAshfallCheck,
  prepareGradedCheck,
  prepareKryxCheck,
  resolveGradedCheck,
} from "../support.ts";

const resolveKryxCheck = (options: CheckOptions, total: number) => gradeCheck(createRolledCheck(options, total));

function resolveAshfallCheck(options: CheckOptions, total: number, defences?: number[]): CheckResult {
  const { bonus, advantage, automatic } = prepareAshfallCheck(options);
  const check = prepareAshfallCheck({ ...options, modifiers: [{ value: automatic ? 0 : total - 10 - bonus }] });
  return check.resolve(automatic ? [] : Array<number>(1 + Math.abs(advantage)).fill(10), defences);
}

/** The headline's degree and outcomes, then each row's Difficulty, degree and outcomes. */
function summarizeResult(result: CheckResult): string {
  const rows = result.targets.filter(({ degree, outcomes }) => degree !== null || outcomes.length > 0);
  const formatRow = (row: (typeof rows)[number]) => [row.difficulty, row.degree, ...getOutcomeIds(row)];
  return [[result.degree ?? "open", ...getOutcomeIds(result)], ...rows.map(formatRow)]
    .map((parts) => parts.filter((part) => part !== null).join(" "))
    .join("; ");
}

const findConsequences = (result: CheckResult, id: string) =>
  [result, ...result.targets].flatMap(({ outcomes }) => outcomes).find((outcome) => outcome.id === id)?.consequences;

const GRAPPLE = { skill: "brawn", use: "grapple", targets: [createCreature({ brawn: 14 })] };
const HIDDEN = { conditions: { hidden: 1 } };

describe("Kryx", () => {
  const attack = { skill: "weapons", use: "attack", targets: [{ defense: 14 }] };
  const sneak = { skill: "stealth", use: "avoid-notice" };
  const guard = createCreature({ perception: 18 });
  const persuade = (attitude: string, difficulty?: number) => ({
    skill: "persuasion",
    use: "persuade",
    inputs: { attitude },
    difficulty,
  });
  const lore = { skill: "lore", use: "recall-knowledge", inputs: { challenge: 4 } };
  const overrun = { skill: "brawn", use: "overrun" };
  const detect = { skill: "sleight-of-hand", use: "create-a-forgery", inputs: { detecting: true } };
  const forger = { marks: [{ id: "forgery", label: "Last forgery", value: 19 }] };
  const pilfer = { skill: "sleight-of-hand", use: "pilfer-or-plant-an-object" };

  test.each<[string, CheckOptions, number, string]>([
    ["a Difficulty above the target's number", { ...GRAPPLE, difficulty: 25 }, 16, "failure; 25 failure"],
    ["a Difficulty below the target's number", { ...attack, difficulty: 5 }, 8, "success; 5 success hit"],
    [
      "a Difficulty and a target that is too large",
      { ...GRAPPLE, targets: [{ size: "huge" }], difficulty: 5 },
      20,
      "failure; 5 failure",
    ],
    [
      "a Difficulty and a watching target",
      { ...sneak, targets: [guard], difficulty: 10 },
      12,
      "success hidden; 10 success unaware",
    ],
    [
      "a Difficulty in place of observers",
      { ...sneak, observers: [guard], difficulty: 10 },
      12,
      "success hidden unaware",
    ],
    [
      "a bystander",
      { ...pilfer, targets: [{}], observers: [guard], difficulty: 10 },
      12,
      "success done; 10 success unnoticed; 18 failure noticed",
    ],
    ["an immovable creature", persuade("immovable", 10), 25, "failure immovable"],
    ["an immovable creature and no Difficulty", persuade("immovable"), 25, "failure immovable"],
    ["a friend, and a failure", persuade("friendly", 30), 22, "failure stands-aside"],
    ["an enemy, and a success", persuade("hostile", 5), 6, "success no-risk"],
    ["creature lore, and a failure", { ...lore, difficulty: 25 }, 18, "failure"],
    ["creature lore, and a low success", { ...lore, difficulty: 3 }, 4, "success type"],
    [
      "a failure to secure a prisoner",
      { skill: "sleight-of-hand", use: "secure-a-prisoner", difficulty: 20 },
      10,
      "failure",
    ],
    [
      "a failure to soften a fall",
      { skill: "nimbleness", use: "soften-fall", inputs: { fall: 5 }, difficulty: 20 },
      10,
      "failure unsoftened",
    ],
    [
      "a jump that falls has no distance",
      { skill: "athletics", use: "jump", inputs: { gap: 6 } },
      10,
      "failure short fall",
    ],
    ["Overrun, two sizes larger", { ...overrun, targets: [{ size: "huge" }] }, 2, "success through"],
    [
      "Tumble, two sizes smaller",
      { skill: "nimbleness", use: "tumble", targets: [{ size: "tiny" }] },
      2,
      "success through",
    ],
    [
      "Overrun, when one of two targets resists",
      { ...overrun, targets: [{ size: "huge" }, {}] },
      11,
      "success through; 11 success",
    ],
    ["detecting meets the forger's total", { ...detect, targets: [forger] }, 19, "success detected"],
    ["detecting misses the forger's total", { ...detect, targets: [forger] }, 14, "failure"],
    ["detecting with no stored total", { ...detect, targets: [{}] }, 14, "open"],
    ["an attack from hiding", { ...attack, character: HIDDEN }, 14, "success revealed; 14 success hit"],
    [
      "a failed sneak from hiding",
      { ...sneak, character: HIDDEN, observers: [guard] },
      13,
      "failure revealed; 18 failure noticed",
    ],
    ["a near miss from hiding", { ...sneak, character: HIDDEN, observers: [guard] }, 14, "partial; 18 partial alerted"],
  ])("%s", (_name, options, total, expected) => {
    expect(summarizeResult(resolveKryxCheck(options, total))).toBe(expected);
  });

  test("a later Difficulty replaces the target's number, until it is cleared", () => {
    const set = { kind: "difficulty", value: 25, veiled: false } as const;
    expect(summarizeResult(gradeCheck(createRolledCheck(GRAPPLE, 16, set)))).toBe("failure; 25 failure");
    const cleared = createRolledCheck(GRAPPLE, 16, set, { ...set, value: null });
    expect(summarizeResult(gradeCheck(cleared))).toBe("success; 14 success grappled drag");
  });

  test("a player's rows follow the degree that is revealed for a hidden Difficulty", () => {
    const copy = createRolledCheck({ ...GRAPPLE, veiled: true }, 16);
    expect(summarizeResult(redactResult(copy, "failure"))).toBe("failure; failure");
  });

  test("the odds against an immovable creature are 0", () => {
    expect(prepareKryxCheck(persuade("immovable", 5)).odds).toEqual({ success: 0, partial: 0, failure: 1 });
  });

  test("Sabotage rolls its delay", () => {
    const { outcomes } = resolveKryxCheck({ skill: "engineering", use: "sabotage", difficulty: 10 }, 10);
    expect(outcomes).toMatchObject([{ id: "rigged", dice: "1d4" }]);
  });

  test("Stabilize pays for its advantage without a click, even on a failure", () => {
    const { outcomes } = resolveKryxCheck(
      { skill: "medicine", use: "stabilize", inputs: { kit: true, bloodblock: true } },
      5,
    );
    expect(outcomes).toMatchObject([
      { id: "kit", automatic: true },
      { id: "bloodblock", automatic: true },
    ]);
  });

  test("bonds last only while the prisoner is restrained", () => {
    const result = resolveKryxCheck({ skill: "sleight-of-hand", use: "secure-a-prisoner" }, 17);
    expect(findConsequences(result, "secured")?.[1]).toMatchObject({ id: "bonds", amount: 17, during: "restrained" });
  });
});

describe("Ashfall", () => {
  const createOptions = (
    skill: string,
    use: string,
    character: CheckOptions["character"] = {},
    rank = "proficient",
  ) => ({
    skill,
    use,
    character: { skills: { [skill]: rank }, ...character },
  });
  const fighting = { fighting: true };
  const fall = createOptions("acrobatics", "reduce-fall-damage");
  const ambush = createOptions("perception", "detect-ambush", {}, "untrained");
  const pickpocket = createOptions("sleight-of-hand", "pickpocket", fighting);
  const hide = { ...createOptions("stealth", "hide"), targets: [createObserver(10)], observers: [createObserver(18)] };

  test.each<[string, CheckOptions, number, string]>([
    ["a fall, and a failure above 15", { ...fall, difficulty: 20 }, 17, "failure plain-failure"],
    ["a fall, and a success below 15", { ...fall, difficulty: 10 }, 12, "success softened standing"],
    [
      "an Expert's failed fall",
      createOptions("acrobatics", "reduce-fall-damage", {}, "expert"),
      5,
      "failure plain-failure expertise",
    ],
    ["an ambush that ties the passive score", { ...ambush, inputs: { stealth: 10 } }, 0, "failure passive surprised"],
    ["an ambush below the passive score", { ...ambush, inputs: { stealth: 9 } }, 0, "success passive alert"],
    [
      "an Expert's failed Hide",
      { ...createOptions("stealth", "hide", {}, "expert"), difficulty: 20 },
      5,
      "failure plain-failure",
    ],
    [
      "a failed Hide from hiding",
      { ...createOptions("stealth", "hide", HIDDEN), difficulty: 20 },
      5,
      "failure plain-failure revealed",
    ],
    ["Hide beats its target but not an observer", hide, 12, "failure plain-failure; 10 success; 18 failure"],
    ["a failed Target Lock", { ...createOptions("weapon-systems", "target-lock"), difficulty: 20 }, 5, "failure"],
    [
      "a lock and no tools",
      { ...createOptions("sleight-of-hand", "pick-lock", { gear: ["rations"] }), difficulty: 15 },
      2,
      "failure plain-failure",
    ],
    [
      "a trap and no tools",
      { ...createOptions("sleight-of-hand", "disable-trap", { gear: ["rations"] }), difficulty: 15 },
      20,
      "failure plain-failure",
    ],
    ["Field Surgery in a fight", createOptions("medicine", "field-surgery", fighting), 25, "failure plain-failure"],
    [
      "Calm Hostility in a fight",
      { ...createOptions("persuasion", "calm-hostility", fighting), difficulty: 15 },
      25,
      "failure plain-failure",
    ],
  ])("%s", (_name, options, total, expected) => {
    expect(summarizeResult(resolveAshfallCheck(options, total))).toBe(expected);
  });

  test("a player is given no verdict that an observer could contradict", () => {
    expect(redactResult({ facts: prepareAshfallCheck(hide).facts, faces: [10], amendments: {} }).degree).toBeNull();
  });

  test.each([
    ["medicine", "emergency-field-medicine", null, 20],
    ["insight", "predict-behavior", 15, 18],
  ])("%s %s has the Difficulty %s, and %i in a fight", (skill, use, calm, combat) => {
    const situations = [
      createOptions(skill, use),
      createOptions(skill, use, fighting),
      { ...createOptions(skill, use), targets: [fighting] },
    ];
    expect(situations.map((options) => prepareAshfallCheck(options).difficulty)).toEqual([calm, combat, combat]);
  });

  test.each([
    [{}, "failure"],
    [{ stunned: 1 }, "success"],
    [{ grappled: 1 }, "success"],
  ])("Pickpocket in a fight, on a target with %j, is a %s", (conditions, degree) => {
    expect(resolveAshfallCheck({ ...pickpocket, targets: [{ conditions }] }, 20, [5]).degree).toBe(degree);
  });

  test.each([
    ["intimidation", "demoralize", "frightened", "roller-end"],
    ["intimidation", "demoralize", "rattled", "roller-end"],
    ["stealth", "ambush-setup", "surprised", "bearer-end"],
    ["deception", "feint", "opening", "roller-start"],
  ])("%s %s: %s ends at %s", (skill, use, outcome, turn) => {
    const result = resolveAshfallCheck({ ...createOptions(skill, use, {}, "expert"), targets: [{}] }, 20, [10]);
    expect(findConsequences(result, outcome)).toMatchObject([{ turn }]);
  });
});

describe("graded outcomes", () => {
  const createHideOptions = (cover: string) => ({ skill: "stealth", use: "hide", inputs: { cover } });
  const pickPocket = (passive: number) => ({ skill: "sleight-of-hand", targets: [createObserver(passive)] });

  test.each<[string, CheckOptions, number, string, string]>([
    ["Hide while watched", createHideOptions("observed"), 25, "failure", "Exposed"],
    ["Hide in darkness", createHideOptions("heavily-obscured"), 1, "success", "Quiet"],
    ["Sleight of Hand misses a real passive score", pickPocket(18), 16, "failure", "Spotted"],
    ["Sleight of Hand meets a real passive score", pickPocket(7), 7, "success", "Passable"],
    ["a lie that misses its Difficulty", { skill: "deception", difficulty: 25 }, 22, "failure", "Transparent"],
    ["a climb that misses its Difficulty", { skill: "athletics", difficulty: 25 }, 22, "failure", "Powerful"],
    [
      "a cold trail",
      { skill: "survival", use: "track", inputs: { surface: "soft", days: 3 } },
      -2,
      "failure",
      "No trail",
    ],
  ])("%s", (_name, options, total, degree, label) => {
    expect(resolveGradedCheck(options, total)).toMatchObject({ degree, band: { label } });
  });

  test("a chest with inner boxes is not said to have none", () => {
    const getText = (innerBoxes: boolean) =>
      resolveGradedCheck({ skill: "thieves-tools", use: "open-a-chest", difficulty: 15, inputs: { innerBoxes } }, 17)
        .band?.text;
    expect(getText(true)).toMatch(/boxes inside stay locked/);
    expect(getText(false)).toMatch(/no locked box/);
  });

  test("a failed check stabilizes no patient, and frightens nobody away", () => {
    expect(getOutcomeIds(resolveGradedCheck({ skill: "medicine", difficulty: 25 }, 22))).toEqual([]);
    const intimidation = resolveGradedCheck({ skill: "intimidation", difficulty: 25, targets: [{ level: 1 }] }, 22);
    expect(summarizeResult(intimidation)).toBe("failure; stands");
  });

  test("the odds of the bands follow a forced failure", () => {
    const { bands } = prepareGradedCheck(createHideOptions("observed"));
    expect(bands.map(({ label, chance }) => [label, chance])).toEqual([
      ["Deafening", 1 / 20],
      ["Conspicuous", 3 / 20],
      ["Exposed", 16 / 20],
    ]);
  });
});
