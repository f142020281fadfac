import { NAMED_DIFFICULTIES, THREE_ATTITUDES } from "./common.ts";
import { KRYX_RESTS } from "./rests.ts";
import type { RulesetDefinition } from "./ruleset.ts";

const divideByTwo = (value: number): number => Math.floor(value / 2);

export const kryx: RulesetDefinition = {
  id: "kryx",
  dice: { count: 2, faces: 10 },
  abilities: ["str", "dex", "con", "int", "wis", "cha"],
  score: { initial: 0, min: -10, max: 30, modifier: (score) => score },
  ranks: [
    { id: "untrained", bonus: () => 0 },
    { id: "capable", bonus: (aptitude) => Math.max(1, divideByTwo(aptitude)) },
    { id: "proficient", bonus: (aptitude) => aptitude, fromLevel: 5 },
  ],
  aptitude: (level) => Math.max(1, Math.ceil(level / 4)),
  saves: [
    { id: "fortitude", base: ({ con = 0 }) => con },
    { id: "reflex", base: ({ str = 0, dex = 0 }) => divideByTwo(str + dex) },
    { id: "will", base: ({ int = 0, wis = 0, cha = 0 }) => divideByTwo(int + wis + cha - Math.min(int, wis, cha)) },
  ],
  maxSaveRank: "proficient",
  initiative: { ability: "dex" },
  passive: { base: 11, advantageStep: 3 },
  difficulties: NAMED_DIFFICULTIES,
  contestTies: "challenger",
  partialWithin: 4,
  criticals: { successFrom: 19, failureTo: 3, margin: 10 },
  stacks: true,
  saveDifficultyBase: 9,
  boosts: [
    { id: "bonus", effect: "bonus", value: 2, cost: 1, requires: "capable", when: ["before", "after"] },
    { id: "advantage", effect: "advantage", value: 0, cost: 2, requires: "proficient", when: ["before"] },
    { id: "reroll", effect: "reroll", value: 0, cost: 3, requires: "proficient", when: ["after"] },
  ],
  rests: KRYX_RESTS,

  features: [],
  challenge: { featureSwap: false },
  hints: {
    ruleset: "graded",
    skills: {
      arcana: "arcana",
      athletics: "athletics",
      brawn: "strength",
      deception: "deception",
      divinity: "religion",
      insight: "insight",
      intimidation: "intimidation",
      lore: "history",
      medicine: "medicine",
      nimbleness: "acrobatics",
      perception: "perception",
      performance: "performance",
      persuasion: "persuasion",
      primal: "nature",
      "sleight-of-hand": "sleight-of-hand",
      stealth: "stealth",
      wilderness: "survival",
    },
  },
  grid: { distance: 1, units: "m" },
  heights: true,
  attitudes: THREE_ATTITUDES,
  gearKinds: [
    "healers-kit",
    "bloodblock",
    "lock-picks",
    "trap-tools",
    "forgery-kit",
    "disguise-kit",
    "alchemists-supplies",
    "instrument",
  ],
  categories: ["combat", "general", "magic", "social"],
  defaultCategory: "general",
};
