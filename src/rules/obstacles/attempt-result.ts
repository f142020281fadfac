import type { CheckSnapshot } from "../check/snapshot.ts";
import type { CheckResult } from "../grading/grade.ts";
import { DOUBLE_SUCCESS_MARGIN } from "../grading/tally.ts";
import type { AttemptResult } from "./progress.ts";

/** What a graded check does to its obstacle. Null if it has no obstacle or no degree. */
export function getAttemptResult(
  { obstacle: terms, grading }: CheckSnapshot,
  { degree, margin, outcomes }: Pick<CheckResult, "degree" | "margin" | "outcomes">,
): AttemptResult | null {
  if (!terms || degree === null) return null;
  const isSuccess = degree === "success";
  const useState = grading.outcomes.find(({ id, obstacle }) => obstacle && outcomes.some((shown) => shown.id === id));
  const { state = useState?.obstacle ?? (isSuccess ? terms.goal : "unchanged"), raise = 0, bar = "" } = terms[degree];
  const weight = terms.doubles && isSuccess && (margin ?? 0) >= DOUBLE_SUCCESS_MARGIN ? 2 : 1;
  return { degree, states: terms.states, state: state === "unchanged" ? null : state, weight, raise, bar };
}
