/** Re-renders cards when data outside their own message changes. Foundry re-renders only on a message's update. */
import { readAnswer } from "../../chat/answers.ts";
import {
  WAITING_NOTICE_MS,
  getDeferredCheckId,
  getPendingChecks,
  isDeferredCheck,
  isOverdue,
} from "../../chat/deferred-checks.ts";
import { findSourceMessage, readFollowUpRoll } from "../../chat/follow-up-rolls.ts";
import { readPassiveResults } from "../../chat/passive-results.ts";
import { findCard, isCardLocked } from "../../chat/read-card.ts";
import { getRecentMessages } from "../../chat/recent-messages.ts";
import { CheckMessageData } from "../../data/chat-message/messages.ts";
import { getGame } from "../../utils/system.ts";
import { renderPopouts } from "./popouts.ts";

/** The methods of Foundry's chat log that its type definitions omit. */
interface ChatLog {
  isAtBottom: boolean;
  scrollBottom(): Promise<void>;
  updateMessage(message: ChatMessage.Implementation, options?: { notify: boolean }): Promise<void>;
  /** Removes the message's element. It does not delete the document. */
  deleteMessage(id: string): Promise<void>;
}

/** The log, its pop-out, a floating card and a message's pop-out can all be rendering one message at once. */
const MAX_CONCURRENT_RENDERS = 4;

/** Each message's content elements: in the chat log, in a pop-out, or in a detached window. */
const renderedElements = new WeakMap<ChatMessage.Implementation, HTMLElement[]>();

/** The number of `refreshCard` calls for each message. */
const refreshCounts = new WeakMap<ChatMessage.Implementation, number>();

/** The messages that were last rendered without one of their keys. */
const lockedMessages = new WeakSet<ChatMessage.Implementation>();

export function getChatLog(): ChatLog {
  return ui.chat as unknown as ChatLog;
}

export function getRenderedElements(message: ChatMessage.Implementation): HTMLElement[] {
  return renderedElements.get(message)?.filter(({ isConnected }) => isConnected) ?? [];
}

export function trackRenderedElement(message: ChatMessage.Implementation, element: HTMLElement): void {
  const elements = [...(renderedElements.get(message) ?? []), element];
  // Foundry may not have inserted the newest elements yet.
  const isInUse = ({ isConnected }: HTMLElement, index: number): boolean =>
    isConnected || index >= elements.length - MAX_CONCURRENT_RENDERS;
  renderedElements.set(message, elements.filter(isInUse));
}

/** Repeats `render` if `refreshCard` was called while it ran, because the log cannot update a card that it lacks. */
export async function renderUntilCurrent(
  message: ChatMessage.Implementation,
  render: () => Promise<void>,
): Promise<void> {
  let refreshCount;
  do {
    refreshCount = refreshCounts.get(message);
    if (isCardLocked(message) || readAnswer(message) === "locked" || readPassiveResults(message) === "locked")
      lockedMessages.add(message);
    else lockedMessages.delete(message);
    await render();
  } while (refreshCount !== refreshCounts.get(message));
}

/** Re-renders `message`. It skips a message that was never rendered, which `updateMessage` would append to the log. */
export function refreshCard(message: ChatMessage.Implementation | undefined): void {
  if (!message) return;
  refreshCounts.set(message, (refreshCounts.get(message) ?? 0) + 1);
  if (!renderedElements.has(message)) return;
  renderPopouts(getRenderedElements(message));
  const chatLog = getChatLog();
  void (message.visible ? chatLog.updateMessage(message) : chatLog.deleteMessage(message.id ?? ""));
}

function refreshMatchingCards(predicate: (message: ChatMessage.Implementation) => boolean): void {
  for (const message of getGame().messages.filter(predicate)) refreshCard(message);
}

/** If `resultMessage` is the result of a deferred check, refreshes that check's card, whose Boosts depend on it. */
export function refreshDeferredCheckCard(resultMessage: ChatMessage.Implementation): void {
  refreshCard(getGame().messages.get(getDeferredCheckId(resultMessage)));
}

/** If `message` is the roll of a follow-up, refreshes the card that called for it, whose button shows who has rolled. */
export function refreshFollowUpSource(message: ChatMessage.Implementation): void {
  // A player cannot read a secret result, but can read its deferred check.
  const roll = readFollowUpRoll(getGame().messages.get(getDeferredCheckId(message)) ?? message);
  if (roll) refreshCard(findSourceMessage(roll.source));
}

/** Refreshes the pending deferred checks, whose status depends on whether a GM is connected. */
export function refreshPendingCards(): void {
  for (const message of getPendingChecks()) refreshCard(message);
}

/** Refreshes the cards that depend on the setting `settingName`. */
export function refreshSettingCards(settingName: string): void {
  if (["veilNumbers", "ruleset"].includes(settingName))
    refreshMatchingCards(({ system }) => system instanceof CheckMessageData);
}

/** Refreshes the requests in the log, whose rows depend on the world's skills. */
export function refreshRequestCards(): void {
  refreshMatchingCards((message) => renderedElements.has(message) && findCard(message)?.request !== undefined);
}

/** Like `refreshCard`, but also adds a message to the log if it has become visible without an update. */
function showCard(message: ChatMessage.Implementation): void {
  if (renderedElements.has(message)) refreshCard(message);
  else if (message.visible) void getChatLog().updateMessage(message);
}

/** Refreshes the cards that a new key may open. For a player, it can also make a recent message visible. */
export function refreshEncryptedCards(): void {
  const { user } = getGame();
  const hasSecrets = (message: ChatMessage.Implementation): boolean =>
    message.type === "answer" || message.type === "check";
  const hidden = user.isGM
    ? []
    : getRecentMessages().filter(
        (message) =>
          hasSecrets(message) &&
          message.whisper.length > 0 &&
          !renderedElements.has(message) &&
          !message.whisper.includes(user.id) &&
          !message.isRoll,
      );
  refreshMatchingCards((message) => lockedMessages.has(message));
  for (const message of hidden) showCard(message);
}

/** Tells the player of a new deferred check if no GM's client has rolled it in time. */
export function scheduleWaitingNotice(message: ChatMessage.Implementation): void {
  if (!message.isAuthor || !isDeferredCheck(message)) return;
  const showIfOverdue = (): void => {
    if (getGame().messages.has(message.id) && isOverdue(message)) showCard(message);
  };
  setTimeout(showIfOverdue, message.timestamp + WAITING_NOTICE_MS - Date.now() + 1);
}
