import { hasPendingDice } from "../../chat/pending-dice.ts";
import { getGame } from "../../utils/system.ts";
import { skillsLoaded } from "../../world/catalogue.ts";
import { openActionSelectsOnKey } from "../api/actions.ts";
import { blurAfterPointerUse, isolateControlKeys } from "../api/keyboard.ts";
import { bindCardListeners } from "./card-listeners.ts";
import { ChatCard } from "./chat-card.ts";
import { createChatCard, hasChatCard } from "./create-card.ts";
import { extendWhileEditing } from "./floating-cards.ts";
import { getRenderedElements, renderUntilCurrent, trackRenderedElement } from "./refresh.ts";
import { preserveFocus } from "./ui-state.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      "aptitude.renderCard": (
        message: ChatMessage.Implementation,
        element: HTMLElement,
        context: { rolling: boolean },
      ) => void;
    }
  }
}

/** The HTML of each message's card, once for each of its frames that Foundry is rendering. Oldest first. */
const preparedCards = new WeakMap<ChatMessage.Implementation, string[]>();
const filledElements = new WeakSet<HTMLElement>();

/**
 * Replaces the content of `element` with the card that was prepared for `message`, once. Register it for
 * `renderChatMessageHTML` before modules do, so that their listeners find the card and keep what they add to it.
 */
export function insertPreparedCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const html = preparedCards.get(message)?.at(-1);
  const content = element.querySelector(".message-content");
  if (html === undefined || !content || filledElements.has(element)) return;
  filledElements.add(element);
  content.innerHTML = html;
}

async function renderFrameWithCard(
  message: ChatMessage.Stored,
  renderFrame: () => Promise<HTMLElement>,
): Promise<HTMLElement> {
  const html = await createChatCard(message).renderContent();
  const cards = preparedCards.get(message) ?? [];
  preparedCards.set(message, cards);
  cards.push(html);
  try {
    const element = await renderFrame();
    // In case the hook did not run.
    insertPreparedCard(message, element);
    return element;
  } finally {
    cards.shift();
  }
}

/** Renders `message` with its card as the content. `renderFrame` is Foundry's own rendering of it. */
export async function renderCard(
  message: ChatMessage.Implementation,
  renderFrame: () => Promise<HTMLElement>,
): Promise<HTMLElement> {
  if (!hasChatCard(message) || !message.isContentVisible) return renderFrame();
  await Promise.all([ChatCard.partialsLoaded, skillsLoaded]);
  let element!: HTMLElement;
  await renderUntilCurrent(message, async () => {
    element = await renderFrameWithCard(message, renderFrame);
  });
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return element;
  // The whisper of a silent roll or its answer names only the GMs.
  const { user } = getGame();
  if (!user.isGM && !message.whisper.includes(user.id)) element.querySelector(".whisper-to")?.remove();
  bindCardListeners(content, () => message);
  openActionSelectsOnKey(content);
  isolateControlKeys(content);
  blurAfterPointerUse(content);
  extendWhileEditing(content);
  for (const oldContent of getRenderedElements(message)) preserveFocus(oldContent, content);
  trackRenderedElement(message, content);

  /**
   * Fires on each client after each render of a card that its user may read.
   * @param message The card's message.
   * @param element The message's new element, which is not in the page yet.
   * @param context `rolling` is true while the card withholds a result until its dice land.
   */
  Hooks.callAll("aptitude.renderCard", message, element, { rolling: hasPendingDice(message) });
  return element;
}
