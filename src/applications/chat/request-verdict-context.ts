/** The verdicts that sum up several rolls. Each render derives them from the rows, so an undo needs no extra step. */
import { findCurrentTurn, isClosed } from "../../chat/request-turns.ts";
import { getViewer } from "../../chat/viewer.ts";
import { type VisibleResult, canSeeBonus } from "../../chat/visibility.ts";
import type { RequestRow, RollRequest } from "../../data/chat-message/roll-request.ts";
import { findBestCheck } from "../../requests/roll-rows.ts";
import type { Degree } from "../../rules/grading/degree.ts";
import { getExtendedState, getRequiredSuccesses, groupOdds } from "../../rules/grading/tally.ts";
import { getWorldRuleset } from "../../settings.ts";
import { formatPercent, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import {
  type VerdictContext,
  createDegreeVerdict,
  createOpenVerdict,
  createWithheldVerdict,
} from "./verdict-context.ts";

/** A request's row with the results of its checks. */
export interface GradedRow {
  id: string;
  row: RequestRow;
  /** In the order of `row.slots`. Null if the row's results are hidden from this user. */
  visibleResults: VisibleResult[] | null;
}

export interface GroupOpponentContext {
  name: string;
  verdict: VerdictContext;
}

interface GroupTally {
  /** Null while the remaining rolls could change it. */
  degree: Degree | null;
  /** The numbers of successes so far and of successes required. */
  detail: string;
}

function isSuccess({ result }: VisibleResult): boolean {
  return result.degree === "success";
}

function isWithheld({ verdictWithheld, result }: VisibleResult): boolean {
  return verdictWithheld && result.degree === null;
}

function createPendingVerdict(label: string, detail = ""): VerdictContext {
  return createOpenVerdict("fa-hourglass-half", label, detail);
}

/** The group's chance of success. Empty if it is unknown, or if it would disclose a hidden Difficulty or bonus. */
function formatGroupChance(request: RollRequest, members: readonly GradedRow[]): string {
  if (!getGame().user.isGM && (request.veiled || request.difficulty === null)) return "";
  const chances = members.map(({ row, visibleResults }) => {
    if (visibleResults?.[0]) return Number(isSuccess(visibleResults[0]));
    return canSeeBonus(row.actor, getViewer()) ? findBestCheck(request, row)?.check.odds?.success : undefined;
  });
  return chances.every((chance) => chance !== undefined)
    ? localize("Request.Chance", { chance: formatPercent(groupOdds(chances)) })
    : "";
}

/** Excludes skipped rows and, once the request is closed, rows that never rolled. */
function getGroupMembers(request: RollRequest, gradedRows: readonly GradedRow[]): GradedRow[] {
  const closed = isClosed(request, getWorldRuleset().id);
  return gradedRows.filter(({ row }) => !row.skipped && !(closed && row.slots.length === 0));
}

/** @param degrees The members' degrees so far. There may be fewer than `memberCount`. */
function computeGroupTally(degrees: readonly (Degree | null)[], memberCount: number): GroupTally {
  const successCount = degrees.filter((degree) => degree === "success").length;
  const pendingCount = memberCount - degrees.filter((degree) => degree !== null).length;
  const requiredCount = getRequiredSuccesses(memberCount);
  return {
    degree: successCount >= requiredCount ? "success" : successCount + pendingCount < requiredCount ? "failure" : null,
    detail: localize("Request.Tally", { successes: successCount, count: memberCount, needs: requiredCount }),
  };
}

/**
 * Null if the group is empty, or if any member's results are hidden from this user.
 * @param isLocked The card's Difficulty may be missing, so its odds are unknown.
 */
export function prepareGroupVerdict(
  request: RollRequest,
  gradedRows: readonly GradedRow[],
  isLocked: boolean,
): VerdictContext | null {
  const members = getGroupMembers(request, gradedRows);
  if (members.length === 0 || members.some(({ visibleResults }) => visibleResults === null)) return null;
  const visibleResults = members.flatMap((member) => member.visibleResults ?? []);
  // A player would mistake a tally of only the visible degrees for the complete tally.
  if (visibleResults.some(isWithheld)) return createWithheldVerdict();
  const degrees = visibleResults.map(({ result }) => result.degree);
  if (degrees.includes(null))
    return createPendingVerdict(localize("Request.Undecided"), localize("Request.NoDifficulty"));
  const { degree, detail } = computeGroupTally(degrees, members.length);
  if (!degree)
    return createPendingVerdict(
      (isLocked ? "" : formatGroupChance(request, members)) || localize("Request.Undecided"),
      detail,
    );
  const label = localize(degree === "success" ? "Request.GroupSucceeds" : "Request.GroupFails");
  return createDegreeVerdict(degree, label, detail);
}

/** The group's verdict against each opponent, if there are several. Only a GM's results include observers. */
export function prepareGroupOpponents(request: RollRequest, gradedRows: readonly GradedRow[]): GroupOpponentContext[] {
  const members = getGroupMembers(request, gradedRows);
  const targetsByMember = members.map(
    ({ visibleResults }) => new Map(visibleResults?.[0]?.result.targets.map((target) => [target.id, target])),
  );
  const opponents = new Map(
    targetsByMember.flatMap((targets) => [...targets].filter(([, { degree }]) => degree !== null)),
  );
  if (opponents.size <= 1) return [];
  return [...opponents].map(([id, { name }]) => {
    // A member who rolled outside an observer's range succeeds against that observer.
    const degrees = members.map(({ visibleResults }, index) =>
      visibleResults?.[0] ? (targetsByMember[index]?.get(id)?.degree ?? "success") : null,
    );
    const { degree, detail } = computeGroupTally(degrees, members.length);
    const verdict = degree
      ? createDegreeVerdict(degree, localize(`Degree.${degree}`), detail)
      : createPendingVerdict(localize("Request.Undecided"), detail);
    return { name, verdict };
  });
}

export function prepareExtendedVerdict(request: RollRequest, visibleResults: readonly VisibleResult[]): VerdictContext {
  if (visibleResults.some(isWithheld)) return createWithheldVerdict();
  const degrees = visibleResults.map(({ result }) => result.degree);
  const remainingCount = isClosed(request, getWorldRuleset().id) ? 0 : request.rolls - degrees.length;
  const state = getExtendedState(degrees, remainingCount);
  if (state === "ungraded") return createPendingVerdict(localize("Request.AwaitingDifficulty"));
  const successes = visibleResults.filter(isSuccess).length;
  if (state === "running")
    return createPendingVerdict(localize("Request.Running", { successes, left: remainingCount }));
  const tally = localize("Request.Passed", { successes, rolls: degrees.length });
  return createDegreeVerdict(state === "full" ? "success" : state, localize(`Request.Extended.${state}`), tally);
}

/** The headline of a challenge that has reached neither limit. Null while it runs and its rolls are graded. */
export function prepareUndecidedChallengeVerdict(
  request: RollRequest,
  gradedRows: readonly GradedRow[],
): VerdictContext | null {
  if (request.challenge?.ended !== false) return null;
  const isUngraded = ({ row, visibleResults }: GradedRow): boolean => {
    const latest = findCurrentTurn(request, row)?.slot ? visibleResults?.at(-1) : undefined;
    return latest?.result.degree === null && !latest.verdictWithheld;
  };
  if (gradedRows.some(isUngraded)) return createPendingVerdict(localize("Request.AwaitingDifficulty"));
  return isClosed(request, getWorldRuleset().id) ? createOpenVerdict("fa-ban", localize("Request.ClosedEarly")) : null;
}
