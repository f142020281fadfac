import { rollAndGetCard } from "./support/dice.ts";
import { expect, test } from "./support/harness.ts";
import { getActorSheets, openSheet } from "./support/pages/actor-sheet.ts";
import { getCardTitle, getModifiers } from "./support/pages/check-card.ts";
import { getCheckDialog } from "./support/pages/check-dialog.ts";
import { clickButton, fillAndBlur, getButton, getSubmitButton, getTextbox } from "./support/pages/controls.ts";
import { expectNotification } from "./support/pages/notifications.ts";
import { closeWindow, getModalDialog, getWindowTitle } from "./support/pages/windows.ts";
import { pollValue } from "./support/polling.ts";
import { getStoredActor } from "./support/server-state.ts";
import { joinAsWren, joinAsWrenWithGm } from "./support/users.ts";
import { seedDefaultWorld } from "./support/worlds/default.ts";

test("a sheet shows an update that arrives during its first render", async ({ harness }) => {
  seedDefaultWorld(harness);
  const player = await harness.joinAs("Player 1");
  await player.evaluate(async () => {
    const actor = game.actors.getName("Wren");
    // This runs after the context is prepared.
    actor.sheet._preFirstRender = () => actor.update({ name: "Robin" });
    await actor.sheet.render({ force: true });
  });
  await expect(getTextbox(getActorSheets(player), "Name")).toHaveValue("Robin");
});

test("notes persist across a rename, and closing the sheet saves them", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { player } = await joinAsWren(harness);
  const sheet = getActorSheets(player);
  harness.faults.latency = 200;
  await clickButton(sheet, "Notes");
  const notes = getTextbox(sheet, "Notes");
  await notes.fill("First line\n  second line");
  await fillAndBlur(getTextbox(sheet, "Name"), "Robin");
  await expect(getWindowTitle(sheet)).toContainText("Robin");
  await expect(notes).toHaveValue("First line\n  second line");
  expect(getStoredActor(harness, "Robin").system.notes).toBe("First line\n  second line");

  await notes.fill("Unsaved");
  await player.evaluate(() => void game.user.character.sheet.close());
  await pollValue(() => getStoredActor(harness, "Robin").system.notes).toBe("Unsaved");
});

test("another user's update preserves the unsaved value, focus, caret and scroll position", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await getButton(sheet, "Roll Persuasion").scrollIntoViewIfNeeded();
  const getScrollTop = () =>
    sheet.evaluate((root) => Math.max(...[...root.querySelectorAll("*")].map((element) => element.scrollTop)));
  const name = getTextbox(sheet, "Name");
  await name.fill("Wren the Bold");
  for (let step = 0; step < 4; step++) await player.keyboard.press("ArrowLeft");
  const scrollTop = await getScrollTop();
  expect(scrollTop).toBeGreaterThan(0);

  const gmSheet = await openSheet(gm, "Wren");
  await fillAndBlur(getTextbox(gmSheet, "Health"), "7");
  await gmSheet.getByLabel("Add a condition").selectOption("Prone");
  await expect(sheet.locator(".apt-condition")).toHaveText("Prone");
  await expect(getTextbox(sheet, "Health")).toHaveValue("7");
  await player.keyboard.type("Very ");
  await expect(name).toHaveValue("Wren the Very Bold");
  expect(await getScrollTop()).toBe(scrollTop);
  await name.blur();
  await pollValue(() => getStoredActor(harness, "Wren the Very Bold")?.system.health.value).toBe(7);
});

test("updating one actor does not rerender another actor's sheet", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { player, sheet, others } = await joinAsWren(harness, "Player 2");
  await expect(sheet).toBeVisible();
  const bramSheet = await openSheet(others[0], "Bram");
  await player.evaluate(() => {
    window.renderCount = 0;
    game.user.character.sheet.addEventListener("render", () => window.renderCount++);
  });
  await fillAndBlur(getTextbox(bramSheet, "Strength"), "4");
  await pollValue(() => player.evaluate(() => game.actors.getName("Bram").system.kryx.abilities.str)).toBe(4);
  await harness.waitForIdle();
  expect(await player.evaluate(() => window.renderCount)).toBe(0);
  await fillAndBlur(getTextbox(sheet, "Strength"), "4");
  await pollValue(() => player.evaluate(() => window.renderCount)).toBeGreaterThan(0);
});

test("six abilities typed quickly with Tab are all saved under write latency", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  harness.faults.latency = 200;
  await getTextbox(sheet, "Strength").selectText();
  for (const value of ["1", "-2", "3", "4", "5", "6"]) {
    await player.keyboard.type(value, { delay: 60 });
    await player.keyboard.press("Tab");
  }
  const abilities = { str: 1, dex: -2, con: 3, int: 4, wis: 5, cha: 6 };
  await pollValue(() => getStoredActor(harness, "Wren").system.kryx.abilities).toEqual(abilities);
  await expect(sheet.locator(".apt-ability strong")).toHaveText(["+1", "−2", "+3", "+4", "+5", "+6"]);
  expect(harness.world.messages).toEqual([]);
});

test("a resource is clamped to its maximum, and a signed value is applied as a delta", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { sheet } = await joinAsWren(harness);
  const pool = getTextbox(sheet, "Ki or stamina");
  for (const key of ["Tab", "Tab", "Enter", "Enter"]) {
    await pool.fill("9");
    await pool.press(key);
    await expect(pool).toHaveValue("3");
  }
  const health = getTextbox(sheet, "Health");
  for (const [input, value] of [
    ["+2", 22],
    ["−5", 17],
    ["-5", 12],
    ["-99", 0],
    ["25", 25],
  ] as const) {
    await fillAndBlur(health, input);
    await expect(health).toHaveValue(String(value));
    expect(getStoredActor(harness, "Wren").system.health.value).toBe(value);
  }
  expect(harness.world.messages).toEqual([]);
});

test("numeric fields parse signs, Unicode minuses, fractions and decimal commas", async ({ harness }) => {
  seedDefaultWorld(harness);
  const sheet = await openSheet(await harness.joinAs("Gamemaster"), "Guard");
  await fillAndBlur(getTextbox(sheet, "Constitution"), "+2");
  await fillAndBlur(getTextbox(sheet, "Intelligence"), "−1");
  await fillAndBlur(getTextbox(sheet, "Wisdom"), " – 3 ");
  await fillAndBlur(getTextbox(sheet, "Challenge"), "1/4");
  await fillAndBlur(getTextbox(sheet, "Height (m)"), "1,5");
  await pollValue(() => getStoredActor(harness, "Guard").system).toMatchObject({
    level: 0.25,
    height: 1.5,
    kryx: { abilities: { con: 2, int: -1, wis: -3 } },
  });
});

test("an invalid value or a failed save shows an error and restores the stored value", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  for (const [name, input, message] of [
    ["Strength", "<b>lots</b>", 'Strength: "<b>lots</b>" cannot be read'],
    ["Strength", "1.5", "Strength must be a whole number"],
    ["Strength", "99", "Strength must be from"],
    ["Strength", "", "Strength cannot be empty"],
    ["Level", "1/0", 'Level: "1/0" cannot be read'],
    ["Health", "2d6", 'Health: "2d6" cannot be read'],
    ["Health maximum", "-1", "Health maximum must be from"],
    ["Name", "  ", "Name cannot be empty"],
  ]) {
    const storedValue = await getTextbox(sheet, name).inputValue();
    await fillAndBlur(getTextbox(sheet, name), input);
    await expectNotification(player, message);
    await expect(getTextbox(sheet, name)).toHaveValue(storedValue);
  }
  expect(harness.writes).toEqual([]);

  harness.expectError("injected fault");
  harness.faults.failNext({ type: "Actor", action: "update" });
  await sheet.getByLabel("Rank in Athletics").selectOption("Untrained");
  await expect(player.locator("#notifications .error").first()).toBeVisible();
  await expect(sheet.getByLabel("Rank in Athletics")).toHaveValue("proficient");
});

test("HTML and inline rolls in names are rendered as text", async ({ harness }) => {
  const markup = '<i class="injected">"A"</i> & [[1d6]]';
  seedDefaultWorld(harness);
  const { player } = await joinAsWren(harness);
  const sheet = getActorSheets(player);
  await fillAndBlur(getTextbox(sheet, "Name"), markup);
  await expect(getWindowTitle(sheet)).toContainText(markup);
  await clickButton(sheet, "Train Lore");
  await player.getByLabel("Subject 1").fill(markup);
  await player.keyboard.press("Enter");
  await clickButton(sheet, `Set up Lore (${markup})`);
  const dialog = getCheckDialog(player);
  await expect(getWindowTitle(dialog)).toHaveText(`${markup}: Lore (${markup})`);
  await getTextbox(dialog, "Bonus").fill("1");
  await getTextbox(dialog, "Bonus from…").fill(markup);
  const card = await rollAndGetCard(harness, player, [7, 6], () => getSubmitButton(dialog).click());
  await expect(getCardTitle(card)).toContainText(`Lore (${markup})`);
  await expect(getModifiers(card).last()).toContainText(`${markup} +1`);
  await clickButton(sheet, `Uses of Lore (${markup})`);
  await clickButton(sheet, `Delete Lore (${markup})`);
  await expect(getModalDialog(player)).toContainText(markup);
  await expect(player.locator(".injected, .inline-roll")).toHaveCount(0);
  await closeWindow(getModalDialog(player));

  // Chat export and other modules read the summary, which Foundry enriches.
  const summary = await player.evaluate(() =>
    foundry.applications.ux.TextEditor.implementation.enrichHTML(game.messages.contents[0].content),
  );
  expect(summary).not.toMatch(/<i |inline-roll/);
});

test("raising a maximum refills a full resource and leaves a partly spent one unchanged", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { sheet } = await joinAsWren(harness);
  await fillAndBlur(sheet.locator("[name='system.pool.max']"), "5");
  await fillAndBlur(sheet.locator("[name='system.health.max']"), "40");
  await pollValue(() => getStoredActor(harness, "Wren").system).toMatchObject({
    pool: { value: 5, max: 5 },
    health: { value: 20, max: 40 },
  });
});
