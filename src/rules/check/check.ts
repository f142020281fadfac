import * as v from "valibot";
import { type Modifier, computeNetAdvantage, sumBonuses } from "../character/modifiers.ts";
import type { ReachedBand } from "../grading/bands.ts";
import type { Degree } from "../grading/degree.ts";
import { getDicePool, getRollFormula, markKeptFaces } from "../grading/dice.ts";
import { type Difficulty, addTargetToScope, createFormulaScope, resolveDifficulty } from "../grading/difficulty.ts";
import { findForcedDegree } from "../grading/forced-degree.ts";
import { type CheckResult, gradeCheck } from "../grading/grade.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Input } from "../schemas/use.ts";
import { Integer, createListSchema, parseSchema } from "../validation/fields.ts";
import { isConditionMet } from "../validation/formula.ts";
import { hasAttitudeModifier } from "./attitudes.ts";
import type { CheckChoices } from "./choices.ts";
import { type CheckContext, createSnapshot } from "./create-snapshot.ts";
import { type CheckDefinition, isSecretUse, resolveCheckDefinition } from "./definition.ts";
import { addOutcomes } from "./mechanics.ts";
import { type Odds, computeBandOdds, computeOdds } from "./odds.ts";
import { getContestDifficulty } from "./opponents.ts";
import { type Restriction, findRestriction } from "./restrictions.ts";
import { type CheckSnapshot, MAX_OPPONENTS } from "./snapshot.ts";

const Defences = v.object({ defences: createListSchema(Integer, MAX_OPPONENTS) });

/** A prepared check: everything that can be computed before the dice are rolled. */
export class Check {
  readonly definition: CheckDefinition;
  readonly facts: CheckSnapshot;
  readonly modifiers: Modifier[];
  readonly bonus: number;
  /** Steps of advantage, or of disadvantage if negative. */
  readonly advantage: number;
  readonly passive: number;
  readonly difficulty: number | null;
  readonly difficultyFrom: Difficulty["from"] | null;
  readonly formula: string;
  readonly allowed: boolean;
  readonly restriction: Restriction | null;
  readonly secret: boolean;
  /** True if the check needs no roll. `resolve` then takes an empty list. */
  readonly automatic: boolean;
  /** True if the use needs no roll unless the GM asks for one or sets a Difficulty. */
  readonly isRollOptional: boolean;
  /** The required inputs for which the roller has not given a value. */
  readonly missingInputs: Input[];
  readonly #ruleset: Ruleset;
  readonly #forcedDegree: Degree | null;

  constructor(context: CheckContext, choices: CheckChoices) {
    const { ruleset, catalogue, character, targets, attempt } = context;
    const resolved = resolveCheckDefinition(ruleset, catalogue, character, choices, targets[0]?.id);
    const definition = attempt ? { ...resolved, mechanics: addOutcomes(resolved.mechanics, attempt) } : resolved;
    const snapshot = createSnapshot(context, definition, choices);
    const scope = createFormulaScope(ruleset, snapshot);
    const { automatic } = definition.mechanics;

    this.definition = definition;
    this.facts = snapshot;
    this.modifiers = snapshot.modifiers;
    this.bonus = sumBonuses(snapshot.modifiers);
    this.advantage = computeNetAdvantage(snapshot.modifiers, snapshot.options.stacking);
    this.passive = snapshot.passive;
    this.formula = getRollFormula(ruleset, snapshot);
    this.secret =
      attempt?.secret ??
      (isSecretUse(definition.skill ?? definition.generalSkill, definition.use) ||
        (context.hidesAttitudes === true && hasAttitudeModifier(definition, targets)));
    this.missingInputs = snapshot.grading.inputs.filter(
      ({ id, gm, optional }) => !gm && !optional && snapshot.inputs[id] === null,
    );
    this.isRollOptional =
      automatic !== undefined &&
      [undefined, ...snapshot.opponents].every((target) => isConditionMet(automatic, addTargetToScope(scope, target)));
    this.automatic = this.isRollOptional && snapshot.difficulty === null && !context.requiresRoll;

    const difficulty = this.automatic ? null : resolveDifficulty(snapshot, scope);
    this.difficulty = difficulty?.value ?? null;
    this.difficultyFrom = difficulty?.from ?? null;
    this.restriction = context.permitted
      ? null
      : findRestriction({ ruleset, character, targets, definition, snapshot, scope, difficulty: this.difficulty });
    this.allowed = this.restriction === null;
    this.#ruleset = ruleset;
    this.#forcedDegree = findForcedDegree(
      snapshot,
      addTargetToScope(scope, difficulty?.opponent),
      difficulty?.opponent,
    );
  }

  /** The probability of each degree, or null if there is no Difficulty. */
  get odds(): Odds | null {
    if (this.#forcedDegree) return { success: 0, partial: 0, failure: 0, [this.#forcedDegree]: 1 };
    return this.difficulty === null
      ? null
      : computeOdds(this.#ruleset, this.facts.options, this.advantage, this.bonus, this.difficulty);
  }

  /** The probability of each reachable band, lowest first. Empty if there is no ladder. */
  get bands(): (ReachedBand & { chance: number })[] {
    return this.automatic ? [] : computeBandOdds(this.#ruleset, this.facts, this.difficulty, this.#forcedDegree);
  }

  /** Grades a roll. `faces` includes dropped dice. In a contest, `defences` are the targets' totals, in order. */
  readonly resolve = (faces: readonly number[], defences?: readonly number[]): CheckResult => {
    const { facts: snapshot } = this;
    // `gradeCheck` treats empty `faces` as automatic. If this check is not, `markKeptFaces` throws the error.
    if (!(faces instanceof Array) || (faces.length === 0 && !this.automatic))
      markKeptFaces(getDicePool(this.#ruleset, this.advantage), faces);
    if (!defences) return gradeCheck({ facts: snapshot, faces: [...faces], amendments: {} });

    const totals = parseSchema(Defences, { defences }, "defences").defences;
    const opponents = snapshot.opponents.map((opponent, index) =>
      totals[index] === undefined
        ? opponent
        : { ...opponent, difficulty: getContestDifficulty(this.#ruleset, totals[index]) },
    );
    return gradeCheck({ facts: { ...snapshot, opponents }, faces: [...faces], amendments: {} });
  };
}
