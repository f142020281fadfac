import * as v from "valibot";
import { Modifier } from "../character/modifiers.ts";
import { AttemptTerms } from "../obstacles/terms.ts";
import { RuleOptions } from "../rulesets/rule-options.ts";
import { Answers, Grading } from "../schemas/use.ts";
import { BoundedNumber, Flag, Id, Integer, Label, createListSchema } from "../validation/fields.ts";

export const MAX_OPPONENTS = 2_000;

export const InputValue = v.nullable(
  v.union([BoundedNumber, v.boolean(), Label], "must be a finite number, a switch or text"),
);
const Traits = v.record(v.string(), BoundedNumber);
const IdAndName = v.object({ id: Id, name: Label });

/** A target or an observer of a check. */
export const Opponent = v.object({
  id: Label,
  name: Label,
  /** Null for a target that does not oppose the check, such as a patient. */
  difficulty: v.nullable(Integer),
  /** The name of the skill whose passive score is `difficulty`, `save.<id>`, or null for Defense. */
  against: v.nullable(Label),
  /** True for a nearby creature that was not targeted. It is hidden from the roller. */
  observer: v.boolean(),
  tooLarge: v.boolean(),
  /** Removed from a contest without rolling. */
  excused: v.optional(v.boolean()),
  traits: v.optional(Traits),
});

/**
 * All inputs to grading except the dice, captured when the check was prepared. A card stores the snapshot, so that
 * later edits to an actor or a skill do not change its result.
 */
export const CheckSnapshot = v.object({
  ruleset: Id,
  options: RuleOptions,
  roller: v.object({
    id: Label,
    name: Label,
    traits: Traits,
    /** The kinds of gear that the roller had, among those that an outcome can spend. */
    gear: v.optional(createListSchema(Id)),
  }),
  kind: v.picklist(["skill", "ability", "save", "initiative"]),
  skill: v.optional(v.object({ ...IdAndName.entries, icon: v.optional(Id), boost: v.boolean() })),
  subject: v.optional(Label),
  use: v.optional(v.object({ ...IdAndName.entries, reaction: v.boolean() })),
  answers: v.optional(Answers),
  save: v.optional(Id),
  /** The follow-up that triggered this check, with its skill and use. `source` names the check that called for it. */
  followUp: v.optional(v.object({ skill: Id, use: v.optional(Id), id: Id, source: v.optional(Label), name: Label })),
  /** Set if the check is an attempt at an obstacle. */
  obstacle: v.optional(AttemptTerms),
  /** The gear item that the check was rolled with. */
  weapon: v.optional(v.object({ id: Label, name: Label, damage: Label })),
  ability: v.nullable(Id),
  rank: Id,
  /** The id of the focus that applies. */
  focus: v.optional(Id),
  modifiers: createListSchema(Modifier, 2_000),
  passive: Integer,
  saveDifficulty: v.optional(Integer),
  /** The Boost taken before the roll. */
  boost: v.optional(Id),
  /** The explicit Difficulty. A Difficulty that the use defines comes from `grading`. */
  difficulty: v.nullable(Integer),
  /** The use's `untrainedUpTo`, if it applies to this roller. */
  upTo: v.optional(Integer),
  /** `difficulty` is hidden from players. */
  veiled: Flag,
  inputs: v.record(v.string(), InputValue),
  /** Forced failure: the label of a circumstance that fails the check regardless of the roll. */
  doomed: v.optional(Label),
  /** The labels of the GM-only circumstances that can force a failure. */
  dooms: v.optional(createListSchema(Label)),
  /** Forced success: the label of a circumstance that passes the check regardless of the roll. */
  assured: v.optional(Label),
  /** Target traits: the values that formulas read as `targets.<name>`. */
  crowd: v.optional(Traits, () => ({})),
  /** Opponent modifiers from circumstances. Each opponent's `difficulty` already includes them. */
  edges: createListSchema(Modifier),
  opponents: createListSchema(Opponent, MAX_OPPONENTS),
  /** The observers that walls cut off from the roller. One counts only if the GM puts it back. */
  cutOff: v.optional(createListSchema(Opponent, MAX_OPPONENTS).wrapped),
  grading: Grading,
});

export type InputValue = v.InferOutput<typeof InputValue>;
export type Opponent = v.InferOutput<typeof Opponent>;
export type CheckSnapshot = v.InferOutput<typeof CheckSnapshot>;
