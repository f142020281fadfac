/** Requests that lack a Difficulty, are closed early, or lose a participant. */
import { createColumnScene } from "../support/builders/scenes.ts";
import { postRequest, postTokenRequest } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickUse } from "../support/pages/actor-sheet.ts";
import { clickSectionButton, getCheckCards } from "../support/pages/chat-log.ts";
import { getDegree } from "../support/pages/check-card.ts";
import { clickButton } from "../support/pages/controls.ts";
import {
  answerRequest,
  getRequestCard,
  getRequestStatus,
  getRollButton,
  getRowSummaries,
  getRowSummary,
} from "../support/pages/request-card.ts";
import { joinAsWrenWithGm, joinGmAndPlayers } from "../support/users.ts";
import { createKryxNpc, seedKryxWorld } from "../support/worlds/kryx.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

test("an extended check and a challenge await a Difficulty, and say how they ended if closed", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { skill: "athletics", mode: "extended", rolls: 3 });
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await answerRequest(harness, gm, ana, "Ana", [1, 1]);
  for (const page of [gm, ana]) await expect(getRowSummary(page, "Ana")).toContainText("Awaiting a Difficulty");
  await clickButton(getRequestCard(gm), "Medium 15");
  await expect(getRowSummary(ana, "Ana")).toContainText("1 passed, 1 to go");
  await clickSectionButton(getRequestCard(gm), "More", "Close");
  for (const page of [gm, ana]) await expect(getRowSummary(page, "Ana")).toHaveText("Ana Partial success");

  await postRequest(harness, gm, { skill: "athletics", mode: "challenge" });
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await expect(getRequestStatus(ana)).toHaveText("Awaiting a Difficulty");
  await clickButton(getRequestCard(gm), "Medium 15");
  await expect(getRequestStatus(ana)).toHaveCount(0);
  await clickSectionButton(getRequestCard(gm), "More", "Close");
  await expect(getRequestStatus(ana)).toHaveText("Closed before it was decided");
});

test("a deleted defender's roll stands, and one who has not rolled is skipped", async ({ harness }) => {
  seedPartyWorld(harness, 2, { actors: [createKryxNpc("Guard")], ...createColumnScene("Ana", "Ben", "Guard") });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const contest = { skill: "brawn", against: ["brawn"], mode: "contest" };
  await harness.setDiceResults(gm, [6, 6]);
  await postTokenRequest(gm, { ...contest, names: ["Ana", "Guard"] });
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Guard").delete()));
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  for (const page of [gm, ana]) await expect(getRowSummaries(page)).toHaveText(["Ana 13 Success", "Guard 12 Loses"]);

  await postRequest(harness, gm, { ...contest, actors: ["Ana", "Ben"] });
  await answerRequest(harness, gm, ana, "Ana", [5, 5]);
  await gm.evaluate(async () => void (await game.actors.getName("Ben").delete()));
  await expect(getRowSummaries(ana)).toHaveText(["Ana 13 Unopposed", "Ben Skipped"]);
});

test("a use that needs no dice answers only a request that names it, and is then rolled", async ({ harness }) => {
  seedKryxWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await postRequest(harness, gm, { skill: "medicine", mode: "group", actors: ["Wren"] });
  await clickUse(sheet, "Medicine", "Treat wounds");
  await expect(getDegree(getCheckCards(player))).toHaveText("No roll needed");
  await expect(getRollButton(gm, "Wren")).toBeVisible();

  await postRequest(harness, gm, { skill: "medicine", use: "treat-wounds", mode: "group", actors: ["Wren"] });
  await answerRequest(harness, gm, player, "Wren", [5, 5]);
  await clickButton(getRequestCard(gm), "Very hard 25");
  await expect(getRequestStatus(player)).toContainText("The group fails");
});
