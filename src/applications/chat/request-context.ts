/** The context of `cards/request.hbs`: a request, as the current user may see it. */
import { isCardLocked } from "../../chat/read-card.ts";
import { getOpenChecks } from "../../chat/request-turns.ts";
import { getViewer } from "../../chat/viewer.ts";
import { canSeeParticipant, canSeeRowResults, getVisibleResult } from "../../chat/visibility.ts";
import type { CardState } from "../../data/chat-message/card-state.ts";
import { FIRST_ROW_ID, type NamedCheck, type RollRequest, getRows } from "../../data/chat-message/roll-request.ts";
import { getRollableChecks } from "../../requests/roll-rows.ts";
import { getWorldRuleset } from "../../settings.ts";
import { formatAlternatives, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getDifficultyTable, prepareDifficultyButtons } from "../api/difficulty-buttons.ts";
import { type ChallengeContext, prepareChallengeContext, prepareChallengeVerdict } from "./challenge-context.ts";
import type { DifficultyPickerContext } from "./gm-tools-context.ts";
import { type RequestRowContext, prepareRequestRowContext } from "./request-row-context.ts";
import {
  type GradedRow,
  type GroupOpponentContext,
  prepareGroupOpponents,
  prepareGroupVerdict,
  prepareUndecidedChallengeVerdict,
} from "./request-verdict-context.ts";
import { getDraft } from "./ui-state.ts";
import type { VerdictContext } from "./verdict-context.ts";

export interface RequestGmToolsContext {
  /** The "More" section is open. */
  isExpanded: boolean;
  /** Null for an opposed request. */
  difficultyPicker: DifficultyPickerContext | null;
  /** Shows `difficultyPicker` above the "More" section, instead of inside it. */
  needsDifficulty: boolean;
  /** At least one row can still roll. */
  hasPendingRows: boolean;
  isClosed: boolean;
  /** Shows the buttons that post the request again and that save it as a macro. */
  canRepeat: boolean;
  /** The request is a challenge that has no obstacle. */
  canSaveObstacle: boolean;
}

export interface RequestContext {
  modeLabel: string;
  /** The number of rolls in an extended check. Empty in other modes. */
  rollCountLabel: string;
  title: string;
  /** The names of the requested checks, if the GM gave the request its own title. */
  subtitle: string;
  /** Empty if there is no Difficulty, or if it is hidden from this user. */
  difficultyLabel: string;
  /** The Difficulty is hidden from players. */
  isDifficultyHidden: boolean;
  /** The verdict of a whole group check or challenge. */
  verdict: VerdictContext | null;
  /** A group check's verdict against each opponent, if there are several. */
  opponents: GroupOpponentContext[];
  challenge: ChallengeContext | null;
  rows: RequestRowContext[];
  /** Null for a player. */
  gm: RequestGmToolsContext | null;
}

function formatCheckNames(requestedChecks: readonly NamedCheck[]): string {
  return formatAlternatives(requestedChecks.map(({ name }) => name));
}

export function formatRequestTitle(request: RollRequest): string {
  const checkNames = formatCheckNames(getOpenChecks(request));
  return request.against.length > 0
    ? localize("Request.Versus", { check: checkNames, against: formatCheckNames(request.against) })
    : checkNames;
}

function gradeRows(card: CardState, request: RollRequest): GradedRow[] {
  return getRows(request).map(([id, row]) => {
    const records = row.slots.flatMap((slot) => card.checks[slot] ?? []);
    return {
      id,
      row,
      visibleResults: canSeeRowResults(card, row, getViewer())
        ? records.map((record) => getVisibleResult(card, record, getViewer()))
        : null,
    };
  });
}

function prepareRequestGmToolsContext(
  message: ChatMessage.Stored,
  card: CardState,
  request: RollRequest,
  gradedRows: readonly GradedRow[],
): RequestGmToolsContext {
  const { difficulty } = request;
  const isOpposed = request.against.length > 0;
  return {
    isExpanded: getDraft(message.id).isExpanded ?? false,
    difficultyPicker: isOpposed
      ? null
      : {
          buttons: prepareDifficultyButtons(getWorldRuleset(), difficulty, getDifficultyTable(request.tasks)),
          difficulty,
        },
    needsDifficulty:
      !isOpposed &&
      difficulty === null &&
      gradedRows.some(({ visibleResults }) => visibleResults?.some(({ result }) => result.degree === null)),
    hasPendingRows: gradedRows.some(({ row }) => getRollableChecks(request, row).length > 0),
    isClosed: request.closed,
    canSaveObstacle: request.challenge !== undefined && !request.obstacle,
    // A repeated request is public, so repeating a player's whispered contest would disclose it.
    // A locked card lacks its hidden Difficulty and rows.
    canRepeat: (card.exposure !== "open" || message.whisper.length === 0) && !isCardLocked(message),
  };
}

export function prepareRequestContext(
  message: ChatMessage.Stored,
  card: CardState,
  request: RollRequest,
): RequestContext {
  const { isGM } = getGame().user;
  const { mode, difficulty, challenge } = request;
  const gradedRows = gradeRows(card, request);
  const challenger = gradedRows.find(({ id }) => id === FIRST_ROW_ID);
  const isDifficultyHidden = request.veiled && card.exposure !== "all";
  const groupVerdict = mode === "group" ? prepareGroupVerdict(request, gradedRows, isCardLocked(message)) : null;
  return {
    modeLabel: localize(request.silent && mode === "plain" ? "Card.Secret" : `Request.Mode.${mode}.name`),
    rollCountLabel: mode === "extended" ? localize("Request.RollCount", { rolls: request.rolls }) : "",
    title: request.title || formatRequestTitle(request),
    subtitle: request.title && formatRequestTitle(request),
    difficultyLabel:
      difficulty !== null && (isGM || !isDifficultyHidden) ? localize("Ruling.Difficulty", { value: difficulty }) : "",
    isDifficultyHidden,
    verdict: challenge
      ? (prepareChallengeVerdict(challenge) ?? prepareUndecidedChallengeVerdict(request, gradedRows))
      : groupVerdict,
    opponents: mode === "group" ? prepareGroupOpponents(request, gradedRows) : [],
    challenge: challenge ? prepareChallengeContext(card, request, challenge) : null,
    rows: gradedRows
      .filter(({ row }) => canSeeParticipant(card, row.actor, getViewer()))
      .map((gradedRow) => prepareRequestRowContext(message, card, request, gradedRow, challenger)),
    gm: isGM ? prepareRequestGmToolsContext(message, card, request, gradedRows) : null,
  };
}
