/** Validation that a schema cannot express: duplicate ids and references to unknown ids. */
import type { Ruleset } from "../rulesets/ruleset.ts";
import { MAX_DICE, countDice } from "../validation/dice-count.ts";
import { FieldError, VALIDATION_MESSAGES, createUnknownIdError } from "../validation/errors.ts";
import { getFormulaNames } from "../validation/formula.ts";
import { listFormulas, listOutcomes } from "./formula-references.ts";
import type { Skill } from "./skill.ts";
import type { Mechanics } from "./use.ts";
import { findMissingDegrees, validateDegrees } from "./validate-degrees.ts";

export type ValidationErrors = Generator<FieldError>;
type ItemsWithId = readonly { id: string }[];

/** The variables that every formula can read, in addition to its use's inputs and circumstances. */
export const BUILT_IN_NAMES =
  "self target targets rank focus chosen difficulty total margin success partial failed passive saveDifficulty".split(
    " ",
  );

export function* findUnknownIds(
  validItems: ItemsWithId | readonly string[],
  ids: string | null | undefined | readonly string[],
  field: string,
): ValidationErrors {
  const validIds = validItems.map((item) => (typeof item === "string" ? item : item.id));
  for (const id of [ids ?? []].flat()) if (!validIds.includes(id)) yield createUnknownIdError(field, id, validIds);
}

export function* findDuplicateIds(items: ItemsWithId, field: string): ValidationErrors {
  const visitedIds = new Set<string>();
  for (const { id } of items) {
    if (visitedIds.has(id)) yield new FieldError(field, VALIDATION_MESSAGES.repeated, { found: id });
    visitedIds.add(id);
  }
}

function* validateOutcomes(
  ruleset: Ruleset,
  mechanics: Mechanics,
  inputs: ItemsWithId,
  path: string,
): ValidationErrors {
  for (const [field, { text, dice = "", values, consequences }] of listOutcomes(mechanics)) {
    for (const [placeholder] of `${text}${dice}`.matchAll(/\{[^{}]*\}/g)) {
      if (!Object.hasOwn(values, placeholder.slice(1, -1)))
        yield new FieldError(`${path}.${field}.text`, VALIDATION_MESSAGES.noValue, { found: placeholder });
    }
    if (countDice(dice) > MAX_DICE)
      yield new FieldError(`${path}.${field}.dice`, VALIDATION_MESSAGES.tooManyDice, { limit: MAX_DICE });
    for (const [index, consequence] of consequences.entries()) {
      const consequencePath = `${path}.${field}.consequences.${index}`;
      if ("gear" in consequence) yield* findUnknownIds(ruleset.gearKinds, consequence.gear, `${consequencePath}.gear`);
      if (consequence.type === "mark" || consequence.type === "unmark")
        yield* findUnknownIds(inputs, consequence.about, `${consequencePath}.about`);
      if ((consequence.type === "heal" || consequence.type === "gain") && !dice)
        yield new FieldError(`${path}.${field}.dice`, VALIDATION_MESSAGES.noDice);
    }
  }
}

function* validateMechanics(ruleset: Ruleset, skill: Skill, mechanics: Mechanics, path: string): ValidationErrors {
  const mergedSources = [...new Set([mechanics, skill.always ?? mechanics])];
  const inputs = mergedSources.flatMap((source) => [...source.inputs, ...source.circumstances]);
  for (const { id } of inputs)
    if (BUILT_IN_NAMES.includes(id)) yield new FieldError(`${path}.inputs.${id}.id`, VALIDATION_MESSAGES.reserved);
  yield* findDuplicateIds(inputs, `${path}.inputs`);
  yield* findDuplicateIds(
    mergedSources.flatMap(({ outcomes }) => outcomes),
    `${path}.outcomes`,
  );
  yield* findDuplicateIds(
    mergedSources.flatMap(({ followUps }) => followUps),
    `${path}.followUps`,
  );
  for (const { id, choices } of mechanics.inputs) yield* findDuplicateIds(choices, `${path}.inputs.${id}.choices`);
  for (const { id, outcomes } of mechanics.followUps)
    yield* findDuplicateIds(outcomes, `${path}.followUps.${id}.outcomes`);

  const variableNames = [...inputs.map(({ id }) => id), ...BUILT_IN_NAMES];
  for (const [field, formula] of listFormulas(mechanics))
    yield* findUnknownIds(variableNames, [...getFormulaNames(formula)], `${path}.${field}`);
  for (const circumstance of mechanics.circumstances) {
    yield* findUnknownIds(ruleset.ranks, circumstance.requires, `${path}.circumstances.${circumstance.id}.requires`);
    for (const key of ["with", "without"] as const)
      yield* findUnknownIds(ruleset.gearKinds, circumstance[key], `${path}.circumstances.${circumstance.id}.${key}`);
  }
  yield* findUnknownIds(ruleset.saves, mechanics.opposed?.saves, `${path}.opposed.saves`);
  yield* findUnknownIds(inputs, mechanics.limit?.about, `${path}.limit.about`);
  for (const { id, save, skill: followUpSkill } of mechanics.followUps) {
    yield* findUnknownIds(ruleset.saves, save, `${path}.followUps.${id}.save`);
    if ((save === undefined) === (followUpSkill === undefined))
      yield new FieldError(`${path}.followUps.${id}.skill`, VALIDATION_MESSAGES.skillOrSave);
  }
  yield* validateOutcomes(ruleset, mechanics, inputs, path);
  yield* validateDegrees(mechanics, path);
}

function listMechanics({ always, uses }: Skill): [field: string, Mechanics][] {
  const useMechanics = uses.map((use): [string, Mechanics] => [`uses.${use.id}`, use]);
  return always ? [["always", always], ...useMechanics] : useMechanics;
}

/** Yields the errors that can be found without the rest of the catalogue. */
export function* validateSkill(ruleset: Ruleset, skill: Skill): ValidationErrors {
  yield* findUnknownIds(ruleset.categories, skill.category, "category");
  yield* findUnknownIds(ruleset.abilities, skill.abilities, "abilities");
  for (const key of ["requires", "maxRank"] as const) yield* findUnknownIds(ruleset.ranks, skill[key], key);
  for (const key of ["uses", "unlocks", "focuses"] as const) yield* findDuplicateIds(skill[key], key);
  for (const { id, requires } of skill.uses) yield* findUnknownIds(ruleset.ranks, requires, `uses.${id}.requires`);
  for (const { id, rank } of skill.unlocks) yield* findUnknownIds(ruleset.ranks, rank, `unlocks.${id}.rank`);
  for (const { id, ability } of skill.focuses)
    yield* findUnknownIds(ruleset.abilities, ability, `focuses.${id}.ability`);
  for (const key of ["unlocks", "focuses"] as const)
    for (const { id, uses } of skill[key]) yield* findUnknownIds(skill.uses, uses, `${key}.${id}.uses`);
  for (const [field, mechanics] of listMechanics(skill)) yield* validateMechanics(ruleset, skill, mechanics, field);
}

/** Yields the id of each condition that a consequence of `skill` names, with its field path. */
function* listConditionReferences(skill: Skill): Generator<[field: string, id: string]> {
  for (const [path, mechanics] of listMechanics(skill)) {
    for (const [field, { consequences }] of listOutcomes(mechanics)) {
      for (const [index, consequence] of consequences.entries()) {
        const consequencePath = `${path}.${field}.consequences.${index}`;
        if (consequence.type === "condition") yield [`${consequencePath}.condition`, consequence.condition];
        if (consequence.type !== "mark") continue;
        for (const key of ["eases", "during"] as const)
          if (consequence[key] !== undefined) yield [`${consequencePath}.${key}`, consequence[key]];
      }
    }
  }
}

/** Separate from `validateSkill`, so that a stored skill stays in use when a condition that it names is deleted. */
export function* validateSkillConditions(skill: Skill, conditions: ItemsWithId): ValidationErrors {
  for (const [field, id] of listConditionReferences(skill)) yield* findUnknownIds(conditions, id, field);
}

/** Yields an error for each outcome or band of a built-in skill that must state its degree and does not. */
export function* validateStatedDegrees(skill: Skill): ValidationErrors {
  for (const [field, mechanics] of listMechanics(skill)) yield* findMissingDegrees(mechanics, field);
}

/** Yields an error for each reference to a skill or use that is not in `catalogue`. */
export function* validateSkillReferences(skill: Skill, catalogue: readonly Skill[]): ValidationErrors {
  yield* findUnknownIds(catalogue, skill.grants?.skill, "grants.skill");
  yield* findUnknownIds(catalogue, skill.prerequisites, "prerequisites");
  for (const { id, against } of skill.unlocks) yield* findUnknownIds(catalogue, against, `unlocks.${id}.against`);
  for (const [field, { opposed, searches, followUps }] of listMechanics(skill)) {
    yield* findUnknownIds(catalogue, opposed?.skills, `${field}.opposed.skills`);
    yield* findUnknownIds(catalogue, opposed?.sized, `${field}.opposed.sized`);
    yield* findUnknownIds(catalogue, searches?.skills, `${field}.searches.skills`);
    for (const { id, skill: followUpSkill, use } of followUps) {
      yield* findUnknownIds(catalogue, followUpSkill, `${field}.followUps.${id}.skill`);
      const uses = catalogue.find((candidate) => candidate.id === followUpSkill)?.uses;
      if (uses) yield* findUnknownIds(uses, use, `${field}.followUps.${id}.use`);
    }
  }
}
