/** The context of the GM's form in `item/obstacle.hbs`. */
import { DEGREES } from "../../rules/grading/degree.ts";
import { MAX_APPROACHES } from "../../rules/schemas/obstacle.ts";
import type { FieldError } from "../../rules/validation/errors.ts";
import { formatFieldError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import type { SelectOption, SelectOptionGroup } from "../api/labels.ts";
import { prepareCheckOptionGroups } from "../dialogs/check-options.ts";
import { type ApproachFormContext, createStateOptions, prepareApproachesContext } from "./approach-context.ts";
import { type DraftObject, findDraftError } from "./draft.ts";
import { type FieldContext, type FormState, prepareFieldContext } from "./field-context.ts";
import { createRepairEdits } from "./form-edits.ts";

const LABELLED_KEYS = [
  "approaches",
  "bar",
  "condition",
  "damage",
  "difficulty",
  "healing",
  "label",
  "passive",
  "raise",
  "retry",
  "secret",
  "state",
  "states",
  "text",
] as const;

export interface ObstacleFormContext {
  draft: DraftObject;
  states: SelectOption[];
  goals: FieldContext[];
  approaches: ApproachFormContext[];
  /** The checks that can be added. Empty if no approach can be added. */
  checkGroups: SelectOptionGroup[];
  errors: string[];
  canRepair: boolean;
  canDiscard: boolean;
}

/** A key that has no field in the form is shown as it is stored. */
function formatKey(key: string): string {
  const degree = DEGREES.find((each) => each === key);
  const labelledKey = LABELLED_KEYS.find((each) => each === key);
  if (degree) return localize(`Degree.${degree}`);
  return labelledKey ? localize(`ObstacleSheet.Field.${labelledKey}`) : key;
}

/** The labels of the segments of `path`. An approach's name replaces its first two. */
function getPathLabels(path: string, approaches: readonly ApproachFormContext[]): string[] {
  const [root = "", id, ...keys] = path.split(".");
  if (id === undefined) return [formatKey(root)];
  return [approaches.find((approach) => approach.id === id)?.name ?? id, ...keys.map(formatKey)];
}

function formatDraftError(error: FieldError, approaches: readonly ApproachFormContext[]): string {
  return `${getPathLabels(error.field, approaches).join(" › ")}: ${formatFieldError(error)}`;
}

/** @param hasEdits `input.draft` differs from the stored definition. */
export function prepareObstacleFormContext(
  input: Omit<FormState, "errorPath">,
  hasEdits: boolean,
): ObstacleFormContext {
  const { draft, invalidInputs, readOnly } = input;
  const error = findDraftError(draft);
  const state = { ...input, errorPath: error?.field };
  const checkGroups = prepareCheckOptionGroups(true, true);
  const approaches = prepareApproachesContext(state, checkGroups);
  // A reader's message starts with the label of the field.
  const errors = [...invalidInputs].map(([path, { message }]) =>
    localize("Editor.Unsaved", { why: [...getPathLabels(path, approaches).slice(0, -1), message].join(" › ") }),
  );
  if (error) {
    const why = formatDraftError(error, approaches);
    errors.push(localize(hasEdits ? "Editor.Unsaved" : "ObstacleSheet.Invalid", { why }));
  }
  return {
    draft,
    states: createStateOptions([draft.state]),
    goals: [
      prepareFieldContext(state, "successes", localize("ObstacleSheet.Successes")),
      prepareFieldContext(state, "failures", localize("ObstacleSheet.Failures")),
    ],
    approaches,
    checkGroups: readOnly || approaches.length >= MAX_APPROACHES ? [] : checkGroups,
    errors,
    canRepair: !readOnly && error !== undefined && createRepairEdits(draft, error).length > 0,
    canDiscard: hasEdits || invalidInputs.size > 0,
  };
}
