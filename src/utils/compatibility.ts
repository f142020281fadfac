/** Every difference between Foundry v13 and v14 that affects the system. */
import { getGame } from "./system.ts";

/** v14's operator for deleting a key. */
declare const _del: unknown;

function isV14(): boolean {
  return getGame().release.generation >= 14;
}

export const CHAT_MODES = ["public", "private", "blind", "self"] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

const CORE_MODES: Record<string, ChatMode | undefined> = {
  gmroll: "private",
  blindroll: "blind",
  selfroll: "self",
  gm: "private",
  blind: "blind",
  self: "self",
};

/** The chat mode that the user has selected. */
export function getChatMode(): ChatMode {
  const setting = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  return CORE_MODES[String(getGame().settings.get("core", setting))] ?? "public";
}

/** An update that deletes `key` from the object at `path`. */
export function createKeyDeletion(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };
}

export interface EffectChange {
  key: string;
  value: unknown;
}

export function getEffectChanges(effect: ActiveEffect.Implementation): readonly EffectChange[] {
  return isV14() ? ((effect.system as { changes?: EffectChange[] }).changes ?? []) : effect.changes;
}

/** Whether the effect's own duration has run out. v13 keeps applying such an effect, and v14 suppresses it. */
export function isEffectOverdue(effect: ActiveEffect.Implementation): boolean {
  if (isV14()) return false;
  const { remaining } = effect.updateDuration();
  return typeof remaining === "number" && remaining <= 0;
}

/** The creation data of an Active Effect with one change of type "add". */
export function createAddChangeData(key: string, value: string): object {
  return isV14()
    ? { system: { changes: [{ key, value, type: "add" }] } }
    : { changes: [{ key, value, mode: CONST.ACTIVE_EFFECT_MODES.ADD }] };
}

export type Application = foundry.applications.api.ApplicationV2.Any;

/** The members that v14 adds to an application. */
interface DetachableApplication {
  parent?: unknown;
  window: { windowId?: string };
  render(options: object): Promise<unknown>;
  renderChild(child: Application): Promise<unknown>;
}

/** Whether v14 has moved `application` to a browser window other than the main one. */
function isDetached(application: Application): boolean {
  return isV14() && Boolean((application as unknown as DetachableApplication).window.windowId);
}

/** The top-level application of the detached window that has the focus, if one has. */
export function findFocusedDetachedApplication(): Application | undefined {
  return [...foundry.applications.instances.values()].find(
    (application) =>
      isDetached(application) &&
      !(application as unknown as DetachableApplication).parent &&
      (application.element as HTMLElement | undefined)?.ownerDocument.hasFocus(),
  );
}

/** Opens `application` in the browser window that has the focus. If it is open, restores and raises it where it is. */
export async function openWindow(application: Application): Promise<void> {
  const parent = foundry.applications.instances.has(application.id) ? undefined : findFocusedDetachedApplication();
  if (parent) await (parent as unknown as DetachableApplication).renderChild(application);
  else await application.render({ force: true });
}

/** Opens `application` in the main browser window, and moves it there if it is detached. */
export async function openInMainWindow(application: Application): Promise<void> {
  const options = { force: true, ...(isDetached(application) && { window: { detached: false } }) };
  await (application as unknown as DetachableApplication).render(options);
}
