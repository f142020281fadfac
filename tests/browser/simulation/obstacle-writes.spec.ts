import { LOCK } from "../obstacles/world.ts";
import { rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getItemUuid, getObstacleState } from "../support/pages/obstacle.ts";
import { pollValue } from "../support/polling.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";
import { findObstacleErrors } from "./audit-obstacles.ts";
import { getWorldKeys } from "./audit.ts";
import type { Stored } from "./card-reader.ts";
import { buildHistory } from "./history.ts";
import { Simulation } from "./simulation.ts";

test("an attempt reaches its obstacle after a failed Item write, with no reconnection", async ({ harness }) => {
  seedPartyWorld(harness, 1, { items: [LOCK] });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const obstacle = await getItemUuid(gm, LOCK.name);
  let itemWriteCount = 0;
  harness.faults.pass = async ({ type }) => {
    if (type === "Item" && ++itemWriteCount === 1) throw new Error("The write failed (injected fault)");
  };
  await harness.setDiceResults(gm, [9, 9]);
  await rollCheck(ana, { obstacle, approach: "force" }, "Ana");
  await pollValue(() => getObstacleState(ana, obstacle), { timeout: 15_000 }).toBe("overcome");
  expect(itemWriteCount).toBe(2);
  expect(harness.errors.splice(0).filter((error) => !error.includes("injected fault"))).toEqual([]);
});

test("the obstacle audit passes a clean script, and finds a wrong degree and a lost entry", async ({ harness }) => {
  test.setTimeout(150_000);
  const simulation = new Simulation(harness, { ruleset: "kryx", actions: 0, seed: 1 });
  await simulation.openTabs();
  const [gm, , player] = simulation.tabs;
  const script = [
    [player, "obstacle attempts"],
    [gm, "obstacle requests"],
    [gm, "obstacle requests"],
    [gm, "remaining rows rolled"],
    [player, "Boosts"],
    [gm, "obstacle results toggled"],
    [gm, "obstacles changed"],
    [player, "obstacle attempts"],
  ] as const;
  for (const [index, [tab, name]] of script.entries()) {
    await pollValue(() => simulation.performAction(tab, name, index + 1)).toBe(true);
    await pollValue(() => harness.world.messages.some(({ system }) => system.state === "waiting")).toBe(false);
    await harness.waitForIdle();
  }
  const history = buildHistory(simulation, await getWorldKeys(simulation));
  expect(await findObstacleErrors(simulation, history)).toEqual([]);

  const logs: Stored[] = harness.world.items.flatMap(({ system }) => system.logs?.item ?? []);
  for (const { result } of logs.flatMap((log) => Object.values<Stored>(log)))
    if (result) result.degree = result.degree === "success" ? "failure" : "success";
  expect((await findObstacleErrors(simulation, history)).join()).toContain("has the wrong degree");
  for (const log of logs) for (const entryId of Object.keys(log)) Reflect.deleteProperty(log, entryId);
  expect((await findObstacleErrors(simulation, history)).join()).toContain("is lost");
});
