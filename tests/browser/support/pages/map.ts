import type { Locator, Page } from "@playwright/test";
import { getToken } from "./canvas.ts";
import { createLocator } from "./locator.ts";
import { openSidebarTab } from "./sidebar.ts";

/** The screen pixels of one grid space. */
const SPACE_SIZE = 50;

export const getTokenHud = createLocator("#token-hud");
export const getPassiveCards = createLocator(".chat-log .apt-passive-card");

/** Its accessible name is the door's state, such as "Locked door". */
export function getDoorIcon(page: Page, wallId: string): Locator {
  return page.locator(`.door-control[data-wall-id="${wallId}"]`);
}

/** Drags the token `name` to the right by `columnCount` grid spaces, or to the left if it is negative. */
export async function dragToken(page: Page, name: string, columnCount: number) {
  const { x, y, width, height } = await getToken(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + columnCount * SPACE_SIZE, y + height / 2);
  await page.mouse.up();
}

/** Drags the world Item `name` from the sidebar to `target`. */
export async function dropItem(gm: Page, name: string, target: Locator) {
  const directory = await openSidebarTab(gm, "items");
  await directory.locator(".directory-item", { hasText: name }).dragTo(target, { force: true });
  await openSidebarTab(gm, "chat");
}
