import { createElement } from "../dom.ts";

const LIFETIME_MS = 5000;
const TICK_MS = 250;

/**
 * The copies of new messages that float beside the sidebar while the chat is not shown (foundryvtt#12458). Each counts
 * its age in `_lifeSpan`, and a second notification adds a second copy (Dice So Nice module/Dice3D.js avoids that).
 */
export class ChatNotifications {
  element = createElement("ol", { id: "chat-notifications", class: "plain themed theme-light" });
  #timer;

  #findCopies(id) {
    return [...this.element.children].filter((copy) => copy.dataset.messageId === id);
  }

  #advanceTime() {
    for (const copy of [...this.element.children]) if ((copy._lifeSpan += TICK_MS) >= LIFETIME_MS) copy.remove();
    if (this.element.childElementCount > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async addMessage(message) {
    this.element.append(Object.assign(await message.renderHTML({ canDelete: false }), { _lifeSpan: 0 }));
    this.#timer ??= setInterval(() => this.#advanceTime(), TICK_MS);
  }

  // An update renders the copy again (foundryvtt#12022).
  async updateMessage(message) {
    for (const copy of this.#findCopies(message.id))
      copy.replaceWith(Object.assign(await message.renderHTML({ canDelete: false }), { _lifeSpan: copy._lifeSpan }));
  }

  removeMessage(id) {
    for (const copy of this.#findCopies(id)) copy.remove();
  }
}
