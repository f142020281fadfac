/** Validation of a condition that its schema cannot express. */
import type { RulesetDefinition } from "../rulesets/ruleset.ts";
import { MAX_DICE, countDice } from "../validation/dice-count.ts";
import { FieldError, VALIDATION_MESSAGES } from "../validation/errors.ts";
import { getFormulaNames } from "../validation/formula.ts";
import type { Condition, ConditionEffect } from "./condition.ts";
import type { Skill } from "./skill.ts";
import { type ValidationErrors, findDuplicateIds, findUnknownIds } from "./validate-skill.ts";

/** The variables that an effect's `value` can read. */
export const CONDITION_FORMULA_NAMES = ["self", "level"];

const EFFECT_LISTS = ["effects", "incomingEffects"] as const;

function* validateEffect({ kind, value, from = 1, to }: ConditionEffect, path: string): ValidationErrors {
  if (value !== undefined) yield* findUnknownIds(CONDITION_FORMULA_NAMES, [...getFormulaNames(value)], `${path}.value`);
  else if (kind === "bonus" || kind === "defense") yield new FieldError(`${path}.value`, VALIDATION_MESSAGES.missing);
  if (to !== undefined && to < from) yield new FieldError(`${path}.to`, VALIDATION_MESSAGES.tooLow, { limit: from });
}

/** Yields the errors that can be found without the other conditions and the skills. */
export function* validateCondition(condition: Condition): ValidationErrors {
  for (const key of EFFECT_LISTS) {
    yield* findDuplicateIds(condition[key], key);
    for (const effect of condition[key]) yield* validateEffect(effect, `${key}.${effect.id}`);
  }
  if (countDice(condition.eachTurn?.dice ?? "") > MAX_DICE)
    yield new FieldError("eachTurn.dice", VALIDATION_MESSAGES.tooManyDice, { limit: MAX_DICE });
}

function listSelectors({ abilities, saves }: RulesetDefinition, catalogue: readonly Skill[]): string[] {
  return [
    ...["all", "attack", "initiative", "save.all", "passive.all"],
    ...abilities.map((id) => `ability.${id}`),
    ...saves.map(({ id }) => `save.${id}`),
    ...catalogue.flatMap(({ id, uses }) => [
      `skill.${id}`,
      `passive.${id}`,
      ...uses.map((use) => `use.${id}.${use.id}`),
    ]),
  ];
}

/** Yields an error for each reference to an unknown condition or selector, or to `condition` itself. */
export function* validateConditionReferences(
  ruleset: RulesetDefinition,
  condition: Condition,
  conditions: readonly Condition[],
  catalogue: readonly Skill[],
): ValidationErrors {
  const otherConditions = conditions.filter(({ id }) => id !== condition.id);
  for (const key of ["worsensTo", "includes", "excludes"] as const)
    yield* findUnknownIds(otherConditions, condition[key], key);
  const selectors = listSelectors(ruleset, catalogue);
  for (const list of EFFECT_LISTS)
    for (const effect of condition[list])
      for (const key of ["selectors", "except"] as const)
        yield* findUnknownIds(selectors, effect[key], `${list}.${effect.id}.${key}`);
}
