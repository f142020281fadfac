import * as v from "valibot";
import { ConditionData } from "../data/item/condition.ts";
import { RULESETS } from "../rules/rulesets/index.ts";
import type { RulesetDefinition } from "../rules/rulesets/ruleset.ts";
import { Condition } from "../rules/schemas/condition.ts";
import { mapTexts } from "../rules/schemas/texts.ts";
import { getWorldRuleset } from "../settings.ts";
import { getGame } from "../utils/system.ts";
import { getConditionMechanics, onRulesChange } from "./catalogue.ts";

const conditionsByRuleset = new Map<string, readonly Condition[]>();
// Registered at module load, so the cache is cleared before any other listener reads it.
onRulesChange(() => conditionsByRuleset.clear());

/** Combines the mechanics of conditions.json with the texts of the language file. Empty until `skillsLoaded`. */
export function getBuiltInConditions({ id }: RulesetDefinition): Condition[] {
  const content = { conditions: getConditionMechanics(id) };
  return v.parse(v.array(Condition), mapTexts(id, content, (_blank, key) => getGame().i18n.localize(key)).conditions);
}

function getItemConditions({ id }: RulesetDefinition): Condition[] {
  return getGame().items.contents.flatMap(({ system }) => {
    if (!(system instanceof ConditionData) || system.ruleset !== id || !system.isAuthoritative) return [];
    return system.parsed instanceof Error ? [] : system.parsed;
  });
}

/** The built-in conditions and the world's condition Items. An Item replaces the built-in condition with its id. */
export function getWorldConditions(ruleset: RulesetDefinition = getWorldRuleset()): readonly Condition[] {
  let conditions = conditionsByRuleset.get(ruleset.id);
  if (!conditions) {
    const candidates = [...getBuiltInConditions(ruleset), ...getItemConditions(ruleset)];
    conditions = [...new Map(candidates.map((condition) => [condition.id, condition])).values()];
    conditionsByRuleset.set(ruleset.id, conditions);
  }
  return conditions;
}

/** The name in the world's rule set, or else in another. For an unknown `id`, returns it as capitalized words. */
export function getConditionName(id: string): string {
  for (const ruleset of [getWorldRuleset(), ...RULESETS]) {
    const condition = getWorldConditions(ruleset).find((candidate) => candidate.id === id);
    if (condition) return condition.name;
  }
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}
