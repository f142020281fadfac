/** Copies an obstacle's progress into its skill challenge, because players cannot read which obstacle a request has. */
import { getAttemptId } from "../consequences/obstacle-log.ts";
import type { CardState } from "../data/chat-message/card-state.ts";
import type { ChallengeTurn, RollRequest } from "../data/chat-message/roll-request.ts";
import type { PlacedObstacle } from "../world/obstacles.ts";
import { isRowApproachOpen } from "./obstacle-requests.ts";

/** The prefix of the log ids of a card's turns that are not attempts at an approach. */
export function getCountEntryPrefix(messageId: string): string {
  return getAttemptId(messageId, "turn-");
}

/** The id of the turn's entry in the obstacle's log. */
export function getTurnEntryId(messageId: string, { checks }: CardState, turn: ChallengeTurn): string {
  return checks[turn.slot]?.facts.obstacle
    ? getAttemptId(messageId, turn.slot)
    : `${getCountEntryPrefix(messageId)}r${turn.round}o${turn.order}`;
}

/**
 * Sets the challenge's goal and stored counts, and each row's closed checks.
 * @param isCounted Whether the obstacle's counts already reflect the turn.
 */
export function copyObstacleProgress(
  request: RollRequest,
  { definition, progress }: PlacedObstacle,
  isCounted: (turn: ChallengeTurn) => boolean = () => false,
): void {
  const { challenge, tasks } = request;
  if (!challenge) return;
  challenge.goal = { successes: definition.successes, failures: Math.max(1, definition.failures) };
  challenge.stored = { successes: progress.successes, failures: progress.failures, limited: definition.failures > 0 };
  for (const turn of challenge.plays) turn.counted = isCounted(turn);
  // A completed count closes every approach, which the challenge's `ended` already expresses.
  if (progress.successes === definition.successes) return;
  if (definition.failures > 0 && progress.failures === definition.failures) return;
  for (const row of Object.values(request.rows)) {
    const names = tasks.flatMap((task) => (isRowApproachOpen(request, task, row.actor) ? [] : task.name));
    if (names.length > 0 || row.closedChecks) row.closedChecks = names;
  }
}
