import { createGear } from "../support/builders/items.ts";
import { rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import {
  addPermanentBonus,
  getBonus,
  getPassive,
  getPermanentBonuses,
  getSkillById,
  openSheet,
  openTokenSheet,
  rollUse,
} from "../support/pages/actor-sheet.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getModifiers } from "../support/pages/check-card.ts";
import { clickButton, getSubmitButton, submitForm } from "../support/pages/controls.ts";
import { getFormError, getPrompt } from "../support/pages/windows.ts";
import { getStoredActor } from "../support/server-state.ts";
import { createRaider, createSurvivor, seedAshfallWorld } from "./world.ts";

const FORAGER = { ranks: { survival: "proficient" }, focuses: { survival: "forager" } };

test(
  "a player adds, edits and removes a permanent bonus, which stacks with a focus",
  { tag: "@v13" },
  async ({ harness }) => {
    const label = "<b>Wastelander</b>";
    seedAshfallWorld(harness, [createSurvivor("Ana", FORAGER)]);
    const player = await harness.joinAs("Player 1");
    const sheet = await openSheet(player, "Ana");
    const survival = getSkillById(sheet, "survival");
    await clickButton(sheet, "Advancement");
    await addPermanentBonus(sheet, label, "skill.survival", "+2");
    await expect(getPermanentBonuses(sheet)).toHaveText([`${label} +2 on Survival`]);

    await clickButton(sheet, "Skills");
    await expect(getBonus(survival)).toHaveText("+4");
    await expect(getPassive(survival)).toHaveText("14");
    await harness.setDiceResults(player, [6]);
    await rollUse(sheet, "Survival", "Forage", { difficulty: 12 });
    await expectResult(getCard(player), 12, "Success");
    await expect(getModifiers(getCard(player))).toContainText(["Proficient +2", "Forager +2", `${label} +2`]);

    await clickButton(sheet, "Advancement");
    await clickButton(sheet, `Edit ${label}`);
    const prompt = getPrompt(player);
    await expect(prompt.getByLabel("Applies to")).toHaveValue("skill.survival");
    for (const amount of ["", "two", "1.5", "100"]) {
      await prompt.getByLabel("Amount").fill(amount);
      await getSubmitButton(prompt).click();
      await expect(getFormError(prompt)).toContainText("Amount");
    }
    await prompt.getByLabel("Amount").fill("−1");
    await submitForm(prompt);
    await expect(getPermanentBonuses(sheet)).toHaveText([`${label} −1 on Survival`]);

    await clickButton(sheet, `Remove ${label}`);
    await expect(getBonus(survival)).toHaveText("+2");
    expect(getStoredActor(harness, "Ana").system.ashfall.bonuses).toEqual({});
  },
);

test("the GM replaces the permanent bonus that an unlinked token inherits", { tag: "@v13" }, async ({ harness }) => {
  const bonuses = { outcast: { label: "Outcast", selector: "skill.stealth", value: 2 } };
  seedAshfallWorld(harness, [createRaider({ bonuses })]);
  const gm = await harness.joinAs("Gamemaster");
  const sheet = await openTokenSheet(gm, "Raider");
  await clickButton(sheet, "Advancement");
  await clickButton(sheet, "Remove Outcast");
  await expect(getPermanentBonuses(sheet)).toHaveCount(0);
  await addPermanentBonus(sheet, "Scout", "skill.perception", "3");
  await harness.waitForIdle();

  await harness.reloadPage(gm);
  const reloadedSheet = await openTokenSheet(gm, "Raider");
  await expect(getPermanentBonuses(reloadedSheet)).toHaveText(["Scout +3 on Perception"]);
  await expect(getPassive(getSkillById(reloadedSheet, "stealth"))).toHaveText("10");
  await expect(getPassive(getSkillById(reloadedSheet, "perception"))).toHaveText("13");
  expect(getStoredActor(harness, "Raider").system.ashfall.bonuses).toEqual(bonuses);
});

test(
  "an Active Effect's +2 clashes with a focus only if it has a duration or comes from gear",
  { tag: "@v13" },
  async ({ harness }) => {
    const effect = { name: "Boon", changes: [{ key: "flags.aptitude.bonus.skill.survival", value: "2" }] };
    const actors = [
      { ...createSurvivor("Permanent", FORAGER), effects: [effect] },
      {
        ...createSurvivor("Timed", FORAGER),
        effects: [{ ...effect, duration: { seconds: 60, value: 60, units: "seconds" } }],
      },
      { ...createSurvivor("Equipped", FORAGER), items: [{ ...createGear("Almanac"), effects: [effect] }] },
    ];
    seedAshfallWorld(harness, actors);
    const gm = await harness.joinAs("Gamemaster");
    await harness.setDiceResults(gm, [10, 10, 10]);
    const totals = [];
    for (const { name } of actors)
      totals.push((await rollCheck(gm, { skill: "survival", use: "forage", difficulty: 12 }, name)).total);
    expect(totals).toEqual([16, 14, 14]);
  },
);
