import path from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Character } from "../../src/rules/character/character.ts";
import { Check } from "../../src/rules/check/check.ts";
import { CheckChoices } from "../../src/rules/check/choices.ts";
import { getAttemptResult } from "../../src/rules/obstacles/attempt-result.ts";
import { createApproachOutcomes, createDegreeTerms } from "../../src/rules/obstacles/terms.ts";
import { getOpenStates } from "../../src/rules/schemas/obstacle.ts";
import { createCompendia } from "../../tools/build/compendia.ts";
import { listPacks } from "../../tools/build/manifest.ts";
import { loadAdventures } from "../../tools/content/adventures.ts";
import { loadObstacles } from "../../tools/content/obstacles.ts";
import { createRulesetContext, loadContent } from "../../tools/content/rulesets.ts";
import { PACKS, ROOT } from "../../tools/paths.ts";
import { createTempDirectory } from "./support.ts";

const contents = loadContent(PACKS);
const contexts = Object.fromEntries(contents.map((content) => [content.ruleset, createRulesetContext(content)]));
const packs = createCompendia(ROOT, contents);
const RULESET_IDS = ["kryx", "ashfall", "graded"];
const obstacles = Object.fromEntries(RULESET_IDS.map((id) => [id, loadObstacles(path.join(PACKS, id), contexts[id])]));

/** The state that an outcome's or an approach's text asserts. */
const STATES_BY_TEXT: [RegExp, (string | null)[]][] = [
  [/goes off|raises the alarm/, ["triggered"]],
  [/lock breaks/, ["broken"]],
  [/lock opens|gives way|bursts open|is disabled|trap is safe|out of action/, ["overcome"]],
  [/still locked|still armed|It holds/, [null]],
];

/** Grades the approach at every margin from -9 to 9, by varying the Difficulty under one ordinary roll. */
function gradeMargins(rulesetId: string, obstacle, approachId: string) {
  const { ruleset, skills } = contexts[rulesetId];
  const approach = obstacle.approaches[approachId];
  const { skill, use, ability, save } = approach;
  const states = getOpenStates(approach);
  const terms = {
    ...{ uuid: "", approach: approachId, name: "", states, doubles: obstacle.challenge },
    goal: states.includes("hidden") || save ? "found" : "overcome",
    ...Object.fromEntries(
      ["success", "partial", "failure"].map((key) => [key, createDegreeTerms(approach[key], false)]),
    ),
  };
  const context = {
    ...{ ruleset, catalogue: skills, options: { partials: true, criticals: false, stacking: false }, permitted: true },
    ...{ character: v.parse(Character, {}), targets: [], observers: [], helpers: [] },
    attempt: { terms, secret: false, outcomes: createApproachOutcomes(approach, false) },
  };
  const faces = rulesetId === "kryx" ? [6, 6] : [12];
  return Array.from({ length: 19 }, (_, index) => {
    const check = new Check(context, v.parse(CheckChoices, { skill, use, ability, save, difficulty: 21 - index }));
    const result = check.resolve(faces);
    return { ...getAttemptResult(check.facts, result), text: result.outcomes.map(({ text }) => text).join(" ") };
  });
}

describe.each(RULESET_IDS)("the obstacles of %s", (rulesetId) => {
  const approaches = obstacles[rulesetId].flatMap((obstacle) =>
    Object.entries(obstacle.approaches).map(([id, approach]) => ({ obstacle, id, approach })),
  );

  test("are in a compendium that players cannot browse", () => {
    expect(obstacles[rulesetId]).toHaveLength(rulesetId === "ashfall" ? 16 : 12);
    const pack = listPacks(packs).packs.find(({ name }) => name === `${rulesetId}-obstacles`);
    expect(pack).toMatchObject({ type: "Item", ownership: { PLAYER: "NONE" } });
  });

  test.each(approaches)("$obstacle.id.$id has the transition that its texts state", ({ obstacle, id, approach }) => {
    for (const { degree, state, text } of gradeMargins(rulesetId, obstacle, id)) {
      for (const [pattern, expected] of STATES_BY_TEXT) if (pattern.test(text)) expect(expected, text).toContain(state);
      if (degree !== "success") expect(state).not.toBe("overcome");
      if (["cliff", "river", "inscription", "rumour"].includes(obstacle.id)) expect(state).toBeNull();
      if (obstacle.challenge) expect(state).toBe(degree === "success" ? "overcome" : null);
    }
    const skill = contexts[rulesetId].skills.find((candidate) => candidate.id === approach.skill);
    const isSecretUse = (skill?.uses.find((use) => use.id === approach.use) ?? skill)?.secret;
    if (approach.secret ?? (!approach.save && (isSecretUse || approach.states?.includes("hidden")))) {
      const answers = [approach.success.text, approach.partial.text, approach.failure.text];
      expect(new Set(answers.filter(Boolean)).size).toBe(3);
    }
  });

  test("can each be tried in its initial state", () => {
    for (const { id, state, approaches: byId } of obstacles[rulesetId])
      expect(Object.values(byId).flatMap(getOpenStates), id).toContain(state);
  });

  test("every outcome that breaks a lock or sets off a trap names the state", () => {
    const outcomes = contexts[rulesetId].skills.flatMap(({ uses }) => uses.flatMap((use) => use.outcomes));
    const mishaps = outcomes.filter(({ text }) => /(?<!When it )goes off|raises the alarm|lock breaks/.test(text));
    expect(mishaps.filter(({ obstacle }) => !obstacle)).toEqual([]);
  });

  test("the adventure embeds each of its Items, and places a locked door, a secret door and a trap", () => {
    const [{ items, journal, scenes }] = packs.get(`${rulesetId}-adventure`);
    const embeddedIds = [...JSON.stringify(journal).matchAll(/@Embed\[Item\.(\w+)\]/g)].map(([, id]) => id);
    expect(embeddedIds.sort()).toEqual(items.map(({ _id }) => _id).sort());
    const getState = (uuid: string) => items.find(({ _id }) => `Item.${_id}` === uuid).system.state;
    const doors = scenes[0].walls.filter(({ door }) => door);
    expect(doors.map(({ door, ds, flags }) => [door, ds, getState(flags.aptitude.obstacle)])).toEqual([
      [1, 2, "found"],
      [2, 0, "hidden"],
    ]);
    const [{ type, system }] = scenes[0].regions[0].behaviors;
    expect([type, getState(system.obstacle)]).toEqual(["aptitude.obstacle", "hidden"]);
  });
});

test.each([
  [{ skill: "hacking" }, `approaches.try: skill: "hacking"`],
  [{ skill: "brawn", use: "climb" }, `approaches.try: use: "climb"`],
  [{ save: "dex" }, `approaches.try: save: "dex"`],
  [{}, "approaches.try: skill: name a skill"],
  [{ skill: "brawn", failure: { condition: "dazed" } }, `approaches.try.failure.condition: "dazed"`],
  [{ skill: "brawn", failure: { bar: "other" } }, `approaches.try.failure.bar: "other"`],
])("loadObstacles rejects the approach %j", (approach, expected) => {
  const obstacle = {
    id: "door",
    name: "Door",
    icon: "padlock",
    description: "",
    notes: "",
    approaches: { try: approach },
  };
  const directory = createTempDirectory({ "obstacles.yaml": stringify([obstacle]) });
  expect(() => loadObstacles(directory, contexts.kryx)).toThrow(`obstacles.yaml: door: ${expected}`);
});

test("loadAdventures rejects an embed of an obstacle that the adventure lacks", () => {
  const pages = [{ id: "mill", name: "Mill", text: "@Embed[obstacles/pit]" }];
  const adventure = { id: "bell", name: "Bell", obstacles: [{ id: "lock", name: "Lock" }], pages };
  const directory = createTempDirectory({ "adventure.yaml": stringify([adventure]) });
  expect(() => loadAdventures(directory, ["lock", "pit"])).toThrow(`pages.mill.text: "obstacles/pit"`);
});
