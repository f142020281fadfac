import { type Modifier, createBonus, sumBonuses } from "../character/modifiers.ts";
import { getOwnProperty } from "../validation/fields.ts";
import { CHASSIS, reviewAdvancement } from "./ashfall-advancement.ts";
import { D20 } from "./common.ts";
import { ASHFALL_RESTS } from "./rests.ts";
import type { RulesetDefinition } from "./ruleset.ts";

const FOCUS_BONUS = 2;
const BONUS_CAP = 18;
const CONDITIONAL_SOURCES: readonly Modifier["source"][] = ["situation", "circumstance", "mark", "focus"];

/**
 * Keeps one conditional bonus of +2 and turns the others off. Bonuses that the roller enters (source `situation`)
 * always stay on, because the group has agreed on them, but they also turn off a focus.
 */
function limitConditionalBonuses(modifiers: readonly Modifier[]): Modifier[] {
  const isConditional = ({ on, kind, value, source, conditional = false }: Modifier): boolean =>
    on && kind === "bonus" && value === FOCUS_BONUS && (conditional || CONDITIONAL_SOURCES.includes(source));
  const conditionalBonuses = modifiers.filter(isConditional);
  const hasManualBonus = conditionalBonuses.some(({ source }) => source === "situation");
  // A mark is consumed when it applies, so any other source is preferred.
  const candidates = conditionalBonuses.filter(
    ({ source }) => source !== "situation" && !(hasManualBonus && source === "focus"),
  );
  const keptBonus = candidates.find(({ source }) => source !== "mark") ?? candidates[0];
  const isOutranked = (modifier: Modifier): boolean =>
    conditionalBonuses.includes(modifier) && modifier !== keptBonus && modifier.source !== "situation";
  return modifiers.map((modifier) => (isOutranked(modifier) ? { ...modifier, on: false, outranked: true } : modifier));
}

function applyBonusCap(modifiers: Modifier[]): Modifier[] {
  const excess = sumBonuses(modifiers) - BONUS_CAP;
  return excess > 0 ? [...modifiers, createBonus("cap", String(BONUS_CAP), -excess)] : modifiers;
}

export const ashfall: RulesetDefinition = {
  ...D20,
  id: "ashfall",
  abilities: ["mig", "agi", "end", "int", "wis", "pre"],
  saves: [
    { id: "fortitude", base: ({ end = 0, mig = 0 }) => Math.max(end, mig) },
    { id: "reflex", base: ({ agi = 0 }) => agi },
    { id: "will", base: ({ wis = 0, pre = 0 }) => Math.max(wis, pre) },
  ],
  initiative: { ability: "agi", rank: "proficient" },
  passiveTrapRank: "expert",
  criticals: { successFrom: 20, failureTo: 1, margin: Infinity },
  combine: (modifiers) => applyBonusCap(limitConditionalBonuses(modifiers)),
  helpRequires: "proficient",
  focusBonus: FOCUS_BONUS,
  rests: ASHFALL_RESTS,
  features: [
    { id: "chassis", type: "choice", choices: CHASSIS },
    { id: "human", type: "switch" },
    { id: "operative", type: "switch" },
    { id: "points", type: "number" },
    { id: "downtime", type: "number" },
  ],
  review: reviewAdvancement,
  challenge: {
    featureSwap: true,
    exempt: ({ features, skills }) =>
      getOwnProperty(features, "operative") ? Object.keys(skills).filter((id) => skills[id] === "expert") : [],
  },
  hints: {
    ruleset: "graded",
    skills: {
      athletics: "athletics",
      acrobatics: "acrobatics",
      stealth: "stealth",
      "sleight-of-hand": "sleight-of-hand",
      science: "intelligence",
      arcana: "arcana",
      investigation: "investigation",
      medicine: "medicine",
      perception: "perception",
      insight: "insight",
      survival: "survival",
      persuasion: "persuasion",
      deception: "deception",
      intimidation: "intimidation",
    },
  },
  attitudes: [
    { id: "hostile", value: -2 },
    { id: "unfriendly", value: -1 },
    { id: "neutral", value: 0 },
    { id: "friendly", value: 1 },
    { id: "loyal", value: 2 },
  ],
  gearKinds: [
    "thieves-tools",
    "science-kit",
    "lab-equipment",
    "crafting-materials",
    "repair-tools",
    "medicine-kit",
    "medical-supplies",
    "disguise-kit",
    "survival-gear",
    "repair-supplies",
    "rations",
    "explosive-materials",
    "pharmaceutical-supplies",
    "poisonous-materials",
  ],
  categories: ["physical", "mental", "social", "specialized", "advanced"],
  defaultCategory: "specialized",
};
