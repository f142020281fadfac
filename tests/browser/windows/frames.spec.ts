import type { Locator } from "@playwright/test";
import { createGear } from "../support/builders/items.ts";
import { expect, test } from "../support/harness.ts";
import { getActorSheets, getHealthInput, openSheet, openSkillDialog } from "../support/pages/actor-sheet.ts";
import { getCards } from "../support/pages/chat-log.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import { clickButton, getAction, getButton, getSubmitButton } from "../support/pages/controls.ts";
import { openGmScreen } from "../support/pages/gm-screen.ts";
import { getTourStep, getWelcomeDialog } from "../support/pages/setup-dialogs.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { getModalDialog, getPrompt, toggleMinimized } from "../support/pages/windows.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinAsWren, joinAsWrenWithGm, joinGm } from "../support/users.ts";
import { BRAM, WREN, seedDefaultWorld } from "../support/worlds/default.ts";

async function expectMinimizes(window: Locator) {
  await toggleMinimized(window);
  const { width, height } = await window.boundingBox();
  expect([width <= 240, height <= 40], `The minimised window is ${width} by ${height}`).toEqual([true, true]);
}

test("a minimised window is only its title bar, and opening it again restores it", async ({ harness }) => {
  seedDefaultWorld(harness);
  const gm = await joinGm(harness);
  const sheet = await openSheet(gm, "Wren");
  const dialog = await openSkillDialog(sheet, "athletics");
  await expectMinimizes(dialog);
  await expectMinimizes(sheet);
  await clickButton(await openSidebarTab(gm, "actors"), "Wren");
  await expect(getHealthInput(sheet)).toBeVisible();

  const screen = await openGmScreen(gm);
  await expectMinimizes(screen);
  await gm.keyboard.press("k");
  await expect(getAction(screen, "openRequestDialog")).toBeVisible();
});

test("the active tab is current and not pressed, so it has one underline", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { sheet } = await joinAsWren(harness);
  await clickButton(sheet, "Gear and effects");
  await expect(getButton(sheet, "Gear and effects")).toHaveAttribute("aria-current", "true");
  await expect(sheet.locator(".tabs [aria-pressed]")).toHaveCount(0);
});

test("the welcome dialog waits for core's tour", async ({ harness }) => {
  const gm = await harness.joinAs("Gamemaster", { keepTour: true });
  await expect(getWelcomeDialog(gm).waitFor({ timeout: 1_500 })).rejects.toThrow("Timeout");
  await getAction(getTourStep(gm), "exit").click();
  await expect(getWelcomeDialog(gm)).toBeVisible();
});

test("dialogs close when their actor is deleted or taken away, and so does a sheet", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  const dialog = await openSkillDialog(sheet, "athletics");
  await expect(dialog).toBeVisible();
  const playerId = harness.getUserId("Player 1");
  await gm.evaluate((id) => void game.actors.getName("Wren").update({ ownership: { [id]: 0 } }), playerId);
  await expect(dialog).toHaveCount(0);
  await expect(sheet).toHaveCount(0);
  expect(await player.evaluate(() => testHost.notifications)).toEqual([]);

  const guardSheet = await openSheet(gm, "Guard");
  await clickButton(guardSheet, "Gear and effects");
  await getAction(guardSheet, "addEffect").click();
  await expect(getPrompt(gm)).toBeVisible();
  await gm.evaluate(() => void game.actors.getName("Guard").delete());
  await expect(getPrompt(gm)).toHaveCount(0);
});

test("a detached sheet opens its dialogs in its own window, and returns for the tour", async ({ harness }) => {
  test.skip(harness.generation < 14, "Only v14 detaches windows");
  seedDefaultWorld(harness, { actors: [{ ...WREN, items: [createGear("Rope")] }, BRAM] });
  const { player } = await joinAsWren(harness);
  await player.evaluate(async () => void (await game.user.character.sheet.render({ window: { detached: true } })));
  const detachedBody = player.frameLocator(".detached-window").locator("body");
  const sheet = getActorSheets(detachedBody);
  await getButton(sheet, "Roll Athletics").click();
  await expect(getCards(player)).toHaveCount(1);
  await getButton(sheet, "Roll Athletics").press("Shift+Enter");
  await getSubmitButton(getCheckDialog(detachedBody)).press("Enter");
  await expect(getCards(player)).toHaveCount(2);
  await expect(getButton(sheet, "Roll Athletics")).toBeFocused();

  await clickButton(sheet, "Gear and effects");
  await getAction(sheet, "addEffect").click();
  await getSubmitButton(getPrompt(detachedBody)).press("Escape");
  await getAction(sheet, "openEmbedded").click();
  await detachedBody.locator(".apt-item [name=name]").press("Escape");
  await clickButton(sheet, "Delete Rope");
  await clickButton(getModalDialog(detachedBody), "Yes");
  await expect.poll(() => getStoredActor(harness, "Wren").items).toEqual([]);

  await openSheet(player, "Wren");
  await player.evaluate(() => game.tours.get("aptitude.player").start());
  await expect(getTourStep(player)).toBeVisible();
  await expect(getActorSheets(player)).toBeVisible();
});

test("the host reports a life cycle override that does not call super", async ({ harness }) => {
  seedDefaultWorld(harness);
  const gm = await joinGm(harness);
  harness.expectError(/Incomplete#_onClose does not call super/);
  const id = await gm.evaluate(() => {
    class Incomplete extends foundry.applications.api.ApplicationV2 {
      _onClose() {}
    }
    return new Incomplete().id;
  });
  expect(id).toMatch(/^app-/);
});
