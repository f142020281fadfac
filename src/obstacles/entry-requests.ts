/** Requests the save or check of the characters who have entered a Region, on as few cards as possible. */
import { isGmAuthored } from "../chat/authorship.ts";
import { findCard } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import type { SelectedApproach } from "../checks/attempts.ts";
import { type RollRequest, createRows } from "../data/chat-message/roll-request.ts";
import { postRequest } from "../requests/post.ts";
import { updateRequest } from "../requests/update.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { getWorldRuleset } from "../settings.ts";
import { getGame } from "../utils/system.ts";
import type { Creature } from "../world/creatures.ts";
import { findReferencedObstacle } from "../world/obstacles.ts";

/** A request that is younger than this, and that nobody has answered, takes the characters who enter after it. */
const MERGE_WINDOW_MS = 60_000;

export interface Entrant extends Creature {
  /** The id of the movement that entered the Region. */
  movement: string;
  /** The server time of the entry. */
  entryTime: number;
}

interface PostedRequest {
  id: string;
  createdTime: number;
  request: RollRequest;
}

/** Oldest first. */
function listApproachRequests({ obstacle, id }: SelectedApproach): PostedRequest[] {
  return getRecentMessages().flatMap((message) => {
    const request = isGmAuthored(message) ? findCard(message)?.request : undefined;
    if (request?.obstacle?.uuid !== obstacle.uuid || request.obstacle.approach !== id) return [];
    if (request.ruleset !== getWorldRuleset().id || !findReferencedObstacle(request.obstacle)) return [];
    return { id: message.id, createdTime: message._stats.createdTime ?? 0, request };
  });
}

function isRecentAndOpen({ createdTime, request }: PostedRequest): boolean {
  return !request.closed && getGame().time.serverTime - createdTime < MERGE_WINDOW_MS;
}

/** Whether `posted` was made for this entry, or still waits for the character's roll. */
function coversEntrant(posted: PostedRequest, { actor, entryTime }: Entrant): boolean {
  const row = Object.values(posted.request.rows).find((each) => each.actor === actor.uuid);
  if (!row) return false;
  return posted.createdTime >= entryTime || (isRecentAndOpen(posted) && row.slots.length === 0 && !row.skipped);
}

function acceptsRows(posted: PostedRequest): boolean {
  const { mode, unseen, rows } = posted.request;
  const isUnanswered = Object.values(rows).every(({ slots }) => slots.length === 0);
  return mode === "plain" && unseen.length === 0 && isUnanswered && isRecentAndOpen(posted);
}

function appendRows(request: RollRequest, entrants: readonly Entrant[]): void {
  const existing = Object.values(request.rows).map(({ actor, name }) => ({ id: actor, name }));
  const added = entrants
    .filter(({ actor }) => !existing.some(({ id }) => id === actor.uuid))
    .map(({ actor, name }) => ({ id: actor.uuid, name: truncateLabel(name) }));
  request.rows = { ...createRows([...existing, ...added]), ...request.rows };
}

/** Idempotent for the same `entrants`. Call on the leader tab, inside `enqueueWrite`. */
export async function requestEntryRolls(selected: SelectedApproach, entrants: readonly Entrant[]): Promise<void> {
  const requests = listApproachRequests(selected);
  const uncovered = entrants.filter((entrant) => !requests.some((posted) => coversEntrant(posted, entrant)));
  if (uncovered.length === 0) return;
  const actors = uncovered.map(({ actor }) => actor.uuid);
  const target = requests.findLast(
    (posted) => acceptsRows(posted) && !Object.values(posted.request.rows).some(({ actor }) => actors.includes(actor)),
  );
  if (target) await updateRequest(target.id, (request) => appendRows(request, uncovered));
  else await postRequest({ obstacle: selected.obstacle.uuid, approach: selected.id, actors });
}
