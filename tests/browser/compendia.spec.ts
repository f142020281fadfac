import type { Page } from "@playwright/test";
import { createCharacter, createNpc } from "./support/builders/actors.ts";
import { createColumnScene } from "./support/builders/scenes.ts";
import { createRulesetSeed } from "./support/builders/worlds.ts";
import { importAdventure } from "./support/compendia.ts";
import { rollAndGetCard } from "./support/dice.ts";
import { expect, test } from "./support/harness.ts";
import { expectNoMissingKeys } from "./support/localization.ts";
import { openSheet } from "./support/pages/actor-sheet.ts";
import { getCards } from "./support/pages/chat-log.ts";
import { clickButton } from "./support/pages/controls.ts";
import { getCheckLinks, getJournalSheet } from "./support/pages/journal.ts";
import { getNotifications } from "./support/pages/notifications.ts";
import { getRequestCard, getRequestCards } from "./support/pages/request-card.ts";
import { getRequestDialog } from "./support/pages/request-dialog.ts";
import { closeWindow, getModalDialog } from "./support/pages/windows.ts";
import { pollValue } from "./support/polling.ts";
import { joinGm } from "./support/users.ts";
import { seedPartyWorld } from "./support/worlds/party.ts";

const SKILL_COUNTS = { kryx: 24, ashfall: 32, graded: 21 };

function loadPack(page: Page, pack: string) {
  return page.evaluate(async (name) => {
    const documents = await game.packs.get(`aptitude.${name}`).getDocuments();
    return documents.map((document) => document.toObject());
  }, pack);
}

/** @param pack If omitted, the world's only journal is opened. */
async function openPackJournal(page: Page, pack?: string) {
  await page.evaluate(async (name) => {
    const [journal] = name ? await game.packs.get(`aptitude.${name}`).getDocuments() : game.journal.contents;
    await journal.sheet.render({ force: true });
  }, pack);
  const journal = getJournalSheet(page);
  await expect(getCheckLinks(journal).first()).toBeAttached();
  await expect(journal.locator(".aptitude-link:disabled, .content-link.broken")).toHaveText([]);
  expect(await journal.textContent()).not.toMatch(/\[\[|\]\]|@UUID|APTITUDE\.|\bundefined\b|\[object/);
  return journal;
}

/** Starts a macro of the pack, without waiting for any dialog that it opens. */
function startMacro(page: Page, name: string) {
  return page.evaluate(async (macroName) => {
    const [macro] = await game.packs.get("aptitude.macros").getDocuments({ name: macroName });
    void macro.execute();
  }, name);
}

test(
  "every pack document loads with its image and is unchanged by its data model",
  { tag: "@v13" },
  async ({ harness }) => {
    const gm = await harness.joinAs("Gamemaster");
    const { errors, useCount } = await gm.evaluate(async () => {
      const result = { errors: [], useCount: 0 };
      // The host has no Adventure document. The tests of the adventures load their contents instead.
      for (const pack of game.packs.contents.filter(({ documentName }) => documentName !== "Adventure")) {
        const stored = await (await fetch(`/host/packs/${pack.metadata.name}`)).json();
        if (stored.length === 0) result.errors.push(`${pack.title} is empty`);
        for (const source of stored) {
          const document = await foundry.utils.fromUuid(pack.getUuid(source._id));
          const { system, prototypeToken, img } = source;
          const sourceValues = foundry.utils.flattenObject({
            ...(system && { system }),
            ...(prototypeToken && { prototypeToken }),
          });
          for (const [key, value] of Object.entries(sourceValues)) {
            const loadedValue = JSON.stringify(foundry.utils.getProperty(document._source, key));
            if (loadedValue !== JSON.stringify(value) && JSON.stringify(value) !== "{}")
              result.errors.push(`${source.name}: ${key}`);
          }
          if (img && !(await fetch(img)).ok) result.errors.push(`${source.name}: ${img}`);
          if (source.type === "skill") result.useCount += document.system.parsed.uses.length;
        }
      }
      return result;
    });
    expect(errors).toEqual([]);
    expect(useCount).toBeGreaterThanOrEqual(223);
  },
);

for (const [ruleset, skillCount] of Object.entries(SKILL_COUNTS)) {
  const { settings } = createRulesetSeed(ruleset);

  test(`${ruleset}: the packs contain every skill, 4 characters and 12 NPCs, and each actor's sheet rolls`, async ({
    harness,
  }) => {
    test.slow();
    harness.seedWorld({ settings });
    const gm = await harness.joinAs("Gamemaster");
    expect(await loadPack(gm, `${ruleset}-skills`)).toHaveLength(skillCount);
    expect((await loadPack(gm, `${ruleset}-rules`))[0].pages).toHaveLength(skillCount + 2);
    const actors = await loadPack(gm, `${ruleset}-actors`);
    expect(actors.map(({ type }) => type).sort()).toEqual([...Array(4).fill("character"), ...Array(12).fill("npc")]);
    for (const { name, type, img, items, prototypeToken } of actors) {
      const isCharacter = type === "character";
      expect(prototypeToken).toMatchObject({
        name,
        texture: { src: img },
        bar1: { attribute: "health" },
        actorLink: isCharacter,
        ...(isCharacter && { disposition: 1, sight: { enabled: true } }),
      });
      if (isCharacter) expect(items).not.toEqual([]);
    }

    for (const source of actors) {
      await gm.evaluate(async (data) => void (await CONFIG.Actor.documentClass.create(data)), source);
      const sheet = await openSheet(gm, source.name);
      const faces = ruleset === "kryx" ? [5, 5] : [10];
      await expect(await rollAndGetCard(harness, gm, faces, () => clickButton(sheet, "Roll Athletics"))).toContainText(
        "Athletics",
      );
      await closeWindow(sheet);
    }
    await expectNoMissingKeys(harness, gm);
  });

  test(`${ruleset}: every check link in the rules journal posts a request`, async ({ harness }) => {
    test.slow();
    seedPartyWorld(harness, 1, { settings });
    const gm = await joinGm(harness);
    const [{ pages }] = await loadPack(gm, `${ruleset}-rules`);
    const linkCount = pages.flatMap(({ text }) => text.content.match(/\[\[\/check/g) ?? []).length;
    const links = getCheckLinks(await openPackJournal(gm, `${ruleset}-rules`));
    await expect(links).toHaveCount(linkCount);
    await links.evaluateAll((elements) => elements.forEach((getLink) => getLink.click()));
    await pollValue(() => harness.world.messages.length, { timeout: 60_000 }).toBe(linkCount);
    await expect(getNotifications(gm)).toHaveText([]);
    await expectNoMissingKeys(harness, gm);
  });

  test(`${ruleset}: every macro runs`, async ({ harness }) => {
    const ana = createCharacter("Ana", { pool: { value: 0, max: 2 } });
    const opponent = createNpc("<i>Rival</i>");
    const scene = createColumnScene("Ana", opponent.name);
    seedPartyWorld(harness, 1, { settings, actors: [ana, opponent], ...scene });
    const gm = await joinGm(harness);
    expect(await loadPack(gm, "macros")).toHaveLength(6);

    for (const name of [
      "Passive Scores of Selected Tokens",
      "Roll Perception",
      "Athletics Contest with a Target",
      "Rest",
    ])
      await startMacro(gm, name);
    await expect(getNotifications(gm, /Select (a token|some tokens) first/)).toHaveCount(4);

    await startMacro(gm, "Secret Perception for the Party");
    await expect(getRequestCard(gm)).toContainText("Perception");
    expect(harness.world.messages.at(-1).blind).toBe(true);
    await startMacro(gm, "Group Stealth");
    await expect(getRequestCard(gm)).toContainText("Stealth");

    await gm.evaluate(() => canvas.tokens.placeables.forEach((token) => token.control({ releaseOthers: false })));
    await startMacro(gm, "Passive Scores of Selected Tokens");
    const passive = ruleset === "kryx" ? "11" : "10";
    await expect(gm.locator("dialog tbody tr").last().locator("td")).toHaveText([
      opponent.name,
      passive,
      passive,
      passive,
    ]);
    await clickButton(getModalDialog(gm), "Close");

    await gm.evaluate(() => void canvas.tokens.placeables[0].control({ releaseOthers: true }));
    await startMacro(gm, "Roll Perception");
    await expect(getCards(gm).last()).toContainText("Perception");
    await gm.evaluate(() => void canvas.tokens.placeables[1].setTarget(true));
    await startMacro(gm, "Athletics Contest with a Target");
    await expect(getCards(gm).last()).toContainText(/Athletics.*Rival/s);

    await startMacro(gm, "Rest");
    await clickButton(getModalDialog(gm), "Long rest");
    await expect(getNotifications(gm, "The long rest is over")).toBeVisible();
    expect(harness.world.actors[0].system.pool.value).toBe(ruleset === "kryx" ? 2 : 0);
  });
}

test("the adventure journal links its actors and requests secret, group, extended and opposed checks", async ({
  harness,
}) => {
  seedPartyWorld(harness, 2);
  const gm = await joinGm(harness);
  const sceneId = await importAdventure(gm, "kryx-adventure");
  const states = await gm.evaluate((id) => {
    const { walls, regions } = game.scenes.get(id);
    return [...walls.filter(({ door }) => door), ...regions].map(({ uuid }) => game.aptitude.getObstacleState(uuid));
  }, sceneId);
  expect(states).toEqual(["found", "hidden", "hidden"]);
  const journal = await openPackJournal(gm);
  await expect(journal.locator(".content-link[data-type=Actor]")).toHaveCount(5);
  const getLink = (text: string) => journal.locator(`.aptitude-link[data-check*="${text}"]`).first();
  const requests = {
    secret: { visibility: "blind" },
    group: { mode: "group" },
    extended: { mode: "extended", rolls: 3 },
    persuasion: { mode: "plain" },
  };
  for (const [index, [text, request]] of Object.entries(requests).entries()) {
    await getLink(text).click();
    await expect(getRequestCards(gm)).toHaveCount(index + 1);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).system.request)).toMatchObject(request);
  }
  await getLink("against").click();
  await getRequestDialog(gm).getByRole("checkbox", { name: "Ben" }).check();
  await clickButton(getRequestDialog(gm), "Send");
  await expect(getRequestCards(gm)).toHaveCount(5);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.request)).toMatchObject({
    mode: "opposed",
    against: [{ skill: "brawn" }],
  });
});
