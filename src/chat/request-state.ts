/** Recomputes the values of a request that depend on several rows. Call after every change, including an undo. */
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { type Challenge, FIRST_ROW_ID, type RollRequest } from "../data/chat-message/roll-request.ts";
import { getContestDifficulty } from "../rules/check/opponents.ts";
import { gradeCheck } from "../rules/grading/grade.ts";
import { DOUBLE_SUCCESS_MARGIN } from "../rules/grading/tally.ts";
import { getRuleset } from "../rules/rulesets/index.ts";
import { getChallengeTally } from "./request-turns.ts";

/** Any total beats a defender whose check is a forced failure. */
function getDefenderDifficulty(defender: CheckRecord, challenger: CheckRecord): number {
  if (defender.facts.doomed !== undefined) return Math.min(0, gradeCheck(challenger).total);
  return getContestDifficulty(getRuleset(defender.facts.ruleset), gradeCheck(defender).total);
}

/** Copies the defenders' totals into the challenger's snapshot as Difficulties. */
function updateContestState({ rows, closed }: RollRequest, checks: CardState["checks"]): void {
  const challenger = checks[rows[FIRST_ROW_ID]?.slots[0] ?? ""];
  // A locked card lacks the rolls that only the GM could read.
  if (!challenger || challenger.told) return;
  const defenders = new Map(Object.values(rows).map(({ actor, slots }) => [actor, checks[slots[0] ?? ""]]));
  const skipped = new Set(Object.values(rows).flatMap(({ actor, skipped: isSkipped }) => (isSkipped ? actor : [])));
  const listedIds = new Set([challenger.facts.roller.id, ...challenger.facts.opponents.map(({ id }) => id)]);
  // A defender who rolled and was deleted before the challenger's roll is not in its snapshot, and still opposes it.
  const deletedDefenders = Object.values(rows)
    .filter(({ actor }) => !listedIds.has(actor) && defenders.get(actor))
    .map(({ actor, name }) => ({ id: actor, name, against: null, observer: false, tooLarge: false }));
  const opponents = [...challenger.facts.opponents, ...deletedDefenders].map((opponent) => {
    const defender = defenders.get(opponent.id);
    const difficulty = defender ? getDefenderDifficulty(defender, challenger) : null;
    return { ...opponent, difficulty, excused: skipped.has(opponent.id) || (closed && !defender) };
  });
  challenger.facts = { ...challenger.facts, opponents };
}

/** Players can read the turns, so `margin` is reduced to -1, 0 or `DOUBLE_SUCCESS_MARGIN`. */
function updateChallengeState(challenge: Challenge, checks: CardState["checks"]): void {
  challenge.plays = challenge.plays.filter(({ slot }) => !checks[slot]?.void);
  for (const turn of challenge.plays) {
    const record = checks[turn.slot];
    if (!record || record.told) continue;
    const { degree, margin } = gradeCheck(record);
    // A challenge that format 1 restarted without its key has no Difficulties for its earlier rounds.
    if (degree === null && turn.round !== challenge.round) continue;
    const isDouble = (margin ?? 0) >= DOUBLE_SUCCESS_MARGIN;
    turn.margin = degree === null ? null : degree !== "success" ? -1 : isDouble ? DOUBLE_SUCCESS_MARGIN : 0;
  }
  challenge.ended = getChallengeTally(challenge).outcome !== null;
}

export function updateRequestState({ request, checks }: CardState): void {
  if (request?.mode === "contest") updateContestState(request, checks);
  if (request?.challenge) updateChallengeState(request.challenge, checks);
}
