/**
 * Shares the keyboard with Foundry. Its keybindings take Tab and Space from a control outside a form, and are all
 * disabled while a field, or a button in a form, has the focus.
 */
import { findClosestTarget } from "./actions.ts";

const CONTROL_KEYS = ["Tab", " ", "Enter"];
const CLICK_TARGETS = "button, summary, [role=button], input:is([type=checkbox], [type=radio])";

/** Keeps a key that operates a control from Foundry's keybindings. */
export function stopControlKey(event: KeyboardEvent): void {
  if (CONTROL_KEYS.includes(event.key)) event.stopPropagation();
}

export function isolateControlKeys(root: HTMLElement): void {
  root.addEventListener("keydown", stopControlKey);
}

/** Blurs a button under `root` that the pointer clicks or drags, which returns the keyboard to Foundry. */
export function blurAfterPointerUse(root: HTMLElement): void {
  const blurTarget = (event: Event): void => findClosestTarget(event, CLICK_TARGETS)?.blur();
  const blurIfPointer = (event: MouseEvent): void => {
    // A click by keyboard has a `detail` of 0.
    if (event.detail > 0) blurTarget(event);
  };
  // Capturing blurs before the action opens a dialog that restores the focus.
  root.addEventListener("click", blurIfPointer, { capture: true });
  root.addEventListener("dragend", blurTarget);
}

/** Blurs the focused control under `root`, so that a field with a typed value fires `change`. */
export function commitFocusedField(root: HTMLElement | undefined): void {
  root?.querySelector<HTMLElement>(":focus")?.blur();
}

/** Calls `close` on Escape in any control under `root`. Foundry would close either no window or all of them. */
export function closeOnEscape(root: HTMLElement, close: () => unknown): void {
  root.addEventListener("keydown", (event) => {
    // Escape also cancels an IME composition, and exits a tour.
    if (event.key !== "Escape" || event.isComposing || foundry.nue.Tour.activeTour) return;
    event.preventDefault();
    event.stopPropagation();
    // Closing a dialog focuses the window that opened it, which a held key would close too.
    if (!event.repeat) close();
  });
}
