import { findDisplayedCard } from "../../chat/pending-dice.ts";
import { requireCard } from "../../chat/read-card.ts";
import { requireRequest } from "../../data/chat-message/card-state.ts";
import { requireRow } from "../../data/chat-message/roll-request.ts";
import { changeRound, editRoundChecks, setComplication, setFeatureUsed } from "../../requests/challenge.ts";
import { toggleFailedRows } from "../../requests/failed-rows.ts";
import { closeRequest, rollRemainingRows, setRowHelping, skipRow, undoRowRoll } from "../../requests/manage.ts";
import { toRequestOptions } from "../../requests/options.ts";
import { postRequest } from "../../requests/post.ts";
import { remindPlayers } from "../../requests/remind.ts";
import { requireCreature } from "../../world/creatures.ts";
import { type ChangeActions, type ClickActions, isPressed } from "../api/actions.ts";
import { readCheckDataset, readToggle } from "../api/form-values.ts";
import { parseCheckOption } from "../dialogs/check-options.ts";
import { openRequestEffectDialog } from "../dialogs/request-effect-dialog.ts";
import { saveRequestMacro } from "../macros.ts";
import { saveChallengeObstacle } from "../obstacles/save-challenge.ts";
import { type CardSearchContext, prepareCardSearchContext } from "../stealth/search-context.ts";
import { ChatCard } from "./chat-card.ts";
import { CheckCard } from "./check-card.ts";
import { type CardObstacleContext, prepareCardObstacleContext } from "./obstacle-context.ts";
import { refreshCard } from "./refresh.ts";
import { type RequestContext, prepareRequestContext } from "./request-context.ts";
import { type RequestEffectContext, prepareRequestEffectContext } from "./request-effect-context.ts";
import { type RevealContext, prepareRevealContext } from "./reveal-context.ts";
import { type PendingAnswerContext, listPendingAnswers } from "./send-answers.ts";
import { getOrCreateDraft } from "./ui-state.ts";

export interface RequestCardContext extends RevealContext, RequestContext {
  search: CardSearchContext | null;
  effect: RequestEffectContext;
  obstacle: CardObstacleContext | null;
  /** The answers that Send all would whisper. Empty for a player. */
  pendingAnswers: PendingAnswerContext[];
}

/** A roll request, with one row for each participant. An expanded row embeds its checks. */
export class RequestCard extends ChatCard<RequestCardContext> {
  static override TEMPLATE = "cards/request";

  static override ACTIONS: ClickActions<ChatCard> = {
    ...CheckCard.ACTIONS,

    rollRow({ message }, data, event) {
      const rowRef = getRowRef(message, data);
      const { actor } = requireCreature(requireRow(requireRequest(requireCard(message)), rowRef.row).actor);
      return actor.rollCheck({
        ...readCheckDataset(data),
        request: { ...rowRef, all: data.all !== undefined },
        event,
        dialog: data.dialog === undefined ? undefined : true,
      });
    },
    undoRowRoll: ({ message }, data) => undoRowRoll({ ...getRowRef(message, data), slot: data.slot ?? "" }),
    toggleRowHelping: ({ message }, data, _event, control) =>
      setRowHelping({ ...getRowRef(message, data), helping: !isPressed(control) }),
    toggleRowSkipped: ({ message }, data, _event, control) =>
      skipRow({ ...getRowRef(message, data), skipped: !isPressed(control) }),
    toggleRowExpanded({ message }, { requestRow }, _event, control) {
      getOrCreateDraft(message.id, requestRow).isExpanded = control.ariaExpanded !== "true";
      refreshCard(message);
    },
    remindPlayers: ({ message }, { requestRow = "" }) => remindPlayers(message, requestRow),

    toggleFeatureUsed: ({ message }, data, _event, control) =>
      setFeatureUsed({ ...getRowRef(message, data), used: !isPressed(control) }),
    advanceRound: ({ message }, { round }) => changeRound({ message: message.id, from: Number(round), back: false }),
    revertRound: ({ message }, { round }) => changeRound({ message: message.id, from: Number(round), back: true }),
    removeRoundCheck({ message }, _data, _event, control) {
      const check = parseCheckOption(control.getAttribute("value") ?? "");
      return editRoundChecks({ message: message.id, check, remove: true });
    },

    rollRemainingRows: ({ message }) => rollRemainingRows({ message: message.id }),
    toggleRequestClosed: ({ message }, _data, _event, control) =>
      closeRequest({ message: message.id, closed: !isPressed(control) }),
    toggleFailedRows: ({ message }, data, _event, control) =>
      toggleFailedRows({ message: message.id, ...readToggle(data, control) }),
    editRequestEffect: ({ message }) =>
      openRequestEffectDialog(message.id, requireRequest(requireCard(message)).onFailure),
    repeatRequest: ({ message }) => postRequest(toRequestOptions(requireRequest(requireCard(message)))),
    saveChallengeObstacle: ({ message }) =>
      saveChallengeObstacle(toRequestOptions(requireRequest(requireCard(message)))),
    saveRequestMacro: ({ message }) => saveRequestMacro(toRequestOptions(requireRequest(requireCard(message)))),
  };

  static override CHANGE_ACTIONS: ChangeActions<ChatCard> = {
    ...CheckCard.CHANGE_ACTIONS,
    addRoundCheck: ({ message }, _data, _event, control) =>
      editRoundChecks({ message: message.id, check: parseCheckOption(control.value) }),
    setComplication: ({ message }, { turnSlot = "" }, _event, control) =>
      setComplication({ message: message.id, slot: turnSlot, text: control.value }),
  };

  protected override _prepareContext(): RequestCardContext {
    const { message } = this;
    const card = findDisplayedCard(message) ?? requireCard(message);
    return {
      ...prepareRevealContext(message, card),
      ...prepareRequestContext(message, card, requireRequest(card)),
      search: prepareCardSearchContext(card),
      effect: prepareRequestEffectContext(message, card),
      obstacle: prepareCardObstacleContext(message, card),
      pendingAnswers: listPendingAnswers(message, card),
    };
  }
}

function getRowRef(message: ChatMessage.Stored, { requestRow = "" }: DOMStringMap): { message: string; row: string } {
  return { message: message.id, row: requestRow };
}
