import * as v from "valibot";
import { expect, test } from "vitest";
import { rulesets } from "../../../src/rules/index.ts";
import { Skill } from "../../../src/rules/schemas/skill.ts";
import { validateSkill, validateStatedDegrees } from "../../../src/rules/schemas/validate-skill.ts";

function parseSkill(always: object): Skill {
  return v.parse(Skill, { id: "cooking", name: "Cooking", category: "general", abilities: ["wis"], always });
}

const createOutcomes = (outcome: object) => ({ outcomes: [{ id: "meal", text: "", ...outcome }] });
const createLadders = (degrees: (string | undefined)[], when?: string) => ({
  ladders: [
    { id: "meal", when, bands: degrees.map((degree, index) => ({ min: index || null, label: "Band", degree })) },
  ],
});
const listFields = (errors: Iterable<{ field: string }>) => [...errors].map(({ field }) => field);

test.each([
  ["outcomes.meal.degree", createOutcomes({ when: "failed && total > 5", degree: "success" })],
  ["outcomes.meal.degree", createOutcomes({ when: "success", degree: "failure" })],
  ["outcomes.meal.decides", createOutcomes({ when: "rank > 0", decides: true })],
  ["outcomes.meal.decides", createOutcomes({ when: "margin < 0", degree: "failure", decides: true })],
  [
    "followUps.taste.degree",
    { followUps: [{ id: "taste", label: "Taste", save: "will", when: "partial", degree: "success" }] },
  ],
  ["ladders.meal.bands.1.degree", createLadders(["success", "failure"])],
  ["ladders.meal.bands.0.degree", createLadders(["failure"], "success")],
])("any skill is refused for a contradiction in %s", (field, mechanics) => {
  expect(listFields(validateSkill(rulesets.kryx, parseSkill(mechanics)))).toEqual([`always.${field}`]);
});

test.each([
  ["outcomes.meal.degree", createOutcomes({ when: "total >= 10" })],
  ["outcomes.meal.degree", createOutcomes({ consequences: [{ type: "condition", on: "target", condition: "prone" }] })],
  ["ladders.meal.bands.1.degree", createLadders(["failure", undefined])],
])("only a built-in skill must state %s", (field, mechanics) => {
  expect(listFields(validateStatedDegrees(parseSkill(mechanics)))).toEqual([`always.${field}`]);
  expect(listFields(validateSkill(rulesets.kryx, parseSkill(mechanics)))).toEqual([]);
});

test("a formula that excludes one verdict states the degree", () => {
  const mechanics = { ...createOutcomes({ when: "success && total >= 10" }), ...createLadders([undefined], "failed") };
  expect(listFields(validateStatedDegrees(parseSkill(mechanics)))).toEqual([]);
});
