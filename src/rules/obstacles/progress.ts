/** An obstacle's progress is a pure fold over a log, so undoing an entry gives the state of never having made it. */
import * as v from "valibot";
import { DEGREES } from "../grading/degree.ts";
import { ObstacleState } from "../schemas/obstacle-state.ts";
import { type Approach, type Obstacle, getOpenStates } from "../schemas/obstacle.ts";
import { Flag, Integer, Label, createListSchema } from "../validation/fields.ts";

/** What an attempt did. Foundry merges an update into the stored entry, so no key is optional. */
export const AttemptResult = v.object({
  degree: v.picklist(DEGREES),
  /** The states in which the attempt has an effect. */
  states: createListSchema(ObstacleState),
  /** Null keeps the state. `overcome` also needs the obstacle's number of successes. */
  state: v.nullable(ObstacleState),
  /** The number of successes that it counts as. */
  weight: Integer,
  raise: Integer,
  bar: Label,
});

const base = { order: v.pipe(v.number(), v.safeInteger()), undone: Flag };

export const ObstacleEntry = v.variant("kind", [
  /** `result` is null while it is secret or has no Difficulty. */
  v.object({
    ...base,
    kind: v.literal("attempt"),
    actor: Label,
    name: Label,
    approach: Label,
    result: v.nullable(AttemptResult),
  }),
  /** The GM set the state. */
  v.object({ ...base, kind: v.literal("state"), state: ObstacleState }),
  /** The GM changed the counts. */
  v.object({ ...base, kind: v.literal("count"), successes: Integer, failures: Integer }),
  /** Everything before it is void. */
  v.object({ ...base, kind: v.literal("reset") }),
]);

export type AttemptResult = v.InferOutput<typeof AttemptResult>;
export type ObstacleEntry = v.InferOutput<typeof ObstacleEntry>;
export type ObstacleLog = Readonly<Record<string, ObstacleEntry>>;
export type AttemptEntry = Extract<ObstacleEntry, { kind: "attempt" }>;

export interface Progress {
  state: ObstacleState;
  successes: number;
  failures: number;
  /** Added to every Difficulty. */
  raise: number;
  /** The ids of the approaches that are barred. */
  barred: string[];
  attempts: AttemptEntry[];
}

/** Oldest first. Two tabs can give two entries one `order`, so the id decides a tie. */
export function sortEntries(log: ObstacleLog): [id: string, ObstacleEntry][] {
  return Object.entries(log).sort(([idA, a], [idB, b]) => a.order - b.order || (idA < idB ? -1 : 1));
}

export function getNextEntryOrder(log: ObstacleLog): number {
  return Object.values(log).reduce((next, { order }) => Math.max(next, order + 1), 0);
}

function addCounts(obstacle: Obstacle, progress: Progress, successes: number, failures: number): void {
  progress.successes = Math.min(obstacle.successes, Math.max(0, progress.successes + successes));
  progress.failures = Math.min(obstacle.failures, Math.max(0, progress.failures + failures));
  if (successes > 0 && progress.successes === obstacle.successes) progress.state = "overcome";
  else if (failures > 0 && obstacle.failures > 0 && progress.failures === obstacle.failures)
    progress.state = "triggered";
  else if (progress.state === "overcome" ? successes < 0 : progress.state === "triggered" && failures < 0)
    progress.state = "found";
}

function applyAttempt(obstacle: Obstacle, progress: Progress, entry: AttemptEntry): void {
  progress.attempts.push(entry);
  if (!entry.result?.states.includes(progress.state)) return;
  const { degree, state, weight, raise, bar } = entry.result;
  progress.raise += raise;
  if (bar !== "") progress.barred.push(bar);
  const isProgress = state === "overcome";
  if (!isProgress) progress.state = state ?? progress.state;
  addCounts(obstacle, progress, isProgress ? weight : 0, Number(!isProgress && degree !== "success"));
}

/** Reopening an obstacle that its count has ended restarts that count, or the next attempt would end it again. */
function setState(obstacle: Obstacle, progress: Progress, state: ObstacleState): void {
  progress.state = state;
  if (state !== "overcome" && progress.successes === obstacle.successes) progress.successes = 0;
  if (state !== "triggered" && progress.failures === obstacle.failures) progress.failures = 0;
}

export function computeProgress(obstacle: Obstacle, log: ObstacleLog): Progress {
  const entries = sortEntries(log).flatMap(([, entry]) => (entry.undone ? [] : entry));
  const progress: Progress = { state: obstacle.state, successes: 0, failures: 0, raise: 0, barred: [], attempts: [] };
  for (const entry of entries.slice(entries.findLastIndex(({ kind }) => kind === "reset") + 1)) {
    if (entry.kind === "attempt") applyAttempt(obstacle, progress, entry);
    else if (entry.kind === "state") setState(obstacle, progress, entry.state);
    else if (entry.kind === "count") addCounts(obstacle, progress, entry.successes, entry.failures);
  }
  return progress;
}

/** Why an approach cannot be tried: the obstacle's state, a complication, or its retry policy. */
export type Refusal = "state" | "barred" | "tried";

/** @param actorId If omitted, the refusal is one that applies to every character. */
export function findRefusal(progress: Progress, id: string, approach: Approach, actorId?: string): Refusal | null {
  if (!getOpenStates(approach).includes(progress.state)) return "state";
  if (progress.barred.includes(id)) return "barred";
  const hasTried =
    approach.retry !== "always" &&
    progress.attempts.some((entry) => entry.approach === id && (approach.retry === "once" || entry.actor === actorId));
  return hasTried ? "tried" : null;
}
