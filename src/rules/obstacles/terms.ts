/** What a check needs from its approach. A card stores it, so a later edit of the obstacle changes no result. */
import * as v from "valibot";
import { DEGREES, type Degree } from "../grading/degree.ts";
import { ObstacleState } from "../schemas/obstacle-state.ts";
import { type Approach, type ApproachResult, Transition } from "../schemas/obstacle.ts";
import { Outcome } from "../schemas/outcome.ts";
import { Flag, Label, Text, createListSchema } from "../validation/fields.ts";

/** `answer` is set only in a secret approach. */
const DegreeTerms = v.object({ ...Transition.entries, answer: v.optional(Text) });

export const AttemptTerms = v.object({
  /** The UUID of the obstacle's Item or placement. */
  uuid: Label,
  /** The id of the Item that a placement linked. */
  item: v.optional(Label),
  approach: Label,
  /** Empty if the obstacle was hidden. */
  name: Label,
  states: createListSchema(ObstacleState),
  /** The state that a success gives unless `success.state` names one. */
  goal: ObstacleState,
  /** A large margin counts twice, as in a skill challenge. */
  doubles: Flag,
  success: DegreeTerms,
  partial: DegreeTerms,
  failure: DegreeTerms,
});

export type AttemptTerms = v.InferOutput<typeof AttemptTerms>;

/** An approach as a check takes it. */
export interface Attempt {
  terms: AttemptTerms;
  outcomes: Outcome[];
  secret: boolean;
}

const DEGREE_FORMULAS: Record<Degree, string> = {
  success: "success",
  partial: "partial",
  failure: "failed && !partial",
};

export function isObstacleOutcome(outcomeId: string): boolean {
  return DEGREES.some((degree) => outcomeId === `obstacle-${degree}`);
}

/** A secret approach's texts are answers for the GM to whisper, so its outcomes have only the consequences. */
export function createApproachOutcomes(approach: Approach, isSecret: boolean): Outcome[] {
  return DEGREES.flatMap((degree) => {
    const { damage, healing, condition } = approach[degree];
    const text = isSecret ? "" : approach[degree].text;
    const dice = damage ?? healing;
    const consequences = [
      dice === undefined ? [] : { type: damage === undefined ? "heal" : "damage", on: "self" },
      condition === undefined ? [] : { type: "condition", condition },
    ].flat();
    if (text === "" && consequences.length === 0) return [];
    return v.parse(Outcome, { id: `obstacle-${degree}`, when: DEGREE_FORMULAS[degree], text, dice, consequences });
  });
}

export function createDegreeTerms(
  { state, raise, bar, text }: ApproachResult,
  isSecret: boolean,
): AttemptTerms[Degree] {
  return { state, raise, bar, answer: isSecret ? text : undefined };
}
