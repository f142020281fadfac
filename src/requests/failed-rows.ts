/** Applies the consequences of a request to every row that failed it, as one action. */
import { requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { addRequestOutcome, isRequestOutcome } from "../chat/request-effect.ts";
import { findRoller } from "../chat/roller.ts";
import { getConsequenceActions, isCost } from "../consequences/actions.ts";
import {
  type ActionRequest,
  planApplication,
  planRequestedReversal,
  planReversal,
} from "../consequences/plan-actions.ts";
import { commitSteps, completeTransactions } from "../consequences/transactions.ts";
import { couldCopyHiddenValue } from "../consequences/trust.ts";
import { type CardState, requireRequest } from "../data/chat-message/card-state.ts";
import { acceptsEffect } from "../data/chat-message/roll-request.ts";
import { gradeCheck } from "../rules/grading/grade.ts";
import { isObstacleOutcome } from "../rules/obstacles/terms.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { validateEffect } from "./options.ts";
import { updateRequest } from "./update.ts";

/**
 * The effect of the request or its obstacle on each row, and the consequences that a failed row's own outcomes have for its roller. Those
 * for anyone else keep their own buttons, since a player's skill Item can define them.
 */
export function listFailedRowActions(card: CardState): ActionRequest[] {
  if (!acceptsEffect(requireRequest(card).mode)) return [];
  return Object.entries(card.checks).flatMap(([slot, record]) => {
    const roller = record.void ? undefined : findRoller(record);
    if (!roller) return [];
    const result = addRequestOutcome(card, record, gradeCheck(record));
    const hasFailed = result.degree !== null && result.degree !== "success";
    const siblings = getConsequenceActions(record, result);
    return siblings.flatMap((action) => {
      const { outcome, parts } = action;
      const isOwnFailure =
        hasFailed &&
        outcome.judged &&
        !outcome.automatic &&
        !isCost(action) &&
        parts.length > 0 &&
        parts.every(({ actor }) => actor === roller) &&
        !couldCopyHiddenValue(record, outcome.id);
      return isRequestOutcome(outcome.id) || isObstacleOutcome(outcome.id) || isOwnFailure
        ? { slot, roller, action, siblings }
        : [];
    });
  });
}

export const toggleFailedRows = defineCommand("toggleFailedRows", async ({ message: id, applied, scale }) => {
  await completeTransactions();
  const message = requireMessage(id);
  const card = requireUnlockedCard(message);
  const requests = listFailedRowActions(card).map((request) => ({ ...request, scale }));
  if (requests.length === 0) throw new UserFacingError("ConsequenceGone");
  await commitSteps(applied ? await planApplication(message, card, requests) : planRequestedReversal(id, requests));
});

/** Replaces the request's effect. The former one is undone first, with its dice. */
export const setRequestEffect = defineCommand("setRequestEffect", async ({ message: id, effect }) => {
  const validEffect = validateEffect(effect);
  const requests = listFailedRowActions(requireUnlockedCard(requireMessage(id)));
  await commitSteps(
    planReversal(
      id,
      requests.filter(({ action }) => isRequestOutcome(action.outcome.id)),
    ),
  );
  await updateRequest(id, (request, card) => {
    request.onFailure = validEffect;
    for (const amendment of Object.values(card.checks).flatMap(({ amendments }) => Object.values(amendments)))
      if (amendment.change.kind === "throw" && isRequestOutcome(amendment.change.outcome)) amendment.undone = true;
  });
});
