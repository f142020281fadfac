/** Writes an obstacle's log, and keeps its attempts in step with their cards. Call each writer inside `enqueueWrite`. */
import { isGmAuthored } from "../chat/authorship.ts";
import { findCard, isCardLocked } from "../chat/read-card.ts";
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { gradeCheck } from "../rules/grading/grade.ts";
import { getAttemptResult } from "../rules/obstacles/attempt-result.ts";
import { type AttemptEntry, type ObstacleEntry, getNextEntryOrder } from "../rules/obstacles/progress.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { type PlacedObstacle, findReferencedObstacle } from "../world/obstacles.ts";

export function getAttemptId(messageId: string, slot: string): string {
  return `${messageId}_${slot}`;
}

/** The id of the message that an attempt's entry belongs to. */
export function parseAttemptMessageId(entryId: string): string {
  return entryId.split("_")[0] ?? "";
}

/** Stores `entries` by id in one write, unless the log already has them. */
export async function writeObstacleEntries(
  { item, logKey, log }: PlacedObstacle,
  entries: Record<string, ObstacleEntry>,
): Promise<void> {
  const changed = Object.entries(entries).filter(([id, entry]) => JSON.stringify(entry) !== JSON.stringify(log[id]));
  if (changed.length === 0) return;
  const update = { system: { logs: { [logKey]: Object.fromEntries(changed) } } };
  if (!(await item.update(update, { diff: false }))) throw new UserFacingError("WriteFailed");
}

/** Whether every player may know the result. Any other reaches the obstacle only when the GM applies it. */
function isResultPublic({ exposure, request }: CardState, { facts }: CheckRecord): boolean {
  const isConcealed = request?.visibility === "private" || request?.unseen.includes(facts.roller.id) === true;
  return exposure === "all" || (exposure === "open" && !isConcealed);
}

/** Whether every player may know that the character has tried, although the result is secret. */
function isAttemptPublic({ request }: CardState, { facts, player }: CheckRecord): boolean {
  const isAnnounced = request ? !request.silent && !request.unseen.includes(facts.roller.id) : player !== "";
  return isAnnounced && facts.obstacle?.name !== "";
}

/** The keys are in the order of the schema, so that equal entries have equal JSON. */
export function createAttemptEntry(record: CheckRecord, order: number, hasResult: boolean): AttemptEntry {
  const { roller, obstacle } = record.facts;
  return {
    order,
    undone: record.void,
    kind: "attempt",
    actor: roller.id,
    name: roller.name,
    approach: obstacle?.approach ?? "",
    result: hasResult ? getAttemptResult(record.facts, gradeCheck(record)) : null,
  };
}

/** Adds or corrects the entry of one check. An entry that the GM has undone stays undone. */
export async function recordAttempt(message: ChatMessage.Stored, slot: string, record: CheckRecord): Promise<void> {
  const terms = record.facts.obstacle;
  if (!terms || !getGame().user.isGM || !isGmAuthored(message) || isCardLocked(message)) return;
  const card = findCard(message);
  const obstacle = findReferencedObstacle(terms);
  if (!card || !obstacle) return;
  const id = getAttemptId(message.id, slot);
  const stored = obstacle.log[id];
  const isPublic = isResultPublic(card, record);
  if (stored ? stored.undone : record.void || !(isPublic || isAttemptPublic(card, record))) return;
  const isApplied = stored?.kind === "attempt" && stored.result !== null;
  const order = stored?.order ?? getNextEntryOrder(obstacle.log);
  await writeObstacleEntries(obstacle, { [id]: createAttemptEntry(record, order, isPublic || isApplied) });
}
