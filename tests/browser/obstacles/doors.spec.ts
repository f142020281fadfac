import { createNpc } from "../support/builders/actors.ts";
import { createObstacle } from "../support/builders/items.ts";
import { SCENE_ID, createMapSeed, createObstacleDoor, createWall } from "../support/builders/scenes.ts";
import { expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { getToken, targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { clickButton, getButton, openDetails, startClickCounter, submitForm } from "../support/pages/controls.ts";
import { dropItem, getDoorIcon, getTokenHud } from "../support/pages/map.ts";
import { expectNotification } from "../support/pages/notifications.ts";
import { getApproachRow, getObstacleDialog, getObstacleState } from "../support/pages/obstacle.ts";
import { pollValue } from "../support/polling.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { LOCK } from "./world.ts";

const ITEM_ID = "ItemObstacle0001";
const DOOR_ID = "WallDoor00000001";
const OTHER_DOOR_ID = "WallDoor00000002";
const DOOR_UUID = `Scene.${SCENE_ID}.Wall.${DOOR_ID}`;
const PANEL = createObstacle("Loose panel", {
  state: "hidden",
  approaches: { pry: { skill: "athletics", difficulty: 10 } },
});

function setUp(harness, item, doorData = {}) {
  const walls = [
    createObstacleDoor([300, 100, 300, 300], `Item.${ITEM_ID}`, { _id: DOOR_ID, ...doorData }),
    createWall([300, 400, 300, 700], { _id: OTHER_DOOR_ID, door: 1, ds: 2 }),
  ];
  const tokens = [{ actorId: "Chest", x: 400, y: 800, hidden: true }];
  const items = [{ ...item, _id: ITEM_ID }];
  seedPartyWorld(harness, 1, { actors: [createNpc("Chest")], items, ...createMapSeed({ walls, tokens }) });
  return joinGmAndPlayers(harness, 1);
}

test(
  "a player picks a lock in two clicks and none of the GM's, and undo or locking by hand restores it",
  { tag: "@v13" },
  async ({ harness }) => {
    const [gm, ana] = await setUp(harness, LOCK);
    const door = getDoorIcon(ana, DOOR_ID);
    await getDoorIcon(ana, OTHER_DOOR_ID).click();
    await harness.setDiceResults(gm, [10, 9, 9]);
    const clickCounters = await Promise.all([ana, gm].map(startClickCounter));
    await door.click();
    await clickButton(getApproachRow(getObstacleDialog(ana), "pick"), /^Roll/);
    await expect(door).toHaveAccessibleName("Closed door");
    expect(await Promise.all(clickCounters.map((getCount) => getCount()))).toEqual([2, 0]);
    await expect(getDoorIcon(ana, OTHER_DOOR_ID)).toHaveAccessibleName("Locked door");

    await door.click();
    await expect(door).toHaveAccessibleName("Open door");
    await clickButton(getCard(gm), "Undo: Overcome");
    await expect(door).toHaveAccessibleName("Locked door");

    // Athletics +5 and 18 on the dice meet Difficulty 20. Each character may force the door once.
    await harness.setDiceResults(gm, [9, 9]);
    await door.click();
    await clickButton(getObstacleDialog(ana), "Roll Force it");
    await expect(getDoorIcon(gm, DOOR_ID)).toHaveAccessibleName("Closed door");
    await getDoorIcon(gm, DOOR_ID).click({ button: "right" });
    await pollValue(() => getObstacleState(ana, DOOR_UUID)).toBe("found");
    await door.click();
    await expect(getButton(getObstacleDialog(ana), "Roll Force it")).toBeVisible();

    await harness.setDiceResults(gm, [2, 2]);
    await clickButton(getApproachRow(getObstacleDialog(ana), "pick"), /^Roll/);
    await pollValue(() => getObstacleState(ana, DOOR_UUID)).toBe("broken");
    await harness.waitForIdle();
    await expect(door).toHaveAccessibleName("Locked door");

    await gm.evaluate((id) => game.items.get(id).delete().then(Boolean), ITEM_ID);
    await harness.waitForIdle();
    await door.click();
    await expectNotification(ana, "That obstacle no longer exists.");
  },
);

test("a found secret door becomes a door after an interrupted write, and undo conceals it", async ({ harness }) => {
  const [gm, ana] = await setUp(harness, PANEL, { door: 2, ds: 0 });
  const door = getDoorIcon(ana, DOOR_ID);
  await getDoorIcon(gm, DOOR_ID).click({ modifiers: ["Shift"] });
  const write = harness.faults.holdNext({ type: "Wall", action: "update" });
  await clickButton(getObstacleDialog(gm), "Found");
  await write.reached;
  harness.expectError(/The write was dropped/);
  await expect(door).toHaveCount(0);
  write.drop();
  await harness.reloadPage(gm);
  await door.click();
  await expect(door).toHaveAccessibleName("Open door");

  await getDoorIcon(gm, DOOR_ID).click({ modifiers: ["Shift"] });
  await openDetails(getObstacleDialog(gm).locator("details"));
  await clickButton(getObstacleDialog(gm), "Undo Set to Found");
  await expect(door).toHaveCount(0);
  await expect(getDoorIcon(gm, DOOR_ID)).toHaveAccessibleName("Closed door (secret)");

  await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), DOOR_UUID);
  await expect(getObstacleDialog(gm)).toContainText("no longer exists");
});

test("the GM places an obstacle by a field or a drop, and a found token is revealed to players", async ({
  harness,
}) => {
  const [gm, ana] = await setUp(harness, PANEL);
  await getDoorIcon(ana, DOOR_ID).click();
  await gm.mouse.dblclick(150, 215);
  const config = gm.locator(".wall-config");
  await config.getByLabel("Obstacle", { exact: true }).selectOption("Loose panel");
  await submitForm(config);
  await pollValue(() => getObstacleState(ana, `Scene.${SCENE_ID}.Wall.${OTHER_DOOR_ID}`)).toBe("hidden");
  await expect(getObstacleDialog(ana)).toHaveCount(0);

  await dropItem(gm, "Loose panel", getToken(gm, "Chest"));
  await expectNotification(gm, "Placed Loose panel.");
  await getToken(gm, "Chest").click({ button: "right", modifiers: ["Alt"] });
  await clickButton(getTokenHud(gm), "Open Loose panel");
  await expect(getToken(ana, "Chest")).toHaveCount(0);
  await clickButton(getObstacleDialog(gm), "Found");
  await targetTokens(ana, "Chest");
  await expect(getApproachRow(getObstacleDialog(ana), "pry")).toBeVisible();
  expect(await getObstacleState(ana, DOOR_UUID)).toBe("hidden");
  await clickButton(getObstacleDialog(gm), "Hidden");
  await expect(getToken(ana, "Chest")).toHaveCount(0);
  await expectLocalized(harness);
});
