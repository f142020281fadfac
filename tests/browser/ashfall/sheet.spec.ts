import { setWorldSetting } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { expectNoMissingKeys } from "../support/localization.ts";
import {
  clickUse,
  getBonus,
  getSkillByName,
  getSkillHeader,
  openSheet,
  openUseDialog,
  rollUse,
} from "../support/pages/actor-sheet.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getModifiers, getTotal } from "../support/pages/check-card.ts";
import { getFormula } from "../support/pages/check-dialog.ts";
import { clickButton, fillAndBlur, getButton, submitForm } from "../support/pages/controls.ts";
import { takeRest } from "../support/pages/rest.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createKryxWren } from "../support/worlds/kryx.ts";
import { createSurvivor, seedAshfallWorld } from "./world.ts";

test("a focus selected on the sheet adds +2, which does not stack with another +2", async ({ harness }) => {
  seedAshfallWorld(harness, [
    createSurvivor("Ana", { abilities: { wis: 16 }, ranks: { medicine: "expert" } }, { level: 10 }),
  ]);
  const ana = await harness.joinAs("Player 1");
  const sheet = await openSheet(ana, "Ana");
  await clickButton(sheet, "Uses of Medicine");
  await expect(getSkillByName(sheet, "Medicine").locator(".apt-unlocked")).toHaveCount(4);
  await sheet.getByLabel("Focus in Medicine").selectOption("Trauma Surgeon");
  await expect(getSkillHeader(getSkillByName(sheet, "Medicine"))).toContainText("Trauma Surgeon");
  await harness.setDiceResults(ana, [7, 7, 7]);
  await rollUse(sheet, "Medicine", "Emergency Field Medicine", { difficultyLabel: "under fire" });
  await expectResult(getCard(ana), 20, "Success");
  await expect(getModifiers(getCard(ana))).toHaveText(["Wisdom +3", "Expert +8", "Trauma Surgeon +2"]);

  const dialog = await openUseDialog(sheet, "Medicine", "Stop Bleeding");
  await expect(getFormula(dialog)).toHaveText("1d20 + 11");
  await dialog.getByLabel("Trauma Surgeon").check();
  await expect(getFormula(dialog)).toHaveText("1d20 + 13");
  await fillAndBlur(dialog.getByLabel("Bonus", { exact: true }), "2");
  await expect(dialog).toContainText("does not stack");
  await submitForm(dialog);
  await expectResult(getCard(ana, 2), 20, "Success");
  await expect(getCard(ana, 2)).toContainText("does not stack");
});

test("the bonus cap is shown in the dialog and on the card only when it applies", async ({ harness }) => {
  seedAshfallWorld(harness, [
    createSurvivor("Ana", { abilities: { agi: 20 }, ranks: { stealth: "expert" } }, { level: 17 }),
  ]);
  const ana = await harness.joinAs("Player 1", { colorScheme: "dark" });
  const dialog = await openUseDialog(await openSheet(ana, "Ana"), "Stealth", "Sneak");
  await expect(getFormula(dialog)).toHaveText("1d20 + 17");
  await expect(dialog).not.toContainText("Capped");
  await dialog.getByLabel("At half speed").check();
  await expect(getFormula(dialog)).toHaveText("1d20 + 18");
  await expect(dialog).toContainText(/Capped at \+?18/);
  await harness.setDiceResults(ana, [2]);
  await submitForm(dialog);
  await expect(getTotal(getCard(ana))).toHaveText("20");
  await expect(getCard(ana)).toContainText(/Capped at \+?18/);
});

test("the advancement tab counts choices, warns without blocking, and resets its change counts at a long rest", async ({
  harness,
}) => {
  const skillIds = ["athletics", "stealth", "medicine", "insight", "survival", "persuasion"];
  const ranks = Object.fromEntries(skillIds.map((id) => [id, "proficient"]));
  seedAshfallWorld(harness, [createSurvivor("Ana", { ranks, focuses: { athletics: "climber" } }, { level: 3 })]);
  const ana = await harness.joinAs("Player 1");
  const sheet = await openSheet(ana, "Ana");
  const getReviewItem = (name: string) => sheet.locator(".apt-review li", { hasText: name });
  await sheet.getByLabel("Rank in Medicine").selectOption("expert");
  await expect(sheet.getByLabel("Rank in Hacking").locator("option")).toHaveText(["Untrained", "Proficient"]);
  await sheet.getByLabel("Rank in Hacking").selectOption("proficient");
  await clickButton(sheet, "Advancement");
  await expect(getReviewItem("Free proficiencies")).toContainText("6 of 6");
  await expect(getReviewItem("CP spent")).toContainText(/Too many\s+7 of 0/);
  await expect(getReviewItem("Hacking")).toContainText("prerequisites");

  await sheet.getByLabel("Chassis").selectOption("Specialist");
  await fillAndBlur(sheet.getByLabel("CP for skills"), "4");
  await expect(getReviewItem("CP spent")).toHaveText("CP spent on skills 4 of 4");
  await expect(getReviewItem("Advanced skills").last()).toContainText("1 of 3");
  await sheet.getByRole("checkbox", { name: /^Human/ }).check();
  await sheet.getByRole("checkbox", { name: /^Operative/ }).check();
  await expect(getReviewItem("Free proficiencies")).toContainText("6 of 10");
  await expect(getReviewItem("CP spent")).toContainText("2 of 4");

  await clickButton(sheet, "Skills");
  await sheet.getByLabel("Rank in Medicine").selectOption("proficient");
  await clickButton(sheet, "Uses of Athletics");
  for (const focus of ["Swimmer", "Brawler"]) {
    await sheet.getByLabel("Focus in Athletics").selectOption(focus);
    await expect(getSkillHeader(getSkillByName(sheet, "Athletics"))).toContainText(focus);
  }
  await clickButton(sheet, "Advancement");
  await expect(getReviewItem("Expertise given up")).toContainText("1 of 1");
  await expect(getReviewItem("Focuses changed")).toContainText(/Too many\s+2 of 1/);
  await takeRest(sheet, "Long rest");
  await expect(getReviewItem("Focuses changed")).toContainText("0 of 1");
});

test("switching rule sets preserves both sets of ranks, and each card keeps its own rule set", async ({ harness }) => {
  seedAshfallWorld(harness, [createKryxWren()], { "aptitude.ruleset": "kryx" });
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  const sheet = await openSheet(player, "Wren");
  await harness.setDiceResults(player, [5, 4]);
  await clickUse(sheet, "Medicine", "Stabilize");
  await expectResult(getCard(player), 12, "Partial success");
  const kryx = structuredClone(getStoredActor(harness, "Wren").system.kryx);

  await setWorldSetting(harness, gm, "ruleset", "ashfall");
  await expect(sheet.getByLabel("Rank in Athletics")).toHaveValue("untrained");
  await expect(sheet.getByLabel("Rank in Brawn")).toHaveCount(0);
  await sheet.getByLabel("Rank in Medicine").selectOption("expert");
  await expect(getBonus(getSkillByName(sheet, "Medicine"))).toHaveText("+6");
  await harness.setDiceResults(player, [4]);
  await clickUse(sheet, "Medicine", "Stabilize");
  await expectResult(getCard(player, 2), 10, "Success");
  await harness.reloadPage(gm);
  await expectResult(getCard(gm), 12, "Partial success");

  await setWorldSetting(harness, gm, "ruleset", "kryx");
  await expect(sheet.getByLabel("Rank in Athletics")).toHaveValue("proficient");
  await expect(sheet.getByLabel("Rank in Medicine")).toHaveValue("capable");
  expect(getStoredActor(harness, "Wren").system.kryx).toMatchObject(kryx);
  expect(getStoredActor(harness, "Wren").system.ashfall.ranks).toEqual({ medicine: "expert" });
  await harness.reloadPage(player);
  await expectResult(getCard(player), 12, "Partial success");
  await expectResult(getCard(player, 2), 10, "Success");
  await expect(getModifiers(getCard(player, 2))).toContainText(["Wisdom", "Expert +6"]);
  await expectNoMissingKeys(harness, player);
});

test("a second Fatigue becomes a level of Exhaustion", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Ana")]);
  const sheet = await openSheet(await harness.joinAs("Player 1"), "Ana");
  await sheet.getByLabel("Add a condition").selectOption("Fatigue");
  await expect(getButton(sheet, "End Fatigue")).toBeVisible();
  await harness.waitForIdle();
  await sheet.getByLabel("Add a condition").selectOption("Fatigue");
  await expect(sheet.getByLabel("Level of Exhaustion")).toHaveValue("1");
  await expect(getButton(sheet, "End Fatigue")).toHaveCount(0);
});

test(
  "changing the rule set replaces the system's status effects and keeps a module's",
  { tag: "@v13" },
  async ({ harness }) => {
    const gm = await harness.joinAs("Gamemaster");
    const ids = await gm.evaluate(async () => {
      for (const id of ["on-horseback", "blinded"])
        CONFIG.statusEffects.push({ id, name: id, img: "icons/svg/up.svg" });
      await game.settings.set("aptitude", "ruleset", "ashfall");
      return CONFIG.statusEffects.map(({ id }) => id);
    });
    expect(ids).toEqual(expect.arrayContaining(["dead", "irradiated", "on-horseback"]));
    expect(ids).not.toContain("exhausted");
    expect(ids.filter((id) => id === "blinded")).toHaveLength(1);
  },
);
