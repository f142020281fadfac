import type { Ruleset } from "../rulesets/ruleset.ts";
import type { ConditionEffect } from "../schemas/condition.ts";
import { MAX_NUMBER } from "../validation/fields.ts";
import { evaluateNumber, getFormulaTraits } from "../validation/formula.ts";
import { getActiveConditions } from "./active-conditions.ts";
import type { Character } from "./character.ts";
import type { Modifier } from "./modifiers.ts";
import { getTraits } from "./traits.ts";

function isApplicable(effect: ConditionEffect, level: number, selectors: readonly string[]): boolean {
  const { from = 1, to = Infinity } = effect;
  const isMatch = (selector: string): boolean => selectors.includes(selector);
  return level >= from && level <= to && effect.selectors.some(isMatch) && !effect.except.some(isMatch);
}

/** Returns 0 if the effect has no size, or if its formula is unknown. */
function computeValue(ruleset: Ruleset, bearer: Character, { kind, value }: ConditionEffect, level: number): number {
  if (value === undefined || (kind !== "bonus" && kind !== "defense")) return 0;
  const traitNames = [...getFormulaTraits(value)].map((path) => path.slice(path.indexOf(".") + 1));
  const result = evaluateNumber(value, { level, self: getTraits(ruleset, bearer, traitNames) }) ?? 0;
  return Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, Math.round(result))) || 0;
}

/**
 * Returns one modifier for each effect of the conditions of `bearer` that applies to a roll with `selectors`. Its id is
 * `<source>:<condition>:<effect>`.
 * @param source `condition` for the bearer's own roll, or `target` for a roll against the bearer.
 */
export function getConditionModifiers(
  ruleset: Ruleset,
  bearer: Character,
  source: "condition" | "target",
  selectors: readonly string[],
): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { condition, level } of getActiveConditions(ruleset, bearer)) {
    for (const effect of source === "condition" ? condition.effects : condition.incomingEffects) {
      if (!isApplicable(effect, level, selectors)) continue;
      modifiers.push({
        id: `${source}:${condition.id}:${effect.id}`,
        label: condition.id,
        name: condition.name,
        ...(effect.label !== undefined && { detail: effect.label }),
        source,
        kind: effect.kind,
        value: computeValue(ruleset, bearer, effect, level),
        on: !effect.offered,
      });
    }
  }
  return modifiers;
}
