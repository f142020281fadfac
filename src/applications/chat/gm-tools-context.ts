/** The GM-only section of a check: rulings, the answer form and undo. */
import { POLICIES, getExposure } from "../../chat/policy.ts";
import { getRollerPlayerIds } from "../../chat/roller.ts";
import { hasUnrevealedOutcomes } from "../../chat/visibility.ts";
import { needsAnswer } from "../../checks/answer.ts";
import type { CardState, CheckRecord } from "../../data/chat-message/card-state.ts";
import type { CheckSnapshot } from "../../rules/check/snapshot.ts";
import { type CheckChange, applyAmendments, getActiveAmendments } from "../../rules/grading/amendments.ts";
import type { CheckResult } from "../../rules/grading/grade.ts";
import { needsDifficulty } from "../../rules/grading/outcomes.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import { getSetting } from "../../settings.ts";
import { formatDuration, localize } from "../../utils/localization.ts";
import { type DifficultyButton, prepareDifficultyButtons } from "../api/difficulty-buttons.ts";
import { type InputContext, prepareInputContext } from "../dialogs/check-fields-context.ts";
import { type AnswerFormContext, prepareAnswerFormContext } from "./answer-context.ts";
import type { Draft } from "./ui-state.ts";

/** The context of `partials/difficulty-picker.hbs`. */
export interface DifficultyPickerContext {
  buttons: DifficultyButton[];
  /** The value of the text field. */
  difficulty: number | null;
}

export interface UndoButtonContext {
  amendmentId: string;
  /** Describes the amendment. */
  label: string;
}

export interface GmToolsContext {
  /** The "More" section is open. */
  isExpanded: boolean;
  /** The use's inputs that only a GM can set. */
  inputs: InputContext[];
  /** Null for initiative and for an automatic check. */
  difficultyPicker: DifficultyPickerContext | null;
  /** Shows `difficultyPicker` above the "More" section, instead of inside it. */
  needsDifficulty: boolean;
  /** Null if the check hides nothing, or if no player owns the roller. */
  answerForm: AnswerFormContext | null;
  /** Shows `answerForm` above the "More" section, instead of inside it. */
  needsAnswer: boolean;
  /** The reasons for which the GM can force a failure, with one button each. */
  forcedFailureReasons: string[];
  canRevealOutcomes: boolean;
  canDenyPartial: boolean;
  canGrantPartial: boolean;
  /** A Boost was chosen before the roll. */
  canRefundBoost: boolean;
  undoButtons: UndoButtonContext[];
}

/** Empty for a change that cannot be undone. */
function formatChange(change: CheckChange, { facts, candidates = [] }: CheckRecord): string {
  const { grading, opponents, cutOff = [] } = facts;
  const getName = (opponentId: string): string =>
    [...opponents, ...cutOff, ...candidates].find(({ id }) => id === opponentId)?.name ?? "";
  switch (change.kind) {
    case "boost":
      return localize("Boost.Name");
    case "difficulty":
      return localize("Ruling.Difficulty", { value: change.value ?? "" });
    case "input":
      return grading.inputs.find(({ id }) => id === change.input)?.label ?? change.input;
    case "partial":
      return localize(change.granted ? "Ruling.Granted" : "Ruling.Denied");
    case "doom":
      return change.label;
    case "strike":
      return localize("Ruling.Struck", { name: getName(change.opponent) });
    case "restore":
      return localize("Stealth.Restored", { name: getName(change.opponent) });
    case "aim":
      return localize("Card.Targets", { names: change.opponent.name });
    case "throw":
      return localize("Ruling.Thrown", { total: change.total });
    case "elapse":
      return localize("Ruling.Elapsed", { span: formatDuration(change.seconds) });
    case "answer":
      return localize(change.text ? "Ruling.Whispered" : "Ruling.AnsweredAloud");
    case "refund":
    case "tell":
      return "";
  }
}

export function prepareDifficultyPickerContext({
  ruleset,
  difficulty,
  grading,
}: CheckSnapshot): DifficultyPickerContext {
  return { buttons: prepareDifficultyButtons(getRuleset(ruleset), difficulty, grading.difficulties), difficulty };
}

export function prepareGmToolsContext(
  card: CardState,
  record: CheckRecord,
  result: CheckResult,
  draft: Draft,
): GmToolsContext {
  const snapshot = applyAmendments(record).facts;
  const { grading } = snapshot;
  const isGradable = snapshot.kind !== "initiative" && !result.automatic;
  const gmInputs = grading.inputs.filter(({ gm }) => gm);
  const isVerdictHidden = !POLICIES[getExposure(card, true)].verdict;
  const hasHiddenInformation = isVerdictHidden || gmInputs.length > 0 || grading.opposed?.observers !== undefined;
  const canAnswer = hasHiddenInformation && getRollerPlayerIds(record).length > 0;
  const needsInput = grading.difficulty !== undefined && gmInputs.some(({ optional }) => !optional);
  // A search without a target may be for an object, whose Difficulty does not depend on nearby creatures.
  const isUntargetedSearch =
    Boolean(grading.opposed?.any) &&
    result.difficultyFrom === "opponent" &&
    result.targets.every(({ observer }) => observer);
  return {
    isExpanded: draft.isExpanded ?? false,
    inputs: gmInputs.map((input) => prepareInputContext(input, snapshot.inputs[input.id])),
    difficultyPicker: isGradable ? prepareDifficultyPickerContext(snapshot) : null,
    needsDifficulty:
      isGradable &&
      !card.request &&
      (result.degree === null || isUntargetedSearch) &&
      !needsInput &&
      needsDifficulty(grading),
    answerForm: canAnswer ? prepareAnswerFormContext(record, result, draft) : null,
    needsAnswer: canAnswer && isVerdictHidden && needsAnswer(card, record),
    forcedFailureReasons: snapshot.doomed === undefined ? (snapshot.dooms ?? []) : [],
    canRevealOutcomes: hasUnrevealedOutcomes(card, record, result, getSetting("veilNumbers")),
    canDenyPartial: [result, ...result.targets].some(({ degree }) => degree === "partial"),
    canGrantPartial:
      isGradable &&
      result.degree === "failure" &&
      getRuleset(snapshot.ruleset).partialWithin > 0 &&
      snapshot.kind !== "save" &&
      !result.forced,
    canRefundBoost: snapshot.boost !== undefined,
    undoButtons: getActiveAmendments(record.amendments)
      .map(({ id, change }) => ({ amendmentId: id, label: formatChange(change, record) }))
      .filter(({ label }) => label),
  };
}
