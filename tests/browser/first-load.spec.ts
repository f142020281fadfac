import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { BUILT_SYSTEM, ROOT } from "../../tools/paths.ts";
import { createGear } from "./support/builders/items.ts";
import { createRulesetSeed } from "./support/builders/worlds.ts";
import { rollAndGetCard } from "./support/dice.ts";
import { expect, test } from "./support/harness.ts";
import { expectNoMissingKeys } from "./support/localization.ts";
import { getUses, openSheet } from "./support/pages/actor-sheet.ts";
import { getCards } from "./support/pages/chat-log.ts";
import { getDegree } from "./support/pages/check-card.ts";
import { getCheckDialog } from "./support/pages/check-dialog.ts";
import { clickButton, getAction } from "./support/pages/controls.ts";
import { closeWindow } from "./support/pages/windows.ts";
import { pollValue } from "./support/polling.ts";
import { joinAsWren, joinUsers } from "./support/users.ts";
import { WREN, seedDefaultWorld } from "./support/worlds/default.ts";

const readZip = () => unzipSync(readFileSync(`${BUILT_SYSTEM}.zip`));
const readBuiltFile = (file: string) => readFileSync(path.join(BUILT_SYSTEM, file), "utf8");
const findCaptures = (text: string, pattern: RegExp) => [
  ...new Set([...text.matchAll(pattern)].map((match) => match[1])),
];

function readDirectoryText(directory: string): string {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => readFileSync(path.join(file.parentPath, file.name), "utf8")).join("\n");
}

/** Returns the markup errors in the system's open windows. */
function findMarkupErrors(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const core = ["tab", "close"];
    const windows = [...foundry.applications.instances.values()].filter((app) =>
      app.options.classes.includes("aptitude"),
    );
    return windows.flatMap(({ element, options, document, constructor, title }) => {
      const queryAll = (selector) => [...element.querySelectorAll(`.window-content ${selector}`)];
      const names = queryAll("[name]").map(({ name }) => name);
      const isInSchema = (name) =>
        name === "name" || document.system.schema.getField(name.replace(/^system\./, "")) || /\.saves\.\w+$/.test(name);
      const parts = queryAll("> *").map(({ dataset }) => dataset.applicationPart);
      return [
        ...(String(parts) === String(Object.keys(constructor.PARTS)) ? [] : [`parts ${parts}`]),
        ...queryAll("form").map(() => "a nested form"),
        ...queryAll("button:not([type])").map(({ outerHTML }) => `no type: ${outerHTML}`),
        ...names.filter((name, index) => names.indexOf(name) !== index).map((name) => `${name} twice`),
        ...names.filter((name) => document && !isInSchema(name)).map((name) => `${name} is not a schema field`),
        ...queryAll("[data-action]")
          .map(({ dataset }) => dataset.action)
          .filter((action) => !core.includes(action) && !options.actions[action])
          .map((action) => `no handler for ${action}`),
      ].map((error) => `${title}: ${error}`);
    });
  });
}

test("the zip contains every referenced path and a bundle with no external imports", () => {
  const files = readZip();
  const manifest = JSON.parse(strFromU8(files["system.json"]));
  const bundle = strFromU8(files[manifest.esmodules[0]]);
  const expectedPaths = [
    ...manifest.esmodules,
    manifest.license,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map((language) => language.path),
    ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
    ...findCaptures(readDirectoryText(path.join(ROOT, "src")), /(?:getTemplatePath\(|TEMPLATE = )"([^"]+)"/g).map(
      (name) => `templates/${name}.hbs`,
    ),
    ...findCaptures(readDirectoryText(path.join(BUILT_SYSTEM, "templates")), /\{\{> apt-([\w-]+)/g).map(
      (name) => `templates/partials/${name}.hbs`,
    ),
    ...findCaptures(readDirectoryText(path.join(ROOT, "packs")), /^\s*icon: ([\w-]+)$/gm).map(
      (name) => `icons/${name}.svg`,
    ),
    ...findCaptures(readBuiltFile(manifest.styles[0].src), /url\(["']?(?!data:)([^"')]+)/g),
  ];
  expect(expectedPaths.length).toBeGreaterThan(40);
  expect(expectedPaths.filter((file) => !(file in files))).toEqual([]);
  expect(bundle).not.toMatch(/\b(from|import) ?\(?["'][\w@][\w@/:.-]*["'][;)]|\bprocess\.\w|\brequire\(/);
});

test("the language file has every key that the code and the templates use", () => {
  const language = JSON.parse(readBuiltFile("lang/en.json"));
  const source = readDirectoryText(path.join(ROOT, "src")) + readDirectoryText(path.join(ROOT, "templates"));
  const getTranslation = (key: string) => key.split(".").reduce((node, name) => node?.[name], language.APTITUDE);
  const groups = Object.keys(language.APTITUDE).join("|");
  const keys = [
    ...findCaptures(source, /["'`]APTITUDE\.([\w.-]*\w)["'`](?! ?\},? ?\n? *\})/g),
    ...findCaptures(source, /\blocalize(?:Term)?\(\s*"([^"]+)"/g),
    ...findCaptures(source, new RegExp(`"((?:${groups})\\.[\\w.-]+)"`, "g")),
    ...findCaptures(source, /\bUserFacingError\(\s*"(\w+)"/g).map((key) => `Error.${key}`),
  ];
  const prefixes = findCaptures(source, /(?:(?<!i18n\.)\blocalize\(`|[`']APTITUDE\.)([\w.]+)\.(?:\$\{|')/g);
  expect(keys.length).toBeGreaterThan(150);
  expect(
    keys.filter(
      (key) =>
        typeof getTranslation(key) !==
        (["Tab", "Attitude.Step", "Boost.Option", "Map.Behavior"].includes(key) ? "object" : "string"),
    ),
  ).toEqual([]);
  expect(prefixes.filter((prefix) => typeof getTranslation(prefix) !== "object")).toEqual([]);
});

test("templates call only core helpers, and the code calls no deprecated API", () => {
  const handlebars = ["if", "unless", "each", "with", "lookup", "else"];
  const core = [
    "localize",
    "checked",
    "disabled",
    "concat",
    "ifThen",
    "eq",
    "ne",
    "lt",
    "gt",
    "lte",
    "gte",
    "not",
    "and",
    "or",
  ];
  const tags = readDirectoryText(path.join(BUILT_SYSTEM, "templates"))
    .match(/\{\{(?!!)[^}]*\}\}/g)
    .join("");
  const calledHelpers = findCaptures(tags, /(?:\{\{#?|\()(\w+) +[^}]/g);
  expect(calledHelpers).toContain("localize");
  expect(calledHelpers.filter((name) => ![...handlebars, ...core].includes(name))).toEqual([]);
  expect(readDirectoryText(path.join(ROOT, "src"))).not.toMatch(
    /\bjQuery\b|\bappv1\b|\bFormApplication\b|"renderChatMessage"|(?<![.\w])(mergeObject|duplicate|renderTemplate|loadTemplates)\(/,
  );
});

test(
  "every document type has a model, a label and a sheet, has valid defaults and accepts a partial update",
  { tag: "@v13" },
  async ({ harness }) => {
    harness.seedWorld(createRulesetSeed("kryx"));
    const gm = await harness.joinAs("Gamemaster");
    const { documentTypes } = JSON.parse(readBuiltFile("system.json"));
    const { TYPES } = JSON.parse(readBuiltFile("lang/en.json"));
    // A behaviour exists only in a Region, and has no format. obstacles/regions.spec.ts covers it.
    const { RegionBehavior, ...primaryTypes } = documentTypes;
    for (const [kind, declared] of Object.entries(primaryTypes)) {
      const types = Object.keys(declared).sort();
      expect(await gm.evaluate((name) => Object.keys(CONFIG[name].dataModels).sort(), kind)).toEqual(types);
      expect(Object.keys(TYPES[kind]).sort()).toEqual(types);
      for (const type of types) {
        const { before, after } = await gm.evaluate(
          async ([name, subtype]) => {
            const data = { type: subtype, ...(name !== "ChatMessage" && { name: subtype }) };
            const blank = new CONFIG[name].documentClass(data);
            const before = blank.toObject().system;
            blank.updateSource({ "system.format": before.format + 1 });
            const created = await CONFIG[name].documentClass.create(data);
            if (name !== "ChatMessage") await created.sheet.render({ force: true });
            return { before, after: blank.toObject().system };
          },
          [kind, type],
        );
        expect(after, type).toEqual({ ...before, format: before.format + 1 });
      }
    }
    await expect(gm.locator(".application.aptitude")).toHaveCount(
      Object.keys({ ...documentTypes.Actor, ...documentTypes.Item }).length,
    );
    expect(await findMarkupErrors(gm)).toEqual([]);
    await expectNoMissingKeys(harness, gm);
  },
);

test(
  "a populated sheet has valid markup and no missing string at owner, observer and limited ownership",
  { tag: "@v13" },
  async ({ harness }) => {
    const items = [createGear("Rope"), { name: "Juggling", type: "skill" }];
    harness.seedWorld({ actors: [{ ...WREN, items, effects: [{ name: "Blessed" }] }] });
    const [owner, observer, limited] = await joinUsers(harness, ["Player 1", "Player 2", "Player 3"]);
    for (const page of [owner, observer, limited]) {
      const sheet = await openSheet(page, "Wren");
      await expect(sheet).toBeVisible();
      if (page !== limited) {
        await getAction(sheet, "toggleExpanded").evaluateAll((toggles) => toggles.forEach((toggle) => toggle.click()));
        await expect(getUses(sheet)).toHaveCount(100);
      }
      if (page === owner) {
        await clickButton(sheet, "Set up Jump");
        await expect(getCheckDialog(page)).toBeVisible();
      }
      expect(await findMarkupErrors(page)).toEqual([]);
      await expect(page.locator("body")).not.toContainText(/APTITUDE\.|\bundefined\b|\bNaN\b|\[object/);
      await expectNoMissingKeys(harness, page);
    }
  },
);

test(
  "every use opens in the dialog and renders a card with no missing string",
  { tag: "@v13" },
  async ({ harness }) => {
    test.slow();
    seedDefaultWorld(harness);
    const gm = await harness.joinAs("Gamemaster");
    const failedUses = await gm.evaluate(async () => {
      const failed = [];
      const actor = game.actors.getName("Wren");
      for (const skill of game.aptitude.rulesets.kryx.skills) {
        for (const use of skill.uses) {
          const options = { skill: skill.id, use: use.id, difficulty: 15, secret: false, dialog: true };
          const report = actor.rollCheck(options);
          let dialog;
          while (!(dialog = document.querySelector(".apt-check-dialog:has([type=submit])"))) await testHost.sync();
          if (/APTITUDE\.|undefined|NaN|\{\w+\}/.test(dialog.textContent)) failed.push(`${skill.id} ${use.id}`);
          dialog.requestSubmit();
          await report;
          while (dialog.isConnected) await testHost.sync();
        }
      }
      return failed;
    });
    expect(failedUses).toEqual([]);
    await expect(getCards(gm)).toHaveCount(100);
    await expect(getCards(gm).filter({ hasText: /APTITUDE\.|undefined|NaN|\{\w+\}/ })).toHaveText([]);
    await expectNoMissingKeys(harness, gm);
  },
);

test(
  "a check rolled with no GM online persists across a reload, and a second GM's ruling is written once",
  { tag: "@v13" },
  async ({ harness }) => {
    seedDefaultWorld(harness);
    const { player, sheet } = await joinAsWren(harness);
    const card = await rollAndGetCard(harness, player, [2, 9, 6], () =>
      clickButton(sheet, "Roll Athletics", { modifiers: ["Alt"] }),
    );
    await closeWindow(sheet);
    const initialHtml = await card.innerHTML();
    await harness.reloadPage(player);
    await pollValue(() => card.innerHTML()).toBe(initialHtml);
    const roll = await player.evaluate(() => {
      const [{ total, dice }] = game.messages.contents[0].rolls;
      return { total, kept: dice[0].results.map(({ active }) => active) };
    });
    expect(roll).toEqual({ total: 20, kept: [false, true, true] });

    const [bystander, ...gms] = await joinUsers(harness, ["Player 3", "Gamemaster", "Co-GM"]);
    harness.writes.length = 0;
    await clickButton(getCards(gms[1]), "Hard 20");
    for (const viewer of [player, bystander, ...gms]) {
      await expect(getDegree(getCards(viewer))).toHaveText("Success");
      await expectNoMissingKeys(harness, viewer);
    }
    await harness.waitForIdle();
    expect(harness.writes.filter(({ type }) => type === "ChatMessage")).toHaveLength(1);
  },
);
