import type { Character } from "../character/character.ts";
import type { Modifier } from "../character/modifiers.ts";
import { Condition } from "../schemas/condition.ts";
import type { Skill } from "../schemas/skill.ts";
import type { Rest } from "./rests.ts";

export type { Condition };

export function getAptitudeBonus(ruleset: Ruleset, character: Character): number {
  return character.aptitude ?? ruleset.aptitude(character.level);
}

export interface Rank {
  id: string;
  /** Returns the rank's bonus for the Aptitude Bonus `aptitude`. */
  bonus(aptitude: number): number;
  /** A character below this level gets a warning for having the rank. */
  fromLevel?: number;
}

export interface Save {
  id: string;
  base(abilities: Readonly<Record<string, number>>): number;
}

/** One step of an NPC's attitude to the party. */
export interface Attitude {
  id: string;
  /** Read by formulas as `target.attitude`. It is 0 for the neutral step, and adjacent steps differ by 1. */
  value: number;
}

/** A way to spend dice from the pool on a check. */
export interface BoostOption {
  id: string;
  effect: "bonus" | "advantage" | "reroll";
  value: number;
  cost: number;
  requires: string;
  when: readonly ("before" | "after")[];
}

/** A character property, other than a rank, that the rules read. */
export type Feature = { id: string } & ({ type: "switch" | "number" } | { type: "choice"; choices: readonly string[] });

/** A character's used and available advancement choices, with warnings. It is informational and restricts nothing. */
export interface Review {
  lines: { id: string; used: number; available: number }[];
  warnings: { id: string; name?: string }[];
}

/** All that differs between rule sets. The engine reads these properties and never branches on `id`. */
export interface Ruleset {
  id: string;
  dice: { count: number; faces: number };
  abilities: readonly string[];
  /** The range of ability scores on a sheet, and the conversion from score to modifier. */
  score: { initial: number; min: number; max: number; modifier(score: number): number };
  /** Lowest first. */
  ranks: readonly [Rank, Rank, ...Rank[]];
  aptitude(level: number): number;
  saves: readonly Save[];
  /** The highest rank that a save can have. */
  maxSaveRank: string;
  initiative: { ability: string; rank?: string };
  passive: { base: number; advantageStep: number };
  /** The named Difficulties, lowest first. */
  difficulties: readonly { id: string; value: number }[];
  /** The winner of a tied contest. A tie against a passive score always goes to the roller. */
  contestTies: "challenger" | "defender";
  /** The lowest rank whose passive score finds a trap, which is an obstacle with a save. If omitted, any does. */
  passiveTrapRank?: string;
  /** The largest miss that is a partial success. */
  partialWithin: number;
  /** The natural roll thresholds and the margin that make a critical if `RuleOptions.criticals` is on. */
  criticals: { successFrom: number; failureTo: number; margin: number } | null;
  /** Whether the rule set supports `RuleOptions.stacking`. */
  stacks: boolean;
  /** Post-processes a check's modifiers, to apply stacking rules and caps. */
  combine?(modifiers: readonly Modifier[]): Modifier[];
  /** Added to a skill's ability and rank bonuses to give the Difficulty of saves against it. */
  saveDifficultyBase: number;
  /** The minimum rank of a helper, in addition to the use's own requirement. */
  helpRequires?: string;
  focusBonus?: number;
  boosts: readonly BoostOption[];
  rests: readonly Rest[];
  /** From the packs, and in Foundry also from the world's Items. See `setConditionProvider`. */
  readonly conditions: readonly Condition[];
  features: readonly Feature[];
  review?(character: Character, catalogue: readonly Skill[]): Review;
  challenge: {
    /** Each character may use a feature instead of a roll once per challenge. */
    featureSwap: boolean;
    /** Returns the ids of the skills that `character` may pick one of even if another character used it that round. */
    exempt?(character: Character): string[];
  };
  /** Another rule set whose ladders suggest narration, with a map from this rule set's skill ids to its skill ids. */
  hints?: { ruleset: string; skills: Readonly<Record<string, string>> };
  /** The default grid scale of a new scene. */
  grid: { distance: number; units: string };
  /** Whether any use reads a character's height. */
  heights: boolean;
  /** Least friendly first. */
  attitudes: readonly Attitude[];
  gearKinds: readonly string[];
  categories: readonly string[];
  /** The initial category of a new homebrew skill. */
  defaultCategory: string;
}

/** The part of a rule set that is written in code. */
export type RulesetDefinition = Omit<Ruleset, "conditions">;

export function getRankIndex(ruleset: Ruleset, rank: string): number {
  return ruleset.ranks.findIndex(({ id }) => id === rank);
}

export function hasRequiredRank(ruleset: Ruleset, rank: string, requiredRank: string | null | undefined): boolean {
  return (
    requiredRank === null ||
    requiredRank === undefined ||
    getRankIndex(ruleset, rank) >= getRankIndex(ruleset, requiredRank)
  );
}

/** Returns the rank ids up to and including `maxRank`, or all of them if it is undefined. */
export function getRankIds(ruleset: Ruleset, maxRank: string | undefined): string[] {
  return ruleset.ranks
    .map(({ id }) => id)
    .filter((id) => maxRank === undefined || hasRequiredRank(ruleset, maxRank, id));
}

export function getUntrainedRank(ruleset: Ruleset): string {
  return ruleset.ranks[0].id;
}
