import { type Ruleset, getAptitudeBonus } from "../rulesets/ruleset.ts";
import { getOwnProperty } from "../validation/fields.ts";
import { isSameName } from "../validation/text.ts";
import { getActiveConditions } from "./active-conditions.ts";
import { type Character, SIZES } from "./character.ts";

/** Converts an id to its name in formulas: `flat-footed` becomes `flatFooted`. */
function toFormulaName(id: string): string {
  return id.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
}

/** Returns undefined for a mark that the character does not have. Formulas treat that as unknown. */
function getTrait(
  ruleset: Ruleset,
  character: Character,
  name: string,
  objectNames: readonly string[],
): number | undefined {
  if (name === "size") return SIZES.indexOf(character.size);
  if (name === "aptitude") return getAptitudeBonus(ruleset, character);
  if (name === "fighting") return Number(character.fighting);
  if (name === "attitude") return character.attitude;
  if (name === "hasAttitude") return Number(character.attitude !== undefined);
  if (name === "level" || name === "height" || name === "health" || name === "disposition") return character[name];
  if (ruleset.abilities.includes(name)) return getOwnProperty(character.abilities, name) ?? 0;

  const condition = ruleset.conditions.find(({ id }) => toFormulaName(id) === name);
  if (condition)
    return getActiveConditions(ruleset, character).find((active) => active.condition === condition)?.level ?? 0;
  const feature = ruleset.features.find(({ id }) => toFormulaName(id) === name);
  if (feature) return Number(getOwnProperty(character.features, feature.id)) || 0;
  const gearKind = ruleset.gearKinds.find((kind) => toFormulaName(kind) === name);
  if (gearKind) return Number(character.gear.includes(gearKind));

  const marks = character.marks.filter(
    ({ id, about }) =>
      id === name && (about === undefined || objectNames.some((objectName) => isSameName(objectName, about))),
  );
  return marks.length > 0 ? Math.max(...marks.map(({ value }) => value ?? 1)) : undefined;
}

/**
 * Returns the values that formulas read as `self.<name>` or `target.<name>`.
 * @param objectNames The values of the check's text inputs, which are matched against each mark's `about`.
 */
export function getTraits(
  ruleset: Ruleset,
  character: Character,
  names: readonly string[],
  objectNames: readonly string[] = [],
): Record<string, number> {
  const traits: Record<string, number> = {};
  for (const name of names) {
    const value = getTrait(ruleset, character, name, objectNames);
    if (value !== undefined) traits[name] = value;
  }
  return traits;
}

/** Returns the values that formulas read as `targets.<name>`: `count`, and each trait's maximum over `targets`. */
export function getTargetTraits(
  ruleset: Ruleset,
  targets: readonly Character[],
  names: readonly string[],
): Record<string, number> {
  if (targets.length === 0) return {};
  const getMaxTrait = (name: string): number =>
    Math.max(...targets.map((target) => getTrait(ruleset, target, name, []) ?? 0));
  return Object.fromEntries(names.map((name) => [name, name === "count" ? targets.length : getMaxTrait(name)]));
}
