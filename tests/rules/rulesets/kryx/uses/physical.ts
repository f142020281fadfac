import { createCreature } from "../../../support.ts";
import {
  DIFFICULTY_15,
  DISARM_RESULTS,
  type KryxCase,
  type KryxUseSpec,
  type KryxUseTable,
  PLAIN_USE,
  createGearOptions,
  createGmDifficultyCases,
  createMarginCases,
  createObserverOptions,
  createTargetOptions,
} from "./cases.ts";

const PRONE = "self prone 1";
const FLAT_FOOTED = "self flat-footed 1";

const tiedUp = { character: { conditions: { restrained: 1 }, marks: [{ id: "bonds", label: "Tied up", value: 17 }] } };
const escapeSpec: KryxUseSpec = {
  cases: [
    ...createMarginCases(14, createTargetOptions({ brawn: 14, nimbleness: 20 }), {
      success: { outcomes: ["free"], consequences: ["self grappled -1"] },
    }),
    [createTargetOptions({ brawn: 14 }, { size: "huge" }), 14, { difficulty: 14, allowed: true }],
    ...createMarginCases(17, tiedUp, {
      success: { outcomes: ["unbound"], consequences: ["self restrained -1", "self unmark bonds"] },
    }),
    [{ ...tiedUp, ...createTargetOptions({ brawn: 25 }) }, 17, { difficulty: 17, degree: "success" }],
    [
      { ...tiedUp, ...createTargetOptions({ brawn: 14 }), inputs: { bound: false } },
      14,
      { difficulty: 14, outcomes: ["free"] },
    ],
    [{}, 15, { difficulty: null }],
  ],
};

const sizeLimitCases: KryxCase[] = [
  [createTargetOptions({}, { size: "large" }), 30, { allowed: true, degree: "success" }],
  [createTargetOptions({}, { size: "huge" }), 30, { allowed: false, degree: "failure" }],
  [{ ...createTargetOptions({}, { size: "huge" }), character: { size: "large" } }, 30, { allowed: true }],
  [{ ...createTargetOptions({}, { size: "huge" }), permitted: true }, 30, { allowed: true, degree: "success" }],
];

/** Size changes passive Brawn by 3. The target then uses the higher of that and its passive Nimbleness. */
const sizeModifierCases: KryxCase[] = [
  [createTargetOptions({ brawn: 12, nimbleness: 16 }), 10, { difficulty: 16 }],
  [createTargetOptions({ brawn: 14, nimbleness: 16 }, { size: "large" }), 10, { difficulty: 17 }],
  [createTargetOptions({ brawn: 12, nimbleness: 16 }, { size: "large" }), 10, { difficulty: 16 }],
  [createTargetOptions({ brawn: 16, nimbleness: 12 }, { size: "small" }), 10, { difficulty: 13 }],
  [createTargetOptions({ brawn: 16, nimbleness: 15 }, { size: "tiny" }), 10, { difficulty: 15 }],
  ...sizeLimitCases,
];

const stopped = { outcomes: ["stopped"], consequences: [PRONE] };
const passThroughResults = { success: { outcomes: ["through"] }, partial: stopped, failure: stopped };

function createSmotherResults(on: string): Parameters<typeof createMarginCases>[2] {
  return {
    success: { outcomes: ["smothered"], values: { levels: 3 }, consequences: [`${on} burning -3`] },
    partial: { outcomes: ["dampened"], consequences: [`${on} burning -1`] },
  };
}

function createImprovisedToolCases(kind: string): KryxCase[] {
  return [
    [{}, 15, { advantage: 0 }],
    [createGearOptions(kind), 15, { advantage: 0, outcomes: [] }],
    [createGearOptions("instrument"), 15, { advantage: -1, outcomes: ["slow"] }],
    [{ inputs: { improvised: true } }, 15, { advantage: -1, outcomes: ["slow"] }],
  ];
}

const createSwimCase = (hours: number, depth: number, difficulty: number): KryxCase => [
  { inputs: { hours, depth } },
  15,
  { followUps: [`self fortitude ${difficulty}`] },
];

const observerCases: KryxCase[] = [
  [createObserverOptions("perception", 12, 16), 15, { degree: "partial", opponents: ["12 success", "16 partial"] }],
  [
    { ...createObserverOptions("perception", 20), ...createTargetOptions({ perception: 12 }) },
    15,
    { opponents: ["12 success"] },
  ],
];

export const physical: KryxUseTable = {
  athletics: {
    climb: {
      cases: createGmDifficultyCases({
        success: { outcomes: ["climbing"], consequences: [FLAT_FOOTED] },
        partial: { outcomes: ["stuck"] },
        failure: { outcomes: ["stuck", "fall"], consequences: [PRONE] },
      }),
    },
    jump: {
      cases: [
        [
          { character: { height: 2 } },
          20,
          { missingInputs: [], values: { length: 6, height: 1.5, reach: 4.5 }, followUps: [] },
        ],
        [
          { character: { height: 2 }, inputs: { standing: true } },
          20,
          { values: { length: 3, height: 0.75, reach: 3.75 } },
        ],
        [{ character: { height: 2 } }, -2, { values: { length: 0, height: 0, reach: 3 } }],
        ...createMarginCases(
          15,
          { inputs: { gap: 4.5 } },
          {
            success: { outcomes: ["distance"], followUps: [] },
            partial: { outcomes: ["short"], followUps: ["self nimbleness grab-edge"] },
            failure: { outcomes: ["short", "fall"], consequences: [PRONE], followUps: [] },
          },
        ),
        [{ inputs: { gap: 2.1 } }, 10, { difficulty: 7 }],
        [{ inputs: { gap: 2.11 } }, 10, { difficulty: 8 }],
        [{ inputs: { gap: 3, standing: true } }, 10, { difficulty: 20 }],
        [{ inputs: { gap: 0.9, upward: true } }, 10, { difficulty: 12 }],
        [{ inputs: { gap: 0.9, upward: true, standing: true } }, 10, { difficulty: 24 }],
        [{ inputs: { roughLanding: true } }, 10, { followUps: ["self nimbleness 10"] }],
      ],
    },
    run: PLAIN_USE,
    swim: {
      cases: [
        ...createGmDifficultyCases({
          success: { followUps: [] },
          partial: { outcomes: ["adrift"] },
          failure: { outcomes: ["adrift", "under"] },
        }),
        [{ inputs: { hours: 0.5 } }, 15, { followUps: [] }],
        [{ inputs: { hours: 1 } }, 15, { followUps: ["self fortitude 10"] }],
        [{ inputs: { hours: 8, swimSpeed: true } }, 15, { followUps: [] }],
        createSwimCase(3, 0, 14),
        createSwimCase(1, 20, 10),
        createSwimCase(1, 21, 12),
        createSwimCase(2, 100, 16),
        createSwimCase(1, 101, 16),
        createSwimCase(2, 101, 24),
      ],
    },
  },
  brawn: {
    "break-free": escapeSpec,
    "forcibly-open-a-door": {
      cases: [
        ...createGmDifficultyCases({ success: { outcomes: ["open"] } }),
        [
          createTargetOptions({ brawn: 13, nimbleness: 18 }, { size: "huge" }),
          13,
          { difficulty: 13, outcomes: ["open"] },
        ],
      ],
    },
    grapple: {
      cases: [
        ...createMarginCases(14, createTargetOptions({ brawn: 14 }), {
          success: { outcomes: ["grappled", "drag"], consequences: ["target grappled 1"] },
        }),
        [createTargetOptions({}, { size: "small" }), 20, { outcomes: ["grappled", "drag"] }],
        [createTargetOptions({}, { size: "tiny" }), 20, { outcomes: ["grappled", "carry"] }],
        ...sizeModifierCases,
      ],
    },
    "hang-on": PLAIN_USE,
    "hold-back": {
      cases: [
        ...createGmDifficultyCases({ success: { outcomes: ["held"] } }),
        [
          createTargetOptions({ brawn: 13, nimbleness: 18 }, { size: "huge" }),
          13,
          { difficulty: 13, outcomes: ["held"] },
        ],
      ],
    },
    overrun: {
      requires: "capable",
      cases: [
        ...createMarginCases(14, createTargetOptions({ brawn: 14, nimbleness: 20 }), passThroughResults),
        [createTargetOptions({ brawn: 14 }, { size: "large" }), 10, { difficulty: 17 }],
        [createTargetOptions({ brawn: 14 }, { size: "small" }), 10, { difficulty: 11 }],
      ],
    },
    "push-through": PLAIN_USE,
    shove: {
      cases: [
        ...createMarginCases(14, createTargetOptions({ brawn: 14 }), {
          success: { outcomes: ["pushed"] },
          partial: { outcomes: ["unmoved"] },
          failure: { outcomes: ["unmoved"] },
        }),
        [DIFFICULTY_15, 15, { outcomes: ["pushed"] }],
        ...sizeModifierCases,
      ],
    },
    trip: {
      cases: [
        ...createMarginCases(14, createTargetOptions({ brawn: 14 }), {
          success: { outcomes: ["tripped"], consequences: ["target prone 1"] },
        }),
        [createTargetOptions({ brawn: 12, nimbleness: 16 }), 10, { difficulty: 16 }],
        [createTargetOptions({ brawn: 14 }, { size: "large" }), 10, { difficulty: 14 }],
        [createTargetOptions({ brawn: 14 }, { size: "small" }), 10, { difficulty: 14 }],
        ...sizeLimitCases,
      ],
    },
  },
  nimbleness: {
    balance: { cases: [15, 14, 10].map((total) => [DIFFICULTY_15, total, { consequences: [FLAT_FOOTED] }]) },
    escape: escapeSpec,
    "grab-edge": {
      requires: "capable",
      cases: createGmDifficultyCases({ success: { outcomes: ["caught"], consequences: [FLAT_FOOTED] } }),
    },
    "smother-flame": {
      cases: [
        ...createMarginCases(15, { character: { conditions: { burning: 4 } } }, createSmotherResults("self")),
        [{ inputs: { burning: 2 } }, 13, { difficulty: 13, values: { levels: 2 } }],
        [{ inputs: { burning: 2, rolling: true } }, 5, { advantage: 1, consequences: [PRONE] }],
        [{}, 15, { difficulty: null, missingInputs: ["burning"] }],
      ],
    },
    "soften-fall": {
      requires: "capable",
      cases: [
        [{}, 12, { missingInputs: [], outcomes: ["softened"], values: { distance: 12 } }],
        [{}, -1, { values: { distance: 0 } }],
        [{ inputs: { fall: 12 } }, 12, { outcomes: ["softened", "unhurt"], consequences: [] }],
        [
          { inputs: { fall: 13 } },
          12,
          { outcomes: ["softened", "remainder"], values: { distance: 1 }, consequences: [PRONE] },
        ],
      ],
    },
    squeeze: PLAIN_USE,
    tumble: {
      requires: "capable",
      cases: [
        ...createMarginCases(14, createTargetOptions({ brawn: 20, nimbleness: 14 }), passThroughResults),
        [createTargetOptions({ nimbleness: 14 }, { size: "large" }), 10, { difficulty: 14 }],
      ],
    },
    vehicles: PLAIN_USE,
  },
  "sleight-of-hand": {
    "arm-a-trap-or-device": {
      cases: createGmDifficultyCases({ success: { outcomes: ["armed"] }, failure: { outcomes: ["triggered"] } }),
    },
    "create-a-forgery": {
      requires: "capable",
      secret: true,
      cases: [
        ...Object.entries({ 14: "accepted", 13: "doubted", 10: "doubted", 9: "exposed" }).map(
          ([total, outcome]): KryxCase => [
            createTargetOptions({ perception: 14, insight: 20 }),
            Number(total),
            { difficulty: 14, outcomes: ["quality", outcome], consequences: [`self mark forgery ${total}`] },
          ],
        ),
        [createGearOptions("forgery-kit"), 17, { degree: null, values: { difficulty: 17 } }],
        [createGearOptions("instrument"), 30, { degree: "failure" }],
        [{ difficulty: 17, inputs: { detecting: true } }, 17, { outcomes: ["detected"] }],
        [{ difficulty: 17, inputs: { detecting: true } }, 16, { outcomes: [] }],
        [
          { ...createGearOptions("instrument"), difficulty: 17, inputs: { detecting: true } },
          17,
          { outcomes: ["detected"] },
        ],
      ],
    },
    "disable-a-trap-or-device": {
      cases: [
        ...createGmDifficultyCases({ ...DISARM_RESULTS, successBy5: { outcomes: ["disabled", "no-trace"] } }),
        ...createImprovisedToolCases("trap-tools"),
      ],
    },
    "open-a-lock": {
      cases: [
        ...createGmDifficultyCases({
          successBy5: { outcomes: ["open", "no-trace"] },
          success: { outcomes: ["open"] },
          partial: { outcomes: ["retry"] },
          failure: { outcomes: ["broken"] },
        }),
        ...createImprovisedToolCases("lock-picks"),
      ],
    },
    "pilfer-or-plant-an-object": {
      cases: [
        ...createMarginCases(14, createTargetOptions({ perception: 14 }), {
          success: { outcomes: ["done", "unnoticed"] },
          partial: { outcomes: ["noticed"] },
          failure: { outcomes: ["noticed"] },
        }),
        [
          { ...createTargetOptions({ perception: 14 }), ...createObserverOptions("perception", 15) },
          14,
          { degree: "success", outcomes: ["done", "unnoticed", "noticed"] },
        ],
        [createTargetOptions({ perception: 14 }, { fighting: true }), 30, { degree: "failure" }],
        [{ ...createTargetOptions({ perception: 14 }), inputs: { onGuard: true } }, 30, { degree: "failure" }],
        [
          {
            ...createTargetOptions({ perception: 14 }, { fighting: true }),
            ...createObserverOptions("perception", 15),
          },
          30,
          { opponents: ["14 failure", "15 success"] },
        ],
      ],
    },
    "secure-a-prisoner": {
      cases: [
        [
          createTargetOptions({}),
          17,
          { difficulty: null, consequences: ["target restrained 1", "target mark bonds 17"] },
        ],
      ],
    },
    "smother-flame": {
      cases: [
        ...createMarginCases(
          15,
          createTargetOptions({}, { conditions: { burning: 4 } }),
          createSmotherResults("target"),
        ),
        [createTargetOptions({}, { size: "medium" }), 15, { advantage: 0, missingInputs: ["burning"] }],
        [createTargetOptions({}, { size: "large" }), 15, { advantage: -1 }],
        [{ inputs: { burning: 1, larger: true } }, 12, { advantage: -1, difficulty: 12, values: { levels: 1 } }],
      ],
    },
  },
  stealth: {
    "avoid-notice": {
      secret: true,
      cases: [
        ...createMarginCases(14, createTargetOptions({ perception: 14, insight: 20 }), {
          success: { outcomes: ["hidden", "unaware"], consequences: ["self hidden 1"] },
          partial: { outcomes: ["alerted"] },
          failure: { outcomes: ["noticed"] },
        }),
        ...observerCases,
        [{ character: { abilities: { dex: 3 }, conditions: { invisible: 1 } } }, 13, { values: { difficulty: 14 } }],
      ],
    },
    "conceal-an-object": {
      secret: true,
      cases: [
        ...createMarginCases(
          14,
          { observers: [createCreature({ perception: 14 })] },
          {
            success: { outcomes: ["overlooked"] },
            partial: { outcomes: ["suspected"] },
            failure: { outcomes: ["spotted"] },
          },
        ),
        ...observerCases,
      ],
    },
  },
};
