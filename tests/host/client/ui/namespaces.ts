import { createStrictProxy } from "../api-guards.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { ChatPopout } from "./chat/chat-popout.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./text/templates.ts";
import { TextEditor } from "./text/text-editor.ts";

const namespaces = {
  api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig: createStrictProxy("DocumentSheetConfig", DocumentSheetConfig), FilePicker },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  sheets: { ActorSheetV2, ItemSheetV2 },
  sidebar: { apps: createStrictProxy("foundry.applications.sidebar.apps", { ChatPopout }) },
  ux: { FormDataExtended, TextEditor },
};

export const applications = createStrictProxy("foundry.applications", {
  instances,
  ...Object.fromEntries(
    Object.entries(namespaces).map(([name, members]) => [
      name,
      createStrictProxy(`foundry.applications.${name}`, members),
    ]),
  ),
});
