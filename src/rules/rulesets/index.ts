import { requireById } from "../validation/fields.ts";
import { ashfall } from "./ashfall.ts";
import { graded } from "./graded.ts";
import { kryx } from "./kryx.ts";
import type { Condition, Ruleset, RulesetDefinition } from "./ruleset.ts";

const byRulesetId = { kryx, ashfall, graded };

export type RulesetId = keyof typeof byRulesetId;
export const DEFAULT_RULESET: RulesetId = "kryx";

type ConditionProvider = (ruleset: RulesetDefinition) => readonly Condition[];

let conditionProvider: ConditionProvider = () => [];

/** Sets the source of `Ruleset.conditions`. Each entry point calls it once, because the rules load no content. */
export function setConditionProvider(provider: ConditionProvider): void {
  conditionProvider = provider;
}

/** One getter serves all rule sets. With a closure for each, V8 would store them as slow dictionaries. */
function getConditions(this: RulesetDefinition): readonly Condition[] {
  return conditionProvider(this);
}

export const RULESETS: readonly Ruleset[] = Object.values(byRulesetId).map(
  (definition) =>
    Object.defineProperty({ ...definition }, "conditions", { enumerable: true, get: getConditions }) as Ruleset,
);

export function getRuleset(id: string): Ruleset {
  return requireById(RULESETS, id, "ruleset");
}
