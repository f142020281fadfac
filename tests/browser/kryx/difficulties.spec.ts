import { createCondition } from "../support/builders/actors.ts";
import { advanceTime } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickUse, getMarks, openSheet, openUseDialog } from "../support/pages/actor-sheet.ts";
import { getTokenStatus, targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getOutcomes, getTotal } from "../support/pages/check-card.ts";
import { clickButton, getButton, submitForm } from "../support/pages/controls.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { joinAsWren, joinAsWrenWithGm } from "../support/users.ts";
import { createKryxNpc, createKryxWren, seedKryxWorld } from "../support/worlds/kryx.ts";

test("Forage lists its own table of Difficulties with the odds of each", async ({ harness }) => {
  seedKryxWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [7, 6]);
  const dialog = await openUseDialog(sheet, "Wilderness", "Forage for food and water");
  // With +2, 2d10 must show 8, 13 and 18.
  await expect(dialog.locator(".apt-difficulty-buttons button")).toHaveText([
    /10 Plenty.*79%/,
    /15 Limited.*36%/,
    /20 Almost.*6%/,
  ]);
  await clickButton(dialog, /Limited/);
  await submitForm(dialog);
  await expectResult(getCard(player), 15, "Success");
  await expect(getOutcomes(getCard(player))).toHaveText(["You find food and water."]);

  await harness.setDiceResults(player, [7, 6]);
  await clickUse(sheet, "Wilderness", "Forage for food and water");
  const gm = await harness.joinAs("Gamemaster");
  await clickButton(getCard(gm, 2), "Almost no food or water 20");
  await expectResult(getCard(player, 2), 15, "Failure");
});

test("only the GM enters an unknown spell's mana, which regrades the same dice", async ({ harness }) => {
  seedKryxWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(gm, [7, 6]);
  const dialog = await openUseDialog(sheet, "Arcana", "Identify an arcane spell");
  await expect(dialog).toContainText("Only the GM knows");
  await expect(dialog.getByLabel("Effective mana")).toHaveCount(0);
  await submitForm(dialog);

  const mana = getCard(gm).getByLabel("Effective mana");
  await mana.fill("2");
  await mana.press("Tab");
  await expectResult(getCard(gm), 15, "Success");
  await expect(getCard(gm)).toContainText("Difficulty 15");
  await mana.fill("5");
  await mana.press("Tab");
  await expectResult(getCard(gm), 15, "Failure");
  await mana.fill("-1");
  await mana.press("Tab");
  await expect(getNotifications(gm, "Effective mana must be from 0")).toBeVisible();
  await expect(getCard(gm)).toContainText("Difficulty 21");
  await expect(getCard(player)).not.toContainText(/mana|15/);
});

test("the attitude that the GM selects on the card is never sent to the player", async ({ harness }) => {
  seedKryxWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [5, 5]);
  await clickUse(sheet, "Persuasion", "Persuade");
  await getCard(gm).getByLabel("Attitude").selectOption("Hostile");
  await expect(getOutcomes(getCard(gm))).toHaveText(["It neither helps nor hinders you."]);
  await getCard(gm).getByLabel("Attitude").selectOption("Friendly");
  await expect(getOutcomes(getCard(gm))).toHaveText([/even at a small cost or risk/]);
  await harness.waitForIdle();
  await expect(getTotal(getCard(player))).toHaveText("10");
  await expect(getCard(player)).not.toContainText(/Attitude|Friendly/);
  expect(harness.getReceivedText(player)).not.toMatch(/attitude\\*":\\*"(friendly|hostile)/);
});

test("Recall knowledge reads the target's challenge and lists every outcome reached", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [createKryxNpc("Wight", {}, { level: 7 })] });
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [8, 8]);
  await targetTokens(player, "Wight");
  await clickUse(sheet, "Lore (Undead)", "Recall knowledge");
  await expect(getCard(gm).getByLabel("Creature's challenge")).toHaveValue("7");
  await expect(getOutcomes(getCard(gm))).toHaveText([/creature type/, /commonly called/, /notable traits/]);
  await expectResult(getCard(player), 18, "Success");
  await expect(getCard(player)).not.toContainText(/challenge|Difficulty/);
  await clickButton(getCard(gm), "Show players the numbers");
  await expect(getOutcomes(getCard(player))).toHaveCount(3);
});

test("a failed identification blocks that item for a week", async ({ harness }) => {
  seedKryxWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [5, 5]);
  const dialog = await openUseDialog(sheet, "Engineering", "Identify a technological item");
  await dialog.getByLabel("Item", { exact: true }).fill("Brass orb");
  await submitForm(dialog);
  await getCard(gm).getByLabel("What the item is").selectOption("ordinary");
  await expect(getButton(getCard(gm), "Medium 15")).toBeVisible();
  await clickButton(getCard(gm), "Medium 15");
  await expect(getOutcomes(getCard(gm))).toHaveText([/one property/, /A week must go by/]);
  await clickButton(getCard(gm), "Stumped by an item");
  await expect(getMarks(sheet)).toContainText("Brass orb");

  await advanceTime(gm, 7 * 86_400 - 1);
  await openUseDialog(sheet, "Engineering", "Identify a technological item");
  const item = dialog.getByLabel("Item", { exact: true });
  await item.fill("brass orb");
  await expect(dialog).toContainText("This must wait");
  await item.fill("Iron key");
  await expect(dialog).not.toContainText("This must wait");
  await advanceTime(gm, 1);
  await expect(getMarks(sheet)).toHaveCount(0);
  await item.fill("Brass orb");
  await submitForm(dialog);
  await expect(getTotal(getCard(player, 2))).toBeVisible();
});

test("Jump computes its distances and has actions for the landing and the edge", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [createKryxWren({}, { height: 2 })] });
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [6, 5, 10, 5, 3, 3]);
  const rollJump = async () => {
    const dialog = await openUseDialog(sheet, "Athletics", "Jump");
    await dialog.getByLabel("Distance to clear").fill("2.7");
    await dialog.getByLabel("No 3 m run-up").check();
    await dialog.getByLabel("Landing in difficult terrain").check();
    await submitForm(dialog);
  };
  await rollJump();
  await expect(getCard(player)).toContainText("Difficulty 18");
  await expect(getButton(getCard(player), "Grab the edge")).toBeVisible();
  await expect(getCard(player)).not.toContainText(/m along|Keep your feet/);

  await rollJump();
  await expect(getCard(player, 2)).toContainText("3 m along, or 0.75 m up with your hands reaching 3.75 m");
  await clickButton(getCard(player, 2), /^Keep your feet/);
  await expect(getCard(player, 3)).toContainText("Difficulty 10, margin −1");
  await clickButton(getCard(player, 3), "Prone");
  await expect(getTokenStatus(player, "Wren", "prone")).toBeVisible();
});

test("two hours in deep water require a save at 16, and a failure adds exhaustion", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [createKryxWren({ effects: [createCondition("exhausted")] })] });
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [6, 5, 7, 7]);
  const dialog = await openUseDialog(sheet, "Athletics", "Swim");
  await dialog.getByLabel("Hours swum").fill("2");
  await dialog.getByLabel("Depth").fill("30");
  await submitForm(dialog);
  await clickButton(getCard(player), /^Fortitude save against exhaustion.*16/);
  await expectResult(getCard(player, 2), 15, "Failure");
  await clickButton(getCard(player, 2), "Exhausted +1");
  await expect(sheet.getByLabel("Level of Exhausted")).toHaveValue("2");
});

test(
  "Escape uses the stored total of Secure a prisoner as its Difficulty, and can be undone",
  { tag: "@v13" },
  async ({ harness }) => {
    seedKryxWorld(harness);
    const { player, sheet, others } = await joinAsWrenWithGm(harness, "Player 2");
    const [prisoner] = others;
    await harness.setDiceResults(player, [7, 6]);
    await targetTokens(player, "Bram");
    await clickUse(sheet, "Sleight of hand", "Secure a prisoner");
    await clickButton(getCard(player), /^Restrained/);
    await expect(getTokenStatus(prisoner, "Bram", "restrained")).toBeVisible();

    const prisonerSheet = await openSheet(prisoner, "Bram");
    await harness.setDiceResults(prisoner, [8, 8]);
    await clickUse(prisonerSheet, "Nimbleness", "Escape");
    await expect(getCard(prisoner, 2)).toContainText("Difficulty 16");
    await expect(getButton(getCard(player, 2), "End Restrained")).toHaveCount(0);
    await clickButton(getCard(prisoner, 2), "End Restrained");
    await expect(prisonerSheet.locator(".apt-mark, .apt-condition")).toHaveCount(0);
    await clickButton(getCard(prisoner, 2), "Undo: End Restrained");
    await expect(getMarks(prisonerSheet)).toContainText("Tied up");
    await expect(getTokenStatus(prisoner, "Bram", "restrained")).toBeVisible();
  },
);
