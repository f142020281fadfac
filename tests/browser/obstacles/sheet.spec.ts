import { createObstacle } from "../support/builders/items.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { clickButton, fillAndBlur, getButton, getField, getTextbox, openDetails } from "../support/pages/controls.ts";
import {
  getApproachControl,
  getApproachForm,
  getObstacleSheet,
  getPartyOdds,
  getSheetAlert,
  openObstacleSheet,
} from "../support/pages/obstacle-sheet.ts";
import { getItemUuid } from "../support/pages/obstacle.ts";
import { getRollButton } from "../support/pages/request-card.ts";
import { createFromSidebar } from "../support/pages/sidebar.ts";
import { closeWindow, getModalDialog, getWindowTitle } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { joinGm, joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { CLUE, TRAP } from "./world.ts";

function pollApproaches(harness: TestHarness) {
  return pollValue(() => harness.world.items[0].system.approaches);
}

test("the GM prepares a lock from the sidebar, sees the odds while typing, and runs it", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  const gm = await joinGm(harness);
  await createFromSidebar(gm, "items", "Vault door", "obstacle");
  const sheet = getObstacleSheet(gm);
  const lock = { skill: "sleight-of-hand", use: "open-a-lock" };
  await getField(sheet, "addApproach").selectOption(JSON.stringify(lock));
  await expect(getApproachControl(sheet, "open-a-lock.difficulty")).toBeFocused();
  await gm.keyboard.type("18");
  await gm.keyboard.press("Tab");
  await pollApproaches(harness).toEqual({ "open-a-lock": { ...lock, difficulty: 18 } });
  expect(await sheet.locator(".apt-portrait img").evaluate((image: HTMLImageElement) => image.naturalWidth)).not.toBe(
    0,
  );

  await getField(sheet, "addApproach").focus();
  await getField(sheet, "addApproach").selectOption({ label: "Perception" });
  await expect(getApproachControl(sheet, "perception.difficulty")).toBeFocused();
  await gm.keyboard.type("12");
  // 2d10 is at least 12 in 45 of 100 outcomes, and at least 11 in 55. The passive scores are 11 and 12.
  const odds = getPartyOdds(getApproachForm(sheet, "perception"));
  await expect(odds).toHaveText(/Ana 45%\s*Ben 55% \(best\)\s*Passive score is enough: Ben\s*$/);
  expect(harness.world.items[0].system.approaches.perception).toEqual({ skill: "perception" });
  await gm.keyboard.press("Tab");
  await gm.evaluate(async () => void (await game.actors.getName("Ana").update({ "system.kryx.abilities.wis": 2 })));
  await expect(odds).toContainText("Ana 64% (best)");

  await getApproachControl(sheet, "open-a-lock.check").selectOption({ label: "Athletics" });
  await pollApproaches(harness).toHaveProperty("open-a-lock", { skill: "athletics", difficulty: 18 });
  await clickButton(sheet, "Request Athletics");
  await expect(getRollButton(gm, "Ben")).toBeVisible();
});

test("invalid input is named and kept, and a cleared key or a removed approach is deleted", async ({ harness }) => {
  const { read } = CLUE.system.approaches;
  const other = { skill: "athletics", difficulty: 10 };
  seedPartyWorld(harness, 2, { items: [createObstacle("Inscription", { approaches: { read, other } })] });
  const gm = await joinGm(harness);
  const sheet = await openObstacleSheet(gm, await getItemUuid(gm, "Inscription"));
  const getControl = (path: string) => getApproachControl(sheet, path);
  await openDetails(getApproachForm(sheet, "read").locator("details"));
  await expect(getTextbox(sheet, "False answer")).toHaveValue("It names the first door.");

  await fillAndBlur(getControl("read.difficulty"), "hard");
  await fillAndBlur(getControl("read.failure.damage"), "2D6+1");
  await fillAndBlur(getControl("read.failure.text"), "One\n<b>Two</b>");
  await getControl("read.failure.bar").selectOption("other");
  const failure = { text: "One\n<b>Two</b>", damage: "2d6 + 1", bar: "other" };
  await pollApproaches(harness).toHaveProperty("read", { ...read, failure });
  await expect(getSheetAlert(sheet)).toContainText('Athletics › Difficulty: "hard" cannot be read');
  await expect(getControl("read.difficulty")).toHaveValue("hard");
  await expect(getControl("read.failure.text")).toHaveValue(failure.text);
  await fillAndBlur(getControl("read.difficulty"), "");

  await fillAndBlur(getControl("read.failure.healing"), "3");
  await expect(getSheetAlert(sheet)).toContainText("Athletics › Failure: takes damage or healing, and not both");
  await fillAndBlur(getControl("other.difficulty"), "11");
  await pollApproaches(harness).toHaveProperty("other.difficulty", 11);
  await closeWindow(sheet);
  await openObstacleSheet(gm, await getItemUuid(gm, "Inscription"));
  await expect(getControl("read.failure.healing")).toHaveValue("3");
  await fillAndBlur(getControl("read.failure.damage"), "");
  await expect(getSheetAlert(sheet)).toHaveCount(0);

  await getControl("read.secret").selectOption("");
  await getApproachForm(sheet, "read").getByRole("checkbox", { name: "Broken" }).check();
  await fillAndBlur(getTextbox(sheet, "Successes needed"), "3");
  await expect(sheet).toContainText("Successes: 0 of 3");
  await clickButton(getApproachForm(sheet, "other"), "Delete Athletics");
  await clickButton(getModalDialog(gm), "Yes");
  const { difficulty, secret, ...keptKeys } = read;
  await pollApproaches(harness).toEqual({
    read: { ...keptKeys, states: ["found", "broken"], failure: { text: failure.text, healing: "3" } },
  });
});

test("an invalid definition can be repaired, and a check that the world lacks is kept", async ({ harness }) => {
  const approaches = { hack: { skill: "hacking", difficulty: "high", colour: "red" }, "bad id": { save: "reflex" } };
  seedPartyWorld(harness, 1, { items: [createObstacle("Terminal", { approaches })] });
  const gm = await joinGm(harness);
  const sheet = await openObstacleSheet(gm, await getItemUuid(gm, "Terminal"));
  await expect(getSheetAlert(sheet)).toContainText("This obstacle is not valid. hack › Difficulty: must be a finite");
  await expect(getApproachControl(sheet, "hack.check").locator(":checked")).toHaveText("hacking (not in this world)");
  await fillAndBlur(getApproachControl(sheet, "hack.difficulty"), "14");
  await expect(getSheetAlert(sheet)).toContainText("colour: is not a known field");
  await clickButton(sheet, "Reset that value");
  await expect(getSheetAlert(sheet)).toContainText("lower-case letters");
  await clickButton(sheet, "Reset that value");
  await pollApproaches(harness).toEqual({ hack: { skill: "hacking", difficulty: 14 }, approach: { save: "reflex" } });
  await expect(getButton(sheet, "Overcome")).toBeVisible();
});

test("an owning player sees only the panel, and a neutral notice while it is hidden", async ({ harness }) => {
  const approaches = { ...TRAP.system.approaches, jam: { skill: "athletics" } };
  const system = { ...TRAP.system, approaches, description: "Small holes.", notes: "Reset at dawn." };
  seedPartyWorld(harness, 1, { items: [{ ...TRAP, system, ownership: { default: 3 } }] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const uuid = await getItemUuid(gm, TRAP.name);
  const [gmSheet, sheet] = await Promise.all([gm, ana].map((page) => openObstacleSheet(page, uuid)));
  await expect(sheet).toHaveText(/^\s*Obstacle\s*There is nothing to show.\s*$/);

  await clickButton(gmSheet, "Found");
  await expect(getWindowTitle(sheet)).toContainText("Dart trap");
  await expect(sheet).toContainText("Small holes.");
  await expect(getButton(sheet, "Roll Athletics")).toBeEnabled();
  await expect(sheet.locator("input, select, textarea")).toHaveCount(0);
  expect(await sheet.innerHTML()).not.toMatch(/Reset at dawn|Holes line|A dart hits/);
  await expect(gmSheet.locator(".apt-obstacle")).not.toContainText(/Dart trap|Small holes|Reset at dawn/);

  await clickButton(gmSheet, "Hidden");
  await expect(sheet).not.toContainText("Dart trap");
});

test("a compendium obstacle is read-only, and says to import it", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const gm = await joinGm(harness);
  await gm.evaluate(async (data) => {
    const item = new CONFIG.Item.documentClass({ ...data, _id: "ItemClue00000001" }, { pack: "aptitude.kryx-gear" });
    await item.sheet.render(true);
  }, CLUE);
  const sheet = getObstacleSheet(gm);
  await expect(sheet).toContainText("Import the obstacle into the world first.");
  await expect(getPartyOdds(sheet)).toContainText("Ana 64%");
  await expect(sheet.locator(".window-content :is(button, input, select, textarea):enabled")).toHaveCount(0);
});
