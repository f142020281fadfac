/** The sheet of an obstacle, and its embed in a journal. */
import type { Locator, Page } from "@playwright/test";
import { createLocator } from "./locator.ts";

export const OBSTACLE_SHEET_SELECTOR = ".apt-obstacle-sheet";
export const OBSTACLE_EMBED_SELECTOR = ".apt-obstacle-embed";

export const getObstacleSheet = createLocator(OBSTACLE_SHEET_SELECTOR);
export const getObstacleEmbeds = createLocator(OBSTACLE_EMBED_SELECTOR);
export const getPartyOdds = createLocator(".apt-party-odds");
export const getSheetAlert = createLocator(".apt-alert");

export async function openObstacleSheet(page: Page, uuid: string): Promise<Locator> {
  await page.evaluate(async (id) => void (await (await foundry.utils.fromUuid(id)).sheet.render(true)), uuid);
  return getObstacleSheet(page);
}

export function getApproachForm(sheet: Locator, approachId: string): Locator {
  return sheet.locator(`.apt-approach-form[data-id="${approachId}"]`);
}

/** @param path Relative to `system.approaches`, such as `pick.failure.damage`. */
export function getApproachControl(sheet: Locator, path: string): Locator {
  return sheet.locator(`[data-path="approaches.${path}"]`);
}
