import { describe, expect, test } from "vitest";
import type { Character } from "../../../../src/rules/index.ts";
import { type CheckOptions, createObserver, getIds, prepareGradedCheck, resolveGradedCheck } from "../../support.ts";

const observers = [10, 16].map(createObserver);

function createHideOptions(
  cover: string,
  switches: Record<string, boolean> = {},
  character: Character = {},
): CheckOptions {
  return { skill: "stealth", use: "hide", observers, character, inputs: { cover, ...switches } };
}

const getPassiveScores = (checkOptions: CheckOptions): (number | null)[] =>
  prepareGradedCheck(checkOptions).facts.opponents.map(({ difficulty }) => difficulty);
const getResolvedOutcomeIds = (checkOptions: CheckOptions): string[] =>
  getIds(resolveGradedCheck(checkOptions, 20).outcomes);

test("Stealth without a use is opposed by each observer, and wins a tie", () => {
  const { targets, band } = resolveGradedCheck({ skill: "stealth", observers }, 10);
  expect(targets.flatMap(({ outcomes }) => getIds(outcomes))).toEqual(["unaware", "noticed"]);
  expect(band?.label).toBe("Exposed");
});

test("a target replaces the observers", () => {
  expect(getPassiveScores({ ...createHideOptions("visible"), targets: [createObserver(13)] })).toEqual([13]);
});

test("beating every observer offers the hidden condition, with text on its benefits and duration", () => {
  const findHiddenOutcome = (total: number): unknown =>
    resolveGradedCheck(createHideOptions("visible"), total).outcomes.find(({ id }) => id === "hidden");
  expect(findHiddenOutcome(15)).toBeUndefined();
  expect(findHiddenOutcome(16)).toMatchObject({
    consequences: [{ type: "condition", condition: "hidden", on: "self" }],
  });
  expect(JSON.stringify(findHiddenOutcome(16))).toMatch(/advantage.*surprise.*disadvantage.*spell/);
});

test.each<[string, Record<string, boolean>, number[]]>([
  ["visible", {}, [10, 16]],
  ["visible", { fewPlaces: true }, [15, 21]],
  ["lightly-obscured", {}, [5, 11]],
  ["lightly-obscured", { fewPlaces: true }, [10, 16]],
  ["lightly-obscured", { darkvision: true }, [10, 16]],
  ["heavily-obscured", { darkvision: true }, [5, 11]],
  ["heavily-obscured", { keenSenses: true }, [10, 16]],
  ["observed", { distracted: true }, [10, 16]],
])("%s, with %j, is decided by passives of %j", (cover, switches, expected) => {
  const checkOptions = createHideOptions(cover, switches);
  const hardest = Math.max(...expected);
  expect(getPassiveScores(checkOptions)).toEqual(expected);
  expect([hardest - 1, hardest].map((total) => resolveGradedCheck(checkOptions, total).degree)).toEqual([
    "failure",
    "success",
  ]);
});

test("hiding fails while observed", () => {
  const result = resolveGradedCheck(createHideOptions("observed"), 40);
  expect([result, ...result.targets].map(({ degree }) => degree)).toEqual(["failure", "failure", "failure"]);
  expect([result.outcomes, result.followUps]).toEqual([[], []]);
});

test("in heavy obscurity every observer fails", () => {
  const result = resolveGradedCheck(createHideOptions("heavily-obscured"), 3);
  expect([result, ...result.targets].map(({ degree }) => degree)).toEqual(["success", "success", "success"]);
  expect(getIds(result.outcomes)).toContain("hidden");
});

test("many hiding places give advantage", () => {
  expect(prepareGradedCheck(createHideOptions("visible", { manyPlaces: true })).advantage).toBe(1);
});

describe("a search", () => {
  const createSearchOptions = (id: string): CheckOptions => ({
    followUp: { skill: "stealth", use: "hide", id },
    difficulty: 15,
  });

  test.each([
    ["visible", ["search", "investigate"]],
    ["lightly-obscured", ["search-obscured", "investigate"]],
    ["heavily-obscured", ["leave-heavy-obscurity"]],
  ])("of somewhere %s is one of %j, and must beat the total", (cover, expected) => {
    const { followUps } = resolveGradedCheck(createHideOptions(cover), 14);
    expect(followUps).toMatchObject(expected.map((id) => ({ id, on: "target", difficulty: 15 })));
  });

  test.each([
    ["search", "perception", 0],
    ["search-obscured", "perception", -1],
    ["investigate", "investigation", 0],
    ["leave-heavy-obscurity", "perception", -1],
  ])("%s rolls %s with advantage %i", (id, skill, advantage) => {
    expect(prepareGradedCheck(createSearchOptions(id))).toMatchObject({ advantage, facts: { skill: { id: skill } } });
    expect([14, 15].flatMap((total) => getIds(resolveGradedCheck(createSearchOptions(id), total).outcomes))).toEqual([
      "not-found",
      "found",
    ]);
  });
});

describe("special cases", () => {
  const createWithFeature = (feature: string): Character => ({ features: { [feature]: true } });

  test("light obscurity has the thin-cover outcome, except for a Skulker", () => {
    expect(getResolvedOutcomeIds(createHideOptions("lightly-obscured"))).toEqual(["hidden", "thin-cover"]);
    expect(getResolvedOutcomeIds(createHideOptions("lightly-obscured", {}, createWithFeature("skulker")))).toEqual([
      "hidden",
      "skulker",
    ]);
  });

  test("Mask of the Wild needs natural cover, and gives no advantage", () => {
    const elf = createWithFeature("mask-of-the-wild");
    expect(getResolvedOutcomeIds(createHideOptions("lightly-obscured", {}, elf))).toEqual(["hidden", "thin-cover"]);
    expect(getResolvedOutcomeIds(createHideOptions("lightly-obscured", { natural: true }, elf))).toEqual([
      "hidden",
      "mask-of-the-wild",
    ]);
    expect(prepareGradedCheck(createHideOptions("lightly-obscured", { natural: true }, elf)).advantage).toBe(0);
  });

  test("only the Naturally Stealthy hide behind a creature", () => {
    expect(resolveGradedCheck(createHideOptions("behind-a-creature"), 40).degree).toBe("failure");
    expect(
      getResolvedOutcomeIds(createHideOptions("behind-a-creature", {}, createWithFeature("naturally-stealthy"))),
    ).toEqual(["hidden", "naturally-stealthy"]);
  });

  test("Cunning Action changes the time and nothing else", () => {
    expect(getResolvedOutcomeIds(createHideOptions("visible", {}, createWithFeature("cunning-action")))).toContain(
      "cunning-action",
    );
    expect(resolveGradedCheck(createHideOptions("observed", {}, createWithFeature("cunning-action")), 40).degree).toBe(
      "failure",
    );
  });

  test("an elven cloak gives advantage to hide and -5 to observers, which does not stack with dim light", () => {
    const character = { gear: ["elven-cloak"] };
    expect(prepareGradedCheck(createHideOptions("visible", {}, character)).advantage).toBe(1);
    expect(getPassiveScores(createHideOptions("visible", {}, character))).toEqual([5, 11]);
    expect(getPassiveScores(createHideOptions("lightly-obscured", {}, character))).toEqual([5, 11]);
    expect(getIds(resolveGradedCheck(createHideOptions("visible", {}, character), 12).followUps)).toContain(
      "search-obscured",
    );

    const sneak = { skill: "stealth", observers, character };
    expect([prepareGradedCheck(sneak).advantage, getPassiveScores(sneak)]).toEqual([0, [5, 11]]);
  });

  test("the cloak does nothing with its hood down", () => {
    const checkOptions = createHideOptions("visible", { hood: false, camouflage: false }, { gear: ["elven-cloak"] });
    expect([prepareGradedCheck(checkOptions).advantage, getPassiveScores(checkOptions)]).toEqual([0, [10, 16]]);
  });
});
