import path from "node:path";
import * as v from "valibot";
import english from "../../lang/en.json" with { type: "json" };
import { RULESETS } from "../../src/rules/rulesets/index.ts";
import { mapTexts } from "../../src/rules/schemas/texts.ts";
import { VALIDATION_MESSAGES } from "../../src/rules/validation/errors.ts";
import { readYaml } from "../content/entries.ts";
import type { RulesetContent } from "../content/rulesets.ts";
import { CommandError } from "../command-error.ts";
import { PACKS } from "../paths.ts";

export interface Translations {
  [key: string]: string | Translations;
}

/** Sets the dotted `key` in `translations`. Throws if it conflicts with an existing string. */
export function setTranslation(translations: Translations, key: string, text: string): void {
  const [name = "", ...rest] = key.split(".");
  const existing = translations[name];
  if (typeof existing === "string" && (rest.length > 0 || existing !== text))
    throw new CommandError(
      `Cannot add the translation "${text}": the key "${name}" already has the value "${existing}".`,
    );
  if (rest.length === 0) translations[name] = text;
  else setTranslation((translations[name] ??= {}) as Translations, rest.join("."), text);
}

/** The English translations: lang/en.json, the validation messages and each rule set's words.yaml. */
export const ENGLISH: Translations = structuredClone(english);
for (const [key, text] of Object.entries(VALIDATION_MESSAGES))
  setTranslation(ENGLISH, `APTITUDE.Validation.${key}`, text);
for (const { id } of RULESETS) {
  const overrides = readYaml(path.join(PACKS, id, "words.yaml"), v.record(v.string(), v.string()));
  for (const [key, text] of Object.entries(overrides)) setTranslation(ENGLISH, `APTITUDE.${key}`, text);
}

function findTranslation(key: string): string | undefined {
  let node = ENGLISH.APTITUDE;
  for (const name of key.split(".")) node = typeof node === "object" ? node[name] : undefined;
  return typeof node === "string" ? node : undefined;
}

/** Returns the English text for `key`, preferring the rule set's override. Throws if there is none. */
export function localize(ruleset: string, key: string): string {
  const text = findTranslation(`Ruleset.${ruleset}.${key}`) ?? findTranslation(key);
  if (text === undefined) throw new CommandError(`packs/${ruleset}/words.yaml has no translation for the key ${key}.`);
  return text;
}

/** Returns a copy of `source` with every translatable string of `contents` added under its localization key. */
export function addContentTexts(source: Translations, contents: readonly RulesetContent[]): Translations {
  const translations = structuredClone(source);
  const addText = (text: string, key: string): string => {
    setTranslation(translations, key, text);
    return text;
  };
  for (const { ruleset, skills, conditions } of contents) {
    mapTexts(ruleset, skills, addText);
    mapTexts(ruleset, { conditions }, addText);
  }
  return translations;
}
