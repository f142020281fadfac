import path from "node:path";
import * as v from "valibot";
import { Character } from "../../src/rules/character/character.ts";
import { getUnmetLevel } from "../../src/rules/character/training.ts";
import { type Ruleset, getRankIds } from "../../src/rules/rulesets/ruleset.ts";
import type { ValidationErrors } from "../../src/rules/schemas/validate-skill.ts";
import { FieldError } from "../../src/rules/validation/errors.ts";
import { PregeneratedActor, getTraining } from "./actor-schema.ts";
import { parseEntries, readEntrySources } from "./entries.ts";
import type { RulesetContext } from "./rulesets.ts";
import { validateIcon, validateIds, validateSkillId, validateUniqueIds } from "./validators.ts";

const getIds = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

function* validateAbilities(
  { abilities }: PregeneratedActor,
  { abilities: abilityIds, score }: Ruleset,
): ValidationErrors {
  yield* validateIds(Object.keys(abilities), abilityIds, "abilities");
  for (const [id, value] of Object.entries(abilities)) {
    if (value < score.min || value > score.max)
      yield new FieldError(`abilities.${id}`, `must be from ${score.min} to ${score.max}`);
  }
}

function* validateTraining(actor: PregeneratedActor, { ruleset, skills }: RulesetContext): ValidationErrors {
  const names = Object.values(actor.skills).flatMap((references) =>
    references.map(({ skill, subject }) => (subject ? `${skill} (${subject})` : skill)),
  );
  yield* validateUniqueIds(names, "skills");
  for (const [rank, references] of Object.entries(actor.skills)) {
    const field = `skills.${rank}`;
    for (const { skill: id, subject } of references) {
      const skill = skills.find((candidate) => candidate.id === id);
      yield* validateSkillId(id, skills, field);
      if (!skill) continue;
      yield* validateIds([rank], getRankIds(ruleset, skill.maxRank), `${field}.${id}`);
      if (skill.subjects && !subject) yield new FieldError(field, `"${id}" needs a subject`);
      if (subject && !skill.subjects) yield new FieldError(field, `"${id}" has no subjects`);
      const level = getUnmetLevel(ruleset, skill, rank, actor.level);
      if (level !== null) yield new FieldError(field, `"${id}" requires level ${level}`);
    }
  }
  for (const [id, focus] of Object.entries(actor.focuses)) {
    const skill = skills.find((candidate) => candidate.id === id);
    yield* skill
      ? validateIds([focus], getIds(skill.focuses), `focuses.${id}`)
      : validateSkillId(id, skills, "focuses");
  }
}

function* validateFeatures({ features }: PregeneratedActor, ruleset: Ruleset): ValidationErrors {
  yield* validateIds(Object.keys(features), getIds(ruleset.features), "features");
  for (const feature of ruleset.features) {
    const [field, value] = [`features.${feature.id}`, features[feature.id]];
    const type = feature.type === "switch" ? "boolean" : "number";
    if (value === undefined) continue;
    if (feature.type === "choice") yield* validateIds([String(value)], feature.choices, field);
    else if (typeof value !== type) yield new FieldError(field, `must be a ${type}`);
  }
}

/** Reports the sheet's advancement warnings as errors, because a pregenerated actor must not start with any. */
function* validateAdvancement(actor: PregeneratedActor, { ruleset, skills }: RulesetContext): ValidationErrors {
  const { level, focuses, features } = actor;
  const character = v.parse(Character, { level, focuses, features, skills: getTraining(actor).ranks });
  const { lines = [], warnings = [] } = ruleset.review?.(character, skills) ?? {};
  for (const { id, used, available } of lines)
    if (used > available) yield new FieldError("skills", `uses ${used} ${id}, but only ${available} are available`);
  for (const { id, name = "" } of warnings)
    yield new FieldError("skills", `${name} has the advancement warning "${id}"`);
}

function* validateActor(actor: PregeneratedActor, context: RulesetContext): ValidationErrors {
  const { ruleset } = context;
  yield* validateIcon(actor.icon);
  yield* validateAbilities(actor, ruleset);
  yield* validateTraining(actor, context);
  yield* validateIds(Object.keys(actor.saves), getRankIds(ruleset, ruleset.maxSaveRank), "saves");
  yield* validateIds(Object.values(actor.saves).flat(), getIds(ruleset.saves), "saves");
  yield* validateFeatures(actor, ruleset);
  for (const { skill } of actor.bonuses) yield* validateSkillId(skill, context.skills, "bonuses");
  yield* validateIds(actor.gear, getIds(context.gear), "gear");
  yield* validateUniqueIds(actor.gear, "gear");
  yield* validateAdvancement(actor, context);
}

/** Loads the pregenerated actors in `directory` and validates them against their rule set. */
export function loadActors(directory: string, context: RulesetContext): PregeneratedActor[] {
  const file = path.join(directory, "actors.yaml");
  return parseEntries(readEntrySources(file), PregeneratedActor, (actor) => validateActor(actor, context));
}
