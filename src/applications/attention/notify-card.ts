import { extendFloatingCard, isFloating } from "../chat/floating-cards.ts";
import { getChatLog, getRenderedElements } from "../chat/refresh.ts";

/** How long Foundry may take to show a floating card. A second notification within it would show two. */
const NOTIFICATION_DELAY_MS = 1_000;

const notificationTimes = new WeakMap<ChatMessage.Implementation, number>();

/** Shows an updated message as Foundry shows a new one: as a floating card or a pip, if the chat is not in view. */
export async function notifyCard(message: ChatMessage.Implementation): Promise<void> {
  const chatLog = getChatLog();
  const { isAtBottom } = chatLog;
  const floatingContents = getRenderedElements(message).filter(isFloating);
  for (const content of floatingContents) extendFloatingCard(content);
  const isRepeat = Date.now() - (notificationTimes.get(message) ?? 0) < NOTIFICATION_DELAY_MS;
  if (floatingContents.length > 0 || isRepeat) return;
  notificationTimes.set(message, Date.now());
  // The notification would play the dice of the original roll again. This changes only this client's copy.
  Reflect.deleteProperty(message, "sound");
  await chatLog.updateMessage(message, { notify: true });
  // A result makes its card taller, which would push the end of the log out of view.
  if (isAtBottom) void chatLog.scrollBottom();
}
