/** The context of `partials/todo.hbs`: the checks that await the GM's approval or answer. */
import { getPendingChecks, isDeferredCheck } from "../../chat/deferred-checks.ts";
import { findDisplayedCard } from "../../chat/pending-dice.ts";
import { getExposure } from "../../chat/policy.ts";
import { isPostedBlind } from "../../chat/read-card.ts";
import { formatTitleWithRoller } from "../../chat/summary.ts";
import { getViewer } from "../../chat/viewer.ts";
import { getVisibleResult } from "../../chat/visibility.ts";
import { needsAnswer } from "../../checks/answer.ts";
import { hasUnsavedKeys } from "../../encryption/key-ring.ts";
import { getGame } from "../../utils/system.ts";
import { type AnswerFormContext, prepareAnswerFormContext } from "../chat/answer-context.ts";
import { type ApprovalContext, prepareApprovalContext } from "../chat/deferred-check-card.ts";
import { type DifficultyPickerContext, prepareDifficultyPickerContext } from "../chat/gm-tools-context.ts";
import { getDraft } from "../chat/ui-state.ts";
import { type VerdictContext, prepareVerdictContext } from "../chat/verdict-context.ts";

/** A deferred check that awaits approval. */
export interface ApprovalTodoContext {
  messageId: string;
  approval: ApprovalContext;
}

/** A secret check that awaits an answer. */
export interface AnswerTodoContext {
  messageId: string;
  slot: string;
  title: string;
  total: number;
  verdict: VerdictContext;
  /** Null if the check already has a degree or a band. */
  difficultyPicker: DifficultyPickerContext | null;
  answerForm: AnswerFormContext;
}

/** A key whose recovery code no GM has saved. */
export interface RecoveryTodoContext {
  isRecovery: true;
}

export type TodoItemContext = ApprovalTodoContext | AnswerTodoContext | RecoveryTodoContext;

/** An older secret check is answered from its card. The limit keeps the screen's cost independent of the log's length. */
const RECENT_MESSAGE_COUNT = 500;

function prepareAnswerTodos(message: ChatMessage.Stored): AnswerTodoContext[] {
  const card = isPostedBlind(message) ? findDisplayedCard(message) : undefined;
  if (!card || getExposure(card, true) !== "none") return [];
  return Object.entries(card.checks).flatMap(([slot, record]) => {
    if (!needsAnswer(card, record)) return [];
    const visibleResult = getVisibleResult(card, record, getViewer());
    const { result } = visibleResult;
    return {
      messageId: message.id,
      slot,
      title: formatTitleWithRoller(record.facts),
      total: result.total,
      verdict: prepareVerdictContext(record.facts, visibleResult),
      difficultyPicker: result.degree === null && !result.band ? prepareDifficultyPickerContext(record.facts) : null,
      answerForm: prepareAnswerFormContext(record, result, getDraft(message.id, slot)),
    };
  });
}

/** Lists the newest message first, because a player is most likely waiting for that one. */
export function prepareTodoContext(): TodoItemContext[] {
  const approvals = getPendingChecks().filter(({ system }) => system.state === "plea");
  const messages = new Set([...approvals, ...getGame().messages.contents.slice(-RECENT_MESSAGE_COUNT)]);
  const items = [...messages]
    .sort((a, b) => a.timestamp - b.timestamp)
    .reverse()
    .flatMap((message): TodoItemContext[] =>
      isDeferredCheck(message) && message.system.state === "plea"
        ? [{ messageId: message.id, approval: prepareApprovalContext(message) }]
        : prepareAnswerTodos(message),
    );
  return hasUnsavedKeys() ? [...items, { isRecovery: true }] : items;
}
