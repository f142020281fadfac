import { createNpc } from "../support/builders/actors.ts";
import { createObstacle } from "../support/builders/items.ts";
import { SCENE_ID, createMapSeed, createObstacleRegion } from "../support/builders/scenes.ts";
import { expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { getToken } from "../support/pages/canvas.ts";
import { getMessages, waitForChatRender } from "../support/pages/chat-log.ts";
import { clickButton, getButton, startClickCounter, submitForm } from "../support/pages/controls.ts";
import { dragToken, getPassiveCards } from "../support/pages/map.ts";
import { expectNotification } from "../support/pages/notifications.ts";
import { getObstacleDialog, getObstacleState } from "../support/pages/obstacle.ts";
import { answerRequest, getRequestCards, getRowSummaries } from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredMessages } from "../support/server-state.ts";
import { joinGm, joinGmAndPlayers, joinUsers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { TRAP } from "./world.ts";

const ITEM_ID = "ItemObstacle0001";
const REGION_ID = "RegionCorridor01";
const REGION_UUID = `Scene.${SCENE_ID}.Region.${REGION_ID}`;
const [START_X, REGION_X] = [200, 400];

/** A Kryx passive is 11 plus the bonus, so Ana has 11, Ben 12, Cy 13 and Dov 14. Only Dov meets Difficulty 14. */
const SPOT = { ...TRAP.system.approaches.spot, states: ["hidden"] };
const ARMED_TRAP = createObstacle(TRAP.name, {
  state: "hidden",
  approaches: { ...TRAP.system.approaches, spot: SPOT },
});

function seedCorridor(harness, item = ARMED_TRAP, seed = {}) {
  const names = ["Ana", "Ben", "Cy", "Dov", "Rat"];
  const tokens = names.map((actorId, row) => ({ actorId, x: START_X, y: 100 + 200 * row }));
  const bounds = { x: REGION_X, y: 100, width: 100, height: 1000 };
  const regions = [createObstacleRegion(bounds, `Item.${ITEM_ID}`, { _id: REGION_ID, name: "Corridor" })];
  const items = [{ ...item, _id: ITEM_ID }];
  seedPartyWorld(harness, 4, { actors: [createNpc("Rat")], items, ...createMapSeed({ tokens, regions }), ...seed });
}

async function expectTokenX(harness, name: string, x: number) {
  await pollValue(() => harness.world.scenes[0].tokens.find((token) => token.name === name).x).toBe(x);
  await harness.waitForIdle();
  expect(harness.world.scenes[0].tokens.find((token) => token.name === name).x).toBe(x);
}

async function waitForEntries(harness) {
  await harness.waitForIdle();
  await pollValue(() => getStoredMessages(harness, "entry")).toEqual([]);
  await waitForChatRender(harness);
}

test(
  "a trap stops those who enter, calls one save from those who miss it, and tells only the GM who notices",
  { tag: "@v13" },
  async ({ harness }) => {
    seedCorridor(harness);
    const [gm, ana] = await joinGmAndPlayers(harness, 1);
    await dragToken(gm, "Rat", 4);
    await expectTokenX(harness, "Rat", 600);

    const getGmClickCount = await startClickCounter(gm);
    await dragToken(ana, "Ana", 4);
    await expect(getRowSummaries(ana)).toHaveText([/Ana/]);
    await expectTokenX(harness, "Ana", REGION_X);
    expect(await getGmClickCount()).toBe(0);

    await getToken(gm, "Ben").click();
    for (const name of ["Cy", "Dov"]) await getToken(gm, name).click({ modifiers: ["Shift"] });
    await dragToken(gm, "Ben", 4);
    await expect(getRowSummaries(ana)).toHaveText([/Ana/, /Ben/, /Cy/]);
    await waitForEntries(harness);
    await expect(getRequestCards(ana)).toHaveCount(1);
    await expect(getMessages(ana)).toHaveCount(1);
    const card = getPassiveCards(gm).last();
    await expect(card).toContainText(/Dov notices\s+Perception: passive 14, Difficulty 14\s+Holes line the wall/);
    await expect(getButton(getPassiveCards(gm).first(), "Reveal")).toHaveCount(0);
    expect(JSON.stringify(getStoredMessages(harness, "passive"))).not.toMatch(/Actor\.|isNoticed|Dart trap/);

    await clickButton(card, "Reveal");
    await pollValue(() => getObstacleState(ana, REGION_UUID)).toBe("found");
    await expect(getButton(card, "Reveal")).toHaveCount(0);
    await answerRequest(harness, gm, ana, "Ana", [1, 1]);
    await pollValue(() => getObstacleState(ana, REGION_UUID)).toBe("triggered");
    await dragToken(ana, "Ana", -2);
    await expect(getToken(ana, "Ana")).toHaveCSS("left", `${START_X / 2}px`);
    await dragToken(ana, "Ana", 4);
    await expectTokenX(harness, "Ana", 600);
    await expectLocalized(harness);
  },
);

test("a passive score is tested once, and the stored data has one size whoever notices", async ({ harness }) => {
  seedCorridor(harness, createObstacle("Scratches", { state: "hidden", approaches: { spot: SPOT } }));
  const gm = await joinGm(harness);
  for (const [name, columnCount, x] of [
    ["Ana", 4, 600],
    ["Dov", 4, 600],
    ["Ana", -4, START_X],
  ] as const) {
    await dragToken(gm, name, columnCount);
    await expectTokenX(harness, name, x);
    await waitForEntries(harness);
  }
  await expect(getPassiveCards(gm)).toHaveText([/Ana does not notice/, /Dov notices/]);
  const [missed, noticed] = getStoredMessages(harness, "passive").map((message) => JSON.stringify(message).length);
  expect(missed).toBe(noticed);
  expect(harness.world.items[0].system.logs).toBeUndefined();

  await clickButton(gm.locator(".region-label"), "Corridor");
  await clickButton(gm.locator(".region-behavior-config"), "Open Scratches");
  await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), REGION_UUID);
  await expect(getObstacleDialog(gm)).toContainText("no longer exists");
  await expect(getPassiveCards(gm).first()).toContainText("no longer exists");
});

test("an entry waits for a GM, and one for another player's character is discarded", async ({ harness }) => {
  seedCorridor(harness);
  const [ana] = await joinUsers(harness, ["Player 1"]);
  await dragToken(ana, "Ana", 4);
  await expectNotification(ana, "Ana stops.");
  await expectTokenX(harness, "Ana", REGION_X);
  await ana.evaluate(async (placement) => {
    const report = { placement, token: canvas.scene.tokens.getName("Ben").id, movement: "m" };
    await ChatMessage.create({ type: "entry", system: { report } });
  }, getStoredMessages(harness, "entry")[0].system.report.placement);

  const gm = await joinGm(harness);
  await expect(getPassiveCards(gm)).toHaveCount(1);
  await waitForEntries(harness);
  await expect(getRowSummaries(ana)).toHaveText([/Ana/]);

  await gm.evaluate((id) => game.items.get(id).delete().then(Boolean), ITEM_ID);
  await dragToken(gm, "Ben", 4);
  await expectNotification(gm, "The obstacle of the Region Corridor no longer exists");
  await expectTokenX(harness, "Ben", 600);
});

test("a compendium's obstacle in a behaviour's field is imported", async ({ harness }) => {
  seedCorridor(harness);
  const documents = [{ ...ARMED_TRAP, _id: "ItemPackTrap0001", name: "Pit" }];
  harness.world.packs = [{ name: "traps", label: "Traps", type: "Item", locked: true, documents }];
  const gm = await joinGm(harness);
  await clickButton(gm.locator(".region-label"), "Corridor");
  const config = gm.locator(".region-behavior-config");
  await config.getByLabel("Obstacle", { exact: true }).fill("Compendium.world.traps.Item.ItemPackTrap0001");
  await submitForm(config);
  const getLinkedItem = () => {
    const link = harness.world.scenes[0].regions[0].behaviors[0].system.obstacle;
    return harness.world.items.find(({ _id }) => link === `Item.${_id}`)?.name;
  };
  await pollValue(getLinkedItem).toBe("Pit");
});
