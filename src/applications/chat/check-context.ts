/** The context of `partials/check.hbs`: one check, as the current user may see it. */
import { getAvailableBoosts } from "../../chat/boosts.ts";
import { addRequestOutcome } from "../../chat/request-effect.ts";
import { findRoller } from "../../chat/roller.ts";
import { formatTitle } from "../../chat/summary.ts";
import { getViewer } from "../../chat/viewer.ts";
import { getVisibleResult } from "../../chat/visibility.ts";
import type { CardState, CheckRecord } from "../../data/chat-message/card-state.ts";
import type { CheckSnapshot } from "../../rules/check/snapshot.ts";
import { applyAmendments, getActiveAmendments } from "../../rules/grading/amendments.ts";
import type { CheckResult } from "../../rules/grading/grade.ts";
import { redactResult } from "../../rules/grading/redact-result.ts";
import { formatList, formatNumber, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { formatResistanceName, getGlyphStyle } from "../api/labels.ts";
import { type CutOffRowContext, prepareCutOffRows } from "../stealth/search-context.ts";
import { type BoostButtonContext, prepareBoostButtons } from "./boost-context.ts";
import { type FollowUpButtonContext, prepareFollowUpButtons } from "./follow-up-context.ts";
import { type GmToolsContext, prepareGmToolsContext } from "./gm-tools-context.ts";
import { type LadderBandContext, formatNarrationHint, getBandLines, prepareLadderContext } from "./ladder-context.ts";
import { type OutcomeContext, createOutcomesPreparer } from "./outcomes-context.ts";
import {
  type ModifierContext,
  formatNotes,
  hasOpponentRow,
  prepareModifiersContext,
} from "./roll-breakdown-context.ts";
import { getDraft } from "./ui-state.ts";
import { type VerdictContext, prepareGradeVerdict, prepareVerdictContext } from "./verdict-context.ts";

export interface OpponentRowContext {
  id: string;
  name: string;
  verdict: VerdictContext | null;
  /** The passive that the opponent resisted with, or the note that it is too large. May be empty. */
  resistanceText: string;
  /** The opponent is an observer, and this user is a GM. */
  canExclude: boolean;
  outcomes: OutcomeContext[];
}

export interface ReachedBandContext {
  /** Empty if the verdict already shows the band's label. */
  label: string;
  lines: string[];
}

export interface CheckPartialContext {
  slot: string;
  rollerName: string;
  /** The inline style of the skill's icon. */
  glyphStyle: string;
  title: string;
  /** The names of the obstacle, the weapon, and of the use or follow-up. */
  subtitle: string;
  /** Empty for an automatic check. */
  total: string;
  verdict: VerdictContext;
  /** A player entered the Difficulty, and no GM has replaced it. True only for a GM. */
  isDifficultyClaimed: boolean;
  /** Empty if the roll breakdown is hidden from this user, as are `originalFaces` and `modifiers`. */
  dice: CheckResult["dice"];
  /** The faces before a reroll, as a formatted list. Empty without a reroll. */
  originalFaces: string;
  modifiers: ModifierContext[];
  notes: string[];
  band: ReachedBandContext | null;
  /** Every band of the ladder. Empty for a player. */
  ladder: LadderBandContext[];
  /** Empty for a player. */
  narrationHint: string;
  /** The outcomes that belong to no opponent's row. */
  outcomes: OutcomeContext[];
  opponents: OpponentRowContext[];
  /** Empty for a player. */
  cutOffRows: CutOffRowContext[];
  followUps: FollowUpButtonContext[];
  boosts: BoostButtonContext[];
  /** Shows the warning that the use and a Boost both take the reaction. */
  hasBoostConflict: boolean;
  /** Null for a player. */
  gm: GmToolsContext | null;
}

export function prepareCheckPartialContext(
  messageId: string,
  card: CardState,
  slot: string,
  record: CheckRecord,
): CheckPartialContext {
  const { isGM } = getGame().user;
  const visibleResult = getVisibleResult(card, record, getViewer());
  const { result, showBreakdown } = visibleResult;
  const { facts: snapshot, faces, boostedAfter } = applyAmendments(record);
  const roller = findRoller(record);
  const canControlRoller = isGM || roller?.isOwner === true;
  // A player's buttons must not depend on an encrypted Difficulty, or they would leak it.
  const canGrade = (isGM || card.exposure === "open") && record.told === null;
  const followUps = canGrade || !record.told ? result.followUps : redactResult(record, null).followUps;
  const resultWithEffect = addRequestOutcome(card, record, result);
  const prepareOutcomes = createOutcomesPreparer(
    messageId,
    slot,
    record,
    resultWithEffect,
    canControlRoller && canGrade,
  );
  const canBoost =
    canControlRoller && roller?.creature.pool.max !== 0 && (isGM || card.exposure === "open" || record.player !== "");
  const boosts = canBoost ? getAvailableBoosts(card, record) : [];
  const title = formatTitle(snapshot);
  const subtitleNames = [snapshot.obstacle?.name, snapshot.weapon?.name, snapshot.followUp?.name ?? snapshot.use?.name];
  return {
    slot,
    rollerName: snapshot.roller.name,
    glyphStyle: getGlyphStyle(snapshot.skill?.icon),
    title,
    subtitle: formatList(
      subtitleNames
        .filter((name) => name !== undefined)
        .filter((name) => name !== "" && name !== title && name !== card.request?.title),
    ),
    total: result.automatic ? "" : formatNumber(result.total),
    verdict: prepareVerdictContext(snapshot, visibleResult),
    isDifficultyClaimed:
      isGM &&
      record.player !== "" &&
      !card.request &&
      !snapshot.obstacle &&
      result.difficultyFrom === "given" &&
      result.margin !== null &&
      (snapshot.doomed ?? snapshot.assured) === undefined &&
      !getActiveAmendments(record.amendments).some(({ change }) => change.kind === "difficulty"),
    dice: showBreakdown ? result.dice : [],
    originalFaces:
      showBreakdown && boostedAfter && faces !== record.faces ? formatList(record.faces.map(formatNumber)) : "",
    modifiers:
      showBreakdown && !result.automatic
        ? prepareModifiersContext(result.modifiers, snapshot.ruleset, isGM && record.player !== "")
        : [],
    notes: formatNotes(snapshot, result),
    band: result.band && { label: result.degree === null ? "" : result.band.label, lines: getBandLines(result.band) },
    ladder: isGM && result.band ? prepareLadderContext(snapshot, result.band) : [],
    narrationHint: isGM ? formatNarrationHint(snapshot, result) : "",
    outcomes: prepareOutcomes(resultWithEffect.outcomes),
    opponents: result.targets.filter(hasOpponentRow).map((opponent) => ({
      id: opponent.id,
      name: opponent.name,
      verdict: prepareGradeVerdict(
        opponent,
        opponent.outcomes.some(({ judged }) => judged),
      ),
      resistanceText: formatResistance(snapshot, result, opponent),
      canExclude: isGM && opponent.observer,
      outcomes: prepareOutcomes(opponent.outcomes),
    })),
    cutOffRows: isGM ? prepareCutOffRows(record) : [],
    followUps: prepareFollowUpButtons({ message: messageId, slot }, record, result, followUps, showBreakdown),
    boosts: prepareBoostButtons(boosts),
    hasBoostConflict: boosts.length > 0 && Boolean(snapshot.use?.reaction),
    gm: isGM ? prepareGmToolsContext(card, record, result, getDraft(messageId, slot)) : null,
  };
}

function formatResistance(
  { grading }: CheckSnapshot,
  { difficultyFrom }: CheckResult,
  opponent: CheckResult["targets"][number],
): string {
  if (opponent.tooLarge) return localize("Card.TooLarge");
  const isReplaced = difficultyFrom === "given" && !opponent.observer;
  if (opponent.difficulty === null || grading.opposed?.rolls || isReplaced) return "";
  return localize("Card.Passive", { skill: formatResistanceName(opponent.against), value: opponent.difficulty });
}
