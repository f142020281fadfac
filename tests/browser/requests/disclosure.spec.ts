/** What a request or a reveal discloses when it meets tokens' names, hidden tokens, repeats and a second GM. */
import { createSurvivor, seedAshfallWorld } from "../ashfall/world.ts";
import { sendCommand } from "../secrets/socket-commands.ts";
import { createGear } from "../support/builders/items.ts";
import { createSceneSeed } from "../support/builders/scenes.ts";
import { executeFirstMacro, postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickSectionButton, getCards, getChatLog, getMessage, waitForChatRender } from "../support/pages/chat-log.ts";
import { getDegree, getDice } from "../support/pages/check-card.ts";
import { clickButton } from "../support/pages/controls.ts";
import {
  answerRequest,
  expandRow,
  getRequestCard,
  getRequestCards,
  getRowSummaries,
  getRowSummary,
} from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor, getStoredMarks, getStoredMessage } from "../support/server-state.ts";
import { joinGm, joinGmAndPlayers, joinUsers } from "../support/users.ts";
import { createKryxNpc } from "../support/worlds/kryx.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

test("a linked NPC goes by its token's name, and a base actor never by its unlinked token's", async ({ harness }) => {
  seedPartyWorld(harness, 1, {
    actors: [createKryxNpc("Count Orlok"), createKryxNpc("Bandit")],
    ...createSceneSeed([
      { actorId: "Count Orlok", name: "Old pedlar", actorLink: true },
      { actorId: "Bandit", name: "Ambusher", actorLink: false, hidden: true },
    ]),
  });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const frameCount = harness.getFrames(ana).length;
  await postRequest(harness, gm, { skill: "athletics", actors: ["Count Orlok"] });
  await answerRequest(harness, gm, gm, "Old pedlar", [5, 5]);
  for (const name of ["Count Orlok", "Bandit"]) await rollCheck(gm, { skill: "athletics" }, name);

  await expect(getChatLog(ana).locator(".message-sender")).toHaveText(["The GM asks", "Old pedlar", "Bandit"]);
  await expect(getRowSummaries(ana)).toContainText(["Old pedlar"]);
  expect(harness.getReceivedText(ana, frameCount)).not.toMatch(/Orlok|Ambusher/);
});

test("a revealed request is as secret as before when it is repeated or run from a macro", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { skill: "athletics", visibility: "blind", difficulty: 15 });
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await clickButton(getRequestCard(gm), "Reveal to all");
  await expect(getRowSummary(ana, "Ana")).toHaveText("Ana 15 Success");
  await clickSectionButton(getRequestCard(gm), "More", "Save as a macro");
  await pollValue(() => harness.world.macros).toHaveLength(1);

  const repeats = [() => clickSectionButton(getRequestCard(gm), "More", "Repeat"), () => executeFirstMacro(gm)];
  for (const [index, repeatRequest] of repeats.entries()) {
    await repeatRequest();
    for (const page of [gm, ana]) await expect(getRequestCards(page)).toHaveCount(index + 2);
    await answerRequest(harness, gm, ana, "Ana", [9, 9]);
    await expect(getRowSummary(ana, "Ana")).toHaveText("Ana Rolled");
    await expect(getRequestCard(ana)).not.toContainText("Difficulty");
  }
});

test("two GMs' narrow reveals give the verdict to the roller and only the dice to the others", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  harness.faults.ignoreRecipients = true;
  const [gm, coGm, ana, ben] = await joinUsers(harness, ["Gamemaster", "Co-GM", "Player 1", "Player 2"]);
  await harness.setDiceResults(gm, [7, 6]);
  const { message } = await rollCheck(gm, { skill: "athletics", secret: true, difficulty: 17 }, "Ana");
  const firstWrite = harness.faults.holdNext({ action: "update", type: "ChatMessage" });
  await clickButton(getMessage(gm, message), "Reveal to roller");
  await firstWrite.reached;
  await clickButton(getMessage(coGm, message), "Dice to all");
  firstWrite.release();

  await expect(getDice(getMessage(ben, message))).toHaveText(["7", "6"]);
  await expect(getDegree(getMessage(ben, message))).toHaveText("The GM knows how it went");
  await expect(getDegree(getMessage(ana, message))).toHaveText("Success");
  expect(harness.getReceivedText(ben)).not.toMatch(/"difficulty":17|"degree":"success"|revealCard/);
});

test("revealing the dice of a contest does not name its hidden token", async ({ harness }) => {
  const tokens = [
    { actorId: "Ana", actorLink: true },
    { actorId: "Spy", actorLink: true, hidden: true },
  ];
  seedPartyWorld(harness, 1, { actors: [createKryxNpc("Spy")], ...createSceneSeed(tokens) });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const frameCount = harness.getFrames(ana).length;
  await postRequest(harness, gm, {
    mode: "contest",
    skill: "athletics",
    against: ["brawn"],
    actors: ["Ana", "Spy"],
    silent: true,
  });
  await clickButton(getRequestCard(gm), "Dice to all");
  await expect(getRowSummaries(ana)).toHaveText([/Ana\s*\d+/]);
  expect(harness.getFrames(ana).slice(frameCount).join()).not.toContain(getStoredActor(harness, "Spy")._id);
  expect(harness.getReceivedText(ana, frameCount)).not.toContain("Spy");
});

test("a jammed lock on a request with a hidden Difficulty does not tell the margin", async ({ harness }) => {
  const picker = {
    ...createSurvivor("Ana", { ranks: { "sleight-of-hand": "proficient" } }),
    items: [createGear("Picks", { kind: "thieves-tools" })],
  };
  seedAshfallWorld(harness, [picker]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const message = await postRequest(harness, gm, { skill: "sleight-of-hand", use: "pick-lock", difficulty: 25 });
  await harness.setDiceResults(gm, [2]);
  await rollCheck(
    ana,
    { skill: "sleight-of-hand", use: "pick-lock", inputs: { lock: "Gate" }, request: { message, row: "r0" } },
    "Ana",
  );
  await expect(getRowSummary(gm, "Ana")).toHaveText("Ana 4 Failure");
  await waitForChatRender(harness);
  await expect(getCards(ana)).not.toContainText("The lock jams");
  expect(getStoredMarks(harness, "Ana")).toEqual([]);
});

test("a search among 16 tokens is stored at one size, whether or not one of them hides", async ({ harness }) => {
  const tokens = Array.from({ length: 16 }, (_, index) => ({
    actorId: "Guard",
    name: `Guard ${index}`,
    x: 100,
    y: 50 * index,
  }));
  seedPartyWorld(harness, 1, {
    actors: [createKryxNpc("Guard")],
    ...createSceneSeed([{ actorId: "Ana", actorLink: true, disposition: 1 }, ...tokens]),
  });
  const gm = await joinGm(harness);
  const search = async () => {
    const { message, targets } = await rollCheck(gm, { skill: "perception", use: "search" }, "Ana");
    return { opponentCount: targets.length, size: JSON.stringify(getStoredMessage(harness, message)).length };
  };
  const withoutHiding = await search();
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Guard 3").update({ hidden: true })));
  expect(withoutHiding.opponentCount).toBe(16);
  expect(await search()).toEqual({ ...withoutHiding, opponentCount: 1 });
});

test("a silent request spends no Help, which its player would notice", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const helpArgs = {
    helper: `Actor.${getStoredActor(harness, "Ana")._id}`,
    ally: `Actor.${getStoredActor(harness, "Ben")._id}`,
  };
  expect(await sendCommand(ana, "helpAlly", helpArgs)).toBeNull();
  harness.writes.length = 0;
  await harness.setDiceResults(gm, [2, 3, 10]);
  await postRequest(harness, gm, { skill: "athletics", silent: true, difficulty: 10, actors: ["Ben"] });
  await expect(getRowSummary(gm, "Ben")).toHaveText("Ben 10 Success");
  await harness.waitForIdle();
  expect(harness.writes.map(({ type }) => type)).toEqual(["ChatMessage"]);
});

test("a request with a Difficulty is not also opposed by the creatures nearby", async ({ harness }) => {
  const tokens = [{ actorId: "Ana", actorLink: true, disposition: 1 }, { actorId: "Guard" }];
  seedPartyWorld(harness, 1, { actors: [createKryxNpc("Guard")], ...createSceneSeed(tokens) });
  const gm = await joinGm(harness);
  for (const difficulty of [null, 5]) {
    await postRequest(harness, gm, { skill: "stealth", difficulty });
    await answerRequest(harness, gm, gm, "Ana", [3, 3]);
    await expect((await expandRow(gm, "Ana")).getByText("Guard")).toHaveCount(difficulty === null ? 1 : 0);
  }
});
