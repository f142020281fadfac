/** What a user is shown of a card. docs/secrets.md has the same rules as a table. */
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import type { RequestRow } from "../data/chat-message/roll-request.ts";
import type { Check } from "../rules/check/check.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { type CheckResult, gradeCheck } from "../rules/grading/grade.ts";
import { hasUnknownDifficulty, omitObservers, redactResult } from "../rules/grading/redact-result.ts";
import { hasHiddenValues } from "./redaction.ts";

/** A user, with the world's settings that limit what they see. */
export interface Viewer {
  isGM: boolean;
  /** The setting "Hide Difficulties and NPC numbers". */
  hideNumbers: boolean;
  /** Whether this user owns the actor. */
  isOwner(actorUuid: string): boolean;
  /** Whether any player owns the actor. */
  hasPlayerOwner(actorUuid: string): boolean;
}

/** One check as a viewer may know it. */
export interface VisibleResult {
  result: CheckResult;
  /** The dice and modifiers are shown, which discloses the roller's bonus. */
  showBreakdown: boolean;
  /** The verdict is withheld, or depends on a value that only the GM knows. */
  verdictWithheld: boolean;
}

/** Whether only GMs may see the dice of a check that `user` makes. */
export function isBlindCheck(
  check: Pick<Check, "secret">,
  { secret, visibility }: CheckConfig,
  user: { isGM: boolean },
): boolean {
  if (!user.isGM) return check.secret || secret === true || visibility === "blind";
  return (secret ?? check.secret) || visibility !== "public";
}

/** A hidden token's row is shown to players only once the GM reveals everything. Format 1 did not redact it. */
export function canSeeParticipant({ exposure, request }: CardState, actorUuid: string, viewer: Viewer): boolean {
  return viewer.isGM || exposure === "all" || request?.unseen.includes(actorUuid) !== true;
}

export function canSeeRowResults(card: CardState, { actor }: Pick<RequestRow, "actor">, viewer: Viewer): boolean {
  const { exposure, request } = card;
  if (viewer.isGM) return true;
  if (!canSeeParticipant(card, actor, viewer)) return false;
  return exposure !== "none" && (request?.visibility !== "private" || viewer.isOwner(actor));
}

/** Whether the viewer may be shown odds from which the actor's bonus can be computed. */
export function canSeeBonus(actorUuid: string, viewer: Viewer): boolean {
  return viewer.isGM || !viewer.hideNumbers || viewer.hasPlayerOwner(actorUuid);
}

/** Whether the viewer may be shown the Difficulty, and so the odds, of a check before it is rolled. */
export function canSeeDifficulty({ facts, difficultyFrom }: Check, viewer: Viewer): boolean {
  if (viewer.isGM || !hasUnknownDifficulty(facts, difficultyFrom)) return true;
  return !viewer.hideNumbers && !facts.veiled && !facts.opponents.some(({ observer }) => observer);
}

function getPlayerResult({ exposure }: CardState, record: CheckRecord, { hideNumbers }: Viewer): VisibleResult {
  const { facts: snapshot } = applyAmendments(record);
  const { told: revealed } = record;
  const showNumbers = exposure === "all" || !hideNumbers;
  const showBreakdown = showNumbers || exposure === "dice" || !record.npc;
  const verdictWithheld = exposure === "dice" || revealed !== null || snapshot.grading.opposed?.observers !== undefined;
  if (exposure === "all") return { result: gradeCheck(record), showBreakdown, verdictWithheld };
  if (revealed || !showNumbers || snapshot.veiled) {
    const result = redactResult(record, revealed?.degree);
    const outcomes = revealed?.outcomes?.map((outcome) => ({ ...outcome, consequences: [], judged: false }));
    return { result: { ...result, outcomes: outcomes ?? result.outcomes }, showBreakdown, verdictWithheld };
  }
  return { result: gradeCheck(omitObservers(record)), showBreakdown, verdictWithheld };
}

export function getVisibleResult(card: CardState, record: CheckRecord, viewer: Viewer): VisibleResult {
  // A GM has a redacted record only while the card is locked.
  if (viewer.isGM && !record.told) return { result: gradeCheck(record), showBreakdown: true, verdictWithheld: false };
  const { result, ...flags } = getPlayerResult(card, record, viewer);
  const targets = result.targets.filter(({ id, observer }) => !observer && canSeeParticipant(card, id, viewer));
  return { ...flags, result: { ...result, targets } };
}

/** Whether the GM's `result` of an open card has outcomes that players are not shown. */
export function hasUnrevealedOutcomes(
  card: CardState,
  record: CheckRecord,
  result: CheckResult,
  hideNumbers: boolean,
): boolean {
  return (
    card.exposure === "open" &&
    hasHiddenValues(record, hideNumbers) &&
    !applyAmendments(record).outcomesRevealed &&
    result.outcomes.length > redactResult(record).outcomes.length
  );
}

/** Whether an open card has numbers that players are not shown. */
export function hasHiddenNumbers(record: CheckRecord, hideNumbers: boolean): boolean {
  const hasNpcNumbers =
    record.npc || record.facts.opponents.some(({ difficulty, observer }) => difficulty !== null && !observer);
  return hasHiddenValues(record, hideNumbers) || (hasNpcNumbers && hideNumbers);
}
