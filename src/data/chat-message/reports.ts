/** The cards that report something other than a check. Whether one is applied is read from the actors' ledgers. */
import * as v from "valibot";
import { RolledDice } from "../../rules/grading/amendments.ts";
import { TurnEdge } from "../../rules/ledger/deadline.ts";
import { Flag, Integer, Label, createListSchema } from "../../rules/validation/fields.ts";
import { createFormatField } from "../fields.ts";

export const MAX_RESTING_ACTORS = 200;

export const RestKind = v.picklist(["short", "long"]);

export const RestReport = v.object({
  kind: RestKind,
  /** By how much the rest advanced the world time. */
  seconds: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  rows: createListSchema(
    v.object({
      actor: Label,
      name: Label,
      /** No player owns the actor, so only GMs are shown the row. */
      npc: Flag,
      health: Integer,
      pool: Integer,
      dice: v.optional(RolledDice),
      /** The conditions that lost some of their levels, each with its change. */
      reduced: createListSchema(Label),
      /** The conditions, effects and marks that ended. */
      ended: createListSchema(Label),
    }),
    MAX_RESTING_ACTORS,
  ),
});

/** The damage or healing of one condition on one turn. */
export const TurnReport = v.object({
  /** Identifies the turn and the condition, so that it is posted once. */
  key: Label,
  actor: Label,
  title: Label,
  edge: TurnEdge,
  kind: v.picklist(["damage", "heal"]),
  dice: RolledDice,
});

export type RestKind = v.InferOutput<typeof RestKind>;
export type RestReport = v.InferOutput<typeof RestReport>;
export type TurnReport = v.InferOutput<typeof TurnReport>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function defineReportSchema() {
  return { format: createFormatField(), report: new foundry.data.fields.ObjectField() };
}

/** The model of the message types `rest`, `turn`, `entry` and `passive`. */
export class ReportMessageData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof defineReportSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = defineReportSchema;
}
