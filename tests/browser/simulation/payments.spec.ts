/** Deterministic tests of the Boost payment paths that the simulation reaches only by chance. */
import type { Page } from "@playwright/test";
import { rollCheck } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { getCards } from "../support/pages/chat-log.ts";
import { getBoostButton } from "../support/pages/check-card.ts";
import { getNotificationArea, getNotifications } from "../support/pages/notifications.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor, getStoredPool } from "../support/server-state.ts";
import { joinUsers } from "../support/users.ts";
import { BRAM, GUARD, WREN, seedDefaultWorld } from "../support/worlds/default.ts";

const PAYMENT = { type: "Actor", action: "update" } as const;

/** Seeds Wren with `poolValue` dice, joins the GM and her player, and returns the player's page. */
async function joinWithPool(harness: TestHarness, poolValue: number): Promise<Page> {
  const system = { ...WREN.system, pool: { value: poolValue, max: 3 } };
  seedDefaultWorld(harness, { actors: [{ ...WREN, system }, BRAM, GUARD] });
  const [, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  return player;
}

function rollAthletics(page: Page, options: object = {}): Promise<string> {
  return page.evaluate(
    (checkOptions) => game.user.character.rollCheck({ skill: "athletics", ...checkOptions }).then(() => "", String),
    options,
  );
}

const getCardBoostButton = (page: Page, index: number) => getBoostButton(getCards(page).nth(index));

const getBoostedMessages = (harness: TestHarness) =>
  harness.world.messages.filter(({ system }) => JSON.stringify(system).match(/"(boost|option)":"bonus"/));

test("a failed payment is retried before the same die can be spent again", async ({ harness }) => {
  const player = await joinWithPool(harness, 1);
  await rollAthletics(player);
  await rollAthletics(player);
  harness.faults.failNext(PAYMENT);
  harness.expectError("injected fault");
  await getCardBoostButton(player, 0).click();
  await expect(getNotifications(player)).toHaveCount(1);
  await getCardBoostButton(player, 1).dispatchEvent("click");
  await expect(getNotificationArea(player)).toContainText("Not enough");
  expect([getStoredPool(harness, "Wren"), getBoostedMessages(harness).length]).toEqual([0, 1]);
});

/** Makes a boosted roll while the payment for a Boost on a card is in flight. */
async function boostConcurrently(harness, player) {
  await rollAthletics(player);
  const payment = harness.faults.holdNext(PAYMENT);
  await getCardBoostButton(player, 0).click();
  await payment.reached;
  const rollPromise = rollAthletics(player, { boost: "bonus" });
  await harness.waitForIdle();
  payment.release();
  await rollPromise;
}

test("concurrent Boosts before a roll and on a card cost one die each", async ({ harness }) => {
  const player = await joinWithPool(harness, 3);
  await boostConcurrently(harness, player);
  await pollValue(() => getStoredPool(harness, "Wren")).toBe(1);
});

test("the last die cannot pay for a Boost before a roll while its payment for another is in flight", async ({
  harness,
}) => {
  const player = await joinWithPool(harness, 1);
  await boostConcurrently(harness, player);
  await harness.waitForIdle();
  expect([getStoredPool(harness, "Wren"), getBoostedMessages(harness).length]).toEqual([0, 1]);
});

test("a stalled leader's late payment keeps the payment that another GM made meanwhile", async ({ harness }) => {
  const player = await joinWithPool(harness, 3);
  await harness.joinAs("Co-GM");
  await rollAthletics(player);
  const { message: secondId } = await rollCheck(player, { skill: "athletics" });
  const latePayment = harness.faults.holdNext(PAYMENT);
  await getCardBoostButton(player, 0).click();
  await latePayment.reached;
  const resumeTab = harness.host.suspendTab("Gamemaster");
  await getCardBoostButton(player, 1).click();
  await pollValue(() => JSON.stringify(getStoredActor(harness, "Wren").system)).toContain(secondId);
  await harness.waitForIdle();
  latePayment.release();
  resumeTab();
  await pollValue(() => harness.writes.some(({ user, type }) => user === "Gamemaster" && type === "Actor")).toBe(true);
  await harness.waitForIdle();

  await pollValue(() => getStoredPool(harness, "Wren")).toBe(1);
});
