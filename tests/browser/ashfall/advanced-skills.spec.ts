import { expect, test } from "../support/harness.ts";
import { openSheet, openUseDialog } from "../support/pages/actor-sheet.ts";
import { getTokenStatus, targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getConsequenceButton, getOutcomes } from "../support/pages/check-card.ts";
import { clickButton, submitForm } from "../support/pages/controls.ts";
import { expandRow, getRowSummaries } from "../support/pages/request-card.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createRaider, createSurvivor, seedAshfallWorld } from "./world.ts";

const ANA = createSurvivor("Ana", {
  ranks: { pharmacology: "proficient", tracking: "proficient", interrogation: "proficient" },
});

test("a player brews a poison, and the GM rolls its victim's save and applies it", async ({ harness }) => {
  seedAshfallWorld(harness, [ANA, createRaider()]);
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  await targetTokens(player, "Raider");
  const dialog = await openUseDialog(await openSheet(player, "Ana"), "Pharmacology", "Brew Poison");
  await dialog.getByLabel("Strength").selectOption("moderate");
  await harness.setDiceResults(player, [18]);
  await submitForm(dialog);
  await expectResult(getCard(player), 20, "Success");

  await harness.setDiceResults(gm, [13, 3, 4]);
  await clickButton(getCard(gm), /Resist the moderate poison/);
  await expectResult(getCard(gm, 2), 13, "Failure");
  await getConsequenceButton(getCard(gm, 2), "poisoned").click();
  await expect(getTokenStatus(gm, "Raider", "poisoned")).toBeVisible();
  expect(await gm.evaluate(() => canvas.scene.tokens.getName("Raider").actor.system.health.value)).toBe(3);
});

test("covering a trail starts no contest, even with a target", async ({ harness }) => {
  seedAshfallWorld(harness, [ANA, createRaider()]);
  const [, player] = await joinGmAndPlayers(harness, 1);
  await targetTokens(player, "Raider");
  const dialog = await openUseDialog(await openSheet(player, "Ana"), "Tracking", "Counter-Track");
  await dialog.getByLabel("Goal").selectOption("cover");
  await harness.setDiceResults(player, [19]);
  await submitForm(dialog);
  await expect(getOutcomes(getCard(player))).toContainText(["this stretch is 21"]);
});

test("only the GM learns that a subject lies under Break Resistance", async ({ harness }) => {
  seedAshfallWorld(harness, [ANA, createRaider()]);
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  await targetTokens(player, "Raider");
  const dialog = await openUseDialog(await openSheet(player, "Ana"), "Interrogation", "Break Resistance");
  await dialog.getByLabel("Approach").selectOption("rapport");
  await harness.setDiceResults(gm, [4, 15]);
  await submitForm(dialog);
  await expect(getRowSummaries(gm)).toHaveText([/Ana\s+8\s+Failure/, /Raider\s+15/]);
  await expect(await expandRow(gm, "Ana")).toContainText("Tells you a convincing lie.");
  await harness.waitForIdle();
  expect(harness.getReceivedText(player)).not.toContain("Interrogations resisted");
  await expect(player.getByText("Tells you a convincing lie.")).toHaveCount(0);
});
