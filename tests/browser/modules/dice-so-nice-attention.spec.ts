/** The prompt, notifications and sounds while Dice So Nice withholds a result. Every member has Athletics +5. */
import type { Page } from "@playwright/test";
import { LOCK } from "../obstacles/world.ts";
import { postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getFloatingCards, getMessage, waitForChatRender } from "../support/pages/chat-log.ts";
import { getTotal } from "../support/pages/check-card.ts";
import { getAction, getButton } from "../support/pages/controls.ts";
import { getCardObstacle, getItemUuid, getObstacleState } from "../support/pages/obstacle.ts";
import {
  answerRequest,
  getRollButton,
  getRowSummaries,
  getRowSummary,
  getRowTotals,
} from "../support/pages/request-card.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { getPromptTasks, getTaskPrompt } from "../support/pages/task-prompt.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

test.use({ diceSoNice: true });

const ATHLETICS = { skill: "athletics", difficulty: 15 };
const [DICE, CHIME] = ["sounds/dice.wav", "sounds/notify.wav"];

const holdDice = (page: Page) => page.evaluate(() => void (testHost.diceSoNice.isHeld = true));
const releaseDice = (page: Page, count?: number) => page.evaluate((limit) => testHost.diceSoNice.release(limit), count);
const takeSounds = (page: Page) => page.evaluate(() => testHost.sounds.splice(0));

test("a row cannot roll again, on the card or in the prompt, until its dice land", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { ...ATHLETICS, mode: "extended", rolls: 3 });
  await holdDice(ana);
  await answerRequest(harness, gm, ana, "Ana", [9, 9]);
  await waitForChatRender(harness);
  await expect(getRowSummary(ana, "Ana")).toHaveText("Ana Rolling…");
  await expect(getRollButton(ana, "Ana")).toHaveCount(0);

  await openSidebarTab(ana, "actors");
  const rollButton = getButton(getTaskPrompt(ana), "Roll Athletics for Ana");
  await expect(rollButton).toHaveAttribute("aria-disabled", "true");
  await releaseDice(ana);
  await expect(rollButton).toHaveAttribute("aria-disabled", "false");
});

test("a new card floats again when its dice land", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const ana = await harness.joinAs("Player 1", { collapsed: true });
  await ana.clock.install();
  await holdDice(ana);
  await harness.setDiceResults(ana, [9, 8]);
  await rollCheck(ana, ATHLETICS, "Ana");
  await expect(getFloatingCards(ana)).toHaveText(["Rolling…"]);
  await ana.clock.runFor(6_000);
  await releaseDice(ana);
  await expect(getTotal(getFloatingCards(ana))).toHaveText(["22"]);
});

test("a player is notified when their own dice land, and not when earlier dice do", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, ATHLETICS);
  await openSidebarTab(ana, "actors");
  await holdDice(ana);
  await answerRequest(harness, gm, gm, "Ben", [2, 2]);
  await answerRequest(harness, gm, gm, "Ana", [9, 9]);
  await expect(getPromptTasks(ana)).toHaveText([/Rolling…/]);
  await releaseDice(ana, 1);
  await waitForChatRender(harness);
  await expect(getFloatingCards(ana)).toHaveCount(0);
  await releaseDice(ana);
  await expect(getRowTotals(getFloatingCards(ana))).toHaveText(["23", "9"]);
});

test("a round that starts while dice roll has a sound, and so has a roll without 3D dice", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const id = await postRequest(harness, gm, { mode: "challenge", checks: ["athletics"], difficulty: 15 });
  await holdDice(ana);
  await answerRequest(harness, gm, ana, "Ana", [6, 6]);
  await getAction(getMessage(gm, id), "advanceRound").click();
  await waitForChatRender(harness);
  await takeSounds(ana);
  await releaseDice(ana);
  await expect(getRollButton(ana, "Ana")).toBeVisible();
  expect(await takeSounds(ana)).toEqual([CHIME]);

  await ana.evaluate(() => void (testHost.diceSoNice.isEnabled = false));
  await answerRequest(harness, gm, ana, "Ana", [6, 6]);
  await waitForChatRender(harness);
  expect(await takeSounds(ana)).toEqual([DICE]);
});

test("a request does not show its obstacle's new state before the dice land", async ({ harness }) => {
  seedPartyWorld(harness, 2, { items: [LOCK] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const uuid = await getItemUuid(gm, "Vault door");
  await postRequest(harness, gm, { obstacle: uuid, approach: "force" });
  await holdDice(gm);
  await answerRequest(harness, gm, ana, "Ana", [10, 9]);
  await expect.poll(() => getObstacleState(gm, uuid)).toBe("overcome");
  await waitForChatRender(harness);
  await expect(getCardObstacle(gm)).toHaveText("Vault door Rolling…");
  await expect(getRowSummaries(gm)).toHaveText(["Ana Rolling…", "Ben Waiting"]);
  await releaseDice(gm);
  await expect(getCardObstacle(gm)).toContainText("Overcome");
});
