import * as v from "valibot";
import { VALIDATION_MESSAGES } from "../validation/errors.ts";
import { Flag, Formula, Id, Label, Text, createListSchema } from "../validation/fields.ts";
import { Duration } from "./duration.ts";
import { StatedDegree } from "./stated-degree.ts";

export const SECONDS_PER_UNIT = { day: 86_400, hour: 3_600, minute: 60 };

export const VERDICT_VARIABLES = ["margin", "success", "partial", "failed"];

/** An identifier that is valid in a formula. */
export const VariableName = v.pipe(v.string(), v.regex(/^[a-z][a-zA-Z0-9]{0,39}$/, VALIDATION_MESSAGES.notName));

export const Recipient = v.optional(v.picklist(["self", "target", "party"]), "self");
export const EffectKind = v.picklist(["bonus", "advantage", "disadvantage"]);

/** Adds a mark to a character. Formulas can read it until it expires. */
const MarkConsequence = v.strictObject({
  type: v.literal("mark"),
  on: Recipient,
  id: VariableName,
  label: Label,
  /** Read by formulas as `self.<id>` or `target.<id>`. It is also the size of a bonus that the mark gives. */
  value: v.optional(Formula),
  ...Duration.entries,
  gives: v.optional(
    v.strictObject({
      /** The checks that the modifier applies to: an effect selector, or `attack`. */
      selector: Label,
      kind: EffectKind,
      /** The number of checks that consume the mark. If omitted, checks do not consume it. */
      times: v.optional(Formula),
      /** The modifier is off by default, because only the roller knows whether it applies. */
      offered: Flag,
      /** The modifier applies only against the target of the check that created the mark. */
      aimed: Flag,
    }),
  ),
  /**
   * The id of the text input that names the mark's object, such as a lock. Formulas read the mark only in checks that
   * name the same object, and then for every party member.
   */
  about: v.optional(VariableName),
  /** The mark counts towards the use's `limit`. Without a `limit`, it blocks the use on the object in `about`. */
  bars: Flag,
  /** The next rest adds the mark's value to health and removes the mark. */
  heals: Flag,
  /** The rest that removes the mark also removes one level of the condition with this id. */
  eases: v.optional(Id),
  /** The mark expires when its bearer no longer has the condition with this id. */
  during: v.optional(Id),
});

/** A change to a character that an outcome offers as a button on the card. */
export const Consequence = v.variant("type", [
  /** Adds `change` levels of a condition, or removes them if negative. A condition without levels is 0 or 1. */
  v.strictObject({
    type: v.literal("condition"),
    on: Recipient,
    condition: Id,
    change: v.optional(Formula, "1"),
    ...Duration.entries,
  }),
  MarkConsequence,
  /** Removes the marks with this id. */
  v.strictObject({ type: v.literal("unmark"), on: Recipient, id: VariableName, about: v.optional(VariableName) }),
  /** Spends uses of the roller's gear of this kind, if any is listed. */
  v.strictObject({ type: v.literal("spend"), gear: Id, uses: v.optional(Formula, "1") }),
  /** Adds the outcome's dice to the roller's gear of this kind, if any is listed. */
  v.strictObject({ type: v.literal("gain"), gear: Id }),
  /** Subtracts the outcome's dice from health. Without dice, it uses the damage of the check's weapon. */
  v.strictObject({ type: v.literal("damage"), on: v.optional(Recipient.wrapped, "target") }),
  /** Adds the outcome's dice to health. */
  v.strictObject({ type: v.literal("heal"), on: v.optional(Recipient.wrapped, "target") }),
  /** Makes an NPC's attitude `steps` friendlier, or less friendly if negative, within the rule set's scale. */
  v.strictObject({
    type: v.literal("attitude"),
    on: v.optional(v.picklist(["target"]), "target"),
    steps: v.optional(Formula, "1"),
  }),
]);

/** A conditional result of a check. Every outcome whose `when` is true is shown. */
export const Outcome = v.strictObject({
  id: Id,
  when: v.optional(Formula),
  degree: StatedDegree,
  /** While `when` is true, the check has `degree` whatever its total and Difficulty. */
  decides: v.optional(v.boolean()),
  /** May contain a `{name}` placeholder for each key of `values`. */
  text: Text,
  values: v.optional(v.record(VariableName, Formula), () => ({})),
  /** A dice formula to roll from the card, such as `{count}d6 + {wis}`. */
  dice: v.optional(v.pipe(Label, v.regex(/^(?:[\dd+*() -]|\{\w+\})+$/, VALIDATION_MESSAGES.notDice))),
  /** The dice total is a duration in this unit, by which the GM can advance world time from the card. */
  elapses: v.optional(v.picklist(["minute", "hour", "day"])),
  /** Evaluated once per target instead of once per check. */
  each: Flag,
  /** The consequences are applied without a click. They can still be undone. */
  automatic: Flag,
  /** The state that an obstacle takes if the check was an attempt at one, unless its approach names another. */
  obstacle: v.optional(v.picklist(["triggered", "broken"])),
  consequences: createListSchema(Consequence),
});

/** A further check or save that is rolled from the card. */
export const FollowUp = v.strictObject({
  id: Id,
  label: Label,
  when: v.optional(Formula),
  degree: StatedDegree,
  /** If this is `target` and the check has no target, the selected token rolls it, at any later time. */
  on: v.optional(v.picklist(["self", "target"]), "self"),
  skill: v.optional(Id),
  use: v.optional(Id),
  save: v.optional(Id),
  difficulty: v.optional(Formula),
  outcomes: createListSchema(Outcome),
});

export type Consequence = v.InferOutput<typeof Consequence>;
export type Outcome = v.InferOutput<typeof Outcome>;
export type FollowUp = v.InferOutput<typeof FollowUp>;

export function getOutcomeFormulas({ when = "0", values, consequences }: Outcome): string[] {
  return [
    when,
    ...Object.values(values),
    ...consequences.map((consequence) => (consequence.type === "mark" && consequence.value) || "0"),
  ];
}

export function isOnTarget(consequence: Consequence): boolean {
  return "on" in consequence && consequence.on === "target";
}
