import type { Page } from "@playwright/test";
import { createSceneSeed } from "../support/builders/scenes.ts";
import { createNpc } from "../support/builders/actors.ts";
import { expect, test } from "../support/harness.ts";
import { openSheet } from "../support/pages/actor-sheet.ts";
import { clickButton } from "../support/pages/controls.ts";
import { getLimits, openGmScreen } from "../support/pages/gm-screen.ts";
import { joinGm } from "../support/users.ts";
import { seedDefaultWorld } from "../support/worlds/default.ts";

const getBuiltTokenActors = (page: Page) => page.evaluate(() => testHost.builtTokenActors);

test("launch, the GM screen and world time build only the token actors that they need", async ({ harness }) => {
  const tokens = ["Untouched", "Wounded", "Marked", "Expiring"].map((name) => ({ name, actorId: "Guard" }));
  seedDefaultWorld(harness, { scenes: [{ name: "Old camp", tokens }] });
  const gm = await joinGm(harness);
  await gm.evaluate(async () => {
    const [, wounded, marked, expiring] = game.scenes.getName("Old camp").tokens.contents;
    await wounded.actor.update({ "system.health.value": 3 });
    await wounded.actor.setConditionLevel("prone", 1);
    const storeChange = ({ actor }, change, synced) =>
      actor.update({ "system.ledger.token": { entries: { "test#0": { order: 0, changes: [change] } }, synced } });
    await storeChange(marked, { type: "mark", key: "watched", mark: { id: "watched", label: "Watched" } }, {});
    await expiring.actor.setConditionLevel("prone", 1);
    await expiring.actor.update({
      "system.ledger.token.entries.test#0": {
        order: 99,
        changes: [{ type: "deadline", key: "condition:prone", until: 100 }],
      },
    });
  });
  await harness.waitForIdle();
  await harness.reloadPage(gm);
  await gm.evaluate(() => game.time.advance(60));
  await expect(getLimits(await openGmScreen(gm))).toContainText(["Watched"]);
  await harness.waitForIdle();
  expect(await getBuiltTokenActors(gm)).toEqual(["Marked"]);

  await gm.evaluate(() => game.time.advance(60));
  await expect.poll(() => harness.world.scenes[0].tokens[3].delta.effects.filter(({ name }) => name)).toEqual([]);
  expect(await getBuiltTokenActors(gm)).toEqual(["Marked", "Expiring"]);
});

test(
  "an adjustment that is removed from a base actor leaves its unlinked token at once",
  { tag: "@v13" },
  async ({ harness }) => {
    // The prototype token was linked after the token was created.
    const guard = createNpc(
      "Guard",
      { kryx: { adjustments: { "skill:stealth": 3 } } },
      { prototypeToken: { actorLink: true } },
    );
    harness.seedWorld({ actors: [guard], ...createSceneSeed([{ actorId: "Guard", actorLink: false }]) });
    const gm = await joinGm(harness);
    const getTokenBonus = () =>
      gm.evaluate(() => game.aptitude.checkFor(canvas.scene.tokens.getName("Guard").actor, { skill: "stealth" }).bonus);
    expect(await getTokenBonus()).toBe(3);
    const sheet = await openSheet(gm, "Guard");
    await clickButton(sheet, "Gear and effects");
    await clickButton(sheet, "Remove Stealth");
    await expect.poll(getTokenBonus).toBe(0);
  },
);

test("a token's bars offer health and the pool, and not stored internals", async ({ harness }) => {
  seedDefaultWorld(harness);
  const gm = await joinGm(harness);
  const attributes = await gm.evaluate(() =>
    ["character", "npc"].map((type) => {
      const { bar, value } = CONFIG.Actor.trackableAttributes[type];
      return [...bar, ...value].map((path) => foundry.utils.getProperty(game.actors.getName("Wren").system, path));
    }),
  );
  const expected = [{ value: 20, max: 30 }, { value: 3, max: 3 }, 10, 5];
  expect(attributes).toEqual([expected, expected]);
});
