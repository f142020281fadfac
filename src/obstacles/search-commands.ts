/** Reveals what the searches on a card have found, and undoes that. */
import { requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { updateCard } from "../chat/write-card.ts";
import { createConditionChange } from "../consequences/actor-changes.ts";
import { getLedgerKey } from "../consequences/ledger-keys.ts";
import { writeObstacleEntries } from "../consequences/obstacle-log.ts";
import { commitSteps, planEntry, planUndo } from "../consequences/transactions.ts";
import type { CardState } from "../data/chat-message/card-state.ts";
import { getNextEntryOrder } from "../rules/obstacles/progress.ts";
import { type SearchCandidate, gradeSearch } from "../rules/stealth/search.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { findCreature } from "../world/creatures.ts";
import { findObstacle } from "../world/obstacles.ts";

const HIDING_CONDITION = "hidden";

/** Identifies a candidate across the rows of a request. Linked tokens share an `id`. */
export function getCandidateKey({ id, token = "" }: SearchCandidate): string {
  return `${id} ${token}`;
}

/** Includes those of a roll that has since been undone. */
export function listRevealedCandidates({ checks }: CardState): SearchCandidate[] {
  return Object.values(checks).flatMap(({ candidates = [] }) => candidates.filter(({ revealed }) => revealed));
}

/** What any roll of the card has found and the GM has not revealed, once each. */
export function listUnrevealedFinds(card: CardState): SearchCandidate[] {
  const found = Object.values(card.checks)
    .flatMap((record) => (record.void ? [] : gradeSearch(record, record.candidates ?? [])))
    .flatMap(({ candidate, degree }) => (degree === "success" ? candidate : []));
  const byKey = new Map(found.map((candidate) => [getCandidateKey(candidate), candidate]));
  for (const candidate of listRevealedCandidates(card)) byKey.delete(getCandidateKey(candidate));
  return [...byKey.values()];
}

function findToken({ token }: SearchCandidate): TokenDocument.Implementation | undefined {
  const found: unknown = token && foundry.utils.fromUuidSync(token, { strict: false });
  return found instanceof foundry.documents.TokenDocument ? found : undefined;
}

async function writeObstacle(uuid: string, entryId: string, isRevealed: boolean): Promise<void> {
  const obstacle = findObstacle(uuid);
  if (!obstacle) return;
  const stored = obstacle.log[entryId];
  // An obstacle that has been overcome since the roll must not return to `found`.
  if (isRevealed && obstacle.progress.state === "hidden") {
    const order = getNextEntryOrder(obstacle.log);
    await writeObstacleEntries(obstacle, { [entryId]: { order, undone: false, kind: "state", state: "found" } });
  } else if (!isRevealed && stored) await writeObstacleEntries(obstacle, { [entryId]: { ...stored, undone: true } });
}

/** Skips whatever has been deleted since the roll. */
async function writeCandidates(messageId: string, candidates: SearchCandidate[], isRevealed: boolean): Promise<void> {
  const source = getLedgerKey(messageId, "", "search");
  const actors = new Set(
    candidates.flatMap(({ kind, id }) => (kind === "creature" ? (findCreature(id)?.actor ?? []) : [])),
  );
  const steps = [...actors].flatMap((actor) => {
    if (!isRevealed) return planUndo(actor, source);
    return actor.statuses.has(HIDING_CONDITION)
      ? planEntry(actor, source, [createConditionChange(HIDING_CONDITION, -1)])
      : [];
  });
  await commitSteps(steps);
  for (const candidate of candidates) {
    if (candidate.kind === "obstacle") await writeObstacle(candidate.id, `${messageId}-search`, isRevealed);
    const token = candidate.unhidden ? findToken(candidate) : undefined;
    if (token?.hidden === isRevealed && !(await token.update({ hidden: !isRevealed })))
      throw new UserFacingError("WriteFailed");
  }
}

/** The card is written before a reveal and after an undo, so that an interrupted one can always be undone. */
export const toggleSearchReveal = defineCommand("toggleSearchReveal", async ({ message: id, applied }) => {
  const message = requireMessage(id);
  const before = requireUnlockedCard(message);
  if (!applied) await writeCandidates(id, listRevealedCandidates(before), false);
  let changed: SearchCandidate[] = [];
  await updateCard(message, (card) => {
    changed = applied ? listUnrevealedFinds(card) : listRevealedCandidates(card);
    for (const candidate of changed)
      Object.assign(candidate, { revealed: applied, unhidden: applied && findToken(candidate)?.hidden === true });
  });
  if (applied) await writeCandidates(id, changed, true);
});
