/** Every check of every pack, in seeded situations, at every total: all parts of its card must give one verdict. */
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redactForEveryone } from "../../../src/chat/redaction.ts";
import { getVisibleResult } from "../../../src/chat/visibility.ts";
import type { CheckRecord } from "../../../src/data/chat-message/card-state.ts";
import { getMechanics } from "../../../src/rules/check/mechanics.ts";
import { applyAmendments } from "../../../src/rules/grading/amendments.ts";
import { suggestAnswerKind } from "../../../src/rules/grading/answers.ts";
import { type CheckResult, type Degree, gradeCheck, rulesets } from "../../../src/rules/index.ts";
import type { Ruleset } from "../../../src/rules/rulesets/ruleset.ts";
import type { StatedDegree } from "../../../src/rules/schemas/stated-degree.ts";
import type { Input, Mechanics } from "../../../src/rules/schemas/use.ts";
import { evaluateFormula } from "../../../src/rules/validation/formula.ts";
import { createCard, createPlayerViewer, createRecord, prepareNamedCheck } from "../../chat/support.ts";
import { type AmendmentChange, type CheckOptions, createRange } from "../support.ts";

const TOTALS = createRange(-1, 41);
const DEGREE_ORDER: Degree[] = ["failure", "partial", "success"];
const DIFFICULTY = fc.integer({ min: 2, max: 30 });

/** Each check is tested in all 8 combinations. */
const LAYOUTS = [false, true].flatMap((hasDifficulty) =>
  [false, true].flatMap((hasTargets) =>
    [false, true].map((hasObservers) => ({ hasDifficulty, hasTargets, hasObservers })),
  ),
);

function generateCreatures(ruleset: Ruleset, role: string) {
  const creature = fc.record({
    score: fc.integer({ min: 2, max: 9 }).map((step) => ruleset.score.initial + step - 4),
    defense: DIFFICULTY,
    level: fc.integer({ min: 0, max: 5 }),
    size: fc.constantFrom("tiny" as const, "medium" as const, "medium" as const, "huge" as const),
  });
  return fc.array(creature, { minLength: 1, maxLength: 2 }).map((creatures) =>
    creatures.map(({ score, ...traits }, index) => ({
      ...traits,
      id: `${role}${index}`,
      abilities: Object.fromEntries(ruleset.abilities.map((id) => [id, score])),
    })),
  );
}

function generateInput({ type, choices, min = 0, max = min + 12 }: Input): fc.Arbitrary<string | number> {
  if (type === "choice") return fc.constantFrom(...choices.map(({ id }) => id));
  return type === "text" ? fc.constant("Door") : fc.integer({ min, max: Math.min(max, min + 12) });
}

function generateRulings({ boosts }: Ruleset): fc.Arbitrary<AmendmentChange[]> {
  const opponent = { id: "late", name: "Late", difficulty: null, against: null, observer: false, tooLarge: false };
  const ruling = fc.oneof(
    fc.record({ kind: fc.constant("difficulty" as const), value: fc.option(DIFFICULTY), veiled: fc.boolean() }),
    fc.constantFrom<AmendmentChange>(
      { kind: "strike", opponent: "observer0" },
      { kind: "aim", opponent },
      { kind: "doom", label: "Watched" },
      ...boosts
        .filter(({ effect }) => effect === "bonus")
        .flatMap(({ id }): AmendmentChange[] => [
          { kind: "boost", option: id, faces: [] },
          { kind: "partial", granted: true },
          { kind: "partial", granted: false },
        ]),
    ),
  );
  return fc.array(ruling, { maxLength: 2 });
}

function generateSituation(ruleset: Ruleset, { inputs, circumstances }: Mechanics) {
  const switches = circumstances.map(({ id }) => [id, fc.constantFrom(false, false, false, true)] as const);
  return fc.record({
    difficulty: DIFFICULTY,
    veiled: fc.boolean(),
    rank: fc.constantFrom(...ruleset.ranks.map(({ id }) => id)),
    targets: generateCreatures(ruleset, "target"),
    observers: generateCreatures(ruleset, "observer"),
    inputs: fc.record({
      ...Object.fromEntries(inputs.map((input) => [input.id, generateInput(input)])),
      ...Object.fromEntries(switches),
    }),
    defences: fc.tuple(DIFFICULTY, DIFFICULTY),
    rulings: generateRulings(ruleset),
    hideNumbers: fc.boolean(),
  });
}

/** Returns true if the data of an outcome, follow-up or band rules `degree` out. */
function isExcluded(source: { degree?: StatedDegree; when?: string | undefined } | undefined, degree: Degree | null) {
  if (degree === null || !source) return false;
  const success = degree === "success";
  if (source.degree === (success ? "failure" : "success")) return true;
  return evaluateFormula(source.when ?? "true", { success, partial: degree === "partial", failed: !success }) === false;
}

/** Lists the texts, buttons and band of `result` that belong to another verdict than the one above them. */
function* findTextContradictions(record: CheckRecord, result: CheckResult): Generator<string> {
  const { outcomes, followUps, ladders } = record.facts.grading;
  for (const grade of [result, ...result.targets]) {
    for (const { id } of grade.outcomes) {
      if (
        isExcluded(
          outcomes.find((outcome) => outcome.id === id),
          grade.degree ?? result.degree,
        )
      )
        yield `outcome ${id}`;
    }
  }
  for (const { id } of result.followUps)
    if (
      isExcluded(
        followUps.find((followUp) => followUp.id === id),
        result.degree,
      )
    )
      yield `follow-up ${id}`;
  const ladder = ladders.find(({ id }) => id === result.band?.ladder);
  if (result.band && isExcluded({ degree: result.band.degree, when: ladder?.when }, result.degree)) yield "band";
  if (ladders.length > 0 && result.degree !== null && !result.automatic && !result.band) yield "no band";
  const isAnswerTrue = suggestAnswerKind(record.facts.answers, result, 4) === "true";
  if (isAnswerTrue !== (result.degree === "success")) yield "answer";
}

/** Lists the differences between the headline, the rows and the numbers of the GM's `result`. */
function* findVerdictContradictions(record: CheckRecord, result: CheckResult): Generator<string> {
  const { opposed } = record.facts.grading;
  const rows = result.targets.filter(({ degree }) => degree !== null);
  const targetRows = rows.filter(({ observer }) => !observer);
  const decidingRows = targetRows.length > 0 && !opposed?.every ? targetRows : rows;
  if (decidingRows.length > 0) {
    const ranks = decidingRows.map(({ degree }) => DEGREE_ORDER.indexOf(degree ?? "failure"));
    if (result.degree !== DEGREE_ORDER[opposed?.any ? Math.max(...ranks) : Math.min(...ranks)]) yield "headline";
  }
  if (applyAmendments(record).facts.difficulty !== null && !result.automatic)
    if (decidingRows.some(({ difficulty }) => difficulty !== result.difficulty)) yield "second Difficulty";
  for (const { difficulty, degree, forced } of [result, ...rows])
    if (difficulty !== null && !forced && result.total >= difficulty !== (degree === "success")) yield "margin";
}

/** Lists what a player's copy of the card shows that the GM's `result` does not. */
function* findPlayerContradictions(record: CheckRecord, result: CheckResult, hideNumbers: boolean): Generator<string> {
  const card = redactForEveryone({ ...createCard({}), checks: { only: record } }, hideNumbers);
  const copy = card.checks.only;
  if (!copy) throw new Error("redactForEveryone removed the record of an open card");
  const shown = getVisibleResult(card, copy, createPlayerViewer("Ana", hideNumbers)).result;
  yield* findTextContradictions(record, shown).map((part) => `player's ${part}`);
  if (shown.degree !== null && shown.degree !== result.degree) yield "player's headline";
  for (const { id, degree, observer } of shown.targets) {
    if (observer) yield "player's observer";
    if (degree !== null && degree !== result.targets.find((row) => row.id === id)?.degree) yield "player's row";
  }
  const listOutcomeIds = (source: CheckResult) =>
    [source, ...source.targets].flatMap((grade) => grade.outcomes.map(({ id }) => id));
  const gmOutcomeIds = listOutcomeIds(result);
  if (shown.degree !== null) {
    for (const id of listOutcomeIds(shown)) if (!gmOutcomeIds.includes(id)) yield `player's extra outcome ${id}`;
    if (shown.band && shown.band.label !== result.band?.label) yield "player's band";
  }
  const { veiled, difficulty } = applyAmendments(record).facts;
  if (veiled && difficulty !== null && [shown, ...shown.targets].some(({ margin }) => margin !== null)) yield "leak";
}

function createRuledRecord(options: CheckOptions, defences: readonly number[], rulings: AmendmentChange[]) {
  const { automatic, advantage, facts } = prepareNamedCheck("Ana", options);
  const diceCount = automatic ? 0 : rulesets[options.ruleset ?? "kryx"].dice.count + Math.abs(advantage);
  const amendments = Object.fromEntries(rulings.map((change, order) => [`ruling${order}`, { change, order }]));
  const record = createRecord("Ana", options, Array<number>(diceCount).fill(5), { amendments });
  if (facts.grading.opposed?.rolls && options.difficulty === undefined)
    for (const [index, opponent] of record.facts.opponents.entries()) opponent.difficulty = defences[index] ?? 10;
  return record;
}

function setTotal(record: CheckRecord, offset: number): CheckRecord {
  const bonus = { label: "", source: "situation", kind: "bonus", value: offset, on: true } as const;
  return { ...record, facts: { ...record.facts, modifiers: [...record.facts.modifiers, bonus] } };
}

describe.each(Object.values(rulesets))("one verdict in $id", (ruleset) => {
  const checks = ruleset.skills.flatMap((skill) =>
    [undefined, ...skill.uses].map((use) => ({ skill, use, name: `${skill.id} ${use?.id ?? "(no use)"}` })),
  );

  test.for(checks)("$name", async ({ skill, use, name }) => {
    const seed = Buffer.from(name).reduce((hash, byte) => (hash * 31 + byte) % 1_000_003, 0);
    const situations = await fc.sample(generateSituation(ruleset, getMechanics(ruleset, skill, use)), {
      seed,
      numRuns: LAYOUTS.length,
      unbiased: true,
    });
    const contradictions = situations.flatMap(({ rank, defences, rulings, hideNumbers, ...situation }, index) => {
      const layout = LAYOUTS[index];
      const options: CheckOptions = {
        ...situation,
        ruleset: ruleset.id,
        skill: skill.id,
        use: use?.id,
        character: { skills: { [skill.id]: rank }, conditions: { hidden: index % 2 } },
        difficulty: layout?.hasDifficulty ? situation.difficulty : undefined,
        targets: layout?.hasTargets ? situation.targets : [],
        observers: layout?.hasObservers ? situation.observers : [],
      };
      const ruled = createRuledRecord(options, defences, rulings);
      const baseTotal = gradeCheck(ruled).total;
      return TOTALS.flatMap((total) => {
        const record = setTotal(ruled, total - baseTotal);
        const result = gradeCheck(record);
        const parts = [
          ...findVerdictContradictions(record, result),
          ...findTextContradictions(record, result),
          // Redaction is the slow part, so each layout takes a different sixth of the totals.
          ...((total + index) % 6 === 0 ? findPlayerContradictions(record, result, hideNumbers) : []),
        ];
        return parts.length > 0
          ? [`${parts.join()} at ${total}: ${JSON.stringify({ options, rulings, hideNumbers })}`]
          : [];
      });
    });
    expect(contradictions.slice(0, 1)).toEqual([]);
  });
});
