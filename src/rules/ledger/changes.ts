/** The vocabulary of an actor's ledger. A change says what was asked for, and never what resulted. */
import * as v from "valibot";
import { Mark } from "../character/character.ts";
import { Label } from "../validation/fields.ts";
import { Deadline, TimeEvent } from "./deadline.ts";

const Amount = v.pipe(v.number(), v.finite());

export const HEALTH = "health";
export const POOL = "pool";

/** The key of a counter or a status other than health and the pool. */
export function getValueKey(kind: "gear" | "condition" | "effect" | "attitude", id: string): string {
  return `${kind}:${id}`;
}

/** Health, the pool, gear and attitudes are counters. Conditions and Active Effects are statuses. */
export function isStatusKey(key: string): boolean {
  return key.startsWith("condition:") || key.startsWith("effect:");
}

/** One cause of a status. */
const StatusSource = v.object({
  levels: Amount,
  /** The UUID of the actor that caused it. */
  by: v.optional(Label),
  ...Deadline.entries,
});

/** The keys of the statuses that a change ends if its `amount` is positive. */
const CuredKeys = v.optional(v.array(Label));

export const LedgerState = v.object({
  counters: v.record(v.string(), Amount),
  /** A status without levels has `levels: 1` in its first source, and 0 in the others. */
  statuses: v.record(v.string(), v.array(StatusSource)),
  marks: v.record(v.string(), Mark),
  /** The world time at the end of the last rest of each kind. */
  restedAt: v.record(v.string(), Amount),
});

export const LedgerChange = v.variant("type", [
  /** Adds `amount`, within 0 and `max`. */
  v.object({ type: v.literal("counter"), key: Label, amount: Amount, max: v.optional(Amount), cures: CuredKeys }),
  /**
   * Adds a source, or removes levels if `levels` is negative. A removal with `by` takes that actor's sources.
   * If there are none, it takes levels from the sources that name no actor, or that name `bearer`.
   */
  v.object({
    type: v.literal("status"),
    key: Label,
    ...StatusSource.entries,
    max: Amount,
    /** For a removal with `by`: the UUID of the ledger's own actor. */
    bearer: v.optional(Label),
    /** The keys of the statuses that this one ends. */
    excludes: v.optional(v.array(Label)),
    /** The status that gains a level instead, if this one is already present. */
    worsensTo: v.optional(v.object({ key: Label, max: Amount })),
  }),
  /** Replaces the deadline of each source of a status. */
  v.object({ type: v.literal("deadline"), key: Label, ...Deadline.entries }),
  /** Replaces the marks with the same `id` and `about`. Cooldown marks (`bars`) accumulate instead. */
  v.object({ type: v.literal("mark"), key: v.string(), mark: Mark }),
  /** Removes the mark with `key`, or those with `id`, and with `about` if it is given. */
  v.object({ type: v.literal("unmark"), key: v.optional(v.string()), id: v.optional(Label), about: v.optional(Label) }),
  /** Uses up one of a mark's `gives.times`. */
  v.object({ type: v.literal("spend"), key: v.string() }),
  /** A rest's healing. If `amount` is positive, the `heals` marks add to it. They end either way. */
  v.object({ type: v.literal("recover"), amount: Amount, max: Amount, cures: CuredKeys }),
  TimeEvent,
  /** Stands for every earlier entry. `sources` lists those that were in effect. */
  v.object({ type: v.literal("checkpoint"), state: LedgerState, sources: v.array(v.string()) }),
]);

export type StatusSource = v.InferOutput<typeof StatusSource>;
export type LedgerState = v.InferOutput<typeof LedgerState>;
export type LedgerChange = v.InferOutput<typeof LedgerChange>;
