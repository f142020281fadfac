import type { Page } from "@playwright/test";
import { createCondition } from "../support/builders/actors.ts";
import { SCENE_ID } from "../support/builders/scenes.ts";
import { advanceTime } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { getHealthInput, getMarks, getSkillById, getBonus, openSheet } from "../support/pages/actor-sheet.ts";
import { getTokenStatus } from "../support/pages/canvas.ts";
import { getCard, getChatLog } from "../support/pages/chat-log.ts";
import { clickButton, getButton, submitForm } from "../support/pages/controls.ts";
import { clickSidebarButton } from "../support/pages/sidebar.ts";
import { getPrompt } from "../support/pages/windows.ts";
import { rollCheck } from "../support/game-api.ts";
import { pollValue } from "../support/polling.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createKryxWren } from "../support/worlds/kryx.ts";
import { GUARD_UUID, getActorUuid, postDrill, readMirrors, seedLedgerWorld, toggleButton } from "./world.ts";

/** A combat in its first round, in which it is Wren's turn and then the Guard's. */
const COMBAT = {
  scene: SCENE_ID,
  active: true,
  round: 1,
  turn: 0,
  combatants: [
    { actorId: "ActorWren0000001", initiative: 20 },
    { tokenId: "TokenGuard000001", sceneId: SCENE_ID, initiative: 10 },
  ],
};

async function passTurn(harness: TestHarness, gm: Page) {
  await clickSidebarButton(gm, "combat", "Next turn");
  await harness.waitForIdle();
}

test(
  "a condition ends with its roller's next turn, and Burning offers its damage once on each turn",
  { tag: "@v13" },
  async ({ harness }) => {
    seedLedgerWorld(harness, {
      actors: [createKryxWren({ _id: "ActorWren0000001", effects: [createCondition("burning", 2)] })],
      combats: [COMBAT],
    });
    const [gm, wren, bram] = await joinGmAndPlayers(harness, 2);
    const getTurnCards = (page: Page) => getChatLog(page).locator(".apt-turn");
    await harness.setDiceResults(gm, [3, 4, 1, 1]);
    await toggleButton(await postDrill(wren, "trip", GUARD_UUID));
    await passTurn(harness, gm);
    await expect(getTurnCards(wren)).toHaveText(/Burning, at the end of the turn\s+2d6: 3 4 = 7/);
    await expect(getTurnCards(bram).getByRole("button")).toHaveCount(0);
    await clickButton(getTurnCards(wren), "7 damage");
    await expect(getHealthInput(await openSheet(wren, "Wren"))).toHaveValue("3");

    await gm.evaluate(async () => void (await game.combat.previousTurn()));
    await passTurn(harness, gm);
    await passTurn(harness, gm);
    await expect(getTurnCards(gm)).toHaveCount(1);
    await expect(getTokenStatus(wren, "Guard", "prone")).toBeVisible();
    await passTurn(harness, gm);
    await expect(getTokenStatus(wren, "Guard", "prone")).toHaveCount(0);
    await expect(getTurnCards(gm)).toHaveCount(2);
  },
);

test(
  "a player gives a condition and an effect a duration, and each ends by world time for good",
  { tag: "@v13" },
  async ({ harness }) => {
    seedLedgerWorld(harness);
    const [gm, wren] = await joinGmAndPlayers(harness, 1);
    const sheet = await openSheet(wren, "Wren");
    const prompt = getPrompt(wren);
    await sheet.getByLabel("Add a condition").selectOption("poisoned");
    await clickButton(sheet, "Set how long Poisoned lasts");
    await prompt.getByLabel("Lasts").selectOption("minute");
    await prompt.getByLabel("How many").fill("10");
    await submitForm(prompt);
    await expect(sheet.locator(".apt-condition")).toHaveText(/Poisoned\s+10 minutes/);

    await clickButton(sheet, "Gear and effects");
    await clickButton(sheet, "Add effect");
    await prompt.getByLabel("Name").fill("Blessing");
    await prompt.getByLabel("Lasts").selectOption("hour");
    await submitForm(prompt);
    await wren.evaluate(
      async (generation) => {
        const change = { key: "flags.aptitude.bonus.all", value: "1" };
        const duration = generation === 14 ? { value: 60, units: "seconds" } : { seconds: 60 };
        await game.user.character.createEmbeddedDocuments("ActiveEffect", [
          { name: "Draught", changes: [{ ...change, mode: 2 }], duration },
        ]);
      },
      await wren.evaluate(() => game.release.generation),
    );
    await expect(sheet).toContainText("(1 hour)");
    await clickButton(sheet, "Skills");
    const bonus = getBonus(getSkillById(sheet, "athletics")).first();
    await expect(bonus).toHaveText("+8");

    await advanceTime(gm, 599);
    await expect(bonus).toHaveText("+7");
    await expect(getTokenStatus(wren, "Wren", "poisoned")).toBeVisible();
    await advanceTime(gm, 3_001);
    await expect(getTokenStatus(wren, "Wren", "poisoned")).toHaveCount(0);
    await expect(bonus).toHaveText("+5");
    await harness.waitForIdle();
    await advanceTime(gm, -3_300);
    await harness.waitForIdle();
    await expect(bonus).toHaveText("+5");
    await expect(sheet.locator(".apt-condition")).toHaveCount(0);
  },
);

test("a status toggled on the token ends those that it excludes, and the mark that depends on it", async ({
  harness,
}) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  const bram = getActorUuid(harness, "Bram");
  const toggleStatus = (id: string) =>
    gm.evaluate(async (status) => void (await game.actors.getName("Bram").toggleStatusEffect(status)), id);
  for (const id of ["stable", "dying"]) await toggleStatus(id);
  await pollValue(() => readMirrors(wren, bram)).toEqual({ health: 16, pool: 3, dying: 1 });

  await harness.setDiceResults(wren, [9, 9]);
  await rollCheck(wren, { skill: "sleight-of-hand", use: "secure-a-prisoner", targets: [bram] });
  await getButton(getCard(wren), /Tied up/).click();
  const marks = getMarks(await openSheet(gm, "Bram"));
  await expect(marks).toHaveText(/Tied up/);
  await expect(getTokenStatus(gm, "Bram", "restrained")).toBeVisible();
  await harness.waitForIdle();
  for (let count = 0; count < 2; count += 1) {
    await toggleStatus("restrained");
    await harness.waitForIdle();
  }
  await expect(marks).toHaveCount(0);
});

test("a chip shows rounds, and its prompt opens on the time that remains", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [, wren] = await joinGmAndPlayers(harness, 1);
  const sheet = await openSheet(wren, "Wren");
  await sheet.getByLabel("Add a condition").selectOption("poisoned");
  await clickButton(sheet, "Set how long Poisoned lasts");
  await getPrompt(wren).getByLabel("Lasts").selectOption("round");
  await getPrompt(wren).getByLabel("How many").fill("3");
  await submitForm(getPrompt(wren));
  await expect(sheet.locator(".apt-condition")).toContainText("3 rounds");
  await clickButton(sheet, "Set how long Poisoned lasts");
  await expect(getPrompt(wren).getByLabel("Lasts")).toHaveValue("round");
  await expect(getPrompt(wren).getByLabel("How many")).toHaveValue("3");
});
