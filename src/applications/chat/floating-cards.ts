/** The copies of a card that Foundry shows for a few seconds beside a collapsed sidebar. */

const EXTENSION_INTERVAL_MS = 1_000;

export function isFloating(content: HTMLElement): boolean {
  return content.closest("#chat-notifications") !== null;
}

/** Restarts the lifetime of the floating message that contains `content`. */
export function extendFloatingCard(content: HTMLElement): void {
  Object.assign(content.closest("[data-message-id]") ?? {}, { _lifeSpan: 0 });
}

/** Keeps a floating card on screen while one of its fields has the focus. The next keys would otherwise reach Foundry. */
export function extendWhileEditing(content: HTMLElement): void {
  const isEditing = (): boolean =>
    content.isConnected && content.querySelector(":is(input, textarea, select):focus") !== null;
  let timer: ReturnType<typeof setInterval> | undefined;
  content.addEventListener("focusin", () => {
    if (!isFloating(content)) return;
    extendFloatingCard(content);
    clearInterval(timer);
    timer = setInterval(
      () => (isEditing() ? extendFloatingCard(content) : clearInterval(timer)),
      EXTENSION_INTERVAL_MS,
    );
  });
}
