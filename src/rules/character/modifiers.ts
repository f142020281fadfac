import * as v from "valibot";
import { Integer, Label, getOwnProperty } from "../validation/fields.ts";
import { EFFECT_KINDS } from "./character.ts";

/** A labelled bonus, or one source of advantage, disadvantage or forced failure. */
export const Modifier = v.object({
  /** Present if the roller can toggle the modifier. */
  id: v.optional(Label),
  /** An id, not display text, if `source` is ability, save, rank, condition or target. */
  label: Label,
  /** The condition's name and its effect's label at the time of the roll. */
  name: v.optional(Label),
  detail: v.optional(Label),
  /** `target` is a condition of the check's target. */
  source: v.picklist([
    ...(["ability", "save", "rank", "adjustment", "focus", "effect", "condition", "mark"] as const),
    ...(["rule", "gm", "circumstance", "size", "help", "boost", "situation", "cap", "target"] as const),
  ]),
  /** `defense` does not change the roll. The target's Difficulty already includes it. */
  kind: v.picklist([...EFFECT_KINDS, "failure", "defense"]),

  /** True if `source` is `effect` and the effect is not permanent. */
  conditional: v.optional(v.boolean()),
  /** True if the modifier is off because it does not stack with another. */
  outranked: v.optional(v.boolean()),
  /** True if the roller has toggled `on` from its default. */
  switched: v.optional(v.boolean()),
  value: Integer,
  on: v.boolean(),
});
export type Modifier = v.InferOutput<typeof Modifier>;

export function createBonus(source: Modifier["source"], label: string, value: number): Modifier {
  return { label, source, kind: "bonus", value, on: true };
}

export function createAdvantageModifier(
  source: Modifier["source"],
  label: string,
  kind: "advantage" | "disadvantage",
): Modifier {
  return { label, source, kind, value: 0, on: true };
}

/** Returns `modifier` with the state that `switches` gives its id, if any. */
export function applySwitch(modifier: Modifier, switches: Readonly<Record<string, boolean>>): Modifier {
  const on = modifier.id === undefined ? undefined : getOwnProperty(switches, modifier.id);
  return on === undefined || on === modifier.on ? modifier : { ...modifier, on, switched: true };
}

export function sumBonuses(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { kind, value, on }) => (on && kind === "bonus" ? sum + value : sum), 0);
}

/**
 * Returns the net steps of advantage (negative for disadvantage). If `stacking` is false, the result is -1, 0 or 1, and
 * any advantage cancels any disadvantage.
 */
export function computeNetAdvantage(modifiers: readonly Modifier[], stacking: boolean): number {
  let advantages = 0;
  let disadvantages = 0;
  let hasHelp = false;
  for (const { kind, source, on } of modifiers) {
    if (!on) continue;
    // Any number of helpers counts as one source of advantage.
    if (source === "help") hasHelp = true;
    else if (kind === "advantage") advantages += 1;
    else if (kind === "disadvantage") disadvantages += 1;
  }
  if (hasHelp) advantages += 1;
  return stacking ? advantages - disadvantages : Math.sign(advantages) - Math.sign(disadvantages);
}
