import type { Character } from "../character/character.ts";
import { type Modifier, applySwitch, createAdvantageModifier, createBonus } from "../character/modifiers.ts";
import { getSkillStatistic } from "../character/statistic.ts";
import { getBoostOptions } from "../grading/boosts.ts";
import { type Ruleset, hasRequiredRank } from "../rulesets/ruleset.ts";
import type { Circumstance } from "../schemas/use.ts";
import { FieldError } from "../validation/errors.ts";
import { MAX_NUMBER, getOwnProperty, requireById } from "../validation/fields.ts";
import { type FormulaScope, evaluateNumber } from "../validation/formula.ts";
import type { CheckChoices } from "./choices.ts";
import { type CheckDefinition, getRequiredRank } from "./definition.ts";

/** A helper must meet the check's minimum rank and the rule set's `helpRequires`. */
export function canHelp(
  ruleset: Ruleset,
  helper: Character,
  { skill, use, kind }: CheckDefinition,
  subject?: string,
): boolean {
  if (!skill) return kind === "ability";
  const { rank } = getSkillStatistic(ruleset, helper, skill, { subject });
  return (
    hasRequiredRank(ruleset, rank, getRequiredRank(skill, use)) && hasRequiredRank(ruleset, rank, ruleset.helpRequires)
  );
}

function createHelpModifiers(
  ruleset: Ruleset,
  helpers: readonly Character[],
  definition: CheckDefinition,
  choices: CheckChoices,
): Modifier[] {
  return helpers.map((helper, index) => {
    if (canHelp(ruleset, helper, definition, choices.subject))
      return createAdvantageModifier("help", helper.name, "advantage");
    throw new FieldError(`helpers.${index}`, `${helper.name || "the helper"} could not try this alone`);
  });
}

function createBoostModifiers(
  ruleset: Ruleset,
  { skill, statistic }: CheckDefinition,
  id: string | undefined,
): Modifier[] {
  if (id === undefined) return [];
  const availableBoosts = getBoostOptions(ruleset, skill, statistic.rank, "before");
  if (availableBoosts.length === 0) throw new FieldError("boost", "is not open to this skill at this rank");
  const { effect, value } = requireById(availableBoosts, id, "boost");
  return [effect === "advantage" ? createAdvantageModifier("boost", id, "advantage") : createBonus("boost", id, value)];
}

function createCircumstanceModifiers(
  { id, label, effect, value, fixed, gm }: Circumstance,
  scope: FormulaScope,
  { inputs }: CheckChoices,
): Modifier[] {
  // A circumstance that the roller did not set has the source `rule`, so that it is not attributed to the roller.
  const source = gm ? "gm" : fixed || getOwnProperty(inputs, id) === undefined ? "rule" : "circumstance";
  if (effect === "bonus")
    return [
      createBonus(
        source,
        label,
        Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, Math.round(evaluateNumber(value, scope) ?? 0))),
      ),
    ];
  return effect === "advantage" || effect === "disadvantage" ? [createAdvantageModifier(source, label, effect)] : [];
}

/** Returns all modifiers of the check: the statistic's with `choices.switches` applied, then the situational ones. */
export function collectModifiers(
  ruleset: Ruleset,
  definition: CheckDefinition,
  choices: CheckChoices,
  {
    circumstances,
    scope,
    helpers,
  }: { circumstances: readonly Circumstance[]; scope: FormulaScope; helpers: readonly Character[] },
): Modifier[] {
  return [
    ...definition.statistic.modifiers.map((modifier) => applySwitch(modifier, choices.switches)),
    ...circumstances.flatMap((circumstance) => createCircumstanceModifiers(circumstance, scope, choices)),
    ...createHelpModifiers(ruleset, helpers, definition, choices),
    ...createBoostModifiers(ruleset, definition, choices.boost),
    ...choices.modifiers.map(({ label, value }) => createBonus("situation", label, value)),
    ...choices.advantage.map((label) => createAdvantageModifier("situation", label, "advantage")),
    ...choices.disadvantage.map((label) => createAdvantageModifier("situation", label, "disadvantage")),
  ];
}
