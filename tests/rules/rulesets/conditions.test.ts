import { describe, expect, test } from "vitest";
import { type Character, type Check, prepareCheck, rulesets } from "../../../src/rules/index.ts";
import type { RulesetId } from "../../../src/rules/rulesets/index.ts";
import { type CheckOptions, getIds, joinParts } from "../support.ts";

const DEFENSE = 15;

/** Graded has no attack of its own, so every rule set gets this one. */
function createAttack(ruleset: RulesetId): CheckOptions {
  const { defaultCategory: category, abilities } = rulesets[ruleset];
  const uses = [{ id: "strike", name: "Strike", opposed: {} }];
  return {
    catalogue: [{ id: "fight", name: "Fight", category, abilities: [abilities[1]], uses }],
    skill: "fight",
    use: "strike",
  };
}

/** Lists the distinct effects of conditions on `check`: a kind or a signed number, with `?` if it is only offered. */
function formatEffects({ modifiers }: Check): string {
  const effects = modifiers
    .filter(({ source }) => source === "condition" || source === "target")
    .map(({ kind, value, on }) => {
      const text = { advantage: "adv", disadvantage: "dis", failure: "fail", bonus: value, defense: `def${value}` }[
        kind
      ];
      return `${text}${on ? "" : "?"}`;
    });
  return [...new Set(effects)].sort().join(" ");
}

/** The effects by roll: an ability, `save.<id>`, `attack`, or `against`. `checks` and `saves` stand for all of them. */
type Effects = Record<string, string | number | boolean>;

function collectEffects(ruleset: RulesetId, id: string, level: number): Effects {
  const { abilities, saves } = rulesets[ruleset];
  const bearer: Character = { conditions: { [id]: level }, defense: DEFENSE, abilities: { [abilities[1]]: 3 } };
  const prepare = (options: CheckOptions): Check => prepareCheck({ ruleset, character: bearer, ...options });
  const collapse = (name: string, entries: string[][]): string[][] =>
    new Set(entries.map(([, text]) => text)).size === 1 ? [[name, entries[0][1]]] : entries;
  const checks = abilities.map((ability) => [ability, formatEffects(prepare({ ability }))]);
  const saveRolls = saves.map(({ id: save }) => [`save.${save}`, formatEffects(prepare({ save }))]);
  const perception = prepare({ skill: "perception" });
  const entries = [
    ...collapse("checks", checks),
    ...collapse("saves", saveRolls),
    ["attack", formatEffects(prepare(createAttack(ruleset)))],
    ["against", formatEffects(prepare({ ...createAttack(ruleset), character: {}, targets: [bearer] }))],
    ["passive", perception.definition.statistic.passiveOnly.reduce((sum, { value }) => sum + value, 0)],
    ["disabled", perception.restriction?.reason === "condition"],
  ];
  return Object.fromEntries(entries.filter(([, value]) => value)) as Effects;
}

type Row = [id: string, expected: Effects, level?: number];

const KRYX: Row[] = [
  ["blinded", { checks: "fail?", attack: "fail?" }],
  ["hidden", { attack: "adv?" }],
  ..."bleeding burning dying exhausted flat-footed frightened grappled invisible poisoned prone restrained stable stunned unconscious"
    .split(" ")
    .map((id): Row => [id, {}]),
];

const ASHFALL_HELPLESS = { disabled: true, "save.reflex": "fail", "save.fortitude": "fail?", against: "adv" };
const ASHFALL_UNCONSCIOUS = { ...ASHFALL_HELPLESS, attack: "dis", against: "adv adv? dis?" };
const ASHFALL_RESTRAINED = { attack: "dis", "save.reflex": "dis", against: "adv" };
const ASHFALL: Row[] = [
  ["addicted", { checks: "dis" }],
  ["blinded", { checks: "fail?", attack: "dis", against: "adv", passive: -10 }],
  ["buried", { ...ASHFALL_RESTRAINED, checks: "fail?", passive: -20 }],
  ["dazed", { attack: "dis" }],
  ["deafened", { checks: "fail?", passive: -10 }],
  ["diseased", { checks: "dis?" }, 1],
  ["diseased", { checks: "dis" }, 2],
  ["diseased", { checks: "dis", saves: "dis" }, 3],
  ["drowning", { disabled: true }],
  ["dying", ASHFALL_UNCONSCIOUS],
  ["exhaustion", { checks: "dis" }, 1],
  ["exhaustion", { checks: "dis", attack: "dis" }, 2],
  ["exhaustion", { checks: "dis", attack: "dis", saves: "dis" }, 3],
  ["fatigue", { mig: "-2", agi: "-2" }],
  ["flat-footed", { against: "def-3" }],
  ["frightened", { checks: "dis", attack: "dis", against: "def-2" }],
  ["hidden", { attack: "adv?", against: "dis" }],
  ["incapacitated", { disabled: true }],
  ["incorporeal", { against: "fail?" }],
  ["invisible", { attack: "adv", against: "dis" }],
  ["irradiated", { end: "dis", "save.fortitude": "dis" }, 1],
  ["irradiated", { checks: "dis", "save.fortitude": "dis" }, 2],
  ["irradiated", { checks: "dis", "save.fortitude": "dis", attack: "dis" }, 3],
  ["paralyzed", ASHFALL_HELPLESS],
  ["petrified", { ...ASHFALL_RESTRAINED, disabled: true }],
  ["poisoned", { checks: "dis", attack: "dis" }],
  ["prone", { attack: "dis", against: "adv? dis?" }],
  ["restrained", ASHFALL_RESTRAINED],
  ["shaken", { "save.will": "dis" }],
  ["slowed", { "save.reflex": "dis" }],
  ["stabilized", ASHFALL_UNCONSCIOUS],
  ["stunned", ASHFALL_HELPLESS],
  ["surprised", { against: "def-3" }],
  ["unconscious", ASHFALL_UNCONSCIOUS],
  ["weakened", { mig: "dis", attack: "dis", "save.fortitude": "dis?" }],
  ["wounded", { mig: "dis", agi: "dis", attack: "-2", against: "def-1" }],
  ..."bleeding burning charmed confused grappled suffocating traumatized".split(" ").map((id): Row => [id, {}]),
];

const GRADED_HELPLESS = { disabled: true, "save.str": "fail", "save.dex": "fail", against: "adv" };
const GRADED_UNCONSCIOUS = { ...GRADED_HELPLESS, attack: "dis", against: "adv adv? dis?" };
const GRADED: Row[] = [
  ["blinded", { checks: "fail?", attack: "dis", against: "adv" }],
  ["deafened", { checks: "fail?" }],
  ["dying", GRADED_UNCONSCIOUS],
  ["exhaustion", { checks: "dis" }, 1],
  ["exhaustion", { checks: "dis" }, 2],
  ["exhaustion", { checks: "dis", attack: "dis", saves: "dis" }, 3],
  ["frightened", { checks: "dis", attack: "dis" }],
  ["hidden", { attack: "adv", against: "dis" }],
  ["incapacitated", { disabled: true }],
  ["invisible", { attack: "adv", against: "dis" }],
  ["paralyzed", GRADED_HELPLESS],
  ["petrified", GRADED_HELPLESS],
  ["poisoned", { checks: "dis", attack: "dis" }],
  ["prone", { attack: "dis", against: "adv? dis?" }],
  ["restrained", { attack: "dis", "save.dex": "dis", against: "adv" }],
  ["stable", GRADED_UNCONSCIOUS],
  ["stunned", GRADED_HELPLESS],
  ["unconscious", GRADED_UNCONSCIOUS],
  ..."charmed grappled surprised".split(" ").map((id): Row => [id, {}]),
];

describe.each([
  ["kryx", KRYX],
  ["ashfall", ASHFALL],
  ["graded", GRADED],
] as const)("%s", (ruleset, rows) => {
  const { conditions } = rulesets[ruleset];

  test("the table covers every condition", () => {
    expect(new Set(rows.map(([id]) => id))).toEqual(new Set(getIds(conditions)));
  });

  test.each(rows.map(([id, expected, level = 1]) => ({ id, level, expected })))(
    "$id $level has its effects, and no others",
    ({ id, level, expected }) => {
      expect(collectEffects(ruleset, id, level)).toEqual(expected);
    },
  );

  test("every condition has a description", () => {
    expect(getIds(conditions.filter(({ description }) => description === ""))).toEqual([]);
  });

  test("with every condition at once, each switch of an attack has its own id and text", () => {
    const bearer = { conditions: Object.fromEntries(conditions.map(({ id, levels = 1 }) => [id, levels])) };
    const { modifiers } = prepareCheck({ ruleset, ...createAttack(ruleset), character: bearer, targets: [bearer] });
    const switches = modifiers.filter(({ id }) => id !== undefined);
    const texts = switches.map(({ source, kind, name, detail }) => joinParts(source, kind, name, detail));
    expect([new Set(switches.map(({ id }) => id)).size, new Set(texts).size]).toEqual([
      switches.length,
      switches.length,
    ]);
  });
});

test.each([
  ["kryx", { burning: "end damage 1d6 level" }],
  [
    "ashfall",
    {
      bleeding: "start damage 1d4 source",
      buried: "start damage 1d6",
      burning: "start damage 1d6",
      drowning: "start damage 2d6",
    },
  ],
  ["graded", {}],
] as const)("%s has its damage on each turn", (ruleset, expected) => {
  const entries = rulesets[ruleset].conditions.flatMap(({ id, eachTurn }) =>
    eachTurn ? [[id, joinParts(eachTurn.at, eachTurn.kind, eachTurn.dice, eachTurn.per)]] : [],
  );
  expect(Object.fromEntries(entries)).toEqual(expected);
});

test.each([
  ["kryx", "stable", { bleeding: 10_000, burning: 10_000, exhausted: 10_000 }],
  ["ashfall", "stabilized", { diseased: 3, exhaustion: 6, irradiated: 4 }],
  ["graded", "stable", { exhaustion: 6 }],
] as const)("in %s, dying and %s exclude each other, and the levels are %j", (ruleset, stableId, levels) => {
  const { conditions } = rulesets[ruleset];
  const exclusions = conditions.flatMap(({ id, excludes }) => excludes.map((excluded) => [id, excluded]));
  expect(Object.fromEntries(exclusions)).toEqual({ dying: stableId, [stableId]: "dying" });
  expect(Object.fromEntries(conditions.flatMap(({ id, levels: max }) => (max ? [[id, max]] : [])))).toEqual(levels);
});

test("in graded, a charmer is offered advantage on a Charisma check against the target", () => {
  const options = { ruleset: "graded", character: {}, targets: [{ conditions: { charmed: 1 } }], against: ["insight"] };
  const effects = ["persuasion", "athletics"].map((skill) => formatEffects(prepareCheck({ ...options, skill })));
  expect(effects).toEqual(["adv?", ""]);
});
