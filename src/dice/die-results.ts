import type { RolledDice } from "../rules/grading/amendments.ts";

/** The results of dice of one size. */
export interface DieResults {
  sides: number;
  faces: readonly number[];
}

const FLAVOR_PATTERN = /\[[^\]]*\]/g;
const DICE_TERM_PATTERN = /(?<![a-z])(\d*)d(\d+)(?:(k[hl]?|d[hl]?)(\d*))?/gi;

function parseDiceTerms(formula: string): { sides: number; keptCount: number }[] {
  return [...formula.replace(FLAVOR_PATTERN, "").matchAll(DICE_TERM_PATTERN)].map(
    ([, number, sides, modifier = "", operand]) => {
      const [rolledCount, modifierCount] = [Number(number) || 1, Number(operand) || 1];
      const selectedCount = /^k/i.test(modifier) ? modifierCount : rolledCount - modifierCount;
      return { sides: Number(sides), keptCount: modifier ? Math.min(rolledCount, selectedCount) : rolledCount };
    },
  );
}

/**
 * Assigns the stored `faces`, which are those of the kept dice, to the dice of `formula`. Returns an empty list if that
 * is ambiguous, as it is when dice of several sizes explode.
 */
export function groupFacesByDie({ formula, faces }: Pick<RolledDice, "formula" | "faces">): DieResults[] {
  const terms = parseDiceTerms(formula);
  const isOneSize = new Set(terms.map(({ sides }) => sides)).size === 1;
  const remaining = [...faces];
  const groups = terms
    .map(({ sides, keptCount }) => ({ sides, faces: remaining.splice(0, isOneSize ? Infinity : keptCount) }))
    .filter((group) => group.faces.length > 0);
  const isInRange = groups.every((group) => group.faces.every((face) => face >= 1 && face <= group.sides));
  return isInRange && remaining.length === 0 ? groups : [];
}
