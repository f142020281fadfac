/** What a player's own edits, commands and skill Items can do, and what becomes of a former GM's cards. */
import type { Page } from "@playwright/test";
import { createSkillItem } from "../support/builders/items.ts";
import { createColumnScene } from "../support/builders/scenes.ts";
import { postRequest, rollCheck } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { getMessage, getReceivedAnswers } from "../support/pages/chat-log.ts";
import { getDegree, getMargin, getSentAnswer, setCardDifficulty, whisperAnswer } from "../support/pages/check-card.ts";
import { answerRequest, getRowSummaries } from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor, getStoredMarks, getStoredMessage, hasReceivedNumber } from "../support/server-state.ts";
import { joinGmAndPlayers, joinUsers } from "../support/users.ts";
import { createKryxNpc } from "../support/worlds/kryx.ts";
import { createPartyMember, seedPartyWorld } from "../support/worlds/party.ts";
import { rollSecretCheck } from "./deferred-checks.ts";
import { sendCommand } from "./socket-commands.ts";

const JAB = { id: "hit", text: "A jab.", dice: "1d4", consequences: [{ type: "damage", on: "target" }] };
const COOLDOWN = {
  id: "taunted",
  text: "Taunted.",
  automatic: true,
  consequences: [{ type: "mark", on: "target", id: "taunted", label: "Taunted" }],
};
const WORLD_SKILL = createSkillItem("Boxing", {
  id: "boxing",
  uses: [
    { id: "jab", name: "Jab", outcomes: [JAB] },
    { id: "taunt", name: "Taunt", outcomes: [COOLDOWN] },
  ],
});
const OWN_SKILL = createSkillItem("Prying", {
  id: "prying",
  uses: [
    { id: "strike", name: "Strike", outcomes: [{ ...JAB, dice: "999", automatic: true }] },
    {
      id: "copy",
      name: "Copy",
      outcomes: [
        { ...COOLDOWN, consequences: [{ type: "mark", on: "self", id: "copy", label: "Copy", value: "difficulty" }] },
      ],
    },
  ],
});

const getUuid = (harness: TestHarness, name: string) => `Actor.${getStoredActor(harness, name)._id}`;
const getHealth = (harness: TestHarness, name: string) => getStoredActor(harness, name).system.health.value;

/** Appends a well-formed entry that patches the card's record. Resolves to whether the server stored it. */
function forgeEntry(player: Page, messageId: string, patch: object): Promise<boolean> {
  return player.evaluate(
    async ({ id, only }) => {
      const message = game.messages.get(id);
      const entry = { parent: Object.keys(message.system.log).at(-1), public: { checks: { only } } };
      const update = message.update({ system: { log: { [`e${foundry.utils.randomID(15)}`]: entry } } });
      return update.then(Boolean, () => false);
    },
    { id: messageId, only: patch },
  );
}

const createAmendment = (change: object) => ({ amendments: { forged: { change, order: 1, undone: false } } });

test.beforeEach(({ harness }) => {
  const ana = { ...createPartyMember("Ana"), items: [OWN_SKILL] };
  const ben = createPartyMember("Ben", { health: { value: 20, max: 20 } });
  const scene = createColumnScene("Ana", "Ben");
  seedPartyWorld(harness, 2, { actors: [ana, ben, createKryxNpc("Guard")], items: [WORLD_SKILL], ...scene });
});

test("a player cannot write a ruling, or edit their card once it has one", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(ana, [1, 2]);
  const { message } = await rollCheck(ana, { skill: "athletics" }, "Ana");
  const { system: olderSystem } = structuredClone(getStoredMessage(harness, message));
  expect(await forgeEntry(ana, message, createAmendment({ kind: "difficulty", value: 1 }))).toBe(true);
  await harness.waitForIdle();
  await expect(getDegree(getMessage(gm, message))).toContainText("Reaches");

  await setCardDifficulty(getMessage(gm, message), 20);
  await expect(getDegree(getMessage(ana, message))).toHaveText("Failure");
  const restore = ana.evaluate(
    async ({ id, system }) => void (await game.messages.get(id).update({ system }, { recursive: false })),
    { id: message, system: olderSystem },
  );
  await expect(restore).rejects.toThrow("lacks permission");
  await expect(getDegree(getMessage(gm, message))).toHaveText("Failure");
});

test("a Difficulty that a player writes into their card is labelled as theirs", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const { message } = await rollCheck(ana, { skill: "athletics", use: "swim", inputs: { hours: 3 } }, "Ana");
  const followUp = { skill: "athletics", use: "swim", id: "fortitude", name: "Fortitude save" };
  await forgeEntry(ana, message, { player: "", claimed: false, facts: { difficulty: 2, veiled: false, followUp } });
  await expect(getMargin(getMessage(gm, message))).toContainText("the player named this Difficulty");
});

test("the reason for a forced failure is not labelled as the player's Difficulty", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const { message } = await rollCheck(ana, { skill: "athletics", difficulty: 2 }, "Ana");
  await expect(getMargin(getMessage(gm, message))).toContainText("the player named this Difficulty");
  await forgeEntry(ana, message, { facts: { doomed: "No handhold" } });
  await expect(getDegree(getMessage(gm, message))).toHaveText("Failure");
  await expect(getMargin(getMessage(gm, message))).toHaveText("No handhold");
});

test("a forged damage total takes no more than the dice can roll from another character", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const target = getUuid(harness, "Ben");
  const forgeAndApply = async (targets: string[]) => {
    const { message } = await rollCheck(ana, { skill: "boxing", use: "jab", targets }, "Ana");
    await forgeEntry(ana, message, createAmendment({ kind: "throw", outcome: "hit", total: 9_999 }));
    const ref = { message, slot: "only" };
    if (targets.length === 0) expect(await sendCommand(ana, "setCheckTarget", { ...ref, target })).toBeNull();
    expect(await sendCommand(ana, "toggleConsequence", { ...ref, outcome: "hit", row: "", applied: true })).toBeNull();
  };
  await harness.setDiceResults(gm, [2]);
  await forgeAndApply([target]);
  expect(getHealth(harness, "Ben"), "the GM's client rolls the die").toBe(20 - 2);
  await forgeAndApply([]);
  expect(getHealth(harness, "Ben"), "the highest face").toBe(20 - 2 - 4);
});

test("a player cannot end an NPC's cooldown by voiding or undoing their roll", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const getMarkCount = () => getStoredMarks(harness, "Guard").length;
  const { message } = await rollCheck(
    ana,
    { skill: "boxing", use: "taunt", targets: [getUuid(harness, "Guard")] },
    "Ana",
  );
  await pollValue(getMarkCount).toBe(1);

  expect(await forgeEntry(ana, message, { void: true })).toBe(false);
  const undo = { message, slot: "only", outcome: "taunted", row: "", applied: false };
  expect(await sendCommand(ana, "toggleConsequence", undo)).toBe("GmOnly");
  await harness.reloadPage(gm);
  await rollSecretCheck(harness, gm, ana, [], { skill: "insight", secret: true }, "Ana");
  expect(getMarkCount()).toBe(1);
});

test("a player's own skill neither damages another character nor copies a hidden Difficulty", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const options = { skill: "prying", use: "strike", targets: [getUuid(harness, "Ben")] };
  const { message: strikeId } = await rollCheck(ana, options, "Ana");
  const apply = { message: strikeId, slot: "only", outcome: "hit", row: "", applied: true };
  expect(await sendCommand(ana, "toggleConsequence", apply)).toBe("ConsequenceGone");
  expect(getHealth(harness, "Ben")).toBe(20);

  await harness.setDiceResults(ana, [1, 1]);
  const { message } = await rollCheck(ana, { skill: "prying", use: "copy" }, "Ana");
  await setCardDifficulty(getMessage(gm, message), 25);
  await expect(getDegree(getMessage(ana, message))).toHaveText("Failure");
  await sendCommand(ana, "applyPostRollEffects", { message });
  await harness.waitForIdle();
  expect(hasReceivedNumber(harness, ana, 25)).toBe(false);
});

test("a player's look-alike answer does not replace the GM's", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const { resultId } = await rollSecretCheck(harness, gm, ana, [], { skill: "insight", secret: true }, "Ana");
  const system = { title: "Insight", text: "He lies.", check: `${resultId}-only` };
  await ana.evaluate(async (data) => void (await ChatMessage.create({ type: "answer", system: data })), system);
  await whisperAnswer(getMessage(gm, resultId), "He lies.");
  await expect(getSentAnswer(getMessage(gm, resultId))).toHaveText("He lies.");
  await expect(getReceivedAnswers(ana)).toHaveText(["He lies."]);
  await expect(getReceivedAnswers(gm)).toHaveText(["He lies."]);
});

test("every row of a silent request gives a player the same error, whomever it is for", async ({ harness }) => {
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const errorKeys = [];
  for (const mode of ["together", "challenge"]) {
    const message = await postRequest(harness, gm, { skill: "athletics", mode, silent: true, actors: ["Ben", "Ana"] });
    for (const row of ["r0", "r1", "r2"]) {
      errorKeys.push(await sendCommand(ana, "setRowHelping", { message, row, helping: true }));
      errorKeys.push(await sendCommand(ana, "setFeatureUsed", { message, row, used: true }));
    }
  }
  expect(new Set(errorKeys)).toEqual(new Set(["CardGone"]));
});

for (const change of ["demoted", "deleted"]) {
  test(`a request still works after its GM is ${change}`, async ({ harness }) => {
    const [gm, coGm, ana] = await joinUsers(harness, ["Gamemaster", "Co-GM", "Player 1"]);
    const message = await postRequest(harness, coGm, { skill: "athletics", difficulty: 15 });
    await answerRequest(harness, gm, ana, "Ana", [5, 5]);
    await coGm.close();
    await pollValue(() => gm.evaluate(() => game.users.getName("Co-GM").active)).toBe(false);
    await gm.evaluate(async (isDeleted) => {
      const user = game.users.getName("Co-GM");
      await (isDeleted ? user.delete() : user.update({ role: 1 }));
    }, change === "deleted");

    await pollValue(() => getStoredMessage(harness, message).author).toBe(harness.getUserId("Gamemaster"));
    await answerRequest(harness, gm, gm, "Ben", [1, 1]);
    await harness.reloadPage(ana);
    await expect(getRowSummaries(ana)).toHaveText(["Ana 15 Success", "Ben 7 Failure"]);
  });
}
