/** The effects of the targets' conditions on a check against them. */
import type { Character } from "../character/character.ts";
import { getConditionModifiers } from "../character/condition-modifiers.ts";
import { type Modifier, applySwitch } from "../character/modifiers.ts";
import { isAttack } from "../character/statistic.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { CheckChoices } from "./choices.ts";
import type { CheckDefinition } from "./definition.ts";

export interface TargetModifiers {
  /** The modifiers of the roll, and the Defense changes. One that several targets share is listed once. */
  modifiers: Modifier[];
  /** The change to each target's Defense, by target index. */
  defenseChanges: number[];
}

function getSelectors({ skill, use, statistic, mechanics }: CheckDefinition): string[] {
  const selectors = ["all", `ability.${statistic.ability ?? ""}`];
  if (skill) selectors.push(`skill.${skill.id}`);
  if (skill && use) selectors.push(`use.${skill.id}.${use.id}`);
  if (isAttack(mechanics)) selectors.push("attack");
  return selectors;
}

/**
 * One roll serves all `targets`, so an effect on the roll is on by default only if every target has it.
 * @param hiddenTargetIds The targets whose conditions are ignored, because the dice and the card would disclose them.
 */
export function getTargetModifiers(
  ruleset: Ruleset,
  definition: CheckDefinition,
  { switches }: CheckChoices,
  targets: readonly Character[],
  hiddenTargetIds: readonly string[] = [],
): TargetModifiers {
  if (targets.every(({ conditions }) => Object.keys(conditions).length === 0))
    return { modifiers: [], defenseChanges: [] };
  const selectors = getSelectors(definition);
  const modifiersByTarget = targets.map((target) =>
    hiddenTargetIds.includes(target.id)
      ? null
      : getConditionModifiers(ruleset, target, "target", selectors).filter(
          ({ kind }) => kind !== "defense" || selectors.includes("attack"),
        ),
  );
  const visibleLists = modifiersByTarget.filter((modifiers) => modifiers !== null);
  const isShared = ({ id }: Modifier): boolean => visibleLists.every((list) => list.some((other) => other.id === id));
  // A Defense change is computed for each target. An effect on the roll counts once, whatever its value for each.
  const getKey = ({ id = "", kind, value }: Modifier): string => (kind === "defense" ? `${id} ${value}` : id);
  const distinctModifiers = new Map(visibleLists.flat().map((modifier) => [getKey(modifier), modifier]));
  return {
    modifiers: [...distinctModifiers.values()].map((modifier) =>
      applySwitch(modifier.kind === "defense" || isShared(modifier) ? modifier : { ...modifier, on: false }, switches),
    ),
    defenseChanges: modifiersByTarget.map((modifiers) =>
      (modifiers ?? [])
        .filter((modifier) => modifier.kind === "defense" && applySwitch(modifier, switches).on)
        .reduce((sum, { value }) => sum + value, 0),
    ),
  };
}
