/** The texts of compendium entries that come from the language file, and the converters with which Babele fills them in. */
import { DEGREES, type Degree } from "../grading/degree.ts";
import { mapTexts } from "./texts.ts";

/** In the system's directory: `mappings.json`, and a directory of translations for each language. */
export const BABELE_DIRECTORY = "babele";

/** The part of a compendium entry that the converters read. */
interface EntrySource {
  type?: string;
  system?: { ruleset?: string };
}

/** Babele calls a converter with the mapped value, the translation file's value for it, the entry and its compendium. */
type Converter<Value> = (
  value: Value | undefined,
  translation: unknown,
  entry: EntrySource,
  pack?: { metadata?: { packageName?: string } },
) => Value | undefined;

/** A gear Item's subject, or an actor's subjects or permanent bonuses by id. */
export type Terms = string | Record<string, { name?: string; label?: string }>;

/** An obstacle's approaches by id, with the keys that hold text. */
export type ApproachTexts = Record<string, { label?: string } & Partial<Record<Degree, { text?: string }>>>;

export interface BabeleConverters {
  /** For the `definition` of a skill or a condition. */
  aptitudeDefinition: Converter<object>;
  aptitudeTerms: Converter<Terms>;
  aptitudeApproaches: Converter<ApproachTexts>;
}

function createTextKey(group: string, text: string): string {
  return `APTITUDE.Content.${group}.${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}`;
}

/**
 * Copies `approaches`, replacing each label and result text with `replace(text, key)`. The key depends only on the
 * English text, so an adventure's copy of an obstacle needs no translation of its own.
 */
export function mapApproachTexts(
  approaches: ApproachTexts,
  replace: (text: string, key: string) => string,
): ApproachTexts {
  const replaceText = (text: string): string => replace(text, createTextKey("approaches", text));
  return Object.fromEntries(
    Object.entries(approaches).map(([id, source]) => {
      const approach = { ...source, ...(source.label && { label: replaceText(source.label) }) };
      for (const degree of DEGREES) {
        const result = approach[degree];
        if (result?.text) approach[degree] = { ...result, text: replaceText(result.text) };
      }
      return [id, approach];
    }),
  );
}

/**
 * Copies `terms`, replacing each name or label with `replace(text, key)`. The key depends only on the English text, so a
 * weapon and the actor who is trained in its group get the same translation, by which they are matched.
 */
export function mapTerms(terms: Terms, replace: (text: string, key: string) => string): Terms {
  const replaceTerm = (text: string): string => text && replace(text, createTextKey("terms", text));
  if (typeof terms === "string") return replaceTerm(terms);
  return Object.fromEntries(
    Object.entries(terms).map(([id, { name, label, ...fields }]) => [
      id,
      {
        ...fields,
        ...(name !== undefined && { name: replaceTerm(name) }),
        ...(label !== undefined && { label: replaceTerm(label) }),
      },
    ]),
  );
}

/** @param findTranslation Returns the text of a key in the language file, if it has one. */
export function createBabeleConverters(
  systemId: string,
  findTranslation: (key: string) => string | undefined,
): BabeleConverters {
  const translateText = (text: string, key: string): string => findTranslation(key) ?? text;
  return {
    aptitudeDefinition: (definition, _translation, { type, system }, pack) => {
      // Another package's skill can have a built-in id and texts of its own.
      if (!definition || system?.ruleset === undefined || pack?.metadata?.packageName !== systemId) return definition;
      return type === "condition"
        ? mapTexts(system.ruleset, { conditions: [definition] }, translateText).conditions[0]
        : mapTexts(system.ruleset, [definition], translateText)[0];
    },
    aptitudeApproaches: (approaches) => approaches && mapApproachTexts(approaches, translateText),
    aptitudeTerms: (terms) => terms && mapTerms(terms, translateText),
  };
}
