import { readAnswer } from "../../chat/answers.ts";
import { isGmAuthored } from "../../chat/authorship.ts";
import { isDeferredCheck } from "../../chat/deferred-checks.ts";
import { readPassiveResults } from "../../chat/passive-results.ts";
import { findDisplayedCard, hasPendingDice } from "../../chat/pending-dice.ts";
import { isCardEmpty, isCardLocked, readCard } from "../../chat/read-card.ts";
import { readReport } from "../../chat/reports.ts";
import { AnswerMessageData } from "../../data/chat-message/messages.ts";
import { ReportMessageData, RestReport, TurnReport } from "../../data/chat-message/reports.ts";
import { isNewerFormat } from "../../data/format.ts";
import { AnswerCard } from "./answer-card.ts";
import type { ChatCard } from "./chat-card.ts";
import { CheckCard } from "./check-card.ts";
import { DeferredCheckCard } from "./deferred-check-card.ts";
import { NoticeCard, getLockedNoticeKey } from "./notice-card.ts";
import { PassiveCard } from "./passive-card.ts";
import { RequestCard } from "./request-card.ts";
import { RestCard } from "./rest-card.ts";
import { TurnCard } from "./turn-card.ts";

/** False for an unsaved message, and for a GM's kind of card whose author is not a GM. They render as plain messages. */
export function hasChatCard(message: ChatMessage.Implementation): message is ChatMessage.Stored {
  const { id, type } = message;
  const needsGmAuthor = type === "answer" || type === "turn" || type === "passive";
  return (
    id !== null && (type === "check" || type === "ask" || type === "rest" || (needsGmAuthor && isGmAuthored(message)))
  );
}

/** Picks the card class for `message`, from its type and from how much of it this user can read. */
export function createChatCard(message: ChatMessage.Stored): ChatCard {
  const { system } = message;
  if (isNewerFormat(system)) return new NoticeCard(message, "Error.CardNewer");
  if (hasPendingDice(message) && !findDisplayedCard(message)) return new NoticeCard(message, "Card.Rolling");
  if (isDeferredCheck(message)) return new DeferredCheckCard(message);
  if (system instanceof AnswerMessageData) {
    const answer = readAnswer(message) ?? "damaged";
    if (answer === "locked") return new NoticeCard(message, getLockedNoticeKey());
    return answer === "damaged" ? new NoticeCard(message, "Error.CardDamaged") : new AnswerCard(message, answer);
  }
  if (message.type === "passive") {
    const results = readPassiveResults(message);
    if (results === "locked") return new NoticeCard(message, getLockedNoticeKey());
    return results ? new PassiveCard(message, results) : new NoticeCard(message, "Error.CardDamaged");
  }
  if (system instanceof ReportMessageData) {
    const rest = message.type === "rest" ? readReport(message, RestReport) : undefined;
    const turn = message.type === "turn" ? readReport(message, TurnReport) : undefined;
    return rest
      ? new RestCard(message, rest)
      : turn
        ? new TurnCard(message, turn)
        : new NoticeCard(message, "Error.CardDamaged");
  }
  const card = readCard(message);
  if (typeof card === "string") return new NoticeCard(message, `Error.${card}`);
  if (isCardEmpty(card))
    return new NoticeCard(message, isCardLocked(message) ? getLockedNoticeKey() : "Deferred.Rolled");
  return card.request ? new RequestCard(message) : new CheckCard(message);
}
