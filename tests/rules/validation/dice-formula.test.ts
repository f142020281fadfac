import { expect, test } from "vitest";
import { DiceFormula } from "../../../src/rules/validation/dice-formula.ts";
import { parseSchema } from "../../../src/rules/validation/fields.ts";

test.each([
  ["2d6+3", "2d6 + 3"],
  [" 2 D 6 + 3\n", "2d6 + 3"],
  ["d8 − 1", "1d8 - 1"],
  ["２ｄ６\u00a0–\u200b1d4", "2d6 - 1d4"],
  ["2d6 + d4", "2d6 + 1d4"],
  ["+7", "7"],
  [7, "7"],
])("%j reads as %s", (text, expected) => {
  expect(parseSchema(DiceFormula, text, "damage")).toBe(expected);
});

test.each([
  "",
  "-3",
  "2d",
  "2d0",
  "2d6 fire",
  "7 (2d6)",
  "2d6 3",
  "1.5",
  "2d6 +",
  "@str",
  "500d6 + 500d6",
  "1".repeat(61),
])("%j is refused, with the field's name", (text) => {
  expect(() => parseSchema(DiceFormula, text, "damage")).toThrow(/^damage: /);
});
