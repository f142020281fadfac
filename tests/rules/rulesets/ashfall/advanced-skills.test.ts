import { expect, test } from "vitest";
import { type Character, rulesets } from "../../../../src/rules/index.ts";
import { createLexicon, splitPhrases, splitWords } from "../../../../src/rules/parsers/link/lexicon.ts";
import { getOutcomeIds, prepareAshfallCheck, resolveWithTotal } from "../../support.ts";

const { ashfall } = rulesets;
const ADVANCED_SKILLS = ashfall.skills.filter(({ category }) => category === "advanced");
const ADVANCED_USES = ADVANCED_SKILLS.flatMap(({ id, uses }) => uses.map((use) => [id, use.id, use] as const));

test("each of the 11 advanced skills has four uses", () => {
  expect(ADVANCED_SKILLS.map(({ uses }) => uses.length)).toEqual(Array<number>(11).fill(4));
});

test.each(ADVANCED_USES)(
  "%s: %s shows only its time while it has no verdict",
  (skill, use, { opposed, difficulties }) => {
    const check = prepareAshfallCheck({
      character: { skills: { [skill]: "proficient" } },
      skill,
      use,
      ...(opposed && { targets: [{}] }),
    });
    const result = resolveWithTotal(check, 20);
    const hasFixedDifficulty = difficulties.length === 1;
    const outcomeIds = [result, ...result.targets].flatMap(getOutcomeIds).filter((id) => id !== "time");
    expect(result.degree).toBe(hasFixedDifficulty ? "success" : null);
    expect(outcomeIds.length > 0).toBe(hasFixedDifficulty);
    expect(result.followUps).toEqual([]);
  },
);

test.each([
  ["mild", 12, "1d6", 1, []],
  ["moderate", 14, "2d6", 4, []],
  ["potent", 16, "3d6", 8, [{ condition: "exhaustion", amount: 1 }]],
])("a %s poison affects only a victim who misses Fortitude %i", (id, difficulty, dice, hours, extraConsequences) => {
  const save = prepareAshfallCheck({ followUp: { skill: "pharmacology", use: "brew-poison", id }, difficulty });
  expect(save.facts.save).toBe("fortitude");
  expect(resolveWithTotal(save, difficulty).outcomes).toMatchObject([{ id: "resisted", consequences: [] }]);
  expect(resolveWithTotal(save, difficulty - 1).outcomes).toMatchObject([
    {
      dice,
      consequences: [
        { type: "damage", on: "self" },
        { on: "self", condition: "poisoned", seconds: hours * 3_600 },
        ...extraConsequences,
      ],
    },
  ]);
});

test.each([
  ["hacking", "spoof-credentials", "technology", "exposed", "plain-failure"],
  ["hacking", "intercept-transmission", "hacking", "tap-found", "plain-failure"],
  ["tracking", "urban-tracking-surveillance", "notice", "noticed", "plain-failure"],
  ["tracking", "counter-track", "survival", "followed", "plain-failure"],
  ["interrogation", "break-resistance", "duress", "false-answer", "true-answer"],
])("%s: the follow-up of %s has one outcome for each degree", (skill, use, id, onSuccess, onFailure) => {
  const check = prepareAshfallCheck({ followUp: { skill, use, id }, difficulty: 15 });
  expect([15, 14].map((total) => getOutcomeIds(resolveWithTotal(check, total)))).toEqual([[onSuccess], [onFailure]]);
});

test("a combat stim lasts 10 minutes", () => {
  const check = prepareAshfallCheck({ skill: "pharmacology", use: "craft-stimulant", inputs: { stimulant: "combat" } });
  expect(resolveWithTotal(check, 20).outcomes[0]?.consequences).toMatchObject([{ id: "stimulant", seconds: 600 }]);
});

test("a profile's +2 stacks with rapport, and applies only against its subject", () => {
  const gives = { selector: "use.interrogation.break-resistance", kind: "bonus", times: 1, target: "courier" } as const;
  const character: Character = {
    level: 5,
    abilities: { pre: 4 },
    skills: { interrogation: "proficient" },
    marks: [{ id: "profile", label: "Profile", value: 2, gives }],
  };
  const getBonus = (id: string): number =>
    prepareAshfallCheck({
      character,
      skill: "interrogation",
      use: "break-resistance",
      inputs: { approach: "rapport" },
      targets: [{ id }],
    }).bonus;
  expect([getBonus("courier"), getBonus("guard")]).toEqual([11, 9]);
});

test("no advanced use's name can be parsed as other link terms, or shares its phrase with another term", () => {
  const baseCatalogue = ashfall.skills.map((skill) =>
    ADVANCED_SKILLS.includes(skill) ? { ...skill, uses: [] } : skill,
  );
  const [baseLexicon, fullLexicon] = [
    createLexicon(ashfall, baseCatalogue, () => []),
    createLexicon(ashfall, ashfall.skills, () => []),
  ];
  for (const [, id, { name }] of ADVANCED_USES) {
    const words = splitWords(name);
    expect(
      splitPhrases(baseLexicon, words.length, words).map(({ terms }) => terms),
      name,
    ).toContain(null);
    expect(splitPhrases(fullLexicon, words.length, words), name).toMatchObject([{ terms: [{ kind: "use", id }] }]);
  }
});
