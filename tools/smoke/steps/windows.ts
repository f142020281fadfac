import type { Locator } from "@playwright/test";
import type { Game } from "../foundry-api.ts";
import { type StepContext, expect } from "../step.ts";

declare const game: Game;

async function measureHeight(element: Locator): Promise<number> {
  return (await element.boundingBox())?.height ?? Number.NaN;
}

export async function minimizeSheet({ player, characterId, addScreenshot }: StepContext): Promise<void> {
  const sheet = await player.page.evaluateHandle(async (id) => {
    const actor = game.actors.get(id);
    if (!actor) throw new Error(`The player's client has no actor ${id}`);
    await actor.sheet.render({ force: true });
    return actor.sheet;
  }, characterId);
  const element = player.page.locator(`[id="${await sheet.evaluate(({ id }) => id)}"]`);
  const heightLimit = 2 * (await measureHeight(element.locator(".window-header")));
  await addScreenshot(player);
  await sheet.evaluate(async (application) => {
    await application.minimize();
  });
  await expect.poll(() => measureHeight(element), "the minimised sheet's height").toBeLessThanOrEqual(heightLimit);
  await addScreenshot(player);
  await sheet.evaluate(async (application) => {
    await application.maximize();
  });
  await expect.poll(() => measureHeight(element), "the restored sheet's height").toBeGreaterThan(heightLimit);
}
