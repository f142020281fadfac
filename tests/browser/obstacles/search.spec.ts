import type { Page } from "@playwright/test";
import { createCondition, createNpc } from "../support/builders/actors.ts";
import { createObstacle } from "../support/builders/items.ts";
import { createMapSeed, createObstacleDoor, createObstacleRegion, createWall } from "../support/builders/scenes.ts";
import { postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { clickButton, getButton, openDetails } from "../support/pages/controls.ts";
import { pollValue } from "../support/polling.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

const SEARCH = { skill: "perception", use: "search" };
const getItemId = (name: string) => name.padEnd(16, "0");
const getItemUuid = (name: string) => `Item.${getItemId(name)}`;

function createHiddenObstacle(name: string, difficulty: number, skill = "perception") {
  return {
    ...createObstacle(name, { state: "hidden", approaches: { spot: { skill, difficulty, states: ["hidden"] } } }),
    _id: getItemId(name),
  };
}

/** A wall with a secret door runs along x = 500. The Vault is behind it, and the Chasm is out of range. */
async function setUp(harness) {
  const difficulties = { Door: 12, Pit: 14, Wire: 15, Vault: 1, Chasm: 1 };
  const items = Object.entries(difficulties).map(([name, difficulty]) => createHiddenObstacle(name, difficulty));
  const createRegion = (name: string, x: number, y: number) =>
    createObstacleRegion({ x, y, width: 100, height: 100 }, getItemUuid(name));
  seedPartyWorld(harness, 2, {
    items: [...items, createHiddenObstacle("Rune", 1, "engineering")],
    actors: [createNpc("Lurker", {}, { effects: [createCondition("hidden")] }), createNpc("Spy")],
    ...createMapSeed({
      tokens: [
        { actorId: "Ana", x: 200, y: 100 },
        { actorId: "Ben", x: 100, y: 100 },
        { actorId: "Lurker", x: 200, y: 400, hidden: true },
        { actorId: "Spy", x: 700, y: 100, hidden: true },
      ],
      walls: [
        createWall([500, -900, 500, 300]),
        createObstacleDoor([500, 300, 500, 400], getItemUuid("Door"), { door: 2, ds: 0 }),
        createWall([500, 400, 500, 900]),
      ],
      regions: [
        createRegion("Pit", 200, 3_100),
        createRegion("Wire", 200, 100),
        createRegion("Vault", 500, 100),
        createRegion("Chasm", 200, 3_300),
        createRegion("Rune", 0, 0),
      ],
    }),
  });
  return joinGmAndPlayers(harness, 1);
}

const getSearchRows = (gm: Page) => getCard(gm).locator(".apt-card-search li");

/** The names of whatever is still hidden, among the things that a total of 14 finds. */
function listHidden(page: Page) {
  return page.evaluate(() => {
    const { tokens, walls, regions } = game.scenes.active;
    const isHidden = ({ uuid }) => game.aptitude.getObstacleState(uuid) === "hidden";
    const lurker = tokens.getName("Lurker");
    const states = {
      token: lurker.hidden,
      status: lurker.actor.statuses.has("hidden"),
      door: isHidden(walls.contents[1]),
      pit: isHidden(regions.contents[0]),
      wire: isHidden(regions.contents[1]),
    };
    return Object.keys(states).filter((key) => states[key]);
  });
}

const ALL_HIDDEN = ["token", "status", "door", "pit", "wire"];
const ROWS_AT_14 = [/Lurker.*\sFound/s, /Door.*12\s+Found/s, /Pit.*14\s+Found/s, /Wire.*15\s+Not found/s];

test("a player's secret search faces what is nearby, and one click reveals the finds, with undo", async ({
  harness,
}) => {
  const [gm, ana] = await setUp(harness);
  await harness.setDiceResults(gm, [7, 7]);
  await rollCheck(ana, SEARCH, "Ana");
  await expect(getSearchRows(gm)).toHaveText(ROWS_AT_14);
  await expect(getCard(gm).locator("textarea")).toHaveValue(/You notice: Door\. You notice: Pit\.$/);
  expect(await listHidden(ana)).toEqual(ALL_HIDDEN);

  await clickButton(getCard(gm), "Reveal what was found (3)");
  await pollValue(() => listHidden(ana)).toEqual(["wire"]);
  await openDetails(getCard(gm).locator(".apt-cut-off"));
  await clickButton(getCard(gm), "Put Spy back");
  await expect(getButton(getCard(gm), "Reveal what was found (1)")).toBeVisible();
  await clickButton(getCard(gm), "Undo the reveal");
  await pollValue(() => listHidden(ana)).toEqual(ALL_HIDDEN);

  await gm.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()));
  await clickButton(getCard(gm), "Reveal what was found (4)");
  await pollValue(() => ana.evaluate(() => canvas.scene.tokens.filter(({ hidden }) => hidden).length)).toBe(0);
  expect(harness.getReceivedText(ana)).not.toMatch(/candidates|unhidden/);
});

test("an open roll, a GM's roll and a request search too, and no write's size shows what is nearby", async ({
  harness,
}) => {
  const [gm, ana] = await setUp(harness);
  await gm.evaluate(async () => void (await game.settings.set("aptitude", "secretUses", false)));
  await harness.waitForIdle();
  const getSecretSizes = () =>
    Object.values<{ secrets?: object }>(harness.world.messages.at(-1).system.log).map(
      ({ secrets }) => JSON.stringify(secrets ?? {}).length,
    );
  const rollAsPlayerAndGm = async (expectedRows: RegExp[]) => {
    const sizes = [];
    for (const page of [ana, gm]) {
      await harness.setDiceResults(page, [7, 7]);
      await rollCheck(page, SEARCH, "Ana");
      await harness.waitForIdle();
      await expect(gm.locator(".chat-log .apt-card").last().locator(".apt-card-search li")).toHaveText(expectedRows);
      sizes.push(getSecretSizes());
    }
    return sizes;
  };
  const sizes = await rollAsPlayerAndGm(ROWS_AT_14);

  await harness.setDiceResults(gm, [2, 2, 7, 7]);
  await postRequest(harness, gm, { ...SEARCH, actors: ["Ana", "Ben"], difficulty: 30 });
  const request = gm.locator(".chat-log .apt-card").last();
  await request.locator("[data-action=rollRemainingRows]").click();
  await expect(request.locator(".apt-card-search li").last()).toHaveText(/Wire.*15, Ben\s+Found/s);

  await gm.evaluate(async () => void (await game.settings.set("aptitude", "observerRange", -1)));
  await harness.waitForIdle();
  expect(await rollAsPlayerAndGm([])).toEqual(sizes);
  await expect(ana.locator(".apt-card-search")).toHaveCount(0);
  expect(await listHidden(ana)).toEqual(ALL_HIDDEN);
  expect(harness.getReceivedText(ana)).not.toContain("candidates");
});
