/** The context of `partials/challenge.hbs`: the progress of a skill challenge. */
import { canTakeTurn, findFeatureTurn, getChallengeTally, getOpenChecks } from "../../chat/request-turns.ts";
import { getViewer } from "../../chat/viewer.ts";
import { canSeeParticipant } from "../../chat/visibility.ts";
import type { CardState } from "../../data/chat-message/card-state.ts";
import { type Challenge, type RequestRow, type RollRequest, getRowId } from "../../data/chat-message/roll-request.ts";
import type { Degree } from "../../rules/grading/degree.ts";
import type { ChallengeOutcome } from "../../rules/grading/tally.ts";
import { getWorldRuleset } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { DEGREE_ICONS, type SelectOptionGroup } from "../api/labels.ts";
import { prepareCheckOptionGroups } from "../dialogs/check-options.ts";
import { type VerdictContext, createDegreeVerdict } from "./verdict-context.ts";

export interface ProgressBarContext {
  tone: "success" | "failure";
  /** A Font Awesome class. */
  icon: string;
  label: string;
  /** The filled width, from 0 to 100. */
  percent: number;
}

/** The GM's note on one failed turn. */
export interface ComplicationContext {
  /** The slot of the turn's check. */
  slot: string;
  label: string;
  text: string;
}

export interface RoundCheckContext {
  name: string;
  /** The `RequestedCheck` as JSON. */
  value: string;
}

export interface FeatureButtonContext {
  /** The feature has been used, so a click undoes that. */
  isUsed: boolean;
}

export interface ChallengeContext {
  /** Zero-based. */
  round: number;
  heading: string;
  /** The successes and the failures. Empty if the results are hidden from this user. */
  progressBars: ProgressBarContext[];
  complications: ComplicationContext[];
  isGM: boolean;
  /** This user is a GM, and the challenge has neither ended nor been closed. */
  canManage: boolean;
  /** There is an earlier round, and no turn has been taken in this one. */
  canRevertRound: boolean;
  /** The checks allowed in this round. Empty unless `canManage`. */
  roundChecks: RoundCheckContext[];
  /** The checks that can be added to this round. Empty unless `canManage`. */
  checkOptionGroups: SelectOptionGroup[];
}

const OUTCOME_DEGREES: Record<ChallengeOutcome, Degree> = {
  "full-success": "success",
  "partial-success": "partial",
  "partial-failure": "failure",
  "total-failure": "failure",
};

/** Null until the challenge ends. */
export function prepareChallengeVerdict(challenge: Challenge): VerdictContext | null {
  const { outcome } = getChallengeTally(challenge);
  if (outcome === null) return null;
  const label = localize(`Challenge.${outcome}.name`);
  return createDegreeVerdict(OUTCOME_DEGREES[outcome], label, localize(`Challenge.${outcome}.result`));
}

function prepareProgressBar(tone: ProgressBarContext["tone"], count: number, goal: number): ProgressBarContext {
  return {
    tone,
    icon: DEGREE_ICONS[tone],
    label: localize(`Challenge.Track.${tone}`, { count, goal }),
    percent: Math.min(100, (100 * count) / goal),
  };
}

/** The button that uses a feature instead of a roll. Null if this user can neither use the feature nor undo its use. */
export function prepareFeatureButton(
  request: RollRequest,
  row: RequestRow,
  isOwner: boolean,
): FeatureButtonContext | null {
  const { challenge } = request;
  if (!challenge || !isOwner || !getWorldRuleset().challenge.featureSwap) return null;
  const isUsed = findFeatureTurn(challenge, row) !== undefined;
  const canToggle = isUsed ? getGame().user.isGM : canTakeTurn(request, row, getWorldRuleset().id);
  return canToggle ? { isUsed } : null;
}

export function prepareChallengeContext(card: CardState, request: RollRequest, challenge: Challenge): ChallengeContext {
  const { isGM } = getGame().user;
  const { round, goal } = challenge;
  const { successes, failures } = getChallengeTally(challenge);
  const canManage = isGM && !challenge.ended && !request.closed;
  return {
    round,
    heading: localize("Challenge.Round", { number: round + 1 }),
    progressBars:
      isGM || card.exposure !== "none"
        ? [
            prepareProgressBar("success", successes, goal.successes),
            ...(challenge.stored?.limited === false ? [] : [prepareProgressBar("failure", failures, goal.failures)]),
          ]
        : [],
    complications: challenge.plays
      .filter(
        ({ margin, order }) =>
          margin !== null &&
          margin < 0 &&
          canSeeParticipant(card, request.rows[getRowId(order)]?.actor ?? "", getViewer()),
      )
      .map(({ order, slot, complication }) => ({
        slot,
        label: localize("Challenge.Complication", { name: request.rows[getRowId(order)]?.name ?? "" }),
        text: complication,
      })),
    isGM,
    canManage,
    canRevertRound: canManage && round > 0 && !challenge.plays.some((turn) => turn.round === round),
    roundChecks: canManage
      ? getOpenChecks(request).map(({ name, ...requestedCheck }) => ({ name, value: JSON.stringify(requestedCheck) }))
      : [],
    checkOptionGroups: canManage ? prepareCheckOptionGroups(true, false) : [],
  };
}
