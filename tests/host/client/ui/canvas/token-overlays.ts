/** What a system can add to a placed token: text children. */
import { createStrictProxy } from "../../api-guards.ts";
import { createElement } from "../dom.ts";
import { Token } from "./token.ts";

/** Screen pixels per scene pixel. */
const SCALE = 0.5;

/** API: foundry.canvas.containers.PreciseText, a PIXI.Text. It is rendered as a `span.token-text`. */
class PreciseText {
  destroyed = false;
  element = createElement("span", { class: "token-text" });
  position = { x: 0, y: 0, set: (x, y) => Object.assign(this.position, { x, y }) };

  constructor(text, style) {
    Object.assign(this, { text, style: { ...style } });
  }

  destroy() {
    this.destroyed = true;
    this.element.remove();
  }

  render(parent) {
    const { fill, fontSize, fontWeight } = this.style;
    this.element.textContent = this.text;
    this.element.style.cssText = `position: absolute; white-space: pre; pointer-events: none; text-shadow: 0 0 2px #000;
      left: ${this.position.x * SCALE}px; top: ${this.position.y * SCALE}px; line-height: 1;
      color: ${fill}; font-size: ${fontSize * SCALE}px; font-weight: ${fontWeight}`;
    parent.append(this.element);
  }
}

/** By token element. */
const children = new Map();

/** PIXI draws the children on every frame. */
function renderChildren() {
  for (const [element, texts] of children) {
    const liveTexts = texts.filter(({ destroyed }) => !destroyed);
    for (const text of liveTexts) text.render(element);
    if (liveTexts.length === 0 || !element.isConnected) children.delete(element);
  }
  if (children.size > 0) requestAnimationFrame(renderChildren);
}

/** API: hookEvents.drawObject and refreshObject; PlaceableObject#hover; PIXI.Container#addChild. */
export function installTokenOverlays() {
  if (!("canvas" in foundry)) foundry.canvas = createStrictProxy("foundry.canvas", {});
  if (!("containers" in foundry.canvas)) foundry.canvas.containers = createStrictProxy("foundry.canvas.containers", {});
  foundry.canvas.containers.PreciseText = PreciseText;

  const { refresh } = Token.prototype;
  const drawnTokens = new WeakSet();
  Object.assign(Token.prototype, {
    hover: false,
    addChild(child) {
      if (children.size === 0) requestAnimationFrame(renderChildren);
      children.set(this.element, [...(children.get(this.element) ?? []), child]);
      return child;
    },
    refresh() {
      refresh.call(this);
      // An event listener has the token itself as `this`, and the system must always get its proxy.
      const token = canvas.tokens.get(this.id) ?? this;
      if (!drawnTokens.has(token)) {
        drawnTokens.add(token);
        Hooks.callAll("drawToken", token);
      }
      Hooks.callAll("refreshToken", token, {});
    },
  });
}
