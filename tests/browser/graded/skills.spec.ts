import { createCondition } from "../support/builders/actors.ts";
import { createGear } from "../support/builders/items.ts";
import { expect, test } from "../support/harness.ts";
import {
  clickSkill,
  clickUse,
  getHealthInput,
  getMarks,
  openSheet,
  openSkillDialog,
} from "../support/pages/actor-sheet.ts";
import { getTokenStatus, targetTokens } from "../support/pages/canvas.ts";
import { getCard, getCheckCards } from "../support/pages/chat-log.ts";
import { expectResult, getBand, getModifiers, getOutcomes } from "../support/pages/check-card.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import { clickButton, submitForm } from "../support/pages/controls.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { joinAsWren, joinAsWrenWithGm } from "../support/users.ts";
import { createGradedBram, createGradedNpc, createGradedWren, seedGradedWorld } from "./world.ts";

test("Track applies the modifiers for days and a trail once, to the roll", async ({ harness }) => {
  seedGradedWorld(harness, createGradedWren({ items: [createGear("Maps", { kind: "maps" })] }));
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [3, 17]);
  await clickUse(sheet, "Survival", "Track");
  const dialog = getCheckDialog(player);
  await expect(dialog.getByLabel("Maps or a compass")).toBeChecked();
  await dialog.getByLabel("Surface").selectOption("dirt");
  await dialog.getByRole("textbox", { name: "Days since it passed" }).fill("2");
  await dialog.getByLabel("It leaves a trail").check();
  await submitForm(dialog);

  await expectResult(getCard(player), 15, "Success");
  await expect(getCard(player)).toContainText("Difficulty 15");
  await expect(getModifiers(getCard(player), { hasText: "Days since" })).toContainText("−10");
  await expect(getBand(getCard(player))).toContainText("enough for tracks over earth or grass.");
  await expect(getOutcomes(getCard(player))).toHaveText(["You follow the tracks."]);
});

test("Intimidation shows which targets flee, and hides their challenge from the player", async ({ harness }) => {
  const targets = Object.entries({ Goblin: 0.25, Thug: 0.5, Bugbear: 1, Ettin: 4 });
  seedGradedWorld(harness, ...targets.map(([name, challenge]) => createGradedNpc(name, { challenge })));
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [20, 16]);
  await targetTokens(player, ...targets.map(([name]) => name));
  await clickSkill(sheet, "intimidation");

  for (const page of [player, gm]) {
    await expectResult(getCard(page), 16, "Menacing");
    await expect(getCard(page).locator("[data-opponent]")).toHaveText([
      /Goblin\s+Flees/,
      /Thug\s+Flees/,
      /Bugbear\s+Stands/,
      /Ettin\s+Stands/,
    ]);
  }
  await expect(getCard(gm)).toContainText("challenge of 4");
  await expect(getCard(player)).not.toContainText("challenge of 4");
});

test("a target's Wisdom affects Deception and is hidden in the roller's dialog", async ({ harness }) => {
  seedGradedWorld(harness, createGradedNpc("Judge", { wis: 16 }));
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(gm, [18, 7]);
  const dialog = await openSkillDialog(sheet, "deception");
  const getSummaryText = () => dialog.locator(".apt-submit-bar").innerText();
  await expect(dialog).toBeVisible();
  const untargeted = await getSummaryText();
  await closeWindow(dialog);

  await targetTokens(player, "Judge");
  await openSkillDialog(sheet, "deception");
  await expect(dialog).toContainText("Judge");
  await expect(dialog).not.toContainText("Their Wisdom");
  expect.soft(await getSummaryText()).toBe(untargeted);
  await submitForm(dialog);
  await expectResult(getCheckCards(gm), 7, "Transparent");
});

test("a hostile target subtracts 10 from Persuasion", async ({ harness }) => {
  seedGradedWorld(harness, createGradedNpc("Guard"));
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [19]);
  await targetTokens(player, "Guard");
  await clickSkill(sheet, "persuasion");
  await expectResult(getCard(player), 9, "Refused");
});

test("the lowest Acrobatics band has a Prone action", async ({ harness }) => {
  seedGradedWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [1]);
  await clickSkill(sheet, "acrobatics");
  await clickButton(getCard(player), "Prone");
  await expect(getTokenStatus(player, "Wren", "prone")).toHaveCount(1);
});

test("Medicine stabilises a patient, and adds a mark for one save against disease", async ({ harness }) => {
  seedGradedWorld(harness, createGradedBram(0, { effects: [createCondition("dying")] }));
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [19]);
  await targetTokens(player, "Bram");
  await clickSkill(sheet, "medicine");
  await clickButton(getCard(player), /Stable/);
  await expect(getTokenStatus(player, "Bram", "stable")).toHaveCount(1);
  await expect(getTokenStatus(player, "Bram", "dying")).toHaveCount(0);
  await clickButton(getCard(player), /Treated against disease/);
  await expect(getMarks(await openSheet(gm, "Bram"))).toContainText("Treated against disease");
});

test("the lowest Medicine band deals one of the patient's hit dice as damage", async ({ harness }) => {
  seedGradedWorld(harness, createGradedWren({ system: { level: 1 } }));
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [1]);
  await harness.setDiceResults(gm, [7]);
  await targetTokens(player, "Bram");
  const dialog = await openSkillDialog(sheet, "medicine");
  await dialog.getByLabel("hit die").fill("10");
  await submitForm(dialog);
  await clickButton(getCard(player), /1d10/);
  await expect(getHealthInput(await openSheet(gm, "Bram"))).toHaveValue("13");
});
