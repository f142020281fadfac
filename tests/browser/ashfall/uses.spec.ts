import { createGear } from "../support/builders/items.ts";
import { advanceTime } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import {
  clickUse,
  getBonus,
  getHealthInput,
  getMarks,
  getSkillByName,
  openSheet,
  openUseDialog,
  rollUse,
} from "../support/pages/actor-sheet.ts";
import { getToken, getTokenStatus, targetTokens } from "../support/pages/canvas.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { expectResult, getConsequenceButton, getTotal } from "../support/pages/check-card.ts";
import { getCheckDialog, getRestriction } from "../support/pages/check-dialog.ts";
import { clickButton, fillAndBlur, getButton, getSubmitButton, submitForm } from "../support/pages/controls.ts";
import { getCombatants, openSidebarTab } from "../support/pages/sidebar.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { takeRest } from "../support/pages/rest.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createRaider, createSurvivor, seedAshfallWorld } from "./world.ts";

const SECONDS_PER_HOUR = 3_600;
const createMedic = (rank: string) => createSurvivor("Ana", { abilities: { wis: 16 }, ranks: { medicine: rank } });
const PATIENT = createSurvivor("Ben", {}, { health: { value: 4, max: 60 } });

test("Field Surgery heals with undo, and is then blocked for 24 hours or until a long rest", async ({ harness }) => {
  seedAshfallWorld(harness, [createMedic("proficient"), PATIENT]);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  const [sheet, patientSheet] = await Promise.all([openSheet(ana, "Ana"), openSheet(ben, "Ben")]);
  const health = getHealthInput(patientSheet);
  await targetTokens(ana, "Ben");
  await harness.setDiceResults(ana, [10]);
  await clickUse(sheet, "Medicine", "Field Surgery");
  await expectResult(getCard(ana), 15, "Success");
  await harness.setDiceResults(gm, [1, 2, 3, 4]);
  await getCard(ana)
    .getByRole("button", { name: /4d8 \+ 3/ })
    .click();
  await expect(health).toHaveValue("17");
  await clickButton(getCard(ana), "Undo: Heal 13");
  await expect(health).toHaveValue("4");
  await clickButton(getCard(ana), "Heal 13");
  await expect(health).toHaveValue("17");

  const dialog = await openUseDialog(sheet, "Medicine", "Field Surgery");
  const restriction = getRestriction(dialog);
  const reopenDialog = async () => {
    await harness.waitForIdle();
    await closeWindow(dialog);
    await expect(getSubmitButton(await openUseDialog(sheet, "Medicine", "Field Surgery"))).toBeVisible();
  };
  await expect(restriction).toContainText("Had Field Surgery");
  await takeRest(patientSheet, "Short rest");
  await advanceTime(gm, 24 * SECONDS_PER_HOUR - 1);
  await reopenDialog();
  await expect(restriction).toBeVisible();
  await advanceTime(gm, 1);
  await reopenDialog();
  await expect(restriction).toHaveCount(0);

  await harness.setDiceResults(ana, [2]);
  await submitForm(dialog);
  await expectResult(getCard(ana, 3), 7, "Failure");
  await harness.waitForIdle();
  await openUseDialog(sheet, "Medicine", "Field Surgery");
  await expect(restriction, "a failed attempt also starts the limit").toBeVisible();
  await takeRest(patientSheet, "Long rest");
  await reopenDialog();
  await expect(restriction).toHaveCount(0);
});

test("with no target, the healing dice can still be rolled", async ({ harness }) => {
  seedAshfallWorld(harness, [createMedic("proficient")]);
  const ana = await harness.joinAs("Player 1");
  await harness.setDiceResults(ana, [10, 1, 2, 3, 4]);
  await clickUse(await openSheet(ana, "Ana"), "Medicine", "Field Surgery");
  await clickButton(getCard(ana), "Roll 4d8 + 3");
  await expect(getCard(ana)).toContainText("4d8 + 3: 1 2 3 4 = 13");
  await expect(getButton(getCard(ana), "Apply to my target")).toBeVisible();
});

test("a card shows a consequence that was applied during its first render", async ({ harness }) => {
  seedAshfallWorld(harness, [createMedic("proficient"), PATIENT]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await gm.evaluate(() => {
    const applied = new Promise((resolve) => Hooks.once("updateActor", resolve));
    const { renderTemplate } = foundry.applications.handlebars;
    foundry.applications.handlebars.renderTemplate = (...args) => applied.then(() => renderTemplate(...args));
  });
  await targetTokens(ana, "Ben");
  await clickUse(await openSheet(ana, "Ana"), "Medicine", "Field Surgery");
  await expect(getButton(getCard(gm), "Undo: Had Field Surgery")).toBeVisible();
});

test("an Expert has two attempts at Field Surgery, and the GM can undo one", async ({ harness }) => {
  seedAshfallWorld(harness, [createMedic("expert"), PATIENT]);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const sheet = await openSheet(ana, "Ana");
  await targetTokens(ana, "Ben");
  await harness.setDiceResults(ana, [10, 10]);
  for (const cardNumber of [1, 2]) {
    await clickUse(sheet, "Medicine", "Field Surgery");
    await expect(getCard(ana, cardNumber)).toContainText("6d8 + 3");
    await expect(getButton(getCard(gm, cardNumber), "Undo: Had Field Surgery")).toBeVisible();
  }
  const dialog = await openUseDialog(sheet, "Medicine", "Field Surgery");
  await expect(getRestriction(dialog)).toBeVisible();
  await closeWindow(dialog);
  await expect(getCard(ana).getByRole("button", { name: /Had Field Surgery/ })).toHaveCount(0);
  await clickButton(getCard(gm), "Undo: Had Field Surgery");
  await expect(getButton(getCard(gm), "Had Field Surgery")).toBeVisible();
  await harness.setDiceResults(ana, [10]);
  await clickUse(sheet, "Medicine", "Field Surgery");
  await expectResult(getCard(ana, 3), 17, "Success");
});

test("a short rest clears the Emergency Field Medicine limit, and a long rest applies Accelerate Recovery", async ({
  harness,
}) => {
  const exhaustion = { name: "Exhaustion", statuses: ["exhaustion"], flags: { aptitude: { level: 3 } } };
  const exhausted = { ...PATIENT, effects: [exhaustion] };
  seedAshfallWorld(harness, [createMedic("proficient"), exhausted]);
  const [, ana, ben] = await joinGmAndPlayers(harness, 2);
  const [sheet, patientSheet] = await Promise.all([openSheet(ana, "Ana"), openSheet(ben, "Ben")]);
  await targetTokens(ana, "Ben");
  await harness.setDiceResults(ana, [14, 15, 10]);
  await rollUse(sheet, "Medicine", "Emergency Field Medicine", { difficultyLabel: "under fire" });
  await expectResult(getCard(ana), 19, "Failure");
  await clickUse(sheet, "Medicine", "Accelerate Recovery");
  await clickButton(getCard(ana, 2), "Accelerated recovery");
  await expect(patientSheet).toContainText("Accelerated recovery");
  await expect(patientSheet).toContainText("Had Emergency Field Medicine");

  await takeRest(patientSheet, "Short rest");
  await expect(patientSheet).not.toContainText("Had Emergency Field Medicine");
  await expect(patientSheet.getByLabel("Level of Exhaustion")).toHaveValue("3");
  await rollUse(sheet, "Medicine", "Emergency Field Medicine", { difficultyLabel: "Out of danger" });
  await expectResult(getCard(ana, 4), 15, "Success");
  await patientSheet.getByLabel("Level of Exhaustion").fill("5");
  await ben.keyboard.press("Tab");
  await harness.waitForIdle();
  await takeRest(patientSheet, "Long rest");
  await expect(patientSheet.getByLabel("Level of Exhaustion"), "two for the rest, and one for the care").toHaveValue(
    "2",
  );
});

test("jams accumulate per named lock across the party", async ({ harness }) => {
  const thief = { ranks: { "sleight-of-hand": "proficient" } };
  seedAshfallWorld(harness, [createSurvivor("Ana", thief), createSurvivor("Ben", thief)]);
  const [, ana, ben] = await joinGmAndPlayers(harness, 2, { colorScheme: "dark" });
  const sheets = await Promise.all([openSheet(ana, "Ana"), openSheet(ben, "Ben")]);
  const attempts = [
    [0, "Armory", 8, "Difficulty 15, margin −5"],
    [1, "armory", 10, "Difficulty 17, margin −5"],
    [0, "Armory", 13, "Difficulty 19, margin −4"],
    [0, "Shed", 13, "Difficulty 15, margin"],
  ] as const;
  for (const [index, [sheetIndex, lock, face, detail]] of attempts.entries()) {
    await harness.setDiceResults(sheets[sheetIndex].page(), [face]);
    await rollUse(sheets[sheetIndex], "Sleight of Hand", "Pick Lock", {
      difficultyLabel: "Ordinary lock",
      objectName: lock,
    });
    await expect(getCard(sheets[sheetIndex].page(), index + 1)).toContainText(detail);
    await harness.waitForIdle();
  }

  await clickUse(sheets[1], "Sleight of Hand", "Pick Lock");
  const dialog = getCheckDialog(ben);
  await fillAndBlur(dialog.getByLabel("Which lock"), "Armory");
  await expect(dialog.getByLabel("Times jammed"), "the dialog opens once any lock is jammed").toHaveValue("2");
  await expect(dialog.getByRole("button", { name: "Ordinary lock" }), "+2 against 19").toContainText("20%");
  await dialog.getByRole("button", { name: "Ordinary lock" }).click();
  await harness.setDiceResults(ben, [17]);
  await submitForm(dialog);
  await expect(getCard(ben, 5)).toContainText(/Difficulty 19, margin.*The lock opens/s);
  for (const sheet of sheets) await expect(getMarks(sheet), "an open lock has no jams").toHaveCount(0);
});

test("Coordinate Movement applies to one Piloting check, and expires with the round", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Ana"), createSurvivor("Ben", { ranks: { piloting: "proficient" } })]);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  const [navigator, pilot] = await Promise.all([openSheet(ana, "Ana"), openSheet(ben, "Ben")]);
  const coordinateMovement = async (cardNumber: number) => {
    await harness.setDiceResults(ana, [14]);
    await clickUse(navigator, "Navigation", "Coordinate Movement");
    await clickButton(getCard(ana, cardNumber), "Coordinate Movement");
    await expect(getBonus(getSkillByName(pilot, "Piloting"))).toHaveText("+4");
  };
  await targetTokens(ana, "Ben");
  await coordinateMovement(1);
  await harness.setDiceResults(ben, [11, 11, 11, 11]);
  await clickButton(pilot, "Roll Stealth");
  await expect(getTotal(getCard(ben, 2))).toHaveText("11");
  await clickUse(pilot, "Piloting", "Evasive Action");
  await expectResult(getCard(ben, 3), 15, "Success");
  await expect(getCard(ben, 3)).toContainText("Coordinate Movement +2");
  await expect(getBonus(getSkillByName(pilot, "Piloting"))).toHaveText("+2");
  await clickUse(pilot, "Piloting", "Evasive Action");
  await expectResult(getCard(ben, 4), 13, "Failure");

  await coordinateMovement(5);
  await getToken(gm, "Ana").click();
  const tracker = await openSidebarTab(gm, "combat");
  await clickButton(tracker, "Add selected tokens");
  await expect(getCombatants(tracker)).toHaveCount(1);
  await clickButton(tracker, "Next round");
  await expect(getBonus(getSkillByName(pilot, "Piloting"))).toHaveText("+2");
  await harness.waitForIdle();
  await clickUse(pilot, "Piloting", "Evasive Action");
  await expectResult(getCard(ben, 6), 13, "Failure");
});

test("Target Lock needs no roll, and adds 3 to the next shot at its target", async ({ harness }) => {
  seedAshfallWorld(harness, [
    createSurvivor("Ana", { ranks: { "weapon-systems": "expert" } }),
    createRaider(),
    createSurvivor("Ben"),
  ]);
  const [, ana] = await joinGmAndPlayers(harness, 1);
  const sheet = await openSheet(ana, "Ana");
  await expect(getSkillByName(sheet, "Weapon Systems")).toContainText("Suppressive Fire save 10");
  await targetTokens(ana, "Raider");
  await clickUse(sheet, "Weapon Systems", "Target Lock");
  await expect(getCard(ana)).toContainText("Your next shot at it adds 3.");
  await harness.setDiceResults(ana, [6, 6, 6]);
  for (const [cardNumber, name, total] of [
    [2, "Ben", "8"],
    [3, "Raider", "11"],
    [4, "", "8"],
  ] as const) {
    await harness.waitForIdle();
    if (name) await targetTokens(ana, name);
    await clickUse(sheet, "Weapon Systems", "Fire Mounted Weapon");
    await expect(getTotal(getCard(ana, cardNumber))).toHaveText(total);
  }
});

test("Emergency Repair rolls its dice, spends supplies, and is limited per vehicle", async ({ harness }) => {
  const engineer = { abilities: { int: 14 }, ranks: { engineering: "proficient" } };
  const supplies = createGear("Repair Supplies", { kind: "repair-supplies", uses: { value: 5, max: 10 } });
  const stocked = { ...createSurvivor("Ana", engineer), items: [supplies] };
  seedAshfallWorld(harness, [stocked, createSurvivor("Ben", engineer)]);
  const [gm, ana, ben] = await joinGmAndPlayers(harness, 2);
  await harness.setDiceResults(ana, [12]);
  await rollUse(await openSheet(ana, "Ana"), "Engineering", "Emergency Repair", { objectName: "Truck" });
  await expectResult(getCard(ana), 16, "Success");
  await harness.setDiceResults(gm, [4, 5]);
  await clickButton(getCard(ana), "Roll 2d10 + 2");
  await expect(getCard(ben)).toContainText("2d10 + 2: 4 5 = 11");
  await getCard(ana)
    .getByRole("button", { name: /^Use repair supplies/i })
    .click();
  await pollValue(() => getStoredActor(harness, "Ana").items[0].system.uses.value).toBe(3);

  const dialog = await openUseDialog(await openSheet(ben, "Ben"), "Engineering", "Emergency Repair");
  await dialog.getByLabel("Which vehicle").fill("Truck");
  await ben.keyboard.press("Tab");
  await expect(getRestriction(dialog), "the limit applies to every character").toContainText("Truck");
});

test("Stay Conscious can be rolled while dying, and gives 1 health for a turn", async ({ harness }) => {
  const character = createSurvivor("Ana", { ranks: { endurance: "proficient" } }, { health: { value: 0, max: 20 } });
  const dying = { ...character, effects: [{ name: "Dying", statuses: ["dying"] }] };
  seedAshfallWorld(harness, [dying]);
  const [, ana] = await joinGmAndPlayers(harness, 1);
  const sheet = await openSheet(ana, "Ana");
  const health = getHealthInput(sheet);
  await harness.setDiceResults(ana, [16]);
  await clickUse(sheet, "Endurance", "Stay Conscious");
  await expectResult(getCard(ana), 18, "Success");
  await getConsequenceButton(getCard(ana), "standing").click();
  await expect(health).toHaveValue("1");
  await expect(getTokenStatus(ana, "Ana", "dying")).toHaveCount(0);
  await getConsequenceButton(getCard(ana), "dying-again").click();
  await expect(health).toHaveValue("0");
  await expect(getTokenStatus(ana, "Ana", "unconscious")).toBeVisible();
  await expect(getTokenStatus(ana, "Ana", "dying")).toBeVisible();
});
