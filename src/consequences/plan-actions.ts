/** Plans the ledger steps that apply or undo a check's actions. A benefit and its cost go together. */
import { adoptCard } from "../chat/write-card.ts";
import { type CardState, requireRecord } from "../data/chat-message/card-state.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { UserFacingError } from "../utils/errors.ts";
import { findLastEntry, getSourceStatus, isSourceApplied } from "../world/actor-ledger.ts";
import { type ConsequenceAction, getActionActors, isBenefit, isCost } from "./actions.ts";
import { computeActorChanges } from "./actor-changes.ts";
import { getLedgerKey } from "./ledger-keys.ts";
import { type SlotAction, getDiceTotal, rollMissingDice } from "./outcome-dice.ts";
import { type LedgerStep, planEntry, planUndo, requireUndoable } from "./transactions.ts";

export interface ActionRequest extends SlotAction {
  /** Every action of the check, including `action`. */
  siblings: readonly ConsequenceAction[];
  /**
   * Multiplies the action's `defaultScale`. If undefined, an action that is applied stays as it is, and any other has
   * its last or default scale.
   */
  scale?: number | undefined;
}

export function isActionApplied(messageId: string, slot: string, action: ConsequenceAction): boolean {
  return action.parts.some(({ actor }) => isSourceApplied(actor, getLedgerKey(messageId, slot, action.id)));
}

/** The factor of the action's damage or healing: the one that it was last applied with, or else its default. */
export function getActionScale(messageId: string, slot: string, action: ConsequenceAction): number {
  const scales = action.parts.flatMap(
    ({ actor }) => findLastEntry(actor, getLedgerKey(messageId, slot, action.id))?.scale ?? [],
  );
  return scales[0] ?? action.defaultScale;
}

function requireOwnership(actions: readonly ConsequenceAction[]): void {
  if (actions.flatMap(getActionActors).some(({ isOwner }) => !isOwner)) throw new UserFacingError("NeedsGm");
}

async function planAction(messageId: string, card: CardState, request: ActionRequest): Promise<LedgerStep[]> {
  const { slot, action } = request;
  const key = getLedgerKey(messageId, slot, action.id);
  const lastScale = getActionScale(messageId, slot, action);
  const scale = request.scale === undefined ? lastScale : request.scale * action.defaultScale;
  const { facts } = applyAmendments(requireRecord(card, slot));
  const diceTotal = await getDiceTotal(card, request);
  return getActionActors(action).flatMap((actor) => {
    const status = getSourceStatus(actor, key);
    if (status === "final" || (status === "applied" && scale === lastScale)) return [];
    const changes = action.parts.flatMap(({ actor: recipient, consequence }, index) => {
      const context = {
        facts,
        target: action.target,
        diceTotal,
        scale,
        markKey: `${key}_${index}`,
        hasOtherParts: action.outcome.consequences.length > 1,
      };
      return recipient === actor ? computeActorChanges(actor, consequence, context) : [];
    });
    return planEntry(actor, key, changes, scale === 1 && action.defaultScale === 1 ? undefined : scale);
  });
}

/** Rolls any missing dice. Throws, with no actor changed, if a cost cannot be paid. */
export async function planApplication(
  message: ChatMessage.Stored,
  card: CardState,
  requests: readonly ActionRequest[],
): Promise<LedgerStep[]> {
  const withCosts = requests.flatMap((request) => [
    ...(isBenefit(request.action) ? request.siblings.filter(isCost) : []).map((action) => ({
      ...request,
      action,
      scale: undefined,
    })),
    request,
  ]);
  requireOwnership(withCosts.map(({ action }) => action));
  // Reconciliation keeps these actors in line with the card, so its player must no longer be able to edit it.
  if (withCosts.some(({ action, roller }) => getActionActors(action).some((actor) => actor !== roller)))
    await adoptCard(message);
  const rolledCard = await rollMissingDice(message, card, withCosts);
  return (await Promise.all(withCosts.map((request) => planAction(message.id, rolledCard, request)))).flat();
}

/** Undoing the last applied benefit of a check also refunds its costs. */
export function planReversal(messageId: string, requests: readonly ActionRequest[]): LedgerStep[] {
  return requests.flatMap(({ slot, action, siblings }) => {
    const isKept = (sibling: ConsequenceAction): boolean =>
      isBenefit(sibling) &&
      isActionApplied(messageId, slot, sibling) &&
      !requests.some((request) => request.action === sibling);
    const reverted = [action, ...(isBenefit(action) && !siblings.some(isKept) ? siblings.filter(isCost) : [])];
    requireOwnership(reverted);
    return reverted.flatMap((each) =>
      getActionActors(each).flatMap((actor) => planUndo(actor, getLedgerKey(messageId, slot, each.id))),
    );
  });
}

/** `planReversal` for a user's click. Throws if no recipient's ledger has an entry of any of `requests`. */
export function planRequestedReversal(messageId: string, requests: readonly ActionRequest[]): LedgerStep[] {
  requireUndoable(
    requests.flatMap(({ slot, action }) =>
      getActionActors(action).map((actor) => getSourceStatus(actor, getLedgerKey(messageId, slot, action.id))),
    ),
  );
  return planReversal(messageId, requests);
}
