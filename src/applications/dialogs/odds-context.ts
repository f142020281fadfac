/** The context of the check dialog's Difficulty controls and odds. */
import { getViewer } from "../../chat/viewer.ts";
import { canSeeDifficulty } from "../../chat/visibility.ts";
import type { CheckConfig } from "../../data/chat-message/check-config.ts";
import type { Check } from "../../rules/check/check.ts";
import { type Odds, computeOdds } from "../../rules/check/odds.ts";
import { DEGREES, type Degree } from "../../rules/grading/degree.ts";
import { getDicePool } from "../../rules/grading/dice.ts";
import { adjustDifficulty } from "../../rules/grading/difficulty.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import { formatList, formatNumber, formatPercent, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { type DifficultyButton, prepareDifficultyButtons } from "../api/difficulty-buttons.ts";
import { DEGREE_ICONS } from "../api/labels.ts";
import { formatBandRange, getLadderBands } from "../chat/ladder-context.ts";

interface ChanceContext {
  /** The probability, formatted. */
  chance: string;
  /** The probability from 0 to 100, as the width of a bar. */
  percent: number;
}

/** One segment of `partials/odds.hbs`. */
interface DegreeOddsContext extends ChanceContext {
  degree: Degree;
  icon: string;
  name: string;
}

interface BandOddsContext extends ChanceContext {
  /** The totals in the band, such as "10–14". */
  range: string;
  label: string | undefined;
}

interface DifficultyOddsButton extends DifficultyButton {
  /** `value` after the check's Difficulty adjustments, formatted. */
  adjustedValue: string;
  /** The chance of success at `adjustedValue`. */
  chance: string;
}

interface DifficultyFieldContext {
  /** The Difficulty that the user has entered. */
  value: number | null;
  /** The Difficulty that the use or a target supplies. */
  placeholder: string;
  /** States the final Difficulty, if adjustments make it differ from `value`. */
  adjustmentHint: string | null;
  /** The buttons come from a use's table, and have long labels. */
  hasTable: boolean;
  buttons: DifficultyOddsButton[];
}

export interface OddsContext {
  /** The names of the targets, as one list. Observers are excluded. */
  targetNames: string;
  /** Null if the GM or a request sets the Difficulty. */
  difficulty: DifficultyFieldContext | null;
  bands: BandOddsContext[];
  /** Empty if the odds are unknown or hidden. */
  odds: DegreeOddsContext[];
  /** Shown if both `bands` and `odds` are empty. */
  noOddsHint: string;
}

function prepareChanceContext(probability: number): ChanceContext {
  return { chance: formatPercent(probability), percent: probability * 100 };
}

function prepareDegreeOddsContext(odds: Odds): DegreeOddsContext[] {
  return DEGREES.filter((degree) => degree !== "partial" || odds.partial > 0).map((degree) => ({
    degree,
    icon: DEGREE_ICONS[degree],
    name: localize(`Degree.${degree}`),
    ...prepareChanceContext(odds[degree]),
  }));
}

/** The dice and bonus of `check`, such as "2d10 + 3". */
export function formatRollFormula({ facts, advantage, bonus }: Check): string {
  const { rolledCount: thrown, keptCount: kept, faces, keep } = getDicePool(getRuleset(facts.ruleset), advantage);
  const dice =
    thrown === kept
      ? `${thrown}d${faces}`
      : localize(`Dialog.${kept === 1 ? "KeepOne" : "Keep"}.${keep}`, { kept, dice: `${thrown}d${faces}` });
  return bonus === 0 ? dice : `${dice} ${formatSigned(bonus).replace(/^./, "$& ")}`;
}

function prepareDifficultyFieldContext(check: Check, config: CheckConfig): DifficultyFieldContext {
  const { facts, advantage, bonus, difficulty, difficultyFrom } = check;
  const ruleset = getRuleset(facts.ruleset);
  const addOdds = (button: DifficultyButton): DifficultyOddsButton => {
    const adjustedValue = adjustDifficulty(facts, button.value);
    const { success } = computeOdds(ruleset, facts.options, advantage, bonus, adjustedValue);
    return {
      ...button,
      adjustedValue: formatNumber(adjustedValue),
      chance: formatPercent(facts.doomed !== undefined ? 0 : facts.assured !== undefined ? 1 : success),
    };
  };
  const isEntered = difficultyFrom === "given";
  return {
    value: config.difficulty,
    placeholder: isEntered || difficulty === null ? "" : formatNumber(difficulty),
    adjustmentHint:
      config.difficulty !== null && difficulty !== null && difficulty !== config.difficulty
        ? localize("Dialog.ComesTo", { value: difficulty })
        : null,
    hasTable: facts.grading.difficulties.length > 1,
    buttons:
      difficultyFrom === null || isEntered
        ? prepareDifficultyButtons(ruleset, config.difficulty, facts.grading.difficulties).map(addOdds)
        : [],
  };
}

export function prepareOddsContext(check: Check, config: CheckConfig): OddsContext {
  const { facts } = check;
  const { grading } = facts;
  const isDifficultyVisible = canSeeDifficulty(check, getViewer());
  const targetNames = facts.opponents.filter(({ observer }) => !observer).map(({ name }) => name);
  const needsGmInput = grading.difficulty !== undefined && grading.inputs.some(({ gm }) => gm);
  const isRequestWithoutDifficulty = config.request !== undefined && check.difficulty === null;
  const isSetByGm =
    !getGame().user.isGM &&
    (!isDifficultyVisible || isRequestWithoutDifficulty || needsGmInput || grading.opposed?.observers !== undefined);
  // A player's dialog must not reveal whether the check has observers.
  const dependsOnObservers = targetNames.length === 0 || grading.opposed?.every === true;
  const odds = isDifficultyVisible && !(isSetByGm && dependsOnObservers) ? check.odds : null;
  const showBands = isDifficultyVisible || grading.ladders.every(({ when }) => when === undefined);
  return {
    targetNames: formatList(targetNames),
    difficulty: isSetByGm || config.request || config.obstacle ? null : prepareDifficultyFieldContext(check, config),
    bands: (showBands ? check.bands : []).map((band) => ({
      range: formatBandRange(getLadderBands(facts, band), band),
      label: band.label,
      ...prepareChanceContext(band.chance),
    })),
    odds: odds && !check.automatic ? prepareDegreeOddsContext(odds) : [],
    noOddsHint: localize(
      check.automatic
        ? "Dialog.Automatic"
        : grading.opposed?.rolls && targetNames.length > 0
          ? "Dialog.Contested"
          : isSetByGm
            ? "Dialog.GmKnows"
            : "Dialog.PickDifficulty",
    ),
  };
}
