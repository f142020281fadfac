/** Recomputes each obstacle's state from the cards' dice and the GMs' changes. The stored log gives only the order. */
import { isDeepStrictEqual } from "node:util";
import type { Stored } from "./card-reader.ts";
import { type History, computeTotal, getRecords } from "./history.ts";
import type { Simulation } from "./simulation.ts";
import { OBSTACLES } from "./world.ts";

type Obstacle = (typeof OBSTACLES)[number];

/** Follows docs/obstacles.md for an obstacle with one approach, which is open only in the state `found`. */
function computeState(limits: Obstacle, log: Record<string, Stored>, isSuccessById: Map<string, boolean>): string {
  const entries = Object.entries(log)
    .filter(([, { undone }]) => !undone)
    .sort(([idA, a], [idB, b]) => a.order - b.order || (idA < idB ? -1 : 1));
  const counts = { successes: 0, failures: 0 };
  const finalStates = { successes: "overcome", failures: "triggered" };
  let state = "found";
  const addCount = (kind: keyof typeof counts, amount: number) => {
    counts[kind] = Math.max(0, Math.min(limits[kind], counts[kind] + amount));
    if (amount > 0 && counts[kind] === limits[kind]) state = finalStates[kind];
    if (amount < 0 && state === finalStates[kind]) state = "found";
  };
  for (const [id, entry] of entries.slice(entries.findLastIndex(([, { kind }]) => kind === "reset") + 1)) {
    if (entry.kind === "attempt" && entry.result && state === "found")
      addCount((isSuccessById.get(id) ?? entry.result.degree === "success") ? "successes" : "failures", 1);
    for (const kind of ["successes", "failures"] as const) {
      if (entry.kind === "count") addCount(kind, entry[kind] ?? 0);
      if (entry.kind === "state" && entry.state !== finalStates[kind] && counts[kind] === limits[kind])
        counts[kind] = 0;
    }
    if (entry.kind === "state") ({ state } = entry);
  }
  return state;
}

/** A request stores the terms that its rolls share once, in `rules`. */
function findObstacleUuid(card: Stored, { facts, rules }: Stored): string | undefined {
  return (rules === undefined ? facts : card.rules[rules]).obstacle?.uuid;
}

function listAttempts({ id: itemId }: Obstacle, { cards }: History) {
  return cards.flatMap((card) =>
    getRecords(card.last)
      .filter(([, record]) => findObstacleUuid(card.last, record) === `Item.${itemId}`)
      .map(([slot, record]) => ({
        card,
        record,
        entryId: `${card.id}_${slot}`,
        isSuccess: computeTotal(record) >= record.facts.difficulty,
      })),
  );
}

function* findEntryErrors({ runLog }: Simulation, attempt: ReturnType<typeof listAttempts>[number], entry: Stored) {
  const { card, record, entryId, isSuccess } = attempt;
  const { visibility } = runLog.attempts.find(({ tag }) => tag === card.tag);
  const isPublic = visibility === "public" || card.last.exposure === "all";
  const isToggled = runLog.toggledAttempts.has(card.id) || runLog.toggledAttempts.has(entryId);
  const isInEffect = entry?.result && !entry.undone;
  if (entry?.result && !isPublic && !isToggled) yield `the secret result of ${card.tag} is in its obstacle's log`;
  // A card that a user deleted keeps the entry that it had.
  if (runLog.deleted.has(card.id) && !card.exists) return;
  if (record.void || !card.exists) {
    if (isInEffect && !runLog.toggledAttempts.has(entryId)) yield `an undone attempt of ${card.tag} still counts`;
  } else if (isInEffect) {
    if ((entry.result.degree === "success") !== isSuccess) yield `an attempt of ${card.tag} has the wrong degree`;
  } else if (isPublic && !(entry?.undone && isToggled)) yield `an attempt of ${card.tag} is lost`;
}

async function auditObstacle(simulation: Simulation, history: History, obstacle: Obstacle): Promise<string[]> {
  const { harness, runLog, tabs } = simulation;
  const { id, name } = obstacle;
  const log: Record<string, Stored> = harness.world.items.find(({ _id }) => _id === id).system.logs?.item ?? {};
  const attempts = listAttempts(obstacle, history);
  const errors = attempts.flatMap((attempt) => [...findEntryErrors(simulation, attempt, log[attempt.entryId])]);
  for (const entryId of runLog.obstacleEntryIds.get(id) ?? [])
    if (!log[entryId]) errors.push(`the entry ${entryId} of ${name} is lost`);
  for (const [entryId, { kind }] of Object.entries(log)) {
    runLog.count(`audited: obstacle entries of kind ${kind}`);
    if (kind === "attempt" && !attempts.some((attempt) => attempt.entryId === entryId))
      errors.push(`the entry ${entryId} of ${name} has no card`);
  }

  const isSuccessById = new Map(
    attempts.filter(({ card }) => card.exists).map(({ entryId, isSuccess }) => [entryId, isSuccess]),
  );
  const expectedState = computeState(obstacle, log, isSuccessById);
  for (const tab of tabs) {
    const [state, tabLog] = await tab.page.evaluate(
      (itemId) => [game.aptitude.getObstacleState(`Item.${itemId}`), game.items.get(itemId).system.logs.item ?? {}],
      id,
    );
    if (state !== expectedState) errors.push(`${tab.name} has ${name} as ${state}, expected ${expectedState}`);
    if (!isDeepStrictEqual(tabLog, log)) errors.push(`${tab.name} has a different log of ${name}`);
  }
  return errors;
}

export async function findObstacleErrors(simulation: Simulation, history: History): Promise<string[]> {
  return (await Promise.all(OBSTACLES.map((obstacle) => auditObstacle(simulation, history, obstacle)))).flat();
}
