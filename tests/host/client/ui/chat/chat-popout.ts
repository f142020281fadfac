import { ApplicationV2 } from "../applications/application.ts";

/**
 * One message in a window (foundryvtt#11334; dnd5e styles `.chat-popout` and listens to `renderChatPopout`). It is among
 * the message's `apps`, so it follows the document, and not `ChatLog#updateMessage`.
 */
export class ChatPopout extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["chat-popout", "themed", "theme-light"], position: { width: 300 } };

  #message;

  constructor({ message, ...options }) {
    super(options);
    this.#message = message;
  }

  get title() {
    return this.#message.alias;
  }

  _renderHTML() {
    return this.#message.renderHTML({ canDelete: false });
  }

  _replaceHTML(element, content) {
    content.replaceChildren(element);
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.#message.apps[this.id] = this;
  }

  _onClose(options) {
    super._onClose(options);
    delete this.#message.apps[this.id];
  }
}
