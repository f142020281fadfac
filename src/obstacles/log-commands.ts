/** The GM's changes to an obstacle's log. */
import { requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { createAttemptEntry, getAttemptId, writeObstacleEntries } from "../consequences/obstacle-log.ts";
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { type ObstacleEntry, getNextEntryOrder } from "../rules/obstacles/progress.ts";
import { getOwnProperty } from "../rules/validation/fields.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import {
  type ObstacleReference,
  type PlacedObstacle,
  findReferencedObstacle,
  requireObstacle,
} from "../world/obstacles.ts";

/** The checks of `card` that are attempts at an obstacle. They share one. */
export function listCardAttempts({ checks }: CardState): [slot: string, CheckRecord][] {
  return Object.entries(checks).filter(([, record]) => record.facts.obstacle !== undefined && !record.void);
}

/** Undefined unless `card` has an attempt at an obstacle, or requests one. */
export function findCardObstacleReference(card: CardState): ObstacleReference | undefined {
  return listCardAttempts(card)[0]?.[1].facts.obstacle ?? card.request?.obstacle;
}

/** The entries that give the obstacle every result of the card. One that it already has keeps its position. */
export function planCardEntries(
  { log }: PlacedObstacle,
  messageId: string,
  card: CardState,
): Record<string, ObstacleEntry> {
  const nextOrder = getNextEntryOrder(log);
  const entries = listCardAttempts(card).map(([slot, record], index) => {
    const id = getAttemptId(messageId, slot);
    const stored = log[id];
    const isApplied = stored?.kind === "attempt" && stored.result !== null;
    return [id, createAttemptEntry(record, isApplied ? stored.order : nextOrder + index, true)] as const;
  });
  return Object.fromEntries(entries);
}

/** Applies the card's results to its obstacle, or undoes them if `applied` is false. */
export const toggleCardAttempts = defineCommand("toggleCardAttempts", async ({ message: id, applied }) => {
  const card = requireUnlockedCard(requireMessage(id));
  const reference = findCardObstacleReference(card);
  const obstacle = reference && findReferencedObstacle(reference);
  if (!obstacle) throw new UserFacingError("ObstacleGone");
  const entries = planCardEntries(obstacle, id, card);
  const undoneEntries = Object.keys(entries).flatMap((entryId) => {
    const stored = obstacle.log[entryId];
    return stored ? [[entryId, { ...stored, undone: true }] as const] : [];
  });
  await writeObstacleEntries(obstacle, applied ? entries : Object.fromEntries(undoneEntries));
});

/** Sets the state, changes the counts or starts again. */
export const changeObstacle = defineCommand("changeObstacle", ({ obstacle: uuid, change }) => {
  const obstacle = requireObstacle(uuid);
  const entry = { order: getNextEntryOrder(obstacle.log), undone: false, ...change };
  return writeObstacleEntries(obstacle, { [foundry.utils.randomID()]: entry });
});

export const setObstacleEntryUndone = defineCommand(
  "setObstacleEntryUndone",
  async ({ obstacle: uuid, entry, undone }) => {
    const obstacle = requireObstacle(uuid);
    const stored = getOwnProperty(obstacle.log, entry);
    if (!stored) throw new UserFacingError("ConsequenceGone");
    await writeObstacleEntries(obstacle, { [entry]: { ...stored, undone } });
  },
);
