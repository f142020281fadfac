/** Opens sheets, and ties a dialog to the control and the document that it was opened for. */
import { findFocusedDetachedApplication, openWindow } from "../../utils/compatibility.ts";

export type OwnedDocument = Actor.Implementation | Item.Implementation;

/** The hooks after which an actor or an Item can be gone, or have other owners. */
const ACCESS_HOOKS = ["updateActor", "updateItem", "deleteActor", "deleteItem", "deleteToken", "deleteScene"] as const;

/** Renders a document's sheet. The types also allow an ApplicationV1 sheet, which the system never registers. */
export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await openWindow(sheet);
}

/** Returns a function that restores the focus to the element that has it now, in any browser window. */
export function captureFocus(): () => void {
  const { activeElement } = findFocusedDetachedApplication()?.element.ownerDocument ?? document;
  return () => (activeElement as HTMLElement | null)?.focus({ preventScroll: true });
}

/** Closes the open `dialog` when `document` is deleted, or when this user stops owning it. */
export function closeOnAccessLoss(dialog: EventTarget & { close(): unknown }, document: OwnedDocument): void {
  const isAccessible = (): boolean =>
    Boolean(foundry.utils.fromUuidSync(document.uuid, { strict: false })) && document.isOwner;
  if (document.pack || !isAccessible()) return;
  const closeIfLost = (): void => {
    if (!isAccessible()) dialog.close();
  };
  const hookIds = ACCESS_HOOKS.map((hook) => [hook, Hooks.on(hook, closeIfLost)] as const);
  dialog.addEventListener("close", () => hookIds.forEach(([hook, id]) => Hooks.off(hook, id)), { once: true });
}
