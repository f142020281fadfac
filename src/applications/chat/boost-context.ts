/** The context of a check's Boost buttons. */
import type { BoostOption } from "../../rules/rulesets/ruleset.ts";
import { formatSigned, localize } from "../../utils/localization.ts";

/** One item of `partials/boosts.hbs`. */
export interface BoostButtonContext {
  id: string;
  cost: number;
  label: string;
  tooltip: string;
}

export function prepareBoostButtons(options: readonly BoostOption[]): BoostButtonContext[] {
  return options.map(({ id, value, cost }) => ({
    id,
    cost,
    label: localize(`Boost.Option.${id}`, { value: formatSigned(value) }),
    tooltip: localize("Boost.Cost", { cost }),
  }));
}
