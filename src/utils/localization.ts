import type english from "../../lang/en.json";
import { SECONDS_PER_UNIT } from "../rules/schemas/outcome.ts";
import type { VALIDATION_MESSAGES } from "../rules/validation/errors.ts";
import { getGame } from "./system.ts";

/** The dotted path of every string in a tree of translations. */
type KeyPath<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${KeyPath<Tree[Key]>}`;
}[keyof Tree & string];

/** Groups that are keyed by a rule set's ids. The build adds to them, and fails if an id has no string. */
type RulesetGroup =
  | "Ability"
  | "Attitude.Step"
  | "Boost.Option"
  | "Category"
  | "Difficulty"
  | "Feature"
  | "Gear"
  | "Rank"
  | "Ruleset"
  | "Save";

/** A key under `APTITUDE` in the language file. */
export type LanguageKey =
  | KeyPath<(typeof english)["APTITUDE"]>
  | `${RulesetGroup}.${string}`
  | `Validation.${keyof typeof VALIDATION_MESSAGES}`;

/** Values for the `{name}` placeholders of a string. */
export type FormatData = Record<string, string | number>;

export function localize(key: LanguageKey, data?: FormatData): string {
  const { i18n } = getGame();
  if (!data) return i18n.localize(`APTITUDE.${key}`);
  const texts = Object.entries(data).map(([name, value]) => [
    name,
    typeof value === "number" ? formatNumber(value) : value,
  ]);
  return i18n.format(`APTITUDE.${key}`, Object.fromEntries(texts) as Record<string, string>);
}

/** Defers `build` to the first call, because `game.i18n.lang` is not set while modules load. */
function createLazyFormatter<Formatter>(build: (language: string) => Formatter): () => Formatter {
  let formatter: Formatter | undefined;
  return () => (formatter ??= build(getGame().i18n.lang));
}

const getNumberFormat = createLazyFormatter(
  (language) => new Intl.NumberFormat(language, { maximumFractionDigits: 2 }),
);
const getSignedFormat = createLazyFormatter((language) => new Intl.NumberFormat(language, { signDisplay: "always" }));
const getPercentFormat = createLazyFormatter(
  (language) => new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 }),
);
const getListFormat = createLazyFormatter(
  (language) => new Intl.ListFormat(language, { type: "unit", style: "short" }),
);
const getCollator = createLazyFormatter((language) => new Intl.Collator(language, { numeric: true }));

export function formatNumber(value: number): string {
  return getNumberFormat().format(value).replace("-", "−");
}

export function formatSigned(value: number): string {
  return getSignedFormat()
    .format(value || 0)
    .replace("-", "−");
}

export function formatPercent(chance: number): string {
  return getPercentFormat().format(chance);
}

/** Rounds to a whole percentage. A `chance` strictly between 0 and 1 stays within 1% to 99%. */
export function formatWholePercent(chance: number): string {
  return formatPercent(chance % 1 === 0 ? chance : Math.min(99, Math.max(1, Math.round(chance * 100))) / 100);
}

export function formatList(items: readonly string[]): string {
  return getListFormat().format(items);
}

export function compareByName(a: { name: string }, b: { name: string }): number {
  return getCollator().compare(a.name, b.name);
}

export function formatAlternatives(names: readonly string[]): string {
  return new Intl.ListFormat(getGame().i18n.lang, { type: "disjunction" }).format(names);
}

export function formatDuration(seconds: number): string {
  const [unit, length] = Object.entries(SECONDS_PER_UNIT).find(([, size]) => seconds >= size) ?? ["second", 1];
  return new Intl.NumberFormat(getGame().i18n.lang, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.round(seconds / length),
  );
}
