/** An obstacle's window, sheet and embed, with the keyboard and minimised. */
import type { Locator, Page } from "@playwright/test";
import { LOCK } from "../obstacles/world.ts";
import { createJournalSeed } from "../support/builders/worlds.ts";
import { postRequest } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickButton, getAction, getButton } from "../support/pages/controls.ts";
import { getApproachControl, getObstacleEmbeds, openObstacleSheet } from "../support/pages/obstacle-sheet.ts";
import { getObstacleDialog } from "../support/pages/obstacle.ts";
import { getRequestCards } from "../support/pages/request-card.ts";
import { clickSidebarButton } from "../support/pages/sidebar.ts";
import { toggleMinimized } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { joinGm } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

const LOCK_ID = "ItemLock00000001";
const LOCK_UUID = `Item.${LOCK_ID}`;

test.beforeEach(({ harness }) =>
  seedPartyWorld(harness, 1, {
    items: [{ ...LOCK, _id: LOCK_ID }],
    ...createJournalSeed(`<p>@Embed[${LOCK_UUID}]</p>`),
  }),
);

/** Tab and Space operate `panel` by keyboard. After a pointer click, Space pauses the game and repeats nothing. */
async function expectSharesKeyboard(page: Page, panel: Locator) {
  const getCoreKeyActions = () => page.evaluate(() => testHost.coreKeyActions);
  await getButton(panel, "Hidden").press("Tab");
  await expect(getButton(panel, "Found")).toBeFocused();
  await getButton(panel, "Overcome").press("Space");
  await expect(getButton(panel, "Overcome")).toHaveAttribute("aria-pressed", "true");
  expect(await getCoreKeyActions()).toEqual([]);

  const requestCount = await getRequestCards(page).count();
  await clickButton(panel, "Found");
  await clickButton(panel, /^Request .*Force it/);
  await expect(getRequestCards(page)).toHaveCount(requestCount + 1);
  await page.keyboard.press("Space");
  expect(await getCoreKeyActions()).toEqual(["pause"]);
}

async function expectMinimizes(window: Locator) {
  await toggleMinimized(window);
  expect((await window.boundingBox()).height).toBeLessThanOrEqual(40);
  await toggleMinimized(window);
}

test("the window shares the keyboard, minimises, and closes on Escape", async ({ harness }) => {
  const gm = await joinGm(harness);
  await postRequest(harness, gm, { obstacle: LOCK_UUID, approach: "force" });
  await getAction(getRequestCards(gm), "openObstacle").click();
  const dialog = getObstacleDialog(gm);
  await expectSharesKeyboard(gm, dialog);
  await expectMinimizes(dialog);
  await getButton(dialog, "Found").press("Escape");
  await expect(dialog).toHaveCount(0);
});

test("the sheet shares the keyboard, minimises, and saves a typed value on Escape", async ({ harness }) => {
  const gm = await joinGm(harness);
  const sheet = await openObstacleSheet(gm, LOCK_UUID);
  await expectSharesKeyboard(gm, sheet.locator(".apt-obstacle"));
  await expectMinimizes(sheet);
  await getApproachControl(sheet, "force.difficulty").fill("23");
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await pollValue(() => harness.world.items[0].system.approaches.force.difficulty).toBe(23);
});

test("an embed in a journal shares the keyboard", async ({ harness }) => {
  const gm = await joinGm(harness);
  await clickSidebarButton(gm, "journal", "Cellar");
  await expectSharesKeyboard(gm, getObstacleEmbeds(gm));
});
