/** Keeps a skill challenge's tally equal to its obstacle's progress. Call each export inside `enqueueWrite`. */
import { isGmAuthored } from "../chat/authorship.ts";
import { findCard, isCardLocked } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { getChallengeTally } from "../chat/request-turns.ts";
import { parseAttemptMessageId, writeObstacleEntries } from "../consequences/obstacle-log.ts";
import type { CardState } from "../data/chat-message/card-state.ts";
import { type ChallengeTurn, type RollRequest, getRowId } from "../data/chat-message/roll-request.ts";
import { DOUBLE_SUCCESS_MARGIN } from "../rules/grading/tally.ts";
import { type ObstacleEntry, type ObstacleLog, getNextEntryOrder, sortEntries } from "../rules/obstacles/progress.ts";
import { type PlacedObstacle, findObstacle, findReferencedObstacle } from "../world/obstacles.ts";
import { copyObstacleProgress, getCountEntryPrefix, getTurnEntryId } from "./challenge-progress.ts";
import { updateRequest } from "./update.ts";

/** Null unless `message` is a GM's challenge at an obstacle that still exists. */
export function findChallengeObstacle(message: ChatMessage.Implementation): PlacedObstacle | null {
  const request = isGmAuthored(message) ? findCard(message)?.request : undefined;
  return request?.challenge && request.obstacle ? findReferencedObstacle(request.obstacle) : null;
}

function isTurnPublic({ exposure, request }: CardState, { order }: ChallengeTurn): boolean {
  const isHidden = request?.unseen.includes(request.rows[getRowId(order)]?.actor ?? "") === true;
  return exposure === "all" || (exposure === "open" && request?.visibility !== "private" && !isHidden);
}

/**
 * The `count` entries of the turns that have no approach: a feature, or a check that the GM added.
 * The entry of a removed turn is undone with zero counts, which distinguishes it from one that the GM has undone.
 */
function planCountEntries(messageId: string, card: CardState, log: ObstacleLog): Record<string, ObstacleEntry> {
  const prefix = getCountEntryPrefix(messageId);
  const entries: Record<string, ObstacleEntry> = {};
  for (const [id, { order }] of Object.entries(log))
    if (id.startsWith(prefix)) entries[id] = { order, undone: true, kind: "count", successes: 0, failures: 0 };
  const nextOrder = getNextEntryOrder(log);
  for (const [index, turn] of (card.request?.challenge?.plays ?? []).entries()) {
    const id = getTurnEntryId(messageId, card, turn);
    if (!id.startsWith(prefix) || turn.margin === null || !isTurnPublic(card, turn)) continue;
    const stored = log[id];
    const isLive = stored?.kind === "count" && stored.successes + stored.failures > 0;
    entries[id] = {
      order: isLive ? stored.order : nextOrder + index,
      undone: isLive && stored.undone,
      kind: "count",
      successes: turn.margin < 0 ? 0 : turn.margin >= DOUBLE_SUCCESS_MARGIN ? 2 : 1,
      failures: turn.margin < 0 ? 1 : 0,
    };
  }
  return entries;
}

/** Whether the GM has reset the obstacle or set its state after the card's last entry. */
function isRestartedSince(messageId: string, log: ObstacleLog): boolean {
  const [, last] =
    sortEntries(log).findLast(
      ([id, { kind, undone }]) =>
        parseAttemptMessageId(id) === messageId || (!undone && (kind === "reset" || kind === "state")),
    ) ?? [];
  return last?.kind === "reset" || last?.kind === "state";
}

/** The values of `request` that `copyObstacleProgress` can change on its card. */
function serializeProgress({ challenge, rows }: RollRequest): string {
  const tally = challenge && [challenge.goal, challenge.stored?.limited, getChallengeTally(challenge)];
  return JSON.stringify([tally, Object.values(rows).map(({ closedChecks = [] }) => closedChecks)]);
}

/** Writes the card only if what it shows differs, so an ordinary roll costs no second write. */
export async function syncChallenge(message: ChatMessage.Stored): Promise<void> {
  const before = findChallengeObstacle(message);
  const card = findCard(message);
  if (!before || !card?.request || isCardLocked(message)) return;
  if (card.request.challenge?.ended && isRestartedSince(message.id, before.log)) return;
  await writeObstacleEntries(before, planCountEntries(message.id, card, before.log));

  const obstacle = findObstacle(before.uuid);
  if (!obstacle) return;
  const copyProgress = (request: RollRequest, current: CardState): void =>
    copyObstacleProgress(request, obstacle, (turn) => {
      const entry = obstacle.log[getTurnEntryId(message.id, current, turn)];
      return entry?.kind === "count" ? isTurnPublic(current, turn) : entry?.kind === "attempt" && entry.result !== null;
    });
  const draft = structuredClone(card.request);
  copyProgress(draft, card);
  if (serializeProgress(draft) !== serializeProgress(card.request)) await updateRequest(message.id, copyProgress);
}

/** Synchronizes every recent challenge at the obstacle `item` or one of its placements. */
export async function syncObstacleChallenges(item: Item.Implementation): Promise<void> {
  for (const message of getRecentMessages())
    if (findChallengeObstacle(message)?.item === item) await syncChallenge(message);
}
