/** The actions of a sheet's rows of embedded Items and Active Effects. */
import { openWindow } from "../../utils/compatibility.ts";
import { localize } from "../../utils/localization.ts";
import { type ChangeActions, type ClickActions, isChecked } from "../api/actions.ts";
import { captureFocus, openSheet } from "../api/windows.ts";

type EmbeddedDocument = Item.Implementation | ActiveEffect.Implementation;

/** Finds the document in a row's `data-uuid`. */
function findEmbeddedDocument({ uuid = "" }: DOMStringMap): Promise<EmbeddedDocument | null> {
  return foundry.utils.fromUuid<EmbeddedDocument>(uuid);
}

/** Constructs the dialog, because `DialogV2.confirm` renders it in the main browser window. */
export function confirmDeletion(name: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const dialog = new foundry.applications.api.DialogV2({
      window: { title: localize("Sheet.DeleteTitle") },
      position: { width: 400 },
      content: `<p>${foundry.utils.escapeHTML(localize("Sheet.DeleteQuestion", { name }))}</p>`,
      buttons: [
        { action: "yes", icon: "fa-solid fa-check", label: "APTITUDE.Sheet.DeleteYes", callback: () => resolve(true) },
        { action: "no", icon: "fa-solid fa-xmark", label: "APTITUDE.Sheet.DeleteNo", default: true },
      ],
    });
    dialog.addEventListener("close", captureFocus());
    dialog.addEventListener("close", () => resolve(false));
    openWindow(dialog).catch(reject);
  });
}

export const EMBEDDED_CLICKS: ClickActions<unknown> = {
  openEmbedded: async (_sheet, data) => openSheet(await findEmbeddedDocument(data)),
  async deleteEmbedded(_sheet, data) {
    const embedded = await findEmbeddedDocument(data);
    if (embedded && (await confirmDeletion(embedded.name))) await embedded.delete();
  },
};

export const EMBEDDED_CHANGES: ChangeActions<unknown> = {
  async setEffectEnabled(_sheet, data, _event, control) {
    const disabled = !isChecked(control);
    await ((await findEmbeddedDocument(data)) as ActiveEffect.Implementation | null)?.update({ disabled });
  },
};
