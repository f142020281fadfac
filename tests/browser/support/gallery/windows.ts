import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness.ts";
import { ACTOR_SHEET_SELECTOR, getActorSheets, getSkillById } from "../pages/actor-sheet.ts";
import { CHECK_DIALOG_SELECTOR, getCheckDialog } from "../pages/check-dialog.ts";
import { getAction, getField, getSubmitButton } from "../pages/controls.ts";
import {
  GM_SCREEN_SELECTOR,
  getAbsentRows,
  getPassingCells,
  getPresenceCheckboxes,
  openGmScreen,
} from "../pages/gm-screen.ts";
import { ITEM_SHEET_SELECTOR, getEditorField, getItemSheet, getSkillEditor } from "../pages/item-sheet.ts";
import { CHECK_LINK_SELECTOR, getJournalSheet } from "../pages/journal.ts";
import { REQUEST_DIALOG_SELECTOR, getRequestDialog } from "../pages/request-dialog.ts";
import {
  PASTE_DIALOG_SELECTOR,
  SELF_CHECK_SELECTOR,
  SELF_CHECK_TIMEOUT_MS,
  WELCOME_DIALOG_SELECTOR,
  getPasteDialog,
  getSelfCheckDialog,
  getStatBlockPreviews,
} from "../pages/setup-dialogs.ts";
import { openSidebarTab } from "../pages/sidebar.ts";
import { PROMPT_SELECTOR, closeWindow, getFormError, getPrompt } from "../pages/windows.ts";
import { ALLY_ID, ENEMY_ID, type Gallery, HERO_ID, LONG_TEXT } from "./gallery.ts";

/** For each rule set, a skill and a use whose dialog has many sections. */
const COMPLEX_USES = {
  kryx: ["athletics", "climb"],
  ashfall: ["sleight-of-hand", "pick-lock"],
  graded: ["survival", "track"],
};

const SHEET_TABS = { kryx: ["notes", "gear"], ashfall: ["advancement"], graded: ["advancement"] };

async function renderSheet(page: Page, uuid: string) {
  await page.evaluate(async (id) => void (await (await foundry.utils.fromUuid(id)).sheet.render(true)), uuid);
}

async function clickAction(parent: Locator, action: string) {
  await getAction(parent, action).first().click();
}

async function openSheetTab(sheet: Locator, tab: string) {
  await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
}

async function openSettingsMenu(gm: Page, key: string) {
  await (await openSidebarTab(gm, "settings")).locator(`[data-key="aptitude.${key}"]`).click();
  await openSidebarTab(gm, "chat");
}

/** Visits the windows whose content depends on the rule set. */
export async function visitRulesetWindows(gallery: Gallery) {
  const { gm, ruleset } = gallery;
  await renderSheet(gm, `Actor.${ENEMY_ID}`);
  await gallery.inspectAndClose(gm, ACTOR_SHEET_SELECTOR, "NPC sheet");

  await renderSheet(gm, `Actor.${HERO_ID}`);
  const sheet = getActorSheets(gm);
  const [skillId, useId] = COMPLEX_USES[ruleset];
  const skill = getSkillById(sheet, skillId);
  await clickAction(skill, "toggleExpanded");
  await expect(skill.locator(".apt-details")).toBeVisible();
  await gallery.inspect(gm, ACTOR_SHEET_SELECTOR, "character sheet");

  await clickAction(skill.locator(`.apt-use[data-use=${useId}]`), "configureCheck");
  const dialog = getCheckDialog(gm);
  await dialog.locator("button[data-list=disadvantage]").click();
  await expect(dialog.locator(".apt-custom-modifier[data-list=disadvantage]")).toBeVisible();
  await getField(dialog, "setDifficulty").fill("15");
  await gallery.inspectAndClose(gm, CHECK_DIALOG_SELECTOR, "check dialog");

  await clickAction(skill, "editSkill");
  const section = getEditorField(getSkillEditor(gm), "uses.0");
  await clickAction(section, "toggleExpanded");
  await section.locator(".apt-formula-field [data-change]").first().fill("1 +");
  await gm.keyboard.press("Tab");
  await expect(section.locator("[aria-invalid]")).toBeVisible();
  await gallery.inspect(gm, ITEM_SHEET_SELECTOR, "skill editor");
  await clickAction(getSkillEditor(gm), "discardDraft");
  await closeWindow(getItemSheet(gm));

  for (const tab of SHEET_TABS[ruleset]) {
    await openSheetTab(sheet, tab);
    await gallery.inspect(gm, `${ACTOR_SHEET_SELECTOR} .tab.active[data-tab=${tab}]`, `${tab} tab`);
  }
  if (ruleset === "ashfall") {
    await clickAction(sheet, "editPermanentBonus");
    await gallery.inspectAndClose(gm, PROMPT_SELECTOR, "permanent bonus prompt");
  }
  await closeWindow(sheet);
}

/** Visits the windows that are the same in every rule set. */
export async function visitCommonWindows(gallery: Gallery) {
  const { gm, player, harness } = gallery;
  await renderSheet(player, `Actor.${ALLY_ID}`);
  await gallery.inspectAndClose(player, ACTOR_SHEET_SELECTOR, "limited sheet");
  await renderSheet(player, `Actor.${HERO_ID}`);
  const sheet = getActorSheets(player);
  await clickAction(sheet, "helpAlly");
  await gallery.inspectAndClose(player, PROMPT_SELECTOR, "help prompt");
  await clickAction(getSkillById(sheet, "lore"), "trainSubjects");
  await getSubmitButton(getPrompt(player)).click();
  await expect(getFormError(getPrompt(player))).not.toBeEmpty();
  await gallery.inspectAndClose(player, PROMPT_SELECTOR, "training prompt");
  for (const [action, name] of [
    ["restActor", "rest prompt"],
    ["editDuration", "duration prompt"],
  ]) {
    await clickAction(sheet, action);
    await gallery.inspectAndClose(player, PROMPT_SELECTOR, name);
  }
  await openSheetTab(sheet, "gear");
  await clickAction(sheet, "addEffect");
  await gallery.inspectAndClose(player, PROMPT_SELECTOR, "effect prompt");
  await closeWindow(sheet);

  await renderSheet(gm, `Item.${harness.world.items[0]._id}`);
  await gallery.inspectAndClose(gm, ITEM_SHEET_SELECTOR, "gear sheet");
  await renderSheet(gm, `JournalEntry.${harness.world.journal[0]._id}`);
  await gallery.inspect(gm, CHECK_LINK_SELECTOR, "check links");
  await closeWindow(getJournalSheet(gm));

  await (await openSidebarTab(gm, "actors")).locator(".aptitude-stat-block-button").click();
  const statBlockLines = [
    gallery.transformText("Giant newt"),
    "Health 4",
    "Str −1 Dex 1 Con 0 Int −3 Wis 1 Cha −2",
    `Skills ${gallery.transformText("Stealth")} +7, ${gallery.transformText("Basketry")} +2`,
    gallery.transformText(LONG_TEXT),
  ];
  await getPasteDialog(gm).getByRole("textbox").fill(statBlockLines.join("\n"));
  await expect(getStatBlockPreviews(gm)).toBeVisible();
  await gallery.inspectAndClose(gm, PASTE_DIALOG_SELECTOR, "paste dialog");
  await openSettingsMenu(gm, "welcome");
  await gallery.inspectAndClose(gm, WELCOME_DIALOG_SELECTOR, "welcome dialog");
}

export async function visitSelfCheck(gallery: Gallery) {
  const { gm } = gallery;
  // A missing pack makes one step fail, so the report has both kinds of row.
  await gm.evaluate(() => void game.packs.delete("aptitude.kryx-gear"));
  await openSettingsMenu(gm, "selfCheck");
  const dialog = getSelfCheckDialog(gm);
  await clickAction(dialog, "runSelfCheck");
  await expect(getAction(dialog, "copyReport").first()).toBeVisible({ timeout: SELF_CHECK_TIMEOUT_MS });
  await gallery.inspectAndClose(gm, SELF_CHECK_SELECTOR, "self-check");
}

export async function visitGmScreen(gallery: Gallery) {
  const { gm, ruleset } = gallery;
  const screen = await openGmScreen(gm);
  await getPresenceCheckboxes(screen).last().uncheck();
  await getAction(screen, "toggleDifficulty").nth(1).click();
  await expect(getAbsentRows(screen)).toBeVisible();
  await expect(getPassingCells(screen).first()).toBeVisible();
  await gallery.inspect(gm, GM_SCREEN_SELECTOR, "GM screen");
  await clickAction(screen, "openRequestDialog");
  const dialog = getRequestDialog(gm);
  await getField(dialog, "setMode").selectOption(
    { kryx: "extended", ashfall: "challenge", graded: "contest" }[ruleset],
  );
  await getField(dialog, "addCheck").first().selectOption({ index: 2 });
  await expect(getAction(dialog, "removeCheck").first()).toBeVisible();
  await gallery.inspectAndClose(gm, REQUEST_DIALOG_SELECTOR, "request dialog");
}
