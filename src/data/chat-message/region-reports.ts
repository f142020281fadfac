/** The messages of a Region's obstacle. Both types have the model `ReportMessageData`. */
import * as v from "valibot";
import { Integer, Label, createListSchema } from "../../rules/validation/fields.ts";
import { MAX_ROWS } from "./roll-request.ts";

/** The report of an `entry` message: a token has moved into a Region. The leader tab deletes it once it is handled. */
export const RegionEntry = v.object({
  /** The UUID of the Region's behaviour. */
  placement: Label,
  /** The id of the token, on the Region's scene. */
  token: Label,
  /** The id of the movement, which is the same in each tab of the user who moved the token. */
  movement: Label,
});

/** The report of a `passive` message: `PassiveResults`, encrypted for the GMs. */
export const EncryptedPassiveResults = v.object({ key: v.string(), box: v.string() });

export const PassiveResult = v.object({
  /** The actor's UUID. */
  actor: Label,
  name: Label,
  /** The id of the approach. */
  approach: Label,
  score: Integer,
  difficulty: Integer,
  isNoticed: v.boolean(),
});

export const PassiveResults = v.object({ placement: Label, rows: createListSchema(PassiveResult, MAX_ROWS) });

export type RegionEntry = v.InferOutput<typeof RegionEntry>;
export type PassiveResult = v.InferOutput<typeof PassiveResult>;
export type PassiveResults = v.InferOutput<typeof PassiveResults>;
