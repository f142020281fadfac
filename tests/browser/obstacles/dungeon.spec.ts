/** Plays each rule set's sample adventure with the actors and obstacles of its compendia. */
import type { Page } from "@playwright/test";
import { createPlayers, createRulesetSeed } from "../support/builders/worlds.ts";
import { importAdventure } from "../support/compendia.ts";
import { waitForDiceRolled } from "../support/dice.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { openSheet, openSkillDialog, openUseDialog } from "../support/pages/actor-sheet.ts";
import { getToken } from "../support/pages/canvas.ts";
import { getCards, getChatLog, getCheckCards, getReceivedAnswers } from "../support/pages/chat-log.ts";
import { getTotal } from "../support/pages/check-card.ts";
import { clickButton, submitForm } from "../support/pages/controls.ts";
import { getJournalSheet } from "../support/pages/journal.ts";
import { dragToken, getDoorIcon, getPassiveCards } from "../support/pages/map.ts";
import { getApproachRow, getObstacleDialog } from "../support/pages/obstacle.ts";
import { getObstacleEmbeds } from "../support/pages/obstacle-sheet.ts";
import { answerRequest, getRequestCard, getRowSummaries, getRowTotals } from "../support/pages/request-card.ts";
import { clickSidebarButton } from "../support/pages/sidebar.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinGm, joinUsers } from "../support/users.ts";

/**
 * `party` is the rogue, then the fighter, and every other pair is in that order. The roll of `lock` and that of `search`
 * equal their Difficulty, the rogue's save misses by 1, and `sneak` misses the Guard's passive Perception of 13 by 1.
 */
const DUNGEONS = {
  kryx: {
    party: ["Tolly Finch", "Hesper Dunmow"],
    clue: { journal: "Rumours", approach: "ask", faces: [9, 9, 1, 2], falseAnswer: /ferryman has bought a new boat/ },
    lock: { faces: [5, 6], total: 15 },
    trap: { name: "Nettle's Pit", passives: [12, 13], difficulty: 15, totals: [14, 5] },
    saves: { rogueFaces: [6, 6], fighterFaces: [1, 2], statuses: ["10-3 prone", "14-3 prone"] },
    search: { skill: "Perception", use: "Search", isSecret: true, faces: [7, 7], total: 15, name: "Wheel Room Wall" },
    sneak: { skill: "Stealth", use: "Avoid notice", isSecret: true, faces: [4, 4], total: 12, badge: "?" },
  },
  ashfall: {
    party: ["Juno Sarkis", "Dace Holloway"],
    clue: { journal: "The Pump House", approach: "streets", faces: [18, 2], falseAnswer: /driver left in a hurry/ },
    lock: { faces: [6], total: 15 },
    trap: { name: "The Clerk's Darts", passives: [13, 13], difficulty: 15, totals: [12, 2] },
    saves: { rogueFaces: [7], fighterFaces: [2], statuses: ["9-3", "14-3"] },
    search: {
      skill: "Investigation",
      use: "Search Area",
      isSecret: false,
      faces: [12],
      total: 15,
      name: "Service Panel",
    },
    sneak: { skill: "Stealth", use: "Sneak", isSecret: false, faces: [5], total: 12, badge: "!" },
  },
  graded: {
    party: ["Linnet Vask", "Brannoch Teague"],
    clue: { journal: "The Tollhouse", approach: "ask", faces: [13, 2], falseAnswer: /ferryman has bought a new boat/ },
    lock: { faces: [8], total: 15 },
    trap: { name: "The Clerk's Darts", passives: [13, 9], difficulty: 20, totals: [12, 2] },
    saves: { rogueFaces: [7], fighterFaces: [2], statuses: ["9-3", "13-3"] },
    search: { skill: "investigation", isSecret: true, faces: [17], total: 20, name: "Counting Room Wall" },
    sneak: { skill: "stealth", isSecret: true, faces: [5], total: 12, badge: "!" },
  },
};

interface SheetCheck {
  /** The skill's name if there is a `use`, and otherwise its id. */
  skill: string;
  use?: string;
  isSecret: boolean;
  faces: number[];
  total: number;
}

/** The party is outside the locked door, the Merchant is in the first room, and the Guard is behind the secret door. */
async function setUp(harness: TestHarness, ruleset: string, party: string[]) {
  const positions = { [party[0]]: [300, 400], [party[1]]: [200, 400], Merchant: [700, 200], Guard: [1000, 700] };
  const packActors = await (await fetch(`${harness.host.url}/host/packs/${ruleset}-actors`)).json();
  const actors = Object.keys(positions).map((name) => {
    const { ownership: _ownership, ...source } = packActors.find((actor) => actor.name === name);
    return source;
  });
  harness.seedWorld({ ...createRulesetSeed(ruleset), actors, users: createPlayers(party) });
  const gm = await joinGm(harness);
  const sceneId = await importAdventure(gm, `${ruleset}-adventure`);
  const tokens = actors.map(({ _id, name, prototypeToken }) => {
    const [x, y] = positions[name];
    return { ...prototypeToken, actorId: _id, x, y };
  });
  await gm.evaluate(
    async ([id, sources]) => {
      await game.scenes.get(id).createEmbeddedDocuments("Token", sources);
      await game.scenes.get(id).update({ active: true });
    },
    [sceneId, tokens] as const,
  );
  return [gm, ...(await joinUsers(harness, ["Player 1", "Player 2"]))];
}

/** The Kryx adventure has no clue, so its compendium's Rumour is embedded in a new journal. */
async function importKryxRumour(gm: Page) {
  await gm.evaluate(async () => {
    const [rumour] = await game.packs.get("aptitude.kryx-obstacles").getDocuments({ name: "Rumour" });
    const { uuid } = await Item.implementation.create(game.items.fromCompendium(rumour));
    const pages = [{ name: "Town", type: "text", text: { content: `<p>@Embed[${uuid}]</p>` } }];
    await CONFIG.JournalEntry.documentClass.create({ name: "Rumours", pages });
  });
}

/** Rolls `check` from the sheet of `actorName` on `player`, and returns the GM's card. */
async function rollFromSheet(harness: TestHarness, [gm, player]: Page[], actorName: string, check: SheetCheck) {
  const { skill, use, isSecret, faces, total } = check;
  const rollingPage = isSecret ? gm : player;
  const cardCount = await getCards(gm).count();
  const sheet = await openSheet(player, actorName);
  await harness.setDiceResults(rollingPage, faces);
  await submitForm(await (use ? openUseDialog(sheet, skill, use) : openSkillDialog(sheet, skill)));
  await waitForDiceRolled(harness, rollingPage);
  await closeWindow(sheet);
  const card = getCards(gm).nth(cardCount);
  await expect(getTotal(card)).toHaveText(String(total));
  return card;
}

/** The maximum health, the damage taken and the conditions, such as "10-3 prone". */
function formatStatus(harness: TestHarness, name: string): string {
  const { system, effects = [] } = getStoredActor(harness, name);
  const { value, max } = system.health;
  return [`${max}-${max - value}`, ...effects.flatMap(({ statuses }) => statuses)].join(" ");
}

for (const [ruleset, { party, clue, lock, trap, saves, search, sneak }] of Object.entries(DUNGEONS)) {
  test(`${ruleset}: the GM and two players play the sample dungeon`, async ({ harness }) => {
    test.slow();
    const [rogueName, fighterName] = party;
    const pages = await setUp(harness, ruleset, party);
    const [gm, rogue, fighter] = pages;
    const [lockId, secretDoorId] = harness.world.scenes[0].walls.filter(({ door }) => door).map(({ _id }) => _id);

    await test.step("each player gets their own answer to the clue", async () => {
      if (ruleset === "kryx") await importKryxRumour(gm);
      await clickSidebarButton(gm, "journal", clue.journal);
      await harness.setDiceResults(gm, clue.faces);
      await clickButton(getApproachRow(getObstacleEmbeds(gm).first(), clue.approach), /^Roll in secret/);
      await closeWindow(getJournalSheet(gm));
      await clickButton(getRequestCard(gm), "Send all");
      await expect(getReceivedAnswers(rogue)).toHaveText([/the clerk has paid off all his debts/]);
      await expect(getReceivedAnswers(fighter)).toHaveText([clue.falseAnswer]);
    });

    await test.step("the rogue picks the lock, and the fighter opens the door", async () => {
      await harness.setDiceResults(gm, lock.faces);
      await getDoorIcon(rogue, lockId).click();
      await clickButton(getApproachRow(getObstacleDialog(rogue), "pick"), /^Roll/);
      await expect(getTotal(getCheckCards(fighter).last())).toHaveText(String(lock.total));
      await expect(getDoorIcon(fighter, lockId)).toHaveAccessibleName("Closed door");
      await getDoorIcon(fighter, lockId).click();
      await expect(getDoorIcon(rogue, lockId)).toHaveAccessibleName("Open door");
    });

    await test.step("both miss the trap and fail its save, and one click applies the consequences", async () => {
      await dragToken(rogue, rogueName, 5);
      await expect(getRowSummaries(fighter)).toContainText([rogueName]);
      await dragToken(fighter, fighterName, 6);
      await expect(getRowSummaries(rogue)).toContainText(party);
      await expect(getPassiveCards(gm)).toContainText(
        trap.passives.map(
          (score) => new RegExp(`does not notice.*passive ${score}, Difficulty ${trap.difficulty}`, "s"),
        ),
      );
      for (const player of [rogue, fighter]) await expect(getChatLog(player)).not.toContainText(trap.name);
      await answerRequest(harness, gm, rogue, rogueName, saves.rogueFaces);
      await answerRequest(harness, gm, fighter, fighterName, saves.fighterFaces);
      await expect(getRowTotals(getRequestCard(gm))).toHaveText(trap.totals.map(String));
      await harness.setDiceResults(gm, [3, 3]);
      await clickButton(getRequestCard(gm), /Apply to all/);
      await pollValue(() => party.map((name) => formatStatus(harness, name))).toEqual(saves.statuses);
      await gm.evaluate(() => void testHost.faces.splice(0));
      expect(harness.world.scenes[0].tokens.slice(0, 2).map(({ x }) => x)).toEqual([600, 600]);
    });

    await test.step("the wall cuts the Guard off from the sneaking rogue", async () => {
      const card = await rollFromSheet(harness, pages, rogueName, sneak);
      await expect(card.locator(".apt-cut-off li")).toHaveText([/Guard/]);
      await expect(getToken(gm, "Merchant").locator(".token-text")).toHaveText("z");
      await expect(getToken(gm, "Guard").locator(".token-text")).toHaveCount(0);
    });

    await test.step("a Search finds the secret door, which stays secret until the GM reveals it", async () => {
      const card = await rollFromSheet(harness, pages, rogueName, search);
      await expect(card.locator(".apt-card-search li")).toHaveText([
        new RegExp(`${search.name}\\s+Difficulty ${search.total}\\s+Found`),
      ]);
      await expect(getDoorIcon(rogue, secretDoorId)).toHaveCount(0);
      await clickButton(card, "Reveal what was found (1)");
      await getDoorIcon(fighter, secretDoorId).click();
      await expect(getDoorIcon(rogue, secretDoorId)).toHaveAccessibleName("Open door");
    });

    await test.step("the Guard observes the same roll through the open door", async () => {
      const card = await rollFromSheet(harness, pages, rogueName, sneak);
      await expect(card.locator(".apt-cut-off")).toHaveCount(0);
      await expect(getToken(gm, "Guard").locator(".token-text")).toHaveText(sneak.badge);
      for (const player of [rogue, fighter]) await expect(player.locator(".token-text")).toHaveCount(0);
    });
    await expectLocalized(harness);
  });
}
