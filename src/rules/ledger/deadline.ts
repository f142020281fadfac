import * as v from "valibot";
import { Duration, SECONDS_PER_ROUND } from "../schemas/duration.ts";
import { Label } from "../validation/fields.ts";

/** A longer duration ends by world time alone, even if it starts during a combat. */
const MAX_COUNTED_SECONDS = 600;

export const TurnEdge = v.picklist(["start", "end"]);

/** A `Duration` that has started. It expires at the first of its keys. */
export const Deadline = v.object({
  /** In seconds of world time. */
  until: v.optional(v.number()),
  /** The most that can remain before `until`, however far the world time is rewound. */
  seconds: v.optional(v.number()),
  ends: Duration.entries.ends,
  turn: v.optional(
    v.object({
      /** The UUID of the actor whose turn it is. */
      actor: Label,
      edge: TurnEdge,
      /** The first round in which the turn counts. */
      round: v.optional(v.number()),
      /** The turn has started, so its end is the deadline. */
      started: v.optional(v.boolean()),
    }),
  ),
});

export type TurnEdge = v.InferOutput<typeof TurnEdge>;
export type Deadline = v.InferOutput<typeof Deadline>;

export interface DeadlineContext {
  worldTime: number;
  /** Actors' UUIDs. */
  roller: string;
  bearer: string;
  /** The round of the running combat, and the actor whose turn it is. */
  currentTurn?: { actor: string; round: number } | undefined;
}

/**
 * Starts `duration`. A deadline at a turn also gets a world time, one round later than that turn can be, so that it
 * expires outside a combat too.
 */
export function createDeadline({ seconds, ends, turn }: Duration, context: DeadlineContext): Deadline {
  const { worldTime, currentTurn } = context;
  const expireAfter = (limit: number): Deadline => ({ until: worldTime + limit, seconds: limit, ends });
  if (turn) {
    const actor = turn.startsWith("roller") ? context.roller : context.bearer;
    const edge = turn.endsWith("start") ? "start" : "end";
    return { ...expireAfter(Math.min(seconds ?? Infinity, 2 * SECONDS_PER_ROUND)), turn: { actor, edge } };
  }
  if (seconds === undefined) return { ends };
  if (!currentTurn || seconds > MAX_COUNTED_SECONDS || seconds % SECONDS_PER_ROUND !== 0) return expireAfter(seconds);
  // World time advances at the top of a round, which would cut short what the last combatant starts.
  const round = currentTurn.round + seconds / SECONDS_PER_ROUND;
  return { ...expireAfter(seconds + SECONDS_PER_ROUND), turn: { actor: currentTurn.actor, edge: "start", round } };
}

/** Something that happens in the world, and can expire a deadline. */
export const TimeEvent = v.variant("type", [
  v.object({ type: v.literal("time"), worldTime: v.number() }),
  v.object({ type: v.literal("turn"), actor: Label, edge: TurnEdge, round: v.number() }),
  /** The end of a combat. */
  v.object({ type: v.literal("encounter") }),
  v.object({
    type: v.literal("rest"),
    kind: v.picklist(["short", "long"]),
    /** The world time at its end. */
    worldTime: v.number(),
  }),
]);

export type TimeEvent = v.InferOutput<typeof TimeEvent>;

/** Returns `timed` as it is after `event`: the same object if it is unchanged, or undefined if it has expired. */
export function advanceDeadline<Timed extends Deadline>(timed: Timed, event: TimeEvent): Timed | undefined {
  const { until = Infinity, seconds = Infinity, ends, turn } = timed;
  switch (event.type) {
    case "time":
      if (until <= event.worldTime) return undefined;
      return until > event.worldTime + seconds ? { ...timed, until: event.worldTime + seconds } : timed;
    case "turn":
      if (turn?.actor !== event.actor || event.round < (turn.round ?? 0)) return timed;
      if (event.edge === "end") return turn.started ? undefined : timed;
      return turn.edge === "start" ? undefined : { ...timed, turn: { ...turn, started: true } };
    case "encounter":
      return ends === "encounter" || (turn && turn.round === undefined) ? undefined : timed;
    case "rest": {
      const isEnded = ends !== undefined && (ends !== "long" || event.kind === "long");
      return isEnded || until <= event.worldTime ? undefined : timed;
    }
  }
}
