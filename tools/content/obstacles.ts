import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { Character } from "../../src/rules/character/character.ts";
import { CheckChoices } from "../../src/rules/check/choices.ts";
import { resolveCheckDefinition } from "../../src/rules/check/definition.ts";
import { DEGREES } from "../../src/rules/grading/degree.ts";
import { type Approach, Obstacle } from "../../src/rules/schemas/obstacle.ts";
import type { ValidationErrors } from "../../src/rules/schemas/validate-skill.ts";
import { FieldError } from "../../src/rules/validation/errors.ts";
import { Id, Label, Text } from "../../src/rules/validation/fields.ts";
import { parseEntries, readEntrySources } from "./entries.ts";
import type { RulesetContext } from "./rulesets.ts";
import { validateIcon, validateIds } from "./validators.ts";

const PackObstacle = v.strictObject({
  ...Obstacle.entries,
  id: Id,
  name: Label,
  icon: Id,
  description: Text,
  notes: Text,
});

export type PackObstacle = v.InferOutput<typeof PackObstacle>;

function* validateCheck({ ruleset, skills }: RulesetContext, approach: Approach, field: string): ValidationErrors {
  const { skill, subject, use, ability, save } = approach;
  const choices = v.parse(CheckChoices, { skill, subject, use, ability, save });
  try {
    resolveCheckDefinition(ruleset, skills, v.parse(Character, {}), choices);
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    yield new FieldError(field, error.message);
  }
}

function* validateObstacle(context: RulesetContext, { icon, approaches }: PackObstacle): ValidationErrors {
  yield* validateIcon(icon);
  const conditionIds = context.ruleset.conditions.map(({ id }) => id);
  for (const [id, approach] of Object.entries(approaches)) {
    yield* validateCheck(context, approach, `approaches.${id}`);
    for (const degree of DEGREES) {
      const { condition, bar } = approach[degree];
      const field = `approaches.${id}.${degree}`;
      yield* validateIds(condition === undefined ? [] : [condition], conditionIds, `${field}.condition`);
      yield* validateIds(bar === undefined ? [] : [bar], Object.keys(approaches), `${field}.bar`);
    }
  }
}

/** Loads the obstacles of the rule set in `directory`, if it has any, and validates their checks and conditions. */
export function loadObstacles(directory: string, context: RulesetContext): PackObstacle[] {
  const file = path.join(directory, "obstacles.yaml");
  if (!existsSync(file)) return [];
  return parseEntries(readEntrySources(file), PackObstacle, (obstacle) => validateObstacle(context, obstacle));
}
