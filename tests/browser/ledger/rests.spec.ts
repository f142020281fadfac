import { createSurvivor, seedAshfallWorld } from "../ashfall/world.ts";
import { createCondition } from "../support/builders/actors.ts";
import { getWorldTime, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getHealthInput, getMarks, openSheet, openTokenSheet } from "../support/pages/actor-sheet.ts";
import { getMessage } from "../support/pages/chat-log.ts";
import { clickButton, getButton, getSubmitButton, submitForm } from "../support/pages/controls.ts";
import { openGmScreen } from "../support/pages/gm-screen.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { getRestCards, takeRest } from "../support/pages/rest.ts";
import { closeWindow, getFormError, getPrompt } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { createKryxBram } from "../support/worlds/kryx.ts";
import { GUARD_UUID, getActorUuid, postDrill, readMirrors, seedLedgerWorld, toggleButton } from "./world.ts";

test(
  "the party's long rest heals, moves the clock, ends what expires, and is undone from its one card",
  { tag: "@v13" },
  async ({ harness }) => {
    seedLedgerWorld(harness, { actors: [createKryxBram({ effects: [createCondition("exhausted", 2)] })] });
    const [gm, wren, bram] = await joinGmAndPlayers(harness, 2);
    const patient = getActorUuid(harness, "Bram");
    for (const target of [patient, GUARD_UUID]) {
      const { message } = await rollCheck(wren, { skill: "medicine", use: "treat-poison", targets: [target] });
      await clickButton(getMessage(wren, message), /^Treated for poison/);
      await expect(getButton(getMessage(wren, message), /^Undo/)).toBeVisible();
    }
    const getGuardMarkCount = () =>
      gm.evaluate(() => game.aptitude.characterOf(canvas.scene.tokens.getName("Guard").actor).marks.length);
    const sheet = await openSheet(bram, "Bram");
    await takeRest(await openGmScreen(gm), "Long rest");
    await expect(getRestCards(bram)).toHaveText(
      /8 hours passed.*Wren\s*No change.*Bram\s*Health \+16, Exhausted −1\s+Ended: Treated for poison/s,
    );
    await expect(getRestCards(bram).getByRole("button")).toHaveCount(0);
    await pollValue(() => readMirrors(bram, patient)).toMatchObject({ health: 20, exhausted: 1 });
    await pollValue(() => getWorldTime(bram)).toBe(28_800);
    expect(await getGuardMarkCount()).toBe(0);

    await clickButton(getRestCards(gm), "Undo the rest");
    await expect(getRestCards(bram)).toContainText("This rest was undone.");
    await pollValue(() => readMirrors(bram, patient)).toMatchObject({ health: 4, exhausted: 2 });
    await expect(getMarks(sheet)).toHaveText("Treated for poison (1 hour)");
    await pollValue(getGuardMarkCount).toBe(1);
    expect(await getWorldTime(bram)).toBe(0);
  },
);

test("a player's own short rest rolls what they enter, leaves the clock, and works with no GM", async ({ harness }) => {
  seedLedgerWorld(harness, { actors: [createKryxBram()] });
  const bram = await harness.joinAs("Player 2");
  const sheet = await openSheet(bram, "Bram");
  await harness.setDiceResults(bram, [5, 2]);
  await clickButton(sheet, "Short rest");
  await getPrompt(bram).getByLabel("Health regained by Bram").fill("2d8 hit dice");
  await getSubmitButton(getPrompt(bram)).click();
  await expect(getFormError(getPrompt(bram))).toContainText("such as 2d6 + 3");
  await getPrompt(bram).getByLabel("Health regained by Bram").fill("2D8+1");
  await bram.keyboard.press("Enter");
  await expect(getHealthInput(sheet)).toHaveValue("12");
  await expect(getRestCards(bram)).toContainText("2d8 + 1: 5 2 = 8");
  expect(await getWorldTime(bram)).toBe(0);
  await clickButton(getRestCards(bram), "Undo the rest");
  await expect(getHealthInput(sheet)).toHaveValue("4");
});

test("a treated NPC rests with the party, and undoing the treatment takes its level back", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  await toggleButton(await postDrill(wren, "hit", GUARD_UUID, 10));
  const { message } = await rollCheck(wren, { skill: "medicine", use: "treat-wounds", targets: [GUARD_UUID] });
  await clickButton(getMessage(wren, message), /^Wounds treated/);
  await expect(getButton(getMessage(wren, message), /^Undo/)).toBeVisible();
  await takeRest(await openGmScreen(gm), "Short rest", { Guard: "4" });
  await pollValue(() => readMirrors(gm, GUARD_UUID)).toMatchObject({ health: 11 });
  await expect(getRestCards(gm)).toContainText("Guard");
  await expect(getRestCards(wren)).not.toContainText("Guard");
  await clickButton(getMessage(wren, message), /^Undo/);
  await pollValue(() => readMirrors(gm, GUARD_UUID)).toMatchObject({ health: 10 });
});

test("healing and a rest each end Ashfall's Dying, until they are undone", async ({ harness }) => {
  seedAshfallWorld(harness, [createSurvivor("Wren"), createSurvivor("Bram", {}, { health: { value: 0, max: 20 } })]);
  const [gm] = await joinGmAndPlayers(harness, 1);
  const patient = getActorUuid(harness, "Bram");
  const pollDying = () => pollValue(async () => "dying" in (await readMirrors(gm, patient)));
  await gm.evaluate(async () => void (await game.actors.getName("Bram").toggleStatusEffect("dying")));
  await harness.setDiceResults(gm, [19, 4, 4]);
  const check = { skill: "medicine", use: "emergency-field-medicine", difficulty: 15, permitted: true };
  const { message } = await rollCheck(gm, { ...check, targets: [patient] });
  await clickButton(getMessage(gm, message), /^Heal/);
  await pollDying().toBe(false);
  await clickButton(getMessage(gm, message), /^Undo.*Heal/);
  await pollDying().toBe(true);

  await takeRest(await openSheet(gm, "Bram"), "Long rest");
  await expect(getRestCards(gm)).toContainText("Ended: Dying");
  await pollDying().toBe(false);
  await clickButton(getRestCards(gm), "Undo the rest");
  await pollDying().toBe(true);
});

test("a rest ends Help", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  await clickButton(await openSheet(wren, "Wren"), "Help");
  await getPrompt(wren).locator("select").selectOption({ label: "Bram" });
  await getSubmitButton(getPrompt(wren)).click();
  const sheet = await openSheet(gm, "Bram");
  await expect(getMarks(sheet)).toHaveCount(1);
  await takeRest(sheet, "Short rest");
  await expect(getMarks(sheet)).toHaveCount(0);
});

test("only the latest party rest rewinds the clock, and a deadline agrees with the clock", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm] = await joinGmAndPlayers(harness, 1);
  const sheet = await openTokenSheet(gm, "Guard");
  await sheet.getByLabel("Add a condition").selectOption("poisoned");
  await clickButton(sheet, "Set how long Poisoned lasts");
  await getPrompt(gm).getByLabel("Lasts").selectOption("hour");
  await getPrompt(gm).getByLabel("How many").fill("10");
  await submitForm(getPrompt(gm));
  await closeWindow(sheet);
  const screen = await openGmScreen(gm);
  const pollState = () =>
    pollValue(async () => ({
      hours: (await getWorldTime(gm)) / 3_600,
      isPoisoned: "poisoned" in (await readMirrors(gm, GUARD_UUID)),
    }));
  await takeRest(screen, "Long rest");
  await takeRest(screen, "Long rest");
  await pollState().toEqual({ hours: 16, isPoisoned: false });
  await clickButton(getRestCards(gm).first(), "Undo the rest");
  await expect(getNotifications(gm, "The clock stays")).toBeVisible();
  await pollState().toEqual({ hours: 16, isPoisoned: false });
  await clickButton(getRestCards(gm).last(), "Undo the rest");
  await pollState().toEqual({ hours: 8, isPoisoned: true });
});

test("a party rest whose first write fails leaves no card, and can be submitted again", async ({ harness }) => {
  seedLedgerWorld(harness, { actors: [createKryxBram()] });
  const [gm] = await joinGmAndPlayers(harness, 1);
  await clickButton(await openGmScreen(gm), "Long rest");
  harness.faults.failNext({ type: "User", action: "update" });
  await getSubmitButton(getPrompt(gm)).click();
  await expect(getFormError(getPrompt(gm))).toContainText(/\S/);
  await expect(getRestCards(gm)).toHaveCount(0);
  expect(await getWorldTime(gm)).toBe(0);
  await submitForm(getPrompt(gm));
  await pollValue(() => readMirrors(gm, getActorUuid(harness, "Bram"))).toMatchObject({ health: 20 });
  await expect(getRestCards(gm)).toHaveCount(1);
});
