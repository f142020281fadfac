/** Announces results to screen readers through an ARIA live region. */
import { readAnswer } from "../../chat/answers.ts";
import { isDeferredCheck } from "../../chat/deferred-checks.ts";
import { findDisplayedCard } from "../../chat/pending-dice.ts";
import { formatResultLine } from "../../chat/summary.ts";
import { getViewer } from "../../chat/viewer.ts";
import { canSeeRowResults, getVisibleResult } from "../../chat/visibility.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID } from "../../utils/system.ts";
import { formatRequestTitle } from "./request-context.ts";
import { prepareVerdictContext } from "./verdict-context.ts";

function formatAnnouncement(message: ChatMessage.Implementation): string {
  const answer = readAnswer(message);
  if (answer) return answer === "locked" ? "" : answer.text;
  if (isDeferredCheck(message))
    return message.system.state === "rolled" ? localize("Deferred.Rolled") : message.system.problem;
  const card = findDisplayedCard(message);
  if (!card) return "";
  const record = Object.values(card.checks).at(-1);
  if (!record) return card.request ? localize("Request.Macro", { check: formatRequestTitle(card.request) }) : "";
  const snapshot = record.facts;
  if (!canSeeRowResults(card, { actor: snapshot.roller.id }, getViewer())) return "";
  const visibleResult = getVisibleResult(card, record, getViewer());
  return `${formatResultLine(snapshot, visibleResult.result)}. ${prepareVerdictContext(snapshot, visibleResult).label}`;
}

/** Adds the live region to the page. The returned handler announces a visible message whose text has changed. */
export function createAnnouncer(): (message: ChatMessage.Implementation) => void {
  const region = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID}-announcer`, role: "status" });
  document.body.append(region);
  const lastAnnouncements = new WeakMap<ChatMessage.Implementation, string>();
  return (message) => {
    const text = message.visible && message.isContentVisible ? formatAnnouncement(message) : "";
    if (text && text !== lastAnnouncements.get(message)) region.replaceChildren(text);
    lastAnnouncements.set(message, text);
  };
}
