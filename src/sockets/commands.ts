/** Every command that a client can send to the leader tab, with its arguments and the role that it requires. */
import * as v from "valibot";
import { CheckRef, Slot } from "../data/chat-message/card-state.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import { MAX_RESTING_ACTORS, RestKind } from "../data/chat-message/reports.ts";
import { RequestEffect, RequestedCheck } from "../data/chat-message/roll-request.ts";
import { CheckChange } from "../rules/grading/amendments.ts";
import { TurnEdge } from "../rules/ledger/deadline.ts";
import { FULL_HEALING } from "../rules/rulesets/rests.ts";
import { ObstacleState } from "../rules/schemas/obstacle-state.ts";
import { DiceFormula } from "../rules/validation/dice-formula.ts";
import { Flag, Id, Integer, Label, Text, createListSchema } from "../rules/validation/fields.ts";

interface CommandSpec {
  /** `gm` is enforced before the handler runs. With `player`, the handler must check what the sender owns. */
  role: "gm" | "player";
  schema: v.GenericSchema;
}

const message = { message: Label };
const check = CheckRef.entries;
const row = { ...message, row: Label };
/** `scale` halves or doubles damage and healing. */
const toggle = { applied: v.boolean(), scale: v.optional(v.picklist([0.5, 1, 2])) };

const RestRow = v.object({
  actor: Label,
  healing: v.optional(v.union([v.literal(FULL_HEALING), DiceFormula])),
  /** The levels to remove, by condition id. */
  conditions: v.record(Id, v.pipe(Integer, v.minValue(0))),
});

const ObstacleChange = v.variant("kind", [
  v.object({ kind: v.literal("state"), state: ObstacleState }),
  v.object({ kind: v.literal("count"), successes: v.optional(Integer, 0), failures: v.optional(Integer, 0) }),
  v.object({ kind: v.literal("reset") }),
]);

export const COMMANDS = {
  // checks/
  applyPostRollEffects: { role: "player", schema: v.object(message) },
  applyRuling: { role: "gm", schema: v.object({ ...check, change: CheckChange }) },
  boostCheck: { role: "player", schema: v.object({ ...check, option: Id }) },
  clearAwareness: { role: "gm", schema: v.object({ observer: v.optional(Label) }) },
  setCheckTarget: { role: "player", schema: v.object({ ...check, target: Label }) },
  undoAmendment: { role: "gm", schema: v.object({ ...check, amendment: Label }) },
  refundBoost: { role: "gm", schema: v.object(check) },
  reserveFollowUp: { role: "player", schema: v.object({ source: Label, id: Id, actor: Label, silent: Flag }) },
  whisperAnswer: { role: "gm", schema: v.object({ ...check, text: Text }) },
  revealCard: {
    role: "gm",
    schema: v.object({ ...message, what: v.picklist(["dice", "all"]), to: v.picklist(["roller", "everyone"]) }),
  },

  // consequences/
  toggleConsequence: { role: "player", schema: v.object({ ...check, outcome: Id, row: Label, ...toggle }) },
  toggleTurnEffect: { role: "player", schema: v.object({ ...message, ...toggle }) },
  passTurnBoundary: {
    role: "gm",
    schema: v.object({ combat: Label, combatant: Label, round: Integer, edge: TurnEdge }),
  },
  takeRest: {
    role: "player",
    schema: v.object({ kind: RestKind, rows: createListSchema(RestRow, MAX_RESTING_ACTORS), party: Flag }),
  },
  undoRest: { role: "player", schema: v.object(message) },
  advanceOutcomeTime: { role: "gm", schema: v.object({ ...check, outcome: Id }) },
  helpAlly: { role: "player", schema: v.object({ helper: Label, ally: Label }) },

  // requests/
  rollRowAsGm: { role: "gm", schema: v.object({ config: CheckConfig, slot: Slot }) },
  rollRemainingRows: { role: "gm", schema: v.object(message) },
  skipRow: { role: "gm", schema: v.object({ ...row, skipped: Flag }) },
  undoRowRoll: { role: "gm", schema: v.object({ ...row, slot: Label }) },
  setRowHelping: { role: "player", schema: v.object({ ...row, helping: Flag }) },
  closeRequest: { role: "gm", schema: v.object({ ...message, closed: Flag }) },
  toggleFailedRows: { role: "gm", schema: v.object({ ...message, ...toggle }) },
  setRequestEffect: { role: "gm", schema: v.object({ ...message, effect: v.optional(RequestEffect) }) },
  setRequestDifficulty: { role: "gm", schema: v.object({ ...message, value: v.nullable(Integer) }) },

  changeRound: { role: "gm", schema: v.object({ ...message, from: Integer, back: Flag }) },
  editRoundChecks: { role: "gm", schema: v.object({ ...message, check: RequestedCheck, remove: Flag }) },
  setComplication: { role: "gm", schema: v.object({ ...check, text: Text }) },
  setFeatureUsed: { role: "player", schema: v.object({ ...row, used: Flag }) },

  // obstacles/
  changeObstacle: { role: "gm", schema: v.object({ obstacle: Label, change: ObstacleChange }) },
  toggleSearchReveal: { role: "gm", schema: v.object({ ...message, applied: v.boolean() }) },
  setObstacleEntryUndone: { role: "gm", schema: v.object({ obstacle: Label, entry: Label, undone: v.boolean() }) },
  toggleCardAttempts: { role: "gm", schema: v.object({ ...message, applied: v.boolean() }) },

  // workflows/
  decideApproval: { role: "gm", schema: v.object({ ...message, allow: v.boolean() }) },
} as const satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof COMMANDS;
/** The arguments as a caller passes them. */
export type CommandInput<Name extends CommandName> = v.InferInput<(typeof COMMANDS)[Name]["schema"]>;
/** The arguments as the handler receives them: validated, and with defaults. */
export type CommandArgs<Name extends CommandName> = v.InferOutput<(typeof COMMANDS)[Name]["schema"]>;
