/** Formats the bands of a ladder for cards and dialogs. */
import type { CheckSnapshot } from "../../rules/check/snapshot.ts";
import { type ReachedBand, findReachedBand } from "../../rules/grading/bands.ts";
import type { CheckResult } from "../../rules/grading/grade.ts";
import { addVerdictToScope } from "../../rules/grading/outcomes.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import type { Band } from "../../rules/schemas/ladder.ts";
import { getSetting } from "../../settings.ts";
import { formatNumber, localize } from "../../utils/localization.ts";
import { getWorldCatalogue } from "../../world/catalogue.ts";

export interface LadderBandContext {
  /** The totals that reach the band, such as "10 to 14". */
  range: string;
  label: string;
  text: string;
  /** The check's total is in this band. */
  isReached: boolean;
}

export function getBandLines({ text, benefits }: Band): string[] {
  return [text, ...benefits.map((benefit) => benefit.text)].filter(Boolean);
}

export function formatBandRange(bands: readonly Band[], { min }: Band): string {
  const nextMin = bands.find((band) => band.min !== null && (min === null || band.min > min))?.min ?? null;
  if (nextMin === null) return min === null ? localize("Ladder.Any") : localize("Ladder.From", { min });
  if (min === null) return localize("Ladder.UpTo", { max: nextMin - 1 });
  return min === nextMin - 1 ? formatNumber(min) : localize("Ladder.Between", { min, max: nextMin - 1 });
}

export function getLadderBands({ grading }: CheckSnapshot, { ladder }: ReachedBand): Band[] {
  return grading.ladders.find(({ id }) => id === ladder)?.bands ?? [];
}

export function prepareLadderContext(snapshot: CheckSnapshot, reachedBand: ReachedBand): LadderBandContext[] {
  const bands = getLadderBands(snapshot, reachedBand);
  return bands.map((band) => ({
    range: formatBandRange(bands, band),
    label: band.label,
    text: getBandLines(band).join(" "),
    isReached: band.min === reachedBand.min,
  }));
}

/** Suggests narration from the matching ladder of another rule set. The hint is not stored and has no rules effect. */
export function formatNarrationHint(
  { ruleset, skill }: CheckSnapshot,
  { total, degree, band, automatic }: CheckResult,
): string {
  const { hints } = getRuleset(ruleset);
  if (!hints || !skill || band || automatic || !getSetting("ladderHints")) return "";
  const hintSkill = getWorldCatalogue(getRuleset(hints.ruleset)).find(({ id }) => id === hints.skills[skill.id]);
  const hintBand = findReachedBand(
    hintSkill?.always?.ladders ?? [],
    [addVerdictToScope({ total }, degree, null)],
    total,
  );
  return hintBand ? localize("Ladder.Hint", { label: hintBand.label, text: getBandLines(hintBand).join(" ") }) : "";
}
