import * as v from "valibot";
import { MAX_OPPONENTS } from "../check/snapshot.ts";
import { BoundedNumber, Integer, createListSchema, parseSchema } from "../validation/fields.ts";
import type { Degree } from "./degree.ts";

const ResultList = v.object({
  results: v.pipe(
    v.array(v.boolean("must be true or false"), "must be a list"),
    v.nonEmpty("needs at least one check"),
  ),
});

const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** The time of `groupOdds` is quadratic in the length, so it is limited to the most actors that a request can have. */
const ChanceList = v.object({ chances: createListSchema(Chance, MAX_OPPONENTS).wrapped });

function countSuccesses(results: readonly boolean[]): number {
  return parseSchema(ResultList, { results }, "results").results.filter(Boolean).length;
}

export function getRequiredSuccesses(memberCount: number): number {
  return Math.ceil(memberCount / 2);
}

/** A group succeeds if at least half of `results` are true. A partial success counts as false. */
export function groupCheck(results: readonly boolean[]): "success" | "failure" {
  return countSuccesses(results) >= getRequiredSuccesses(results.length) ? "success" : "failure";
}

/** Returns the exact probability that a group succeeds, given each member's probability. */
export function groupOdds(chances: readonly number[]): number {
  parseSchema(ChanceList, { chances }, "chances");
  // bySuccesses[n] is the probability that exactly n of the members so far succeed.
  const bySuccesses = new Float64Array(chances.length + 1);
  bySuccesses[0] = 1;
  for (const [index, chance] of chances.entries()) {
    for (let n = index + 1; n > 0; n -= 1)
      bySuccesses[n] = (bySuccesses[n] ?? 0) * (1 - chance) + (bySuccesses[n - 1] ?? 0) * chance;
    bySuccesses[0] *= 1 - chance;
  }
  return bySuccesses.slice(getRequiredSuccesses(chances.length)).reduce((sum, chance) => sum + chance, 0);
}

export type ExtendedResult = "full" | "success" | "partial" | "failure";

/** Grades an extended check by the majority of `results`. */
export function extendedCheck(results: readonly boolean[]): ExtendedResult {
  const successes = countSuccesses(results);
  if (successes === results.length) return "full";
  if (successes * 2 === results.length) return "partial";
  return successes * 2 > results.length ? "success" : "failure";
}

/**
 * The state of one row of an extended check. Once it is closed, the rolls that were made decide it.
 * @param degrees One for each roll so far, and at least one. Null for a roll that has no Difficulty.
 * @param remainingCount The number of rolls that can still be made.
 */
export function getExtendedState(
  degrees: readonly (Degree | null)[],
  remainingCount: number,
): ExtendedResult | "ungraded" | "running" {
  if (degrees.includes(null)) return "ungraded";
  return remainingCount > 0 ? "running" : extendedCheck(degrees.map((degree) => degree === "success"));
}

export type ChallengeOutcome = "full-success" | "partial-success" | "partial-failure" | "total-failure";

/** In a skill challenge, a margin of at least this value counts as two successes. */
export const DOUBLE_SUCCESS_MARGIN = 5;

export const COMPLEXITIES = {
  simple: { successes: 3, failures: 2 },
  standard: { successes: 5, failures: 3 },
  complex: { successes: 7, failures: 4 },
};

const PositiveInteger = v.pipe(Integer, v.minValue(1));
export const Complexity = v.object({ successes: PositiveInteger, failures: PositiveInteger });
export type Complexity = v.InferOutput<typeof Complexity>;

/** Tallies `margins` in order. The challenge ends when either limit is reached, and later margins are ignored. */
export function skillChallenge(
  complexity: Complexity,
  margins: readonly number[],
): Complexity & { outcome: ChallengeOutcome | null } {
  const limits = parseSchema(Complexity, complexity, "complexity");
  let successes = 0;
  let failures = 0;
  for (const margin of parseSchema(v.object({ margins: v.array(BoundedNumber) }), { margins }, "margins").margins) {
    if (margin < 0) failures += 1;
    else successes += margin >= DOUBLE_SUCCESS_MARGIN ? 2 : 1;
    if (successes >= limits.successes)
      return { successes, failures, outcome: failures === 0 ? "full-success" : "partial-success" };
    if (failures >= limits.failures)
      return { successes, failures, outcome: successes === 0 ? "total-failure" : "partial-failure" };
  }
  return { successes, failures, outcome: null };
}
