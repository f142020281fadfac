import type { Page } from "@playwright/test";
import { rollCheck, setWorldSetting } from "./support/game-api.ts";
import { expect, test } from "./support/harness.ts";
import { getToken } from "./support/pages/canvas.ts";
import { getCard, getCheckCards, selectChatMode, waitForChatRender } from "./support/pages/chat-log.ts";
import { getButton } from "./support/pages/controls.ts";
import { expectNotification } from "./support/pages/notifications.ts";
import { joinGmAndPlayers } from "./support/users.ts";
import { createKryxNpc, seedKryxWorld } from "./support/worlds/kryx.ts";

const LONG_SWIM = { skill: "athletics", use: "swim", difficulty: 10, inputs: { hours: 3 } };

const getSaveButton = (page: Page) => getButton(getCard(page), /^Fortitude save/);

async function deleteLastMessage(gm: Page) {
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
}

test.beforeEach(({ harness }) => seedKryxWorld(harness, { actors: [createKryxNpc("Guard"), createKryxNpc("Hound")] }));

test("a follow-up is rolled once, from any client, until the GM deletes its result", async ({ harness }) => {
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  await rollCheck(player, LONG_SWIM);
  await expect(getSaveButton(gm)).toBeEnabled();
  harness.faults.latency = 300;
  await Promise.all([gm, player].map((page) => getSaveButton(page).dispatchEvent("click")));
  await expect(getSaveButton(player)).toContainText("(rolled: Wren)");
  harness.faults.latency = 0;
  await waitForChatRender(harness);
  await expect(getCheckCards(gm)).toHaveCount(2);
  await harness.reloadPage(player);
  for (const page of [gm, player]) await expect(getSaveButton(page)).toBeDisabled();

  // The player cannot read a blind result, only its deferred check.
  await deleteLastMessage(gm);
  await selectChatMode(player, "Blind");
  await getSaveButton(player).dblclick();
  await expect(getCheckCards(gm)).toHaveCount(2);
  for (const page of [gm, player]) await expect(getSaveButton(page)).toBeDisabled();
  await harness.waitForIdle();
  await deleteLastMessage(gm);
  await expect(getSaveButton(player)).toBeEnabled();

  await setWorldSetting(harness, gm, "ruleset", "ashfall");
  await getSaveButton(player).click();
  await expectNotification(player, "This card was rolled under another rule set.");
});

test("each selected token rolls an untargeted follow-up once, and players see no secret roll", async ({ harness }) => {
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  await rollCheck(player, { skill: "weapons", subject: "Swords", use: "use-a-maneuver", inputs: { noAttack: true } });
  await getToken(gm, "Guard").click();
  await getSaveButton(gm).click();
  await expect(getSaveButton(player)).toContainText("(rolled: Guard)");
  await getSaveButton(gm).click();
  await expectNotification(gm, "Guard has rolled this already.");

  await selectChatMode(gm, "Blind");
  for (const name of ["Hound", "Wren"]) await getToken(gm, name).click({ modifiers: ["Shift"] });
  await getSaveButton(gm).click();
  await expect(getSaveButton(gm)).toContainText("(rolled: Guard, Hound, Wren)");
  await expect(getCheckCards(gm)).toHaveCount(4);
  await waitForChatRender(harness);
  await expect(getSaveButton(player)).toContainText("(rolled: Guard)");
  // A refusal would tell the player that one of the GM's secret rolls was for Wren.
  await getSaveButton(player).click();
  await expect(getSaveButton(player)).toContainText("(rolled: Guard, Wren)");
});
