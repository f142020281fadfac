/** The context of the Advancement tab: the rule set's features, permanent bonuses and the review. */
import type { Feature } from "../../rules/rulesets/ruleset.ts";
import { getOwnProperty } from "../../rules/validation/fields.ts";
import { formatNumber, formatSigned, localize } from "../../utils/localization.ts";
import { type SelectOption, createSelectOptions, localizeRuntimeKey } from "../api/labels.ts";
import { prepareSelectorOptions } from "./effects-context.ts";
import type { SheetData } from "./sheet-data.ts";

interface FeatureContext {
  type: Feature["type"];
  /** The path of the actor's field, for the control's `name`. */
  path: string;
  value: boolean | number | string | undefined;
  name: string;
  hint: string;
  /** Empty unless `type` is "choice". */
  choices: SelectOption[];
}

interface PermanentBonusContext {
  /** A key of `Training.bonuses`. */
  key: string;
  label: string;
  /** The value, and the checks that it applies to. */
  summary: string;
}

interface ReviewLineContext {
  name: string;
  used: string;
  available: string;
  isOverLimit: boolean;
}

export interface AdvancementContext {
  /** The label of the tab, which depends on whether the rule set has a review. */
  advancementTitle: string;
  /** The tab is hidden if this is empty. */
  features: FeatureContext[];
  permanentBonuses: PermanentBonusContext[];
  reviewLines: ReviewLineContext[];
  reviewWarnings: string[];
}

function preparePermanentBonusesContext({ training, catalogue }: SheetData): PermanentBonusContext[] {
  const bonuses = Object.entries(training.bonuses).filter(([, { selector }]) => selector !== "");
  const selectorOptions = bonuses.length > 0 ? prepareSelectorOptions(catalogue) : [];
  return bonuses.map(([key, { label, selector, value }]) => ({
    key,
    label,
    summary: localize("Effect.Summary", {
      what: formatSigned(value),
      where: selectorOptions.find((option) => option.value === selector)?.label ?? selector,
    }),
  }));
}

export function prepareAdvancementContext(sheetData: SheetData): AdvancementContext {
  const { ruleset, character, catalogue, training } = sheetData;
  const { lines = [], warnings = [] } = ruleset.review?.(character, catalogue) ?? {};
  return {
    advancementTitle: localize(ruleset.review ? "Tab.advancement" : "Sheet.Features"),
    features: ruleset.features.map((feature) => {
      const value = getOwnProperty(training.features, feature.id);
      return {
        type: feature.type,
        path: `system.${ruleset.id}.features.${feature.id}`,
        value,
        name: localize(`Feature.${feature.id}.name`),
        hint: localize(`Feature.${feature.id}.hint`),
        choices:
          feature.type === "choice"
            ? createSelectOptions(feature.choices, (id) => localize(`Feature.${feature.id}.${id}`), String(value))
            : [],
      };
    }),
    permanentBonuses: preparePermanentBonusesContext(sheetData),
    reviewLines: lines
      .filter(({ used, available }) => used + available > 0)
      .map(({ id, used, available }) => ({
        name: localizeRuntimeKey(`Review.${id}`),
        used: formatNumber(used),
        available: formatNumber(available),
        isOverLimit: used > available,
      })),
    reviewWarnings: warnings.map(({ id, name = "" }) => localizeRuntimeKey(`Review.${id}`, { name })),
  };
}
