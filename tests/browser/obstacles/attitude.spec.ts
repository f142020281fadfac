import type { Page } from "@playwright/test";
import { sendCommand } from "../secrets/socket-commands.ts";
import { createCharacter, createNpc } from "../support/builders/actors.ts";
import { createSkillItem } from "../support/builders/items.ts";
import { createSceneSeed, layOutTokens } from "../support/builders/scenes.ts";
import { createPlayers, createRulesetSeed } from "../support/builders/worlds.ts";
import { rollCheck } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { openTokenSheet } from "../support/pages/actor-sheet.ts";
import { getCard, getChatLog, getCheckCards } from "../support/pages/chat-log.ts";
import { getConsequenceButton, getOutcomes, getTotal } from "../support/pages/check-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredMessages } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";

const ATTITUDE_PATTERN = /attitude|hostile|friendly|indifferent/i;

const FLATTERY = createSkillItem("Flattery", {
  id: "flattery",
  abilities: ["cha"],
  uses: [
    {
      id: "praise",
      name: "Praise",
      outcomes: [{ id: "pleased", text: "", automatic: true, consequences: [{ type: "attitude", steps: "5" }] }],
    },
  ],
});

/** The unlinked tokens Gate and Tower share an actor, which has `attitude` and which players can observe. */
async function setUpWorld(harness: TestHarness, ruleset: string, attitude?: string) {
  harness.seedWorld({
    ...createRulesetSeed(ruleset),
    actors: [
      createCharacter("Ana"),
      createNpc("Guard", attitude ? { [ruleset]: { attitude } } : {}, { ownership: { default: 2 } }),
    ],
    items: ruleset === "kryx" ? [FLATTERY] : [],
    users: createPlayers(["Ana"]),
    ...createSceneSeed(layOutTokens(["Gate", "Tower"].map((name) => ({ actorId: "Guard", name })))),
  });
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  return { gm, ana, targets: [await gm.evaluate(() => canvas.scene.tokens.getName("Gate").uuid)] };
}

function getAttitude(page: Page, tokenName = "Gate", ruleset = "kryx"): Promise<string | undefined> {
  return page.evaluate(
    ([name, id]) => canvas.scene.tokens.getName(name).actor.system[id].attitude,
    [tokenName, ruleset],
  );
}

test("Persuade reads a token's own attitude, and its shifts are clamped, undone in any order and keep an edit", async ({
  harness,
}) => {
  const { gm, ana, targets } = await setUpWorld(harness, "kryx");
  const storedLength = await gm.evaluate(
    async () => JSON.stringify(await Actor.create({ name: "New", type: "npc" })).length,
  );
  expect(storedLength).toBeLessThan(2_000);
  const attitudeSelect = (await openTokenSheet(gm, "Gate")).getByLabel("Attitude to the party");
  await attitudeSelect.selectOption("Hostile");
  await pollValue(() => getAttitude(ana)).toBe("hostile");
  expect(await getAttitude(ana, "Tower")).toBeFalsy();
  const playerSheet = await openTokenSheet(ana, "Gate");
  await expect(playerSheet.getByLabel("Size")).toBeVisible();
  await expect(playerSheet.getByLabel("Attitude to the party")).toHaveCount(0);

  await harness.setDiceResults(gm, Array(6).fill(10));
  for (const cardCount of [1, 2, 3]) {
    await rollCheck(ana, { skill: "persuasion", use: "persuade", targets }, "Ana");
    await expect(getCheckCards(ana)).toHaveCount(cardCount);
  }
  const getGmCard = (index: number) => getCheckCards(gm).nth(index);
  await expect(getGmCard(0).getByLabel("Attitude", { exact: false }).first()).toHaveValue("hostile");
  await expect(getOutcomes(getGmCard(0)).first()).toHaveText(/if that costs and risks nothing/);
  await expect(getCheckCards(ana).first()).toContainText("Gate");
  await expect(getTotal(getCheckCards(ana).first())).toHaveText("20");

  const toggleShift = async (index: number, isApplied: boolean, expected: string) => {
    const button = getConsequenceButton(getGmCard(index), "warms");
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", String(isApplied));
    await harness.waitForIdle();
    await expect(attitudeSelect).toHaveValue(expected);
  };
  await toggleShift(0, true, "indifferent");
  await toggleShift(1, true, "friendly");
  await toggleShift(2, true, "friendly");
  await toggleShift(0, false, "friendly");
  await attitudeSelect.selectOption("Indifferent");
  await pollValue(() => getAttitude(ana)).toBe("indifferent");
  await toggleShift(1, false, "hostile");
  expect(await getAttitude(ana, "Tower")).toBeFalsy();

  await getGmCard(0).getByRole("combobox", { name: "Attitude" }).selectOption("Friendly");
  await expect(getOutcomes(getGmCard(0)).first()).toHaveText(/serious cost/);
  await expect(getChatLog(ana)).not.toContainText(ATTITUDE_PATTERN);
});

test("a player's card shifts no attitude, by an automatic outcome or by a command", async ({ harness }) => {
  const { gm, ana, targets } = await setUpWorld(harness, "kryx", "hostile");
  const { message } = await rollCheck(ana, { skill: "flattery", use: "praise", targets }, "Ana");
  await expect(getConsequenceButton(getCard(gm), "pleased")).toHaveText(/Turn Friendly/);
  await expect(getConsequenceButton(getCard(ana), "pleased")).toHaveCount(0);
  const args = { message, slot: "only", outcome: "pleased", row: "", applied: true };
  expect(await sendCommand(ana, "toggleConsequence", args)).toMatch(/GmOnly/);
  expect(await getAttitude(gm)).toBe("hostile");

  await getConsequenceButton(getCard(gm), "pleased").click();
  await pollValue(() => getAttitude(ana)).toBe("friendly");
  expect(await sendCommand(ana, "toggleConsequence", { ...args, applied: false })).toMatch(/GmOnly/);
});

test("a roll that an attitude modifies is secret, and changes nothing until the GM applies it", async ({ harness }) => {
  const { gm, ana, targets } = await setUpWorld(harness, "graded", "friendly");
  const options = { skill: "persuasion", targets, modifiers: [{ label: "Rude", value: -10 }] };
  const getBonus = (page: Page) =>
    page.evaluate((checkOptions) => game.aptitude.checkFor(game.actors.getName("Ana"), checkOptions).bonus, options);
  expect([await getBonus(gm), await getBonus(ana)]).toEqual([0, -10]);

  await harness.setDiceResults(gm, [1]);
  expect(await rollCheck(ana, options, "Ana")).toEqual({ sealed: true });
  await pollValue(() => getStoredMessages(harness, "check")).toHaveLength(1);
  await expect(getTotal(getCheckCards(gm))).toHaveText("1");
  await expect(getChatLog(ana)).not.toContainText(ATTITUDE_PATTERN);
  expect(await getAttitude(ana, "Gate", "graded")).toBe("friendly");
  await getConsequenceButton(getCheckCards(gm), "turns-hostile").click();
  await pollValue(() => getAttitude(ana, "Gate", "graded")).toBe("hostile");
});
