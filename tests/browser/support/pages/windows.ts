/** The frame of any application window, and the generic dialogs. */
import type { Locator } from "@playwright/test";
import { expect } from "../harness.ts";
import { getAction } from "./controls.ts";
import { createLocator } from "./locator.ts";

export const PROMPT_SELECTOR = ".apt-prompt";

export const getWindowTitle = createLocator(".window-title");
export const getWindowContent = createLocator(".window-content");
/** Foundry's modal dialog, such as a confirmation. */
export const getModalDialog = createLocator("dialog");
/** The system's small form, for training, help and new effects. */
export const getPrompt = createLocator(PROMPT_SELECTOR);
export const getFormError = createLocator(".apt-error");
export const getTooltip = createLocator("#tooltip");

/** Closes `window` by its header button. It does not depend on the language. */
export async function closeWindow(window: Locator) {
  await getAction(window.locator(".window-header"), "close").click();
  await expect(window).toHaveCount(0);
}

/** Double-clicks the title, which minimises or restores `window`. */
export async function toggleMinimized(window: Locator) {
  await getWindowTitle(window).dblclick();
}
