import type { Page } from "@playwright/test";
import { createSurvivor } from "../ashfall/world.ts";
import { createObstacle } from "../support/builders/items.ts";
import { createPlayers } from "../support/builders/worlds.ts";
import { waitForDiceRolled } from "../support/dice.ts";
import { postRequest } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { clickSectionButton } from "../support/pages/chat-log.ts";
import { getBoostButton } from "../support/pages/check-card.ts";
import { clickButton, getField } from "../support/pages/controls.ts";
import { getItemUuid, getObstacleState } from "../support/pages/obstacle.ts";
import {
  expandRow,
  getQuickRollButtons,
  getRequestCard,
  getRequestCards,
  getRequestRow,
  getRequestStatus,
  getRowSummary,
} from "../support/pages/request-card.ts";
import { addRequestedCheck, openRequestDialog } from "../support/pages/request-dialog.ts";
import { pollValue } from "../support/polling.ts";
import { joinGm, joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

const HEIST = createObstacle("Heist", {
  challenge: true,
  successes: 6,
  failures: 3,
  approaches: {
    climb: { skill: "athletics", difficulty: 12, failure: { text: "You slip.", damage: "3", raise: 2, bar: "hack" } },
    hack: { skill: "technology", difficulty: 12 },
    watch: { skill: "perception", difficulty: 14 },
  },
});

async function rollSkill(harness: TestHarness, gm: Page, page: Page, name: string, skill: string, faces: number[]) {
  await harness.setDiceResults(gm, faces);
  await clickButton(getRequestRow(page, name), `Roll ${skill} for ${name}`);
  await waitForDiceRolled(harness, gm);
}

async function expectTally(page: Page, successes: string, failures?: string) {
  await expect(getRequestCard(page).locator(".apt-challenge-progress")).toHaveText([
    `Successes: ${successes}`,
    ...(failures ? [`Failures: ${failures}`] : []),
  ]);
}

/** Sums the successes and the failures of the Item's log, independently of `computeProgress`. */
function getLoggedCounts(page: Page, name: string) {
  return page.evaluate((itemName) => {
    const entries = Object.values(game.items.getName(itemName).system.logs.item ?? {}).filter(({ undone }) => !undone);
    const counts = entries.map(({ result, successes = 0, failures = 0 }) =>
      result ? (result.degree === "success" ? [result.weight, 0] : [0, 1]) : [successes, failures],
    );
    return [0, 1].map((index) => counts.reduce((sum, pair) => sum + pair[index], 0));
  }, name);
}

test("the tally equals the obstacle's progress through every kind of turn, and on a second card", async ({
  harness,
}) => {
  test.slow();
  // Every bonus is 0.
  harness.seedWorld({
    actors: [createSurvivor("Ana"), createSurvivor("Ben")],
    users: createPlayers(["Ana", "Ben"]),
    items: [HEIST],
    settings: { "aptitude.ruleset": "ashfall" },
  });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const obstacle = await getItemUuid(gm, HEIST.name);
  const actors = ["Ana", "Ben"];
  const expectCounts = async (successes: number, failures: number) => {
    await expectTally(ana, `${successes} of 6`, `${failures} of 3`);
    await pollValue(() => getLoggedCounts(gm, HEIST.name)).toEqual([successes, failures]);
  };
  await gm.evaluate(() => game.actors.getName("Ben").update({ system: { health: { value: 10, max: 10 } } }));
  await postRequest(harness, gm, { obstacle, actors });
  await rollSkill(harness, gm, ana, "Ana", "Technology", [17]);
  await expectCounts(2, 0);
  await rollSkill(harness, gm, gm, "Ben", "Athletics", [11]);
  await expectCounts(2, 1);
  await (
    await expandRow(gm, "Ben")
  )
    .getByRole("button", { name: /damage/i })
    .first()
    .click();
  await pollValue(() => gm.evaluate(() => game.actors.getName("Ben").system.health.value)).toBe(7);

  await clickButton(getRequestCard(gm), "Next round");
  await expect(getQuickRollButtons(getRequestRow(ana, "Ana"))).toHaveText([/Athletics/, /Perception/]);
  await expect(getRequestCard(ana).locator(".apt-title")).not.toContainText("Technology");
  await clickButton(getRequestRow(ana, "Ana"), "Use a feature");
  await expectCounts(3, 1);
  await clickButton(getRequestRow(gm, "Ana"), "Take the feature back");
  await expectCounts(2, 1);
  // The raise makes Perception's Difficulty 16.
  await rollSkill(harness, gm, ana, "Ana", "Perception", [15]);
  await expectCounts(2, 2);

  // The card's Difficulty grades the added check, and leaves Ana's failure as it is.
  await getField(getRequestCard(gm), "addRoundCheck").selectOption({ label: "Survival" });
  await rollSkill(harness, gm, gm, "Ben", "Survival", [12]);
  await getRequestCard(gm)
    .locator("> .apt-gm")
    .getByRole("button", { name: /\b10\b/ })
    .click();
  await expectCounts(3, 2);
  await expect(getRowSummary(ana, "Ana")).toContainText("Failure");
  await clickButton(await expandRow(gm, "Ana"), "Take this roll back");
  await expectCounts(3, 1);

  await postRequest(harness, gm, { obstacle, actors });
  await expect(getRequestCards(ana)).toHaveCount(2);
  await expectCounts(3, 1);
  await rollSkill(harness, gm, ana, "Ana", "Athletics", [19]);
  await rollSkill(harness, gm, gm, "Ben", "Perception", [16]);
  await expectCounts(6, 1);
  await expect(getRequestStatus(ana)).toContainText("Partial success");
  await pollValue(() => getObstacleState(ana, obstacle)).toBe("overcome");
  await clickButton(await expandRow(gm, "Ben"), "Take this roll back");
  await expectCounts(5, 1);
  await expect(getQuickRollButtons(getRequestRow(gm, "Ben"))).toHaveText([/Perception/]);
});

test("without a failure limit there is no failure bar, a Boost counts, and Roll remaining applies a raise", async ({
  harness,
}) => {
  const raise = { raise: 30 };
  const approaches = {
    climb: { skill: "athletics", difficulty: 15, partial: raise, failure: raise },
    shove: { skill: "brawn", difficulty: 15, partial: raise, failure: raise },
  };
  seedPartyWorld(harness, 2, { items: [createObstacle("Haul", { challenge: true, successes: 3, approaches })] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { obstacle: await getItemUuid(gm, "Haul") });
  // Athletics is +5, so the total is 14.
  await rollSkill(harness, gm, ana, "Ana", "Athletics", [5, 4]);
  await expect(getRowSummary(ana, "Ana")).toContainText("Partial");
  await expectTally(ana, "0 of 3");
  await getBoostButton(getRequestRow(ana, "Ana")).click();
  await expectTally(ana, "1 of 3");
  await pollValue(() => getLoggedCounts(gm, "Haul")).toEqual([1, 0]);

  await clickButton(getRequestCard(gm), "Next round");
  await harness.setDiceResults(gm, [2, 2, 9, 9]);
  await getRequestCard(gm).locator("[data-action=rollRemainingRows]").click();
  await pollValue(() => getLoggedCounts(gm, "Haul")).toEqual([1, 2]);
  await expectTally(ana, "1 of 3");
});

test("the request dialog and a challenge's card save it as an obstacle", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const gm = await joinGm(harness);
  const getSavedItems = () => gm.evaluate(() => game.items.map(({ name, system }) => ({ name, ...system.parsed })));
  await postRequest(harness, gm, {
    mode: "challenge",
    checks: ["brawn"],
    rounds: [["brawn", "athletics"]],
    difficulty: 12,
  });
  await clickSectionButton(getRequestCard(gm), "More", "Save as an obstacle");
  await pollValue(getSavedItems).toMatchObject([
    { name: "Skill challenge", challenge: true, successes: 5, failures: 3 },
  ]);
  expect(Object.values((await getSavedItems())[0].approaches)).toMatchObject([
    { skill: "brawn", difficulty: 12 },
    { skill: "athletics", difficulty: 12 },
  ]);
  await pollValue(() => gm.evaluate(() => game.items.contents[0].sheet.rendered)).toBe(true);
  await gm.evaluate(() => game.items.contents[0].sheet.close());

  const dialog = await openRequestDialog(gm);
  await dialog.getByLabel("Kind").selectOption("Skill challenge");
  await dialog.getByLabel("Title").fill("The flood");
  await getField(dialog, "setComplexity").selectOption("Simple");
  await addRequestedCheck(dialog, "Athletics");
  await clickButton(dialog, "Save as an obstacle");
  await pollValue(async () => (await getSavedItems()).find(({ name }) => name === "The flood")).toMatchObject({
    successes: 3,
    failures: 2,
    approaches: { "athletics-1": { skill: "athletics" } },
  });
});
