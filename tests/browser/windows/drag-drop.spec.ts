import type { Locator } from "@playwright/test";
import { createConditionItem, createGear, createSkillItem } from "../support/builders/items.ts";
import { expect, test } from "../support/harness.ts";
import { openSheet } from "../support/pages/actor-sheet.ts";
import { clickButton, getButton } from "../support/pages/controls.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinGm } from "../support/users.ts";
import { BRAM, WREN, seedDefaultWorld } from "../support/worlds/default.ts";

const getRow = (sheet: Locator, name: string) => sheet.locator("li[data-uuid]", { hasText: name });

test("gear, skills, effects and conditions can be dropped on a sheet, and repeating a drop is harmless", async ({
  harness,
}) => {
  const items = [createGear("Sling", { skill: "athletics" }), createSkillItem("Juggling", { abilities: ["dex"] })];
  seedDefaultWorld(harness, {
    actors: [{ ...WREN, items, effects: [{ name: "Blessed" }] }, BRAM],
    items: [createConditionItem("Soaked", { id: "soaked" })],
  });
  const gm = await joinGm(harness, { viewport: { width: 1800, height: 900 } });
  const [source, target] = [await openSheet(gm, "Wren"), await openSheet(gm, "Bram")];
  await gm.evaluate(() => game.actors.contents.forEach(({ sheet }, index) => sheet.setPosition({ left: 730 * index })));
  await clickButton(source, "Gear and effects");
  const dropOn = async (dragged: Locator, sheet: Locator) => {
    await dragged.dragTo(sheet.locator(".apt-abilities"));
    await harness.waitForIdle();
  };
  await harness.waitForIdle();
  harness.writes.length = 0;
  for (const name of ["Sling", "Blessed"]) await dropOn(getRow(source, name), source);
  expect(harness.writes).toEqual([]);

  // The name of gear with a skill is also the handle for the hotbar.
  const write = harness.faults.holdNext({ type: "Item", action: "create" });
  await getButton(source, "Sling").dragTo(target.locator(".apt-abilities"));
  await write.reached;
  await getButton(source, "Sling").dragTo(target.locator(".apt-abilities"));
  write.release();
  for (const name of ["Juggling", "Juggling", "Blessed", "Blessed"]) await dropOn(getRow(source, name), target);
  await dropOn(getButton(await openSidebarTab(gm, "items"), "Soaked"), target);

  const getNames = (field: "items" | "effects") => getStoredActor(harness, "Bram")[field].map(({ name }) => name);
  await expect.poll(() => getNames("effects")).toEqual(["Blessed", "Soaked"]);
  expect(getNames("items")).toEqual(["Sling", "Juggling"]);
});
