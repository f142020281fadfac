import type { Character } from "../character/character.ts";
import {
  type Statistic,
  getAbilityStatistic,
  getInitiativeStatistic,
  getSaveStatistic,
  getSkillStatistic,
} from "../character/statistic.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { FollowUp } from "../schemas/outcome.ts";
import type { Skill } from "../schemas/skill.ts";
import type { Opposition, Use } from "../schemas/use.ts";
import { FieldError, createUnknownIdError } from "../validation/errors.ts";
import { requireById } from "../validation/fields.ts";
import type { CheckChoices } from "./choices.ts";
import { type MergedMechanics, NO_MECHANICS, addOutcomes, getMechanics } from "./mechanics.ts";
import type { CheckSnapshot } from "./snapshot.ts";

/** The skill, use, statistic and mechanics that the ids in `CheckChoices` resolve to. */
export interface CheckDefinition {
  kind: CheckSnapshot["kind"];
  statistic: Statistic;
  mechanics: MergedMechanics;
  skill?: Skill;
  use?: Use | undefined;
  /** For an ability check, the skill with `general` set that supplies its mechanics. */
  generalSkill?: Skill | undefined;
  save?: string;
  followUp?: FollowUp | undefined;
}

export function findFollowUp(
  ruleset: Ruleset,
  catalogue: readonly Skill[],
  reference: NonNullable<CheckChoices["followUp"]>,
): FollowUp {
  const skill = requireById(catalogue, reference.skill, "followUp.skill");
  const use = reference.use === undefined ? undefined : requireById(skill.uses, reference.use, "followUp.use");
  return requireById(getMechanics(ruleset, skill, use).followUps, reference.id, "followUp.id");
}

/** Replaces the opposing skills and saves with `against`. The use's other settings, such as `maxLarger`, are kept. */
function overrideOpposition(
  ruleset: Ruleset,
  catalogue: readonly Skill[],
  mechanics: MergedMechanics,
  { against, contest }: CheckChoices,
): MergedMechanics {
  if (against.length === 0) return mechanics;
  const saves = against.filter((id) => id.startsWith("save."));
  const opposed: Opposition = {
    any: false,
    ...mechanics.opposed,
    skills: against.filter((id) => !saves.includes(id)).map((id) => requireById(catalogue, id, "against").id),
    saves: saves.map((id) => requireById(ruleset.saves, id.slice("save.".length), "against").id),
    rolls: contest,
    observers: undefined,
  };
  return { ...mechanics, opposed };
}

/** @param targetId The id of the first target, for marks that apply only against it. */
export function resolveCheckDefinition(
  ruleset: Ruleset,
  catalogue: readonly Skill[],
  character: Character,
  choices: CheckChoices,
  targetId?: string,
): CheckDefinition {
  const followUp = choices.followUp && findFollowUp(ruleset, catalogue, choices.followUp);
  const { skill: skillId, use: useId, save } = followUp ?? choices;
  const { ability, subject, facing } = choices;
  const applyChoices = (mechanics: MergedMechanics): MergedMechanics =>
    overrideOpposition(ruleset, catalogue, addOutcomes(mechanics, followUp), choices);
  if (ability !== undefined && !ruleset.abilities.includes(ability)) {
    throw createUnknownIdError("ability", ability, ruleset.abilities);
  }

  if (skillId !== undefined) {
    if (save !== undefined) throw new FieldError("save", "cannot be rolled together with a skill");
    const skill = requireById(catalogue, skillId, "skill");
    const use = useId === undefined ? undefined : requireById(skill.uses, useId, "use");
    if (subject && !skill.subjects) throw new FieldError("subject", `${skill.id} has no subjects`);
    const statistic = getSkillStatistic(ruleset, character, skill, { subject, use, ability, facing, targetId });
    return {
      kind: "skill",
      statistic,
      skill,
      use,
      followUp,
      mechanics: applyChoices(getMechanics(ruleset, skill, use)),
    };
  }
  if (useId !== undefined) throw new FieldError("skill", "is needed with a use");
  if (save !== undefined) {
    return {
      kind: "save",
      statistic: getSaveStatistic(ruleset, character, save),
      save,
      followUp,
      mechanics: addOutcomes(NO_MECHANICS, followUp),
    };
  }
  if (choices.initiative)
    return {
      kind: "initiative",
      statistic: getInitiativeStatistic(ruleset, character, ability),
      mechanics: NO_MECHANICS,
    };
  if (ability === undefined) throw new FieldError("skill", "name a skill, an ability, a save or initiative");

  const generalSkill = catalogue.find((skill) => skill.general && skill.abilities[0] === ability);
  const mechanics = applyChoices(generalSkill ? getMechanics(ruleset, generalSkill, undefined) : NO_MECHANICS);
  return { kind: "ability", statistic: getAbilityStatistic(ruleset, character, ability), mechanics, generalSkill };
}

/** Without a `use`, the check is secret if the skill is, or if all of its uses are. */
export function isSecretUse(skill: Skill | undefined, use: Use | undefined): boolean {
  if (use || !skill) return use?.secret ?? false;
  return skill.secret || (skill.uses.length > 0 && skill.uses.every(({ secret }) => secret));
}

/** Returns the minimum rank of `use`, or else of `skill`. */
export function getRequiredRank(skill: Skill | undefined, use: Use | undefined): string | null {
  return use?.requires ?? skill?.requires ?? null;
}
