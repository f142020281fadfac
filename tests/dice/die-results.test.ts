import { expect, test } from "vitest";
import { groupFacesByDie } from "../../src/dice/die-results.ts";

test.each([
  ["2d6 + 3", [1, 6], ["d6: 1 6"]],
  ["d8 + 2d4 - 1", [8, 1, 4], ["d8: 8", "d4: 1 4"]],
  ["3d8kh2 + 4d6dl + 1d4", [8, 7, 6, 5, 4, 3], ["d8: 8 7", "d6: 6 5 4", "d4: 3"]],
  ["1d6x", [6, 6, 2], ["d6: 6 6 2"]],
  ["1d6[not 1d4]", [5], ["d6: 5"]],
  ["1d6x + 1d8", [6, 2, 7], []],
  ["1d4", [9], []],
  ["50d6", [], []],
  ["", [], []],
])("%s with the faces %j has the dice %j", (formula, faces, expected) => {
  expect(groupFacesByDie({ formula, faces }).map((die) => `d${die.sides}: ${die.faces.join(" ")}`)).toEqual(expected);
});
