import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { createCompendia } from "../../tools/build/compendia.ts";
import { renderMarkdown } from "../../tools/build/journal/html.ts";
import { createAdventureJournal } from "../../tools/build/journal/journals.ts";
import { createEnglishLinkParser, findBrokenLinks } from "../../tools/build/journal/links.ts";
import { renderSkillPage } from "../../tools/build/journal/skill-page.ts";
import { listPacks } from "../../tools/build/manifest.ts";
import { loadActors } from "../../tools/content/actors.ts";
import { loadAdventures } from "../../tools/content/adventures.ts";
import { loadMacros } from "../../tools/content/macros.ts";
import { createRulesetContext, loadContent } from "../../tools/content/rulesets.ts";
import { PACKS, ROOT } from "../../tools/paths.ts";
import { createTempDirectory } from "./support.ts";

const contents = loadContent(PACKS);
const contexts = Object.fromEntries(contents.map((content) => [content.ruleset, createRulesetContext(content)]));
const GUARD = {
  id: "guard",
  name: "Guard",
  icon: "guards",
  notes: "",
  level: 1,
  defense: 10,
  health: 5,
  abilities: {},
};

test.each([
  ["kryx", { icon: "no-such-icon" }, `icon: "no-such-icon" is not an icon`],
  ["kryx", { speed: 6 }, "speed: is not a known field"],
  ["kryx", { health: -1 }, "health: cannot be negative"],
  ["kryx", { abilities: { mig: 1 } }, `abilities: "mig" is not one of`],
  ["graded", { abilities: { str: 0 } }, "abilities.str: must be from 1 to 30"],
  ["kryx", { skills: { capable: ["hacking"] } }, `skills.capable: "hacking" is not a skill`],
  ["kryx", { skills: { expert: ["brawn"] } }, `skills.expert.brawn: "expert" is not one of`],
  ["graded", { skills: { proficient: ["strength"] } }, `skills.proficient.strength: "proficient" is not one of`],
  ["kryx", { skills: { capable: ["brawn", "brawn"] } }, `skills: "brawn" is used twice`],
  ["kryx", { skills: { capable: ["lore"] } }, `skills.capable: "lore" needs a subject`],
  ["kryx", { skills: { capable: ["brawn (Doors)"] } }, `skills.capable: "brawn" has no subjects`],
  ["kryx", { skills: { proficient: ["brawn"] } }, `skills.proficient: "brawn" requires level 5`],
  ["kryx", { saves: { capable: ["str"] } }, `saves: "str" is not one of`],
  ["ashfall", { saves: { expert: ["will"] } }, `saves: "expert" is not one of`],
  ["kryx", { gear: ["laser"] }, `gear: "laser" is not one of`],
  ["ashfall", { focuses: { athletics: "sentry" } }, `focuses.athletics: "sentry" is not one of`],
  ["ashfall", { focuses: { athletics: "climber" } }, `skills: Athletics has the advancement warning "focusUntrained"`],
  ["ashfall", { skills: { expert: ["athletics"] } }, "skills: uses 4 points, but only 0 are available"],
  ["ashfall", { features: { chassis: "tank" } }, `features.chassis: "tank" is not one of`],
  ["ashfall", { features: { human: 1 } }, "features.human: must be a boolean"],
])("loadActors in %s rejects %j", (ruleset, changes, expected) => {
  const directory = createTempDirectory({ "actors.yaml": stringify([{ ...GUARD, ...changes }]) });
  expect(() => loadActors(directory, contexts[ruleset])).toThrow(`actors.yaml: guard: ${expected}`);
});

test("a macro must compile", () => {
  const macro = { id: "rest", name: "Rest", icon: "campfire", folder: "All", command: "await rest(" };
  expect(() => loadMacros(createTempDirectory({ "macros.yaml": stringify([macro]) }))).toThrow(
    "macros.yaml: rest: command: ",
  );
});

test("an adventure's pages may not share an id", () => {
  const page = { id: "mill", name: "Mill", text: "" };
  const directory = createTempDirectory({
    "adventure.yaml": stringify([{ id: "bell", name: "Bell", pages: [page, page] }]),
  });
  expect(() => loadAdventures(directory)).toThrow(`adventure.yaml: bell: pages: "mill" is used twice`);
});

describe("journals", () => {
  test.each([
    ["[[/check stelth 15]]", "[[/check stelth 15]] cannot be parsed (Misspelt: stelth)"],
    ["[[/check hacking]]", "[[/check hacking]] cannot be parsed"],
    ["[[/check stealth 15]", "[[/check stealth 15 is not closed"],
    ["[[/check *stealth*]]", "is not closed"],
    ["@UUID[actors/dragon]{Dragon}", "{Dragon} is not the UUID of a compendium entry"],
    ["@UUID[Actor.abc]", "@UUID[Actor.abc] is not the UUID of a compendium entry"],
  ])("report the broken link %s", (text, expected) => {
    const { pages } = createAdventureJournal("kryx", {
      id: "bell",
      name: "Bell",
      pages: [{ id: "mill", name: "Mill", text }],
    });
    const [line] = findBrokenLinks(contexts.kryx, pages, new Set());
    expect(line).toContain("packs/kryx/adventure.yaml: bell: pages.mill.text: ");
    expect(line).toContain(expected);
  });

  test("fail the build for a broken link in the rulings", () => {
    const files = { "packs/macros.yaml": "[]", "packs/kryx/actors.yaml": "[]", "docs/kryx.md": "[[/check flying]]" };
    const kryx = contents.filter(({ ruleset }) => ruleset === "kryx");
    expect(() => createCompendia(createTempDirectory(files), kryx)).toThrow(
      "docs/kryx.md: [[/check flying]] cannot be parsed",
    );
  });

  test("escape markup in every text", () => {
    const text = `<img src=x> & "more"`;
    const [skill] = contexts.kryx.skills;
    const uses = [{ ...skill.uses[0], name: text, time: text, difficulties: [{ value: 5, label: text }] }];
    const page = renderSkillPage(contexts.kryx, { ...skill, description: text, uses });
    expect(page.split("&lt;img src=x&gt; &amp; &quot;more&quot;")).toHaveLength(5);
    expect(renderMarkdown(`${text}\n\n<script>x</script>`)).not.toMatch(/<img|<script/);
  });

  test("drop a page's title and its links to other files", () => {
    expect(renderMarkdown("# Title\n[API](api.md), [web](https://example.com)")).toBe(
      `<p>API, <a href="https://example.com">web</a></p>\n`,
    );
  });

  test.each(Object.keys(contexts))("of %s link each skill and use to its own check", (ruleset) => {
    const parseLink = createEnglishLinkParser(contexts[ruleset]);
    for (const skill of contexts[ruleset].skills) {
      const links = [...renderSkillPage(contexts[ruleset], skill).matchAll(/<p>\[\[\/check (.*?)\]\]/g)];
      const checks = [{ skill: skill.id }, ...skill.uses.map(({ id }) => ({ skill: skill.id, use: id }))];
      expect(links.map(([, text]) => parseLink(text))).toMatchObject(checks.map((check) => ({ checks: [check] })));
    }
  });
});

describe("the packs", () => {
  const packs = createCompendia(ROOT, contents);
  const manifest = listPacks(packs);

  test("are those that the manifest lists, each in one sidebar folder", () => {
    const getPackNames = (packFolder) => [
      ...(packFolder.packs ?? []),
      ...(packFolder.folders ?? []).flatMap(getPackNames),
    ];
    const names = [...packs.keys()].sort();
    expect(manifest.packs.map(({ name }) => name).sort()).toEqual(names);
    expect(manifest.packFolders.flatMap(getPackNames).sort()).toEqual(names);
  });

  test("every macro has an author", () => {
    const macros = (packs.get("macros") as Record<string, never>[]).filter(({ command }) => command);
    expect(macros.map(({ author }) => author)).toEqual(Array(6).fill(expect.stringMatching(/^[a-z0-9]{16}$/)));
  });

  test.each(manifest.packs)("$name gives every entry a unique id and key, and a folder that exists", (pack) => {
    const collection = {
      Actor: "actors",
      Adventure: "adventures",
      Item: "items",
      JournalEntry: "journal",
      Macro: "macros",
    }[pack.type];
    const entries = packs.get(pack.name) as Record<string, never>[];
    const folders = entries.filter(({ sorting }) => sorting);
    const entriesWithKey = entries.flatMap((entry) => [
      [entry, `!${folders.includes(entry) ? "folders" : collection}!${entry._id}`],
      // An Adventure stores its documents inline, without keys.
      ...(pack.type === "Adventure" ? [] : ["items", "pages", "categories"]).flatMap((field) =>
        Array.from(entry[field] ?? [], (part: { _id: string }) => [
          part,
          `!${collection}.${field}!${entry._id}.${part._id}`,
        ]),
      ),
    ]);
    for (const [entry, _key] of entriesWithKey)
      expect(entry).toMatchObject({ _id: expect.stringMatching(/^[a-z0-9]{16}$/), _key });
    expect(new Set(entriesWithKey.map(([, key]) => key)).size).toBe(entriesWithKey.length);
    const used = new Set(entries.flatMap((entry) => entry.folder ?? []));
    expect([...used]).toEqual(folders.map(({ _id }) => _id));
  });
});
