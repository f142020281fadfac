import type { CheckOptions } from "../../checks/config.ts";
import type { InputValue } from "../../rules/check/snapshot.ts";
import type { Input } from "../../rules/schemas/use.ts";
import { DiceFormula } from "../../rules/validation/dice-formula.ts";
import { MAX_NUMBER, parseSchema } from "../../rules/validation/fields.ts";
import { parseNumber } from "../../rules/validation/text.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { formatNumber } from "../../utils/localization.ts";
import { type FormControl, isPressed } from "./actions.ts";

/** Reads the check options in the data attributes of a control. */
export function readCheckDataset({
  skill,
  subject,
  use,
  ability,
  save,
  initiative,
  weapon,
}: DOMStringMap): CheckOptions {
  const entries = Object.entries({ skill, subject, use, ability, save, weapon }).filter(([, value]) => value);
  return { ...Object.fromEntries(entries), ...(initiative !== undefined && { initiative: true }) };
}

export interface Bounds {
  min?: number | undefined;
  max?: number | undefined;
  integer?: boolean | undefined;
}

export function getControlLabel(control: FormControl): string {
  return (control.ariaLabel ?? control.labels?.[0]?.textContent ?? "").trim();
}

/** Returns null if `control` is empty. Throws a `UserFacingError` if its value is not a number within the bounds. */
export function readNumberField(
  control: FormControl,
  { min = -MAX_NUMBER, max = MAX_NUMBER, integer = true }: Bounds = {},
): number | null {
  if (control.value.trim() === "") return null;
  const value = parseNumber(control.value);
  const errorData = {
    field: getControlLabel(control),
    typed: control.value.slice(0, 40),
    min: formatNumber(min),
    max: formatNumber(max),
  };
  if (value === null) throw new UserFacingError("NotNumber", errorData);
  if (integer && !Number.isInteger(value)) throw new UserFacingError("NotWhole", errorData);
  if (value < min || value > max) throw new UserFacingError("OutOfRange", errorData);
  return value;
}

/** Returns undefined if `control` is empty. Throws a `FieldError` that names its label if it is not a sum of dice. */
export function readDiceField(control: FormControl): string | undefined {
  return control.value.trim() === "" ? undefined : parseSchema(DiceFormula, control.value, getControlLabel(control));
}

/** The command arguments of a click in `partials/apply-button.hbs`. A second click on a factor restores the whole amount. */
export function readToggle({ scale }: DOMStringMap, control: HTMLElement): { applied: boolean; scale?: 0.5 | 1 | 2 } {
  if (scale === undefined) return { applied: !isPressed(control) };
  return { applied: true, scale: isPressed(control) ? 1 : scale === "2" ? 2 : 0.5 };
}

export function readInputField(control: FormControl, { type, min, max }: Input): InputValue {
  return type === "number" ? readNumberField(control, { min, max, integer: false }) : control.value || null;
}
