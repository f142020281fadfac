import { type Character, SIZES } from "../character/character.ts";
import { type Modifier, createAdvantageModifier } from "../character/modifiers.ts";
import {
  type Statistic,
  computePassiveScore,
  getPassiveModifiers,
  getSaveStatistic,
  getSkillStatistic,
} from "../character/statistic.ts";
import { getTraits } from "../character/traits.ts";
import type { RuleOptions } from "../rulesets/rule-options.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import { type Consequence, isOnTarget } from "../schemas/outcome.ts";
import type { Skill } from "../schemas/skill.ts";
import type { Opposition } from "../schemas/use.ts";
import { MAX_NUMBER } from "../validation/fields.ts";
import { type FormulaScope, evaluateNumber, isConditionMet } from "../validation/formula.ts";
import type { CheckDefinition } from "./definition.ts";
import type { Opponent } from "./snapshot.ts";

export interface OppositionContext {
  ruleset: Ruleset;
  options: RuleOptions;
  catalogue: readonly Skill[];
  character: Character;
  targets: readonly Character[];
  observers: readonly Character[];
  /** The GM has waived the use's restrictions. */
  permitted: boolean;
}

/** Returns the number of targets that the check's mechanics can refer to: 0, 1 or Infinity. */
export function getTargetLimit({ mechanics }: CheckDefinition): number {
  const { opposed, followUps, outcomes, referencedTraits: reads } = mechanics;
  if (
    opposed ||
    reads.targets.length > 0 ||
    followUps.some(({ on }) => on === "target") ||
    outcomes.some(({ each }) => each)
  )
    return Infinity;
  const needsTarget = (consequence: Consequence): boolean =>
    isOnTarget(consequence) || (consequence.type === "mark" && consequence.gives?.aimed === true);
  return reads.target.length > 0 || outcomes.some(({ consequences }) => consequences.some(needsTarget)) ? 1 : 0;
}

export function isObserved({ mechanics }: CheckDefinition, targetCount: number): boolean {
  const observers = mechanics.opposed?.observers;
  return observers === "always" || (observers === "without-target" && targetCount === 0);
}

interface ResistanceInputs {
  opponent: Character;
  sizeDifference: number;
  facing: string | undefined;
  opponentModifiers: readonly Modifier[];
  defenseChange: number;
}

function computeResistance(
  { ruleset, options, catalogue }: OppositionContext,
  opposed: Opposition,
  resistanceInputs: ResistanceInputs,
): Pick<Opponent, "difficulty" | "against"> {
  const { opponent, sizeDifference, facing, opponentModifiers, defenseChange } = resistanceInputs;
  if (opposed.rolls) return { difficulty: null, against: null };
  const computeScore = (statistic: Statistic, extraModifiers: readonly Modifier[]): number =>
    computePassiveScore(ruleset, options, getPassiveModifiers(ruleset, statistic, extraModifiers));
  const saves = opposed.saves.map((id) => {
    const statistic = getSaveStatistic(ruleset, opponent, id);
    const isForcedFailure = statistic.modifiers.some(({ kind, on }) => on && kind === "failure");
    return { difficulty: isForcedFailure ? 0 : computeScore(statistic, opponentModifiers), against: `save.${id}` };
  });
  const passives = catalogue
    .filter(({ id }) => opposed.skills.includes(id))
    .map((skill) => {
      const hasSizeModifier = skill.id === opposed.sized && sizeDifference !== 0;
      const extraModifiers = hasSizeModifier
        ? [...opponentModifiers, createAdvantageModifier("size", "", sizeDifference > 0 ? "advantage" : "disadvantage")]
        : opponentModifiers;
      return {
        difficulty: computeScore(getSkillStatistic(ruleset, opponent, skill, { facing }), extraModifiers),
        against: skill.name,
      };
    });
  return (
    [...passives, ...saves].sort((a, b) => b.difficulty - a.difficulty)[0] ?? {
      difficulty: Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, opponent.defense + defenseChange)),
      against: null,
    }
  );
}

/** Creates an opponent for each relevant target and observer. `opponentModifiers` apply to their passive scores. */
export function createOpponents(
  context: OppositionContext,
  definition: CheckDefinition,
  scope: FormulaScope,
  opponentModifiers: readonly Modifier[],
  defenseChanges: readonly number[] = [],
): Opponent[] {
  const { opposed, referencedTraits: reads, difficulty } = definition.mechanics;
  const targets = context.targets.slice(0, getTargetLimit(definition));
  const observers = isObserved(definition, targets.length) ? context.observers : [];
  if (targets.length + observers.length === 0) return [];
  const targetIds = new Set(targets.map(({ id }) => id));
  const maxLarger = (context.permitted ? null : evaluateNumber(opposed?.maxLarger, scope)) ?? Infinity;
  // If the use's formula gives a Difficulty, such as that of a rope, targets do not oppose the check.
  const isResisted = opposed && evaluateNumber(difficulty, scope) === null;

  return [...targets, ...observers.filter(({ id }) => id === "" || !targetIds.has(id))].map((opponent, index) => {
    const isObserver = index >= targets.length;
    const sizeDifference = SIZES.indexOf(opponent.size) - SIZES.indexOf(context.character.size);
    const resistanceInputs = {
      opponent,
      sizeDifference,
      facing: definition.skill?.id,
      opponentModifiers,
      defenseChange: defenseChanges[index] ?? 0,
    };

    const traits = getTraits(context.ruleset, opponent, reads.target);
    const resists =
      isResisted && (opposed.when === undefined || isConditionMet(opposed.when, { ...scope, target: traits }));
    return {
      id: opponent.id || String(index),
      name: opponent.name,
      ...(resists ? computeResistance(context, opposed, resistanceInputs) : { difficulty: null, against: null }),
      observer: isObserver,
      tooLarge: sizeDifference > maxLarger,
      ...(isObserver ? {} : { traits }),
    };
  });
}

/** Returns the Difficulty that a defender's `total` sets in a contest. */
export function getContestDifficulty({ contestTies }: Ruleset, total: number): number {
  return contestTies === "defender" ? total + 1 : total;
}
