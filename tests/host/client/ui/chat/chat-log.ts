import { testState } from "../../test-state.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { createElement, createIconButton } from "../dom.ts";
import { createQueue } from "../queue.ts";
import { createChatInput, processMessage } from "./chat-input.ts";
import { createModeButtons } from "./chat-modes.ts";
import { ChatNotifications } from "./chat-notifications.ts";
import { attachContextMenu } from "./context-menu.ts";

// The log starts with the latest batch of messages (API: CONFIG.ChatMessage.batchSize).
const BATCH_SIZE = 100;

/** The ids of the messages that have notified this user, for tests. */
export const notifiedMessageIds = [];

// The GM's "Clear Chat Log" asks once, and then deletes with `deleteAll` (articles/chat; foundryvtt#11310).
async function flushMessages() {
  if (await DialogV2.confirm({ window: { title: "Flush Chat Log" }, content: "<p>Delete every message?</p>" }))
    await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
}

// API: foundry.applications.sidebar.tabs.ChatLog.
export class ChatLog {
  // The log is light in either theme (release 13.340).
  #log = createElement("ol", { class: "chat-log plain themed theme-light" });
  #scroller = createElement("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  #enqueueTask = createQueue();
  #messageElements = new Map();
  /** The messages before the oldest batch that has been rendered, oldest first. */
  #olderMessages = [];
  #scrollTop = 0;

  notifications = new ChatNotifications();
  isAtBottom = true;

  element = createElement("section", { id: "chat" }, this.#scroller);
  rendered = false;

  async start() {
    const controls = createModeButtons();
    this.element.append(controls, createChatInput(this));
    if (game.user.isGM)
      controls.after(createIconButton("fa-solid fa-trash", "Clear Chat Log", flushMessages, { id: "chat-flush" }));
    this.#scroller.addEventListener("scroll", () => this.#onScroll());
    attachContextMenu(this, this.#log);
    this.rendered = true;
    await this.#enqueueTask(async () => {
      this.#olderMessages = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);
      await this.#renderBatch();
      this.scrollBottom();
    });
    Hooks.callAll("renderChatLog", this, this.element, {}, {});
  }

  // Scrolling to the top renders the previous batch (API: ChatLog#renderBatch).
  #onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (clientHeight === 0) return;
    this.isAtBottom = scrollHeight - scrollTop - clientHeight < 2 || (this.isAtBottom && scrollTop >= this.#scrollTop);
    this.#scrollTop = scrollTop;
    if (scrollTop === 0) void this.#enqueueTask(() => this.#renderBatch());
  }

  async #renderBatch() {
    for (const message of this.#olderMessages.splice(-BATCH_SIZE))
      if (game.messages.has(message.id) && message.visible && !this.#messageElements.has(message.id))
        await this.#renderMessage(message);
  }

  async #renderMessage(message) {
    const element = await message.renderHTML();
    const prior = this.#messageElements.get(message.id);
    this.#messageElements.set(message.id, element);
    if (prior) return prior.replaceWith(element);
    let before = this.#log.lastElementChild;
    while (before && game.messages.get(before.dataset.messageId)?.timestamp > message.timestamp) {
      before = before.previousElementSibling;
    }
    if (before) before.after(element);
    else this.#log.prepend(element);
  }

  #removeMessage(id) {
    this.#messageElements.get(id)?.remove();
    this.#messageElements.delete(id);
    this.notifications.removeMessage(id);
  }

  async postOne(message, { notify = true } = {}) {
    if (!this.rendered || !message.visible) return;
    await this.#enqueueTask(async () => {
      await this.#renderMessage(message);
      // The log follows a new message only from its end, or for the author (Dice So Nice module/Dice3D.js).
      if (this.isAtBottom || message.isAuthor) this.scrollBottom();
      if (notify) await this.notify(message);
    });
  }

  // Renders the message whether or not it is visible (foundryvtt#14429). Core never passes `notify` (foundryvtt#13720).
  async updateMessage(message, { notify = false } = {}) {
    if (!this.rendered) return;
    await this.#enqueueTask(async () => {
      await this.#renderMessage(message);
      await this.notifications.updateMessage(message);
      if (notify) await this.notify(message);
    });
  }

  async deleteMessage(id) {
    await this.#enqueueTask(() => this.#removeMessage(id));
  }

  // A floating copy or only a pip, by the user's setting (foundryvtt#12458). The sound is read here, after the
  // `createChatMessage` hook, in which Dice So Nice deletes it (module/main.js).
  async notify(message) {
    notifiedMessageIds.push(message.id);
    if (message.sound) testState.sounds.push(message.sound);
    if (!this.element.hidden) return;
    if (game.settings.get("core", "uiConfig").chatNotifications === "cards")
      await this.notifications.addMessage(message);
    else document.querySelector('#sidebar-tabs [data-tab="chat"]').classList.add("unread");
  }

  #scrollRequest;

  // Scrolls at most once per animation frame: a layout for each message would dominate the benchmarks.
  scrollBottom() {
    this.isAtBottom = true;
    cancelAnimationFrame(this.#scrollRequest);
    this.#scrollRequest = requestAnimationFrame(() => (this.#scroller.scrollTop = this.#scroller.scrollHeight));
  }

  processMessage(text) {
    return processMessage(this, text);
  }
}
