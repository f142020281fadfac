import { expect, test } from "vitest";
import { updateRequestState } from "../../src/chat/request-state.ts";
import { gradeCheck } from "../../src/rules/index.ts";
import { createCard, createRecord, createRequest } from "./support.ts";

test.each([
  [[6, 6], "success"],
  [[1, 2], "failure"],
])("a challenger who rolls %j is graded against the 12 of a defender who has been deleted", (faces, expected) => {
  const request = createRequest(["Ana", "Guard"], { mode: "contest", against: [{ skill: "brawn", name: "Brawn" }] });
  request.rows.r0.slots = ["ana"];
  request.rows.r1.slots = ["guard"];
  const checks = {
    ana: createRecord("Ana", { skill: "athletics", against: ["brawn"], contest: true }, faces),
    guard: createRecord("Guard", { skill: "brawn" }, [7, 5]),
  };
  const card = createCard({ request, checks });
  updateRequestState(card);
  updateRequestState(card);
  expect(gradeCheck(card.checks.ana)).toMatchObject({ degree: expected, targets: [{ name: "Guard", difficulty: 12 }] });
});
