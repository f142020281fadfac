import type { Locator, Page } from "@playwright/test";
import { type TestHarness, expect } from "../harness.ts";
import { clickButton, openDetails } from "./controls.ts";
import { createLocator } from "./locator.ts";

export const CHAT_LOG_SELECTOR = ".chat-log";
export const CARDS_SELECTOR = `${CHAT_LOG_SELECTOR} .apt-card`;

export const getChatLog = createLocator(CHAT_LOG_SELECTOR);
export const getMessages = createLocator(`${CHAT_LOG_SELECTOR} [data-message-id]`);
export const getMessageSender = createLocator(".message-sender");
/** The system's cards of every kind, oldest first. */
export const getCards = createLocator(CARDS_SELECTOR);
/** The results of checks, without deferred checks and answers. */
export const getCheckCards = createLocator(`${CHAT_LOG_SELECTOR} .apt-check`);
/** The texts that the GM has whispered in answer to secret checks. */
export const getReceivedAnswers = createLocator(`${CHAT_LOG_SELECTOR} .apt-multiline`);

/** The cards that float beside the sidebar for five seconds while the chat is not shown. */
export const getFloatingCards = createLocator("#chat-notifications .apt-card");
export const getChatPip = createLocator("#sidebar-tabs .unread");
export const getPopout = createLocator(".chat-popout");

/** Chooses `entry` in the context menu of `message`. */
export async function clickContextMenuEntry(message: Locator, entry: string) {
  await getMessageSender(message).click({ button: "right" });
  await message.page().getByRole("menuitem", { name: entry }).click();
}

/** Sets Foundry's chat notifications to a pip, in place of floating cards. */
export async function selectPipNotifications(page: Page) {
  await page.evaluate(() => game.settings.set("core", "uiConfig", { chatNotifications: "pip" }));
}

export function getMessage(page: Page, id: string): Locator {
  return getChatLog(page).locator(`[data-message-id="${id}"]`);
}

/** `cardNumber` counts from 1, oldest first. */
export function getCard(page: Page, cardNumber = 1): Locator {
  return getCards(page).nth(cardNumber - 1);
}

/** Opens the last section of `card` that has the heading `summary`, and clicks the button `name` in it. */
export async function clickSectionButton(card: Locator, summary: "More" | "Rulings", name: string | RegExp) {
  const details = card.locator("details", { has: card.page().getByText(summary, { exact: true }) }).last();
  await openDetails(details);
  await clickButton(details, name);
}

export async function sendChatMessage(page: Page, text: string) {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

export async function selectChatMode(page: Page, label: string) {
  const button = page.locator("#chat-modes").getByRole("button", { name: label });
  await button.click();
  await expect(button).toHaveAttribute("aria-pressed", "true");
}

/** Waits until every page has rendered every message. Call it before asserting that a card is absent. */
export async function waitForChatRender(harness: TestHarness) {
  await harness.waitForIdle();
  // The deletion of an unknown id is queued behind every pending render.
  await Promise.all(harness.pages.map((page) => page.evaluate(() => ui.chat.deleteMessage("none"))));
}
