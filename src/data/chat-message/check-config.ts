import * as v from "valibot";
import { CheckChoices } from "../../rules/check/choices.ts";
import { Flag, Label, createListSchema } from "../../rules/validation/fields.ts";
import { CHAT_MODES } from "../../utils/compatibility.ts";

/** A user's choices for one check. It holds no value from the actor, so a GM's client can accept it from a player. */
export const CheckConfig = v.object({
  ...CheckChoices.entries,
  /** The UUID of the actor who rolls. */
  actor: Label,
  /** UUIDs of tokens or actors. */
  targets: createListSchema(Label),
  /** Counts allies and defeated creatures among the `targets` of a use that has observers. */
  keepTargets: Flag,
  helpers: createListSchema(Label),
  /** The id of the actor's gear that makes the check. */
  weapon: v.optional(Label),
  /** The UUID of an obstacle's Item or placement. Its approach replaces the check and its Difficulty. */
  obstacle: v.optional(Label),
  approach: v.optional(Label),
  visibility: v.optional(v.picklist(CHAT_MODES), "public"),
  /** The request row that this answers. `all` makes every remaining roll of an extended check. */
  request: v.optional(v.object({ message: Label, row: Label, all: Flag })),
  /** Overrides the use's secrecy. Only a GM can set it to false. */
  secret: v.optional(v.boolean()),
  /** Waives the use's required rank and other restrictions. Ignored unless a GM sets it. */
  permitted: Flag,
});

export type CheckConfig = v.InferOutput<typeof CheckConfig>;
export type CheckConfigSource = v.InferInput<typeof CheckConfig>;
