/** Shows a token's awareness on the canvas and in its HUD. Both are local to a GM's client. */
import { clearAwareness } from "../../checks/awareness-clears.ts";
import { getAwareness } from "../../checks/awareness.ts";
import { type Awareness, type AwarenessLevel, getHighestLevel } from "../../rules/stealth/awareness.ts";
import { runWithErrorNotification } from "../../utils/errors.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { formatAwareness } from "./awareness-context.ts";

/** Each level has its own symbol, so that the badge does not depend on colour. */
const BADGE_STYLES: Record<AwarenessLevel, { symbol: string; fill: string }> = {
  unaware: { symbol: "z", fill: "#b8d8ff" },
  suspicious: { symbol: "?", fill: "#ffd34d" },
  aware: { symbol: "!", fill: "#ff6b5e" },
};
/** As fractions of a grid space. */
const FONT_SIZES = { symbol: 0.4, names: 0.2 };

const badges = new WeakMap<object, foundry.canvas.containers.PreciseText>();

function getTokenAwareness(token: foundry.canvas.placeables.Token.Implementation): readonly Awareness[] {
  const awareness = getAwareness();
  return awareness.size === 0 ? [] : (awareness.get(token.actor?.uuid ?? "") ?? []);
}

/** Creates, updates or removes the badge. It names the sneakers while the token is hovered or controlled. */
export function refreshTokenBadge(token: foundry.canvas.placeables.Token.Implementation): void {
  const entries = getTokenAwareness(token);
  const level = getHighestLevel(entries);
  // Redrawing a token destroys its children.
  let badge = badges.get(token);
  if (badge?.destroyed) badge = undefined;
  if (!level) return badge?.destroy();

  const { symbol, fill } = BADGE_STYLES[level];
  const showsNames = token.hover || token.controlled;
  const gridSize = token.document.parent?.grid.size ?? 0;
  if (!badge) {
    const style = { fontWeight: "bold", stroke: "#000000", strokeThickness: 4 } as const;
    badge = token.addChild(new foundry.canvas.containers.PreciseText("", style));
    badges.set(token, badge);
  }
  badge.text = showsNames ? `${symbol} ${formatAwareness(entries).join("\n")}` : symbol;
  Object.assign(badge.style, { fill, fontSize: gridSize * (showsNames ? FONT_SIZES.names : FONT_SIZES.symbol) });
  // The top left corner has the status icons.
  badge.position.set((token.document.width - FONT_SIZES.names) * gridSize, 0);
}

/** Adds the button that clears the awareness of `token`, if it has any, to the HUD's `element`. */
export function addClearButton(token: foundry.canvas.placeables.Token.Implementation, element: HTMLElement): void {
  const entries = getTokenAwareness(token);
  const observer = entries[0]?.observer.id;
  element.querySelector(".apt-clear-awareness")?.remove();
  if (observer === undefined) return;
  const label = localize("Stealth.ClearToken", { summary: formatList(formatAwareness(entries)) });
  const button = element.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className: "control-icon apt-clear-awareness", ariaLabel: label });
  button.dataset.tooltipText = label;
  button.innerHTML = '<i class="fa-solid fa-eye-slash" aria-hidden="true"></i>';
  const onClick = async (): Promise<void> => {
    await clearAwareness({ observer });
    button.remove();
  };
  button.addEventListener("click", () => void runWithErrorNotification(onClick));
  (element.querySelector(".col.right") ?? element).append(button);
}
