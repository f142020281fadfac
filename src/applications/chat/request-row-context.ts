/** The context of one participant's row on a request card. */
import { hasPendingDice, isRowRolling } from "../../chat/pending-dice.ts";
import { hasHiddenValues } from "../../chat/redaction.ts";
import { canTakeTurn, findCurrentTurn, getAvailableChecks } from "../../chat/request-turns.ts";
import type { CardState, CheckRecord } from "../../data/chat-message/card-state.ts";
import {
  type NamedCheck,
  type RequestRow,
  type RollRequest,
  isDefenderRow,
} from "../../data/chat-message/roll-request.ts";
import { isRowApproachOpen } from "../../requests/obstacle-requests.ts";
import { getRollableChecks } from "../../requests/roll-rows.ts";
import { getRemainingBoosts } from "../../rules/grading/boosts.ts";
import { DOUBLE_SUCCESS_MARGIN } from "../../rules/grading/tally.ts";
import { getSetting, getWorldRuleset } from "../../settings.ts";
import { formatNumber, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { findCreature } from "../../world/creatures.ts";
import { DEGREE_ICONS } from "../api/labels.ts";
import { type BoostButtonContext, prepareBoostButtons } from "./boost-context.ts";
import { type FeatureButtonContext, prepareFeatureButton } from "./challenge-context.ts";
import { type CheckPartialContext, prepareCheckPartialContext } from "./check-context.ts";
import { type GradedRow, prepareExtendedVerdict } from "./request-verdict-context.ts";
import { getDraft } from "./ui-state.ts";
import {
  type Tone,
  type VerdictContext,
  createDegreeVerdict,
  createOpenVerdict,
  prepareVerdictContext,
} from "./verdict-context.ts";

export interface RollTotalContext {
  /** Empty for an automatic check. */
  total: string;
  tone: Tone;
  /** A Font Awesome class. Null if the roll has no degree. */
  icon: string | null;
  /** The roll counts as two successes in a challenge. */
  isDoubleSuccess: boolean;
}

export interface RollButtonContext extends NamedCheck {
  label: string;
  /** The label of the button that makes every remaining roll of an extended check. */
  rollAllLabel: string;
}

export interface RequestRowContext {
  id: string;
  /** The slot of the row's latest check, or "" before its first roll. */
  slot: string;
  name: string;
  /** One for each roll. Empty if the results are hidden from this user. */
  totals: RollTotalContext[];
  /** Lists `totals` below the name, instead of showing one total beside it. */
  showHistory: boolean;
  verdict: VerdictContext | null;
  /** Shown when there is no verdict, such as "Waiting". */
  status: string;
  /** One for each check that this user can roll for the row. */
  rollButtons: RollButtonContext[];
  /** Shows the only roll button beside the name, instead of below it. */
  isRollButtonInline: boolean;
  /** More than one roll of an extended check remains. */
  canRollAll: boolean;
  featureButton: FeatureButtonContext | null;
  /** The row can help the leader instead of rolling. */
  canHelp: boolean;
  isHelping: boolean;
  isSkipped: boolean;
  /** Shows the GM's buttons that skip the row and remind its players. */
  canManage: boolean;
  /** The row can still roll, and a player owns its actor. */
  canRemind: boolean;
  /** The row has a check that this user can see. */
  canExpand: boolean;
  isExpanded: boolean;
  /** Empty unless `isExpanded`. */
  checks: CheckPartialContext[];
  canUndoRoll: boolean;
  /** The Boosts of a player's collapsed row. An expanded row shows them in its checks. */
  boosts: BoostButtonContext[];
}

/** A defender fails if the challenger succeeds against that defender, and otherwise succeeds. */
function prepareDefenderVerdict({ actor }: RequestRow, challenger: GradedRow | undefined): VerdictContext | null {
  const degree = challenger?.visibleResults?.[0]?.result.targets.find(({ id }) => id === actor)?.degree ?? null;
  if (degree === null) return null;
  return degree === "success"
    ? createDegreeVerdict("failure", localize("Request.Loses"))
    : createDegreeVerdict("success", localize("Request.Holds"));
}

/** Whether every defender is skipped, or had not rolled when its contest was closed. */
function isUnopposed(request: RollRequest): boolean {
  const defenders = Object.values(request.rows).filter((row) => isDefenderRow(request, row));
  const isClosedContest = request.mode === "contest" && request.closed;
  return (
    defenders.length > 0 && defenders.every(({ skipped, slots }) => skipped || (isClosedContest && slots.length === 0))
  );
}

function prepareRowVerdict(
  card: CardState,
  request: RollRequest,
  { row, visibleResults }: GradedRow,
  challenger: GradedRow | undefined,
): VerdictContext | null {
  const visibleResult = visibleResults?.at(-1);
  const record = card.checks[row.slots.at(-1) ?? ""];
  if (request.challenge && !findCurrentTurn(request, row)?.slot) return null;
  if (isDefenderRow(request, row)) return prepareDefenderVerdict(row, challenger);
  if (!visibleResults || !visibleResult || !record) return null;
  if (visibleResult.result.degree === null && isUnopposed(request))
    return createOpenVerdict("fa-signal", localize("Request.Unopposed"));
  if (request.mode === "extended") return prepareExtendedVerdict(request, visibleResults);
  return request.mode === "contest" && visibleResult.result.degree === null
    ? null
    : prepareVerdictContext(record.facts, visibleResult);
}

function formatRowStatus(
  message: ChatMessage.Stored,
  request: RollRequest,
  { id, row, visibleResults }: GradedRow,
): string {
  if (isRowRolling(message, id)) return localize("Card.Rolling");
  if (row.skipped) return localize("Request.Skipped");
  const turn = findCurrentTurn(request, row);
  if (turn?.slot === "") return localize("Challenge.FeatureUsed");
  if (request.challenge ? turn : row.slots.length > 0) return visibleResults?.length ? "" : localize("Request.Rolled");
  if (row.helping) return localize("Request.Helping");
  if (getAvailableChecks(request, row, getWorldRuleset().id).length > 0) {
    // The obstacle already has the result of the pending dice.
    if (hasPendingDice(message)) return localize("Request.Waiting");
    if (request.tasks.every((task) => !isRowApproachOpen(request, task, row.actor)))
      return localize("Obstacle.NotOpen");
    const isDeleted = findCreature(row.actor) !== null && getRollableChecks(request, row).length === 0;
    return localize(isDeleted ? "Request.CheckDeleted" : "Request.Waiting");
  }
  return canTakeTurn(request, row, getWorldRuleset().id) ? localize("Challenge.NoneLeft") : "";
}

/**
 * A row whose only check has outcomes starts expanded for its player. For a GM it does so only in an opposed request,
 * or if hidden values keep the player from applying a consequence.
 */
function isExpandedByDefault(
  { against }: RollRequest,
  { row, visibleResults }: GradedRow,
  record: CheckRecord,
): boolean {
  const outcomes =
    visibleResults?.flatMap(({ result }) => [result, ...result.targets].flatMap((grade) => grade.outcomes)) ?? [];
  if (row.slots.length !== 1 || outcomes.length === 0) return false;
  if (!getGame().user.isGM || against.length > 0) return true;
  return (
    hasHiddenValues(record, getSetting("veilNumbers")) &&
    outcomes.some(({ consequences, automatic }) => !automatic && consequences.length > 0)
  );
}

function prepareRollTotals({ challenge }: RollRequest, { row, visibleResults }: GradedRow): RollTotalContext[] {
  return (visibleResults ?? []).map(({ result }, index) => ({
    total: result.automatic ? "" : formatNumber(result.total),
    tone: result.degree ?? "open",
    icon: result.degree && DEGREE_ICONS[result.degree],
    isDoubleSuccess:
      challenge?.plays.some((turn) => turn.slot === row.slots[index] && turn.margin === DOUBLE_SUCCESS_MARGIN) ?? false,
  }));
}

function prepareRollButtons(request: RollRequest, requestedChecks: readonly NamedCheck[]): RollButtonContext[] {
  const hasAlternatives = requestedChecks.length > 1;
  return requestedChecks.map((requestedCheck) => ({
    ...requestedCheck,
    label:
      hasAlternatives || request.challenge
        ? requestedCheck.name
        : localize(request.mode === "together" ? "Request.Lead" : "Dialog.Roll"),
    rollAllLabel: hasAlternatives
      ? localize("Request.RollAllOf", { check: requestedCheck.name, rolls: request.rolls })
      : localize("Request.RollAll"),
  }));
}

/** @param challenger The first row, against which the defenders of an opposed request are graded. */
export function prepareRequestRowContext(
  message: ChatMessage.Stored,
  card: CardState,
  request: RollRequest,
  gradedRow: GradedRow,
  challenger: GradedRow | undefined,
): RequestRowContext {
  const { id, row, visibleResults } = gradedRow;
  const { isGM } = getGame().user;
  const actor = findCreature(row.actor)?.actor;
  const isOwner = actor?.isOwner === true;
  const canAct = isOwner && !isRowRolling(message, id);
  const rollButtons = prepareRollButtons(request, canAct ? getRollableChecks(request, row) : []);
  const canRoll = rollButtons.length > 0;
  const remainingCount = request.rolls - row.slots.length;
  const latestSlot = row.slots.at(-1) ?? "";
  const latestRecord = visibleResults ? card.checks[latestSlot] : undefined;
  const verdict = row.skipped ? null : prepareRowVerdict(card, request, gradedRow, challenger);
  const isExpanded =
    latestRecord !== undefined &&
    (getDraft(message.id, id).isExpanded ?? (isOwner && isExpandedByDefault(request, gradedRow, latestRecord)));
  const boosts =
    latestRecord && card.exposure === "open"
      ? getRemainingBoosts(latestRecord)
      : getWorldRuleset().boosts.filter((boost) => row.boosts.includes(boost.id));
  return {
    id,
    slot: latestSlot,
    name: row.name,
    totals: prepareRollTotals(request, gradedRow),
    // Beside the name, a total from an earlier round would read as the current round's.
    showHistory: row.slots.length > 1 || (request.challenge !== undefined && !findCurrentTurn(request, row)?.slot),
    verdict,
    status: verdict ? "" : formatRowStatus(message, request, gradedRow),
    rollButtons,
    isRollButtonInline:
      rollButtons.length === 1 && remainingCount <= 1 && request.mode !== "together" && !request.challenge,
    canRollAll: canRoll && remainingCount > 1,
    featureButton: prepareFeatureButton(request, row, canAct),
    canHelp: canRoll && request.mode === "together",
    isHelping: row.helping,
    isSkipped: row.skipped,
    canManage:
      isGM && !request.closed && (row.skipped || getAvailableChecks(request, row, getWorldRuleset().id).length > 0),
    canRemind: canRoll && actor?.hasPlayerOwner === true,
    canExpand: latestRecord !== undefined,
    isExpanded,
    checks: isExpanded
      ? row.slots.flatMap((slot) =>
          card.checks[slot] ? prepareCheckPartialContext(message.id, card, slot, card.checks[slot]) : [],
        )
      : [],
    canUndoRoll: isGM,
    boosts: isOwner && !isGM && !isExpanded ? prepareBoostButtons(boosts) : [],
  };
}
