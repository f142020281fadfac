import type { VisibleResult } from "../../chat/visibility.ts";
import type { CheckSnapshot } from "../../rules/check/snapshot.ts";
import type { ReachedBand } from "../../rules/grading/bands.ts";
import type { Degree } from "../../rules/grading/degree.ts";
import { adjustDifficulty } from "../../rules/grading/difficulty.ts";
import type { CheckResult, Grade } from "../../rules/grading/grade.ts";
import { needsDifficulty } from "../../rules/grading/outcomes.ts";
import { formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { DEGREE_ICONS } from "../api/labels.ts";
import { getLadderBands } from "./ladder-context.ts";

/** The suffix of an `apt-tone-` class, which sets the colour. `open` is for a result that has no degree. */
export type Tone = Degree | "open" | "band";

/** The headline of a result. The icon and the label carry its meaning without the colour. */
export interface VerdictContext {
  tone: Tone;
  /** A Font Awesome class. */
  icon: string;
  label: string;
  /** A second line, such as the Difficulty and the margin. May be empty. */
  detail: string;
}

export function createDegreeVerdict(degree: Degree, label: string, detail = ""): VerdictContext {
  return { tone: degree, icon: DEGREE_ICONS[degree], label, detail };
}

export function createOpenVerdict(icon: string, label: string, detail = ""): VerdictContext {
  return { tone: "open", icon, label, detail };
}

function formatDegree(degree: Degree, isCritical: boolean, isNearMiss: boolean): string {
  if (degree === "partial") return localize(isNearMiss ? "Degree.near-miss" : "Degree.partial");
  return localize(isCritical ? `Degree.critical-${degree}` : `Degree.${degree}`);
}

/** The verdict of a check or of one opponent's row. Null if the grade has no degree. */
export function prepareGradeVerdict(
  { degree, critical, difficulty, margin }: Grade,
  isNearMiss: boolean,
): VerdictContext | null {
  if (degree === null) return null;
  const detail =
    difficulty === null || margin === null
      ? ""
      : localize("Card.Against", { difficulty, margin: formatSigned(margin) });
  return createDegreeVerdict(degree, formatDegree(degree, critical, isNearMiss), detail);
}

function formatOpponentTally({ targets }: CheckResult): string {
  const gradedTargets = targets.filter(({ degree }) => degree !== null);
  const successCount = gradedTargets.filter(({ degree }) => degree === "success").length;
  return gradedTargets.length > 1 ? localize("Card.Beats", { beaten: successCount, count: gradedTargets.length }) : "";
}

function prepareBandVerdict(snapshot: CheckSnapshot, band: ReachedBand): VerdictContext {
  const bands = getLadderBands(snapshot, band);
  const step = bands.findIndex(({ min }) => min === band.min) + 1;
  return {
    tone: "band",
    icon: "fa-stairs",
    label: band.label,
    detail: localize("Ladder.Step", { step, steps: bands.length }),
  };
}

/** Names the highest Difficulty in the use's table that `total` meets, or the lowest if it meets none. */
function prepareDifficultyTableVerdict(snapshot: CheckSnapshot, total: number): VerdictContext {
  const difficulties = snapshot.grading.difficulties
    .map(({ value, label = "" }) => ({ value: adjustDifficulty(snapshot, value), label }))
    .sort((a, b) => a.value - b.value);
  const highestMet = difficulties.findLast(({ value }) => total >= value);
  const { value = 0, label = "" } = highestMet ?? difficulties[0] ?? {};
  return createOpenVerdict("fa-signal", localize(highestMet ? "Card.Meets" : "Card.ShortOf", { value }), label);
}

export function prepareVerdictContext(
  snapshot: CheckSnapshot,
  { result, verdictWithheld }: VisibleResult,
): VerdictContext {
  const verdict = prepareGradeVerdict(result, result.nearMiss);
  if (verdict) {
    const forcedReason = snapshot.doomed ?? snapshot.assured;
    if (forcedReason !== undefined) return { ...verdict, detail: forcedReason };
    if (result.automatic && result.degree === "success") return { ...verdict, label: localize("Card.NoRoll") };
    // The margin of a forced result would contradict its degree.
    return result.forced || result.difficultyFrom === "opponent"
      ? { ...verdict, detail: formatOpponentTally(result) }
      : verdict;
  }
  if (snapshot.kind === "initiative") return createOpenVerdict("fa-bolt", localize("Check.Initiative"));
  if (result.band) return prepareBandVerdict(snapshot, result.band);
  if (result.outcomes.some(({ text }) => text) && !needsDifficulty(snapshot.grading))
    return createOpenVerdict("fa-signal", localize("Card.Result"));
  if (verdictWithheld) return createWithheldVerdict();
  if (snapshot.grading.difficulties.length > 1) return prepareDifficultyTableVerdict(snapshot, result.total);
  if (result.reaches === null) return createOpenVerdict("fa-signal", localize("Card.ReachesNothing"));
  const difficulty = localize(`Difficulty.${result.reaches}`);
  return createOpenVerdict("fa-signal", localize("Card.Reaches", { difficulty }));
}

/** A GM lacks a verdict only while this browser lacks the card's key. */
export function createWithheldVerdict(): VerdictContext {
  return getGame().user.isGM
    ? createOpenVerdict("fa-key", localize("Card.NeedsKey"))
    : createOpenVerdict("fa-eye-slash", localize("Card.GmKnows"));
}
