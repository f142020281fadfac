import type { Locator, Page } from "@playwright/test";
import { createLocator } from "./locator.ts";

export const getObstacleDialog = createLocator(".apt-obstacle-dialog");
/** The line on a card that names its obstacle and that obstacle's state. */
export const getCardObstacle = createLocator(".apt-card-obstacle");

export function getApproachRow(panel: Locator, approachId: string): Locator {
  return panel.locator(`[data-approach="${approachId}"]`);
}

export function getItemUuid(page: Page, name: string): Promise<string> {
  return page.evaluate((itemName) => game.items.getName(itemName).uuid, name);
}

/** @param uuid The UUID of an obstacle's Item or placement. */
export function getObstacleState(page: Page, uuid: string): Promise<string | null> {
  return page.evaluate((obstacleUuid) => game.aptitude.getObstacleState(obstacleUuid), uuid);
}
