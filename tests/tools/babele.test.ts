import { expect, test } from "vitest";
import { createBabeleConverters } from "../../src/rules/schemas/pack-texts.ts";
import { BABELE_MAPPINGS, addTermTexts } from "../../tools/build/babele.ts";
import { createCompendia } from "../../tools/build/compendia.ts";
import { listPacks } from "../../tools/build/manifest.ts";
import { ENGLISH, addContentTexts } from "../../tools/build/translations.ts";
import { loadContent } from "../../tools/content/rulesets.ts";
import { PACKS, ROOT } from "../../tools/paths.ts";

const contents = loadContent(PACKS);
const packs = createCompendia(ROOT, contents);
const english = addTermTexts(addContentTexts(ENGLISH, contents), [...packs.values()].flat());

const TRANSLATED = "translated:";
const SYSTEM_PACK = { metadata: { packageName: "aptitude" } };

/** The paths that Babele 2.9 translates without a mapping of ours (its `mapping/default-mappings.js`). */
const DEFAULT_PATHS = {
  Actor: ["prototypeToken.name"],
  JournalEntryPage: ["name", "text.content"],
  Folder: ["name"],
  Scene: ["name"],
  Region: ["name"],
};
const EMBEDDED_TYPES = {
  items: "Item",
  pages: "JournalEntryPage",
  journal: "JournalEntry",
  scenes: "Scene",
  regions: "Region",
};

/** The keys whose strings are ids, paths or formulas, which no user reads as text. */
const CODE_KEY_PATTERN =
  /^(_key|obstacle|img|src|damage|dice|when|value|values\.\w+|difficulty|default|automatic|maxLarger|times|change)$/;
/** An id, such as `healers-kit` or `skill.stealth`, or a number. */
const ID_PATTERN = /^[a-z\d-][\w.-]*$/;

const getProperty = (source: object, path: string) => path.split(".").reduce((node, key) => node?.[key], source);
const converters = createBabeleConverters("aptitude", (key) => getProperty(english, key) && TRANSLATED + key);

const documents = listPacks(packs).packs.flatMap(({ name, type }) =>
  packs.get(name).map((entry) => ({ pack: name, type: entry._key.startsWith("!folders") ? "Folder" : type, entry })),
);

/** Applies the mappings as Babele would, with a translation file that has every key. */
function translateDocument(type: string, source: object): object {
  const entry = structuredClone(source);
  for (const field of [...Object.values(BABELE_MAPPINGS[type] ?? {}), ...(DEFAULT_PATHS[type] ?? [])]) {
    const { path, converter } = typeof field === "string" ? { path: field, converter: undefined } : field;
    const value = getProperty(entry, path);
    if (value === undefined) continue;
    const keys = path.split(".");
    const parent = keys.length > 1 ? getProperty(entry, keys.slice(0, -1).join(".")) : entry;
    if (converter === "nameCollection") for (const child of value) child.name = TRANSLATED;
    else parent[keys.at(-1)] = converter ? converters[converter](value, undefined, source, SYSTEM_PACK) : TRANSLATED;
  }
  for (const [key, childType] of Object.entries(EMBEDDED_TYPES))
    entry[key] &&= entry[key].map((child) => translateDocument(childType, child));
  return entry;
}

function listStrings(node: unknown, path: string[] = []): { path: string[]; text: string }[] {
  if (typeof node === "string") return [{ path, text: node }];
  return Object.entries(node ?? {}).flatMap(([key, child]) => listStrings(child, [...path, key]));
}

test("every mapped path exists in the packs", () => {
  const missing = Object.entries(BABELE_MAPPINGS).flatMap(([type, mapping]) =>
    Object.values(mapping)
      .map((field) => (typeof field === "string" ? field : field.path))
      .filter(
        (path) => !documents.some((other) => other.type === type && getProperty(other.entry, path) !== undefined),
      ),
  );
  expect(missing).toEqual([]);
  expect(new Set(listPacks(packs).packs.map(({ type }) => type))).toEqual(new Set(Object.keys(BABELE_MAPPINGS)));
});

test("every text in the packs is mapped, or comes from the language file", () => {
  const isCode = ({ path, text }) =>
    text === "" ||
    ID_PATTERN.test(text) ||
    [path.at(-1), path.slice(-2).join(".")].some((key) => CODE_KEY_PATTERN.test(key));
  const untranslated = documents.flatMap(({ type, entry }) =>
    listStrings(translateDocument(type, entry))
      .filter((string) => !string.text.startsWith(TRANSLATED) && !isCode(string))
      .filter(({ path }) => type !== "Folder" || path[0] !== "type")
      .map(
        ({ path, text }) =>
          `${path
            .filter((key) => !/^\d+$/.test(key))
            .slice(-2)
            .join(".")}: ${text}`,
      ),
  );
  expect([...new Set(untranslated)]).toEqual([]);
});

test("a translated weapon still names a subject of the actor who carries it", () => {
  const subjectPairs = documents
    .filter(({ pack, type }) => pack === "kryx-actors" && type === "Actor")
    .flatMap(({ entry }) => {
      const listTrainedWeapons = ({ items, system }) =>
        items.filter((item) => Object.values(system.kryx.subjects).some(({ name }) => name === item.system.subject));
      const translated = listTrainedWeapons(translateDocument("Actor", entry));
      expect(translated.map(({ _id }) => _id)).toEqual(listTrainedWeapons(entry).map(({ _id }) => _id));
      return translated.map(({ system }) => system.subject);
    });
  expect(subjectPairs).toContain(`${TRANSLATED}APTITUDE.Content.terms.swords`);
});

test("another package's skill keeps its texts, even with a built-in id", () => {
  const entry = { type: "skill", system: { ruleset: "kryx" } };
  const definition = { id: "athletics", description: "A house rule." };
  const translateIn = (packageName: string) =>
    converters.aptitudeDefinition(definition, undefined, entry, { metadata: { packageName } });
  expect(translateIn("house-rules")).toEqual(definition);
  expect(translateIn("aptitude").description).toBe(`${TRANSLATED}APTITUDE.Content.kryx.athletics.description`);
});

test("no macro finds a document by its name", () => {
  const commands = documents.filter(({ type }) => type === "Macro").map(({ entry }) => entry.command);
  expect(commands.length).toBeGreaterThan(0);
  expect(commands.filter((command) => /getName\(|\.name\s*[!=]==?/.test(command))).toEqual([]);
});
