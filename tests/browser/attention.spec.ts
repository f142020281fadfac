/** What users notice while the chat is not in view. */
import type { Page } from "@playwright/test";
import { waitForDiceRolled } from "./support/dice.ts";
import { postRequest, rollCheck } from "./support/game-api.ts";
import { type TestHarness, expect, test } from "./support/harness.ts";
import {
  clickContextMenuEntry,
  getChatPip,
  getFloatingCards,
  getMessage,
  getMessages,
  getPopout,
  selectPipNotifications,
  waitForChatRender,
} from "./support/pages/chat-log.ts";
import { getAnswerTextbox, getDice, getTotal } from "./support/pages/check-card.ts";
import { clickButton, getButton } from "./support/pages/controls.ts";
import { answerRequest, getRequestRow, getRowTotals } from "./support/pages/request-card.ts";
import { openSidebarTab } from "./support/pages/sidebar.ts";
import { getPromptTasks, getTaskPrompt } from "./support/pages/task-prompt.ts";
import { getModalDialog } from "./support/pages/windows.ts";
import { pollValue } from "./support/polling.ts";
import { joinGm, joinGmAndPlayers } from "./support/users.ts";
import { seedPartyWorld } from "./support/worlds/party.ts";

const COLLAPSED = { collapsed: true };
const REQUEST = { skill: "athletics", difficulty: 15 };
const SECRET_CHECK = { skill: "insight", use: "discern-intent", difficulty: 15 };
const [DICE, CHIME] = ["sounds/dice.wav", "sounds/notify.wav"];

/** Posts a request without waiting for a visible card. */
function sendRequest(gm: Page, options: object): Promise<string> {
  return gm.evaluate(async (request) => (await game.aptitude.request(request)).id, options);
}

async function getSounds(harness: TestHarness, page: Page): Promise<string[]> {
  await waitForChatRender(harness);
  return (await harness.getClientActivity(page)).sounds;
}

test("a whole request is answered with every sidebar collapsed", async ({ harness }) => {
  seedPartyWorld(harness, 3);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2, COLLAPSED);
  await selectPipNotifications(ben);
  await sendRequest(gm, { ...REQUEST, silent: true });
  expect(await getSounds(harness, ben)).toEqual([]);
  for (const page of [ana, ben])
    await expect(getTaskPrompt(page).or(getFloatingCards(page)).or(getChatPip(page))).toHaveCount(0);

  const id = await sendRequest(gm, { ...REQUEST, mode: "group", hidden: true });
  await expect(getPromptTasks(ana)).toHaveText([/Ana.*Athletics/s]);
  await expect(ana.locator(".apt-task-announcer")).toHaveText("The GM asks Ana to roll: Athletics");
  await ana.keyboard.press("Escape");
  await harness.setDiceResults(gm, [1, 9, 8]);
  await getButton(getTaskPrompt(ana), "Roll Athletics for Ana").click({ modifiers: ["Alt"] });
  await expect(getRowTotals(getFloatingCards(ana))).toHaveText(["22"]);
  await expect(getTaskPrompt(ana)).toHaveCount(0);
  expect(await ana.evaluate(() => document.activeElement.localName)).toBe("body");
  expect(await getSounds(harness, ana)).toEqual([CHIME, DICE]);

  // Ben has only a pip, and uses the keyboard.
  await expect(getPromptTasks(ben)).toHaveCount(1);
  await expect(getChatPip(ben)).toHaveCount(1);
  await harness.setDiceResults(gm, [2, 2]);
  await ben.keyboard.press("j");
  await ben.keyboard.press("Enter");
  await clickButton(getTaskPrompt(ben), "Show");
  await expect(getRowTotals(getPopout(ben))).toHaveText(["22", "9"]);

  const cy = await harness.joinAs("Player 3", COLLAPSED);
  await harness.setDiceResults(gm, [6, 6]);
  await clickButton(getTaskPrompt(cy), "Roll Athletics for Cy");
  for (const card of [getFloatingCards(cy), getFloatingCards(ana), getFloatingCards(gm).last(), getPopout(ben)])
    await expect(card).toContainText("The group succeeds");
  expect(harness.world.messages.find(({ _id }) => _id === id).content).toBe(
    "<p>Request: Athletics. Ana 22 (Success), Ben 9 (Failure), Cy 17 (Success)</p>",
  );
});

test("the prompt follows the card's view, dismissal, reminders, rounds and deletion", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const id = await postRequest(harness, gm, { mode: "challenge", checks: ["athletics", "brawn"], difficulty: 15 });
  await expect(getTaskPrompt(ana)).toBeHidden();
  await openSidebarTab(ana, "actors");
  await expect(getButton(getTaskPrompt(ana), /^Roll/)).toHaveText(["Athletics", "Brawn"]);
  await clickButton(getTaskPrompt(ana), /^Dismiss/);
  await expect(getTaskPrompt(ana)).toHaveCount(0);
  await clickButton(getRequestRow(gm, "Ana"), "Remind Ana");
  await harness.setDiceResults(gm, [6, 6]);
  await clickButton(getTaskPrompt(ana), "Roll Brawn for Ana");
  await waitForDiceRolled(harness, gm);
  await getMessage(gm, id).locator("[data-action=advanceRound]").click();
  await expect(getPromptTasks(ana)).toHaveText([/round 2/]);

  await openSidebarTab(ana, "chat");
  await expect(getTaskPrompt(ana)).toBeHidden();
  await ana.locator("#chat-message").focus();
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "<p>Thunder</p>".repeat(60) })));
  await expect(getPromptTasks(ana), "the card has scrolled out of view").toHaveCount(1);
  await expect(ana.locator("#chat-message")).toBeFocused();
  await clickButton(getRequestRow(gm, "Ana"), "Skip Ana");
  await expect(getTaskPrompt(ana)).toHaveCount(0);
  await clickButton(getRequestRow(gm, "Ana"), "Skip Ana");
  await expect(getPromptTasks(ana)).toHaveCount(1);
  await clickContextMenuEntry(getMessage(gm, id), "Delete");
  await expect(getTaskPrompt(ana)).toHaveCount(0);
});

test("a GM refuses, answers and reveals with the sidebar collapsed, and only the roller is notified", async ({
  harness,
}) => {
  seedPartyWorld(harness, 2);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2, COLLAPSED);
  await ana.evaluate(() => void game.user.character.rollCheck({ skill: "nimbleness", use: "grab-edge", dialog: true }));
  await ana.locator("form [type=submit]").click();
  await clickButton(getTaskPrompt(gm), "Refuse");
  await expect(getTaskPrompt(gm)).toHaveCount(0);
  expect(await getSounds(harness, ana)).toEqual([CHIME]);

  await harness.setDiceResults(gm, [7, 6]);
  await rollCheck(ana, SECRET_CHECK, "Ana");
  await clickButton(getTaskPrompt(gm), "Answer");
  await getAnswerTextbox(getPopout(gm)).fill("She is lying.");
  await clickButton(getPopout(gm), "Whisper");
  await expect(getFloatingCards(ana).last()).toContainText("She is lying.");
  await expect(getTaskPrompt(gm)).toHaveCount(0);
  await clickButton(getPopout(gm), "Dice to roller");
  await expect(getDice(getFloatingCards(ana))).toHaveText(["7", "6"]);
  expect(await getSounds(harness, ana)).toEqual([CHIME, CHIME, CHIME]);
  expect(await getSounds(harness, gm)).toEqual([CHIME, CHIME]);
  expect(await getSounds(harness, ben)).toEqual([]);
  await expect(getFloatingCards(ben)).toHaveCount(0);
});

test("a floating card keeps its draft and focus through an update and past its lifetime", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1, COLLAPSED);
  await gm.clock.install();
  await rollCheck(ana, SECRET_CHECK, "Ana");
  const textbox = getAnswerTextbox(getFloatingCards(gm));
  await textbox.fill("She is ");
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ "flags.world.seen": true })));
  await waitForChatRender(harness);
  await gm.clock.runFor(6_000);
  await gm.keyboard.type("lying");
  await expect(textbox).toHaveValue("She is lying");
  await gm.keyboard.type(".");
  await openSidebarTab(gm, "chat");
  await expect(getAnswerTextbox(getMessages(gm).last())).toHaveValue("She is lying.");
});

test("a ruling notifies the roller without the dice sound, and a popped-out card stays current", async ({
  harness,
}) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(ana, [1, 2]);
  const { message } = await rollCheck(ana, { skill: "athletics" }, "Ana");
  await ana.evaluate(() => ui.sidebar.collapse());
  await clickButton(getMessage(gm, message), /15/);
  await expect(getFloatingCards(ana)).toContainText("Failure");
  await expect(getTotal(getFloatingCards(ana))).toHaveText("8");
  expect(await getSounds(harness, ana)).toEqual([DICE, CHIME]);

  const id = await sendRequest(gm, REQUEST);
  await clickContextMenuEntry(getMessage(gm, id), "Pop out");
  await harness.setDiceResults(gm, [9, 9]);
  await clickButton(getFloatingCards(ana), "Roll Athletics for Ana");
  // Expanding a row changes no document.
  await clickButton(getPopout(gm), "Details for Ana");
  await expect(getDice(getPopout(gm))).toHaveText(["9", "9"]);
});

test("a request that is older than the first batch of the log is prompted, and current when scrolled to", async ({
  harness,
}) => {
  seedPartyWorld(harness, 1);
  const gm = await joinGm(harness);
  const id = await sendRequest(gm, REQUEST);
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 100 }, () => ({ content: "Rain" })));
  });
  const ana = await harness.joinAs("Player 1");
  await expect(getPromptTasks(ana)).toHaveCount(1);
  await expect(getMessage(ana, id)).toHaveCount(0);
  await ana.locator(".chat-scroll").evaluate((log) => log.scrollTo(0, 0));
  await answerRequest(harness, gm, ana, "Ana", [9, 9]);
  await expect(getRowTotals(getMessage(ana, id))).toHaveText(["23"]);
});

test("clearing the chat warns of open requests and undo, and play continues afterwards", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(ana, [1, 2]);
  const { message } = await rollCheck(ana, REQUEST, "Ana");
  await getMessage(ana, message).locator("[data-action=boostCheck]").first().click();
  await expect(getTotal(getMessage(gm, message))).toHaveText("10");
  await postRequest(harness, gm, REQUEST);
  await openSidebarTab(ana, "actors");
  await expect(getPromptTasks(ana)).toHaveCount(1);

  for (const answer of ["No", "Yes"]) {
    expect(harness.world.messages).toHaveLength(2);
    await clickButton(gm, "Clear Chat Log");
    await clickButton(getModalDialog(gm), "Yes");
    await expect(getModalDialog(gm).locator("li")).toHaveText(["Open requests: 1", /can still be undone: 1$/]);
    await clickButton(getModalDialog(gm), answer);
    await harness.waitForIdle();
  }
  await expect(getTaskPrompt(ana).or(getMessages(ana))).toHaveCount(0);

  await harness.reloadPage(gm);
  await openSidebarTab(ana, "chat");
  await postRequest(harness, gm, REQUEST);
  await answerRequest(harness, gm, ana, "Ana", [9, 9]);
  await pollValue(() => ana.evaluate(() => game.user.character.system.pool.value)).toBe(2);
});
