import type { Locator } from "@playwright/test";
import { CHAT_LOG_SELECTOR } from "./chat-log.ts";
import { clickButton, submitForm } from "./controls.ts";
import { createLocator } from "./locator.ts";
import { getPrompt } from "./windows.ts";

export const getRestCards = createLocator(`${CHAT_LOG_SELECTOR} .apt-rest`);

/** Rests from an actor's sheet or the GM screen. `healing` replaces what the dialog proposes, by the actor's name. */
export async function takeRest(
  window: Locator,
  name: "Short rest" | "Long rest",
  healing: Record<string, string> = {},
) {
  await clickButton(window, name);
  const prompt = getPrompt(window.page());
  for (const [actorName, text] of Object.entries(healing))
    await prompt.getByLabel(`Health regained by ${actorName}`).fill(text);
  await submitForm(prompt);
}
