import { expect } from "../harness.ts";
import { fillAndBlur, openDetails } from "../pages/controls.ts";
import { getJournalSheet } from "../pages/journal.ts";
import {
  OBSTACLE_EMBED_SELECTOR,
  OBSTACLE_SHEET_SELECTOR,
  getApproachControl,
  getApproachForm,
  getSheetAlert,
  openObstacleSheet,
} from "../pages/obstacle-sheet.ts";
import { closeWindow } from "../pages/windows.ts";
import { type Gallery, LONG_TEXT } from "./gallery.ts";

/** Visits an obstacle's sheet and its journal embed, as the GM and as a player. */
export async function visitObstacleSheet(gallery: Gallery) {
  const { gm, player, harness } = gallery;
  const text = gallery.transformText(LONG_TEXT);
  const approaches = { climb: { skill: "athletics", difficulty: 15, failure: { text } } };
  const data = {
    name: gallery.transformText("Cliff above the ferry landing"),
    type: "obstacle",
    system: { description: text, notes: text, successes: 3, failures: 2, approaches },
  };
  const { uuid, journalId } = await gm.evaluate(async (itemData) => {
    const item = await CONFIG.Item.documentClass.create(itemData);
    const journal = await CONFIG.JournalEntry.documentClass.create({
      name: item.name,
      ownership: { default: 2 },
      pages: [{ name: item.name, type: "text", text: { content: `<p>@Embed[${item.uuid}]</p>` } }],
    });
    return { uuid: item.uuid, journalId: journal.id };
  }, data);
  await harness.waitForIdle();

  const sheet = await openObstacleSheet(gm, uuid);
  await openDetails(getApproachForm(sheet, "climb").locator("details"));
  await fillAndBlur(getApproachControl(sheet, "climb.success.damage"), "?");
  await expect(getSheetAlert(sheet)).toBeVisible();
  await gallery.inspectAndClose(gm, OBSTACLE_SHEET_SELECTOR, "obstacle sheet");
  await openObstacleSheet(player, uuid);
  await gallery.inspectAndClose(player, OBSTACLE_SHEET_SELECTOR, "player's obstacle sheet");

  for (const page of [gm, player]) {
    await page.evaluate(async (id) => void (await game.journal.get(id).sheet.render(true)), journalId);
    await gallery.inspect(page, OBSTACLE_EMBED_SELECTOR, page === gm ? "obstacle embed" : "player's obstacle embed");
    await closeWindow(getJournalSheet(page));
  }
}
