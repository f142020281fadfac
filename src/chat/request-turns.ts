/** Which rows of a request can roll, and with which checks. */
import {
  type Challenge,
  type ChallengeTurn,
  type NamedCheck,
  type RequestRow,
  type RequestedCheck,
  type RollRequest,
  isDefenderRow,
} from "../data/chat-message/roll-request.ts";
import { skillChallenge } from "../rules/grading/tally.ts";
import { truncateLabel } from "../rules/validation/fields.ts";

export function getChallengeTally({ goal, plays: turns, stored }: Challenge): ReturnType<typeof skillChallenge> {
  const margins = turns.flatMap(({ margin, counted }) => (counted ? [] : (margin ?? [])));
  if (!stored) return skillChallenge(goal, margins);
  const successes = Array.from({ length: stored.successes }, () => 0);
  const failures = Array.from({ length: stored.failures }, () => -1);
  // The tally stops at the first limit, so a completed count comes last.
  const storedMargins = stored.successes < goal.successes ? [...successes, ...failures] : [...failures, ...successes];
  const tally = skillChallenge(goal, [...storedMargins, ...margins.filter((margin) => stored.limited || margin >= 0)]);
  return { ...tally, successes: Math.min(goal.successes, tally.successes) };
}

/** The checks of `request` that its obstacle still allows at least one row. */
export function getOpenChecks({ tasks: checks, rows }: RollRequest): NamedCheck[] {
  const open = checks.filter(({ name }) => Object.values(rows).some((row) => !row.closedChecks?.includes(name)));
  return open.length > 0 ? open : checks;
}

/** The row's turn in the current round of a challenge. */
export function findCurrentTurn({ challenge }: RollRequest, { order }: RequestRow): ChallengeTurn | undefined {
  return challenge?.plays.find((turn) => turn.order === order && turn.round === challenge.round);
}

/** A request that was made under another rule set than `rulesetId` counts as closed. */
export function isClosed({ closed, ruleset }: RollRequest, rulesetId: string): boolean {
  return closed || (ruleset !== undefined && ruleset !== rulesetId);
}

/** Whether the row has a turn left in the current round of a running challenge. */
export function canTakeTurn(request: RollRequest, row: RequestRow, rulesetId: string): boolean {
  const isRunning = request.challenge?.ended === false && !isClosed(request, rulesetId);
  return isRunning && !row.skipped && !findCurrentTurn(request, row);
}

/** The turn in which the row used a feature in place of a roll. */
export function findFeatureTurn({ plays: turns }: Challenge, { order }: RequestRow): ChallengeTurn | undefined {
  return turns.find((turn) => turn.order === order && turn.slot === "");
}

/** Checks with the same key, such as two uses of one skill, exclude each other within a round. */
export function getLockKey({ skill, subject = "", save, ability }: RequestedCheck): string {
  return skill === undefined
    ? `:${save ?? ability ?? ""}`
    : truncateLabel(`${skill}${subject && `:${subject.toLowerCase()}`}`);
}

export function isLockedThisRound({ plays: turns, round }: Challenge, lockKey: string): boolean {
  return turns.some((turn) => turn.round === round && turn.task === lockKey);
}

/**
 * The checks that the row can still roll.
 * @param rulesetId The world's current rule set.
 */
export function getAvailableChecks(request: RollRequest, row: RequestRow, rulesetId: string): NamedCheck[] {
  const { mode, rolls, rows, challenge, tasks: checks } = request;
  if (challenge) {
    if (!canTakeTurn(request, row, rulesetId)) return [];
    const usedExemption = challenge.plays.find(({ order, exempted }) => exempted && order === row.order)?.task;
    const exemptKeys = usedExemption === undefined ? row.exempt : [usedExemption];
    return checks.filter(
      (check) =>
        !row.closedChecks?.includes(check.name) &&
        (!isLockedThisRound(challenge, getLockKey(check)) || exemptKeys.includes(getLockKey(check))),
    );
  }
  const hasLeaderRolled = mode === "together" && Object.values(rows).some(({ slots }) => slots.length > 0);
  if (isClosed(request, rulesetId) || hasLeaderRolled || row.skipped || row.slots.length >= rolls) return [];
  if (row.slots.length > 0 && row.task !== undefined) return checks.slice(row.task, row.task + 1);
  if (!isDefenderRow(request, row)) return checks;
  return mode === "contest" ? request.against : [];
}
