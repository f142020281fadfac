/** Generates what the module Babele needs to translate the compendia. */
import { RULESETS } from "../../src/rules/rulesets/index.ts";
import {
  type ApproachTexts,
  type BabeleConverters,
  type Terms,
  mapApproachTexts,
  mapTerms,
} from "../../src/rules/schemas/pack-texts.ts";
import type { DocumentName, PackEntry } from "./pack-entry.ts";
import { type Translations, setTranslation } from "./translations.ts";

/** By the key in a translation file: a path, or a path with a converter of the system's or of Babele's. */
type Mapping = Record<string, string | { path: string; converter: keyof BabeleConverters | "nameCollection" }>;

function createActorTermMappings(): Mapping {
  return Object.fromEntries(
    RULESETS.flatMap(({ id }) =>
      ["subjects", "bonuses"].map((field) => [
        `${id}-${field}`,
        { path: `system.${id}.${field}`, converter: "aptitudeTerms" },
      ]),
    ),
  );
}

/**
 * The content of `mappings.json`. Babele merges it over its defaults, which cover an actor's Items and token name, a
 * journal's pages and an adventure's documents, with converters whose names differ between its versions.
 */
export const BABELE_MAPPINGS: Record<DocumentName, Mapping> = {
  Actor: { name: "name", description: "system.notes", ...createActorTermMappings() },
  Adventure: { name: "name", description: "description" },
  Item: {
    name: "name",
    description: "system.description",
    notes: "system.notes",
    approaches: { path: "system.approaches", converter: "aptitudeApproaches" },
    subject: { path: "system.subject", converter: "aptitudeTerms" },
    definition: { path: "system.definition", converter: "aptitudeDefinition" },
  },
  JournalEntry: { name: "name", categories: { path: "categories", converter: "nameCollection" } },
  Macro: { name: "name", command: "command" },
};

function getProperty(source: unknown, path: string): unknown {
  return path.split(".").reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], source);
}

/** Returns a copy of `source` with the subjects, bonus labels and approach texts of `entries`, and of their Items, added. */
export function addTermTexts(source: Translations, entries: readonly PackEntry[]): Translations {
  const translations = structuredClone(source);
  const paths = Object.values(BABELE_MAPPINGS)
    .flatMap((mapping) => Object.values(mapping))
    .flatMap((field) => (typeof field !== "string" && field.converter === "aptitudeTerms" ? field.path : []));
  const documents = entries.flatMap((entry) => [entry, ...((getProperty(entry, "items") ?? []) as unknown[])]);
  const addText = (text: string, key: string): string => {
    setTranslation(translations, key, text);
    return text;
  };
  for (const document of documents) {
    for (const path of paths) mapTerms((getProperty(document, path) ?? "") as Terms, addText);
    mapApproachTexts((getProperty(document, "system.approaches") ?? {}) as ApproachTexts, addText);
  }
  return translations;
}
