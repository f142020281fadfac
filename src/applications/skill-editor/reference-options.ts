/** The options of the fields in a definition that refer to an id in the rule set or the catalogue. */
import { RULESETS } from "../../rules/rulesets/index.ts";
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { compareByName, localize } from "../../utils/localization.ts";
import { getListedSkills, getWorldCatalogue } from "../../world/catalogue.ts";
import { formatAbilityName, formatRankName } from "../api/labels.ts";
import { prepareSelectorOptions } from "../sheets/effects-context.ts";
import type { DraftObject } from "./schema-shape.ts";

export interface ReferenceOption {
  id: string;
  name: string;
}

/** A skill or a condition that is being edited, and can be invalid. */
export type DefinitionDraft = DraftObject & { id?: string; uses?: ReferenceOption[] };

function createOptions(
  entries: readonly (string | { id: string })[],
  getName: (id: string) => string,
): ReferenceOption[] {
  return entries
    .map((entry) => (typeof entry === "string" ? entry : entry.id))
    .map((id) => ({ id, name: getName(id) }));
}

/**
 * Returns undefined if the field `key` is not a reference.
 * @param parent The object that contains the field.
 */
export function getReferenceOptions(
  key: string,
  ruleset: Ruleset,
  draft: DefinitionDraft,
  parent: DraftObject,
): ReferenceOption[] | undefined {
  const catalogue = getWorldCatalogue(ruleset);
  // Each key is a space-separated list of field names.
  const providers: Record<string, () => ReferenceOption[]> = {
    "abilities ability": () => createOptions(ruleset.abilities, formatAbilityName),
    "requires maxRank rank": () => createOptions(ruleset.ranks, formatRankName),
    "condition eases during": () => ruleset.conditions.toSorted(compareByName),
    "worsensTo includes excludes": () => ruleset.conditions.filter(({ id }) => id !== draft.id).sort(compareByName),
    "gear with without": () => createOptions(ruleset.gearKinds, (id) => localize(`Gear.${id}`)),
    "save saves": () => createOptions(ruleset.saves, (id) => localize(`Save.${id}`)),
    category: () => createOptions(ruleset.categories, (id) => localize(`Category.${id}`)),
    "skill skills sized against prerequisites": () => getListedSkills(catalogue),
    use: () => catalogue.find(({ id }) => id === parent.skill)?.uses ?? [],
    uses: () => draft.uses ?? [],
    "selector selectors except": () =>
      prepareSelectorOptions(catalogue).map(({ value, label }) => ({ id: value, name: label })),
    // The package contains only the icons of the built-in skills.
    icon: () =>
      createOptions(
        [...new Set(RULESETS.flatMap((other) => getWorldCatalogue(other).flatMap(({ icon }) => icon ?? [])))].sort(),
        (id) => id,
      ),
  };
  return Object.entries(providers).find(([keys]) => keys.split(" ").includes(key))?.[1]();
}
