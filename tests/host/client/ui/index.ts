import Handlebars from "handlebars/dist/handlebars.js";
import { createStrictProxy } from "../api-guards.ts";
import { testState } from "../test-state.ts";
import { sheetRegistrations } from "./applications/sheet-config.ts";
import { board, canvas, startCanvas } from "./canvas/canvas.ts";
import { DoorControl } from "./canvas/door-control.ts";
import { installTokenOverlays } from "./canvas/token-overlays.ts";
import { ChatLog, notifiedMessageIds } from "./chat/chat-log.ts";
import { clipboard, copiedTexts } from "./clipboard.ts";
import { createHotbar } from "./hotbar.ts";
import { registerCoreKeys } from "./input/core-keys.ts";
import { closeKeybindingRegistration, keybindings } from "./input/keybindings.ts";
import { KeyboardManager, listenForKeys } from "./input/keyboard.ts";
import { applications } from "./namespaces.ts";
import { notificationList, notificationLog, notifications } from "./notifications.ts";
import { createSceneControls } from "./scene-controls.ts";
import { createSidebar } from "./sidebar/sidebar.ts";
import { listenForLinks } from "./text/core-enrichers.ts";
import { DocumentEmbedElement } from "./text/embeds.ts";
import { helpers } from "./text/helpers.ts";
import { EnrichedContentElement } from "./text/text-editor.ts";
import { syncThemeWithBrowser } from "./theme.ts";
import { listenForTooltips, tooltip, tooltipElement } from "./tooltip.ts";
import { SidebarTour, Tour, Tours } from "./tours.ts";

export { startWelcomeTour } from "./tours.ts";
export { renderMessage } from "./chat/render-message.ts";

/** Installs the UI classes and singletons. Runs before the system loads. */
export function installUi() {
  foundry.applications = applications;
  foundry.helpers.interaction = createStrictProxy("foundry.helpers.interaction", { KeyboardManager });
  foundry.canvas = createStrictProxy("foundry.canvas", {
    containers: createStrictProxy("foundry.canvas.containers", { DoorControl }),
  });
  CONFIG.Canvas = createStrictProxy("CONFIG.Canvas", { doorControlClass: DoorControl });
  foundry.nue = createStrictProxy("foundry.nue", {
    Tour,
    tours: createStrictProxy("foundry.nue.tours", { SidebarTour }),
  });
  Object.assign(game, {
    tours: new Tours(),
    keybindings: createStrictProxy("game.keybindings", keybindings),
    keyboard: createStrictProxy("game.keyboard", new KeyboardManager()),
    tooltip: createStrictProxy("game.tooltip", tooltip),
    clipboard: createStrictProxy("game.clipboard", clipboard),
  });
  ui.notifications = createStrictProxy("ui.notifications", notifications);
  ui.chat = new ChatLog();
  Object.assign(globalThis, { Handlebars, canvas });
  Handlebars.registerHelper(helpers);
  customElements.define("enriched-content", EnrichedContentElement);
  customElements.define("document-embed", DocumentEmbedElement);
  registerCoreKeys();
  Hooks.once("i18nInit", closeKeybindingRegistration);

  Object.assign(testState, {
    pips: notifiedMessageIds,
    notifications: notificationLog,
    clipboard: copiedTexts,
    sheets: sheetRegistrations,
  });
}

/** Renders the UI. Runs between the `setup` and `ready` hooks. */
export async function startUi() {
  syncThemeWithBrowser();
  installTokenOverlays();
  ui.sidebar = createStrictProxy("ui.sidebar", createSidebar(ui.chat));
  ui.hotbar = createStrictProxy("ui.hotbar", { element: createHotbar() });
  const overlays = [ui.chat.notifications.element, notificationList, tooltipElement];
  document.body.append(board, createSceneControls(), ui.hotbar.element, ui.sidebar.element, ...overlays);
  listenForKeys(game.keyboard);
  listenForTooltips();
  listenForLinks();
  for (const directory of [ui.actors, ui.items]) directory.render();
  await ui.chat.start();
  startCanvas();
}
