import { expect } from "../harness.ts";
import { CARDS_SELECTOR, CHAT_LOG_SELECTOR, getCards, getChatLog, getReceivedAnswers } from "../pages/chat-log.ts";
import { getAnswerForm } from "../pages/check-card.ts";
import { CHECK_DIALOG_SELECTOR, getCheckDialog } from "../pages/check-dialog.ts";
import { getAction, getField, getSubmitButton } from "../pages/controls.ts";
import { getComplication, getQuickRollButtons, getRowTotals } from "../pages/request-card.ts";
import { TASK_PROMPT_SELECTOR } from "../pages/task-prompt.ts";
import { ALLY_ID, ENEMY_ID, type Gallery, HERO_ID, LONG_TEXT } from "./gallery.ts";

async function postKryxCards(gallery: Gallery) {
  const { gm, player } = gallery;
  const climb = { skill: "athletics", use: "climb" };
  const modifiers = [{ label: gallery.transformText("Borrowed climbing harness"), value: 2 }];
  const advantage = [gallery.transformText("Knotted rope")];
  await gallery.rollCheck([2, 9, 6], { ...climb, difficulty: 15, advantage, modifiers });
  await gallery.rollCheck([4, 4], { ...climb, difficulty: 15 });
  await gallery.rollCheck([1, 2], { ...climb, difficulty: 25 });
  await gallery.rollCheck([7, 6], { skill: "athletics" });
  await gallery.rollCheck([9, 8], {
    skill: "brawn",
    use: "grapple",
    targets: [`Actor.${ENEMY_ID}`, `Actor.${ALLY_ID}`],
  });
  await getAction(getCards(player).last(), "toggleConsequence").first().click();
  await expect(gm.locator("[data-action=toggleConsequence][aria-pressed=true]")).toBeVisible();
  await gallery.rollCheck([5, 5], { skill: "persuasion", use: "persuade" });

  await gallery.rollCheck([3, 3], { skill: "insight", use: "discern-intent", difficulty: 15 }, gm);
  await getAnswerForm(gm).locator("textarea:visible").fill(gallery.transformText(LONG_TEXT));
  await getAction(gm, "sendAnswer").filter({ visible: true }).click();
  await expect(getReceivedAnswers(player)).toBeVisible();
  await gallery.rollCheck([6, 5], { skill: "perception", use: "search" }, gm);

  await player.evaluate(
    () => void game.user.character.rollCheck({ skill: "nimbleness", use: "grab-edge", dialog: true }),
  );
  await gallery.inspect(player, CHECK_DIALOG_SELECTOR, "check dialog for a use above the actor's rank");
  await getSubmitButton(getCheckDialog(player)).click();
  await expect(getAction(getChatLog(gm), "approveCheck")).toBeVisible();

  const [, extended] = await gallery.postRequest({ skill: "athletics", mode: "extended", difficulty: 15 });
  await gallery.clickRollButton(getQuickRollButtons(extended), [9, 9]);
  await expect(getRowTotals(extended)).toBeVisible();
  await gallery.clickRollButton(getQuickRollButtons(extended), [1, 1]);
  const title = gallery.transformText("Across the flooded causeway");
  const [group] = await gallery.postRequest({ skill: "athletics", mode: "group", difficulty: 15, title });
  await gallery.clickRollButton(getAction(group, "rollRemainingRows"), [8, 8, 2, 3]);
  await getAction(group, "toggleRowExpanded").first().click();
  await expect(group.locator(".apt-check")).toBeVisible();
  const onFailure = { damage: "2d6 + 1", condition: "prone", half: true };
  const [trap] = await gallery.postRequest({ save: "reflex", difficulty: 15, onFailure });
  await gallery.clickRollButton(getAction(trap, "rollRemainingRows"), [8, 8, 2, 3]);
  await gallery.clickRollButton(getAction(trap, "toggleFailedRows").first(), [4, 2]);
  await expect(trap.locator(".apt-rolled-dice")).toBeVisible();
  await player.evaluate(async () => void (await game.aptitude.rest(game.user.character, "long")));
  await gm.evaluate(async (actorId) => {
    await game.actors.get(actorId).setConditionLevel("burning", 2);
    const combat = await Combat.implementation.create({ active: true, combatants: [{ actorId }] });
    await combat.startCombat();
    await combat.nextTurn();
  }, HERO_ID);
  await expect(getAction(player, "toggleTurnEffect").first()).toBeVisible();
  await gallery.postRequest({ skill: "athletics", mode: "together" });
  const [choice] = await gallery.postRequest({
    checks: ["athletics", "sleight-of-hand"],
    difficulty: 15,
    hidden: true,
  });
  await getAction(choice, "toggleRowSkipped").last().click();
  await expect(choice.locator("[data-action=toggleRowSkipped][aria-pressed=true]")).toBeVisible();
}

async function postAshfallCards(gallery: Gallery) {
  const { gm, player } = gallery;
  await gallery.rollCheck([20], { skill: "athletics", use: "climb", difficulty: 15 });
  await gallery.rollCheck([1], { skill: "technology", use: "repair", difficulty: 15 });
  const grapple = { skill: "athletics", use: "grapple" };
  await gallery.rollCheck([15, 4], { ...grapple, targets: [`Actor.${ENEMY_ID}`] }, gm);
  await expect(getAction(getCards(player).last(), "toggleConsequence").first()).toBeVisible();
  await gallery.rollCheck([12], { ...grapple, targets: [`Actor.${ALLY_ID}`] }, gm);

  const [gmCard, playerCard] = await gallery.postRequest({
    mode: "challenge",
    title: gallery.transformText("Out of the collapsing ruin"),
    checks: ["athletics", "sleight-of-hand", "technology"],
    difficulty: 15,
  });
  await gallery.clickRollButton(getQuickRollButtons(playerCard), [2]);
  await getField(gmCard, "setComplication").fill(gallery.transformText(LONG_TEXT));
  await gm.keyboard.press("Tab");
  await expect(getComplication(playerCard)).toContainText(gallery.transformText(LONG_TEXT));
  await gallery.rollCheck([11], { skill: "perception", secret: true }, gm);
}

async function postGradedCards(gallery: Gallery) {
  await gallery.rollCheck([19], { skill: "survival" });
  await gallery.rollCheck([3], { skill: "athletics", difficulty: 15 });
  await gallery.rollCheck([12, 7], { skill: "stealth", use: "hide", targets: [`Actor.${ENEMY_ID}`] }, gallery.gm);
}

/** Posts every kind of card that the rule set has, and visits the GM's chat log and the player's. */
export async function visitCards(gallery: Gallery) {
  const { gm, player, harness, ruleset } = gallery;
  await { kryx: postKryxCards, ashfall: postAshfallCards, graded: postGradedCards }[ruleset](gallery);
  await harness.waitForIdle();
  for (const page of [gm, player]) {
    const visibleCount = await page.evaluate(() => game.messages.filter((message) => message.visible).length);
    await expect(getCards(page)).toHaveCount(visibleCount);
  }
  await getCards(gm)
    .locator("details")
    .evaluateAll((sections) => sections.forEach((section) => section.setAttribute("open", "")));
  await gallery.inspect(gm, CARDS_SELECTOR, "GM's cards");
  await gallery.inspect(player, CARDS_SELECTOR, "player's cards");
  if (ruleset !== "kryx") return;
  for (const [page, name] of [
    [gm, "GM's prompt"],
    [player, "player's prompt"],
  ] as const) {
    await page.evaluate(() => ui.sidebar.collapse());
    await expect(page.locator(`${TASK_PROMPT_SELECTOR} .apt-task[hidden]`)).toHaveCount(0);
    await gallery.inspect(page, TASK_PROMPT_SELECTOR, name);
    await page.evaluate(() => ui.sidebar.expand());
  }
}

/** Rejoins the GM from a browser that has no encryption key, and visits the cards that it cannot decrypt. */
export async function visitUndecryptableCards(gallery: Gallery) {
  await gallery.gm.close();
  const gm = await gallery.joinAs("Gamemaster", true);
  await expect(getAction(gm, "openRecoveryDialog").last()).toBeVisible();
  await gallery.inspect(gm, `${CHAT_LOG_SELECTOR} .apt-notice`, "cards with a missing key");
}
