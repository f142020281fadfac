import { createElement } from "../dom.ts";
import { SCALE } from "./geometry.ts";
import { tokenHud } from "./token-hud.ts";

const DISPOSITIONS = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };

/** The selected tokens, in the order of their selection. */
export const controlledTokens = new Set();

let hoveredToken = null;
const setHoveredToken = (token) => (hoveredToken = token);

export function targetHoveredToken(keepOtherTargets) {
  hoveredToken?.setTarget(!hoveredToken.isTargeted, { releaseOthers: !keepOtherTargets });
  return Boolean(hoveredToken);
}

/** A stub of a placed token, rendered as a labelled circle (API: foundry.canvas.placeables.Token). */
export class Token {
  constructor(document) {
    this.document = document;
    // A click selects, a double click opens the sheet, and Shift adds (articles/tokens).
    this.element = createElement("div", {
      "data-token-id": document.id,
      onclick: (event) => this.#onClick(event),
      ondblclick: () =>
        this.actor?.testUserPermission(game.user, "LIMITED") && this.actor.sheet.render({ force: true }),
      onpointerenter: () => setHoveredToken(this),
      onpointerleave: () => setHoveredToken(null),
      oncontextmenu: (event) => {
        event.preventDefault();
        // In Foundry a right click opens the HUD. Here that takes Alt, because a right click targets.
        if (!event.altKey) this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
        else if (this.isOwner) tokenHud.bind(this);
      },
    });
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get controlled() {
    return [...controlledTokens].some(({ document }) => document === this.document);
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  get visible() {
    return game.user.isGM || !this.document.hidden;
  }

  #onClick({ shiftKey }) {
    if (shiftKey && this.controlled) this.release();
    else this.control({ releaseOthers: !shiftKey });
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of [...controlledTokens]) if (other !== this) other.release();
    if (this.controlled) return true;
    controlledTokens.add(this);
    this.refresh();
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release() {
    if (!controlledTokens.delete(this)) return true;
    this.refresh();
    Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers) {
      for (const other of [...targets]) if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    this.refresh();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  refresh() {
    const { x, y, width, hidden, disposition, parent: scene } = this.document;
    const states = [this.controlled && "controlled", this.isTargeted && "targeted", hidden && "hidden-token"];
    this.element.className = ["token", DISPOSITIONS[disposition], ...states].filter(Boolean).join(" ");
    this.element.hidden = !this.visible;
    this.element.style.cssText = `left: ${x * SCALE}px; top: ${y * SCALE}px; width: ${width * scene.grid.size * SCALE}px`;
    const statuses = [...(this.actor?.statuses ?? [])].map((id) => createElement("span", { "data-status": id }, id));
    const labels = createElement(
      "div",
      { class: "token-labels" },
      createElement("span", { class: "token-name" }, this.name),
      statuses,
    );
    this.element.replaceChildren(...(this.visible ? [this.name.charAt(0), labels] : []));
  }
}
