/** Checks and requests as two users make them. Each step registers what the player must and must not have received. */
import { randomUUID } from "node:crypto";
import type { Game } from "../foundry-api.ts";
import { ABILITY, type StepContext, createTextTarget, expect, postRequest, rollCheck } from "../step.ts";

declare const game: Game;

const DICE_PATTERN = /"faces\\*":\[\d/;
const SHOWN_DIFFICULTY = 83;
const HIDDEN_DIFFICULTY = 87;

/** Matches `value` as a JSON number, or as a word in a text, and not inside an id, a timestamp or a ciphertext. */
function createNumberPattern(value: number): RegExp {
  return new RegExp(`[:,[ >]${value}[,}\\] <"\\\\]`);
}

export async function rollPublicCheck(context: StepContext): Promise<void> {
  const { gm, player, characterId, controls, addScreenshot } = context;
  const own = await rollCheck(player, characterId, { difficulty: 10 });
  const label = `Public ${randomUUID().slice(0, 13)}`;
  const options = { modifiers: [{ label, value: 1 }], difficulty: SHOWN_DIFFICULTY, veiled: false };
  const byGm = await rollCheck(gm, characterId, options);
  for (const client of [gm, player])
    for (const { messageId, total } of [own, byGm])
      await expect(client.getMessage(messageId).locator(".apt-total")).toHaveText(String(total));
  const { messageId } = byGm;
  controls.push(
    createTextTarget("a public modifier's label", label),
    { description: "a public check's dice", pattern: DICE_PATTERN, messageId },
    { description: "a shown Difficulty", pattern: createNumberPattern(SHOWN_DIFFICULTY), messageId },
  );
  await addScreenshot(player);
}

export async function rollSecretCheck(context: StepContext): Promise<void> {
  const { gm, player, characterId, secrets, addScreenshot } = context;
  const label = `Secret ${randomUUID().slice(0, 13)}`;
  secrets.push(createTextTarget("a secret modifier's label", label));
  await rollCheck(gm, characterId, { secret: true, modifiers: [{ label, value: 1 }] });

  const deferredId = await player.page.evaluate(
    async ([id, ability]) => {
      await game.actors.get(id)?.rollCheck({ ability, targets: [], visibility: "public", secret: true });
      return game.messages.contents.findLast(({ type }) => type === "ask")?.id ?? "";
    },
    [characterId, ABILITY] as const,
  );
  const getResultId = (): Promise<string> =>
    gm.page.evaluate((id) => game.messages.get(id)?.system.result ?? "", deferredId);
  await expect.poll(getResultId, "the GM's client to roll the deferred check").not.toBe("");
  const messageId = await getResultId();
  secrets.push({ description: "a secret check's dice", pattern: DICE_PATTERN, messageId });
  const card = gm.getMessage(messageId);
  await expect(card.locator(".apt-total")).toBeVisible();

  const answer = `Answer ${randomUUID().slice(0, 13)}`;
  secrets.push(createTextTarget("a whispered answer", answer));
  await card.locator(".apt-answer textarea").fill(answer);
  await card.locator("[data-action=sendAnswer]").click();
  await expect(player.page.locator("#sidebar .chat-log").getByText(answer)).toBeVisible();
  await expect(player.getMessage(deferredId)).toBeVisible();
  for (const id of [deferredId, messageId]) await expect(player.getMessage(id).locator(".apt-total")).toHaveCount(0);
  await addScreenshot(gm);
  await addScreenshot(player);
}

export async function answerRequest({ gm, player, characterId, secrets, addScreenshot }: StepContext): Promise<void> {
  const messageId = await postRequest(gm, [characterId], { difficulty: HIDDEN_DIFFICULTY, hidden: true });
  secrets.push({ description: "a hidden Difficulty", pattern: createNumberPattern(HIDDEN_DIFFICULTY), messageId });
  const rollButton = player.getMessage(messageId).locator("[data-action=rollRow]:not([data-dialog])");
  await expect(rollButton).toBeVisible();
  await addScreenshot(player);
  await rollButton.click();
  const total = await gm.getMessage(messageId).locator(".apt-row-total").innerText();
  await expect(player.getMessage(messageId).locator(".apt-row-total")).toHaveText(total);
  await expect(gm.getMessage(messageId)).toContainText(String(HIDDEN_DIFFICULTY));
}
