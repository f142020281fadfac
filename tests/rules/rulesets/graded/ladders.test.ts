import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../../../src/rules/index.ts";
import { createRange, getIds, prepareGradedCheck, resolveGradedCheck } from "../../support.ts";
import { EXPECTED_LADDERS } from "./expected-ladders.ts";

const { skills } = rulesets.graded;
const ladders = skills.flatMap(({ always }) => always?.ladders ?? []);

/** Returns the text and benefits of the band that contains `total`. */
function getBandText(skill: string, total: number): string {
  const { band } = resolveGradedCheck({ skill }, total);
  return [band?.text, ...(band?.benefits ?? []).map(({ text }) => text)].join(" ");
}

test("there are 21 entries, 23 ladders and 163 bands", () => {
  expect(getIds(skills).sort()).toEqual([...new Set(EXPECTED_LADDERS.map(({ skill }) => skill))].sort());
  expect([skills.length, ladders.length, ladders.flatMap(({ bands }) => bands).length]).toEqual([21, 23, 163]);
});

test("every band has text or benefits, and a unique label", () => {
  for (const { id, bands } of ladders) {
    expect(new Set(bands.map(({ label }) => label)).size, id).toBe(bands.length);
    for (const { text, benefits, label } of bands) expect(text.length + benefits.length, label).toBeGreaterThan(0);
  }
});

describe.each(EXPECTED_LADDERS)("$skill, ladder $ladder", ({ ladder, skill, difficulty, mins }) => {
  test("has the published band minimums", () => {
    expect(ladders.find(({ id }) => id === ladder)?.bands.map(({ min }) => min)).toEqual(mins);
  });

  test.each(mins.map((min, index) => ({ min, low: min ?? -20, high: (mins[index + 1] ?? 61) - 1 })))(
    "totals $low and $high are in one band",
    ({ min, low, high }) => {
      for (const total of [low, high])
        expect(resolveGradedCheck({ skill, difficulty }, total).band).toMatchObject({ ladder, min });
    },
  );

  test("each total from -20 to 60 is in exactly one band, for any split between die and bonus", async () => {
    const property = fc.property(fc.integer({ min: -20, max: 60 }), fc.integer({ min: 1, max: 20 }), (total, face) => {
      const matchingMins = mins.filter(
        (min, index) => total >= (min ?? -Infinity) && total < (mins[index + 1] ?? Infinity),
      );
      const result = prepareGradedCheck({ skill, difficulty, modifiers: [{ value: total - face }] }).resolve([face]);
      expect(matchingMins).toEqual([result.band?.min]);
    });
    const examples = createRange(-20, 60).map((total): [number, number] => [total, 10]);
    await fc.assert(property, { seed: 162, numRuns: 200, examples });
  });
});

describe("the chance of each band", () => {
  const faces = createRange(1, 20);
  const pairs = faces.flatMap((a) => faces.map((b) => [a, b]));
  const VARIANTS = [
    { advantageOptions: {}, rolls: faces.map((face) => [face]) },
    { advantageOptions: { advantage: ["Luck"] }, rolls: pairs },
    { advantageOptions: { disadvantage: ["Rain"] }, rolls: pairs },
  ];
  const locks = [10, 15, 25].map((difficulty) => ({ skill: "thieves-tools", difficulty }));

  test.each([...EXPECTED_LADDERS, ...locks])(
    "of $skill sums to 1 and equals an enumeration of all rolls",
    ({ skill, difficulty }) => {
      for (const { advantageOptions, rolls } of VARIANTS) {
        for (const value of [-6, 0, 13]) {
          const check = prepareGradedCheck({ skill, difficulty, modifiers: [{ value }], ...advantageOptions });
          const counts = new Map<string, number>();
          for (const roll of rolls) {
            const { band } = check.resolve(roll);
            const key = JSON.stringify([band?.ladder, band?.min]);
            counts.set(key, (counts.get(key) ?? 0) + 1);
          }
          expect(check.bands.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
          expect(
            new Map(check.bands.map(({ ladder, min, chance }) => [JSON.stringify([ladder, min]), chance])),
          ).toEqual(new Map([...counts].map(([key, count]) => [key, count / rolls.length])));
        }
      }
    },
  );

  test("equals the known values for a plain d20", () => {
    expect(prepareGradedCheck({ skill: "athletics" }).bands.map(({ min, chance }) => [min, chance])).toEqual([
      [null, 0.05],
      [2, 0.15],
      [5, 0.25],
      [10, 0.25],
      [15, 0.25],
      [20, 0.05],
    ]);
  });
});

describe("benefits", () => {
  test("with distinct ids accumulate, and a higher band's replaces one with the same id", () => {
    const text = getBandText("survival", 22);
    expect(text).toMatch(/food and water for 1 person/);
    expect(text).toMatch(/a week ahead/);
    expect(text).not.toMatch(/an hour ahead|a day ahead/);
    expect(getBandText("survival", 30).match(/food and water/g)).toHaveLength(1);
  });

  test("never include a lower band's mishap or reaction", () => {
    for (const { skill, ladder, difficulty } of EXPECTED_LADDERS) {
      const bands = ladders.find(({ id }) => id === ladder)?.bands ?? [];
      const top = JSON.stringify(resolveGradedCheck({ skill, difficulty }, 60).band);
      for (const { text } of bands.slice(0, -1)) if (text) expect(top).not.toContain(text);
    }
  });

  test.each<[string, number, RegExp]>([
    ["strength", 25, /wood under 1 foot/],
    ["strength", 30, /stone under 6 inches/],
    ["athletics", 20, /manacles with an action/],
    ["acrobatics", 10, /wider than 6 inches/],
    ["acrobatics", 15, /2 to 6 inches/],
    ["acrobatics", 20, /under 2 inches/],
    ["sleight-of-hand", 10, /Perception of 15/],
    ["sleight-of-hand", 15, /Perception of 20/],
    ...[1, 2, 3, 4, 5].map((n): [string, number, RegExp] => ["intelligence", 5 + 5 * n, new RegExp(`gain ${n} `)]),
    ["arcana", 10, /3rd level.* a common/],
    ["arcana", 15, /5th level.* an uncommon/],
    ["arcana", 20, /7th level.* a rare/],
    ["arcana", 25, /9th level.* a very rare/],
    ["arcana", 30, /9th level.* legendary/],
    ["history", 10, /years/],
    ["history", 15, /decades/],
    ["history", 20, /centuries/],
    ["investigation", 10, /a week/],
    ["investigation", 15, /a day/],
    ["investigation", 20, /an hour/],
    ["religion", 15, /100 years/],
    ["medicine", 15, /10 minutes/],
    ["medicine", 25, /1 minute/],
    ["medicine", 30, /one action/],
    ["perception", 10, /5 feet.*20 feet/],
    ["perception", 20, /30 feet.*whispering up to 20 feet/],
    ["survival", 2, /three times/],
    ["survival", 5, /twice/],
    ["survival", 25, /5 people/],
    ["survival", 30, /12 people/],
  ])("%s at %i has text that matches %s", (skill, total, pattern) => {
    expect(getBandText(skill, total)).toMatch(pattern);
  });
});

describe("secrets", () => {
  test("knowledge, searching, Insight, Stealth and Deception are secret, with their uses", () => {
    const secret = skills.filter(({ id }) => prepareGradedCheck({ skill: id }).secret);
    expect(getIds(secret).sort().join(" ")).toBe(
      "arcana deception history insight intelligence investigation nature perception religion stealth",
    );
    for (const { id, uses } of secret)
      for (const use of uses) expect(prepareGradedCheck({ skill: id, use: use.id }).secret, use.id).toBe(true);
  });

  test("a misleading band has the same answer text as a truthful one", () => {
    const misleading = ladders.filter(({ bands }) => bands.some(({ misleads }) => misleads));
    expect(getIds(misleading)).toEqual(["intelligence", "history"]);
    for (const { id } of misleading) {
      const [lie, truth] = [1, 10].map((total) => resolveGradedCheck({ skill: id }, total).band);
      expect([lie?.misleads, truth?.misleads]).toEqual([true, false]);
      expect(lie?.answer).toBeTruthy();
      expect(lie?.answer).toBe(truth?.answer);
    }
  });

  test.each(["stealth", "deception"])("the answer to %s is the same whatever the total", (skill) => {
    const answers = createRange(0, 31).map((total) => resolveGradedCheck({ skill }, total).band?.answer);
    expect([...new Set(answers)]).toEqual([expect.any(String)]);
  });
});

test.each([rulesets.kryx, rulesets.ashfall])("every hint of $id maps an existing skill to a ladder", (ruleset) => {
  expect(ruleset.hints?.ruleset).toBe("graded");
  for (const [skillId, hintSkillId] of Object.entries(ruleset.hints?.skills ?? {})) {
    expect(getIds(ruleset.skills)).toContain(skillId);
    expect(resolveGradedCheck({ skill: hintSkillId }, 12).band, hintSkillId).not.toBeNull();
  }
});
