/** Definitions that several rule sets share. */
import type { Ruleset } from "./ruleset.ts";

export const NAMED_DIFFICULTIES: Ruleset["difficulties"] = [
  { id: "very-easy", value: 5 },
  { id: "easy", value: 10 },
  { id: "medium", value: 15 },
  { id: "hard", value: 20 },
  { id: "very-hard", value: 25 },
  { id: "nearly-impossible", value: 30 },
];

export const THREE_ATTITUDES: Ruleset["attitudes"] = [
  { id: "hostile", value: -1 },
  { id: "indifferent", value: 0 },
  { id: "friendly", value: 1 },
];

/** Defaults for a d20 rule set with ability scores and a proficiency bonus that is doubled for experts. */
export const D20 = {
  dice: { count: 1, faces: 20 },
  score: { initial: 10, min: 1, max: 30, modifier: (score) => Math.floor((score - 10) / 2) },
  ranks: [
    { id: "untrained", bonus: () => 0 },
    { id: "proficient", bonus: (proficiency) => proficiency },
    { id: "expert", bonus: (proficiency) => 2 * proficiency },
  ],
  aptitude: (level) => Math.max(2, 1 + Math.ceil(level / 4)),
  maxSaveRank: "proficient",
  passive: { base: 10, advantageStep: 5 },
  difficulties: NAMED_DIFFICULTIES,
  contestTies: "defender",
  partialWithin: 0,
  stacks: false,
  saveDifficultyBase: 8,
  boosts: [],
  grid: { distance: 5, units: "ft" },
  heights: false,
  attitudes: THREE_ATTITUDES,
} as const satisfies Partial<Ruleset>;
