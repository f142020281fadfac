import { createColumnScene } from "../support/builders/scenes.ts";
import { waitForDiceRolled } from "../support/dice.ts";
import { postRequest } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { openSheet } from "../support/pages/actor-sheet.ts";
import { getToken, targetTokens } from "../support/pages/canvas.ts";
import { clickSectionButton } from "../support/pages/chat-log.ts";
import { getRollBreakdown } from "../support/pages/check-card.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import { clickButton, getAction, getSubmitButton } from "../support/pages/controls.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import {
  answerRequest,
  expandRow,
  getRequestCard,
  getRequestRow,
  getRequestStatus,
  getRollButton,
  getRowSummaries,
  getRowSummary,
} from "../support/pages/request-card.ts";
import { addRequestedCheck, openRequestDialog, sendRequest } from "../support/pages/request-dialog.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredPool } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createKryxNpc } from "../support/worlds/kryx.ts";
import { PARTY_NAMES, createPartyMember, seedPartyWorld } from "../support/worlds/party.ts";

test("a group succeeds when half succeed, and a Boost and its undo update the verdict", async ({ harness }) => {
  test.slow();
  seedPartyWorld(harness, 5);
  const [gm, ...players] = await joinGmAndPlayers(harness, 4);
  const groupOptions = {
    skill: "athletics",
    difficulty: 15,
    hidden: false,
    mode: "group",
    actors: PARTY_NAMES.slice(0, 4),
  };
  const answerInOrder = async (faces: number[][]) => {
    for (const [index, dice] of faces.entries())
      await answerRequest(harness, gm, players[index], PARTY_NAMES[index], dice);
  };
  const expectStatusOnAllPages = async (text: RegExp) => {
    for (const page of harness.pages) await expect(getRequestStatus(page)).toHaveText(text);
  };

  // Nobody has a bonus in Arcana.
  await postRequest(harness, gm, { ...groupOptions, skill: "arcana" });
  await answerInOrder([
    [7, 8],
    [9, 6],
    [1, 2],
    [2, 1],
  ]);
  await expect(getRowSummaries(gm)).toHaveText(["Ana 15 Success", "Ben 15 Success", "Cy 3 Failure", "Dov 3 Failure"]);
  await expectStatusOnAllPages(/The group succeeds\s*2 of 4/);

  // Each has 64%, so the group has 1 − 0.36⁴ − 4 × 0.64 × 0.36³ = 86.4%. After one success, 1 − 0.36³ = 95.3%.
  await postRequest(harness, gm, groupOptions);
  await expectStatusOnAllPages(/86(\.4)?% to succeed/);
  await answerInOrder([[10, 10]]);
  await expectStatusOnAllPages(/95(\.3)?% to succeed/);
  await harness.setDiceResults(gm, [4, 5, 4, 5, 4, 5]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummaries(gm)).toContainText(["25", "14", "14", "14"]);
  await expectStatusOnAllPages(/The group fails\s*1 of 4/);

  await postRequest(harness, gm, { ...groupOptions, actors: undefined });
  await answerInOrder([
    [5, 5],
    [5, 5],
    [1, 1],
    [1, 1],
  ]);
  await expectStatusOnAllPages(/64% to succeed/);
  await clickButton(getRequestRow(gm, "Eve"), "Skip Eve");
  await expectStatusOnAllPages(/The group succeeds\s*2 of 4/);
  await expect(getRowSummary(players[0], "Eve")).toHaveText("Eve Skipped");
  await clickButton(getRequestRow(gm, "Eve"), "Skip Eve");
  await answerRequest(harness, gm, gm, "Eve", [1, 1]);
  await expectStatusOnAllPages(/The group fails\s*2 of 5 succeeded; needs 3/);

  await postRequest(harness, gm, { ...groupOptions, hidden: true });
  await answerInOrder([
    [5, 5],
    [4, 4],
    [1, 1],
    [1, 1],
  ]);
  await expectStatusOnAllPages(/The group fails/);
  await clickButton(getRequestRow(players[1], "Ben"), /Boost \+2/);
  await expectStatusOnAllPages(/The group succeeds/);
  await pollValue(() => getStoredPool(harness, "Ben")).toBe(2);
  await harness.reloadPage(gm);
  await clickSectionButton(await expandRow(gm, "Ben"), "Rulings", /^Undo: Boost/);
  await expectStatusOnAllPages(/The group fails/);
  await expect(getRowSummary(players[1], "Ben")).toHaveText("Ben 13 Partial success");
  await pollValue(() => getStoredPool(harness, "Ben")).toBe(3);
});

test("the GM sets a Difficulty after a roll, and closes and reopens a request", async ({ harness }) => {
  seedPartyWorld(harness, 3);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  await postRequest(harness, gm, { skill: "athletics", mode: "group", title: "<b>The cliff</b>" });
  await expect(getRequestCard(ana)).toContainText("<b>The cliff</b>");
  await answerRequest(harness, gm, ana, "Ana", [6, 6]);
  await clickButton(getRequestCard(gm), "Medium 15");
  await expect(getRowSummary(ben, "Ana")).toHaveText("Ana 17 Success");
  await expect(getRequestCard(ben)).not.toContainText("15");
  await clickSectionButton(getRequestCard(gm), "More", "Close");
  await expect(getRollButton(ben, "Ben")).toHaveCount(0);
  await expect(getRequestStatus(ben)).toContainText("The group succeeds");
  await clickSectionButton(getRequestCard(gm), "More", "Reopen");
  await answerRequest(harness, gm, ben, "Ben", [6, 6]);
  await clickSectionButton(getRequestCard(gm), "More", "Very hard 25");
  await expect(getRequestStatus(ana)).toContainText("The group fails");
});

test("a request works after one of its actors is deleted, and a second GM can manage it", async ({ harness }) => {
  seedPartyWorld(harness, 3);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { skill: "athletics", difficulty: 15, mode: "group" });
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await gm.evaluate(async () => void (await game.actors.getName("Cy").delete()));
  const coGm = await harness.joinAs("Co-GM");
  await expect(getRequestCard(coGm)).toContainText("Difficulty 15 (hidden)");
  await harness.setDiceResults(gm, [1, 1]);
  await clickButton(getRequestCard(coGm), "Roll for the rest");
  await expect(getRowSummary(ana, "Ben")).toHaveText("Ben 7 Failure");
  await expect(getRowSummary(ana, "Cy")).toHaveText("Cy Skipped");
  await expect(getRequestStatus(ana)).toHaveText(/The group succeeds\s*1 of 2/);
});

test("an extended check keeps a tally, reuses the first roll's options, and has no Boosts or consequences", async ({
  harness,
}) => {
  seedPartyWorld(harness, 4);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  const dialog = await openRequestDialog(gm);
  await dialog.getByLabel("Kind").selectOption("Extended check");
  await addRequestedCheck(dialog, "Athletics – Climb");
  await dialog.getByRole("button", { name: /Medium/ }).click();
  await dialog.getByRole("textbox", { name: "Rolls" }).fill("4");
  await sendRequest(dialog);

  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await expect(getRowSummary(ben, "Ana")).toContainText("1 passed, 3 to go");
  await harness.setDiceResults(gm, [1, 1]);
  await getRollButton(ana, "Ana").click({ modifiers: ["Alt"] });
  await expect(getRowSummary(ben, "Ana")).toContainText("1 passed, 2 to go");
  await expect(getAction(getRequestRow(ana, "Ana"), "boostCheck")).toHaveCount(0);
  await harness.reloadPage(ana);
  await harness.setDiceResults(gm, [9, 9, 4, 5]);
  await clickButton(getRequestRow(ana, "Ana"), "Roll all");
  await expect(getRequestRow(ben, "Ana").locator("> .apt-chips .apt-chip")).toHaveText(["15", "7", "23", "14"]);
  await expect(await expandRow(ana, "Ana")).not.toContainText(/fall/i);

  await harness.setDiceResults(gm, Array<number>(8).fill(5));
  await clickButton(getRequestRow(ben, "Ben"), "Roll all");
  await waitForDiceRolled(harness, gm);
  await harness.setDiceResults(gm, [5, 5, 5, 5, 5, 5, 1, 1, 5, 5, 1, 1, 1, 1, 1, 1]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  for (const page of [gm, ben])
    await expect(getRowSummaries(page)).toHaveText([
      "Ana Partial success",
      "Ben Full success",
      "Cy Success",
      "Dov Failure",
    ]);

  await clickButton(await expandRow(gm, "Ana"), "Take this roll back");
  await expect(getRowSummary(ben, "Ana")).toContainText("2 passed, 1 to go");
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await expect(getRowSummary(ben, "Ana")).toHaveText("Ana Success");
});

test("only members with the required rank can help, and the leader rolls with one advantage", async ({ harness }) => {
  seedPartyWorld(harness, 3);
  const [gm, ana, ben, cy] = await joinGmAndPlayers(harness, 3);
  await postRequest(harness, gm, { skill: "engineering", use: "repair", difficulty: 15, mode: "together" });
  await clickButton(getRequestRow(cy, "Cy"), "Help");
  await expect(getNotifications(cy, "Cy could not try this alone")).toBeVisible();
  await clickButton(getRequestRow(ben, "Ben"), "Help");
  await expect(getRowSummary(ana, "Ben")).toHaveText("Ben Helping");
  await answerRequest(harness, gm, ana, "Ana", [2, 9, 6]);
  await expect(getRowSummary(cy, "Ana")).toHaveText("Ana 16 Success");
  await expect(await expandRow(cy, "Ana")).toContainText("Ben");
  await expect(getRollButton(cy, "Cy")).toHaveCount(0);

  await postRequest(harness, gm, { skill: "athletics", difficulty: 15, mode: "together" });
  await Promise.all([clickButton(getRequestRow(ben, "Ben"), "Help"), clickButton(getRequestRow(cy, "Cy"), "Help")]);
  await expect(getRowSummaries(ana)).toContainText(["Ana", "Helping", "Helping"]);
  await answerRequest(harness, gm, ana, "Ana", [2, 9, 6]);
  await expect(getRowSummary(cy, "Ana")).toHaveText("Ana 20 Success");

  // When the GM rolls, the member with the highest bonus leads, and those who qualify help.
  await postRequest(harness, gm, { skill: "perception", difficulty: 15, mode: "together" });
  await harness.setDiceResults(gm, [1, 7, 6]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummaries(ana)).toHaveText(["Ana Helping", "Ben Helping", "Cy 15 Success"]);

  const repair = { skill: "engineering", use: "repair", difficulty: 15, mode: "together", silent: true };
  await harness.setDiceResults(gm, [1, 7, 7]);
  await postRequest(harness, gm, repair);
  await expect(getRowSummaries(gm)).toHaveText(["Ana 15 Success", "Ben Helping", "Cy"]);
  await harness.setDiceResults(gm, [1, 7]);
  await postRequest(harness, gm, { ...repair, actors: ["Ana", "Cy"] });
  await expect(getRowSummary(gm, "Ana")).toHaveText("Ana 9 Failure");
});

test("one roll is graded against several passives, which are hidden from players", async ({ harness }) => {
  const observers = [
    createKryxNpc("Cook", { wis: 1 }),
    createKryxNpc("Guard", { wis: 4 }),
    createKryxNpc("Hound", { wis: 5 }),
    createKryxNpc("Owl", { wis: 9 }),
  ];
  const names = observers.map(({ name }) => name);
  seedPartyWorld(harness, 1, { actors: observers, ...createColumnScene("Ana", ...names) });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  for (const name of names) await getToken(gm, name).click({ modifiers: ["Shift"] });
  const dialog = await openRequestDialog(gm);
  await dialog.getByLabel("Kind").selectOption("Against passives");
  await addRequestedCheck(dialog, "Stealth");
  await clickButton(dialog, "Send");
  await expect(getNotifications(gm, "Choose what opposes the check")).toBeVisible();
  await addRequestedCheck(dialog, "Perception", "Opposed by");
  await clickButton(dialog, "Send");
  await expect(getNotifications(gm, "somebody on each side")).toBeVisible();
  for (const name of names) await dialog.getByRole("checkbox", { name }).check();
  await dialog.getByLabel("Who sees the results").selectOption("Everyone");
  await sendRequest(dialog);

  await answerRequest(harness, gm, ana, "Ana", [7, 6]);
  await expect(getRowSummaries(gm)).toContainText(["15", "Loses", "Loses", "Holds", "Holds"]);
  await expect((await expandRow(gm, "Ana")).locator("[data-opponent] .apt-row")).toHaveText([
    "vs Cook Perception 12 Success",
    "vs Guard Perception 15 Success",
    "vs Hound Perception 16 Partial success",
    "vs Owl Perception 20 Failure",
  ]);
  await expect(await expandRow(ana, "Ana")).not.toContainText(/12|16|20/);
});

test("in a player's contest an NPC rolls automatically, a player rolls by a click, and the challenger wins ties", async ({
  harness,
}) => {
  seedPartyWorld(harness, 2, {
    actors: [createPartyMember("Ana"), createKryxNpc("Guard", { str: 2 })],
    ...createColumnScene("Ana", "Ben", "Guard"),
  });
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  await targetTokens(ana, "Guard", "Ben");
  await clickButton(await openSheet(ana, "Ana"), "Set up Brawn");
  await getCheckDialog(ana).getByLabel("Opposed by").selectOption({ label: "Athletics" });
  await getCheckDialog(ana).getByLabel("They roll too").check();
  await harness.setDiceResults(gm, [6, 6, 7, 6]);
  await getSubmitButton(getCheckDialog(ana)).click();
  await expect(getRowSummaries(ana)).toHaveText([/Ana\s+15/, "Guard 15 Loses", "Ben Waiting"]);
  await expect(getRollBreakdown(await expandRow(ana, "Guard"))).toHaveCount(0);

  await answerRequest(harness, gm, ben, "Ben", [5, 5]);
  await expect(getRowSummaries(ana)).toHaveText(["Ana 15 Success", "Guard 15 Loses", "Ben 15 Loses"]);
  await clickButton(getRequestRow(ben, "Ben"), /Boost \+2/);
  await expect(getRowSummary(ana, "Ben")).toHaveText("Ben 17 Holds");
  await harness.reloadPage(gm);
  await clickSectionButton(await expandRow(gm, "Ben"), "Rulings", /^Undo: Boost/);
  await expect(getRowSummaries(ana)).toHaveText(["Ana 15 Success", "Guard 15 Loses", "Ben 15 Loses"]);

  // A skipped defender does not block the result.
  await postRequest(harness, gm, {
    skill: "brawn",
    against: ["brawn"],
    mode: "contest",
    actors: ["Ana", "Ben", "Guard"],
  });
  await clickButton(getRequestRow(gm, "Ben"), "Skip Ben");
  await answerRequest(harness, gm, ana, "Ana", [10, 10]);
  await expect(getRowSummary(ana, "Ana")).toHaveText("Ana 23 Success");
});
