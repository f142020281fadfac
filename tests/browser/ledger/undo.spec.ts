import { rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickUse, getHealthInput, getMarks, openSheet } from "../support/pages/actor-sheet.ts";
import { targetTokens } from "../support/pages/canvas.ts";
import { clickSectionButton, getCard, getCards, getMessage } from "../support/pages/chat-log.ts";
import { expectResult, getBoostButton, getDice, setCardDifficulty, undoRuling } from "../support/pages/check-card.ts";
import { clickButton, fillAndBlur, getButton } from "../support/pages/controls.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredPool } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { GUARD_UUID, getActorUuid, postDrill, readMirrors, seedLedgerWorld, toggleButton } from "./world.ts";

test(
  "undoing the older of two hits leaves all of the newer, and keeps an edit on the sheet",
  { tag: "@v13" },
  async ({ harness }) => {
    seedLedgerWorld(harness);
    const [gm, wren, bram] = await joinGmAndPlayers(harness, 2);
    const target = getActorUuid(harness, "Bram");
    const health = getHealthInput(await openSheet(bram, "Bram"));
    const [first, second] = [await postDrill(wren, "hit", target, 10), await postDrill(wren, "hit", target, 11)];
    for (const button of [first, second]) await toggleButton(button);
    await expect(health).toHaveValue("0");
    await toggleButton(first);
    await expect(health).toHaveValue("5");
    await fillAndBlur(health, "3");
    await pollValue(() => readMirrors(gm, target)).toMatchObject({ health: 3 });
    await toggleButton(second);
    await expect(health).toHaveValue("14");
  },
);

test("a token that two characters hold stays held until both undo, and does not take its base actor's damage", async ({
  harness,
}) => {
  seedLedgerWorld(harness);
  const [gm, wren, bram] = await joinGmAndPlayers(harness, 2);
  const holds = [await postDrill(wren, "grab", GUARD_UUID), await postDrill(bram, "grab", GUARD_UUID, 1, "Bram")];
  for (const button of [
    ...holds,
    await postDrill(wren, "hit", GUARD_UUID, 3),
    await postDrill(wren, "hit", getActorUuid(harness, "Guard"), 7),
    holds[0],
  ])
    await toggleButton(button);
  await harness.waitForIdle();
  expect(await readMirrors(gm, GUARD_UUID)).toMatchObject({ health: 13, grappled: 1 });
  await toggleButton(holds[1]);
  await pollValue(() => readMirrors(gm, GUARD_UUID)).toEqual({ health: 13, pool: 0 });
});

test("damage shows its dice, and only its target's owner can halve or double it", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  const getHealth = async () => (await readMirrors(gm, GUARD_UUID)).health;
  await harness.setDiceResults(gm, [4, 2]);
  const button = await postDrill(wren, "stab", GUARD_UUID);
  await clickButton(getCard(gm), /Apply half/);
  await pollValue(getHealth).toBe(13);
  await expect(getCard(wren).locator(".apt-rolled-dice")).toHaveText("2d6 + 1: 4 2 = 7");
  await expect(getButton(getCard(wren), /Apply (half|double)/)).toHaveCount(0);
  await expect(button).toHaveText("Undo: 3 damage");
  await toggleButton(button);
  await toggleButton(button);
  expect(await getHealth(), "the GM's factor stays").toBe(13);
  await clickButton(getCard(gm), /Apply double/);
  await pollValue(getHealth).toBe(2);
  await expect(getButton(getCard(gm), /Apply double/)).toHaveAttribute("aria-pressed", "true");
  await clickButton(getCard(gm), /Apply double/);
  await pollValue(getHealth).toBe(9);
});

test("a treatment spends its kit's charge, is refused without one, and returns it when undone", async ({ harness }) => {
  seedLedgerWorld(harness, { charges: 1 });
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  const [sheet, patient] = [await openSheet(wren, "Wren"), await openSheet(gm, "Bram")];
  const getCharges = async () => (await readMirrors(gm, getActorUuid(harness, "Wren"))).kit;
  for (const [index, name] of ["Guard", "Bram"].entries()) {
    await targetTokens(wren, name);
    await clickUse(sheet, "Medicine", "Treat wounds");
    await expect(getCards(wren)).toHaveCount(index + 1);
  }
  await clickButton(getCard(wren), "Wounds treated, Use Healer's Kit");
  await pollValue(getCharges).toBe(0);
  await clickButton(getCard(wren, 2), "Wounds treated, Use Healer's Kit");
  await expect(getNotifications(wren, "Healer's Kit")).toBeVisible();
  await expect(getMarks(patient)).toHaveCount(0);

  await clickButton(getCard(wren), /^Undo/);
  await pollValue(getCharges).toBe(1);
  await clickButton(getCard(wren, 2), "Wounds treated, Use Healer's Kit");
  await expect(getMarks(patient)).toHaveText(/Wounds treated/);
  await pollValue(getCharges).toBe(0);
});

test("undoing a late target takes its consequence off that target", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  await rollCheck(wren, { skill: "drill", use: "grab" });
  await targetTokens(wren, "Guard");
  await clickButton(getCard(wren), "Apply to my target");
  await pollValue(() => readMirrors(gm, GUARD_UUID)).toHaveProperty("grappled");
  await clickSectionButton(getCard(gm), "Rulings", /^Undo: .*Guard/);
  await pollValue(() => readMirrors(gm, GUARD_UUID)).not.toHaveProperty("grappled");
});

test("the next GM completes a condition and a two-actor action that a dropped connection interrupted", async ({
  harness,
}) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  const [bram, healer] = ["Bram", "Wren"].map((name) => getActorUuid(harness, name));
  await toggleButton(await postDrill(wren, "hit", bram, 9));
  const [grab, bandage] = [await postDrill(gm, "grab", bram), await postDrill(wren, "bandage", bram, 4)];
  const statusWrite = harness.faults.holdNext({ type: "ActiveEffect" });
  await grab.click();
  await statusWrite.reached;
  await gm.close();
  statusWrite.drop();
  const secondGm = await harness.joinAs("Gamemaster");
  await pollValue(() => readMirrors(wren, bram)).toMatchObject({ health: 7, grappled: 1 });

  const patientWrite = harness.faults.holdNext(
    ({ type, data }) => type === "Actor" && JSON.stringify(data).includes("health"),
  );
  await bandage.click();
  await patientWrite.reached;
  await secondGm.close();
  patientWrite.drop();
  await harness.joinAs("Co-GM");
  await pollValue(() => readMirrors(wren, bram)).toMatchObject({ health: 11 });
  await pollValue(() => readMirrors(wren, healer)).toMatchObject({ kit: 9 });
});

test("a player's edit survives a GM's write that was in flight", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, , bram] = await joinGmAndPlayers(harness, 2);
  const target = getActorUuid(harness, "Bram");
  const health = getHealthInput(await openSheet(bram, "Bram"));
  await toggleButton(await postDrill(gm, "hit", target, 1));
  const lateWrite = harness.faults.holdNext({ type: "Actor", user: "Gamemaster" });
  await (await postDrill(gm, "hit", target, 5)).click();
  await lateWrite.reached;
  await fillAndBlur(health, "12");
  await pollValue(() => readMirrors(gm, target)).toMatchObject({ health: 12 });
  lateWrite.release();
  await expect(health).toHaveValue("7");
});

test("a Boost is not charged again after earlier data is imported", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  const backup = await gm.evaluate(() => JSON.stringify(game.actors.getName("Wren").toObject()));
  await rollCheck(wren, { skill: "athletics", boost: "bonus" });
  await pollValue(() => getStoredPool(harness, "Wren")).toBe(2);
  await harness.waitForIdle();
  await gm.evaluate(async (json) => void (await game.actors.getName("Wren").importFromJSON(json)), backup);
  await harness.reloadPage(gm);
  await setCardDifficulty(getCard(gm), 15);
  await expect(getCard(wren)).toContainText(/Success|success|Failure/);
  await harness.waitForIdle();
  expect(getStoredPool(harness, "Wren")).toBe(3);
});

test("the GM refunds a Boost that was chosen in the dialog, and one whose player has left", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  await harness.setDiceResults(wren, [2, 3, 9, 4, 4]);
  await rollCheck(wren, { skill: "athletics", boost: "advantage", difficulty: 15 });
  await expectResult(getCard(gm), 17, "Success");
  await undoRuling(getCard(gm), "Boost");
  await expectResult(getCard(wren), 10, "Failure");
  await expect(getDice(getCard(wren))).toHaveText(["2", "3"]);
  await pollValue(() => getStoredPool(harness, "Wren")).toBe(3);

  const { message } = await rollCheck(wren, { skill: "athletics" });
  await getBoostButton(getMessage(wren, message)).click();
  await pollValue(() => getStoredPool(harness, "Wren")).toBe(2);
  await wren.close();
  await pollValue(() => gm.evaluate(() => game.users.getName("Player 1").active)).toBe(false);
  await gm.evaluate(async () => void (await game.users.getName("Player 1").delete()));
  await undoRuling(getCard(gm, 2), "Boost");
  await pollValue(() => getStoredPool(harness, "Wren")).toBe(3);
});

test("a token that is unlinked after it was helped spends that Help once", { tag: "@v13" }, async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  await clickButton(await openSheet(wren, "Wren"), "Help");
  await wren.locator(".apt-prompt select").selectOption({ label: "Bram" });
  await wren.locator(".apt-prompt [type=submit]").click();
  await expect(getMarks(await openSheet(gm, "Bram"))).toHaveCount(1);
  await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Bram");
    await token.update({ actorLink: false });
    for (const skill of ["athletics", "brawn"]) await token.actor.rollCheck({ skill });
  });
  await expect(getDice(getCard(gm))).toHaveCount(3);
  await expect(getDice(getCard(gm, 2))).toHaveCount(2);
});

test("undo is refused while a damaged token is linked, and succeeds once it is unlinked", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm] = await joinGmAndPlayers(harness, 1);
  const setActorLink = (actorLink: boolean) =>
    gm.evaluate(async (data) => void (await canvas.scene.tokens.getName("Guard").update(data)), { actorLink });
  const button = await postDrill(gm, "hit", GUARD_UUID, 5);
  await toggleButton(button);
  await setActorLink(true);
  await button.click();
  await expect(getNotifications(gm, "linked or unlinked")).toBeVisible();
  await setActorLink(false);
  await toggleButton(button);
  await pollValue(() => readMirrors(gm, GUARD_UUID)).toMatchObject({ health: 16 });
});

test("a missing kit refuses a treatment, unless the roller tracks no gear and rolled without it", async ({
  harness,
}) => {
  seedLedgerWorld(harness);
  const [gm, wren] = await joinGmAndPlayers(harness, 1);
  const target = getActorUuid(harness, "Bram");
  const marks = getMarks(await openSheet(gm, "Bram"));
  const postTreatment = async () =>
    getMessage(wren, (await rollCheck(wren, { skill: "medicine", use: "treat-wounds", targets: [target] })).message);
  const cardWithKit = await postTreatment();
  await wren.evaluate(async () => void (await game.user.character.items.contents[0].delete()));
  await clickButton(cardWithKit, /^Wounds treated/);
  await expect(getNotifications(wren, "Healer's Kit, which is not in")).toBeVisible();
  await expect(marks).toHaveCount(0);

  await clickButton(await postTreatment(), /^Wounds treated/);
  await expect(marks).toHaveText(/Wounds treated/);

  await gm.evaluate(async () => {
    const item = { name: "Bloodblock", type: "gear", system: { kind: "bloodblock" } };
    await game.actors.getName("Wren").createEmbeddedDocuments("Item", [item]);
  });
  await (await postDrill(gm, "bandage", target)).click();
  await expect(getNotifications(gm, "Healer's Kit, which is not in")).toBeVisible();
});

test("undo stops at a maximum that was lowered, and a deleted token's card loses its buttons", async ({ harness }) => {
  seedLedgerWorld(harness);
  const [gm] = await joinGmAndPlayers(harness, 1);
  const target = getActorUuid(harness, "Bram");
  const button = await postDrill(gm, "hit", target, 10);
  await toggleButton(button);
  await gm.evaluate(async () => void (await game.actors.getName("Bram").update({ "system.health.max": 8 })));
  await toggleButton(button);
  await gm.evaluate(async () => void (await game.actors.getName("Bram").update({ "system.health.max": 16 })));
  await pollValue(() => readMirrors(gm, target)).toMatchObject({ health: 8 });

  const tokenButton = await postDrill(gm, "hit", GUARD_UUID, 2);
  await toggleButton(tokenButton);
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Guard").delete()));
  await expect(tokenButton).toHaveCount(0);
});
