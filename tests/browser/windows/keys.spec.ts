import type { Locator, Page } from "@playwright/test";
import { createJournalSeed } from "../support/builders/worlds.ts";
import { expect, test } from "../support/harness.ts";
import { clickSkill, getHealthInput, openSheet } from "../support/pages/actor-sheet.ts";
import { getCards } from "../support/pages/chat-log.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import { getAction, getButton, getSubmitButton } from "../support/pages/controls.ts";
import { getGmScreen, openGmScreen } from "../support/pages/gm-screen.ts";
import { getHotbarSlot } from "../support/pages/hotbar.ts";
import { openJournalLinks } from "../support/pages/journal.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinAsWren, joinGm } from "../support/users.ts";
import { seedDefaultWorld } from "../support/worlds/default.ts";

const getCoreKeyActions = (page: Page) => page.evaluate(() => testHost.coreKeyActions);

async function expectTabMovesFocus(control: Locator) {
  await control.press("Tab");
  await expect(control).not.toBeFocused();
}

test("Tab and Space operate the GM screen, a card and a link, and do not reach core", async ({ harness }) => {
  seedDefaultWorld(harness, createJournalSeed("<p>[[/check athletics 12]] [[/check stealth 12]]</p>"));
  const gm = await joinGm(harness);
  const screen = await openGmScreen(gm);
  const difficultyButton = getAction(screen, "toggleDifficulty").first();
  await difficultyButton.press("Space");
  await expect(difficultyButton).toHaveAttribute("aria-pressed", "true");
  await expectTabMovesFocus(difficultyButton);
  await gm.keyboard.press("Escape");
  await expect(screen).toHaveCount(0);

  const link = (await openJournalLinks(gm)).first();
  await expectTabMovesFocus(link);
  await link.press("Space");
  await openSidebarTab(gm, "chat");
  const rollButton = getButton(getCards(gm), /^Roll/).first();
  await expectTabMovesFocus(rollButton);
  harness.writes.length = 0;
  await rollButton.press("Space");
  await expect.poll(() => harness.writes.map(({ type }) => type)).toContain("ChatMessage");
  expect(await getCoreKeyActions(gm)).toEqual([]);
});

test("Escape closes one window from any control, and saves a typed edit", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await getButton(sheet, "Roll Athletics").press("Shift+Enter");
  await expect(getSubmitButton(getCheckDialog(player))).toBeFocused();
  await player.keyboard.down("Escape");
  await expect(getButton(sheet, "Roll Athletics")).toBeFocused();
  // A second `down` is a repeat.
  await player.keyboard.down("Escape");
  await player.keyboard.up("Escape");
  await expect(getCheckDialog(player)).toHaveCount(0);

  await getHealthInput(sheet).fill("7");
  await player.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await expect.poll(() => getStoredActor(harness, "Wren").system.health.value).toBe(7);
});

test("core's keys work after a pointer click on a roll button", async ({ harness }) => {
  seedDefaultWorld(harness);
  const gm = await joinGm(harness);
  const sheet = await openSheet(gm, "Wren");
  await getButton(sheet, "Roll Athletics").dragTo(getHotbarSlot(gm, 1));
  await expect.poll(() => gm.evaluate(() => game.user.hotbar[1])).toBeTruthy();
  await gm.keyboard.press("1");
  await expect(getCards(gm)).toHaveCount(1);

  await clickSkill(sheet, "athletics");
  await expect(getCards(gm)).toHaveCount(2);
  for (const key of ["w", "Space", "k"]) await gm.keyboard.press(key);
  expect(await getCoreKeyActions(gm)).toEqual(["panUp", "pause"]);
  await expect(getGmScreen(gm)).toBeVisible();
});
