import { createColumnScene } from "../support/builders/scenes.ts";
import { getQueuedDice } from "../support/dice.ts";
import { executeFirstMacro } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { expectNoMissingKeys } from "../support/localization.ts";
import { clickUse, openSheet } from "../support/pages/actor-sheet.ts";
import { getToken } from "../support/pages/canvas.ts";
import { getCards, getMessages } from "../support/pages/chat-log.ts";
import { getTotal } from "../support/pages/check-card.ts";
import { getCheckDialog } from "../support/pages/check-dialog.ts";
import {
  clickButton,
  fillAndBlur,
  getButton,
  getSubmitButton,
  getTextbox,
  startClickCounter,
} from "../support/pages/controls.ts";
import {
  getAbsentRows,
  getGmScreen,
  getGridBody,
  getGridNames,
  getLimits,
  getPassingCells,
  getSecretRollButton,
  getSkillColumn,
  getTodoItems,
  openGmScreen,
} from "../support/pages/gm-screen.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import {
  getRequestCard,
  getRequestCards,
  getRequestRows,
  getRequestStatus,
  getRowSummaries,
} from "../support/pages/request-card.ts";
import { addRequestedCheck, openRequestDialog, sendRequest } from "../support/pages/request-dialog.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { takeRest } from "../support/pages/rest.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredPool } from "../support/server-state.ts";
import { joinGm, joinGmAndPlayers } from "../support/users.ts";
import { maskVolatileValues } from "../support/volatile-values.ts";
import { createKryxNpc } from "../support/worlds/kryx.ts";
import { createPartyMember, seedPartyWorld } from "../support/worlds/party.ts";

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("one key and one click roll for the party in one write, with no visible or audible effect for players", async ({
    harness,
  }) => {
    test.slow();
    seedPartyWorld(harness, 4);
    const [gm, ...players] = await joinGmAndPlayers(harness, 4);
    for (const page of players) await openSidebarTab(page, "actors");
    await players[0].keyboard.press("k");
    await harness.setDiceResults(gm, [7, 6, 7, 6, 7, 6, 1, 2]);
    const getClickCount = await startClickCounter(gm);
    await gm.keyboard.press("k");
    await clickButton(gm, "Roll Perception in secret for all");
    await pollValue(() => harness.world.messages.length).toBe(1);
    expect(await getClickCount()).toBe(1);
    await expect(getRowSummaries(gm)).toContainText(["13", "14", "15", "6"]);
    await harness.waitForIdle();
    expect(harness.writes).toHaveLength(1);

    await clickButton(getRequestCard(gm), "Medium 15");
    await expect(getRowSummaries(gm)).toHaveText([
      "Ana 13 Partial success",
      "Ben 14 Partial success",
      "Cy 15 Success",
      "Dov 6 Failure",
    ]);
    await harness.waitForIdle();
    expect(maskVolatileValues(JSON.stringify(harness.world.messages))).not.toMatch(/perception|"Ana"/i);
    for (const page of players) {
      await expect(page.locator(".chat-log [data-message-id], .unread, .apt-screen, [data-tool=aptitude]")).toHaveCount(
        0,
      );
      expect(await harness.getClientActivity(page)).toEqual({ sounds: [], animations: [], missingKeys: [] });
    }
    await harness.reloadPage(players[0]);
    await expect(getMessages(players[0])).toHaveCount(0);
  });
});

test(
  "with no scene, the grid shows passives, bonuses, ranks, the highest value and the odds at a Difficulty",
  { tag: "@v13" },
  async ({ harness }) => {
    seedPartyWorld(harness, 4);
    const gm = await joinGm(harness);
    await gm.locator("#scene-controls").getByRole("button", { name: "GM screen" }).click();
    const screen = getGmScreen(gm);
    await expect(getGridNames(screen)).toHaveText(["Ana", "Ben", "Cy", "Dov"]);
    const [perception, athletics] = [
      await getSkillColumn(screen, "perception"),
      await getSkillColumn(screen, "athletics"),
    ];
    await expect(perception).toHaveText(["11+0", "12+1", "13+2", "14+3"]);
    await expect(perception.and(gm.locator(".apt-best"))).toHaveText(["14+3"]);
    await expect(athletics.first()).toHaveAccessibleName("Passive 16, bonus +5, Proficient");

    await clickButton(screen, "Medium 15");
    await expect(athletics.first()).toHaveAccessibleName(/Passes passively\. 64% to succeed/);
    await expect(perception).toContainText(["21%", "28%", "36%", "45%"]);
    await fillAndBlur(screen.getByRole("textbox", { name: "Difficulty" }), "13");
    await expect(perception.and(getPassingCells(gm)).locator("strong")).toHaveText(["13", "14"]);
    for (const [scope, text] of [
      ["Selected", "Select some tokens"],
      ["Scene", "no tokens"],
    ]) {
      await clickButton(screen, scope);
      await expect(screen.getByText(text)).toBeVisible();
    }
    await clickButton(screen, "Ask all for Stealth");
    await expect(getNotifications(gm, "nobody to roll")).toBeVisible();
    await clickButton(screen, "Repeat the last");
    await expect(getNotifications(gm, "no earlier request")).toBeVisible();
    expect(harness.writes).toEqual([]);

    await clickButton(screen, "Party");
    await clickButton(screen, "Ask all for Athletics");
    await expect(getRequestCard(gm)).toContainText("Difficulty 13");
    await clickButton(screen, "Repeat the last");
    await expect(getRequestCards(gm)).toContainText(["Difficulty 13", "Difficulty 13"]);
    await screen.getByRole("textbox", { name: "Difficulty" }).fill("1 5x");
    await clickButton(screen, "Roll Stealth in secret for all");
    await expect(getNotifications(gm, "1 5x").first()).toBeVisible();
    await harness.waitForIdle();
    expect(harness.world.messages, "a mistyped Difficulty stops the roll").toHaveLength(2);
    await expectNoMissingKeys(harness, gm);
  },
);

test("a double click on a skill posts one request", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  const gm = await joinGm(harness);
  await getButton(await openGmScreen(gm), "Ask all for Athletics").dblclick({ delay: 60 });
  await expect(getRequestCard(gm)).toBeVisible();
  await harness.waitForIdle();
  expect(harness.world.messages).toHaveLength(1);
});

test("a scene of 1,000 tokens is listed, and rolled in one write", async ({ harness }) => {
  test.slow();
  seedPartyWorld(harness, 1, {
    actors: [createKryxNpc("Guard")],
    ...createColumnScene(...Array<string>(1_000).fill("Guard")),
  });
  const gm = await joinGm(harness);
  const screen = await openGmScreen(gm);
  const rollButton = getSecretRollButton(screen, "perception");
  await screen.locator("[data-action=setScope][data-value=scene]").click();
  await expect(getGridNames(screen)).toHaveCount(1_000, { timeout: 30_000 });
  await rollButton.click();
  await pollValue(() => getRequestRows(gm).count(), { timeout: 30_000 }).toBe(1_000);
  expect(harness.writes).toHaveLength(1);
});

test(
  "six unlinked tokens of one actor are six rows, and an update rerenders only its own row",
  { tag: "@v13" },
  async ({ harness }) => {
    const scene = createColumnScene(...Array<string>(6).fill("Guard"));
    seedPartyWorld(harness, 1, { actors: [createKryxNpc("Guard", { wis: 2 })], ...scene });
    const gm = await joinGm(harness);
    await getToken(gm, "Guard").nth(0).click();
    await getToken(gm, "Guard")
      .nth(1)
      .click({ modifiers: ["Shift"] });
    const screen = await openGmScreen(gm);
    await clickButton(screen, "Selected");
    await expect(getGridNames(screen)).toHaveCount(2);
    await clickButton(screen, "Scene");
    const passives = (await getSkillColumn(screen, "perception")).locator("strong");
    await expect(passives).toHaveText(Array(6).fill("13"));

    const addDrowsyEffect = (tokenIndex: number) =>
      gm.evaluate(async (index) => {
        const changes = [{ key: "flags.aptitude.disadvantage.skill.perception", value: "1" }];
        const effect = game.release.generation >= 14 ? { system: { changes } } : { changes };
        await game.scenes.active.tokens.contents[index].actor.createEmbeddedDocuments("ActiveEffect", [
          { name: "Drowsy", ...effect },
        ]);
      }, tokenIndex);
    await addDrowsyEffect(2);
    await expect(passives).toHaveText(["13", "13", "10", "13", "13", "13"]);

    const mutatedRows = await getGridBody(screen).evaluateHandle((body) => {
      const rowIndices = new Set<number>();
      new MutationObserver((records) => {
        const changed = records.flatMap(({ target, addedNodes }) => (target === body ? [...addedNodes] : target));
        for (const node of changed) rowIndices.add([...body.children].findIndex((row) => row.contains(node)));
      }).observe(body, { subtree: true, childList: true, attributes: true, characterData: true });
      return rowIndices;
    });
    await gm.evaluate(async () => {
      await game.actors.getName("Ana").update({ "system.level": 9 });
      await game.scenes.active.tokens.contents[0].update({ x: 300 });
    });
    await addDrowsyEffect(4);
    await expect(passives).toHaveText(["13", "13", "10", "13", "10", "13"]);
    expect(await mutatedRows.evaluate((rowIndices) => [...rowIndices])).toEqual([4]);

    await gm.evaluate(async () => void (await game.actors.getName("Guard").update({ "system.kryx.abilities.wis": 3 })));
    await expect(passives).toHaveText(["14", "14", "11", "14", "11", "14"]);
    await harness.setDiceResults(gm, Array<number>(14).fill(5));
    await clickButton(screen, "Roll Perception in secret for all");
    await expect(getRowSummaries(gm)).toContainText(Array(6).fill("13"));
    expect(await getQueuedDice(gm)).toEqual([]);
  },
);

test("the party list is persisted, and requests exclude absent members", async ({ harness }) => {
  seedPartyWorld(harness, 4, { actors: [createPartyMember("Eve"), createKryxNpc("Mule")] });
  const gm = await joinGm(harness);
  let screen = await openGmScreen(gm);
  await screen.getByLabel("Add to the party").selectOption("Eve");
  await expect(getGridNames(screen)).toHaveCount(5);
  await getButton(await openSidebarTab(gm, "actors"), "Mule").dragTo(screen.locator(".apt-grid"));
  await openSidebarTab(gm, "chat");
  await expect(getGridNames(screen)).toHaveCount(6);
  await getGridNames(screen).nth(3).hover();
  await clickButton(screen, "Take Dov out of the party");
  await expect(getGridNames(screen)).toHaveText(["Ana", "Ben", "Cy", "Eve", "Mule"]);

  harness.writes.length = 0;
  const heldWrite = harness.faults.holdNext({ type: "Setting" });
  await screen.getByLabel("Ana is present").uncheck();
  await heldWrite.reached;
  await screen.getByLabel("Eve is present").uncheck();
  heldWrite.release();
  await pollValue(() => harness.writes.length).toBe(2);
  await harness.reloadPage(gm);
  screen = await openGmScreen(gm);
  await expect(getGridNames(screen)).toHaveCount(5);
  await clickButton(screen, "Ask all for Stealth");
  await expect(getRowSummaries(gm).locator(".apt-row-name")).toHaveText(["Ben", "Cy", "Mule"]);
});

test("the to-do list counts secret checks and approval requests, and resolves each with a click", async ({
  harness,
}) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const screen = await openGmScreen(gm);
  const todoCount = screen.locator(".apt-count");
  await expect(todoCount).toHaveText("0");
  const sheet = await openSheet(ana, "Ana");
  await harness.setDiceResults(gm, [7, 6, 2, 2]);
  // The first secret check also adds the reminder to save the recovery code.
  for (const total of ["2", "3"]) {
    await clickUse(sheet, "Perception", "Search");
    await expect(todoCount).toHaveText(total);
  }
  for (const total of ["4", "5"]) {
    await clickUse(sheet, "Nimbleness", "Grab edge");
    await getSubmitButton(getCheckDialog(ana)).click();
    await expect(todoCount).toHaveText(total);
  }
  await harness.reloadPage(gm);
  await openGmScreen(gm);
  // The newest is at the top.
  const oldest = getTodoItems(screen).last();
  await expect(oldest).toContainText(/Ana: Perception – Search\s*13/);
  await clickButton(oldest, "Easy 10");
  await expect(oldest).toContainText(/13\s*Success/);
  await oldest.getByLabel("Answer to the player").fill("A loose brick.");
  await getButton(screen, "Refuse").first().click();
  await expect(todoCount).toHaveText("4");
  await expect(getCards(ana).last()).toContainText("has not allowed");
  await clickButton(oldest, "Whisper");
  await expect(todoCount).toHaveText("3");
  await expect(getCards(ana).last()).toContainText("A loose brick.");
  await clickButton(oldest, "Told aloud");
  await expect(todoCount).toHaveText("2");
  await harness.setDiceResults(gm, [7, 6]);
  await clickButton(oldest, "Allow and roll");
  await expect(todoCount).toHaveText("1");
  await expect(getTotal(getCards(ana).last())).toHaveText("15");
});

test("the GM advances time, clears a limit, and rests the members who are present", async ({ harness }) => {
  const marks = {
    lock: { id: "lock", label: "Jammed lock", until: 600 },
    wounds: { id: "wounds", label: "Wounds treated", until: 86_400 },
  };
  const pool = { value: 0, max: 4 };
  seedPartyWorld(harness, 2, {
    actors: [createPartyMember("Ana", { marks, pool }), createPartyMember("Ben", { pool })],
  });
  const gm = await joinGm(harness);
  const screen = await openGmScreen(gm);
  const limits = getLimits(screen);
  await expect(limits).toHaveText([/Ana\s*Jammed lock \(10 min/, /Ana\s*Wounds treated/]);
  await screen.getByRole("button", { name: /^\+1 min/ }).click();
  await expect(limits.first()).toContainText("9 min");
  await screen.getByRole("button", { name: /^\+10 min/ }).click();
  await expect(limits).toHaveText([/Wounds treated/]);
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(660);
  await limits.getByRole("button").click();
  await expect(limits).toHaveText(["No limit is running."]);

  await screen.getByLabel("Ben is present").uncheck();
  await expect(getAbsentRows(screen)).toHaveCount(1);
  await takeRest(screen, "Short rest");

  expect([getStoredPool(harness, "Ana"), getStoredPool(harness, "Ben")]).toEqual([2, 0]);
  await takeRest(screen, "Long rest");
  await pollValue(() => getStoredPool(harness, "Ana")).toBe(4);
});

test("the request dialog validates its fields, lists subjects, and saves a macro that uses the current party", async ({
  harness,
}) => {
  const kryx = { subjects: { undead: { skill: "lore", name: "Undead", rank: "capable" } } };
  seedPartyWorld(harness, 2, { actors: [createPartyMember("Ben", { kryx })] });
  const gm = await joinGm(harness);
  const dialog = await openRequestDialog(gm);
  await clickButton(dialog, "Send");
  await expect(getNotifications(gm, "Choose at least one check")).toBeVisible();
  await addRequestedCheck(dialog, "Perception – Search");
  await expect(dialog.getByLabel("Who sees the results")).toHaveValue("blind");
  await expect.soft(dialog.locator("option", { hasText: "Lore (Undead)" })).not.toHaveCount(0, { timeout: 500 });
  await getTextbox(dialog, "Difficulty").fill("12.5");
  await clickButton(dialog, "Send");
  await expect(getNotifications(gm, "whole number").first()).toBeVisible();
  await getTextbox(dialog, "Difficulty").fill("12");
  await dialog.getByLabel("Kind").selectOption("Group check");
  await dialog.getByLabel("Who sees the results").selectOption("silent");
  await clickButton(dialog, "Save as a macro");
  await expect(getNotifications(gm, "macro directory")).toBeVisible();
  await harness.setDiceResults(gm, [6, 6, 1, 1]);
  await sendRequest(dialog);
  await expect(getRequestStatus(gm)).toContainText("The group succeeds");
  await expect(getRequestCards(gm)).toHaveCount(1);

  await gm.getByLabel("Ben is present").uncheck();
  await expect(getAbsentRows(gm)).toHaveCount(1);
  await closeWindow(getGmScreen(gm));
  await harness.setDiceResults(gm, [5, 6]);
  await executeFirstMacro(gm);
  await expect(getRowSummaries(gm)).toHaveText(["Ana 11 Partial success"]);
});

test("the screen shows an update that arrived during its first render", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const gm = await joinGm(harness);
  await gm.evaluate(() => {
    const { prototype } = foundry.applications.api.ApplicationV2;
    const prepare = prototype._preFirstRender;
    prototype._preFirstRender = async function (...args) {
      await game.actors.getName("Ana").update({ "system.marks.lock": { id: "lock", label: "Jammed lock" } });
      return prepare.apply(this, args);
    };
  });
  await expect(getLimits(await openGmScreen(gm))).toHaveText([/Ana\s*Jammed lock/]);
});
