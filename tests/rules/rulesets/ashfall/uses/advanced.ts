import {
  type AshfallCase,
  type AshfallUseSpec,
  type AshfallUseTable,
  type CaseOptions,
  createCharacterWithAttempts,
  createContestCases,
  createContestOptions,
  createDcOptions,
  createMissCases,
  createRequiredGearCases,
  createThresholdCases,
} from "./cases.ts";

/** A use with a table of `dcs`, each of which gives `onSuccess` when met and no named outcome when missed by 1. */
function createTableSpec(
  time: string | undefined,
  dcs: number[],
  onSuccess = "learned",
  ...cases: AshfallCase[]
): AshfallUseSpec {
  return {
    ...(time && { time }),
    dcs,
    cases: [...dcs.flatMap((dc) => createThresholdCases(dc, [onSuccess])), ...cases],
  };
}

/** Cases in which `inputs` set `difficulty`. A miss by 1 has no named outcome, consequence or follow-up. */
function createChoiceCases(
  inputs: NonNullable<CaseOptions["inputs"]>,
  difficulty: number,
  onSuccess: AshfallCase[2],
): AshfallCase[] {
  return [
    [{ inputs }, difficulty, { difficulty, degree: "success", ...onSuccess }],
    [{ inputs }, difficulty - 1, { degree: "failure", outcomes: [], dice: [], consequences: [], followUps: [] }],
  ];
}

/** Cases for the outcomes of beating `difficulty` by 4 and by 5. */
function createMarginCases(difficulty: number, by4: string[], by5: string[]): AshfallCase[] {
  return [
    [createDcOptions(difficulty), difficulty + 4, { outcomes: by4 }],
    [createDcOptions(difficulty), difficulty + 5, { outcomes: by5 }],
  ];
}

function createForcedFailureCase(circumstance: string): AshfallCase {
  return [createDcOptions(16, { inputs: { [circumstance]: true } }), 20, { degree: "failure" }];
}

function createTrailCase(base: number, inputs: NonNullable<CaseOptions["inputs"]>, difficulty: number): AshfallCase {
  return [createDcOptions(base, { inputs }), 15, { difficulty }];
}

function createApproachCase(approach: string, bonus: number, hours = 1): AshfallCase {
  return [createContestOptions({ inputs: { approach } }), 13, { bonus: 2 + bonus, values: { hours } }];
}

const DETECTION_CASES: AshfallCase[] = [
  [createDcOptions(16), 18, { followUps: ["target technology 19", "target hacking 19"] }],
  [createDcOptions(16), 15, { followUps: [] }],
];
const PROFILE_BONUS = "self bonus 2 use.interrogation.break-resistance x1 aimed";

export const advanced: AshfallUseTable = {
  hacking: {
    "breach-network": createTableSpec(
      "10 minutes",
      [12, 14, 17, 20, 24],
      "access",
      ...createMissCases(17, [], ["countermeasures"]),
    ),
    "extract-encrypted-data": {
      time: "30 minutes",
      dcs: [16, 20, 24],
      cases: [
        ...createThresholdCases(16, ["intact"], ["fragments"]),
        ...createMissCases(20, ["fragments"], ["destroyed"]),
      ],
    },
    "spoof-credentials": createTableSpec(undefined, [16, 20, 24], "spoofed", ...DETECTION_CASES),
    "intercept-transmission": createTableSpec("10 minutes", [16, 20, 24], "tapped", ...DETECTION_CASES),
  },
  demolitions: {
    "craft-explosive-device": {
      time: "1 hour",
      cases: [
        ...createChoiceCases({ device: "pipe" }, 16, {
          outcomes: ["pipe"],
          dice: ["2d6"],
          consequences: ["self limit"],
        }),
        ...createChoiceCases({ device: "fragmentation" }, 20, { outcomes: ["fragmentation"], dice: ["3d6"] }),
        ...createChoiceCases({ device: "breaching" }, 24, { outcomes: ["breaching"], dice: ["4d6"] }),
        [createDcOptions(20, { inputs: { device: "pipe" } }), 20, { difficulty: 20, dice: ["2d6"] }],
        [{}, 20, { missingInputs: ["device"], degree: null, outcomes: [] }],
        ...createRequiredGearCases(16, "explosive-materials"),
        [{ character: createCharacterWithAttempts("demolitions", "craft-explosive-device", 1) }, 20, { allowed: true }],
        [
          { character: createCharacterWithAttempts("demolitions", "craft-explosive-device", 2) },
          20,
          { allowed: false },
        ],
      ],
    },
    "defuse-explosive": {
      time: "1 minute",
      dcs: [16, 20, 24],
      cases: [
        ...createThresholdCases(16, ["defused"], ["live"]),
        ...createMissCases(20, ["live"], ["detonated"]),
        [createDcOptions(16, { inputs: { rushed: true } }), 15, { difficulty: 20, outcomes: ["detonated"] }],
      ],
    },
    "identify-weak-point": createTableSpec("10 minutes", [14, 18, 22]),
    "assess-blast": createTableSpec(undefined, [14, 18, 22]),
  },
  forensics: {
    "determine-cause-of-death": createTableSpec("10 minutes", [12, 16, 20]),
    "analyze-ballistic-evidence": createTableSpec("15 minutes", [14, 18, 22]),
    "trace-evidence-analysis": createTableSpec("30 minutes", [14, 18, 22]),
    "reconstruct-forensic-timeline": createTableSpec("1 hour", [16, 20, 24]),
  },
  xenology: {
    "identify-alien-species": createTableSpec(undefined, [12, 16, 20]),
    "interface-with-alien-technology": createTableSpec("10 minutes", [16, 20, 24], "operated"),
    "communicate-with-non-humanoids": createTableSpec(undefined, [16, 20, 24], "understood"),
    "recognize-extraplanar-contamination": createTableSpec("10 minutes", [14, 18, 22]),
  },
  pharmacology: {
    "craft-stimulant": {
      time: "1 hour",
      cases: [
        ...createChoiceCases({ stimulant: "basic" }, 16, {
          consequences: ["target stimulant 1 for 1 h", "target gains exhaustion"],
        }),
        ...createChoiceCases({ stimulant: "combat" }, 20, {
          consequences: ["target bonus 1 attack", "target gains exhaustion"],
        }),
        ...createChoiceCases({ stimulant: "enhancer" }, 24, {
          consequences: ["target stimulant 2 for 1 h", "target gains 2 exhaustion"],
          values: { levels: 2 },
        }),
        ...createRequiredGearCases(16, "pharmaceutical-supplies"),
      ],
    },
    "brew-poison": {
      time: "2 hours",
      cases: [
        ...createChoiceCases({ poison: "mild" }, 16, { followUps: ["target fortitude 12"] }),
        ...createChoiceCases({ poison: "moderate" }, 20, { followUps: ["target fortitude 14"] }),
        ...createChoiceCases({ poison: "potent" }, 24, { followUps: ["target fortitude 16"] }),
        ...createRequiredGearCases(16, "poisonous-materials"),
      ],
    },
    "synthesize-antidote": createTableSpec(
      "30 minutes",
      [14, 18, 22],
      "antidote",
      [createDcOptions(14), 14, { consequences: ["target loses poisoned"] }],
      createForcedFailureCase("noSample"),
    ),
    "identify-substance": {
      time: "10 minutes",
      dcs: [12, 16, 20],
      cases: [
        ...createThresholdCases(16, ["learned", "time"], ["time"]),
        [createDcOptions(12, { character: { gear: ["science-kit"] } }), 12, { values: { minutes: 10 } }],
        [createDcOptions(12, { character: { gear: ["lab-equipment"] } }), 12, { values: { minutes: 10 } }],
        [createDcOptions(12, { character: { gear: [""] } }), 12, { degree: "success", values: { minutes: 30 } }],
      ],
    },
  },
  robotics: {
    "field-repair-autonomous-system": {
      time: "30 minutes",
      cases: [
        ...createChoiceCases({ damage: "minor" }, 14, { values: { percent: 25 }, consequences: [] }),
        ...createChoiceCases({ damage: "minor", maxHealth: 30 }, 14, { dice: ["7"], consequences: ["target heal"] }),
        ...createChoiceCases({ damage: "major", maxHealth: 30 }, 18, { values: { percent: 50, health: 15 } }),
        ...createChoiceCases({ damage: "critical", maxHealth: 30 }, 22, { outcomes: ["limited"], consequences: [] }),
        ...createRequiredGearCases(14, "repair-tools"),
      ],
    },
    "reprogram-simple-ai": createTableSpec(
      "10 minutes",
      [16, 20, 24],
      "reprogrammed",
      createForcedFailureCase("sapient"),
      createForcedFailureCase("noAccess"),
    ),
    "operate-salvaged-mech": createTableSpec(undefined, [16, 20, 24], "operated"),
    "diagnose-ai-malfunction": createTableSpec("15 minutes", [14, 18, 22]),
  },
  tactics: {
    "assess-enemy-force": createTableSpec("1 minute", [14, 18, 22]),
    "identify-ambush-position": createTableSpec("10 minutes", [14, 18, 22], "position", [
      createDcOptions(14),
      14,
      { consequences: ["party bonus 2 skill.stealth x1"] },
    ]),
    "plan-tactical-withdrawal": createTableSpec(undefined, [14, 18, 22], "route", [
      createDcOptions(14),
      14,
      { consequences: ["party withdrawal until encounter"] },
    ]),
    "read-battlefield-terrain": createTableSpec("1 action", [12, 16, 20], "positions"),
  },
  scavenging: {
    "appraise-ruin": createTableSpec("10 minutes", [12, 16, 20]),
    "efficient-strip": createTableSpec("15 minutes more", [14, 18, 22], "stripped", [
      createDcOptions(14, { inputs: { haul: 10 } }),
      14,
      { values: { amount: 12 } },
    ]),
    "locate-rare-components": {
      time: "1d4 hours",
      dcs: [16, 20, 24],
      cases: [...createThresholdCases(16, ["found", "time"], ["time"]), [createDcOptions(16), 16, { dice: ["1d4"] }]],
    },
    "assess-salvage-value": createTableSpec("5 minutes", [12, 16, 20]),
  },
  statecraft: {
    "read-power-structure": createTableSpec(
      "1 hour",
      [14, 17, 20, 24],
      "learned",
      ...createMarginCases(14, ["learned"], ["learned", "secrets"]),
      [createDcOptions(14, { inputs: { insiders: true } }), 14, { dice: ["1d4"] }],
    ),
    "influence-campaign": {
      time: "1 week",
      dcs: [16, 20, 24],
      cases: [...createThresholdCases(16, ["shifted"], ["unmoved"]), ...createMissCases(20, ["unmoved"], ["backlash"])],
    },
    "broker-alliance": {
      time: "1d4 days",
      dcs: [16, 20, 24],
      cases: [
        ...createThresholdCases(16, ["agreed", "time"], ["time"]),
        ...createMissCases(20, ["time"], ["offended", "time"]),
        createForcedFailureCase("distrusted"),
      ],
    },
    "political-intelligence": {
      time: "1d4 hours",
      dcs: [14, 17, 20, 24],
      cases: [
        ...createThresholdCases(17, ["learned", "time"], ["time"]),
        ...createMissCases(17, ["time"], ["alerted", "time"]),
      ],
    },
  },
  tracking: {
    "follow-trail": {
      time: "10 minutes",
      dcs: [12, 16],
      cases: [
        ...createThresholdCases(12, ["followed"], ["lost"]),
        ...createMissCases(16, ["lost"], ["lost", "misled"]),
        createTrailCase(12, { age: "hours" }, 14),
        createTrailCase(12, { age: "days", quarry: "group" }, 14),
        createTrailCase(12, { age: "week" }, 18),
        createTrailCase(16, { age: "older" }, 24),
        createTrailCase(16, { storm: true }, 20),
        createTrailCase(16, { covered: true, quarry: "small" }, 22),
        createTrailCase(12, { losses: 2 }, 16),
      ],
    },
    "read-sign": createTableSpec(
      "10 minutes",
      [14],
      "basic",
      [{}, 17, { outcomes: ["basic"] }],
      [{}, 18, { outcomes: ["basic", "detailed"] }],
      [{}, 21, { outcomes: ["basic", "detailed"] }],
      [{}, 22, { outcomes: ["basic", "detailed", "subtle"] }],
      [createDcOptions(24), 22, { outcomes: [] }],
    ),
    "urban-tracking-surveillance": createTableSpec(
      "1 hour",
      [14, 18, 22],
      "located",
      ...createMarginCases(14, ["located"], ["located", "specifics"]),
      [createDcOptions(18), 14, { outcomes: [], followUps: [] }],
      [createDcOptions(18), 13, { outcomes: ["exposed"], followUps: ["target perception 14"] }],
    ),
    "counter-track": {
      cases: [
        [
          { inputs: { goal: "cover" } },
          21,
          { values: { score: 21 }, followUps: ["target tracking 21", "target survival 21"] },
        ],
        [{ inputs: { goal: "cover" }, targets: [{}] }, 9, { degree: "success", outcomes: ["covered"] }],
        [
          createContestOptions({ inputs: { goal: "detect" } }),
          13,
          { opposed: "rolled stealth survival", outcomes: ["detected"], followUps: [] },
        ],
        [createContestOptions({ inputs: { goal: "detect" } }), 12, { degree: "failure", outcomes: [] }],
        [createDcOptions(15, { inputs: { goal: "detect" } }), 15, { difficulty: 15, outcomes: ["detected"] }],
      ],
    },
  },
  interrogation: {
    "break-resistance": {
      time: "1 hour",
      secret: true,
      cases: [
        ...createContestCases(
          "will",
          { outcomes: ["time", "talks"], consequences: [], followUps: [] },
          {
            outcomes: ["time", "resists", "adapts"],
            consequences: ["target resistedQuestioning 1", "target limit for 8 h until short"],
          },
        ),
        [createContestOptions(), 9, { outcomes: ["time", "resists", "adapts"] }],
        [createContestOptions(), 7, { outcomes: ["time", "lies", "adapts"] }],
        createApproachCase("direct", 0),
        createApproachCase("rapport", 2, 2),
        createApproachCase("civilian", 2),
        createApproachCase("resister", -2),
        createApproachCase("force", 4),
        [
          createContestOptions({ inputs: { approach: "force" } }),
          13,
          { outcomes: ["reputation", "time", "forced"], followUps: ["target will 13"] },
        ],
        [
          createContestOptions({ inputs: { approach: "force" } }),
          12,
          { outcomes: ["reputation", "time", "lies", "adapts"], followUps: [] },
        ],
        [
          createContestOptions({ targets: [{ marks: [{ id: "resistedQuestioning", label: "Resisted", value: 2 }] }] }),
          12,
          { bonus: -2, consequences: ["target resistedQuestioning 3", "target limit for 8 h until short"] },
        ],
        [
          {
            character: { id: "me" },
            targets: [createCharacterWithAttempts("interrogation", "break-resistance", 1, { by: "me" })],
          },
          12,
          { allowed: false },
        ],
        createForcedFailureCase("unbreakable"),
      ],
    },
    "detect-deception-advanced": createTableSpec(
      undefined,
      [14, 18, 22, 26],
      "learned",
      [createDcOptions(14), 18, { values: { count: 1 } }],
      [createDcOptions(14), 19, { values: { count: 2 } }],
    ),
    "psychological-profile": createTableSpec(
      "1 hour",
      [16, 20, 24],
      "profiled",
      [createDcOptions(16), 20, { consequences: [PROFILE_BONUS] }],
      [
        createDcOptions(16),
        21,
        { consequences: [PROFILE_BONUS, "self advantage use.interrogation.break-resistance x1 aimed"] },
      ],
      [createDcOptions(20, { inputs: { records: true } }), 20, { dice: ["1d4"] }],
    ),
    "structured-interview": createTableSpec("30 minutes", [12, 16, 20], "testimony"),
  },
};
