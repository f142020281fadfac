import { ApplicationV2 } from "../applications/application.ts";
import { createElement, createIconButton } from "../dom.ts";

/** api/classes/foundry.applications.hud.TokenHUD. It has the columns that modules add their buttons to. */
export class TokenHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "token-hud", window: { frame: false, positioned: false } };

  object = null;

  get document() {
    return this.object?.document;
  }

  async bind(token) {
    this.object = token;
    await this.render({ force: true });
    const { left, top, width } = token.element.getBoundingClientRect();
    this.element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px`;
  }

  async _renderHTML() {
    const openConfig = () => this.document.sheet.render({ force: true });
    return [
      createElement("div", { class: "col left" }, createIconButton("fa-solid fa-gear", "Configure", openConfig)),
      createElement("div", { class: "col right" }),
    ];
  }

  _replaceHTML(result, content) {
    content.replaceChildren(...result);
  }
}

export const tokenHud = new TokenHUD();
