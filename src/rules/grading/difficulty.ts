import type { CheckSnapshot, Opponent } from "../check/snapshot.ts";
import { getRuleset } from "../rulesets/index.ts";
import { type Ruleset, getRankIndex } from "../rulesets/ruleset.ts";
import { type FormulaScope, evaluateNumber, getFormulaNames } from "../validation/formula.ts";

/** The overall Difficulty of a check, and its source. */
export interface Difficulty {
  value: number;
  from: "given" | "opponent" | "use";
  /** The opponent whose row gives the verdict. */
  opponent?: Opponent | undefined;
}

/** Creates the variables for a use's formulas. `total` is null before the roll. */
export function createFormulaScope(
  ruleset: Ruleset,
  snapshot: CheckSnapshot,
  total: number | null = null,
): FormulaScope {
  // A key added after a spread takes V8's slow path. So the spread comes last, and the keys that `addVerdictToScope`
  // sets are declared here.
  return {
    total,
    difficulty: null,
    margin: null,
    success: null,
    partial: null,
    failed: null,
    self: snapshot.roller.traits,
    target: snapshot.opponents[0]?.traits,
    targets: snapshot.crowd,
    rank: getRankIndex(ruleset, snapshot.rank),
    focus: snapshot.focus ?? "",
    passive: snapshot.passive,
    saveDifficulty: snapshot.saveDifficulty ?? null,
    ...snapshot.inputs,
  };
}

/** Returns `scope` with `target` set to the traits of `opponent`, if it has any. */
export function addTargetToScope(scope: FormulaScope, opponent: Opponent | undefined): FormulaScope {
  return opponent?.traits ? { ...scope, target: opponent.traits } : scope;
}

/** Returns true if the observers' rows do not count towards the verdict, because a target opposes the check. */
export function hasBystanders({ grading, opponents }: CheckSnapshot): boolean {
  return !grading.opposed?.every && opponents.some(({ observer, difficulty }) => !observer && difficulty !== null);
}

/** Returns the opponent whose row gives the verdict: the hardest, or the easiest if `opposed.any` is true. */
function findDecidingOpponent(snapshot: CheckSnapshot, opponents: readonly Opponent[]): Opponent | undefined {
  const { grading } = snapshot;
  // A contest has no result until every defender has rolled.
  if (grading.opposed?.rolls && opponents.some(({ difficulty }) => difficulty === null)) return undefined;
  const getSortKey = ({ tooLarge, difficulty }: Opponent): number => (tooLarge ? Number.MAX_VALUE : (difficulty ?? 0));
  const ignoresObservers = hasBystanders(snapshot);
  const sorted = opponents
    .filter(({ difficulty, observer }) => difficulty !== null && !(observer && ignoresObservers))
    .sort((a, b) => getSortKey(a) - getSortKey(b));
  return grading.opposed?.any ? sorted[0] : sorted.at(-1);
}

function evaluateUseDifficulty(snapshot: CheckSnapshot, scope: FormulaScope): number | null {
  const { difficulty: formula, difficulties } = snapshot.grading;
  const chosen = snapshot.difficulty ?? (difficulties.length === 1 ? difficulties[0]?.value : undefined) ?? null;
  const value = formula === undefined ? null : evaluateNumber(formula, { chosen, ...scope });
  // Totals are integers, so a Difficulty of 12.5 is equivalent to 13.
  return value === null ? chosen : Math.ceil(value);
}

/** Returns the explicit Difficulty, adjusted by the use's formula if that reads `chosen`. */
function getGivenDifficulty(snapshot: CheckSnapshot, scope: FormulaScope): number | null {
  const isAdjusted = snapshot.difficulty !== null && getFormulaNames(snapshot.grading.difficulty ?? "0").has("chosen");
  return isAdjusted ? evaluateUseDifficulty(snapshot, scope) : snapshot.difficulty;
}

/**
 * Returns the opponents, each with the one Difficulty that it is graded by. An explicit Difficulty replaces the numbers
 * of the targets. It also replaces the observers, which are omitted, unless they are bystanders.
 */
export function resolveOpponents(snapshot: CheckSnapshot, scope: FormulaScope): Opponent[] {
  const { opponents, grading } = snapshot;
  const difficulty = opponents.length > 0 ? getGivenDifficulty(snapshot, scope) : null;
  if (difficulty === null) return opponents;
  const targets = opponents.filter(({ observer }) => !observer);
  if (targets.every((target) => target.difficulty === null && !target.tooLarge)) return targets;
  return (hasBystanders(snapshot) ? opponents : targets).map((opponent) =>
    !opponent.observer && (opponent.difficulty !== null || grading.opposed?.rolls)
      ? { ...opponent, difficulty }
      : opponent,
  );
}

export function resolveDifficulty(snapshot: CheckSnapshot, scope: FormulaScope): Difficulty | null {
  const opponent = findDecidingOpponent(snapshot, resolveOpponents(snapshot, scope));
  const given = getGivenDifficulty(snapshot, scope);
  if (given !== null) return { value: given, from: "given", opponent };
  if (opponent && opponent.difficulty !== null) return { value: opponent.difficulty, from: "opponent", opponent };
  const value = evaluateUseDifficulty(snapshot, scope);
  return value === null ? null : { value, from: "use" };
}

/** Returns the id of the highest named Difficulty that `total` meets. */
export function findReachedDifficulty(ruleset: Ruleset, total: number): string | null {
  return ruleset.difficulties.findLast(({ value }) => total >= value)?.id ?? null;
}

/**
 * Returns the effective Difficulty for the table value `chosen`. The use's formula may adjust it, as for a jammed lock.
 */
export function adjustDifficulty(snapshot: CheckSnapshot, chosen: number): number {
  return (
    resolveDifficulty({ ...snapshot, difficulty: chosen }, createFormulaScope(getRuleset(snapshot.ruleset), snapshot))
      ?.value ?? chosen
  );
}
