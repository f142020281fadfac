import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Condition } from "../schemas/condition.ts";
import { getOwnProperty } from "../validation/fields.ts";
import type { Character } from "./character.ts";

export interface ActiveCondition {
  condition: Condition;
  level: number;
  /** The condition in `Character.conditions` that is or includes `condition`. */
  origin: Condition;
}

/** Returns the character's conditions, then those that they include. Each is listed once. Unknown ids are ignored. */
export function getActiveConditions(ruleset: Ruleset, character: Character): ActiveCondition[] {
  if (Object.keys(character.conditions).length === 0) return [];
  const { conditions } = ruleset;
  const activeConditions = conditions.flatMap((condition) => {
    const level = getOwnProperty(character.conditions, condition.id) ?? 0;
    return level > 0 ? { condition, level, origin: condition } : [];
  });
  // The loop also visits the entries that it appends, so `includes` is transitive.
  for (const { condition: parent, origin } of activeConditions) {
    for (const id of parent.includes) {
      const condition = conditions.find((candidate) => candidate.id === id);
      if (condition && !activeConditions.some((active) => active.condition === condition))
        activeConditions.push({ condition, level: 1, origin });
    }
  }
  return activeConditions;
}
