import * as v from "valibot";
import { formatFollowUpSource } from "../../chat/follow-up-rolls.ts";
import { findDisplayedCard } from "../../chat/pending-dice.ts";
import { requireCard } from "../../chat/read-card.ts";
import { getViewer } from "../../chat/viewer.ts";
import { getVisibleResult } from "../../chat/visibility.ts";
import { applyRuling, boostCheck, refundBoost, setCheckTarget, undoAmendment } from "../../checks/amend.ts";
import { whisperAnswer } from "../../checks/answer.ts";
import { createFollowUpRolledError } from "../../checks/follow-ups.ts";
import { revealCard } from "../../checks/reveal.ts";
import { toggleConsequence } from "../../consequences/apply.ts";
import { advanceOutcomeTime } from "../../consequences/elapsed-time.ts";
import { type CheckRef, requireRecord } from "../../data/chat-message/card-state.ts";
import { toggleCardAttempts } from "../../obstacles/log-commands.ts";
import { toggleSearchReveal } from "../../obstacles/search-commands.ts";
import { setRequestDifficulty } from "../../requests/manage.ts";
import type { CheckChange } from "../../rules/grading/amendments.ts";
import { ANSWER_KINDS } from "../../rules/grading/answers.ts";
import { parseOption, requireById } from "../../rules/validation/fields.ts";
import { getSetting, getWorldRuleset } from "../../settings.ts";
import { COMMANDS } from "../../sockets/commands.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { deduplicateCreatures, getTargetUuids } from "../../world/creatures.ts";
import { type Action, type ChangeActions, type ClickActions, isPressed } from "../api/actions.ts";
import { readInputField, readNumberField, readToggle } from "../api/form-values.ts";
import { ObstacleDialog } from "../obstacles/obstacle-dialog.ts";
import { type CardSearchContext, prepareCardSearchContext } from "../stealth/search-context.ts";
import { ChatCard } from "./chat-card.ts";
import { type CheckPartialContext, prepareCheckPartialContext } from "./check-context.ts";
import { getFollowUpRollers, getRolledActorUuids } from "./follow-up-context.ts";
import { NoticeCard } from "./notice-card.ts";
import { type CardObstacleContext, prepareCardObstacleContext } from "./obstacle-context.ts";
import { refreshCard } from "./refresh.ts";
import { type RevealContext, prepareRevealContext } from "./reveal-context.ts";
import { isIncompleteAnswer, sendAllAnswers } from "./send-answers.ts";
import { deleteDraft, getOrCreateDraft } from "./ui-state.ts";

export interface CheckCardContext extends RevealContext {
  search: CardSearchContext | null;
  checks: CheckPartialContext[];
  obstacle: CardObstacleContext | null;
}

/** A rolled check. Request cards and the GM screen's to-do list embed its controls, and so reuse its actions. */
export class CheckCard extends ChatCard<CheckCardContext> {
  static override TEMPLATE = "cards/check";

  static override ACTIONS: ClickActions<ChatCard> = {
    ...NoticeCard.ACTIONS,
    setCheckDifficulty: ({ message }, data) => setDifficulty(message, data, Number(data.value)),
    grantPartialSuccess: createRulingAction(() => ({ kind: "partial", granted: true })),
    denyPartialSuccess: createRulingAction(() => ({ kind: "partial", granted: false })),
    forceFailure: createRulingAction(({ label = "" }) => ({ kind: "doom", label })),
    excludeOpponent: createRulingAction(({ opponent = "" }) => ({ kind: "strike", opponent })),
    restoreOpponent: createRulingAction(({ opponent = "" }) => ({ kind: "restore", opponent })),
    revealSearch: ({ message }) => toggleSearchReveal({ message: message.id, applied: true }),
    undoSearchReveal: ({ message }) => toggleSearchReveal({ message: message.id, applied: false }),
    revealOutcomes: createRulingAction(() => ({ kind: "tell" })),
    undoAmendment: ({ message }, data) =>
      undoAmendment({ ...getCheckRef(message, data), amendment: data.amendment ?? "" }),
    boostCheck: ({ message }, data) => boostCheck({ ...getCheckRef(message, data), option: data.option ?? "" }),
    refundBoost: ({ message }, data) => refundBoost(getCheckRef(message, data)),
    rollFollowUp: ({ message }, data, event) => rollFollowUp(message, data, event),
    revealCard: ({ message }, { what, to }) =>
      revealCard(v.parse(COMMANDS.revealCard.schema, { message: message.id, what, to })),

    toggleConsequence: ({ message }, data, _event, control) =>
      toggleConsequence({
        ...getCheckRef(message, data),
        outcome: data.outcome ?? "",
        row: data.opponent ?? "",
        ...readToggle(data, control),
      }),
    async applyConsequenceToTarget({ message }, data) {
      const [target] = getTargetUuids();
      if (target === undefined) throw new UserFacingError("NoTarget");
      await setCheckTarget({ ...getCheckRef(message, data), target });
      await toggleConsequence({ ...getCheckRef(message, data), outcome: data.outcome ?? "", row: "", applied: true });
    },
    advanceOutcomeTime: ({ message }, data) =>
      advanceOutcomeTime({ ...getCheckRef(message, data), outcome: data.outcome ?? "" }),

    selectAnswerKind({ message }, data, _event, control) {
      const draft = getOrCreateDraft(message.id, data.slot);
      draft.answerKind = parseOption(ANSWER_KINDS, data.kind, "kind");
      draft.answerText = undefined;
      findAnswerField(control)?.focus();
      refreshCard(message);
    },
    sendAnswer({ message }, data, _event, control) {
      const field = findAnswerField(control);
      const text = field?.value ?? "";
      if (isIncompleteAnswer(text, getOrCreateDraft(message.id, data.slot))) {
        field?.focus();
        field?.setSelectionRange(text.length, text.length);
        throw new UserFacingError("EmptyAnswer");
      }
      return submitAnswer(message, data, text);
    },
    markAnsweredAloud: ({ message }, data) => submitAnswer(message, data, ""),
    sendAllAnswers: ({ message }) => sendAllAnswers(message),

    toggleCardAttempts: ({ message }, _data, _event, control) =>
      toggleCardAttempts({ message: message.id, applied: !isPressed(control) }),
    openObstacle: (_card, { obstacle = "" }) => ObstacleDialog.open(obstacle),
  };

  static override CHANGE_ACTIONS: ChangeActions<ChatCard> = {
    setCheckDifficulty: ({ message }, data, _event, control) => setDifficulty(message, data, readNumberField(control)),
    // The check dialog shares `partials/input.hbs`, which fixes this name.
    input({ message }, data, _event, control) {
      const record = requireRecord(requireCard(message), data.slot ?? "");
      const input = requireById(record.facts.grading.inputs, data.id ?? "", "input");
      return applyRuling({
        ...getCheckRef(message, data),
        change: { kind: "input", input: input.id, value: readInputField(control, input) },
      });
    },
  };

  protected override _prepareContext(): CheckCardContext {
    const { message } = this;
    const card = findDisplayedCard(message) ?? requireCard(message);
    return {
      ...prepareRevealContext(message, card),
      search: prepareCardSearchContext(card),
      obstacle: prepareCardObstacleContext(message, card),
      checks: Object.entries(card.checks).map(([slot, record]) =>
        prepareCheckPartialContext(message.id, card, slot, record),
      ),
    };
  }
}

function getCheckRef(message: ChatMessage.Stored, { slot = "" }: DOMStringMap): CheckRef {
  return { message: message.id, slot };
}

function createRulingAction(createChange: (data: DOMStringMap) => CheckChange): Action<ChatCard> {
  return ({ message }, data) => applyRuling({ ...getCheckRef(message, data), change: createChange(data) });
}

/** Without `data.slot`, the control is outside every check, and sets the Difficulty of the whole request. */
function setDifficulty(message: ChatMessage.Stored, data: DOMStringMap, value: number | null): Promise<void> {
  if (data.slot === undefined) return setRequestDifficulty({ message: message.id, value });
  const isHidden = requireCard(message).request?.veiled ?? getSetting("veilNumbers");
  return applyRuling({ ...getCheckRef(message, data), change: { kind: "difficulty", value, veiled: isHidden } });
}

async function rollFollowUp(message: ChatMessage.Stored, data: DOMStringMap, event: Event): Promise<void> {
  const card = requireCard(message);
  const record = requireRecord(card, data.slot ?? "");
  if (record.facts.ruleset !== getWorldRuleset().id) throw new UserFacingError("OtherRuleset");
  const { result } = getVisibleResult(card, record, getViewer());
  const followUp = requireById(result.followUps, data.followUp ?? "", "followUp");
  const candidates = getFollowUpRollers(record, result, followUp);
  if (!candidates[0]) throw new UserFacingError("NoRoller");
  const checkRef = getCheckRef(message, data);
  const rolledUuids = getRolledActorUuids(checkRef, followUp.id);
  const rollers = deduplicateCreatures(candidates).filter(({ actor }) => !rolledUuids.has(actor.uuid));
  if (rollers.length === 0) throw createFollowUpRolledError(candidates[0].actor.uuid);
  const source = formatFollowUpSource(checkRef);
  const options = {
    followUp: { skill: record.facts.skill?.id ?? "", use: record.facts.use?.id, id: followUp.id, source },
    difficulty: followUp.difficulty,
    veiled: record.npc && followUp.on === "target" && getSetting("veilNumbers"),
    secret: card.exposure === "none" || undefined,
  };
  for (const { actor } of rollers) await actor.rollCheck({ ...options, targets: [], event });
}

function findAnswerField(control: HTMLElement): HTMLTextAreaElement | null {
  return control.closest(".apt-answer")?.querySelector("textarea") ?? null;
}

/** An empty `text` records that the GM answered aloud. */
async function submitAnswer(message: ChatMessage.Stored, data: DOMStringMap, text: string): Promise<void> {
  await whisperAnswer({ ...getCheckRef(message, data), text });
  deleteDraft(message.id, data.slot);
  refreshCard(message);
}
