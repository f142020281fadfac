import { expect, test } from "vitest";
import { rulesets } from "../../../../src/rules/index.ts";
import { prepareAshfallCheck } from "../../support.ts";
import {
  type AshfallSummary,
  type CaseOptions,
  RANKS,
  type Rank,
  createCharacterWithAttempts,
  createContestOptions,
  createDcOptions,
  expectCase,
} from "./uses/cases.ts";

/** A check with its expected results at the rank below the unlock's (`before`) and at the unlock's rank (`after`). */
type UnlockCase = [
  use: string,
  options: CaseOptions,
  total: number,
  before: Partial<AshfallSummary>,
  after: Partial<AshfallSummary>,
];
/** An unlock without cases is only text on the sheet. */
type Unlocks = Record<string, [rank: Rank, ...cases: UnlockCase[]]>;

const createAllowedCase = (use: string, options: CaseOptions = {}): UnlockCase => [
  use,
  options,
  10,
  { allowed: false },
  { allowed: true },
];
const createCircumstanceOptions = (circumstance: string): CaseOptions => ({ inputs: { [circumstance]: true } });
const createSizeOptions = (size: "large" | "huge"): CaseOptions => ({ targets: [{ size }] });

/** The unlock appends `addedIds` to the outcomes `baseIds`. */
function createOutcomeCase(
  use: string,
  options: CaseOptions,
  total: number,
  baseIds: string[],
  ...addedIds: string[]
): UnlockCase {
  return [use, options, total, { outcomes: baseIds }, { outcomes: [...baseIds, ...addedIds] }];
}

function createValueCase(use: string, options: CaseOptions, name: string, before: number, after: number): UnlockCase {
  return [use, options, 20, { values: { [name]: before } }, { values: { [name]: after } }];
}

function createDiceCase(
  use: string,
  options: CaseOptions,
  total: number,
  before: string[],
  after: string[],
): UnlockCase {
  return [use, options, total, { dice: before }, { dice: after }];
}

const createAdvantageCase = (use: string, options: CaseOptions = {}): UnlockCase => [
  use,
  options,
  10,
  { advantage: 0 },
  { advantage: 1 },
];

const LOCK = "use.weapon-systems.fire-mounted-weapon x1 aimed";

const TABLE: Record<string, Unlocks> = {
  athletics: {
    "larger-foes": [
      "proficient",
      createAllowedCase("grapple", createSizeOptions("large")),
      createAllowedCase("shove", createSizeOptions("large")),
      ["grapple", createSizeOptions("huge"), 10, { allowed: false }, { allowed: false }],
    ],
    takedown: [
      "expert",
      [
        "grapple",
        createContestOptions(),
        13,
        { consequences: ["target gains grappled"] },
        { consequences: ["target gains grappled", "target gains prone"] },
      ],
    ],
    "climbing-speed": ["expert", createOutcomeCase("climb", {}, 10, [], "unlock-climbing-speed")],
  },
  acrobatics: {
    "spring-up": ["proficient"],
    "free-tumble": ["expert", createOutcomeCase("tumble-through", {}, 10, [], "unlock-free-tumble")],
    "soft-landing": [
      "expert",
      createDiceCase("reduce-fall-damage", {}, 14, [], ["1d6"]),
      createDiceCase("reduce-fall-damage", {}, 15, ["1d6"], ["2d6"]),
      createDiceCase("reduce-fall-damage", {}, 20, ["2d6"], ["3d6"]),
    ],
  },
  stealth: {
    "light-concealment": ["proficient", createAllowedCase("hide", createCircumstanceOptions("lightCover"))],
    "hidden-strike": ["expert", createOutcomeCase("hide", {}, 10, [], "unlock-hidden-strike", "unlock-hide-again")],
    "hide-again": [
      "expert",
      createOutcomeCase("hide", createDcOptions(10), 10, ["hidden"], "unlock-hidden-strike", "unlock-hide-again"),
    ],
  },
  "sleight-of-hand": {
    "locks-and-traps": ["proficient", createAllowedCase("pick-lock"), createAllowedCase("disable-trap")],
    "quick-hands": [
      "expert",
      createOutcomeCase("pick-lock", {}, 10, [], "unlock-quick-hands"),
      createOutcomeCase("disable-trap", {}, 10, [], "unlock-quick-hands"),
    ],
    "trap-bonus": [
      "expert",
      ["disable-trap", {}, 10, { bonus: 2 }, { bonus: 6 }],
      ["pick-lock", {}, 10, { bonus: 2 }, { bonus: 4 }],
    ],
  },
  endurance: {
    "stay-conscious": ["proficient", createAllowedCase("stay-conscious")],
    tireless: ["expert", createAdvantageCase("forced-march"), createAdvantageCase("withstand-environment")],
    "long-stride": [
      "expert",
      ["forced-march", {}, 10, { difficulty: 10 }, { difficulty: 8 }],
      ["forced-march", { inputs: { hours: 3 } }, 10, { difficulty: 14 }, { difficulty: 12 }],
    ],
  },
  science: {
    laboratory: ["proficient", createAllowedCase("synthesize-compound"), createAllowedCase("craft-ammunition")],
    potent: ["expert", createOutcomeCase("synthesize-compound", createDcOptions(12), 12, ["made"], "potent")],
    "double-batch": ["expert", createValueCase("craft-ammunition", createDcOptions(10), "magazines", 1, 2)],
  },
  technology: {
    technician: [
      "proficient",
      createAllowedCase("hack-terminal"),
      createAllowedCase("repair", createDcOptions(14)),
      createAllowedCase("identify-tech", createDcOptions(15)),
    ],
    "lasting-rig": ["expert", createValueCase("jury-rig", { inputs: { tier: 1 } }, "hours", 24, 72)],
    "no-lockout": [
      "expert",
      ["hack-terminal", createDcOptions(16), 11, { outcomes: ["lockout"] }, { outcomes: ["retry"] }],
    ],
  },
  arcana: {
    "arcane-study": ["proficient", createAllowedCase("detect-magic"), createAllowedCase("spell-research")],
    "quick-identify": ["expert", createOutcomeCase("identify-spell", {}, 10, [], "unlock-quick-identify")],
    "preserve-scroll": ["expert", createOutcomeCase("read-magical-text", createDcOptions(12), 12, [], "preserved")],
  },
  investigation: {
    detective: ["proficient", createAllowedCase("case-a-location"), createAllowedCase("deduce")],
    "quick-search": ["expert", createValueCase("search-area", {}, "minutes", 10, 5)],
    "name-names": [
      "expert",
      createOutcomeCase("reconstruct-events", createDcOptions(12), 12, ["timeline"], "individuals"),
    ],
  },
  medicine: {
    medic: [
      "proficient",
      createAllowedCase("emergency-field-medicine"),
      createAllowedCase("field-surgery"),
      ["stabilize", {}, 10, { advantage: -1 }, { advantage: 0 }],
    ],
    "better-patching": [
      "expert",
      createDiceCase("emergency-field-medicine", createDcOptions(15), 15, ["2d6"], ["3d6"]),
    ],
    "better-surgery": ["expert", createDiceCase("field-surgery", {}, 15, ["4d8"], ["6d8"])],
    "second-surgery": [
      "expert",
      createAllowedCase("field-surgery", { targets: [createCharacterWithAttempts("medicine", "field-surgery")] }),
      [
        "field-surgery",
        { targets: [createCharacterWithAttempts("medicine", "field-surgery", 2)] },
        10,
        {},
        { allowed: false },
      ],
    ],
  },
  perception: {
    watchful: ["proficient", createValueCase("detect-ambush", {}, "score", 10, 12)],
    keen: [
      "expert",
      createAdvantageCase("spot", createCircumstanceOptions("stealthy")),
      createAdvantageCase("spot", { facing: "stealth" }),
      ["spot", {}, 10, {}, { advantage: 0 }],
      createValueCase("detect-ambush", {}, "score", 12, 19),
    ],
    "trap-sense": ["expert", createOutcomeCase("spot", {}, 10, [], "unlock-trap-sense")],
  },
  insight: {
    "combat-read": [
      "proficient",
      createAllowedCase("predict-behavior", { character: { fighting: true } }),
      createAllowedCase("predict-behavior", createDcOptions(18)),
    ],
    "judge-of-character": [
      "proficient",
      ["assess-trustworthiness", createDcOptions(12), 12, { outcomes: ["vague"] }, { outcomes: ["judged"] }],
    ],
    "hint-of-truth": ["expert", createOutcomeCase("detect-lie", createContestOptions(), 13, ["caught"], "hint")],
    "quick-read": ["expert", createOutcomeCase("predict-behavior", {}, 15, ["predicted"], "unlock-quick-read")],
  },
  survival: {
    woodcraft: [
      "proficient",
      createAllowedCase("set-snare"),
      createAllowedCase("build-shelter"),
      createAllowedCase("track", createCircumstanceOptions("concealed")),
      createAllowedCase("forage", createCircumstanceOptions("unfamiliar")),
    ],
    "rich-forage": ["expert", createDiceCase("forage", createDcOptions(12), 12, ["1d4"], ["2d4"])],
    "sound-shelter": [
      "expert",
      ["build-shelter", createDcOptions(10), 10, { consequences: [] }, { consequences: ["party advantage save.all"] }],
    ],
    "read-quarry": ["expert", createOutcomeCase("track", createDcOptions(10), 10, ["trail"], "quarry")],
  },
  persuasion: {
    "public-speaking": ["proficient", createAllowedCase("calm-hostility"), createAllowedCase("rally")],
    "extra-lead": [
      "expert",
      [
        "gather-information",
        createDcOptions(10),
        10,
        { outcomes: ["learned", "time"] },
        { outcomes: ["learned", "extra", "time"] },
      ],
    ],
    "carrying-voice": ["expert", createValueCase("rally", createDcOptions(12), "feet", 30, 60)],
  },
  deception: {
    "lasting-disguise": [
      "proficient",
      [
        "disguise",
        createDcOptions(12),
        12,
        { outcomes: ["disguised", "minutes"] },
        { outcomes: ["disguised", "hours"] },
      ],
    ],
    feint: ["proficient", createAllowedCase("feint")],
    "flawless-disguise": [
      "expert",
      [
        "disguise",
        createDcOptions(12),
        12,
        { followUps: ["target perception 13", "target investigation 13"] },
        { followUps: ["target investigation 13"] },
      ],
    ],
    "double-feint": [
      "expert",
      [
        "feint",
        createContestOptions(),
        13,
        { values: { attacks: 1 } },
        { consequences: ["self advantage attack x2 aimed"] },
      ],
    ],
  },
  intimidation: {
    demoralize: ["proficient", createAllowedCase("demoralize")],
    rattle: [
      "expert",
      [
        "demoralize",
        { targets: [{}] },
        10,
        { consequences: ["target gains frightened"] },
        { consequences: ["target gains frightened", "target bonus -2 attack"] },
      ],
    ],
    loom: [
      "expert",
      ["threaten", createSizeOptions("large"), 10, { advantage: -1 }, { advantage: 0 }],
      ["threaten", createSizeOptions("huge"), 10, { advantage: -1 }, { advantage: -1 }],
    ],
  },
  streetwise: {
    connections: ["proficient", createAllowedCase("find-black-market"), createAllowedCase("navigate-underworld")],
    "good-dealer": [
      "expert",
      ["find-black-market", createDcOptions(12), 12, { consequences: [] }, { consequences: ["self advantage all x1"] }],
    ],
    "quick-ears": ["expert", createDiceCase("gather-information", {}, 10, ["1d4"], ["1d4 * 30"])],
    "safe-exit": [
      "expert",
      ["navigate-underworld", createDcOptions(16), 11, { outcomes: ["sour", "danger"] }, { outcomes: ["no-deal"] }],
    ],
  },
  piloting: {
    "combat-pilot": [
      "proficient",
      createAllowedCase("combat-maneuver"),
      createAllowedCase("drive-ride", createDcOptions(12, createCircumstanceOptions("military"))),
    ],
    "better-evasion": ["expert", createValueCase("evasive-action", {}, "bonus", 2, 3)],
    "drive-and-fight": ["expert", createOutcomeCase("combat-maneuver", {}, 10, [], "unlock-drive-and-fight")],
    "quick-reflexes": ["expert", createAdvantageCase("emergency-stop-start")],
  },
  navigation: {
    pathfinder: [
      "proficient",
      createAllowedCase("detect-hazard"),
      createAllowedCase("plot-route", createDcOptions(16)),
    ],
    "short-cuts": ["expert", createOutcomeCase("plot-route", createDcOptions(12), 12, ["on-course"], "faster")],
    "enemy-positions": ["expert", createOutcomeCase("detect-hazard", createDcOptions(12), 12, ["warned"], "enemies")],
    "quick-calls": ["expert", createOutcomeCase("coordinate-movement", {}, 14, ["coordinated"], "unlock-quick-calls")],
  },
  "weapon-systems": {
    gunner: [
      "proficient",
      ["fire-mounted-weapon", {}, 10, { bonus: 0, allowed: true }, { bonus: 2 }],
      createAllowedCase("aimed-shot"),
      createAllowedCase("suppressive-fire"),
      createAllowedCase("point-defense"),
    ],
    "better-lock": [
      "expert",
      [
        "target-lock",
        {},
        0,
        { outcomes: ["locked"] },
        { outcomes: ["locked", "grace"], consequences: [`self bonus 3 ${LOCK}`] },
      ],
    ],
    "wide-suppression": [
      "expert",
      ["suppressive-fire", {}, 0, { values: { feet: 15, save: 10 } }, { values: { feet: 20, save: 10 } }],
    ],
  },
  engineering: {
    mechanic: [
      "proficient",
      createAllowedCase("damage-control"),
      createAllowedCase("emergency-repair"),
      createAllowedCase("field-modification"),
    ],
    "better-control": ["expert", createValueCase("damage-control", createDcOptions(18), "steps", 1, 2)],
    "better-repair": ["expert", createDiceCase("emergency-repair", {}, 16, ["2d10"], ["3d10"])],
    "second-overclock": [
      "expert",
      createAllowedCase("overclock-engine", {
        character: createCharacterWithAttempts("engineering", "overclock-engine"),
      }),
      [
        "overclock-engine",
        { character: createCharacterWithAttempts("engineering", "overclock-engine", 2) },
        10,
        {},
        { allowed: false },
      ],
    ],
  },
};

const ROWS = Object.entries(TABLE).flatMap(([skill, unlocks]) =>
  Object.entries(unlocks).map(([id, [rank, ...cases]]) => ({ skill, id, rank, cases })),
);

test("the table has every unlock at its rank, and each of the 21 skills has both kinds", () => {
  const unlocks = rulesets.ashfall.skills.flatMap((skill) =>
    skill.unlocks.map(({ id, rank }) => `${skill.id} ${id} ${rank}`),
  );
  expect(ROWS.map(({ skill, id, rank }) => `${skill} ${id} ${rank}`)).toEqual(unlocks);
  expect(new Set(ROWS.map(({ skill, rank }) => `${skill} ${rank}`)).size).toBe(2 * 21);
});

test.each(ROWS.filter(({ cases }) => cases.length > 0))("$skill: $id", ({ skill, rank, cases }) => {
  const lowerRank = RANKS[RANKS.indexOf(rank) - 1] ?? "untrained";
  for (const [use, options, total, before, after] of cases) {
    expectCase(skill, use, lowerRank, [options, total, before]);
    expectCase(skill, use, rank, [options, total, after]);
  }
});

test("an Expert's Passive Perception is 5 higher against Stealth, and against nothing else", () => {
  const targets = [{ abilities: { wis: 1 }, skills: { perception: "expert" } }];
  expect(prepareAshfallCheck({ skill: "stealth", use: "hide", targets }).difficulty).toBe(20);
  expect(prepareAshfallCheck({ skill: "sleight-of-hand", against: ["perception"], targets }).difficulty).toBe(15);
});
