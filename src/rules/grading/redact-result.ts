import type { CheckSnapshot } from "../check/snapshot.ts";
import { getRuleset } from "../rulesets/index.ts";
import { type Outcome, getOutcomeFormulas } from "../schemas/outcome.ts";
import { type FormulaScope, getFormulaNames } from "../validation/formula.ts";
import { type RolledCheck, applyAmendments } from "./amendments.ts";
import { findReachedBand } from "./bands.ts";
import { type Degree, getMarginRange } from "./degree.ts";
import { addTargetToScope, createFormulaScope } from "./difficulty.ts";
import { type CheckResult, type Grade, gradeCheck, hasOwnOutcomes, isNearMiss, shouldNearMissFail } from "./grade.ts";
import { type ResolvedOutcome, addVerdictToScope, resolveFollowUps, resolveOutcomes } from "./outcomes.ts";

/** Returns true if the Difficulty comes from data that is hidden from the roller. */
export function hasUnknownDifficulty({ veiled, grading }: CheckSnapshot, from: CheckResult["difficultyFrom"]): boolean {
  if (from !== "use") return from === "opponent" || (from === "given" && veiled);
  const names = getFormulaNames(grading.difficulty ?? "0");
  return names.has("target") || grading.inputs.some(({ id, gm }) => gm && names.has(id));
}

/**
 * Returns `check` without its observers. If they count towards the verdict, the targets' numbers are removed too, so
 * that the result has no verdict instead of one that the observers may contradict.
 */
export function omitObservers<Check extends RolledCheck>(check: Check): Check {
  const { grading, difficulty } = applyAmendments(check).facts;
  const targets = check.facts.opponents.filter(({ observer }) => !observer);
  const isVerdictUnknown = grading.opposed?.every && grading.opposed.observers === "always" && difficulty === null;
  const opponents = isVerdictUnknown ? targets.map((target) => ({ ...target, difficulty: null })) : targets;
  return { ...check, facts: { ...check.facts, opponents, cutOff: undefined } };
}

/**
 * Returns the result as the roller may see it: without observers or outcomes that read GM-only inputs. If the
 * Difficulty is hidden, it has only the degree and the outcomes that the degree alone determines.
 *
 * @param revealedDegree The degree that the GM revealed, if the snapshot does not contain the Difficulty.
 */
export function redactResult(check: RolledCheck, revealedDegree?: Degree | null): CheckResult {
  const amended = applyAmendments(check);
  const ruleset = getRuleset(amended.facts.ruleset);
  const { outcomes, followUps, inputs, opposed } = amended.facts.grading;
  const { facts: snapshot } = omitObservers(check);
  const result = gradeCheck({ ...check, facts: snapshot });

  const scope: FormulaScope = {
    ...createFormulaScope(ruleset, amended.facts),
    ...Object.fromEntries(inputs.filter(({ gm }) => gm).map(({ id }) => [id, null])),
    total: result.automatic ? null : result.total,
  };
  const degree = revealedDegree === undefined ? result.degree : revealedDegree;
  const createBoundScopes = (
    grade: Pick<Grade, "degree" | "forced">,
    opponentId?: string,
  ): [FormulaScope, FormulaScope] => {
    const opponent = amended.facts.opponents.find(({ id }) => id === opponentId);
    const opponentScope = addTargetToScope(scope, opponent);
    const [innerBound, outerBound] =
      grade.degree === null || grade.forced
        ? [null, null]
        : getMarginRange(ruleset, grade.degree, shouldNearMissFail(amended));
    return [
      addVerdictToScope(opponentScope, grade.degree, innerBound),
      addVerdictToScope(opponentScope, grade.degree, outerBound),
    ];
  };
  const filterOutcomes = (perTarget: boolean): Outcome[] => outcomes.filter(({ each }) => each === perTarget);
  const redactedFields = { difficulty: null, margin: null, critical: false };
  const isDifficultyKnown = revealedDegree === undefined && !hasUnknownDifficulty(amended.facts, result.difficultyFrom);
  const visibleOutcomeIds = new Set(outcomes.filter((outcome) => !readsGmInput(outcome, inputs)).map(({ id }) => id));
  const isVisible = ({ id }: ResolvedOutcome): boolean => visibleOutcomeIds.has(id);

  // A hidden Difficulty has replaced the targets' numbers, so their rows have the revealed degree. If that is the
  // failure against a target that is too large, it says nothing about the others.
  const isReplaced = revealedDegree !== undefined && amended.facts.veiled && amended.facts.difficulty === null;
  const sharedDegree = !opposed?.any && result.targets.some(({ tooLarge }) => tooLarge) ? null : degree;
  const targets = result.targets.map((target) => {
    const rowDegree = isReplaced && target.degree !== null && !target.forced ? sharedDegree : target.degree;
    const rowScopes = createBoundScopes({ ...target, degree: opposed ? rowDegree : degree }, target.id);
    const rowOutcomes = hasOwnOutcomes(snapshot, target, result.automatic) ? filterOutcomes(true) : [];
    return {
      ...target,
      ...redactedFields,
      against: null,
      degree: rowDegree,
      outcomes: isDifficultyKnown ? target.outcomes.filter(isVisible) : resolveOutcomes(rowOutcomes, rowScopes),
    };
  });
  if (isDifficultyKnown) return { ...result, targets, outcomes: result.outcomes.filter(isVisible) };

  const hasRowOutcomes = result.targets.some((target) => hasOwnOutcomes(snapshot, target, result.automatic));
  const scopes = createBoundScopes({ degree, forced: result.forced });
  const resolvedOutcomes = resolveOutcomes(hasRowOutcomes ? filterOutcomes(false) : outcomes, scopes);
  return {
    ...result,
    ...redactedFields,
    degree,
    nearMiss: isNearMiss(amended, degree, [{ outcomes: resolvedOutcomes }, ...targets]),
    outcomes: resolvedOutcomes,
    band: result.automatic ? null : findReachedBand(amended.facts.grading.ladders, scopes, result.total),
    targets,
    followUps: resolveFollowUps(followUps, scopes),
  };
}

function readsGmInput(outcome: Outcome, inputs: readonly { id: string; gm: boolean }[]): boolean {
  return getOutcomeFormulas(outcome).some((formula) =>
    inputs.some(({ id, gm }) => gm && getFormulaNames(formula).has(id)),
  );
}
