import * as v from "valibot";
import { Flag, Id, Integer, Label, createListSchema } from "../validation/fields.ts";
import { InputValue } from "./snapshot.ts";

const OptionalId = v.optional(v.pipe(v.string("must be an id"), v.maxLength(80, "is too long to be an id")));

/** The roller's choices for a check. It contains no values derived from the character. */
export const CheckChoices = v.object({
  skill: OptionalId,
  /** The Lore, language or weapon group, by name. */
  subject: v.optional(Label),
  use: OptionalId,
  /** With `skill`, overrides its ability. Without `skill`, selects an ability check. */
  ability: OptionalId,
  save: OptionalId,
  initiative: Flag,
  /** Skill ids, or `save.<id>`, that replace the use's opposition. Each target uses its highest passive score. */
  against: createListSchema(Label),
  /** The targets roll `against` instead of using their passive scores. */
  contest: Flag,
  /** The skill id of the check that this check opposes. */
  facing: v.optional(Id),
  /** Identifies a follow-up of another check. It replaces `skill`, `use` and `save`. `source` names that check. */
  followUp: v.optional(v.object({ skill: Id, use: v.optional(Id), id: Id, source: v.optional(Label) })),
  difficulty: v.optional(v.nullable(Integer), null),
  /** The Difficulty is hidden from players. */
  veiled: Flag,
  inputs: v.optional(v.record(Label, InputValue), () => ({})),
  /** One label for each source. */
  advantage: createListSchema(Label),
  disadvantage: createListSchema(Label),
  modifiers: createListSchema(v.object({ label: v.optional(Label, ""), value: Integer })),
  /** Turns the character's own modifiers on or off, by id. */
  switches: v.optional(v.record(Label, v.boolean()), () => ({})),
  /** A Boost taken before the roll. */
  boost: OptionalId,
});

export type CheckChoices = v.InferOutput<typeof CheckChoices>;
