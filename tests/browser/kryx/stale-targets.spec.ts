import { rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickUse, openUseDialog } from "../support/pages/actor-sheet.ts";
import { targetTokens } from "../support/pages/canvas.ts";
import { getCheckCards } from "../support/pages/chat-log.ts";
import { getOpponentRows } from "../support/pages/check-card.ts";
import { submitForm } from "../support/pages/controls.ts";
import { expectNotification } from "../support/pages/notifications.ts";
import { joinAsWrenWithGm } from "../support/users.ts";
import { createKryxNpc, seedKryxWorld } from "../support/worlds/kryx.ts";

test("a targeted ally, corpse or self displaces no observer, unless the roller keeps it", async ({ harness }) => {
  const corpse = createKryxNpc("Corpse", {}, { health: { value: 0, max: 16 } });
  seedKryxWorld(harness, { actors: [createKryxNpc("Guard"), createKryxNpc("Hound"), corpse] });
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  const getOpponents = (index: number) => getOpponentRows(getCheckCards(gm).nth(index));
  await targetTokens(player, "Bram", "Wren", "Corpse");
  await clickUse(sheet, "Stealth", "Avoid notice");
  await expect(getOpponents(0)).toHaveText([/Guard/, /Hound/]);
  await expectNotification(player, "Bram, Corpse");

  const dialog = await openUseDialog(sheet, "Deception", "Lie");
  await dialog.getByLabel("Roll against Bram, Corpse").check();
  await submitForm(dialog);
  await expect(getOpponents(1)).toHaveText([/Bram/, /Corpse/]);

  // A hostile NPC's allies are the other hostile tokens.
  await targetTokens(gm, "Hound");
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Guard").actor.rollCheck({ skill: "stealth", use: "avoid-notice" });
  });
  await expect(getOpponents(2)).toHaveText([/Wren/, /Bram/]);

  const bramUuid = await player.evaluate(() => game.actors.getName("Bram").uuid);
  await rollCheck(player, { skill: "deception", use: "lie", targets: [bramUuid] });
  await expect(getOpponents(3)).toHaveText([/Bram/]);
});
