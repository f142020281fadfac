/** Converts the controls and buttons of the obstacle sheet to edits of its draft. */
import * as v from "valibot";
import type { RequestedCheck } from "../../data/chat-message/roll-request.ts";
import { DEGREES } from "../../rules/grading/degree.ts";
import { ApproachId, MAX_OBSTACLE_GOAL } from "../../rules/schemas/obstacle.ts";
import type { FieldError } from "../../rules/validation/errors.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { type FormControl, isChecked } from "../api/actions.ts";
import { getControlLabel, readDiceField, readNumberField } from "../api/form-values.ts";
import { parseCheckOption } from "../dialogs/check-options.ts";
import { type DraftEdit, type DraftObject, getDraftValue, toDraftObject } from "./draft.ts";

/** In the order of the keys in the value of a check's `<option>`. */
export const CHECK_KEYS = ["skill", "subject", "use", "ability", "save"] as const;

/** Shorter than the limit of `ApproachId`, to allow a numeric suffix. */
const MAX_ID_PREFIX_LENGTH = 32;

function readGoal(control: FormControl, min: number): number {
  const goal = readNumberField(control, { min, max: MAX_OBSTACLE_GOAL });
  if (goal === null && min > 0) throw new UserFacingError("Required", { field: getControlLabel(control) });
  return goal ?? 0;
}

function readCheckedValues(control: FormControl): string[] {
  const checkboxes = control.closest("[role=group]")?.querySelectorAll<HTMLInputElement>(":checked") ?? [];
  return [...checkboxes].map(({ value }) => value);
}

/** By the last segment of the control's path. Any other control has text. Undefined deletes the key. */
const READERS: Partial<Record<string, (control: FormControl) => unknown>> = {
  successes: (control) => readGoal(control, 1),
  failures: (control) => readGoal(control, 0),
  difficulty: (control) => readNumberField(control) ?? undefined,
  raise: (control) => readNumberField(control) ?? undefined,
  damage: readDiceField,
  healing: readDiceField,
  passive: (control) => isChecked(control) || undefined,
  secret: ({ value }) => (value === "" ? undefined : value === "true"),
  states: readCheckedValues,
};

/** Throws a `UserFacingError` or a `FieldError` if the text of `control` is not a valid number or sum of dice. */
export function readControlEdits(path: string, control: FormControl): DraftEdit[] {
  const key = path.slice(path.lastIndexOf(".") + 1);
  if (key === "check") {
    const check = parseCheckOption(control.value);
    return CHECK_KEYS.map((checkKey) => [path.slice(0, -key.length) + checkKey, check[checkKey]]);
  }
  const readValue = READERS[key];
  return [[path, readValue ? readValue(control) : control.value.trim() || undefined]];
}

export function getDraftApproaches(draft: DraftObject): DraftObject {
  return toDraftObject(draft.approaches);
}

function createApproachId(name: string, usedIds: readonly string[]): string {
  const prefix = name.slice(0, MAX_ID_PREFIX_LENGTH);
  let id = prefix;
  for (let suffix = 2; usedIds.includes(id); suffix++) id = `${prefix}-${suffix}`;
  return id;
}

/**
 * The first approach to a hidden obstacle that is not a save is the one that finds it.
 * @param loggedIds The approaches that the logs name. A new approach with one of these ids would inherit its attempts.
 */
export function createAdditionEdit(draft: DraftObject, check: RequestedCheck, loggedIds: readonly string[]): DraftEdit {
  const approaches = getDraftApproaches(draft);
  const name = check.use ?? check.skill ?? check.save ?? check.ability ?? "approach";
  const id = createApproachId(name, [...Object.keys(approaches), ...loggedIds]);
  const isFirstCheck = Object.values(approaches).every((approach) => toDraftObject(approach).save !== undefined);
  const isSearch = draft.state === "hidden" && check.save === undefined && isFirstCheck;
  return [`approaches.${id}`, { ...check, ...(isSearch && { states: ["hidden"] }) }];
}

/** Also clears each `bar` that names the approach. */
export function createRemovalEdits(draft: DraftObject, id: string): DraftEdit[] {
  const barPaths = Object.keys(getDraftApproaches(draft))
    .flatMap((otherId) => DEGREES.map((degree) => `approaches.${otherId}.${degree}.bar`))
    .filter((path) => getDraftValue(draft, path) === id);
  return [...barPaths, `approaches.${id}`].map((path) => [path, undefined]);
}

/** Replaces an invalid id, or deletes an invalid value. Empty if the user must choose what to remove. */
export function createRepairEdits(draft: DraftObject, { field, messageKey }: FieldError): DraftEdit[] {
  const [root, id] = field.split(".");
  if (root !== "approaches" || id === undefined || messageKey === "damageOrHealing") return [];
  if (v.safeParse(ApproachId, id).success) return [[field.replace(/\.states\.\d+$/, ".states"), undefined]];
  const approaches = getDraftApproaches(draft);
  return [
    [`approaches.${id}`, undefined],
    [`approaches.${createApproachId("approach", Object.keys(approaches))}`, approaches[id]],
  ];
}
