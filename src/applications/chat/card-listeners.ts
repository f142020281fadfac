import { collectDataset, findClosestTarget, findEventControl } from "../api/actions.ts";
import { createChatCard } from "./create-card.ts";
import { getRenderedElements } from "./refresh.ts";
import { copyFieldText, getOrCreateDraft } from "./ui-state.ts";

type CardEventHandler = (message: ChatMessage.Stored, control: HTMLElement, event: Event) => unknown;

/**
 * Delegates the events of the card controls under `root`, which is a message's content or a window that embeds them.
 * @param getMessage Returns the message that `control` belongs to, or undefined if it is not a card control.
 */
export function bindCardListeners(
  root: HTMLElement,
  getMessage: (control: HTMLElement) => ChatMessage.Stored | undefined,
): void {
  const addListener = (type: string, handleEvent: CardEventHandler): void => {
    const routeEvent = (event: Event): void => {
      const control = findClosestTarget(event, "button, input, select, textarea, details");
      const message = control && getMessage(control);
      if (message) handleEvent(message, control, event);
    };
    // `toggle` does not bubble.
    root.addEventListener(type, routeEvent, { capture: type === "toggle" });
  };
  addListener("click", (message, control, event) => createChatCard(message).onClick(event, control));
  addListener("change", (message, control, event) => createChatCard(message).onChange(event, control));
  addListener("toggle", (message, control) => {
    if (control.matches(".apt-more"))
      getOrCreateDraft(message.id, collectDataset(control).slot).isExpanded = control.matches("[open]");
  });
  addListener("input", (message, control, event) => {
    const field = findEventControl(event);
    if (!field?.matches("textarea")) return;
    getOrCreateDraft(message.id, collectDataset(control).slot).answerText = field.value;
    copyFieldText(field, getRenderedElements(message));
  });
}
