import * as v from "valibot";
import { BoundedNumber, Flag, Formula, Id, Integer, Label, Text, createListSchema } from "../validation/fields.ts";
import { Duration } from "./duration.ts";
import { Ladder } from "./ladder.ts";
import { FollowUp, Outcome, VariableName } from "./outcome.ts";

/** A parameter of a use. Formulas read it by `id`. */
export const Input = v.strictObject({
  id: VariableName,
  label: Label,
  type: v.optional(v.picklist(["number", "choice", "text"]), "number"),
  min: v.optional(BoundedNumber),
  max: v.optional(BoundedNumber),
  choices: createListSchema(v.strictObject({ id: Id, label: Label })),
  /** A formula for the default value, which can read traits of the roller and the target. */
  default: v.optional(Formula),
  /** The check does not need a value, so a click rolls without a prompt. */
  optional: Flag,
  /** The character cannot know the value, so only the GM enters it, on the card. */
  gm: Flag,
});

/** A checkbox in the check dialog. Formulas read it by `id`. */
export const Circumstance = v.strictObject({
  id: VariableName,
  label: Label,
  effect: v.optional(
    v.picklist([
      "bonus",
      "advantage",
      "disadvantage",
      "opponent-advantage",
      "opponent-disadvantage",
      "success",
      "failure",
    ]),
  ),
  /** The bonus, if `effect` is `bonus`. */
  value: v.optional(Formula),
  default: v.optional(Formula),
  /** The value always comes from `default` and cannot be toggled. */
  fixed: Flag,
  /** Only a GM can see or toggle it. */
  gm: Flag,
  /** The minimum rank for the use while the circumstance is on. */
  requires: v.optional(Id),
  /** A gear kind. The circumstance defaults to on if the character has gear, but none of this kind. */
  without: v.optional(Id),
  /** A gear kind. The circumstance is forced off if the character has gear, but none of this kind. */
  with: v.optional(Id),
});

/** Defines how targets and observers oppose a check. */
export const Opposition = v.strictObject({
  /** The highest passive score among these skills is the Difficulty. With no skills or saves, Defense is. */
  skills: createListSchema(Id),
  /** Saves that an opponent may resist with instead. */
  saves: createListSchema(Id),
  /** The opponent rolls its choice of `skills` and `saves`, unless the use's `difficulty` formula gives a value. */
  rolls: Flag,
  /** The skill whose passive score has advantage for a larger opponent and disadvantage for a smaller one. */
  sized: v.optional(Id),
  /** The maximum number of size steps by which an opponent may exceed the roller. */
  maxLarger: v.optional(Formula),
  /** Evaluated for each opponent. If it is false, that creature does not oppose the check. */
  when: v.optional(Formula),
  /** When nearby creatures also oppose the check. */
  observers: v.optional(v.picklist(["without-target", "always"])),
  /** Observers count towards the verdict even if a target opposes the check. Otherwise they are only bystanders. */
  every: v.optional(v.boolean()),
  /** Beating any one opponent is a success. Otherwise all must be beaten. */
  any: Flag,
});

/** Initial texts for the GM's whispered answer. */
export const Answers = v.strictObject({
  /** Used for both true and false answers, so that the player cannot tell them apart. */
  sure: Text,
  unsure: Text,
  /** If present, a failure gives this text instead of a false answer. */
  nothing: v.optional(Text),
});

/** Limits the attempts at a use. Each attempt adds a mark, and the marks are counted. */
export const Limit = v.strictObject({
  /** The label of the mark. */
  label: Label,
  on: v.optional(v.picklist(["self", "target"]), "self"),
  times: v.optional(Formula, "1"),
  ...Duration.entries,
  /** The condition under which an attempt counts. If omitted, every attempt counts. */
  when: v.optional(Formula),
  /** Only marks that the roller created count against the roller. */
  own: Flag,
  /** The id of the text input that names the object, such as a vehicle, for which attempts are counted. */
  about: v.optional(VariableName),
});

/** The part of a use that grading needs. A snapshot stores a copy. */
export const Grading = v.object({
  inputs: createListSchema(Input),
  /** One entry is a fixed Difficulty. Several entries are a table to choose from. */
  difficulties: createListSchema(v.strictObject({ value: Integer, label: v.optional(Label) })),
  /** Computes the Difficulty. A formula that reads `chosen` adjusts the explicit or fixed Difficulty. */
  difficulty: v.optional(Formula),
  opposed: v.optional(Opposition),
  /** The degree of each opponent's row sets its awareness of the roller. */
  sneaks: v.optional(v.boolean()),
  /** The roll faces what is hidden nearby. A hiding creature resists with its highest passive among `skills`. */
  searches: v.optional(v.strictObject({ skills: createListSchema(Id) })),
  outcomes: createListSchema(Outcome),
  followUps: createListSchema(FollowUp),
  ladders: createListSchema(Ladder),
});

/** The rules of a use. A skill's `always` has the same shape. */
export const Mechanics = v.strictObject({
  ...Grading.entries,
  circumstances: createListSchema(Circumstance),
  /** If this is true for every target and no Difficulty is set, the check succeeds without a roll. */
  automatic: v.optional(Formula),
  /** The maximum Difficulty that an untrained character may attempt. */
  untrainedUpTo: v.optional(Integer),
  limit: v.optional(Limit),
  answers: v.optional(Answers),
});

export const Use = v.strictObject({
  id: Id,
  name: Label,
  description: v.optional(Text, ""),
  /** The minimum rank. */
  requires: v.optional(v.nullable(Id), null),
  secret: Flag,
  /** Secret if the world enables the setting for searching, knowledge and guile. */
  discreet: Flag,
  time: v.optional(Label),
  /** The use consumes the reaction, which a Boost also needs. */
  reaction: Flag,
  /** Shown on its skill's row of the sheet by default. */
  pinned: Flag,
  /** Every trained rank gives the first trained rank's bonus, as for an attack that Expertise does not double. */
  plainRank: Flag,
  /** Allowed for a character who has a disabling condition. */
  whileDown: Flag,
  ...Mechanics.entries,
});

export type Input = v.InferOutput<typeof Input>;
export type Circumstance = v.InferOutput<typeof Circumstance>;
export type Opposition = v.InferOutput<typeof Opposition>;
export type Answers = v.InferOutput<typeof Answers>;
export type Limit = v.InferOutput<typeof Limit>;
export type Grading = v.InferOutput<typeof Grading>;
export type Mechanics = v.InferOutput<typeof Mechanics>;
export type Use = v.InferOutput<typeof Use>;
