/** The contexts of a check's outcomes: their texts, their dice, and the buttons that apply them. */
import { isRequestOutcome } from "../../chat/request-effect.ts";
import {
  type ConsequenceAction,
  canScaleAction,
  getConsequenceActions,
  isBenefit,
  isCost,
  needsTarget,
  shiftsAttitude,
} from "../../consequences/actions.ts";
import { getPendingSeconds } from "../../consequences/elapsed-time.ts";
import { getLedgerKey } from "../../consequences/ledger-keys.ts";
import { getActionScale, isActionApplied } from "../../consequences/plan-actions.ts";
import type { CheckRecord } from "../../data/chat-message/card-state.ts";
import { applyAmendments } from "../../rules/grading/amendments.ts";
import type { CheckResult } from "../../rules/grading/grade.ts";
import type { ResolvedConsequence, ResolvedOutcome } from "../../rules/grading/outcomes.ts";
import { getValueKey } from "../../rules/ledger/changes.ts";
import { replayUntil } from "../../rules/ledger/ledger.ts";
import { getValue } from "../../rules/ledger/replay.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import { formatDuration, formatList, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { findLastEntry, getOwnLedger, getSourceStatus } from "../../world/actor-ledger.ts";
import { getConditionName } from "../../world/conditions.ts";
import { formatAttitudeShift } from "../api/attitude-labels.ts";
import { formatOutcome } from "../api/labels.ts";
import {
  type ApplyButtonContext,
  type RolledDiceContext,
  formatDiceFormula,
  prepareApplyButton,
  prepareRolledDice,
} from "./apply-button-context.ts";

/** One item of `partials/outcomes.hbs`. */
export interface OutcomeContext {
  id: string;
  text: string;
  /** Null until they are rolled. */
  dice: RolledDiceContext | null;
  consequenceButton: ApplyButtonContext | null;
  /** Shows the button that applies the outcome to the user's current target. */
  needsTarget: boolean;
  /** The label of the GM's button that advances world time. Empty if no time is pending. */
  advanceTimeLabel: string;
}

/** @param total The total of the outcome's dice, or their formula before they are rolled, or "" if it has none. */
function formatConsequence({ facts }: CheckRecord, consequence: ResolvedConsequence, total: string | number): string {
  switch (consequence.type) {
    case "condition": {
      const name = getConditionName(consequence.condition);
      const amount = consequence.amount ?? 0;
      if (getRuleset(facts.ruleset).conditions.find(({ id }) => id === consequence.condition)?.levels)
        return localize("Modifier.Worth", { name, value: formatSigned(amount) });
      return amount < 0 ? localize("Consequence.End", { name }) : name;
    }
    case "mark":
      return consequence.label;
    case "unmark":
      return "";
    case "spend":
      return localize("Consequence.Spend", { gear: localize(`Gear.${consequence.gear}`) });
    case "gain":
      return localize("Consequence.Gain", { total, gear: localize(`Gear.${consequence.gear}`) });
    case "attitude":
      return formatAttitudeShift(getRuleset(facts.ruleset), consequence.amount ?? 0);
    case "damage":
      return total === "" ? localize("Consequence.RollDamage") : localize("Consequence.Damage", { total });
    case "heal":
      return localize("Consequence.Heal", { total });
  }
}

/** The label of the button that applies an outcome. `total` is that of its dice, once they are rolled. */
export function formatConsequenceLabel(
  record: CheckRecord,
  { consequences, dice }: Pick<ResolvedOutcome, "consequences" | "dice">,
  total?: number,
): string {
  // Removals sort last, because "End Dying, Stable" would read as ending both conditions.
  const labels = consequences
    .toSorted((a, b) => Number((a.amount ?? 0) < 0) - Number((b.amount ?? 0) < 0))
    .map((consequence) => formatConsequence(record, consequence, total ?? formatDiceFormula(dice ?? "")))
    .filter(Boolean);
  return (
    formatList([...new Set(labels)]) ||
    (dice ? localize("Consequence.Roll", { dice: formatDiceFormula(dice) }) : localize("Consequence.Apply"))
  );
}

/** Whether `consequence` removes a condition that `actor` does not have, or did not have when it was applied. */
function isRedundantRemoval({ actor, consequence }: ConsequenceAction["parts"][number], ledgerKey: string): boolean {
  if (consequence.type !== "condition" || (consequence.amount ?? 0) >= 0) return false;
  const entry = findLastEntry(actor, ledgerKey);
  if (!entry || entry.undone) return actor.getConditionLevel(consequence.condition) === 0;
  return getValue(replayUntil(getOwnLedger(actor), entry.order), getValueKey("condition", consequence.condition)) === 0;
}

/** Null if a click would change nothing, or if a player views a consequence that was applied automatically. */
function prepareConsequenceButton(
  messageId: string,
  slot: string,
  record: CheckRecord,
  action: ConsequenceAction,
  costs: readonly ConsequenceAction[],
): ApplyButtonContext | null {
  const { outcome, parts } = action;
  const { user } = getGame();
  const total = applyAmendments(record).outcomeDice[outcome.id]?.total;
  const ledgerKey = getLedgerKey(messageId, slot, action.id);
  const isApplied = isActionApplied(messageId, slot, action);
  if ((parts.length === 0 && total !== undefined) || (isApplied && outcome.automatic && !user.isGM)) return null;
  const effectiveParts = parts.filter((part) => !isRedundantRemoval(part, ledgerKey));
  // With many opponents, every row would otherwise have a button that does nothing.
  if (action.row !== "" && !isApplied && parts.length > 0 && effectiveParts.length === 0) return null;
  const shownCosts = costs.filter((cost) => !isApplied || isActionApplied(messageId, slot, cost));
  const consequences = [
    ...(effectiveParts.length > 0 ? effectiveParts : parts),
    ...shownCosts.flatMap((cost) => cost.parts),
  ].map(({ consequence }) => consequence);
  const scale = getActionScale(messageId, slot, action);
  const label = formatConsequenceLabel(record, { ...outcome, consequences }, total && Math.floor(total * scale));
  const isFinal = parts.some(({ actor }) => getSourceStatus(actor, ledgerKey) === "final");
  const button = prepareApplyButton({
    label,
    isApplied,
    isFinal,
    scale: scale / action.defaultScale,
    canScale: canScaleAction(action, user),
  });
  return { ...button, outcomeId: outcome.id, opponentId: action.row };
}

/**
 * Returns a function that prepares the outcomes of the check, or of one of its opponents, and omits those with nothing
 * to show.
 * @param canApply Whether this user gets the buttons that apply consequences.
 */
export function createOutcomesPreparer(
  messageId: string,
  slot: string,
  record: CheckRecord,
  result: CheckResult,
  canApply: boolean,
): (outcomes: readonly ResolvedOutcome[]) => OutcomeContext[] {
  const { isGM } = getGame().user;
  const { outcomeDice } = applyAmendments(record);
  const actions = canApply
    ? getConsequenceActions(record, result).filter(
        (action) => isGM || !(isRequestOutcome(action.outcome.id) || shiftsAttitude(action)),
      )
    : [];
  const untargeted = canApply ? result.outcomes.filter((outcome) => needsTarget(record, outcome, result)) : [];
  // An outcome without text, such as a use limit, gets a target button only if no outcome with text has one.
  const hasTargetButton = (outcome: ResolvedOutcome): boolean =>
    untargeted.includes(outcome) && (outcome.text !== "" || untargeted.every(({ text }) => text === ""));
  const prepareButton = (action: ConsequenceAction): ApplyButtonContext | null => {
    if (isCost(action) && actions.some(isBenefit)) return null;
    return prepareConsequenceButton(messageId, slot, record, action, isBenefit(action) ? actions.filter(isCost) : []);
  };
  return (outcomes) =>
    outcomes.flatMap((outcome) => {
      const action = actions.find((candidate) => candidate.outcome === outcome);
      const consequenceButton = action ? prepareButton(action) : null;
      if (!outcome.text && !consequenceButton && !hasTargetButton(outcome)) return [];
      const pendingSeconds = isGM ? getPendingSeconds(record, outcome) : 0;
      return {
        id: outcome.id,
        text: formatOutcome(outcome),
        dice: prepareRolledDice(outcomeDice[outcome.id], outcome.dice),
        consequenceButton,
        needsTarget: hasTargetButton(outcome),
        advanceTimeLabel:
          pendingSeconds > 0 ? localize("Consequence.Elapse", { span: formatDuration(pendingSeconds) }) : "",
      };
    });
}
