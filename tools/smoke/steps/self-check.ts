import { LOAD_TIMEOUT_MS } from "../client.ts";
import type { Game } from "../foundry-api.ts";
import { type StepContext, expect } from "../step.ts";

declare const game: Game;

export async function runSelfCheck({ gm, addNote, addScreenshot }: StepContext): Promise<void> {
  await gm.page.evaluate(async () => {
    const menu = game.settings.menus.get("aptitude.selfCheck");
    if (!menu) throw new Error('The settings menu "aptitude.selfCheck" is not registered');
    await new menu.type().render({ force: true });
  });
  const dialog = gm.page.locator("#aptitude-self-check");
  await dialog.locator("[data-action=runSelfCheck]").click();
  const report = (await dialog.locator("[data-key=report]").textContent({ timeout: LOAD_TIMEOUT_MS })) ?? "";
  addNote(report);
  expect(report).toMatch(/ cleanUp\b/);
  expect(report.match(/^FAIL .*/gm) ?? [], "failed steps of the self-check").toEqual([]);
  await addScreenshot(gm);
}
