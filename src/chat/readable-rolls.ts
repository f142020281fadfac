/** Lists the rolls on a message that this client's user is shown. */
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { RestReport, TurnReport } from "../data/chat-message/reports.ts";
import { type DieResults, groupFacesByDie } from "../dice/die-results.ts";
import { getActiveAmendments } from "../rules/grading/amendments.ts";
import { getRuleset } from "../rules/rulesets/index.ts";
import { getGame } from "../utils/system.ts";
import { isGmAuthored } from "./authorship.ts";
import { findCard } from "./read-card.ts";
import { readReport } from "./reports.ts";
import { addRequestOutcome, isRequestOutcome } from "./request-effect.ts";
import { getViewer } from "./viewer.ts";
import { canSeeRowResults, getVisibleResult } from "./visibility.ts";

export interface ReadableRoll {
  /** Identifies the roll within its message. */
  id: string;
  /** Empty if this user is shown only the total. */
  dice: DieResults[];
  /** The roller's UUID. Undefined for a request's damage or healing, which is the GM's roll. */
  actorUuid?: string;
  /** The id of the player who made the check, if one did. */
  playerId?: string;
}

/** The rows of a request each store the one roll of its effect. */
const REQUEST_EFFECT_ID = "effect";

function listRecordRolls(card: CardState, slot: string, record: CheckRecord): ReadableRoll[] {
  const { facts, player, faces, amendments } = record;
  const viewer = getViewer();
  if (record.void || !canSeeRowResults(card, { actor: facts.roller.id }, viewer)) return [];
  const { result, showBreakdown } = getVisibleResult(card, record, viewer);
  const { outcomes } = addRequestOutcome(card, record, result);
  const roller = { actorUuid: facts.roller.id, playerId: player };
  const createCheckRoll = (id: string, rolledFaces: number[]): ReadableRoll => {
    const isShown = showBreakdown && rolledFaces.length > 0;
    return {
      id,
      dice: isShown ? [{ sides: getRuleset(facts.ruleset).dice.faces, faces: rolledFaces }] : [],
      ...roller,
    };
  };

  const laterRolls = getActiveAmendments(amendments).flatMap(({ id: amendmentId, change }): ReadableRoll[] => {
    const id = `${slot} ${amendmentId}`;
    if (change.kind === "boost") return [createCheckRoll(id, change.faces)];
    if (change.kind === "refund") return [createCheckRoll(id, change.faces.slice(faces.length))];
    if (change.kind !== "throw" || !outcomes.some((outcome) => outcome.id === change.outcome)) return [];
    const dice = groupFacesByDie(change);
    return [isRequestOutcome(change.outcome) ? { id: REQUEST_EFFECT_ID, dice } : { id, dice, ...roller }];
  });
  return [createCheckRoll(slot, faces), ...laterRolls];
}

function listReportRolls(message: ChatMessage.Implementation): ReadableRoll[] {
  const turn = message.type === "turn" && isGmAuthored(message) ? readReport(message, TurnReport) : undefined;
  const rest = message.type === "rest" ? readReport(message, RestReport) : undefined;
  const rows = turn ? [turn] : (rest?.rows.filter(({ npc }) => getGame().user.isGM || !npc) ?? []);
  return rows.flatMap(({ actor, dice }) => (dice ? { id: actor, dice: groupFacesByDie(dice), actorUuid: actor } : []));
}

/** An id can occur more than once. Call only for a message whose content is visible. */
export function listReadableRolls(message: ChatMessage.Implementation): ReadableRoll[] {
  const card = findCard(message);
  if (!card) return listReportRolls(message);
  return Object.entries(card.checks).flatMap(([slot, record]) => listRecordRolls(card, slot, record));
}
