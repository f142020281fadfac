import type { Page } from "@playwright/test";
import { createColumnScene } from "../support/builders/scenes.ts";
import { RULESETS, createRulesetSeed } from "../support/builders/worlds.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { getMessages } from "../support/pages/chat-log.ts";
import { getSelfCheckDialog, runSelfCheck } from "../support/pages/setup-dialogs.ts";
import { joinUsers } from "../support/users.ts";
import { seedDefaultWorld } from "../support/worlds/default.ts";

function snapshotDocuments({ world }: TestHarness) {
  const { actors, items, messages, macros, journal, scenes, combats } = world;
  return structuredClone({ actors, items, messages, macros, journal, scenes, combats });
}

async function runAndGetFailures(gm: Page): Promise<string[]> {
  const report = await (await runSelfCheck(gm)).getByLabel("Report", { exact: true }).textContent();
  return report.split("\n").filter((line) => line.startsWith("FAIL"));
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: the self-check passes, and deletes every document that it created`,
    { tag: "@v13" },
    async ({ harness }) => {
      seedDefaultWorld(harness, { ...createRulesetSeed(ruleset), ...createColumnScene("Guard") });
      const [player, gm] = await joinUsers(harness, ["Player 1", "Gamemaster"]);
      const before = snapshotDocuments(harness);
      expect(await runAndGetFailures(gm)).toEqual([]);
      const dialog = getSelfCheckDialog(gm);
      await expect(dialog).toContainText("Everything worked.");
      await expect(dialog).toContainText(`${ruleset}, on Foundry ${harness.generation}.`);
      await expect(dialog).not.toContainText("Wren");
      await expect(dialog.getByRole("img", { name: "Skipped" })).toHaveCount(0);
      await harness.waitForIdle();
      expect(snapshotDocuments(harness)).toEqual(before);
      for (const page of [gm, player]) {
        await expect(getMessages(page)).toHaveCount(0);
        await expect(page.locator(".application.aptitude:not(.apt-self-check)")).toHaveCount(0);
      }
      await expectLocalized(harness);
    },
  );
}

test("the self-check skips the steps that would activate a scene or end an actor's effect", async ({ harness }) => {
  const entry = {
    order: 1,
    changes: [{ type: "status", key: "condition:prone", levels: 1, max: 1, ends: "encounter" }],
  };
  const system = { ledger: { actor: { entries: { "manual-a-1": entry }, synced: {} } } };
  harness.seedWorld({ ...createRulesetSeed("kryx"), actors: [{ name: "Wren", type: "character", system }] });
  const gm = await harness.joinAs("Gamemaster");
  const isProne = () => gm.evaluate(() => game.actors.getName("Wren").statuses.has("prone"));
  await expect.poll(isProne).toBe(true);
  const dialog = await runSelfCheck(gm);
  await expect(dialog).toContainText(/skip token: No scene is active.*skip turns: Deleting a combat would end/s);
  await expect(dialog.getByRole("img", { name: "Skipped" })).toHaveCount(4);
  expect(harness.writes.filter(({ type }) => ["Scene", "Combat"].includes(type))).toEqual([]);
  expect(await isProne()).toBe(true);
});

/** Each fault is injected into the GM's page, and must fail the step that matches `step`. */
const FAULTS: [name: string, step: RegExp, injectFault: () => void][] = [
  [
    "a Roll with a wrong total",
    /^FAIL public/,
    () => {
      const { evaluate } = Roll.prototype;
      Roll.prototype.evaluate = async function (options) {
        await evaluate.call(this, options);
        this._total += 1;
        return this;
      };
    },
  ],
  [
    "a hook that clears the blind flag",
    /^FAIL secret/,
    () => void Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ blind: false })),
  ],
  [
    "a ledger entry that is dropped from a manual edit",
    /^FAIL undo.*_preUpdate/,
    () =>
      void Hooks.on("preUpdateActor", (_actor, changes, options) => {
        if (!options.aptitudeLedger) delete changes.system?.ledger;
      }),
  ],
  ["a missing pack", /^FAIL packs.*kryx-gear/, () => void game.packs.delete("aptitude.kryx-gear")],
  [
    "a sheet that throws",
    /^FAIL sheets.*Injected/,
    () => {
      foundry.applications.sheets.ItemSheetV2.prototype._renderFrame = () => {
        throw new Error("Injected");
      };
    },
  ],
];

for (const [name, step, injectFault] of FAULTS) {
  test(`the self-check reports ${name}, and still cleans up`, async ({ harness }) => {
    harness.seedWorld(createRulesetSeed("kryx"));
    const gm = await harness.joinAs("Gamemaster");
    const before = snapshotDocuments(harness);
    await gm.evaluate(injectFault);
    expect(await runAndGetFailures(gm)).toContainEqual(expect.stringMatching(step));
    await expect(getSelfCheckDialog(gm)).toContainText("Steps that failed");
    await harness.waitForIdle();
    expect(snapshotDocuments(harness)).toEqual(before);
  });
}
