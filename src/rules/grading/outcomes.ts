import {
  type Consequence,
  type FollowUp,
  type Outcome,
  VERDICT_VARIABLES,
  getOutcomeFormulas,
} from "../schemas/outcome.ts";
import { contradictsVerdict } from "../schemas/stated-degree.ts";
import type { Grading } from "../schemas/use.ts";
import {
  type FormulaScope,
  evaluateFormula,
  evaluateNumber,
  getFormulaNames,
  isConditionMet,
} from "../validation/formula.ts";
import type { Degree } from "./degree.ts";

/** A consequence with its formulas evaluated. `amount` is the levels or steps, the mark's value or the uses spent. */
export type ResolvedConsequence = Consequence & { amount: number | null; times?: number | undefined };

export interface ResolvedOutcome {
  id: string;
  /** Still contains the `{name}` placeholders, so that `values` can be formatted in the viewer's locale. */
  text: string;
  values: Record<string, number | string>;
  /** A dice formula to roll from the card. */
  dice?: string | undefined;
  elapses?: Outcome["elapses"];
  automatic?: boolean;
  consequences: ResolvedConsequence[];
  /** True if the outcome's `when` reads the margin or the degree. */
  judged: boolean;
}

export type ResolvedFollowUp = Omit<FollowUp, "when" | "degree" | "difficulty" | "outcomes"> & {
  difficulty: number | null;
};

function dependsOnVerdict({ when = "0" }: Outcome): boolean {
  return VERDICT_VARIABLES.some((name) => getFormulaNames(when).has(name));
}

/** Returns false for a use whose result depends only on the total, such as Soften fall. */
export function needsDifficulty({ outcomes, ladders, difficulties }: Grading): boolean {
  const dependsOnTotal =
    ladders.some(({ when }) => when === undefined) ||
    outcomes.some((outcome) => getOutcomeFormulas(outcome).some((formula) => getFormulaNames(formula).has("total")));
  // An outcome that states its degree reads the verdict only to agree with one that the GM adds.
  const needsVerdict = outcomes.some((outcome) => outcome.degree === undefined && dependsOnVerdict(outcome));
  return !dependsOnTotal || difficulties.length > 0 || needsVerdict;
}

/** Returns `scope` with the verdict variables set, or unchanged if `degree` is null. */
export function addVerdictToScope(
  scope: FormulaScope,
  degree: Degree | null,
  margin: number | null,
  difficulty: number | null = null,
): FormulaScope {
  if (degree === null) return scope;
  return {
    ...scope,
    difficulty,
    margin,
    success: degree === "success",
    partial: degree === "partial",
    failed: degree !== "success",
  };
}

function isShown({ when, degree }: Outcome | FollowUp, scopes: readonly FormulaScope[]): boolean {
  return scopes.every((scope) => !contradictsVerdict(degree, scope.success) && isConditionMet(when, scope));
}

function resolveConsequence(consequence: Consequence, scope: FormulaScope): ResolvedConsequence {
  if (consequence.type === "mark")
    return {
      ...consequence,
      amount: evaluateNumber(consequence.value, scope),
      times: evaluateNumber(consequence.gives?.times, scope) ?? undefined,
    };
  if (consequence.type === "attitude") return { ...consequence, amount: evaluateNumber(consequence.steps, scope) };
  return {
    ...consequence,
    amount: evaluateNumber(
      consequence.type === "condition"
        ? consequence.change
        : consequence.type === "spend"
          ? consequence.uses
          : undefined,
      scope,
    ),
  };
}

/** Substitutes `values` into the dice formula as integers only, so that user text cannot be injected into it. */
function interpolateDice({ dice }: Outcome, values: ResolvedOutcome["values"]): string | undefined {
  return dice
    ?.replace(/\{(\w+)\}/g, (_match, name: string) => String(Math.floor(Number(values[name])) || 0))
    .replace(/\+ ?-/g, "- ")
    .replace(/ \+ 0(?![\dd])| [+-] 0d\d+/g, "");
}

/** Returns null if a value is unknown or differs between `scopes`. */
function evaluateValues({ values }: Outcome, scopes: readonly FormulaScope[]): ResolvedOutcome["values"] | null {
  const evaluated: ResolvedOutcome["values"] = {};
  for (const [name, formula] of Object.entries(values)) {
    const [value = null, ...others] = scopes.map(
      (scope) => evaluateNumber(formula, scope) ?? evaluateFormula(formula, scope),
    );
    if (value === null || others.some((other) => other !== value)) return null;
    evaluated[name] = typeof value === "boolean" ? Number(value) : value;
  }
  return evaluated;
}

/**
 * Returns the outcomes whose `when` is true in all `scopes`. If only a margin range is known, there is one per bound.
 */
export function resolveOutcomes(
  outcomes: readonly Outcome[],
  scopes: readonly [FormulaScope, ...FormulaScope[]],
): ResolvedOutcome[] {
  const resolved: ResolvedOutcome[] = [];
  for (const outcome of outcomes) {
    const values = isShown(outcome, scopes) ? evaluateValues(outcome, scopes) : null;
    if (!values) continue;
    resolved.push({
      id: outcome.id,
      text: outcome.text,
      values,
      dice: interpolateDice(outcome, values),
      elapses: outcome.elapses,
      automatic: outcome.automatic,
      consequences: outcome.consequences.map((consequence) => resolveConsequence(consequence, scopes[0])),
      judged: dependsOnVerdict(outcome),
    });
  }
  return resolved;
}

export function resolveFollowUps(
  followUps: readonly FollowUp[],
  scopes: readonly [FormulaScope, ...FormulaScope[]],
): ResolvedFollowUp[] {
  return followUps
    .filter((followUp) => isShown(followUp, scopes))
    .map(({ id, label, on, skill, use, save, difficulty }) => ({
      id,
      label,
      on,
      skill,
      use,
      save,
      difficulty: evaluateNumber(difficulty, scopes[0]),
    }));
}
