import * as v from "valibot";
import { CheckChoices } from "../../rules/check/choices.ts";
import { MAX_OPPONENTS } from "../../rules/check/snapshot.ts";
import { Complexity } from "../../rules/grading/tally.ts";
import { DiceFormula } from "../../rules/validation/dice-formula.ts";
import { VALIDATION_MESSAGES } from "../../rules/validation/errors.ts";
import { Flag, Id, Integer, Label, Text, createListSchema, getOwnProperty } from "../../rules/validation/fields.ts";
import { UserFacingError } from "../../utils/errors.ts";

export const MAX_ROWS = MAX_OPPONENTS;
export const MAX_REQUESTED_CHECKS = 12;
export const MAX_ROLLS = 48;

/**
 * - plain: each row rolls separately.
 * - group: at least half of the rows must succeed.
 * - extended: each row rolls several times.
 * - together: one row rolls, and the others may help.
 * - opposed: the first row rolls against the others' passive scores.
 * - contest: the first row rolls against the others' rolls.
 * - challenge: each row rolls once a round, towards one tally.
 */
export const REQUEST_MODES = ["plain", "group", "extended", "together", "opposed", "contest", "challenge"] as const;
export const REQUEST_VISIBILITIES = ["public", "private", "blind"] as const;

/** A check that a request accepts. */
export const RequestedCheck = v.pick(CheckChoices, ["skill", "subject", "use", "ability", "save"]);
/** The name is stored, so that the card is unchanged when the skill is edited. */
const NamedCheck = v.object({ ...RequestedCheck.entries, name: Label });

export const RequestRow = v.object({
  /** The actor's UUID. */
  actor: Label,
  name: Label,
  order: Integer,
  /** The slots of the row's checks, in the order they were rolled. */
  slots: createListSchema(Label, 1_000),
  /** In an extended check, the index in `tasks` of the check that the first roll used. */
  task: v.optional(Integer),
  skipped: Flag,
  helping: Flag,
  /** Only in a redacted blind request: the ids of the Boosts that the row's last check still allows. */
  boosts: createListSchema(Id),
  /** In a challenge, the lock keys that the row may use although another row has. It can choose one of them. */
  exempt: createListSchema(Id),
  /** In a challenge, the names of the checks that its obstacle no longer allows the row. */
  closedChecks: v.optional(createListSchema(Label, MAX_REQUESTED_CHECKS).wrapped),
});

/** One character's turn in a challenge. */
const ChallengeTurn = v.object({
  /** The `order` of the row. */
  order: Integer,
  round: Integer,
  /** The check's lock key. This and `slot` are "" for a feature that was used in place of a roll. */
  task: Label,
  slot: Label,
  /** The turn used a locked check, which spends the row's exemption. */
  exempted: Flag,
  margin: v.nullable(Integer),
  complication: Text,
  /** The challenge's `stored` counts already reflect the turn. */
  counted: v.optional(v.boolean()),
});

const Challenge = v.object({
  goal: Complexity,
  round: Integer,
  /** The checks of each round. A round without an entry keeps those of the previous round. */
  rounds: createListSchema(createListSchema(NamedCheck, MAX_REQUESTED_CHECKS).wrapped, 1_000),
  plays: createListSchema(ChallengeTurn, 10_000),
  ended: Flag,
  /** A copy of its obstacle's counts, from which the tally starts. Failures count only if `limited`. */
  stored: v.optional(v.object({ successes: Integer, failures: Integer, limited: v.boolean() })),
});

/** What happens to each row that does not succeed. With `half`, a success takes half the damage or healing. */
export const RequestEffect = v.pipe(
  v.strictObject({
    damage: v.optional(DiceFormula),
    healing: v.optional(DiceFormula),
    half: Flag,
    condition: v.optional(Id),
  }),
  v.check(({ damage, healing }) => damage === undefined || healing === undefined, VALIDATION_MESSAGES.damageOrHealing),
);

/** The ids of the outcomes that a `RequestEffect` adds to a row. */
export const REQUEST_OUTCOME_IDS = { full: "request-failure", half: "request-success" } as const;

export const RollRequest = v.object({
  /** The request counts as closed under another rule set. */
  ruleset: v.optional(Id),
  mode: v.picklist(REQUEST_MODES),
  title: v.optional(Label, ""),
  tasks: createListSchema(NamedCheck, MAX_REQUESTED_CHECKS),
  /** The checks that the defender rows use. */
  against: createListSchema(NamedCheck, MAX_REQUESTED_CHECKS),
  difficulty: v.nullable(Integer),
  veiled: Flag,
  visibility: v.picklist(REQUEST_VISIBILITIES),
  /** Players cannot see that the request exists. */
  silent: Flag,
  /** The actors whose tokens were hidden when it was made. */
  unseen: createListSchema(Label, MAX_ROWS),
  rolls: v.pipe(Integer, v.minValue(1), v.maxValue(MAX_ROLLS)),
  closed: Flag,
  challenge: v.optional(Challenge),
  onFailure: v.optional(RequestEffect),
  /** Only GMs can read it. A challenge has no `approach`, because each roll chooses one. */
  obstacle: v.optional(
    v.object({
      uuid: Label,
      item: v.optional(Label),
      approach: v.optional(Label),
      /** The part of the obstacle's complications that `difficulty` includes. */
      raise: v.optional(Integer),
    }),
  ),
  rows: v.record(v.string(), RequestRow),
});

export type RequestedCheck = v.InferOutput<typeof RequestedCheck>;
export type NamedCheck = v.InferOutput<typeof NamedCheck>;
export type Challenge = v.InferOutput<typeof Challenge>;
export type ChallengeTurn = v.InferOutput<typeof ChallengeTurn>;
export type RequestRow = v.InferOutput<typeof RequestRow>;
export type RequestEffect = v.InferOutput<typeof RequestEffect>;
export type RollRequest = v.InferOutput<typeof RollRequest>;

/** The challenger's row in an opposed check or a contest. */
export const FIRST_ROW_ID = getRowId(0);

export function getRowId(order: number): string {
  return `r${order}`;
}

export function getRows({ rows }: RollRequest): [string, RequestRow][] {
  return Object.entries(rows).sort(([, a], [, b]) => a.order - b.order);
}

export function requireRow({ rows }: RollRequest, id: string): RequestRow {
  const row = getOwnProperty(rows, id);
  if (!row) throw new UserFacingError("CardGone");
  return row;
}

export function createRows(creatures: readonly { id: string; name: string }[]): RollRequest["rows"] {
  const row = (id: string, name: string, order: number): RequestRow => ({
    actor: id,
    name,
    order,
    slots: [],
    skipped: false,
    helping: false,
    boosts: [],
    exempt: [],
  });
  return Object.fromEntries(creatures.map(({ id, name }, order) => [getRowId(order), row(id, name, order)]));
}

/** Converts requested checks to the ids that `CheckConfig#against` takes. */
export function getOpposingIds(requestedChecks: readonly RequestedCheck[]): string[] {
  return requestedChecks.flatMap(({ skill, save }) => skill ?? (save ? `save.${save}` : []));
}

/** Whether the first row opposes the others. */
export function isOpposedMode(mode: RollRequest["mode"]): boolean {
  return mode === "opposed" || mode === "contest";
}

/** Whether each roll decides what happens to its roller, so that the request can have a `RequestEffect`. */
export function acceptsEffect(mode: RollRequest["mode"]): boolean {
  return mode === "plain" || mode === "group" || mode === "together";
}

export function isDefenderRow({ mode }: RollRequest, { order }: RequestRow): boolean {
  return isOpposedMode(mode) && order > 0;
}

/** Orders the rows so that removing the hidden ones leaves no gap in their ids. A challenger stays first. */
export function sortHiddenLast<Participant extends { id: string }>(
  participants: readonly Participant[],
  hiddenActors: readonly string[],
  hasChallenger: boolean,
): Participant[] {
  const hidden = new Set(hiddenActors);
  const getRank = (participant: Participant): number =>
    Number(hidden.has(participant.id) && !(hasChallenger && participant === participants[0]));
  return participants.toSorted((a, b) => getRank(a) - getRank(b));
}
