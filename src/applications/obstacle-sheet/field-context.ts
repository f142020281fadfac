/** The context of `partials/obstacle-field.hbs`: one text field or select of the obstacle sheet. */
import { localize } from "../../utils/localization.ts";
import type { SelectOption } from "../api/labels.ts";
import { type DraftObject, getDraftValue } from "./draft.ts";

/** Text that a reader has rejected. */
export interface InvalidInput {
  text: string;
  message: string;
}

/** What the form shows. Each map is keyed by path. */
export interface FormState {
  draft: DraftObject;
  invalidInputs: ReadonlyMap<string, InvalidInput>;
  /** The Difficulties that are being typed. */
  previewDifficulties: ReadonlyMap<string, number | null>;
  /** The path of the first schema error in `draft`. */
  errorPath: string | undefined;
  readOnly: boolean;
}

export interface FieldContext {
  path: string;
  label: string;
  value: string;
  isInvalid: boolean;
  readOnly: boolean;
  /** Set for a select. */
  options?: SelectOption[];
}

export function formatDraftValue(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** @param options The choices of a select. A stored value that is not among them is added, so that it is kept. */
export function prepareFieldContext(
  { draft, invalidInputs, errorPath, readOnly }: FormState,
  path: string,
  label: string,
  options?: readonly SelectOption[],
): FieldContext {
  const value = invalidInputs.get(path)?.text ?? formatDraftValue(getDraftValue(draft, path));
  const field = { path, label, value, isInvalid: invalidInputs.has(path) || path === errorPath, readOnly };
  if (!options) return field;
  const choices = options.map((option) => ({ ...option, selected: option.value === value }));
  if (value !== "" && !choices.some(({ selected }) => selected))
    choices.push({ value, label: localize("ObstacleSheet.Unknown", { name: value }), selected: true });
  return { ...field, options: choices };
}
