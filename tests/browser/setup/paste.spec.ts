import type { Locator } from "@playwright/test";
import { RULESETS, createRulesetSeed } from "../support/builders/worlds.ts";
import { rollAndGetCard } from "../support/dice.ts";
import { expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { getActorSheets, getBonus, getSkillById } from "../support/pages/actor-sheet.ts";
import { getModifiers, getTotal } from "../support/pages/check-card.ts";
import { clickButton, getAction, getButton, getSubmitButton, submitForm } from "../support/pages/controls.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { getStatBlockPreviews, openPasteDialog } from "../support/pages/setup-dialogs.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor } from "../support/server-state.ts";

/** In each block, Stealth +7 matches no rank, so the import needs an adjustment. */
const STAT_BLOCKS = {
  kryx: `Reed Lurker
Small beast | Challenge ¼ | Defense: 13 | Health: 11
Str −1 Dex 1 Con 0 Int −3 Wis 1 Cha −2
Skills Stealth +7 (18), Perception +1, Basketry +2
Bite. It snaps at ankles.`,
  ashfall: `### Reed Lurker
**Level:** 1 | **HP:** 11 | **DV:** 13
| MIG | AGI | END | INT | WIS | PRE |
|---|---|---|---|---|---|
| 8 | 12 | 10 | 4 | 12 | 6 |
**Skills:** Stealth +7, Basketry +2
Bite. It snaps at ankles.`,
  graded: `Reed Lurker
Small beast, unaligned
Armor Class 13
Hit Points 11 (2d8 + 2)
STR DEX CON INT WIS CHA
8 (−1) 12 (+1) 10 (+0) 4 (−3) 12 (+1) 6 (−2)
Skills Stealth +7, Basketry +2
Challenge 1/4 (50 XP)
Bite. It snaps at ankles.`,
};

const getTextarea = (dialog: Locator) => dialog.getByRole("textbox");

for (const ruleset of RULESETS) {
  test(`${ruleset}: a pasted +7 rolls +7, with the adjustment labelled`, async ({ harness }) => {
    harness.seedWorld(createRulesetSeed(ruleset));
    const gm = await harness.joinAs("Gamemaster");
    const dialog = await openPasteDialog(gm);
    await expect(getTextarea(dialog)).toBeFocused();
    await expect(getSubmitButton(dialog)).toBeDisabled();
    await gm.keyboard.insertText(STAT_BLOCKS[ruleset]);
    const preview = getStatBlockPreviews(dialog);
    await expect(preview.getByRole("heading")).toHaveText("Reed Lurker");
    await expect(preview).toContainText(/Stealth \+7 \(\w+, \+\d adjustment\)/);
    await expect(preview).toContainText(/Basketry.*is not in this rule set/);
    await expect(preview).toContainText(/Goes to the notes.*snaps at ankles/s);
    expect(harness.world.actors).toEqual([]);

    await getButton(dialog, "Create NPCs: 1").dblclick();
    const sheet = getActorSheets(gm);
    await openSidebarTab(gm, "chat");
    await expect(getBonus(getSkillById(sheet, "stealth"))).toHaveText("+7");
    const faces = ruleset === "kryx" ? [4, 6] : [10];
    const card = await rollAndGetCard(harness, gm, faces, () =>
      gm.evaluate(async () => void (await game.actors.contents[0].rollCheck({ skill: "stealth", secret: false }))),
    );
    await expect(getTotal(card)).toHaveText("17");
    await expect(getModifiers(card, { hasText: "Stat block" })).toHaveText(/Stat block \+\d/);
    expect(harness.world.actors).toHaveLength(1);
    const { type, system } = getStoredActor(harness, "Reed Lurker");
    expect({ type, ...system }).toMatchObject({ type: "npc", defense: 13, health: { value: 11, max: 11 } });
    expect(system.notes).toMatch(/Basketry.*snaps at ankles/s);
    await expectLocalized(harness);
  });
}

test("several blocks create several NPCs, input over 1 MB is rejected, and a failed write keeps the text", async ({
  harness,
}) => {
  harness.seedWorld(createRulesetSeed("graded"));
  const gm = await harness.joinAs("Gamemaster");
  const dialog = await openPasteDialog(gm);
  const submit = getSubmitButton(dialog);
  await getTextarea(dialog).fill(STAT_BLOCKS.graded);
  await expect(submit).toBeEnabled();
  await getTextarea(dialog).evaluate((area: HTMLTextAreaElement) => {
    area.value = `${"x".repeat(999)}\n`.repeat(1_100);
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect(dialog.getByRole("alert")).toContainText("1 MB");
  await expect(submit).toBeDisabled();

  const names = ["Reed Lurker", "Bog Lurker", "Fen Lurker"];
  const text = names.map((name) => STAT_BLOCKS.graded.replace(names[0], name)).join("\n\n");
  await getTextarea(dialog).fill(text);
  await expect(getStatBlockPreviews(dialog).locator("h3")).toHaveText(names);
  await expect(dialog.getByRole("alert")).toBeEmpty();
  harness.faults.failNext({ type: "Actor", action: "create" });
  harness.expectError("injected fault");
  await submit.click();
  await expect(getNotifications(gm).first()).toBeVisible();
  await expect(getTextarea(dialog)).toHaveValue(text);
  await submit.click();
  await expect(dialog).toHaveCount(0);
  expect(harness.world.actors.map(({ name }) => name)).toEqual(names);
  await expect(getActorSheets(gm)).toHaveCount(0);
  await expect(getButton(await openSidebarTab(gm, "actors"), "Paste a stat block")).toHaveCount(1);

  await getTextarea(await openPasteDialog(gm)).fill("Dear diary, today it rained.");
  await expect(dialog.getByRole("alert")).toContainText("no abilities, skills or other parts");
  await closeWindow(dialog);
  const player = await harness.joinAs("Player 1");
  await expect(getButton(await openSidebarTab(player, "actors"), "Paste a stat block")).toHaveCount(0);
});

test("text after the size is stored in the notes", async ({ harness }) => {
  harness.seedWorld(createRulesetSeed("kryx"));
  const dialog = await openPasteDialog(await harness.joinAs("Gamemaster"));
  await getTextarea(dialog).fill("Ogre\nLarge giant, chaotic evil\nHP 59\nSkills Brawn +6");
  await clickButton(dialog, "Create NPCs: 1");
  await pollValue(() => getStoredActor(harness, "Ogre")?.system).toMatchObject({
    size: "large",
    notes: "giant, chaotic evil",
  });
});

test("an imported adjustment can be deleted on the sheet", { tag: "@v13" }, async ({ harness }) => {
  harness.seedWorld(createRulesetSeed("kryx"));
  const gm = await harness.joinAs("Gamemaster");
  const dialog = await openPasteDialog(gm);
  await getTextarea(dialog).fill(STAT_BLOCKS.kryx);
  await submitForm(dialog);
  const sheet = getActorSheets(gm);
  const stealth = getSkillById(sheet, "stealth");
  await expect(getBonus(stealth)).toHaveText("+7");
  const getAdjustments = () => getStoredActor(harness, "Reed Lurker").system.kryx.adjustments;
  expect(Object.keys(getAdjustments())).toHaveLength(1);

  await clickButton(sheet, "Gear and effects");
  await getAction(sheet, "deleteAdjustment").click();
  await clickButton(sheet, "Skills");
  await expect(getBonus(stealth)).not.toHaveText("+7");
  expect(getAdjustments()).toEqual({ "skill:stealth": 0 });
});
