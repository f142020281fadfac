import type { Character } from "../character/character.ts";
import { createAdvantageModifier } from "../character/modifiers.ts";
import {
  combineModifiers,
  computePassiveScore,
  computeSaveDifficulty,
  findFocus,
  findSubject,
  getPassiveModifiers,
} from "../character/statistic.ts";
import { getTargetTraits, getTraits } from "../character/traits.ts";
import type { Attempt } from "../obstacles/terms.ts";
import { getRankIndex, getUntrainedRank } from "../rulesets/ruleset.ts";
import type { Circumstance } from "../schemas/use.ts";
import type { FormulaScope } from "../validation/formula.ts";
import type { CheckChoices } from "./choices.ts";
import type { CheckDefinition } from "./definition.ts";
import { resolveInputs } from "./inputs.ts";
import { type OppositionContext, createOpponents, getTargetLimit } from "./opponents.ts";
import { findDisablingCondition } from "./restrictions.ts";
import { collectModifiers } from "./situation-modifiers.ts";
import type { CheckSnapshot } from "./snapshot.ts";
import { getTargetModifiers } from "./target-modifiers.ts";

/** The inputs of a check that come from the world instead of the roller's choices. */
export interface CheckContext extends OppositionContext {
  helpers: readonly Character[];
  /** The nearby creatures that walls cut off from the roller. They are not among `observers`. */
  cutOffObservers?: readonly Character[];
  weapon?: CheckSnapshot["weapon"];
  /** The approach of the obstacle that the check is made against. */
  attempt?: Attempt | undefined;
  /** The targets that players cannot see. Their conditions do not modify the check. */
  hiddenTargetIds?: readonly string[];
  /** Attitudes are hidden from players, so a check whose roll an attitude modifies is secret. */
  hidesAttitudes?: boolean;
  /** Rolls dice even if the use is `automatic`, as when it has a Difficulty. */
  requiresRoll?: boolean;
  /** A player entered `choices.difficulty`. It is ignored if a target opposes the check. */
  isDifficultyClaimed?: boolean;
}

/** Collects all data that is needed to grade the check. */
export function createSnapshot(
  context: CheckContext,
  definition: CheckDefinition,
  choices: CheckChoices,
): CheckSnapshot {
  const { ruleset, character } = context;
  const { kind, skill, use, statistic, followUp, mechanics } = definition;
  const {
    inputs: inputDefinitions,
    difficulties,
    difficulty,
    opposed,
    outcomes,
    followUps,
    ladders,
    sneaks,
    searches,
    referencedTraits: reads,
  } = mechanics;
  const options = kind === "save" ? { ...context.options, partials: false } : context.options;
  const targets = context.targets.slice(0, getTargetLimit(definition));

  const objectNames = inputDefinitions
    .filter(({ type }) => type === "text")
    .map(({ id }) => String(choices.inputs[id] ?? ""));
  const traits = getTraits(ruleset, character, reads.self, objectNames);
  const targetTraits = getTargetTraits(ruleset, targets, reads.targets);
  const traitScope: FormulaScope = {
    self: traits,
    target: targets[0] && getTraits(ruleset, targets[0], reads.target),
    targets: targetTraits,
    rank: getRankIndex(ruleset, statistic.rank),
  };
  const inputs = resolveInputs(mechanics, choices.inputs, character, traitScope);
  const scope =
    inputDefinitions.length + mechanics.circumstances.length > 0 ? { ...traitScope, ...inputs } : traitScope;
  const circumstances = mechanics.circumstances.filter(({ id }) => inputs[id]);
  const filterByEffect = (effect: Circumstance["effect"]): Circumstance[] =>
    circumstances.filter((circumstance) => circumstance.effect === effect);

  const uncombinedModifiers = collectModifiers(ruleset, definition, choices, {
    circumstances,
    scope,
    helpers: context.helpers,
  });
  const disablingCondition =
    choices.facing === undefined ? undefined : findDisablingCondition(ruleset, character, definition);
  if (disablingCondition)
    uncombinedModifiers.push({ label: disablingCondition, source: "condition", kind: "failure", value: 0, on: true });
  const targetEffects = getTargetModifiers(ruleset, definition, choices, targets, context.hiddenTargetIds);
  const modifiers = combineModifiers(
    ruleset,
    targetEffects.modifiers.length > 0 ? [...uncombinedModifiers, ...targetEffects.modifiers] : uncombinedModifiers,
  );
  const failureModifier = modifiers.find(({ on, kind }) => on && kind === "failure");
  const opponentModifiers = circumstances
    .filter(({ effect }) => effect?.startsWith("opponent-"))
    .map(({ label, effect }) =>
      createAdvantageModifier("circumstance", label, effect === "opponent-advantage" ? "advantage" : "disadvantage"),
    );
  const gmFailureCircumstances = mechanics.circumstances.filter(
    ({ gm, fixed, effect }) => gm && !fixed && effect === "failure",
  );
  const opponents = createOpponents(context, definition, scope, opponentModifiers, targetEffects.defenseChanges);
  const cutOff = context.cutOffObservers?.length
    ? createOpponents({ ...context, observers: context.cutOffObservers }, definition, scope, opponentModifiers).filter(
        ({ observer }) => observer,
      )
    : undefined;
  const isOpposedByTarget = opponents.some(
    (opponent) => !opponent.observer && (opponent.difficulty !== null || opposed?.rolls),
  );
  const hasActiveFocus = skill && uncombinedModifiers.some(({ source, on }) => on && source === "focus");
  const spentKinds = mechanics.outcomes.flatMap(({ consequences }) =>
    consequences.flatMap((consequence) => (consequence.type === "spend" ? consequence.gear : [])),
  );
  const gear = [...new Set(spentKinds)].filter((gearKind) => character.gear.includes(gearKind));

  return {
    ruleset: ruleset.id,
    options,
    roller: { id: character.id, name: character.name, traits, ...(gear.length > 0 && { gear }) },
    kind,
    skill: skill && { id: skill.id, name: skill.name, icon: skill.icon, boost: skill.boost },
    subject: skill && choices.subject && (findSubject(character, skill.id, choices.subject)?.name ?? choices.subject),
    use: use && { id: use.id, name: use.name, reaction: use.reaction },
    answers: mechanics.answers,
    save: definition.save,
    followUp: choices.followUp && followUp && { ...choices.followUp, name: followUp.label },
    obstacle: context.attempt?.terms,
    weapon: context.weapon,
    ability: statistic.ability,
    rank: statistic.rank,
    focus: hasActiveFocus ? findFocus(ruleset, character, skill)?.id : undefined,
    modifiers,
    passive: computePassiveScore(
      ruleset,
      options,
      getPassiveModifiers(ruleset, { ...statistic, modifiers: uncombinedModifiers }),
    ),
    saveDifficulty: skill?.saveLabel === undefined ? undefined : computeSaveDifficulty(ruleset, statistic),
    boost: choices.boost,
    difficulty: context.isDifficultyClaimed && isOpposedByTarget ? null : choices.difficulty,
    upTo: statistic.rank === getUntrainedRank(ruleset) && !context.permitted ? mechanics.untrainedUpTo : undefined,
    veiled: choices.veiled,
    inputs,
    crowd: targetTraits,
    doomed: filterByEffect("failure")[0]?.label ?? (failureModifier && (failureModifier.name ?? "")),
    dooms: gmFailureCircumstances.length > 0 ? gmFailureCircumstances.map(({ label }) => label) : undefined,
    assured: filterByEffect("success")[0]?.label,
    edges: opponentModifiers,
    opponents,
    cutOff,
    grading: {
      inputs: inputDefinitions,
      difficulties,
      difficulty,
      opposed,
      sneaks,
      searches,
      outcomes,
      followUps,
      ladders,
    },
  };
}
