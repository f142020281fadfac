/** Tabs that stall, writes that arrive late, and writes that are never acknowledged. Every member has Athletics +5. */
import { postRequest } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getCards } from "../support/pages/chat-log.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { answerRequest, getRollButton, getRowSummaries, getRowSummary } from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredMessages } from "../support/server-state.ts";
import { joinGm, joinGmAndPlayers, joinUsers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

const REQUEST = { skill: "athletics", difficulty: 15 };
const CARD_UPDATE = { user: "Gamemaster", action: "update", type: "ChatMessage" } as const;

test.beforeEach(({ harness }) => seedPartyWorld(harness, 2));

test("a result stands when the GM's older tab resumes after a stall", async ({ harness }) => {
  const older = await joinGm(harness);
  const [newer, ana, ben] = await joinUsers(harness, ["Gamemaster", "Player 1", "Player 2"]);
  await postRequest(harness, older, REQUEST);
  await harness.waitForIdle();
  await harness.setDiceResults(older, [1, 1, 1, 1]);

  const resumeTab = harness.host.suspendTab("Gamemaster", 0);
  await answerRequest(harness, newer, ana, "Ana", [10, 10]);
  await answerRequest(harness, newer, ben, "Ben", [5, 5]);
  await expect(getRowSummaries(ana)).toHaveText(["Ana 25 Success", "Ben 15 Success"]);
  resumeTab();

  await expect(getRowSummaries(older)).toHaveText(["Ana 25 Success", "Ben 15 Success"]);
  await pollValue(() => getStoredMessages(harness, "ask")).toEqual([]);
  await harness.reloadPage(ana);
  await expect(getRowSummaries(ana)).toHaveText(["Ana 25 Success", "Ben 15 Success"]);
});

test("a GM's write that arrives late replaces no result and loses no row", async ({ harness }) => {
  const [gm, coGm, ana, ben] = await joinUsers(harness, ["Gamemaster", "Co-GM", "Player 1", "Player 2"]);
  await postRequest(harness, gm, REQUEST);
  const lateWrite = harness.faults.holdNext(CARD_UPDATE);
  await harness.setDiceResults(gm, [1, 1]);
  await harness.setDiceResults(coGm, [10, 10]);
  await getRollButton(ana, "Ana").click();
  await lateWrite.reached;
  await gm.close();

  await expect(getRowSummary(ana, "Ana")).toHaveText("Ana 25 Success");
  await answerRequest(harness, coGm, ben, "Ben", [5, 5]);
  const writeCount = harness.writes.length;
  lateWrite.release();
  await pollValue(() => harness.writes.slice(writeCount).some(({ user }) => user === "Gamemaster")).toBe(true);
  await harness.waitForIdle();
  for (const page of [coGm, ana, ben, await joinGm(harness)])
    await expect(getRowSummaries(page)).toHaveText(["Ana 25 Success", "Ben 15 Success"]);
});

test("a GM whose write never settles is told to reload, and play resumes with the stored result", async ({
  harness,
}) => {
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  await postRequest(harness, gm, REQUEST);
  await gm.clock.install();
  harness.faults.loseNextAcknowledgement(CARD_UPDATE);
  await answerRequest(harness, gm, ana, "Ana", [10, 10]);
  await expect(getRowSummary(ana, "Ana")).toHaveText("Ana 25 Success");
  await gm.clock.runFor(8_000);
  await expect(getNotifications(gm, "Reload this page")).toBeVisible();

  await harness.reloadPage(gm);
  await answerRequest(harness, gm, ben, "Ben", [5, 5]);
  for (const page of [gm, ana]) await expect(getRowSummaries(page)).toHaveText(["Ana 25 Success", "Ben 15 Success"]);
});

test("a GM's tab that has lost its socket writes nothing from its stale data, and another GM takes over", async ({
  harness,
}) => {
  const [gm, coGm, ana, ben] = await joinUsers(harness, ["Gamemaster", "Co-GM", "Player 1", "Player 2"]);
  await postRequest(harness, gm, REQUEST);
  harness.host.dropConnections("Gamemaster");
  await expect(getNotifications(gm, "may have missed changes")).toBeVisible({ timeout: 3_000 });
  await answerRequest(harness, coGm, ana, "Ana", [10, 10]);
  await pollValue(() => ben.evaluate(() => game.users.activeGM.name)).toBe("Gamemaster");

  harness.writes.length = 0;
  await answerRequest(harness, coGm, ben, "Ben", [5, 5]);
  expect(harness.writes.filter(({ user }) => user === "Gamemaster")).toEqual([]);
  await harness.reloadPage(gm);
  for (const page of [gm, ana]) await expect(getRowSummaries(page)).toHaveText(["Ana 25 Success", "Ben 15 Success"]);
});

test("a player whose GM has silently gone sees that the roll is waiting, and another GM takes over", async ({
  harness,
}) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, REQUEST);
  await harness.waitForIdle();
  const resumeTab = harness.host.suspendTab("Gamemaster");
  await getRollButton(ana, "Ana").click();
  await expect(getCards(ana).last().locator(".apt-status")).toContainText("Waiting");

  await harness.joinAs("Co-GM");
  await expect(getRowSummary(ana, "Ana")).toContainText(/\d/);
  await expect(getCards(ana)).toHaveCount(1);
  const total = (await getRowSummary(ana, "Ana").innerText()).match(/\d+/)[0];
  resumeTab();
  for (const page of [gm, ana])
    await expect(getRowSummary(page, "Ana")).toHaveText(
      new RegExp(`Ana\\s*${total}\\s*(Success|Partial success|Failure)`),
    );
});
