import { SYSTEM_ID, getGame } from "./system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace Hooks {
    interface HookConfig {
      /** Only v14 calls it. */
      openDetachedWindow: (id: string, detachedWindow: Window) => void;
    }
  }
}

/** The default keys that modify a click on a check while they are held. */
const HELD_KEYS = {
  dialog: ["ShiftLeft", "ShiftRight"],
  advantage: ["AltLeft", "AltRight"],
  disadvantage: ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"],
};

/** Foundry's keyboard manager ignores keys while a form has focus, so they are tracked here. */
const downKeys = new Set<string>();

function trackHeldKeys(browserWindow: Window): void {
  browserWindow.addEventListener("keydown", ({ code }) => downKeys.add(code), { capture: true });
  browserWindow.addEventListener("keyup", ({ code }) => downKeys.delete(code), { capture: true });
  browserWindow.addEventListener("blur", () => downKeys.clear());
}

export function registerHeldKeys(): void {
  trackHeldKeys(window);
  Hooks.on("openDetachedWindow", (_id, detachedWindow) => trackHeldKeys(detachedWindow));
  for (const [name, keys] of Object.entries(HELD_KEYS)) {
    getGame().keybindings.register(SYSTEM_ID, name, {
      name: `APTITUDE.Key.${name}`,
      editable: keys.map((key) => ({ key })),
    });
  }
}

function isKeyDown(key: string, event: Event | undefined): boolean {
  const modifier = /^(Shift|Alt|Control|Meta)(Left|Right)$/.exec(key)?.[1];
  if (modifier && event && "getModifierState" in event) return (event as MouseEvent).getModifierState(modifier);
  return downKeys.has(key);
}

export function isKeybindingHeld(name: keyof typeof HELD_KEYS, event: Event | undefined): boolean {
  return getGame()
    .keybindings.get(SYSTEM_ID, name)
    .some(({ key, modifiers }) =>
      [key, ...modifiers.map((candidate) => `${candidate}Left`)].every((candidate) => isKeyDown(candidate, event)),
    );
}
