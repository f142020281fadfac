import type { Locator, Page } from "@playwright/test";
import { createCondition } from "../support/builders/actors.ts";
import { rollAndGetCard } from "../support/dice.ts";
import { postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { openSheet, openUseDialog } from "../support/pages/actor-sheet.ts";
import { targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getDice, getMargin, getModifiers } from "../support/pages/check-card.ts";
import { getFormula } from "../support/pages/check-dialog.ts";
import { submitForm } from "../support/pages/controls.ts";
import { answerRequest, getRowSummary } from "../support/pages/request-card.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createRaider, createSurvivor, seedAshfallWorld } from "./world.ts";

function addConditions<Actor extends object>(actor: Actor, ...ids: string[]): Actor {
  return { ...actor, effects: ids.map((id) => createCondition(id)) };
}

async function openShotDialog(page: Page): Promise<Locator> {
  return openUseDialog(await openSheet(page, "Ana"), "Weapon Systems", "Fire Mounted Weapon");
}

const RAIDER = addConditions({ ...createRaider(), system: { level: 1, defense: 14 } }, "prone", "wounded");

test("the roller's and the target's conditions are switches in the dialog, and are named on the card", async ({
  harness,
}) => {
  seedAshfallWorld(harness, [addConditions(createSurvivor("Ana"), "wounded"), RAIDER]);
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  await targetTokens(player, "Raider");
  const dialog = await openShotDialog(player);
  await expect(dialog.getByLabel("Wounded −2")).toBeChecked();
  await expect(dialog.getByLabel("Changes Defense Value: Target is Wounded")).toBeChecked();
  await expect(dialog.getByLabel("Disadvantage: Target is Prone (at range)")).not.toBeChecked();
  await dialog.getByLabel("Advantage: Target is Prone (in melee)").check();
  await expect(getFormula(dialog)).toContainText("2d20");

  const card = await rollAndGetCard(harness, player, [3, 15], () => submitForm(dialog));
  await expectResult(card, 13, "Success");
  await expect(getModifiers(getCard(gm))).toContainText([
    "Intellect",
    "Wounded −2",
    "Advantage: Target is Prone (in melee)",
    "Defense Value −1: Target is Wounded",
  ]);
  await expect(getCard(gm)).not.toContainText("at range");
});

test("a hidden token's conditions do not reach the dice or the players", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Ana"), addConditions(createRaider(), "stunned")]);
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  const target = await gm.evaluate(async () => {
    const token = game.scenes.viewed.tokens.getName("Raider");
    await token.update({ hidden: true });
    return token.uuid;
  });
  const shot = { skill: "weapon-systems", use: "fire-mounted-weapon", targets: [target] };
  await rollAndGetCard(harness, gm, [12], () => rollCheck(gm, shot, "Ana"));
  await expect(getDice(getCard(player))).toHaveCount(1);
  expect(await player.evaluate(() => JSON.stringify(game.messages.contents))).not.toMatch(/stunned/i);
});

test("an unconscious character fails a Reflex save, alone and on a request that the GM rolls", async ({ harness }) => {
  seedAshfallWorld(harness, [addConditions(createSurvivor("Ana"), "unconscious"), createSurvivor("Ben")]);
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  const save = { save: "reflex", difficulty: 5 };
  const card = await rollAndGetCard(harness, player, [20], () => rollCheck(player, save, "Ana"));
  await expectResult(card, 20, "Failure");
  await expect(getMargin(card)).toHaveText("Unconscious");

  await postRequest(harness, gm, { ...save, actors: ["Ana", "Ben"] });
  for (const name of ["Ana", "Ben"]) await answerRequest(harness, gm, gm, name, [20]);
  await expect(getRowSummary(player, "Ana")).toContainText("Failure");
  await expect(getRowSummary(player, "Ben")).toContainText("Success");
});
