import { GmScreen } from "../applications/gm-screen/gm-screen.ts";
import { addClearButton, refreshTokenBadge } from "../applications/stealth/token-badge.ts";
import { affectsAwareness, getAwareness, saveAwarenessIndex, updateAwareness } from "../checks/awareness.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { onSettingChange } from "../settings.ts";
import { reportError } from "../utils/errors.ts";

/** A badge that fails must not interrupt the canvas's own refresh. */
function tryRefreshBadge(token: foundry.canvas.placeables.Token.Implementation): void {
  try {
    refreshTokenBadge(token);
  } catch (error) {
    console.error(error);
  }
}

function refreshAwareness(changed?: readonly ChatMessage.Stored[]): void {
  const hasChanged = updateAwareness(changed);
  saveAwarenessIndex().catch(reportError);
  if (!hasChanged) return;
  if (canvas?.ready) for (const token of canvas.tokens?.placeables ?? []) tryRefreshBadge(token);
  if (GmScreen.instance?.isOpen) void GmScreen.instance.render({ parts: ["footer"] });
}

/** Call on a GM's client, during `ready`. */
export function registerStealthHooks(): void {
  const onMessageChange = (message: ChatMessage.Implementation): void => {
    const stored = message as ChatMessage.Stored;
    if (affectsAwareness(stored)) refreshAwareness([stored]);
  };
  const onCreatureDeletion = (): void => {
    if (getAwareness().size > 0) refreshAwareness([]);
  };
  Hooks.on("createChatMessage", onMessageChange);
  Hooks.on("updateChatMessage", onMessageChange);
  Hooks.on("deleteChatMessage", onMessageChange);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, onCreatureDeletion);
  onKeysAdded(() => refreshAwareness());
  onSettingChange((name) => {
    if (name === "awarenessClears") refreshAwareness([]);
  });
  Hooks.on("drawToken", tryRefreshBadge);
  Hooks.on("refreshToken", tryRefreshBadge);
  Hooks.on("renderTokenHUD", ({ object }, element) => addClearButton(object, element));
  refreshAwareness();
}
