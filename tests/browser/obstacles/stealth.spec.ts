import type { Page } from "@playwright/test";
import { createNpc } from "../support/builders/actors.ts";
import { createMapSeed, createWall } from "../support/builders/scenes.ts";
import { postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getToken } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { getBoostButton, undoRuling } from "../support/pages/check-card.ts";
import { clickButton, openDetails } from "../support/pages/controls.ts";
import { openGmScreen } from "../support/pages/gm-screen.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createPartyMember, seedPartyWorld } from "../support/worlds/party.ts";

const SNEAK = { skill: "stealth", use: "avoid-notice" };

/** Ana has Stealth +2. The passive Perceptions are 11, 13, 19 and 19. Only the Cook is behind the wall. */
async function setUp(harness, { active = true } = {}) {
  const actors = Object.entries({ Guard: 0, Hound: 2, Owl: 8, Cook: 8 }).map(([name, wis]) =>
    createNpc(name, { kryx: { abilities: { wis } } }),
  );
  const tokens = ["Ana", "Guard", "Hound", "Owl"].map((actorId, index) => ({ actorId, x: 200, y: 100 + 200 * index }));
  const [scene] = createMapSeed({
    tokens: [...tokens, { actorId: "Cook", x: 600, y: 100 }],
    walls: [createWall([500, 0, 500, 150]), createWall([500, 150, 500, 900])],
  }).scenes;
  const scenes = active
    ? [scene]
    : [
        { ...scene, active },
        { name: "Inn", active: true },
      ];
  const ana = createPartyMember("Ana", { kryx: { ranks: { stealth: "proficient" } } });
  seedPartyWorld(harness, 1, { actors: [...actors, ana], scenes });
  return joinGmAndPlayers(harness, 1);
}

const getBadge = (page: Page, name: string) => getToken(page, name).locator(".token-text");

async function expectBadges(gm: Page, symbols: string[]) {
  await expect(gm.locator(".token-text")).toHaveText(symbols);
}

test("walls leave an observer out, and awareness follows the card until it is cleared", async ({ harness }) => {
  const [gm, ana] = await setUp(harness);
  await harness.setDiceResults(gm, [5, 5]);
  await rollCheck(ana, SNEAK, "Ana");
  await expectBadges(gm, ["z", "?", "!"]);
  const cutOff = getCard(gm).locator(".apt-cut-off");
  await openDetails(cutOff);
  await expect(cutOff).toHaveText(/Cut off by walls: 1\s+Cook/);
  await clickButton(cutOff, "Put Cook back");
  await expect(getBadge(gm, "Cook")).toHaveText("!");
  await undoRuling(getCard(gm), "Cook put back");
  await expect(getBadge(gm, "Cook")).toHaveCount(0);

  await getBoostButton(getCard(gm)).click();
  await expect(getBadge(gm, "Hound")).toHaveText("z");
  await gm.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Guard").control());
  await expect(getBadge(gm, "Guard")).toHaveText("z Unaware of Ana");
  await getToken(gm, "Guard").click({ button: "right", modifiers: ["Alt"] });
  await clickButton(gm, "Clear awareness: Unaware of Ana");
  await expect(getBadge(gm, "Guard")).toHaveCount(0);

  // The card is now older than the recent messages.
  await gm.evaluate(async () => {
    await ChatMessage.implementation.createDocuments(Array.from({ length: 101 }, () => ({ content: "Hello" })));
  });
  await harness.reloadPage(gm);
  const screen = await openGmScreen(gm);
  await expect(screen.locator(".apt-awareness li")).toHaveText([/Hound\s+Unaware of Ana/, /Owl/]);
  await clickButton(screen, "Clear all");
  await expect(screen.locator(".apt-awareness")).toHaveCount(0);
  await expectBadges(gm, []);
  await expectBadges(ana, []);
  expect(harness.getReceivedText(ana)).not.toMatch(/cutOff|epoch|"restore"|"observer"/);
});

test("a player's open roll and a request set awareness, and no write's size depends on it", async ({ harness }) => {
  const [gm, ana] = await setUp(harness);
  await gm.evaluate(async () => void (await game.settings.set("aptitude", "secretUses", false)));
  await harness.waitForIdle();
  const getSecretSizes = () =>
    Object.values<{ secrets?: object }>(harness.world.messages.at(-1).system.log).map(
      ({ secrets }) => JSON.stringify(secrets ?? {}).length,
    );
  await harness.setDiceResults(ana, [1, 2, 1, 2]);
  await rollCheck(ana, SNEAK, "Ana");
  await expectBadges(gm, ["!", "!", "!"]);
  const sizes = getSecretSizes();
  await expect(ana.locator(".apt-cut-off")).toHaveCount(0);

  await gm.evaluate(async () => {
    for (const wall of canvas.scene.walls) await wall.update({ sound: 0 });
  });
  await rollCheck(ana, SNEAK, "Ana");
  await expectBadges(gm, ["!", "!", "!", "!"]);
  expect(getSecretSizes()).toEqual(sizes);

  await harness.setDiceResults(gm, [10, 10]);
  await postRequest(harness, gm, { ...SNEAK, actors: ["Ana"], silent: true });
  await expectBadges(gm, ["z", "z", "z", "z"]);
  await expectBadges(ana, []);
});

test("the walls of the roller's scene apply while the GM views another", async ({ harness }) => {
  const [gm] = await setUp(harness, { active: false });
  await gm.evaluate(async (options) => {
    await game.scenes.getName("Yard").tokens.getName("Cook").actor.rollCheck(options);
  }, SNEAK);
  await expect(getCard(gm).locator(".apt-cut-off li")).toHaveText([/Ana/]);
});
