/** The card of one check. A request's row and the skill editor's preview contain the same parts. */
import type { Locator } from "@playwright/test";
import { expect } from "../harness.ts";
import { clickSectionButton } from "./chat-log.ts";
import { clickButton } from "./controls.ts";
import { createLocator } from "./locator.ts";

export const getCardTitle = createLocator(".apt-title");
export const getTotal = createLocator(".apt-total");
export const getDegree = createLocator(".apt-degree");
export const getMargin = createLocator(".apt-margin");
export const getDice = createLocator(".apt-die");
export const getModifiers = createLocator(".apt-modifier");
export const getRollBreakdown = createLocator(".apt-roll-breakdown");
export const getOutcomes = createLocator(".apt-outcome p");
export const getBand = createLocator(".apt-band");
export const getNarration = createLocator(".apt-narration");
/** One row for each opponent: the name, the passive if it is visible, and the verdict. */
export const getOpponentRows = createLocator(".apt-row:not(.apt-card-search *, .apt-cut-off *)");
/** The GM's form for answering a secret check. */
export const getAnswerForm = createLocator(".apt-answer");
export const getSentAnswer = createLocator(".apt-sent-answer");

export function getAnswerTextbox(card: Locator): Locator {
  return card.getByRole("textbox", { name: "Answer to the player" });
}

export function getBoostButton(card: Locator, option = "bonus"): Locator {
  return card.locator(`[data-option=${option}]`);
}

export function getConsequenceButton(card: Locator, outcomeId: string): Locator {
  return card.locator(`[data-outcome=${outcomeId}]:not([data-scale])`);
}

export async function expectResult(card: Locator, total: number, degree: string) {
  await expect(getTotal(card)).toHaveText(String(total));
  await expect(getDegree(card)).toHaveText(degree);
}

export async function setCardDifficulty(card: Locator, difficulty: number) {
  await card.locator(`[data-action=setCheckDifficulty][data-value='${difficulty}']`).click();
}

export async function whisperAnswer(card: Locator, text: string) {
  await getAnswerTextbox(card).fill(text);
  await clickButton(card, "Whisper");
}

export async function undoRuling(card: Locator, name: string) {
  await clickSectionButton(card, "Rulings", `Undo: ${name}`);
}
