import { createJournalSeed } from "../support/builders/worlds.ts";
import { expect, test } from "../support/harness.ts";
import { clickButton, getButton } from "../support/pages/controls.ts";
import { getJournalSheet } from "../support/pages/journal.ts";
import { getObstacleEmbeds, getObstacleSheet } from "../support/pages/obstacle-sheet.ts";
import { getRequestCards } from "../support/pages/request-card.ts";
import { clickSidebarButton } from "../support/pages/sidebar.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { LOCK, TRAP } from "./world.ts";

const [LOCK_ID, TRAP_ID] = ["ItemLock00000001", "ItemTrap00000001"];

test("links and live embeds run an obstacle from a journal, with no canvas", async ({ harness }) => {
  const items = [
    { ...LOCK, _id: LOCK_ID, system: { ...LOCK.system, notes: "The key is under the mat." } },
    { ...TRAP, _id: TRAP_ID },
  ];
  const content = `<p>@UUID[Item.${LOCK_ID}]{The door}</p><p>@Embed[Item.${LOCK_ID}]</p><p>@Embed[Item.${TRAP_ID}]</p>`;
  seedPartyWorld(harness, 1, { items, ...createJournalSeed(content) });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  expect(await gm.evaluate(() => canvas.ready)).toBe(false);
  for (const page of [gm, ana]) {
    await clickSidebarButton(page, "journal", "Cellar");
    await getJournalSheet(page).getByText("The door").click();
    await expect(getButton(getObstacleSheet(page), "Roll Force it")).toBeVisible();
    await closeWindow(getObstacleSheet(page));
  }
  const [gmLock, gmTrap, lock, trap] = [gm, ana].flatMap((page) => [0, 1].map((i) => getObstacleEmbeds(page).nth(i)));
  await expect(gmLock).toContainText("The key is under the mat.");
  await expect(lock).toContainText("Vault door");
  await expect(trap).toBeHidden();
  expect(await getJournalSheet(ana).innerHTML()).not.toMatch(/Dart trap|under the mat/);

  await clickButton(gmTrap, "Found");
  await expect(trap).toContainText("Dart trap");
  await clickButton(gmTrap, "Hidden");
  await expect(trap).toBeHidden();

  await harness.setDiceResults(gm, [10, 9]);
  await clickButton(lock, "Roll Force it");
  await expect(lock).toContainText("Overcome");
  await expect(getButton(gmLock, "Overcome")).toHaveAttribute("aria-pressed", "true");
  await clickButton(gmLock, "Found");
  await clickButton(gmLock, /^Request .*Open a lock/);
  await expect(getRequestCards(gm)).toHaveCount(1);

  await gm.evaluate(async (ids) => void (await CONFIG.Item.documentClass.deleteDocuments(ids)), [TRAP_ID, LOCK_ID]);
  for (const embed of [gmLock, gmTrap, lock]) await expect(embed).toHaveText("That obstacle no longer exists.");
  await expect(trap).toBeHidden();
});
