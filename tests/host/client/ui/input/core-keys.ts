import { testState } from "../../test-state.ts";
import { instances } from "../applications/application.ts";
import { targetHoveredToken } from "../canvas/token.ts";
import { closeContextMenu } from "../chat/context-menu.ts";
import { executeSlot } from "../hotbar.ts";
import { keybindings } from "./keybindings.ts";

const DEFERRED = 2;

// These consume their key, so Tab does not move the focus and Space does not press a button (articles/controls;
// foundryvtt#8654). The host only records that they ran.
const RECORDED_KEYS = {
  cycleView: "Tab",
  pause: "Space",
  panUp: "KeyW",
  panLeft: "KeyA",
  panDown: "KeyS",
  panRight: "KeyD",
};

// Escape closes a menu, or else every window, or else deselects the GM's tokens (articles/controls).
function onDismissKey() {
  if (closeContextMenu()) return true;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of windows) app.close({ closeKey: true });
  if (!windows.length && canvas.ready && game.user.isGM) canvas.tokens.releaseAll();
  return true;
}

// T targets, and the digits run the hotbar's macros (articles/controls).
export function registerCoreKeys() {
  const registerKey = (name, key, onDown, config) =>
    keybindings.register("core", name, { name, editable: [{ key }], onDown, ...config });
  registerKey("dismiss", "Escape", onDismissKey, { precedence: DEFERRED });
  registerKey("target", "KeyT", ({ isShift }) => targetHoveredToken(isShift), { reservedModifiers: ["Shift"] });
  for (const [name, key] of Object.entries(RECORDED_KEYS)) {
    const recordAction = () => testState.coreKeyActions.push(name) > 0;
    registerKey(name, key, recordAction, { reservedModifiers: ["Shift"] });
  }
  for (let slot = 1; slot <= 10; slot++) {
    registerKey(`executeMacro${slot % 10}`, `Digit${slot % 10}`, () => Boolean(executeSlot(slot)), {
      precedence: DEFERRED,
    });
  }
}
