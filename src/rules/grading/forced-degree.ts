import type { CheckSnapshot, Opponent } from "../check/snapshot.ts";
import { type FormulaScope, isConditionMet } from "../validation/formula.ts";
import type { Degree } from "./degree.ts";
import { hasBystanders } from "./difficulty.ts";

/**
 * Returns the degree that the check has against `opponent` whatever its dice, or null if the dice decide.
 * @param scope Has no verdict variables.
 */
export function findForcedDegree(snapshot: CheckSnapshot, scope: FormulaScope, opponent?: Opponent): Degree | null {
  if (opponent?.tooLarge) return "failure";
  // What decides the check against its target does not apply to a bystander.
  if (!(opponent?.observer && hasBystanders(snapshot))) {
    if (snapshot.doomed !== undefined) return "failure";
    const degree = snapshot.grading.outcomes.find(
      ({ decides, when }) => decides && isConditionMet(when, scope),
    )?.degree;
    if (degree === "success" || degree === "failure") return degree;
  }
  return snapshot.assured === undefined ? null : "success";
}
