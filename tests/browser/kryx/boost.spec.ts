import { expect, test } from "../support/harness.ts";
import { clickUse, getMarks, getPoolInput, openSheet, openUseDialog, rollUse } from "../support/pages/actor-sheet.ts";
import { getTokenStatus, targetTokens } from "../support/pages/canvas.ts";
import { getCard, getCards } from "../support/pages/chat-log.ts";
import {
  expectResult,
  getBoostButton,
  getDice,
  getOpponentRows,
  getTotal,
  undoRuling,
} from "../support/pages/check-card.ts";
import { clickButton, getButton, startClickCounter, submitForm } from "../support/pages/controls.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { takeRest } from "../support/pages/rest.ts";
import { joinAsWren, joinAsWrenWithGm } from "../support/users.ts";
import { createKryxNpc, seedKryxWorld } from "../support/worlds/kryx.ts";

test(
  "a Boost reverts a fall against a hidden Difficulty in one click, and the GM's undo refunds the die",
  { tag: "@v13" },
  async ({ harness }) => {
    seedKryxWorld(harness);
    const { gm, player, sheet } = await joinAsWrenWithGm(harness);
    await harness.setDiceResults(player, [2, 3]);
    const getClickCount = await startClickCounter(player);
    await clickUse(sheet, "Athletics", "Climb");
    await clickButton(getCard(gm), "Medium 15");
    await expectResult(getCard(player), 10, "Failure");
    for (const page of [gm, player]) await expect(getCard(page)).toContainText("You fall, landing prone.");
    await expect(getCard(player), "the Difficulty is hidden").not.toContainText("15");
    await clickButton(getCard(gm), "Prone");
    await expect(getTokenStatus(player, "Wren", "prone")).toBeVisible();

    await clickButton(getCard(player), /^Boost \+2/);
    await expectResult(getCard(gm), 12, "Near miss");
    await expectResult(getCard(player), 12, "Near miss");
    expect(await getClickCount()).toBe(3);
    for (const page of [gm, player]) await expect(getCard(page)).not.toContainText("You fall");
    await expect(getTokenStatus(player, "Wren", "prone")).toHaveCount(0);
    await expect(getPoolInput(sheet)).toHaveValue("2");
    await expect(getCard(player).getByRole("group", { name: "Boost" })).toHaveCount(0);

    await undoRuling(getCard(gm), "Boost");
    await expectResult(getCard(player), 10, "Failure");
    await expect(getPoolInput(sheet)).toHaveValue("3");
  },
);

test("a Boost costs nothing if the card update fails, and one die on a double click", async ({ harness }) => {
  seedKryxWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [2, 3]);
  await rollUse(sheet, "Athletics", "Climb", { difficulty: 15 });
  await expect(getCard(player)).toContainText("You fall, landing prone.");

  harness.expectError("injected fault");
  harness.faults.failNext({ type: "ChatMessage", action: "update" });
  await clickButton(getCard(player), /^Boost \+2/);
  await expect(getNotifications(player).first()).toBeVisible();
  await harness.waitForIdle();
  await expect(getPoolInput(sheet)).toHaveValue("3");
  await expectResult(getCard(player), 10, "Failure");

  harness.faults.latency = 100;
  await getButton(getCard(player), /^Boost \+2/).dblclick();
  await expectResult(getCard(player), 12, "Near miss");
  await expect(getPoolInput(sheet)).toHaveValue("2");
  await harness.waitForIdle();
  expect(harness.writes.filter(({ type }) => type === "Actor")).toHaveLength(1);
});

test("a reroll costs three dice and is final, is rejected with two, and rests refill the pool", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [createKryxNpc("Guard", { str: 2 }), createKryxNpc("Ogre", { str: 7 })] });
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [4, 4, 1, 2, 5, 5]);
  await targetTokens(player, "Guard");
  await clickButton(sheet, "Grapple");
  await expectResult(getCard(player), 13, "Success");
  await targetTokens(player, "Ogre");
  await clickButton(getCard(player), /^Reroll/);
  await expectResult(getCard(player), 8, "Failure");
  await expect(getOpponentRows(getCard(player))).toHaveText([/Guard/]);
  await expect(getCard(player)).toContainText(/The first dice were 4(,| and) 4/);
  await expect(getPoolInput(sheet)).toHaveValue("0");

  await takeRest(sheet, "Short rest");
  await expect(getPoolInput(sheet)).toHaveValue("2");
  await clickButton(sheet, "Grapple");
  await clickButton(getCard(player, 3), /^Reroll/);
  await expect(getNotifications(player, "that costs 3, with 2 left")).toBeVisible();
  await expect(getTotal(getCard(player, 3))).toHaveText("15");
  await expect(getPoolInput(sheet)).toHaveValue("2");
  await takeRest(sheet, "Long rest");
  await expect(getPoolInput(sheet)).toHaveValue("3");
});

test("the dialog lists the Boosts for the rank, and choosing one removes the card's Boost buttons", async ({
  harness,
}) => {
  seedKryxWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [2, 9, 6, 3, 3]);
  const dialog = await openUseDialog(sheet, "Athletics", "Climb");
  await expect(dialog.getByLabel("Boost").locator("option")).toHaveText(["None", /\+2.*1/, /Advantage.*2/]);
  await dialog.getByLabel("Boost").selectOption("advantage");
  await submitForm(dialog);
  await expect(getTotal(getCard(player))).toHaveText("20");
  await expect(getPoolInput(sheet)).toHaveValue("1");
  await expect(getCard(player).getByRole("group", { name: "Boost" })).toHaveCount(0);

  await openUseDialog(sheet, "Nimbleness", "Grab edge");
  await expect(dialog.getByLabel("Boost").locator("option")).toHaveText(["None", /\+2/]);
  await dialog.getByLabel("Boost").selectOption("bonus");
  await expect(dialog).toContainText("both take your reaction");
  await submitForm(dialog);
  await expect(getTotal(getCard(player, 2))).toHaveText("11");
  await expect(getPoolInput(sheet)).toHaveValue("0");

  await openUseDialog(sheet, "Medicine", "Stabilize");
  await expect(dialog).toContainText("first aid");
  await expect(dialog.getByLabel("Boost")).toHaveCount(0);
});

test("a Boost on a secret check keeps the result hidden and the observers unchanged", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [createKryxNpc("Guard", { wis: 3 })] });
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(gm, [4, 4]);
  await clickButton(sheet, "Avoid notice");
  await clickButton(getCard(player), /^Boost \+2/);
  await expectResult(getCard(gm), 14, "Success");
  await expect(getOpponentRows(getCard(gm))).toHaveText([/Guard\s+Perception 14\s+Success/]);
  await expect(getPoolInput(sheet)).toHaveValue("2");
  await expect(getCard(player)).toContainText("Boosted.");
  await expect(getCards(player)).toHaveCount(1);
  await expect(getCard(player)).not.toContainText(/14|Success/);
});

test("a Boost left unpaid by a disconnected client is paid once when it reconnects", async ({ harness }) => {
  seedKryxWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  await harness.setDiceResults(player, [2, 3]);
  await clickButton(sheet, "Roll Athletics");
  const payment = harness.faults.holdNext({ type: "Actor", action: "update" });
  await clickButton(getCard(player), /^Boost \+2/);
  await payment.reached;
  await player.close();
  payment.drop();

  const rejoined = await joinAsWren(harness);
  await expect(getTotal(getCard(rejoined.player))).toHaveText("12");
  await expect(getPoolInput(rejoined.sheet)).toHaveValue("2");
  await harness.joinAs("Gamemaster");
  await harness.waitForIdle();
  await expect(getPoolInput(rejoined.sheet)).toHaveValue("2");
});

test("a Boost chosen before a secret check is paid when a GM joins and rolls it", async ({ harness }) => {
  seedKryxWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  const dialog = await openUseDialog(sheet, "Stealth", "Avoid notice");
  await dialog.getByLabel("Boost").selectOption("advantage");
  await submitForm(dialog);
  await expect(getCard(player)).toContainText("when a GM joins");
  await expect(getPoolInput(sheet)).toHaveValue("3");

  const gm = await harness.joinAs("Gamemaster");
  await expect(getDice(getCard(gm))).toHaveCount(3);
  await expect(getPoolInput(sheet)).toHaveValue("1");
  await expect(getCard(player)).toContainText("The GM has the result.");
  await expect(getCard(player).getByRole("group", { name: "Boost" })).toHaveCount(0);
});

test("a Boost updates a total that is stored in a target's mark", async ({ harness }) => {
  seedKryxWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await targetTokens(player, "Bram");
  await harness.setDiceResults(player, [5, 5]);
  await clickUse(sheet, "Sleight of hand", "Secure a prisoner");
  await clickButton(getCard(player), "Restrained, Tied up");
  const bonds = getMarks(await openSheet(gm, "Bram"));
  await expect(bonds).toHaveText("Tied up 13");
  await getBoostButton(getCard(player)).click();
  await expect(bonds).toHaveText("Tied up 15");
  await expect(getTokenStatus(gm, "Bram", "restrained")).toBeVisible();
});
