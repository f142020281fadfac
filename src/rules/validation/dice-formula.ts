import * as v from "valibot";
import { MAX_DICE, countDice } from "./dice-count.ts";
import { VALIDATION_MESSAGES } from "./errors.ts";
import { normalizeText } from "./text.ts";

const MAX_TYPED_LENGTH = 60;

const TERM = String.raw`(?:\d{1,4}d[1-9]\d{0,3}|\d{1,4})`;
const SUM_OF_TERMS = new RegExp(`^${TERM}(?: [+-] ${TERM})*$`);

function normalizeDice(text: string): string {
  return normalizeText(text)
    .toLowerCase()
    .trim()
    .replace(/^\+\s*/, "")
    .replace(/(?:(\d+)\s*)?d\s*(?=\d)/g, (_match, count?: string) => `${count ?? 1}d`)
    .replace(/\s*([+-])\s*/g, " $1 ");
}

/** A sum of dice and whole numbers as a user types it, such as `2D6+3` or `d8 − 1`. The output is `2d6 + 3`. */
export const DiceFormula = v.pipe(
  v.union([v.string(), v.number()], VALIDATION_MESSAGES.notDiceSum),
  v.transform(String),
  v.maxLength(MAX_TYPED_LENGTH),
  v.transform(normalizeDice),
  v.regex(SUM_OF_TERMS, VALIDATION_MESSAGES.notDiceSum),
  v.check((formula) => countDice(formula) <= MAX_DICE, VALIDATION_MESSAGES.notDiceSum),
);
