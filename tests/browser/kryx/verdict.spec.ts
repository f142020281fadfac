import { expect, test } from "../support/harness.ts";
import { clickUse } from "../support/pages/actor-sheet.ts";
import { targetTokens } from "../support/pages/canvas.ts";
import { getCard, getChatLog } from "../support/pages/chat-log.ts";
import {
  expectResult,
  getMargin,
  getOpponentRows,
  setCardDifficulty,
  undoRuling,
} from "../support/pages/check-card.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import { clickButton, getButton, submitForm } from "../support/pages/controls.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { joinAsWrenWithGm } from "../support/users.ts";
import { createKryxNpc, seedKryxWorld } from "../support/worlds/kryx.ts";

/** It resists a grapple with a passive Nimbleness of 14. */
const GUARD = createKryxNpc("Guard", { dex: 3 });

test("the GM's Difficulty replaces the target's number on both users' cards", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [GUARD] });
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [5, 4]);
  await targetTokens(player, "Guard");
  await clickButton(sheet, "Grapple");
  await expect(getButton(getCard(player), "Grappled")).toBeVisible();

  await getCard(gm).getByText("Rulings").click();
  await setCardDifficulty(getCard(gm), 25);
  for (const page of [gm, player]) {
    await expectResult(getCard(page), 14, "Failure");
    await expect(getOpponentRows(getCard(page))).toHaveText([/Guard\s+Failure/]);
    await expect(getButton(getCard(page), "Grappled")).toHaveCount(0);
  }
  await expect(getMargin(getCard(gm))).toContainText("Difficulty 25");
  await expect(getChatLog(player)).not.toContainText("25");

  await undoRuling(getCard(gm), "Difficulty 25");
  await expect(getOpponentRows(getCard(player))).toHaveText([/Guard\s+Success/]);
});

test("a player's Difficulty does not replace the target's number", async ({ harness }) => {
  seedKryxWorld(harness, { actors: [GUARD] });
  const { gm, player } = await joinAsWrenWithGm(harness);
  await harness.setDiceResults(player, [1, 2]);
  await targetTokens(player, "Guard");
  await player.evaluate(async () => {
    await game.actors.getName("Wren").rollCheck({ skill: "brawn", use: "grapple", difficulty: 1 });
  });
  await expectResult(getCard(gm), 8, "Failure");
  await expect(getOpponentRows(getCard(gm))).toHaveText([/Guard\s+Nimbleness 14\s+Failure/]);
});

test("a second patient is not dropped silently, and a treated patient's save offers its switch", async ({
  harness,
}) => {
  seedKryxWorld(harness, { actors: [GUARD] });
  const { player, sheet } = await joinAsWrenWithGm(harness);
  await targetTokens(player, "Wren", "Guard");
  await clickUse(sheet, "Medicine", "Treat poison");
  await expect(getNotifications(player)).toContainText(["counts only for Wren"]);

  await clickButton(getCard(player), /Treated for poison/);
  await expect(getButton(getCard(player), /Undo/)).toBeVisible();
  await harness.setDiceResults(player, [1, 9, 8]);
  await clickButton(sheet, /Fortitude/);
  await getCheckDialog(player)
    .getByLabel(/Treated for poison/)
    .check();
  await submitForm(getCheckDialog(player));
  await expectResult(getCard(player, 2), 18, "Reaches Medium");
});
