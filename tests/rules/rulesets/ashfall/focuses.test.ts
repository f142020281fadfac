import { describe, expect, test } from "vitest";
import { type Character, rulesets } from "../../../../src/rules/index.ts";
import { type CheckOptions, prepareAshfallCheck, resolveWithTotal } from "../../support.ts";

/** The uses for which each focus is on by default. A focus that depends on the location or situation has none. */
const FOCUSES: Record<string, Record<string, string>> = {
  athletics: { brawler: "grapple shove", climber: "climb", swimmer: "swim" },
  acrobatics: { tumbler: "tumble-through escape-grapple", freerunner: "balance", contortionist: "contortion" },
  stealth: { "urban-camouflage": "", "wilderness-stalking": "", "ambush-specialist": "ambush-setup" },
  "sleight-of-hand": {
    locksmith: "pick-lock disable-trap",
    pickpocket: "pickpocket plant-item conceal-object",
    "trap-technician": "disable-trap",
  },
  endurance: {
    "wasteland-hardened": "",
    "pain-tolerance": "stay-conscious resist-pain",
    "marathon-runner": "forced-march",
  },
  science: {
    chemist: "analyze-substance synthesize-compound",
    "radiation-specialist": "assess-radiation",
    "ballistics-expert": "craft-ammunition",
  },
  technology: {
    "field-mechanic": "repair jury-rig",
    "systems-hacker": "hack-terminal disable-device",
    "salvage-analyst": "identify-tech",
  },
  arcana: {
    "sigil-scholar": "spell-research",
    "wardens-eye": "identify-spell detect-magic",
    "occult-historian": "read-magical-text identify-magical-creature",
  },
  investigation: {
    "crime-scene-analyst": "",
    counterintelligence: "detect-forgery expose-deception",
    "casing-specialist": "case-a-location",
  },
  medicine: {
    "trauma-surgeon": "emergency-field-medicine field-surgery",
    "disease-specialist": "treat-disease-poison diagnose",
    "combat-medic": "",
  },
  perception: { spotter: "", sentry: "", tracker: "track-by-senses" },
  insight: {
    interrogator: "",
    "behavioral-analyst": "assess-trustworthiness predict-behavior",
    "empathic-reader": "read-emotions identify-enchantment",
  },
  survival: { "wilderness-tracker": "track", forager: "forage predict-weather", trapper: "build-shelter set-snare" },
  persuasion: {
    negotiator: "negotiate request-aid",
    orator: "calm-hostility rally",
    "information-broker": "gather-information",
  },
  deception: {
    "con-artist": "lie create-diversion",
    forger: "forge-document plant-false-information",
    "master-of-disguise": "disguise",
  },
  intimidation: {
    "physical-menace": "",
    "psychological-terror": "threaten demoralize interrogate-coercive command-obedience display-dominance",
    "command-presence": "command-obedience",
  },
  streetwise: {
    "black-marketeer": "find-black-market navigate-underworld",
    "street-reader": "read-the-room identify-criminal",
    appraiser: "street-price",
  },
  piloting: { "ground-vehicles": "", aircraft: "", mounts: "mount-combat" },
  navigation: { "overland-pathfinder": "", "signal-specialist": "signal-interception", "urban-navigator": "" },
  "weapon-systems": { gunnery: "fire-mounted-weapon aimed-shot", "point-defense": "point-defense", artillery: "" },
  engineering: { "structural-engineer": "", "electrical-systems": "", "mechanical-systems": "overclock-engine" },
};
const ROWS = Object.entries(FOCUSES).flatMap(([skill, focuses]) =>
  Object.entries(focuses).map(([focus, uses]) => ({ skill, focus, uses })),
);

function createFocusedCharacter(skill: string, focus: string, overrides: Character = {}): Character {
  return { skills: { [skill]: "proficient" }, focuses: { [skill]: focus }, ...overrides };
}

test("the table has all 63 focuses", () => {
  const focuses = rulesets.ashfall.skills.flatMap((skill) => skill.focuses.map(({ id }) => `${skill.id} ${id}`));
  expect(ROWS.map(({ skill, focus }) => `${skill} ${focus}`)).toEqual(focuses);
  expect(focuses).toHaveLength(63);
});

test.each(ROWS)("$focus adds 2 to its uses, and can be toggled on any other check", ({ skill, focus, uses }) => {
  const character = createFocusedCharacter(skill, focus);
  const useIds = rulesets.ashfall.skills.find(({ id }) => id === skill)?.uses.map(({ id }) => id) ?? [];
  expect(useIds.filter((use) => prepareAshfallCheck({ character, skill, use }).bonus === 4).join(" ")).toBe(uses);
  expect([true, false].map((on) => prepareAshfallCheck({ character, skill, switches: { focus: on } }).bonus)).toEqual([
    4, 2,
  ]);
});

test("a level 10 Expert with Wisdom 3 and Trauma Surgeon has +13 for Emergency Field Medicine", () => {
  const character = createFocusedCharacter("medicine", "trauma-surgeon", {
    level: 10,
    abilities: { wis: 3 },
    skills: { medicine: "expert" },
  });
  const check = prepareAshfallCheck({ character, skill: "medicine", use: "emergency-field-medicine" });
  expect(check.modifiers.map(({ value }) => value)).toEqual([3, 8, 2]);
  expect(check.formula).toBe("1d20 + 13");
  expect(prepareAshfallCheck({ character, skill: "medicine", use: "diagnose" }).bonus).toBe(11);
});

test("a focus needs proficiency", () => {
  const character = createFocusedCharacter("athletics", "climber", { skills: {} });
  expect(prepareAshfallCheck({ character, skill: "athletics", use: "climb", switches: { focus: true } }).bonus).toBe(0);
});

test("Combat Medic defaults to on in combat, and Physical Menace with Might", () => {
  const medic = createFocusedCharacter("medicine", "combat-medic", { fighting: true });
  expect(prepareAshfallCheck({ character: medic, skill: "medicine" }).bonus).toBe(4);
  const getBonus = (focus: string): number =>
    prepareAshfallCheck({
      character: createFocusedCharacter("intimidation", focus),
      skill: "intimidation",
      ability: "mig",
    }).bonus;
  expect([getBonus("physical-menace"), getBonus("psychological-terror")]).toEqual([4, 2]);
});

test("four focuses add a line to the card", () => {
  const focusesWithText = ROWS.filter(({ skill, focus }) => {
    const check = prepareAshfallCheck({
      character: createFocusedCharacter(skill, focus),
      skill,
      switches: { focus: true },
    });
    return resolveWithTotal(check, 10).outcomes.some(({ id }) => id === `focus-${focus}`);
  });
  expect(focusesWithText.map(({ focus }) => focus)).toEqual([
    "trap-technician",
    "salvage-analyst",
    "master-of-disguise",
    "appraiser",
  ]);
});

describe("a focus and other bonuses", () => {
  const prepareMountCombat = (
    overrides: Character,
    checkOptions: CheckOptions = {},
  ): ReturnType<typeof prepareAshfallCheck> =>
    prepareAshfallCheck({
      character: createFocusedCharacter("piloting", "mounts", overrides),
      skill: "piloting",
      use: "mount-combat",
      ...checkOptions,
    });
  const createSaddleBonus = (value: number): Character => ({
    effects: [{ label: "Saddle", selector: "skill.piloting", value, conditional: true }],
  });

  test("only one conditional +2 counts", () => {
    expect(prepareMountCombat(createSaddleBonus(2)).bonus).toBe(4);
    expect(prepareMountCombat({}, { modifiers: [{ value: 2 }] }).bonus).toBe(4);
    expect(prepareMountCombat(createSaddleBonus(2)).modifiers.filter(({ outranked }) => outranked)).toHaveLength(1);
  });

  test("permanent bonuses of +2 stack with the focus, a conditional +2 and each other, under the cap", () => {
    const background = { label: "Background", selector: "skill.piloting", value: 2 };
    const classBonus = { label: "Class", selector: "all", value: 2 };
    const saddle = { ...background, label: "Saddle", conditional: true };
    expect(prepareMountCombat({ effects: [background] }).bonus).toBe(6);
    expect(prepareMountCombat({ effects: [background, classBonus] }).bonus).toBe(8);
    expect(prepareMountCombat({ effects: [background, saddle] }).bonus).toBe(6);
    expect(prepareMountCombat({ effects: [background] }, { modifiers: [{ value: 2 }] }).bonus).toBe(6);
    expect(prepareMountCombat({ effects: [background, { ...classBonus, value: 13 }] }).bonus).toBe(18);
  });

  test("the +2 of a mark that checks do not consume is conditional", () => {
    const gives = { selector: "skill.piloting", kind: "bonus" } as const;
    expect(prepareMountCombat({ marks: [{ id: "guided", label: "Guided", value: 2, gives }] }).bonus).toBe(4);
  });

  test("a mark's bonus is turned off in favour of the focus, so the mark is not consumed", () => {
    const gives = { selector: "skill.piloting", kind: "bonus", times: 1 } as const;
    const { bonus, modifiers } = prepareMountCombat({
      marks: [{ id: "coordinated", label: "Called", value: 2, gives }],
    });
    expect(bonus).toBe(4);
    expect(modifiers.find(({ source }) => source === "mark")?.on).toBe(false);
  });

  test("other sizes of bonus, penalties, Sneak's +5 and an Expertise Unlock all stack", () => {
    expect([1, -2].map((value) => prepareMountCombat(createSaddleBonus(value)).bonus)).toEqual([5, 2]);
    const sneak = { skill: "stealth", use: "sneak", inputs: { halfSpeed: true }, switches: { focus: true } };
    expect(
      prepareAshfallCheck({ character: createFocusedCharacter("stealth", "urban-camouflage"), ...sneak }).bonus,
    ).toBe(9);
    const locksmith = createFocusedCharacter("sleight-of-hand", "locksmith", {
      skills: { "sleight-of-hand": "expert" },
    });
    expect(prepareAshfallCheck({ character: locksmith, skill: "sleight-of-hand", use: "disable-trap" }).bonus).toBe(8);
  });

  test("the bonus cap includes a focus", () => {
    expect(prepareMountCombat({ level: 17, abilities: { agi: 5 }, skills: { piloting: "expert" } }).bonus).toBe(18);
  });
});
