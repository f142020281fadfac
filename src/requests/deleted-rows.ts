import { isGmAuthored } from "../chat/authorship.ts";
import { findCard } from "../chat/read-card.ts";
import { type RequestRow, type RollRequest, isDefenderRow } from "../data/chat-message/roll-request.ts";
import { getGame } from "../utils/system.ts";
import { findCreature } from "../world/creatures.ts";
import { updateRequest } from "./update.ts";

const RECENT_MESSAGE_COUNT = 100;

/** Whether the request's result still depends on the row's actor. */
function isRowPending(request: RollRequest, row: RequestRow): boolean {
  if (request.closed || row.skipped) return false;
  if (request.challenge) return !request.challenge.ended;
  const endsWithFirstRoll = request.mode === "together" || (request.mode === "opposed" && isDefenderRow(request, row));
  return endsWithFirstRoll
    ? Object.values(request.rows).every(({ slots }) => slots.length === 0)
    : row.slots.length < request.rolls;
}

function getDeletedRows(request: RollRequest): RequestRow[] {
  return Object.values(request.rows).filter((row) => isRowPending(request, row) && !findCreature(row.actor));
}

/** Skips the rows that recent requests wait for, if their actor or token is deleted. Call inside `enqueueWrite`. */
export async function skipDeletedRows(): Promise<void> {
  for (const message of getGame().messages.contents.slice(-RECENT_MESSAGE_COUNT)) {
    const stored = isGmAuthored(message) ? findCard(message)?.request : undefined;
    if (!stored || getDeletedRows(stored).length === 0) continue;
    await updateRequest(message.id, (request) => {
      for (const row of getDeletedRows(request)) row.skipped = true;
    });
  }
}
