import type { Locator } from "@playwright/test";
import type { Config, Game } from "../foundry-api.ts";
import { MAX_HEALTH, type StepContext, expect, postRequest } from "../step.ts";

declare const game: Game;
declare const CONFIG: Config;

/** Posts a request that both actors fail, and returns the button that applies and undoes `onFailure`. */
async function postFailedRequest({ gm, characterId, npcId }: StepContext, onFailure: object): Promise<Locator> {
  const card = gm.getMessage(await postRequest(gm, [characterId, npcId], { difficulty: 40, onFailure }));
  const original = await gm.page.evaluateHandle(() => CONFIG.Dice.randomUniform);
  try {
    // With criticals, the highest face would succeed against any Difficulty.
    await gm.page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.5));
    await card.locator("[data-action=rollRemainingRows]").click();
    const button = card.locator("[data-action=toggleFailedRows]:not([data-scale])");
    await expect(button).toBeVisible();
    return button;
  } finally {
    await gm.page.evaluate((randomUniform) => void (CONFIG.Dice.randomUniform = randomUniform), original);
  }
}

/** Two transactions on two actors, with the player's own edit between them, are undone oldest first. */
export async function undoDamage(context: StepContext): Promise<void> {
  const { gm, player, characterId, npcId, addScreenshot } = context;
  const expectState = async (damage: number[], isProne: boolean): Promise<void> => {
    const expected = damage.map((amount) => ({ health: MAX_HEALTH - amount, isProne }));
    for (const { page, role } of [gm, player]) {
      const getState = (): Promise<unknown> =>
        page.evaluate(
          (ids) =>
            ids
              .map((id) => game.actors.get(id))
              .map((actor) => ({ health: actor?.system.health.value, isProne: actor?.statuses.has("prone") })),
          [characterId, npcId],
        );
      await expect.poll(getState, `the character and the NPC on the client of the ${role}`).toEqual(expected);
    }
  };
  const toggleButton = async (button: Locator, isApplied: boolean): Promise<void> => {
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", String(isApplied));
    await expect(gm.page.locator("#sidebar .chat-log [aria-busy=true]")).toHaveCount(0);
  };

  const first = await postFailedRequest(context, { damage: "5", condition: "prone" });
  await toggleButton(first, true);
  await expectState([5, 5], true);
  await player.page.evaluate(
    async ([id, value]) => {
      await game.actors.get(id)?.update({ "system.health.value": value });
    },
    [characterId, MAX_HEALTH - 7] as const,
  );
  await expectState([7, 5], true);
  const second = await postFailedRequest(context, { damage: "4" });
  await toggleButton(second, true);
  await expectState([11, 9], true);
  await toggleButton(first, false);
  await expectState([6, 4], false);
  await addScreenshot(gm);
  await toggleButton(second, false);
  await expectState([2, 0], false);
}
