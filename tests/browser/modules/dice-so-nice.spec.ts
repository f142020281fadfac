import type { Page } from "@playwright/test";
import { createSurvivor, seedAshfallWorld } from "../ashfall/world.ts";
import { createCondition, createNpc } from "../support/builders/actors.ts";
import { createSceneSeed } from "../support/builders/scenes.ts";
import { postRequest, postTokenRequest, rollCheck, setWorldSetting } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { getCards, getMessage, getMessages, waitForChatRender } from "../support/pages/chat-log.ts";
import { getBoostButton, getTotal } from "../support/pages/check-card.ts";
import { clickButton } from "../support/pages/controls.ts";
import { answerRequest, getRequestCard, getRowTotals } from "../support/pages/request-card.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createPartyMember, seedPartyWorld } from "../support/worlds/party.ts";

test.use({ diceSoNice: true });

const GUARD = createNpc("Guard", { level: 2 });
const ATHLETICS = { skill: "athletics", difficulty: 15 };

const getAnnouncer = (page: Page) => page.locator(".aptitude-announcer");
const holdDice = (page: Page) => page.evaluate(() => void (testHost.diceSoNice.isHeld = true));
const releaseDice = (page: Page, count?: number) => page.evaluate((limit) => testHost.diceSoNice.release(limit), count);

/** Each page's animations since the last call, as "whose dice: faces". */
async function takeAnimations(harness: TestHarness, ...pages: Page[]): Promise<string[][]> {
  await waitForChatRender(harness);
  const readAnimations = () => testHost.animations.splice(0).map(({ user, faces }) => `${user}: ${faces.join(" ")}`);
  return Promise.all(pages.map((page) => page.evaluate(readAnimations)));
}

test("each client shows and announces a request's answers as their dice land there", async ({ harness }) => {
  seedPartyWorld(harness, 2, { actors: [GUARD] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const id = await postRequest(harness, gm, { ...ATHLETICS, onFailure: { damage: "1d8 + 1d4" } });
  await holdDice(ana);
  await answerRequest(harness, gm, ana, "Ana", [1, 2]);
  await expect(getRowTotals(gm)).toHaveText(["8"]);
  await harness.setDiceResults(gm, [2, 2]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowTotals(gm)).toHaveText(["8", "9"]);

  const expected = ["Player 1: 1 2", "Player 2: 2 2"];
  expect(await takeAnimations(harness, gm, ana)).toEqual([expected, expected]);
  await ana.evaluate((messageId) => ui.chat.updateMessage(game.messages.get(messageId)), id);
  await expect(getRowTotals(ana)).toHaveCount(0);
  await expect(getAnnouncer(ana)).not.toContainText(/8|9/);

  await releaseDice(ana, 1);
  await expect(getRowTotals(ana)).toHaveText(["8"]);
  await expect(getAnnouncer(ana)).toContainText("8");
  await releaseDice(ana);
  await expect(getRowTotals(ana)).toHaveText(["8", "9"]);
  await expect(getAnnouncer(ana)).toContainText("9");

  await test.step("the rows share one roll of the request's damage", async () => {
    await harness.setDiceResults(gm, [7, 4]);
    await clickButton(getRequestCard(gm), /^Apply to all who failed/);
    await expect(getRequestCard(gm)).toContainText("11");
    const damageDice = ["Gamemaster: 7", "Gamemaster: 4"];
    expect(await takeAnimations(harness, gm, ana)).toEqual([damageDice, damageDice]);
    expect(await getMessage(ana, id).textContent()).not.toContain("11");
    await releaseDice(ana);
    await expect(getMessage(ana, id)).toContainText("11");
  });
  expect(harness.getFrames(ana).join()).not.toContain("module.dice-so-nice");
});

test("only the users who may read dice see them, once, also across a reload", async ({ harness }) => {
  seedPartyWorld(harness, 2, { actors: [GUARD] });
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  const rollFaces = async (page: Page, name: string, faces: number[], options: object = {}) => {
    await harness.setDiceResults(page, faces);
    return (await rollCheck(page, { ...ATHLETICS, ...options }, name)).message;
  };
  const expectAnimations = async (...expected: string[][]) =>
    expect(await takeAnimations(harness, gm, ana, ben)).toEqual(expected);

  await rollFaces(gm, "Ana", [1, 1]);
  await expectAnimations(["Player 1: 1 1"], ["Player 1: 1 1"], ["Player 1: 1 1"]);
  await rollFaces(ana, "Ana", [2, 2], { visibility: "private" });
  await rollFaces(ana, "Ana", [3, 3], { visibility: "self" });
  await rollFaces(gm, "Guard", [4, 4]);
  await expectAnimations(["Player 1: 2 2", "Gamemaster: 4 4"], ["Player 1: 2 2", "Player 1: 3 3"], []);

  await postRequest(harness, gm, { ...ATHLETICS, visibility: "private" });
  await answerRequest(harness, gm, ben, "Ben", [5, 5]);
  const blindId = await rollFaces(gm, "Ana", [6, 6], { visibility: "blind" });
  await expectAnimations(["Player 2: 5 5", "Player 1: 6 6"], [], ["Player 2: 5 5"]);

  await harness.reloadPage(ana);
  await holdDice(ana);
  await clickButton(getMessage(gm, blindId), "Dice to roller");
  await expect(getMessage(ana, blindId).locator(".apt-card")).toHaveText("Rolling…");
  await expectAnimations([], ["Player 1: 6 6"], []);
  await releaseDice(ana);
  await expect(getTotal(getMessage(ana, blindId))).toHaveText("17");

  await setWorldSetting(harness, gm, "veilNumbers", false);
  await expect(getCards(ben).locator(".apt-die", { hasText: "4" })).toHaveCount(2);
  await expectAnimations([], [], []);
});

test("a result waits for no dice that are disabled, in a background tab, or past the timeout", async ({ harness }) => {
  seedPartyWorld(harness, 2, { actors: [GUARD] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await gm.clock.install();
  for (const page of [gm, ana]) await holdDice(page);
  await ana.evaluate(() => void (testHost.diceSoNice.isEnabled = false));
  await gm.keyboard.press("k");

  const { message: deletedId } = await rollCheck(ana, ATHLETICS, "Ana");
  await expect(getTotal(ana)).toHaveCount(1);
  await expect(getCards(gm)).toHaveText(["Rolling…"]);
  const getSound = (page: Page) => page.evaluate((id) => game.messages.get(id).sound, deletedId);
  expect([await getSound(gm), await getSound(ana)]).toEqual([null, "sounds/dice.wav"]);
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), deletedId);

  await harness.setDiceResults(gm, [9, 8]);
  await rollCheck(ana, { skill: "insight", use: "discern-intent" }, "Ana");
  await expect(getCards(gm)).toHaveText(["Rolling…"]);
  await expect(gm.locator(".apt-screen")).not.toContainText("17");
  await gm.clock.fastForward(10_000);
  await expect(getTotal(getCards(gm))).toHaveText(["17"]);
  await expect(gm.locator(".apt-screen")).toContainText("17");
  await expect(getMessages(gm)).toHaveCount(1);

  await takeAnimations(harness, gm);
  await gm.evaluate(() => void Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await rollCheck(ana, ATHLETICS, "Ana");
  await expect(getTotal(getCards(gm))).toHaveCount(2);
  await gm.evaluate(() => void (delete document.hidden && document.dispatchEvent(new Event("visibilitychange"))));
  expect(await takeAnimations(harness, gm)).toEqual([[]]);
});

test("a reroll, a contest and a turn use the roller's dice, and a hidden token shows none", async ({ harness }) => {
  const member = createPartyMember("Ana", { health: { value: 10, max: 30 }, pool: { value: 5, max: 5 } });
  seedPartyWorld(harness, 1, {
    actors: [{ ...member, _id: "ActorAna00000001", effects: [createCondition("burning", 1)] }, GUARD],
    ...createSceneSeed([{ actorId: "Ana" }, { actorId: "Guard", hidden: true }]),
    combats: [{ active: true, round: 1, turn: 0, combatants: [{ actorId: "ActorAna00000001", initiative: 10 }] }],
    settings: { "aptitude.veilNumbers": false },
  });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const expectAnimations = async (forGm: unknown[], forPlayer = forGm) =>
    expect(await takeAnimations(harness, gm, ana)).toEqual([forGm, forPlayer]);

  await harness.setDiceResults(ana, [1, 2]);
  const card = getMessage(ana, (await rollCheck(ana, ATHLETICS, "Ana")).message);
  await expect(getTotal(card)).toHaveText("8");
  await holdDice(ana);
  await harness.setDiceResults(gm, [9, 8]);
  await getBoostButton(card, "reroll").click();
  await expect(getTotal(gm)).toHaveText("22");
  await expectAnimations(["Player 1: 1 2", "Player 1: 9 8"]);
  await expect(getTotal(card)).toHaveText("8");
  await releaseDice(ana);
  await expect(getTotal(card)).toHaveText("22");

  await harness.setDiceResults(gm, [3, 3, 4, 4]);
  const contest = { skill: "athletics", mode: "contest", against: ["athletics"], visibility: "public" };
  await postTokenRequest(gm, { names: ["Ana", "Guard"], ...contest });
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowTotals(gm)).toHaveCount(2);
  await expectAnimations(["Gamemaster: 3 3", "Player 1: 4 4"], ["Player 1: 4 4"]);

  await harness.setDiceResults(gm, [5]);
  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await expect(getCards(ana).last()).toHaveText("Rolling…");
  await expectAnimations(["Player 1: 5"]);
  await releaseDice(ana);
  await expect(getCards(ana).last()).toContainText("1d6: 5");
});

test("a rest waits for its hit dice, and a bulk update animates nothing", async ({ harness }) => {
  const { system, ...survivor } = createSurvivor("Ana", { features: { chassis: "heavy" } });
  seedAshfallWorld(harness, [{ ...survivor, system: { ...system, level: 1, health: { value: 1, max: 30 } } }]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await holdDice(ana);
  await harness.setDiceResults(gm, [11]);
  await gm.evaluate(() => game.aptitude.rest(game.actors.getName("Ana"), "short"));
  await expect(getCards(ana)).toHaveText(["Rolling…"]);
  expect((await harness.getClientActivity(ana)).animations).toMatchObject([{ types: ["d12"] }]);
  expect(await takeAnimations(harness, gm, ana)).toEqual([["Player 1: 11"], ["Player 1: 11"]]);
  await releaseDice(ana);
  await expect(getCards(ana)).toContainText("1d12: 11");

  await gm.evaluate(async () => {
    const { system: data } = game.messages.contents[0].toObject();
    const { id } = await ChatMessage.create({ type: "rest", system: data, whisper: [game.userId] });
    await ChatMessage.updateDocuments([{ _id: id, whisper: [] }], { aptitudeBulk: true });
  });
  expect(await takeAnimations(harness, gm, ana)).toEqual([["Player 1: 11"], []]);
});
