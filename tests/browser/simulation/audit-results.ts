/** Checks that no result, row, Boost or whispered answer is lost, duplicated or replaced. */
import { isDeepStrictEqual } from "node:util";
import { type Stored, decryptAnswer, getReaderKey } from "./card-reader.ts";
import {
  type CardHistory,
  type History,
  computeTotal,
  getChanges,
  getRecords,
  getRollerName,
  getTurns,
} from "./history.ts";
import type { Simulation } from "./simulation.ts";
import { type Creature, LARGE_POOL } from "./world.ts";

const EXPECTED_REFUSAL_PATTERN = /already|no longer|deleted|cannot be tried now/i;

function getRows({ request }: Stored): Stored[] {
  return Object.values(request?.rows ?? {});
}

function isValidRefusal(creatures: Creature[], { order, problem }: Stored, card: CardHistory | undefined): boolean {
  if (problem.startsWith("Not enough"))
    return creatures.some(({ uuid, pool }) => uuid === order.actor && pool < LARGE_POOL);
  if (!problem.includes("not one of the checks")) return EXPECTED_REFUSAL_PATTERN.test(problem);
  // In a challenge, a skill is refused if another row has just used it.
  const turns = card?.states.flatMap(({ request }) => getTurns(request)) ?? [];
  return turns.some(({ task }) => task.includes(order.skill));
}

function* findAttemptErrors({ runLog, creatures }: Simulation, { cards, cardsById, deferredChecks }: History) {
  const cardsByTag = Map.groupBy(cards, ({ tag }) => tag);
  const isCancelled = (deferred) => deferred?.state === "refused" || runLog.deleted.has(deferred?.id);
  for (const { tag, status, actors = [] } of runLog.attempts) {
    const results = cardsByTag.get(tag) ?? [];
    const deferred = deferredChecks.find((candidate) => candidate.tag === tag);
    const isKept = results.some(({ id, exists }) => exists || runLog.deleted.has(id));
    if (results.filter(({ exists }) => exists).length > 1) yield `${tag} is duplicated`;
    if ((status === "done" || deferred) && !isKept && !isCancelled(deferred)) yield `${tag} is lost`;
    for (const { last } of results)
      if (actors.some((uuid) => !getRows(last).some(({ actor }) => actor.startsWith(uuid))))
        yield `a row of ${tag} is lost`;
  }
  for (const deferred of deferredChecks) {
    const card = cardsById.get(deferred.order.request?.message);
    if (card && !card.last.checks[deferred.id] && !isCancelled(deferred)) yield `a roll for ${card.tag} is lost`;
    if (deferred.state === "refused" && !isValidRefusal(creatures, deferred, card))
      yield `a deferred check was rejected: ${deferred.problem}`;
  }
  for (const id of runLog.boosted) {
    const { states, tag } = cardsById.get(id);
    if (!states.flatMap(getRecords).some(([, record]) => getChanges(record, "boost").length > 0))
      yield `a Boost of ${tag} is lost`;
  }
}

function* findOverwrites({ tag, logs, states, last }: CardHistory) {
  const finalEntries = Object.entries(logs.at(-1));
  if (logs.map(Object.entries).some((entries) => !isDeepStrictEqual(entries, finalEntries.slice(0, entries.length))))
    yield `the log of ${tag} was rewritten`;
  for (const [slot, { faces, amendments = {} }] of states.flatMap(getRecords)) {
    const latest = last.checks[slot];
    if (!isDeepStrictEqual(latest?.faces, faces)) yield `dice of ${tag} were replaced`;
    else if (Object.keys(amendments).some((id) => !latest.amendments?.[id])) yield `a change to ${tag} is lost`;
  }
}

function* findRowErrors({ tag, states, last }: CardHistory) {
  const { rolls, challenge } = last.request ?? {};
  if (getRows(last).length !== getRows(states[0]).length) yield `a row of ${tag} is lost`;
  for (const { actor, order, slots = [] } of getRows(last)) {
    const rolledSlots = getRecords(last).flatMap(([slot, record]) =>
      record.facts.roller.id === actor && !record.void ? slot : [],
    );
    if (!isDeepStrictEqual(rolledSlots.toSorted(), slots.toSorted()) || (!challenge && slots.length > rolls))
      yield `a row of ${tag} has the wrong rolls`;
    if (!challenge) continue;
    const turns = getTurns({ challenge }).filter((turn) => turn.order === order);
    const roundCount = new Set(turns.map(({ round }) => round)).size;
    if (
      !isDeepStrictEqual(
        turns.map(({ slot }) => slot),
        slots,
      ) ||
      roundCount !== turns.length
    )
      yield `a row of ${tag} has the wrong turns`;
  }
}

/** A displayed total must belong to an accepted state of a card that only a user may have deleted. */
function* findWithdrawnTotals({ runLog }: Simulation, { cardsById }: History) {
  for (const { tabName, id, slot, row, total } of runLog.shownTotals) {
    const { tag, exists, states } = cardsById.get(id);
    const records = states.flatMap(({ checks, request }) =>
      (slot ? [slot] : (request.rows[row].slots ?? [])).flatMap((key) => checks[key] ?? []),
    );
    if (!records.map(computeTotal).includes(total)) yield `${tabName} showed ${total} for ${tag}, which does not stand`;
    else if (!exists && !runLog.deleted.has(id))
      yield `${tabName} showed a card of ${tag} that the system then deleted`;
  }
}

function* findWhisperErrors(simulation: Simulation, { answers, cardsById, keys }: History) {
  const { runLog, harness } = simulation;
  const readText = ({ id, key, secrets }: Stored, reader: string) =>
    secrets[reader] && decryptAnswer(secrets[reader], getReaderKey(keys[key], reader), id)?.text;
  const answersByText = Map.groupBy(answers, (answer) => readText(answer, "gm"));
  for (const { text, card, slot, status } of runLog.whispers) {
    const sent = answersByText.get(text) ?? [];
    const rollerId = harness.getUserId(getRollerName(simulation, cardsById.get(card).last.checks[slot]));
    if (sent.filter(({ exists }) => exists).length > 1) yield `${text} is duplicated`;
    if (status === "done" && !sent.some(({ id, exists }) => exists || runLog.deleted.has(id))) yield `${text} is lost`;
    if (sent.some((answer) => readText(answer, rollerId) !== text)) yield `${text} is unreadable for its player`;
  }
}

export function* findResultErrors(simulation: Simulation, history: History) {
  yield* findAttemptErrors(simulation, history);
  for (const card of history.cards) yield* [...findOverwrites(card), ...findRowErrors(card)];
  yield* findWithdrawnTotals(simulation, history);
  yield* findWhisperErrors(simulation, history);
}
