/** Cards and placements whose obstacle or rule set has changed since they were created. */
import { createObstacle } from "../support/builders/items.ts";
import { SCENE_ID, createMapSeed, createObstacleDoor, createObstacleRegion } from "../support/builders/scenes.ts";
import { createRulesetSeed } from "../support/builders/worlds.ts";
import { postRequest, setWorldSetting } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getBoostButton } from "../support/pages/check-card.ts";
import { clickButton, submitForm } from "../support/pages/controls.ts";
import { dragToken, dropItem, getDoorIcon } from "../support/pages/map.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { getCardObstacle, getItemUuid, getObstacleState } from "../support/pages/obstacle.ts";
import {
  answerRequest,
  getRequestCard,
  getRequestCards,
  getRowSummaries,
  getRowSummary,
} from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { joinGm, joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { LOCK, TRAP } from "./world.ts";

const ITEM_ID = "ItemObstacle0001";
const DOOR_ID = "WallDoor00000001";
const DOOR_UUID = `Scene.${SCENE_ID}.Wall.${DOOR_ID}`;
const GATE = createObstacle("Gate", { approaches: { force: { skill: "athletics", difficulty: 30 } } });
const TOKENS = ["Ana", "Ben"].map((actorId, row) => ({ actorId, x: 200, y: 200 + 200 * row }));
const REGION_BOUNDS = { x: 400, y: 100, width: 100, height: 500 };

function seedTrap(harness, seed = {}) {
  const regions = [createObstacleRegion(REGION_BOUNDS, `Item.${ITEM_ID}`)];
  const items = [
    { ...TRAP, _id: ITEM_ID },
    { ...TRAP, name: "Pit" },
  ];
  seedPartyWorld(harness, 2, { items, ...createMapSeed({ tokens: TOKENS, regions }), ...seed });
}

test("a Boost or a late roll does not reach the obstacle that has replaced the card's own", async ({ harness }) => {
  const walls = [createObstacleDoor([600, 100, 600, 300], `Item.${ITEM_ID}`, { _id: DOOR_ID })];
  seedPartyWorld(harness, 2, { items: [{ ...LOCK, _id: ITEM_ID }, GATE], ...createMapSeed({ walls }) });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { obstacle: DOOR_UUID, approach: "force" });
  // Athletics +5 and 14 on the dice miss Difficulty 20 by 1.
  await answerRequest(harness, gm, ana, "Ana", [7, 7]);
  await dropItem(gm, "Gate", getDoorIcon(gm, DOOR_ID));
  await expect(getCardObstacle(gm)).toHaveText("That obstacle no longer exists.");
  await expect(getCardObstacle(ana)).toHaveCount(0);

  await getBoostButton(getRequestCard(ana)).click();
  await expect(getRowSummary(gm, "Ana")).toContainText("Success");
  await answerRequest(harness, gm, gm, "Ben", [9, 9]);
  await expect(getRowSummary(gm, "Ben")).toContainText("Success");
  await harness.waitForIdle();
  expect(await getObstacleState(gm, DOOR_UUID)).toBe("found");
  await expect(getDoorIcon(ana, DOOR_ID)).toHaveAccessibleName("Locked door");

  await dropItem(gm, "Vault door", getDoorIcon(gm, DOOR_ID));
  await expect(getCardObstacle(gm)).toContainText("Vault door");
});

test("an entry does not join the request of the Region's former obstacle or rule set", async ({ harness }) => {
  seedTrap(harness);
  const gm = await joinGm(harness);
  await dragToken(gm, "Ana", 4);
  await expect(getRowSummaries(gm)).toHaveText([/Ana/]);
  await gm.locator(".region-label button").click();
  const config = gm.locator(".region-behavior-config");
  await config.getByLabel("Obstacle", { exact: true }).fill(await getItemUuid(gm, "Pit"));
  await submitForm(config);
  await dragToken(gm, "Ben", 4);
  await expect(getRequestCards(gm)).toHaveCount(2);

  await setWorldSetting(harness, gm, "ruleset", "ashfall");
  await harness.reloadPage(gm);
  await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Ana");
    await token.move({ x: 200, y: 200 });
    await token.move({ x: 400, y: 200 });
  });
  await expect(getRequestCards(gm)).toHaveCount(3);
});

test("a Region and a challenge leave out a check that the rule set lacks", async ({ harness }) => {
  const approaches = { climb: { skill: "athletics", difficulty: 10 }, heave: { skill: "brawn", difficulty: 10 } };
  const chase = createObstacle("Chase", { challenge: true, successes: 3, failures: 3, approaches });
  // Graded outcomes has neither the Reflex save nor Brawn.
  seedTrap(harness, { ...createRulesetSeed("graded"), items: [{ ...TRAP, _id: ITEM_ID }, chase] });
  const gm = await joinGm(harness);
  await dragToken(gm, "Ana", 4);
  await pollValue(() => harness.world.scenes[0].tokens[0].x).toBe(600);

  await postRequest(harness, gm, { obstacle: await getItemUuid(gm, "Chase") });
  await expect(getRequestCards(gm)).toHaveText([/Athletics/]);
  await expect(getNotifications(gm)).toHaveText([]);
});

test("each row of an open request faces the complications so far, and each of them once", async ({ harness }) => {
  const climb = { skill: "athletics", difficulty: 10, partial: { raise: 5 }, failure: { raise: 5 } };
  seedPartyWorld(harness, 3, { items: [createObstacle("Scree", { approaches: { climb } })] });
  const gm = await joinGm(harness);
  const obstacle = await getItemUuid(gm, "Scree");
  await postRequest(harness, gm, { obstacle, actors: ["Ana"] });
  await answerRequest(harness, gm, gm, "Ana", [1, 1]);

  // With Athletics +5, the totals 7, 19 and 25 face the Difficulties 15, 20 and 25.
  await postRequest(harness, gm, { obstacle });
  await harness.setDiceResults(gm, [1, 1, 7, 7, 10, 10]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummaries(gm)).toHaveText([/Failure/, /Partial/, /Success/]);
  await pollValue(() => getObstacleState(gm, obstacle)).toBe("overcome");
});
