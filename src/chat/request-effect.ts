/** The damage, healing or condition that the GM has attached to a request, as an outcome of each row. */
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { REQUEST_OUTCOME_IDS, acceptsEffect } from "../data/chat-message/roll-request.ts";
import { type RolledDice, applyAmendments } from "../rules/grading/amendments.ts";
import type { CheckResult } from "../rules/grading/grade.ts";
import type { ResolvedConsequence, ResolvedOutcome } from "../rules/grading/outcomes.ts";

export function isRequestOutcome(outcomeId: string): boolean {
  return Object.values<string>(REQUEST_OUTCOME_IDS).includes(outcomeId);
}

/** The dice of the request's effect, if they have been rolled for any row. */
export function findRequestDice({ checks }: CardState): RolledDice | undefined {
  const rolls = Object.values(checks).flatMap((record) =>
    Object.entries(applyAmendments(record).outcomeDice).flatMap(([id, dice]) => (isRequestOutcome(id) ? dice : [])),
  );
  return rolls.find(({ formula }) => formula !== "") ?? rolls[0];
}

/** Adds the request's effect to a row's `result`: all of it unless the row succeeded, and then half if the GM says so. */
export function addRequestOutcome({ request }: CardState, record: CheckRecord, result: CheckResult): CheckResult {
  const effect = request && acceptsEffect(request.mode) ? request.onFailure : undefined;
  const isSuccess = result.degree === "success";
  if (!effect || record.void || result.degree === null) return result;
  const { damage, healing, condition, half } = effect;
  const dice = damage ?? healing;
  if (isSuccess && (!half || dice === undefined)) return result;
  const consequences: ResolvedConsequence[] = [];
  if (dice !== undefined)
    consequences.push({ type: damage === undefined ? "heal" : "damage", on: "self", amount: null });
  if (condition !== undefined && !isSuccess)
    consequences.push({ type: "condition", on: "self", condition, change: "1", amount: 1 });
  const id = isSuccess ? REQUEST_OUTCOME_IDS.half : REQUEST_OUTCOME_IDS.full;
  const outcome: ResolvedOutcome = { id, text: "", values: {}, dice, consequences, judged: false };
  return { ...result, outcomes: [...result.outcomes, outcome] };
}
