import { describe, expect, test } from "vitest";
import { rulesets } from "../../../../src/rules/index.ts";
import { prepareAshfallCheck, resolveWithTotal } from "../../support.ts";
import { advanced } from "./uses/advanced.ts";
import { RANKS, type Rank, expectCase } from "./uses/cases.ts";
import { mental } from "./uses/mental.ts";
import { physical } from "./uses/physical.ts";
import { social } from "./uses/social.ts";
import { specialized } from "./uses/specialized.ts";

const ROWS = Object.entries({ ...physical, ...mental, ...social, ...specialized, ...advanced }).flatMap(
  ([skill, uses]) => {
    const requires: Rank = skill in advanced ? "proficient" : "untrained";
    return Object.entries(uses).map(([use, row]) => ({ skill, use, requires, ...row }));
  },
);

test("the case table covers exactly the 167 uses", () => {
  const uses = rulesets.ashfall.skills.flatMap((skill) => skill.uses.map((use) => `${skill.id} ${use.id}`));
  expect(ROWS.map(({ skill, use }) => `${skill} ${use}`)).toEqual(uses);
  expect(uses).toHaveLength(167);
  expect(ROWS.filter(({ cases }) => cases.length === 0)).toEqual([]);
});

describe.each(ROWS.map((row) => [`${row.skill}: ${row.use}`, row] as const))("%s", (_name, row) => {
  const { skill, use, requires, time, dcs = [], secret = false, cases } = row;

  test(`requires the rank ${requires}, and is ${secret ? "secret" : "public"}`, () => {
    for (const rank of RANKS) {
      const check = prepareAshfallCheck({ character: { skills: { [skill]: rank } }, skill, use });
      expect(check.allowed, rank).toBe(RANKS.indexOf(rank) >= RANKS.indexOf(requires));
      expect(check.secret).toBe(secret);
    }
  });

  test("has its time and its DCs, labelled where there is a choice", () => {
    const useDefinition = prepareAshfallCheck({ skill, use }).definition.use;
    expect(useDefinition?.time).toEqual(time ?? expect.any(String));
    expect(useDefinition?.difficulties.map(({ value }) => value)).toEqual(dcs);
    if (dcs.length > 1) expect(useDefinition?.difficulties.filter(({ label }) => !label)).toEqual([]);
    if (dcs.length === 1) expect(prepareAshfallCheck({ skill, use }).difficulty).toBe(dcs[0]);
  });

  test("gives the results in the published rules", () => {
    for (const testCase of cases) expectCase(skill, use, requires, testCase);
  });
});

test.each(["pilot", "crew"])("a failed Combat Maneuver deals 1d6 to the %s on a failed Reflex save", (id) => {
  const save = prepareAshfallCheck({ followUp: { skill: "piloting", use: "combat-maneuver", id }, difficulty: 14 });
  expect(save.facts.save).toBe("reflex");
  expect(resolveWithTotal(save, 14).outcomes).toEqual([]);
  expect(resolveWithTotal(save, 13).outcomes).toMatchObject([
    { dice: "1d6", consequences: [{ type: "damage", on: "self" }] },
  ]);
});

test("every rolled use has outcome text for a success and for a near miss", () => {
  const usesWithoutText = rulesets.ashfall.skills.flatMap((skill) =>
    skill.uses.flatMap((use) => {
      if (use.automatic) return [];
      const check = prepareAshfallCheck({
        character: { skills: { [skill.id]: "proficient" } },
        skill: skill.id,
        use: use.id,
        inputs: Object.fromEntries(
          use.inputs
            .filter(
              ({ id, type, default: defaultValue }) =>
                (type === "choice" && !defaultValue) || ["level", "tier"].includes(id),
            )
            .map(({ id, choices }) => [id, choices.at(-1)?.id ?? 1]),
        ),
        ...(use.opposed ? { targets: [{}] } : { difficulty: 5 }),
      });
      return [20, 4].flatMap((total) => {
        const result = resolveWithTotal(check, total, use.opposed?.rolls ? [12] : undefined);
        const hasText = [result, ...result.targets].some(({ outcomes }) => outcomes.some(({ text }) => text));
        return hasText ? [] : `${use.id} at ${total}`;
      });
    }),
  );
  expect(usesWithoutText).toEqual([]);
});

test("every discreet use defines answers", () => {
  const usesWithoutAnswers = rulesets.ashfall.skills.flatMap((skill) =>
    skill.uses.filter((use) => (skill.discreet || use.discreet) && !(use.answers ?? skill.always?.answers)),
  );
  expect(usesWithoutAnswers).toEqual([]);
});

test.each([
  ["investigation", "deduce"],
  ["investigation", "search-area"],
  ["insight", "detect-lie"],
  ["perception", "spot"],
])("%s: %s defines answers.nothing, so a failure gives no false answer", (skill, use) => {
  expect(prepareAshfallCheck({ skill, use }).facts.answers?.nothing).toBeDefined();
});
