import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { Condition, type ConditionSource } from "../../src/rules/schemas/condition.ts";
import { validateCondition } from "../../src/rules/schemas/validate-condition.ts";
import type { ValidationErrors } from "../../src/rules/schemas/validate-skill.ts";
import { parseEntries, readYaml } from "./entries.ts";

/** `shared` only holds YAML anchors. */
const ConditionFile = v.strictObject({ shared: v.optional(v.unknown()), conditions: v.array(v.unknown()) });

/** Validates a rule set's conditions, if it has any, and returns their unparsed sources. */
export function loadConditions(
  directory: string,
  validateReferences: (condition: Condition, conditions: readonly Condition[]) => ValidationErrors | [] = () => [],
): ConditionSource[] {
  const file = path.join(directory, "conditions.yaml");
  if (!existsSync(file)) return [];
  const sources = readYaml(file, ConditionFile).conditions;
  parseEntries(
    sources.map((source) => ({ file, source })),
    Condition,
    function* (condition, conditions) {
      yield* validateCondition(condition);
      yield* validateReferences(condition, conditions);
    },
  );
  return sources as ConditionSource[];
}
