import { type Modifier, computeNetAdvantage, createBonus, sumBonuses } from "../character/modifiers.ts";
import type { CheckSnapshot, Opponent } from "../check/snapshot.ts";
import { getRuleset } from "../rulesets/index.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import { requireById } from "../validation/fields.ts";
import type { FormulaScope } from "../validation/formula.ts";
import { type AmendedCheck, type RolledCheck, applyAmendments } from "./amendments.ts";
import { type ReachedBand, findReachedBand } from "./bands.ts";
import { type Degree, type Verdict, computeVerdict, getMarginRange } from "./degree.ts";
import { getDicePool, markKeptFaces } from "./dice.ts";
import {
  type Difficulty,
  addTargetToScope,
  createFormulaScope,
  findReachedDifficulty,
  resolveDifficulty,
  resolveOpponents,
} from "./difficulty.ts";
import { findForcedDegree } from "./forced-degree.ts";
import {
  type ResolvedFollowUp,
  type ResolvedOutcome,
  addVerdictToScope,
  resolveFollowUps,
  resolveOutcomes,
} from "./outcomes.ts";

/**
 * The result against one Difficulty. Without a Difficulty, `margin` is null, and so is `degree` unless it is forced.
 */
export interface Grade {
  difficulty: number | null;
  margin: number | null;
  degree: Degree | null;
  critical: boolean;
  /** True if a circumstance, a size or an outcome sets `degree` whatever the dice. */
  forced: boolean;
  outcomes: ResolvedOutcome[];
}

export interface CheckResult extends Grade {
  dice: { face: number; kept: boolean }[];
  modifiers: Modifier[];
  total: number;
  /** True if the check needed no roll. */
  automatic: boolean;
  difficultyFrom: Difficulty["from"] | null;
  /** The id of the highest named Difficulty that the total meets. */
  reaches: string | null;
  /** True for a partial success for which the use defines an outcome. */
  nearMiss: boolean;
  /** Null for a use with no ladder. */
  band: ReachedBand | null;
  targets: (Omit<Opponent, "traits"> & Grade)[];
  followUps: ResolvedFollowUp[];
}

/** Returns the snapshot's modifiers, plus the bonus of a Boost taken after the roll. */
function getAmendedModifiers(ruleset: Ruleset, { facts: snapshot, boost, boostedAfter }: AmendedCheck): Modifier[] {
  const option = boostedAfter && boost !== undefined ? requireById(ruleset.boosts, boost, "boost") : undefined;
  return option?.effect === "bonus"
    ? [...snapshot.modifiers, createBonus("boost", option.id, option.value)]
    : snapshot.modifiers;
}

/** Overrides the verdict with `forcedDegree`, or else with the GM's decision on partial success. */
function overrideVerdict(verdict: Verdict, forcedDegree: Degree | null, partialGranted: boolean | undefined): Verdict {
  if (forcedDegree) return { ...verdict, degree: forcedDegree, critical: false };
  if (verdict.degree === "success" || partialGranted === undefined) return verdict;
  return partialGranted ? { ...verdict, degree: "partial", critical: false } : { ...verdict, degree: "failure" };
}

/** Returns true if a miss within `partialWithin` can have the degree "failure". */
export function shouldNearMissFail({ facts: snapshot, partialGranted }: AmendedCheck): boolean {
  return !snapshot.options.partials || partialGranted === false;
}

/** Returns true if `each` outcomes are evaluated for the opponent: it opposes the check, or the use is unopposed. */
export function hasOwnOutcomes(
  { grading }: CheckSnapshot,
  { difficulty }: Pick<Opponent, "difficulty">,
  automatic: boolean,
): boolean {
  return grading.opposed ? difficulty !== null && !automatic : true;
}

export function isNearMiss(
  amended: AmendedCheck,
  degree: Degree | null,
  grades: readonly Pick<Grade, "outcomes">[],
): boolean {
  const hasVerdictOutcome = grades.some(({ outcomes }) => outcomes.some(({ judged }) => judged));
  return degree === "partial" && hasVerdictOutcome && amended.partialGranted !== true;
}

/**
 * Grades a check with its active amendments, so rolls, Boosts and undo share one path. `faces` is empty if automatic.
 */
export function gradeCheck(check: RolledCheck): CheckResult {
  const amended = applyAmendments(check);
  const { facts: snapshot } = amended;
  const ruleset = getRuleset(snapshot.ruleset);
  const modifiers = getAmendedModifiers(ruleset, amended);
  const { hiddenDice } = check;
  const automatic = amended.faces.length === 0 && !hiddenDice;
  const dice =
    amended.faces.length === 0
      ? []
      : markKeptFaces(getDicePool(ruleset, computeNetAdvantage(modifiers, snapshot.options.stacking)), amended.faces);
  const natural = hiddenDice ? getHiddenNatural(hiddenDice) : sumKeptFaces(dice);
  const total = hiddenDice?.total ?? natural + sumBonuses(modifiers);
  const scope: FormulaScope = createFormulaScope(ruleset, snapshot, automatic ? null : total);

  const gradeAgainst = (difficulty: number | null, opponent?: Opponent): [Omit<Grade, "outcomes">, FormulaScope] => {
    const opponentScope = addTargetToScope(scope, opponent);
    const forcedDegree = findForcedDegree(snapshot, opponentScope, opponent);
    const forced = forcedDegree !== null;
    if (automatic || difficulty === null) {
      const degree = forcedDegree ?? (automatic ? "success" : null);
      return [
        { difficulty: null, margin: null, degree, critical: false, forced },
        addVerdictToScope(opponentScope, degree, null),
      ];
    }
    const verdict = overrideVerdict(
      computeVerdict(ruleset, snapshot.options, natural, total, difficulty),
      forcedDegree,
      amended.partialGranted,
    );
    // Formulas read the margin clamped to the degree's range, so that a critical success or a granted partial success
    // does not also trigger the outcome of a large miss. A forced result has no margin: without tools, no lock jams.
    const marginRange = getMarginRange(ruleset, verdict.degree, shouldNearMissFail(amended) && !verdict.critical);
    const margin = Math.min(Math.max(verdict.margin, Math.min(...marginRange)), Math.max(...marginRange));
    return [
      { difficulty, margin: verdict.margin, degree: verdict.degree, critical: verdict.critical, forced },
      addVerdictToScope(opponentScope, verdict.degree, forced ? null : margin, difficulty),
    ];
  };

  const { outcomes, followUps, ladders, opposed } = snapshot.grading;
  const difficulty = automatic ? null : resolveDifficulty(snapshot, scope);
  const [grade, verdictScope] = gradeAgainst(difficulty?.value ?? null, difficulty?.opponent);

  const targets = resolveOpponents(snapshot, scope).map((opponent) => {
    const { id, name, against, observer, tooLarge } = opponent;
    const isOpposing = opponent.difficulty !== null && !automatic;
    const [rowGrade, rowScope] = gradeAgainst(opponent.difficulty, opponent);
    const rowOutcomes = hasOwnOutcomes(snapshot, opponent, automatic) ? outcomes.filter(({ each }) => each) : [];
    return {
      id,
      name,
      against,
      observer,
      tooLarge,
      ...rowGrade,
      degree: isOpposing ? rowGrade.degree : null,
      // The targets of an unopposed use share the verdict of the check.
      outcomes: resolveOutcomes(rowOutcomes, [opposed ? rowScope : addTargetToScope(verdictScope, opponent)]),
    };
  });

  const hasOpponentOutcomes = targets.some((target) => hasOwnOutcomes(snapshot, target, automatic));
  const resolvedOutcomes = resolveOutcomes(hasOpponentOutcomes ? outcomes.filter(({ each }) => !each) : outcomes, [
    verdictScope,
  ]);

  return {
    difficulty: grade.difficulty,
    margin: grade.margin,
    degree: grade.degree,
    critical: grade.critical,
    forced: grade.forced,
    dice,
    modifiers,
    total,
    automatic,
    difficultyFrom: difficulty?.from ?? null,
    reaches: findReachedDifficulty(ruleset, total),
    nearMiss: isNearMiss(amended, grade.degree, [{ outcomes: resolvedOutcomes }, ...targets]),
    outcomes: resolvedOutcomes,
    band: automatic ? null : findReachedBand(ladders, [verdictScope], total),
    targets,
    followUps: resolveFollowUps(followUps, [verdictScope]),
  };
}

export function sumKeptFaces(dice: CheckResult["dice"]): number {
  return dice.reduce((sum, { face, kept }) => (kept ? sum + face : sum), 0);
}

/** A sum that is on the same side of the critical thresholds as the hidden dice. NaN is on neither. */
function getHiddenNatural({ critical }: NonNullable<RolledCheck["hiddenDice"]>): number {
  return critical === undefined ? NaN : critical === "success" ? Infinity : -Infinity;
}
