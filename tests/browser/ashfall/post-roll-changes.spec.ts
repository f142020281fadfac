/** Checks whose Difficulty or target is set after the roll. */
import { type TestHarness, expect, test } from "../support/harness.ts";
import { clickUse, getMarks, openSheet, rollUse } from "../support/pages/actor-sheet.ts";
import { targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getMargin, undoRuling } from "../support/pages/check-card.ts";
import { getCheckDialog, getRestriction } from "../support/pages/check-dialog.ts";
import { clickButton, getButton } from "../support/pages/controls.ts";
import { getLimits, openGmScreen } from "../support/pages/gm-screen.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { takeRest } from "../support/pages/rest.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor, getStoredMarks } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createRaider, createSurvivor, seedAshfallWorld } from "./world.ts";

const getMarkLabels = (harness: TestHarness, name: string) =>
  getStoredMarks(harness, name).map(({ label, value }) => [label, value].join(" ").trim());

test("an ungraded roll is compared with the use's own table, and grading it applies automatic consequences", async ({
  harness,
}) => {
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks: { deception: "proficient" } })]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const sheet = await openSheet(ana, "Ana");
  await harness.setDiceResults(ana, [8, 17, 20, 9]);

  await clickUse(sheet, "Athletics", "Climb");
  await expectResult(getCard(ana), 8, "Short of Difficulty 10");
  await clickUse(sheet, "Deception", "Forge Document");
  await expect(getCard(ana, 2).locator(".apt-result")).toHaveText(/19\s+Meets Difficulty 16\s+Official paper/);

  await clickButton(getCard(gm, 2), "Official paper 16");
  await pollValue(() => getMarkLabels(harness, "Ana")).toEqual(["Last forgery 19"]);
  await clickButton(getCard(gm, 2), "Undo: Last forgery");
  await getCard(gm, 2).getByText("Rulings").click();
  await clickButton(getCard(gm, 2), "Plain note 12");
  await expect(getMargin(getCard(gm, 2))).toContainText("Difficulty 12");
  await harness.waitForIdle();
  expect(getMarkLabels(harness, "Ana"), "regrading does not reapply an undone consequence").toEqual([]);

  await clickUse(sheet, "Piloting", "Drive/Ride");
  await expect(getCard(gm, 3)).toContainText("Without training, this can be tried only up to Difficulty 14.");
  await clickUse(sheet, "Athletics", "Grapple");
  await expect(getCard(ana, 4)).toContainText("Nobody was targeted.");
});

test("a consequence that would leak a hidden margin is applied only when the GM reveals the result", async ({
  harness,
}) => {
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks: { "sleight-of-hand": "proficient" } })]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(ana, [3]);
  await rollUse(await openSheet(ana, "Ana"), "Sleight of Hand", "Pick Lock", { objectName: "Cellar" });
  await clickButton(getCard(gm), "Good lock 18");
  await expectResult(getCard(ana), 5, "Failure");
  await harness.waitForIdle();
  expect(getMarkLabels(harness, "Ana")).toEqual([]);

  await clickButton(getCard(gm), "Tell players the result");
  await pollValue(() => getMarkLabels(harness, "Ana")).toEqual([expect.stringContaining("Cellar")]);
});

test("targeting a patient after the roll starts the limit, and is rejected while the limit is active", async ({
  harness,
}) => {
  const patient = createSurvivor("Ben", {}, { health: { value: 1, max: 60 } });
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks: { medicine: "proficient" } }), patient]);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  const sheet = await openSheet(ana, "Ana");
  await harness.setDiceResults(ana, [2, 18]);
  await clickUse(sheet, "Medicine", "Field Surgery");
  await expectResult(getCard(ana), 4, "Failure");
  await clickUse(sheet, "Medicine", "Field Surgery");
  await expectResult(getCard(ana, 2), 20, "Success");

  await targetTokens(ana, "Ben");
  await clickButton(getCard(ana), "Apply to my target");
  await expect(getButton(getCard(gm), "Undo: Had Field Surgery")).toBeVisible();
  await clickButton(getCard(ana, 2), "Apply to my target");
  await expect(getNotifications(ana, "This must wait 1 day: Had Field Surgery.")).toBeVisible();
  expect(getStoredActor(harness, "Ben").system.health.value).toBe(1);

  const chip = getMarks(await openSheet(ben, "Ben"));
  await expect(chip).toContainText("Had Field Surgery");
  await expect(chip.getByRole("button")).toHaveCount(0);
  await clickUse(sheet, "Medicine", "Field Surgery");
  await expect(getRestriction(getCheckDialog(ana))).toContainText("This must wait 1 day");
  await expect(getCheckDialog(ana).getByLabel("Opposed by")).toHaveCount(0);
  await clickButton(getCheckDialog(ana), "Ask the GM 1d20 + 2");
  await expect(getCard(gm, 3)).toContainText("It is aimed at Ben.");
});

test("resting the party clears an NPC patient's treatment limit", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks: { medicine: "proficient" } }), createRaider()]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await targetTokens(ana, "Raider");
  await harness.setDiceResults(ana, [3]);
  await rollUse(await openSheet(ana, "Ana"), "Medicine", "Emergency Field Medicine", {
    difficultyLabel: "Out of danger",
  });
  const screen = await openGmScreen(gm);
  await expect(getLimits(screen)).toHaveText([/Raider\s*Had Emergency Field Medicine/]);
  await takeRest(screen, "Short rest");
  await expect(getLimits(screen)).toHaveText(["No limit is running."]);
});

test("the GM can force a failure with a circumstance after the roll, and undo it", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks: { persuasion: "proficient" } })]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(ana, [18]);
  await clickUse(await openSheet(ana, "Ana"), "Persuasion", "Calm Hostility");
  await clickButton(getCard(gm), "Weapons drawn 18");
  await expectResult(getCard(ana), 20, "Success");
  await expect(getCard(ana)).not.toContainText("nothing to lose");

  await clickButton(getCard(gm), "Fail it: They have nothing to lose");
  await expectResult(getCard(ana), 20, "Failure");
  await expect(getCard(ana)).toContainText("They will not be talked down.");
  await undoRuling(getCard(gm), "They have nothing to lose");
  await expectResult(getCard(ana), 20, "Success");
  await harness.reloadPage(ana);
  await expectResult(getCard(ana), 20, "Success");
});

test("the GM marks a text as trapped on the card, and a failure triggers the trap", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks: { arcana: "proficient" } })]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(ana, [5]);
  await rollUse(await openSheet(ana, "Ana"), "Arcana", "Read Magical Text", {
    difficultyLabel: "Ordinary arcane script",
  });
  await getCard(gm).getByLabel("The text").selectOption("Is trapped");
  await expect(getCard(gm)).toContainText("The trap in the text goes off.");
  await clickButton(getCard(gm), "Tell players the result");
  await expect(getCard(ana)).toContainText("The trap in the text goes off.");
});
