/** Foundry's windows that show one message. */

type Application = foundry.applications.api.ApplicationV2;

const openedPopouts = new WeakMap<ChatMessage.Stored, Application>();

/** Opens `message` in a window, or raises the one that this function opened. `focus` moves the focus into its card. */
export async function openPopout(message: ChatMessage.Stored, { focus }: { focus: boolean }): Promise<void> {
  const ChatPopout = foundry.applications.sidebar.apps.ChatPopout as unknown as new (options: object) => Application;
  const popout = openedPopouts.get(message) ?? new ChatPopout({ message });
  openedPopouts.set(message, popout);
  await popout.render({ force: true });
  const findControl = (selector: string): HTMLElement | null => popout.element.querySelector(`.apt-card ${selector}`);
  if (focus) (findControl("textarea") ?? findControl("button"))?.focus();
}

/** Renders the pop-outs that contain one of `contents`. The chat log's `updateMessage` does not reach them. */
export function renderPopouts(contents: readonly HTMLElement[]): void {
  for (const content of contents)
    void foundry.applications.instances.get(content.closest(".chat-popout")?.id ?? "")?.render();
}
