/** Whispers every answer of a secret request that is ready, with one click. */
import { POLICIES, getExposure } from "../../chat/policy.ts";
import { requireUnlockedCard } from "../../chat/read-card.ts";
import { getRollerPlayerIds } from "../../chat/roller.ts";
import { needsAnswer, whisperAnswer } from "../../checks/answer.ts";
import type { CardState } from "../../data/chat-message/card-state.ts";
import { gradeCheck } from "../../rules/grading/grade.ts";
import { getGame } from "../../utils/system.ts";
import { prepareAnswerFormContext } from "./answer-context.ts";
import { refreshCard } from "./refresh.ts";
import { type Draft, deleteDraft, getDraft } from "./ui-state.ts";

export interface PendingAnswerContext {
  slot: string;
  /** The roller's name. */
  name: string;
  text: string;
}

/** An unedited suggestion that ends in a space is an incomplete sentence, which the GM must finish. */
export function isIncompleteAnswer(text: string, { answerText }: Draft): boolean {
  return !text.trim() || (text.endsWith(" ") && answerText === undefined);
}

/** The prepared answers of an obstacle that have not been sent, with the GM's edits. */
export function listPendingAnswers({ id }: ChatMessage.Stored, card: CardState): PendingAnswerContext[] {
  if (!getGame().user.isGM || POLICIES[getExposure(card, true)].verdict) return [];
  return Object.entries(card.checks).flatMap(([slot, record]) => {
    if (!record.facts.obstacle || !needsAnswer(card, record) || getRollerPlayerIds(record).length === 0) return [];
    const draft = getDraft(id, slot);
    const { text } = prepareAnswerFormContext(record, gradeCheck(record), draft);
    return isIncompleteAnswer(text, draft) ? [] : { slot, name: record.facts.roller.name, text };
  });
}

export async function sendAllAnswers(message: ChatMessage.Stored): Promise<void> {
  for (const { slot, text } of listPendingAnswers(message, requireUnlockedCard(message))) {
    await whisperAnswer({ message: message.id, slot, text });
    deleteDraft(message.id, slot);
  }
  refreshCard(message);
}
