/** Validates that outcomes, follow-ups and bands cannot contradict a check's verdict. */
import { FieldError, VALIDATION_MESSAGES } from "../validation/errors.ts";
import { evaluateFormula, getFormulaNames } from "../validation/formula.ts";
import { listOutcomes } from "./formula-references.ts";
import type { Ladder } from "./ladder.ts";
import { type Outcome, VERDICT_VARIABLES, getOutcomeFormulas, isOnTarget } from "./outcome.ts";
import type { StatedDegree } from "./stated-degree.ts";
import type { Mechanics } from "./use.ts";

/** Returns false if `when` is false under `degree` whatever its other variables are. */
function canHold(when: string | undefined, degree: "success" | "failure"): boolean {
  if (when === undefined) return true;
  const success = degree === "success";
  return (success ? [false] : [false, true]).some((partial) => {
    const value = evaluateFormula(when, { success, partial, failed: !success });
    return value === null || Boolean(value);
  });
}

/** Returns true if `when` reads neither the margin nor enough of the degree to exclude one verdict. */
function holdsUnderBothVerdicts(when: string | undefined): boolean {
  return canHold(when, "success") && canHold(when, "failure") && !getFormulaNames(when ?? "0").has("margin");
}

function* validateDegree(when: string | undefined, degree: StatedDegree, path: string): Generator<FieldError> {
  if (degree !== undefined && degree !== "any" && !canHold(when, degree))
    yield new FieldError(`${path}.degree`, VALIDATION_MESSAGES.contradictsWhen);
}

function* validateLadder({ when, bands }: Ladder, path: string): Generator<FieldError> {
  for (const [index, { degree }] of bands.entries()) {
    yield* validateDegree(when, degree, `${path}.bands.${index}`);
    if (degree === "failure" && bands.slice(0, index).some((band) => band.degree === "success"))
      yield new FieldError(`${path}.bands.${index}.degree`, VALIDATION_MESSAGES.failureAboveSuccess);
  }
}

/** Yields an error for each stated degree that contradicts its own definition. */
export function* validateDegrees(mechanics: Mechanics, path: string): Generator<FieldError> {
  for (const [field, { when, degree, decides }] of listOutcomes(mechanics)) {
    yield* validateDegree(when, degree, `${path}.${field}`);
    const readsVerdict = VERDICT_VARIABLES.some((name) => getFormulaNames(when ?? "0").has(name));
    if (decides && (readsVerdict || degree === undefined || degree === "any"))
      yield new FieldError(`${path}.${field}.decides`, VALIDATION_MESSAGES.cannotDecide);
  }
  for (const { id, when, degree } of mechanics.followUps)
    yield* validateDegree(when, degree, `${path}.followUps.${id}`);
  for (const ladder of mechanics.ladders) yield* validateLadder(ladder, `${path}.ladders.${ladder.id}`);
}

function describesResult(outcome: Outcome): boolean {
  return (
    outcome.consequences.some(isOnTarget) ||
    getOutcomeFormulas(outcome).some((formula) => getFormulaNames(formula).has("total"))
  );
}

/**
 * Yields an error for each band, and each outcome that reads the total or changes a target, that can be shown under
 * both verdicts and has no `degree`. Only the packs must pass: homebrew may omit `degree`.
 */
export function* findMissingDegrees(mechanics: Mechanics, path: string): Generator<FieldError> {
  for (const [field, outcome] of listOutcomes(mechanics)) {
    if (outcome.degree === undefined && describesResult(outcome) && holdsUnderBothVerdicts(outcome.when))
      yield new FieldError(`${path}.${field}.degree`, VALIDATION_MESSAGES.missing);
  }
  for (const { id, when, bands } of mechanics.ladders) {
    const index = bands.findIndex(({ degree }) => degree === undefined);
    if (index >= 0 && holdsUnderBothVerdicts(when))
      yield new FieldError(`${path}.ladders.${id}.bands.${index}.degree`, VALIDATION_MESSAGES.missing);
  }
}
