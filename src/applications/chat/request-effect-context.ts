/** The part of a request's card that says what a failure does, and applies it to every row. */
import { isCardLocked } from "../../chat/read-card.ts";
import { findRequestDice } from "../../chat/request-effect.ts";
import { canScaleAction } from "../../consequences/actions.ts";
import { getActionScale, isActionApplied } from "../../consequences/plan-actions.ts";
import { type CardState, requireRequest } from "../../data/chat-message/card-state.ts";
import { type RequestEffect, acceptsEffect } from "../../data/chat-message/roll-request.ts";
import { listFailedRowActions } from "../../requests/failed-rows.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getConditionName } from "../../world/conditions.ts";
import {
  type ApplyButtonContext,
  type RolledDiceContext,
  prepareApplyButton,
  prepareRolledDice,
} from "./apply-button-context.ts";

export interface RequestEffectContext {
  /** Empty if the request has no effect, or if this user does not know of it. */
  text: string;
  dice: RolledDiceContext | null;
  /** Null for a player, and if no row has anything to apply. */
  button: ApplyButtonContext | null;
  canEdit: boolean;
}

function formatEffect({ damage, healing, condition, half }: RequestEffect): string {
  const parts = [
    damage === undefined ? [] : localize("Consequence.Damage", { total: damage }),
    healing === undefined ? [] : localize("Consequence.Heal", { total: healing }),
    condition === undefined ? [] : getConditionName(condition),
  ];
  const isHalved = half && (damage ?? healing) !== undefined;
  return localize(isHalved ? "Request.Effect.SummaryHalf" : "Request.Effect.Summary", {
    effect: formatList(parts.flat()),
  });
}

/** The button applies whatever is outstanding, as after a late roll, and undoes only when nothing is. */
function prepareButton(messageId: string, card: CardState): ApplyButtonContext | null {
  const requests = listFailedRowActions(card);
  if (requests.length === 0) return null;
  const scalable = requests.filter(({ action }) => canScaleAction(action, getGame().user));
  const scales = new Set(
    scalable.map(({ slot, action }) => getActionScale(messageId, slot, action) / action.defaultScale),
  );
  return prepareApplyButton({
    label: localize(
      requests.some(({ action }) => action.defaultScale < 1) ? "Request.Effect.ApplyAll" : "Request.Effect.Apply",
    ),
    undoLabel: localize("Request.Effect.Undo"),
    isApplied: requests.every(({ slot, action }) => isActionApplied(messageId, slot, action)),
    scale: scales.size === 1 ? Math.max(...scales) : 1,
    canScale: scalable.length > 0,
  });
}

export function prepareRequestEffectContext(message: ChatMessage.Stored, card: CardState): RequestEffectContext {
  const { mode, onFailure } = requireRequest(card);
  const canEdit = getGame().user.isGM && acceptsEffect(mode) && !isCardLocked(message);
  const dice = prepareRolledDice(findRequestDice(card), onFailure?.damage ?? onFailure?.healing);
  return {
    text: onFailure ? formatEffect(onFailure) : "",
    dice: dice && { ...dice, formula: "" },
    button: canEdit ? prepareButton(message.id, card) : null,
    canEdit,
  };
}
