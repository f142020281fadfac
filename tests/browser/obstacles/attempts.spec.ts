import { createObstacle } from "../support/builders/items.ts";
import { createMapSeed } from "../support/builders/scenes.ts";
import { postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getCard, getCards, getReceivedAnswers } from "../support/pages/chat-log.ts";
import { getBoostButton, getDegree } from "../support/pages/check-card.ts";
import { clickButton, getButton, openDetails, startClickCounter } from "../support/pages/controls.ts";
import {
  getApproachRow,
  getCardObstacle,
  getItemUuid,
  getObstacleDialog,
  getObstacleState,
} from "../support/pages/obstacle.ts";
import { answerRequest, getRequestCard, getRollButton, getRowSummary } from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor, getStoredMessages } from "../support/server-state.ts";
import { joinGm, joinGmAndPlayers, joinUsers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { CLUE, LOCK, TRAP } from "./world.ts";

async function setUp(harness, item, partySize = 2, playerCount = 1) {
  seedPartyWorld(harness, partySize, { items: [item] });
  const [gm, ...players] = await joinGmAndPlayers(harness, playerCount);
  return { gm, players, obstacle: await getItemUuid(gm, item.name) };
}

test("a player's open success overcomes the obstacle, and the GM can undo and restore it", async ({ harness }) => {
  const {
    gm,
    players: [ana],
    obstacle,
  } = await setUp(harness, LOCK);
  await harness.setDiceResults(gm, [10, 9, 9]);
  await rollCheck(ana, { obstacle, approach: "pick" }, "Ana");
  await pollValue(() => getObstacleState(ana, obstacle)).toBe("overcome");
  await expect(getCard(ana)).toContainText("The lock opens.");
  await expect(getCardObstacle(ana)).toHaveText(/Vault door\s+Overcome/);
  await expect(rollCheck(ana, { obstacle, approach: "pick" }, "Ana")).rejects.toThrow("cannot be tried now");

  await clickButton(getCard(gm), "Undo: Overcome");
  await expect(getCardObstacle(ana)).toHaveText(/Vault door\s+Found/);
  await clickButton(getCard(gm), "Apply: Overcome");
  await pollValue(() => getObstacleState(ana, obstacle)).toBe("overcome");
});

test("a broken lock stays broken, can still be forced once each, and a Boost regrades the attempt", async ({
  harness,
}) => {
  const {
    gm,
    players: [ana],
    obstacle,
  } = await setUp(harness, LOCK);
  await harness.setDiceResults(gm, [2, 2]);
  await rollCheck(ana, { obstacle, approach: "pick" }, "Ana");
  await pollValue(() => getObstacleState(gm, obstacle)).toBe("broken");
  await expect(rollCheck(gm, { obstacle, approach: "pick" }, "Ben")).rejects.toThrow("Broken");

  await clickButton(getCardObstacle(ana), "Open Vault door");
  await expect(getApproachRow(getObstacleDialog(ana), "pick")).toHaveCount(0);
  await harness.setDiceResults(gm, [7, 6]);
  await clickButton(getObstacleDialog(ana), "Roll Force it");
  await expect(getDegree(getCard(ana, 2))).toHaveText(/Partial/);
  await expect(getObstacleDialog(ana)).toHaveCount(0);
  await expect(rollCheck(ana, { obstacle, approach: "force" }, "Ana")).rejects.toThrow("tried already");
  await getBoostButton(getCard(ana, 2)).click();
  await pollValue(() => getObstacleState(gm, obstacle)).toBe("overcome");
});

test("a player can change neither the approach's check nor its Difficulty, nor find a hidden obstacle", async ({
  harness,
}) => {
  seedPartyWorld(harness, 1, { items: [LOCK, TRAP] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const obstacle = await getItemUuid(gm, LOCK.name);
  await harness.setDiceResults(gm, [6, 6]);
  await rollCheck(ana, { obstacle, approach: "pick", skill: "athletics", difficulty: 1, veiled: false }, "Ana");
  await expect(getCard(gm)).toContainText(/Open a lock.*14.*Near miss.*Difficulty 18/s);
  await expect(getCard(ana)).not.toContainText("18");
  expect(await getObstacleState(gm, obstacle)).toBe("found");

  const trap = await getItemUuid(gm, TRAP.name);
  await expect(rollCheck(ana, { obstacle: trap, approach: "spot" }, "Ana")).rejects.toThrow("no longer exists");
});

test("with no GM online an attempt waits, and a deleted obstacle refuses it", async ({ harness }) => {
  seedPartyWorld(harness, 1, { items: [LOCK] });
  const [ana] = await joinUsers(harness, ["Player 1"]);
  const obstacle = await getItemUuid(ana, LOCK.name);
  expect(await rollCheck(ana, { obstacle, approach: "force" }, "Ana")).toEqual({ sealed: false, pending: true });
  const gm = await joinGm(harness);
  await expect(getCardObstacle(ana)).toContainText("Vault door");
  await gm.evaluate(async () => void (await game.items.getName("Vault door").delete()));
  await expect(getCardObstacle(gm)).toHaveText("That obstacle no longer exists.");
  await expect(getCardObstacle(ana)).toHaveCount(0);
  await expect(getCards(ana)).toHaveCount(1);
  expect(await getObstacleState(gm, obstacle)).toBeNull();
});

test("a request closes once a roll has overcome its obstacle, and Roll for the rest stops there", async ({
  harness,
}) => {
  const {
    gm,
    players: [ana],
    obstacle,
  } = await setUp(harness, LOCK, 3);
  await postRequest(harness, gm, { obstacle, approach: "force" });
  await answerRequest(harness, gm, ana, "Ana", [1, 1]);
  await harness.setDiceResults(gm, [9, 9]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await pollValue(() => getObstacleState(gm, obstacle)).toBe("overcome");
  await expect(getRowSummary(gm, "Ben")).toContainText("Success");
  await expect(getRollButton(gm, "Cy")).toHaveCount(0);
  await expect(getRowSummary(gm, "Cy")).toHaveText(/^\s*Cy\s*$/);
});

test("a prepared clue reaches a party of four in two clicks, and changes nothing until it is applied", async ({
  harness,
}) => {
  const {
    gm,
    players: [ana, ben, cy],
    obstacle,
  } = await setUp(harness, CLUE, 4, 3);
  await harness.setDiceResults(gm, [1, 1]);
  await rollCheck(gm, { obstacle, approach: "read" }, "Dov");
  await clickButton(getCardObstacle(gm), "Open Inscription");

  await harness.setDiceResults(gm, [9, 9, 4, 4, 1, 1, 9, 9]);
  const getClickCount = await startClickCounter(gm);
  await clickButton(getObstacleDialog(gm), /Roll in secret/);
  await clickButton(getRequestCard(gm), "Send all");
  await expect(getReceivedAnswers(ana)).toHaveText("It names the third door.");
  await expect(getReceivedAnswers(ben)).toHaveText("It names some door.");
  await expect(getReceivedAnswers(cy)).toHaveText("It names the first door.");
  await expect(getButton(getRequestCard(gm), "Send all")).toHaveCount(0);
  expect(await getClickCount()).toBe(2);
  expect(getStoredMessages(harness, "answer")).toHaveLength(4);
  expect(await ana.evaluate(() => game.items.getName("Inscription").system.logs)).toEqual({});

  await clickButton(getRequestCard(gm), "Apply: Overcome");
  await pollValue(() => getObstacleState(ana, obstacle)).toBe("overcome");
});

test("a player's secret attempt counts as tried, and stores no result", async ({ harness }) => {
  const {
    gm,
    players: [ana],
    obstacle,
  } = await setUp(harness, CLUE);
  await harness.setDiceResults(gm, [9, 9]);
  expect(await rollCheck(ana, { obstacle }, "Ana")).toEqual({ sealed: true });
  await expect(gm.getByRole("textbox", { name: "Answer to the player" })).toHaveValue("It names the third door.");
  const getEntries = () => ana.evaluate(() => Object.values(game.items.getName("Inscription").system.logs.item ?? {}));
  await pollValue(getEntries).toMatchObject([{ name: "Ana", approach: "read", result: null }]);
  await expect(rollCheck(ana, { obstacle }, "Ana")).rejects.toThrow("tried already");
});

test("everyone saves against a hidden trap, whose consequences go to all who failed in one click", async ({
  harness,
}) => {
  const {
    gm,
    players: [ana],
    obstacle,
  } = await setUp(harness, TRAP, 3);
  await postRequest(harness, gm, { obstacle, approach: "dodge" });
  await expect(getRequestCard(ana)).not.toContainText("Dart trap");
  await answerRequest(harness, gm, ana, "Ana", [1, 1]);
  await pollValue(() => getObstacleState(gm, obstacle)).toBe("triggered");
  await harness.setDiceResults(gm, [9, 9, 1, 2]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummary(gm, "Cy")).toContainText("Failure");
  await clickButton(getRequestCard(gm), /Apply to all/);
  const getPartyState = () =>
    ["Ana", "Ben", "Cy"].map((name) => {
      const { system, effects = [] } = getStoredActor(harness, name);
      return [system.health?.value ?? 10, ...effects.flatMap(({ statuses }) => statuses)].join(" ");
    });
  await pollValue(getPartyState).toEqual(["7 prone", "10", "7 prone"]);
  expect(await getObstacleState(gm, obstacle)).toBe("triggered");
});

test("a long task keeps its progress and complications through a reload, and a copy starts without them", async ({
  harness,
}) => {
  const climb = { skill: "athletics", difficulty: 10, failure: { raise: 2 } };
  const task = createObstacle("Tunnel", { successes: 2, failures: 3, approaches: { climb } });
  const { gm, obstacle } = await setUp(harness, task, 1, 0);
  await harness.setDiceResults(gm, [9, 9, 1, 1]);
  await rollCheck(gm, { obstacle }, "Ana");
  await rollCheck(gm, { obstacle, difficulty: 20 }, "Ana");
  await harness.reloadPage(gm);
  await clickButton(getCardObstacle(gm).first(), "Open Tunnel");
  const dialog = getObstacleDialog(gm);
  await expect(dialog).toContainText(/Successes: 1 of 2.*Failures: 1 of 3.*Difficulty 12/s);

  const copy = await gm.evaluate(async () => (await Item.create(game.items.getName("Tunnel").toObject())).system.logs);
  expect(copy).toEqual({});

  await openDetails(dialog.locator("details"));
  await clickButton(dialog, "Undo Ana: Athletics, Failure");
  await expect(dialog).toContainText(/Failures: 0 of 3.*Difficulty 10/s);
  await clickButton(dialog, "Add a success");
  await pollValue(() => getObstacleState(gm, obstacle)).toBe("overcome");
  await clickButton(dialog, "Start again");
  await expect(dialog).toContainText("Successes: 0 of 2");
});

test("a player cannot place an obstacle on their own token", async ({ harness }) => {
  seedPartyWorld(harness, 1, { items: [LOCK], ...createMapSeed({ tokens: [{ actorId: "Ana", x: 100, y: 100 }] }) });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const placement = await ana.evaluate(
    async (obstacle) => {
      const token = game.scenes.active.tokens.getName("Ana");
      await token.update({ flags: { aptitude: { obstacle } } });
      return token.uuid;
    },
    await getItemUuid(gm, LOCK.name),
  );
  await harness.waitForIdle();
  expect(await getObstacleState(gm, placement)).toBeNull();
});
