import { computeNetAdvantage, sumBonuses } from "../character/modifiers.ts";
import { type ReachedBand, findReachedBand } from "../grading/bands.ts";
import { type Degree, computeVerdict } from "../grading/degree.ts";
import { computeDistribution, getDicePool } from "../grading/dice.ts";
import { createFormulaScope } from "../grading/difficulty.ts";
import { addVerdictToScope } from "../grading/outcomes.ts";
import type { RuleOptions } from "../rulesets/rule-options.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { CheckSnapshot } from "./snapshot.ts";

export type Odds = Record<Degree, number>;

/**
 * Returns the exact probability of each degree. It sums integer counts and divides once, so 45 of 100 is exactly 0.45.
 */
export function computeOdds(
  ruleset: Ruleset,
  options: RuleOptions,
  advantage: number,
  bonus: number,
  difficulty: number,
): Odds {
  const pool = getDicePool(ruleset, advantage);
  const counts = { success: 0, partial: 0, failure: 0 };
  for (const [natural, count] of computeDistribution(pool)) {
    counts[computeVerdict(ruleset, options, natural, natural + bonus, difficulty).degree] += count;
  }
  const rollCount = counts.success + counts.partial + counts.failure;
  return {
    success: counts.success / rollCount,
    partial: counts.partial / rollCount,
    failure: counts.failure / rollCount,
  };
}

/** Returns the exact probability of each reachable band. */
export function computeBandOdds(
  ruleset: Ruleset,
  snapshot: CheckSnapshot,
  difficulty: number | null,
  forcedDegree: Degree | null,
): (ReachedBand & { chance: number })[] {
  const pool = getDicePool(ruleset, computeNetAdvantage(snapshot.modifiers, snapshot.options.stacking));
  const bonus = sumBonuses(snapshot.modifiers);
  const countsByBand = new Map<string, { band: ReachedBand; count: number }>();
  for (const [natural, count] of [...computeDistribution(pool)].sort(([a], [b]) => a - b)) {
    const total = natural + bonus;
    const verdict = difficulty === null ? null : computeVerdict(ruleset, snapshot.options, natural, total, difficulty);
    const band = findReachedBand(
      snapshot.grading.ladders,
      [
        addVerdictToScope(
          createFormulaScope(ruleset, snapshot, total),
          forcedDegree ?? verdict?.degree ?? null,
          forcedDegree ? null : (verdict?.margin ?? null),
        ),
      ],
      total,
    );
    const key = `${band?.ladder ?? ""} ${band?.min ?? ""}`;
    if (band) countsByBand.set(key, { band, count: count + (countsByBand.get(key)?.count ?? 0) });
  }
  return [...countsByBand.values()].map((entry) => ({
    ...entry.band,
    chance: entry.count / pool.faces ** pool.rolledCount,
  }));
}
