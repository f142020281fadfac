import type { Locator, Page } from "@playwright/test";
import { clickButton } from "./controls.ts";
import { getItemSheet } from "./item-sheet.ts";
import { createLocator } from "./locator.ts";
import { clickSidebarButton } from "./sidebar.ts";

export const getConditionsDialog = createLocator(".apt-conditions-dialog");

export async function openConditionsDialog(gm: Page): Promise<Locator> {
  await clickSidebarButton(gm, "settings", "Edit the conditions");
  return getConditionsDialog(gm);
}

/** Clicks the pen of the condition `name` in the open list, and returns its editor. */
export async function openConditionEditor(gm: Page, name: string): Promise<Locator> {
  await clickButton(getConditionsDialog(gm), `Change ${name} for the world`);
  return getItemSheet(gm);
}

/** The entries of `CONFIG.statusEffects` that the token HUD offers, as names by id. */
export function getStatusNames(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() =>
    Object.fromEntries(CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(({ id, name }) => [id, name])),
  );
}
