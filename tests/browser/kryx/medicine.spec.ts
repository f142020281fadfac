import { createCondition } from "../support/builders/actors.ts";
import { createGear } from "../support/builders/items.ts";
import { advanceTime } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickUse, getHealthInput, getMarks, openSheet, openUseDialog } from "../support/pages/actor-sheet.ts";
import { getTokenStatus, targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getDice, getOutcomes } from "../support/pages/check-card.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import { clickButton, getButton, startClickCounter, submitForm } from "../support/pages/controls.ts";
import { takeRest } from "../support/pages/rest.ts";
import { joinAsWren, joinAsWrenWithGm } from "../support/users.ts";
import { createKryxBram, createKryxWren, seedKryxWorld } from "../support/worlds/kryx.ts";

const createKit = (value: number) => createGear("Healer's Kit", { kind: "healers-kit", uses: { value, max: 10 } });

test(
  "Staunch bleeding reads the target's level, and removes three levels or one",
  { tag: "@v13" },
  async ({ harness }) => {
    seedKryxWorld(harness, { actors: [createKryxBram({ effects: [createCondition("bleeding", 4)] })] });
    const { gm, player, sheet } = await joinAsWrenWithGm(harness);
    const level = (await openSheet(gm, "Bram")).getByLabel("Level of Bleeding");
    await harness.setDiceResults(player, [6, 6, 4, 4]);
    const getClickCount = await startClickCounter(player);
    await targetTokens(player, "Bram");
    await clickUse(sheet, "Medicine", "Staunch bleeding");
    await expectResult(getCard(player), 15, "Success");
    await expect(getCard(player)).toContainText("Difficulty 15");
    await clickButton(getCard(player), "Bleeding −3");
    await expect(level).toHaveValue("1");
    // Target, open Medicine, roll, apply.
    expect(await getClickCount()).toBe(4);

    await clickUse(sheet, "Medicine", "Staunch bleeding");
    await expectResult(getCard(player, 2), 11, "Near miss");
    await expect(getCard(player, 2)).toContainText("Difficulty 12");
    await clickButton(getCard(player, 2), "Bleeding −1");
    await expect(getTokenStatus(player, "Bram", "bleeding")).toHaveCount(0);
    await clickButton(getCard(player), "Undo: Bleeding −3");
    await expect(level).toHaveValue("3");
    await clickButton(getCard(player, 2), "Undo: Bleeding −1");
    await expect(level).toHaveValue("4");
  },
);

test("with no target the dialog prompts for the level, and dropping prone gives advantage on Smother flame", async ({
  harness,
}) => {
  seedKryxWorld(harness, { actors: [createKryxWren({ effects: [createCondition("burning", 5)] })] });
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [5, 5, 1, 6, 7]);
  await clickUse(sheet, "Medicine", "Staunch bleeding");
  const dialog = getCheckDialog(player);
  await expect(dialog.getByLabel("Bleeding level")).toBeFocused();
  await player.keyboard.type("2");
  await player.keyboard.press("Enter");
  await expectResult(getCard(player), 13, "Success");
  await expect(getOutcomes(getCard(player))).toHaveText(["Bleeding drops by 2."]);

  await openUseDialog(sheet, "Nimbleness", "Smother flame");
  await expect(dialog.getByLabel("Burning level")).toHaveValue("5");
  await dialog.getByLabel("Drop prone and roll").check();
  await submitForm(dialog);
  await expectResult(getCard(player, 2), 16, "Success");
  await clickButton(getCard(player, 2), "Burning −3");
  await expect(sheet.getByLabel("Level of Burning")).toHaveValue("2");
  await clickButton(getCard(player, 2), "Prone");
  await expect(getTokenStatus(player, "Wren", "prone")).toBeVisible();
});

test("Stabilize spends a kit use for advantage, and replaces dying with stable", async ({ harness }) => {
  seedKryxWorld(harness, {
    actors: [createKryxWren({ items: [createKit(2)] }), createKryxBram({ effects: [createCondition("dying")] })],
  });
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [1, 6, 6]);
  await targetTokens(player, "Bram");
  const dialog = await openUseDialog(sheet, "Medicine", "Stabilize");
  await dialog.getByLabel("Spend a Healer's Kit use").check();
  await submitForm(dialog);
  await expectResult(getCard(player), 15, "Success");
  await clickButton(getCard(player), /End Dying/);
  await expect(getTokenStatus(player, "Bram", "stable")).toBeVisible();
  await expect(getTokenStatus(player, "Bram", "dying")).toHaveCount(0);

  await clickButton(sheet, "Gear and effects");
  await expect(sheet).toContainText("1 of 10 uses");
  await clickButton(getCard(gm), "Undo: Use Healer's Kit");
  await expect(sheet).toContainText("2 of 10 uses");
});

test("Treat poison gives advantage on Fortitude saves, which expires after an hour", async ({ harness }) => {
  seedKryxWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await targetTokens(player, "Wren");
  await clickUse(sheet, "Medicine", "Treat poison");
  await expect(getCard(player)).toContainText("No roll needed");
  await clickButton(getCard(player), "Treated for poison");
  await expect(getMarks(sheet)).toContainText("Treated for poison");

  await advanceTime(gm, 3599);
  await clickButton(sheet, "Roll Fortitude +1", { modifiers: ["Shift"] });
  const dialog = getCheckDialog(player);
  await dialog.getByLabel("Treated for poison").check();
  await submitForm(dialog);
  await expect(getDice(getCard(player, 2))).toHaveCount(3);
  await expect(getCard(player, 2)).toContainText("Treated for poison");

  await advanceTime(gm, 1);
  await expect(getMarks(sheet)).toHaveCount(0);
  await clickButton(sheet, "Roll Fortitude +1");
  await expect(getDice(getCard(player, 3))).toHaveCount(2);
});

test(
  "Treat wounds adds the patient's level to a rest's healing, and requires a kit with uses left",
  { tag: "@v13" },
  async ({ harness }) => {
    seedKryxWorld(harness, { actors: [createKryxWren({ items: [createKit(1)] })] });
    const { gm, player, sheet } = await joinAsWrenWithGm(harness);
    await targetTokens(player, "Bram");
    await clickUse(sheet, "Medicine", "Treat wounds");
    await clickButton(getCard(player), "Wounds treated, Use Healer's Kit");
    await expect(getButton(getCard(player), /^Undo/)).toBeVisible();

    const patient = await openSheet(gm, "Bram");
    await takeRest(patient, "Short rest", { Bram: "2" });
    await expect(getHealthInput(patient)).toHaveValue("9");
    await expect(getMarks(patient)).toHaveCount(0);

    await clickUse(sheet, "Medicine", "Treat wounds");
    await expect(getCard(player, 3)).toContainText("No Healer's Kit");
    await expect(getButton(getCard(player, 3), /Wounds treated/)).toHaveCount(0);
  },
);

test("an empty kit gives no advantage to Stabilize", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [createKryxWren({ items: [createKit(0)] })] });
  const { sheet } = await joinAsWren(harness);
  const dialog = await openUseDialog(sheet, "Medicine", "Stabilize");
  await expect(dialog).toContainText("first aid");
  await expect(dialog.getByRole("checkbox", { name: /Healer's Kit|Bloodblock/, disabled: false })).toHaveCount(0);
});

test("with no target, the card says that its consequence requires one", async ({ harness }) => {
  seedKryxWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [6, 6]);
  await clickUse(sheet, "Medicine", "Stabilize");
  await expectResult(getCard(player), 15, "Success");
  await expect(getCard(player)).toContainText(/target/i);
});
