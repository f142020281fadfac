import { rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import {
  getCards,
  getMessage,
  getMessageSender,
  getReceivedAnswers,
  waitForChatRender,
} from "../support/pages/chat-log.ts";
import {
  getAnswerForm,
  getAnswerTextbox,
  getBoostButton,
  getDegree,
  getDice,
  getSentAnswer,
  setCardDifficulty,
  undoRuling,
  whisperAnswer,
} from "../support/pages/check-card.ts";
import { clickButton, getAction } from "../support/pages/controls.ts";
import { getStoredMessage, getStoredMessages } from "../support/server-state.ts";
import { joinUsers } from "../support/users.ts";
import { rollSecretCheck } from "./deferred-checks.ts";
import { maskRecording, startRecorder } from "./leak-detector.ts";
import { sendCommand } from "./socket-commands.ts";
import { CONCEAL_OBJECT, DISCERN_INTENT, SEARCH, seedSecretsWorld } from "./world.ts";

test.beforeEach(({ harness }) => seedSecretsWorld(harness));

test("the suggested answer depends on the use and the result", async ({ harness }) => {
  const [gm, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  const suggestions = [
    [DISCERN_INTENT, [6, 5], "True", "You get the sense that "],
    [DISCERN_INTENT, [5, 5], "Unsure", "You cannot get a read on them."],
    [DISCERN_INTENT, [4, 3], "Unsure", "You cannot get a read on them."],
    [DISCERN_INTENT, [3, 3], "False", "You get the sense that "],
    [SEARCH, [1, 1], "Nothing", "You find nothing."],
  ] as const;
  for (const [use, faces, kind, text] of suggestions) {
    const { resultId } = await rollSecretCheck(harness, gm, player, [...faces], { ...use, difficulty: 15 });
    const answerForm = getAnswerForm(getMessage(gm, resultId));
    await expect(answerForm.getByRole("button", { pressed: true })).toHaveText(kind);
    await expect(answerForm.getByRole("textbox")).toHaveValue(text);
  }
  await expect(getCards(gm).nth(3)).toContainText("Say something wrong, with confidence.");
  const search = getCards(gm).nth(4);
  await expect(getAction(search, "selectAnswerKind")).toHaveText(["True", "Unsure", "Nothing"]);

  await search.getByRole("button", { name: "Whisper" }).dblclick();
  await expect(getReceivedAnswers(player)).toHaveText(["You find nothing."]);
  await expect(getSentAnswer(search)).toHaveText("You find nothing.");

  await getCards(gm).first().getByRole("button", { name: "Told aloud" }).click();
  await expect(getSentAnswer(getCards(gm).first())).toHaveText("Told aloud");
  expect(getStoredMessages(harness, "answer")).toHaveLength(1);
});

test("true, unsure and false answers are indistinguishable to the player, and are escaped", async ({ harness }) => {
  const [gm, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  await rollSecretCheck(harness, gm, player, [5, 5]);
  const takeRecording = await startRecorder(harness, player);
  const text = "He <b>lies</b> & owes [[1d6]] crowns.";

  const received = [];
  for (const faces of [
    [9, 9],
    [5, 4],
    [1, 1],
  ]) {
    const { resultId } = await rollSecretCheck(harness, gm, player, faces, { ...DISCERN_INTENT, difficulty: 15 });
    const card = getMessage(gm, resultId);
    await whisperAnswer(card, text);
    await expect(getSentAnswer(card)).toHaveText(text);
    received.push(maskRecording(await takeRecording()));
  }
  await expect(getReceivedAnswers(player)).toHaveText([text, text, text]);
  expect(received[1]).toEqual(received[0]);
  expect(received[2]).toEqual(received[0]);
});

test("a player's Boost preserves the GM's draft answer, and reveals no result", async ({ harness }) => {
  const [gm, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  const { deferredId, resultId } = await rollSecretCheck(harness, gm, player, [5, 4], {
    ...CONCEAL_OBJECT,
    difficulty: 15,
  });
  const draft = getAnswerTextbox(getMessage(gm, resultId));
  await draft.fill("He is hiding");

  await getBoostButton(getMessage(player, deferredId)).click();
  await expect(getDegree(getMessage(gm, resultId))).toHaveText("Success");
  await expect(getMessage(player, deferredId)).toContainText("Boosted.");
  await expect(player.locator(".chat-log .apt-total, .chat-log .apt-degree")).toHaveCount(0);
  await expect(draft).toHaveValue("He is hiding");
  await expect(draft).toBeFocused();
});

test("an answer closes a secret check to Boosts until it is undone, and a reveal for good", async ({ harness }) => {
  const [gm, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  const { deferredId, resultId } = await rollSecretCheck(harness, gm, player, [5, 4], CONCEAL_OBJECT);
  const card = getMessage(gm, resultId);
  const boostButton = getBoostButton(getMessage(player, deferredId));
  const sendBoost = () => sendCommand(player, "boostCheck", { message: resultId, slot: "only", option: "bonus" });
  await whisperAnswer(card, "Nobody notices.");
  await expect(boostButton).toHaveCount(0);
  await expect(getBoostButton(card)).toHaveCount(0);
  expect(await sendBoost()).toBe("BoostAnswered");

  await undoRuling(card, "the whispered answer");
  await expect(boostButton).toBeVisible();
  await clickButton(card, "Dice to roller");
  await expect(getDice(getMessage(player, resultId))).toHaveText(["5", "4"]);
  await expect(getAction(player, "boostCheck")).toHaveCount(0);
  expect(await sendBoost()).toBe("BoostAnswered");
});

test("each reveal shows the original dice to its recipients only", { tag: "@v13" }, async ({ harness }) => {
  const [gm, roller, bystander] = await joinUsers(harness, ["Gamemaster", "Player 1", "Player 2"]);
  const reveals = [
    { label: "Dice to roller", verdict: false, everyone: false },
    { label: "Dice to all", verdict: false, everyone: true },
    { label: "Reveal to roller", verdict: true, everyone: false },
    { label: "Reveal to all", verdict: true, everyone: true },
    { label: "Reveal to everyone", verdict: true, everyone: true, core: true },
  ];
  for (const { label, verdict, everyone, core } of reveals) {
    await test.step(label, async () => {
      const { resultId } = await rollSecretCheck(harness, gm, roller, [7, 6]);
      const card = getMessage(gm, resultId);
      await setCardDifficulty(card, 15);
      await expect(getDegree(card)).toHaveText("Success");
      if (core) await getMessageSender(card).click({ button: "right" });
      await (core ? gm.getByRole("menuitem", { name: label }) : card.getByRole("button", { name: label })).click();

      for (const page of everyone ? [roller, bystander] : [roller]) {
        const revealedCard = getMessage(page, resultId);
        await expect(getDice(revealedCard)).toHaveText(["7", "6"]);
        await expect(getMessageSender(revealedCard)).toHaveText("Wren");
        await expect(getDegree(revealedCard)).toHaveText(verdict ? "Success" : "The GM knows how it went");
        await expect(revealedCard.locator(".apt-gm, .apt-reveals")).toHaveCount(0);
      }
      await waitForChatRender(harness);
      await expect(getMessage(bystander, resultId)).toHaveCount(everyone ? 1 : 0);

      const stored = JSON.stringify(getStoredMessage(harness, resultId));
      expect(stored.includes('"faces":[7,6]'), "the dice are unencrypted").toBe(everyone);
      expect(stored.includes('"value":15'), "the Difficulty is unencrypted").toBe(everyone && verdict);
    });
  }
  expect(getStoredMessages(harness, "check")).toHaveLength(reveals.length);
});

test("a silent roll for an NPC has no answer form, and can be revealed to all", async ({ harness }) => {
  const [gm, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  await harness.setDiceResults(gm, [7, 6]);
  const { message } = await rollCheck(gm, SEARCH, "Guard");
  const card = getMessage(gm, message);
  await expect(getAction(card, "revealCard")).toHaveText(["Dice to all", "Reveal to all"]);
  await expect(getAnswerForm(card)).toHaveCount(0);
  await card.getByRole("button", { name: "Reveal to all" }).click();
  await expect(getDice(getMessage(player, message))).toHaveText(["7", "6"]);
});

test("a follow-up check from a secret card is secret", async ({ harness }) => {
  const [gm, player] = await joinUsers(harness, ["Gamemaster", "Player 1"]);
  await rollCheck(gm, { skill: "athletics", use: "swim", difficulty: 10, secret: true, inputs: { hours: 3 } });
  await getCards(gm)
    .getByRole("button", { name: /Fortitude/ })
    .click();
  await expect(getCards(gm)).toHaveCount(2);
  await waitForChatRender(harness);
  await expect(getCards(player)).toHaveCount(0);
});
