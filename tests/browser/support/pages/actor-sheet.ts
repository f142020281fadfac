import type { Locator, Page } from "@playwright/test";
import { getCheckDialog } from "./check-dialog.ts";
import { clickButton, ensureExpanded, getAction, getTextbox, submitForm } from "./controls.ts";
import { createLocator } from "./locator.ts";
import { getPrompt, getWindowTitle } from "./windows.ts";

export const ACTOR_SHEET_SELECTOR = ".apt-sheet";

export const getActorSheets = createLocator(ACTOR_SHEET_SELECTOR);
export const getSkills = createLocator(".apt-skill");
/** The first line of a skill, without its list of uses. */
export const getSkillHeader = createLocator(".apt-skill-row");
export const getSkillToggle = createLocator(".apt-expand");
export const getBonus = createLocator(".apt-bonus");
export const getPassive = createLocator(".apt-passive");
export const getUses = createLocator(".apt-use");
export const getPins = createLocator(".apt-pin");
export const getMarks = createLocator(".apt-mark");
export const getHealthInput = createLocator("[name='system.health.value']");
export const getPoolInput = createLocator("[name='system.pool.value']");

/** Renders the sheet of the world actor `name`, as a click on its sidebar entry does. */
export async function openSheet(page: Page, name: string): Promise<Locator> {
  await page.evaluate(async (actorName) => {
    await game.actors.getName(actorName).sheet.render({ force: true });
  }, name);
  return getActorSheets(page, { has: getWindowTitle(page, { hasText: name }) });
}

export function getSkillById(sheet: Locator, id: string, subject = ""): Locator {
  return sheet.locator(`.apt-skill[data-skill="${id}"][data-subject="${subject}"]`);
}

export function getSkillByName(sheet: Locator, name: string): Locator {
  return getSkills(sheet, { has: sheet.page().getByLabel(`Uses of ${name}`, { exact: true }) });
}

export async function clickSkill(sheet: Locator, skillId: string) {
  await getAction(getSkillById(sheet, skillId), "rollCheck").first().click();
}

export async function openSkillDialog(sheet: Locator, skillId: string): Promise<Locator> {
  await getAction(getSkillById(sheet, skillId), "configureCheck").first().click();
  return getCheckDialog(sheet.page());
}

async function showUse(sheet: Locator, skillName: string, useName: string): Promise<Locator> {
  const skill = getSkillByName(sheet, skillName);
  await ensureExpanded(getSkillToggle(skill));
  return getUses(skill, { has: sheet.page().getByLabel(`Set up ${useName}`, { exact: true }) });
}

export async function clickUse(sheet: Locator, skillName: string, useName: string) {
  await getAction(await showUse(sheet, skillName, useName), "rollCheck").click();
}

export async function openUseDialog(sheet: Locator, skillName: string, useName: string): Promise<Locator> {
  await getAction(await showUse(sheet, skillName, useName), "configureCheck").click();
  return getCheckDialog(sheet.page());
}

interface UseOptions {
  /** Typed into the Difficulty field. */
  difficulty?: number;
  /** Part of the label of a row in the use's table of Difficulties. */
  difficultyLabel?: string;
  /** The value of the use's "Which…" input, such as the name of a lock. */
  objectName?: string;
}

/** Rolls a use from the check dialog. */
export async function rollUse(
  sheet: Locator,
  skillName: string,
  useName: string,
  { difficulty, difficultyLabel, objectName }: UseOptions,
) {
  const dialog = await openUseDialog(sheet, skillName, useName);
  if (objectName) await dialog.getByLabel("Which").fill(objectName);
  if (difficultyLabel) await dialog.getByRole("button", { name: difficultyLabel }).click();
  if (difficulty !== undefined) await getTextbox(dialog, "Difficulty").fill(String(difficulty));
  await submitForm(dialog);
}

export const getPermanentBonuses = createLocator("[data-bonus-key]");

/** Renders the sheet of the actor of the token `name` on the viewed scene. */
export async function openTokenSheet(page: Page, name: string): Promise<Locator> {
  const id = await page.evaluate(async (tokenName) => {
    const { sheet } = canvas.scene.tokens.getName(tokenName).actor;
    await sheet.render({ force: true });
    return sheet.id;
  }, name);
  return page.locator(`[id="${id}"]`);
}

/** Submits a new permanent bonus on `sheet`, which must be showing its Advancement tab. */
export async function addPermanentBonus(sheet: Locator, name: string, selector: string, amount: string) {
  await clickButton(sheet, "Add bonus");
  const prompt = getPrompt(sheet.page());
  await prompt.getByLabel("Name").fill(name);
  await prompt.getByLabel("Applies to").selectOption(selector);
  await prompt.getByLabel("Amount").fill(amount);
  await submitForm(prompt);
}

/** Adds an effect on an actor's or an Item's `sheet`, which must be showing its effects. */
export async function addEffect(sheet: Locator, name: string, kind: string, selector: string, amount?: string) {
  await clickButton(sheet, "Add effect");
  const prompt = getPrompt(sheet.page());
  await prompt.getByLabel("Name").fill(name);
  await prompt.getByLabel("Gives").selectOption(kind);
  await prompt.getByLabel("Applies to").selectOption(selector);
  if (amount) await prompt.getByLabel("Amount").fill(amount);
  await submitForm(prompt);
}
