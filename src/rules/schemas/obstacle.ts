/** The definition of an obstacle. docs/obstacles.md describes each key. */
import * as v from "valibot";
import { DiceFormula } from "../validation/dice-formula.ts";
import { VALIDATION_MESSAGES } from "../validation/errors.ts";
import { Flag, Id, Integer, Label, Text, createListSchema } from "../validation/fields.ts";
import { OBSTACLE_STATES, ObstacleState } from "./obstacle-state.ts";

export const MAX_APPROACHES = 12;
export const MAX_OBSTACLE_GOAL = 100;

/** How often an approach can be tried: without limit, once by each character, or once by anyone. */
export const RETRY_POLICIES = ["always", "each", "once"] as const;

export const ApproachId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9][\w-]{0,39}$/, VALIDATION_MESSAGES.notId));

/** What one degree does to the obstacle. */
export const Transition = v.object({
  /** The next state. If omitted, the use's own outcome decides, or else a success finds or overcomes the obstacle. */
  state: v.optional(v.picklist([...OBSTACLE_STATES, "unchanged"])),
  /** Added to the Difficulty of every later attempt. */
  raise: v.optional(Integer),
  /** The id of an approach that nobody can try afterwards. */
  bar: v.optional(ApproachId),
});

/** What one degree says and does. In a secret approach, `text` is the GM's prepared answer. */
export const ApproachResult = v.pipe(
  v.strictObject({
    ...Transition.entries,
    text: v.optional(Text, ""),
    damage: v.optional(DiceFormula),
    healing: v.optional(DiceFormula),
    condition: v.optional(Id),
  }),
  v.check(({ damage, healing }) => damage === undefined || healing === undefined, VALIDATION_MESSAGES.damageOrHealing),
);

const OptionalResult = v.optional(ApproachResult, () => ({}));

/** One way to deal with an obstacle. */
export const Approach = v.strictObject({
  /** Defaults to the name of the check. */
  label: v.optional(Label, ""),
  skill: v.optional(Id),
  subject: v.optional(Label),
  use: v.optional(Id),
  ability: v.optional(Id),
  save: v.optional(Id),
  /** If null, the use's own Difficulty applies, or the GM sets one on the card. */
  difficulty: v.optional(v.nullable(Integer), null),
  /** If omitted, it is secret if its use is, or if it looks for a hidden obstacle. */
  secret: v.optional(v.boolean()),
  /** A passive score that meets the Difficulty succeeds without a roll. */
  passive: Flag,
  /** The states in which it can be tried. If omitted, that is `found`, and for a save also `hidden`. */
  states: v.optional(createListSchema(ObstacleState, OBSTACLE_STATES.length).wrapped),
  retry: v.optional(v.picklist(RETRY_POLICIES), "always"),
  success: OptionalResult,
  partial: OptionalResult,
  failure: OptionalResult,
});

const Goal = v.pipe(Integer, v.minValue(0), v.maxValue(MAX_OBSTACLE_GOAL));

const ObstacleSource = v.object({
  /** The state before any attempt. */
  state: v.optional(ObstacleState, "found"),
  /** The number of successes that overcome it. */
  successes: v.optional(v.pipe(Goal, v.minValue(1)), 1),
  /** The number of failures that trigger it. 0 is no limit. */
  failures: v.optional(Goal, 0),
  /** It is run as a skill challenge, with every open approach as a choice. */
  challenge: Flag,
  approaches: v.optional(
    v.pipe(
      v.looseObject({}),
      v.maxEntries(MAX_APPROACHES, VALIDATION_MESSAGES.tooMany),
      v.record(ApproachId, Approach),
    ),
    () => ({}),
  ),
});

/** A passive approach to an obstacle that starts hidden is one that finds it, unless it names its own states. */
export function applySearchDefault(state: unknown, approaches: Record<string, Approach>): Record<string, Approach> {
  const entries = Object.entries(approaches).map(([id, approach]): [string, Approach] => [
    id,
    state === "hidden" && approach.passive ? { ...approach, states: approach.states ?? ["hidden"] } : approach,
  ]);
  return Object.fromEntries(entries);
}

export const Obstacle = v.pipe(
  ObstacleSource,
  v.transform((source) => ({ ...source, approaches: applySearchDefault(source.state, source.approaches) })),
);

export type Transition = v.InferOutput<typeof Transition>;
export type ApproachResult = v.InferOutput<typeof ApproachResult>;
export type Approach = v.InferOutput<typeof Approach>;
export type Obstacle = v.InferOutput<typeof Obstacle>;

export function getOpenStates({ states, save }: Approach): ObstacleState[] {
  return states ?? (save === undefined ? ["found"] : ["hidden", "found"]);
}
