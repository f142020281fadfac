/** Rolls of damage, healing and other amounts, whose dice a card shows. */
import type { RolledDice } from "../rules/grading/amendments.ts";
import { MAX_DICE, countDice } from "../rules/validation/dice-count.ts";
import { MAX_NUMBER, truncateLabel } from "../rules/validation/fields.ts";
import { UserFacingError } from "../utils/errors.ts";

/** A card shows no faces for a roll with more dice. */
const MAX_SHOWN_DICE = 40;

/** Throws if `formula` is invalid or has too many dice. */
export function createRoll(formula: string, data: Record<string, unknown> = {}): Roll.Implementation {
  if (!Roll.validate(formula)) throw new UserFacingError("BadDamage", { formula });
  if (countDice(formula) > MAX_DICE) throw new UserFacingError("TooManyDice", { formula, limit: MAX_DICE });
  return Roll.create(formula, data);
}

/** The stored form of an evaluated roll. Its total is never negative. */
export function getRolledDice(roll: Roll.Implementation): RolledDice {
  const faces = roll.dice.flatMap(({ results }) => results.flatMap(({ result, active }) => (active ? result : [])));
  return {
    formula: truncateLabel(roll.formula),
    faces: faces.length > MAX_SHOWN_DICE || faces.some((face) => Math.abs(face) > MAX_NUMBER) ? [] : faces,
    total: Math.min(MAX_NUMBER, Math.max(0, Math.floor(roll.total ?? 0))),
  };
}
