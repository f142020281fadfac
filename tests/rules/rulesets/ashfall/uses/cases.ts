import { expect } from "vitest";
import type { Character, CheckResult } from "../../../../../src/rules/index.ts";
import { type CheckOptions, joinParts, prepareAshfallCheck, resolveWithTotal } from "../../../support.ts";

export const RANKS = ["untrained", "proficient", "expert"] as const;
export type Rank = (typeof RANKS)[number];

export interface CaseOptions extends CheckOptions {
  /** By default, the lowest rank that may try the use. */
  rank?: Rank;
  /** The totals of those who defend in a contest. */
  defences?: number[];
}

export interface AshfallSummary {
  allowed: boolean;
  automatic: boolean;
  bonus: number;
  advantage: number;
  difficulty: number | null;
  degree: string | null;
  /** The outcome ids, except those whose text only restates the degree. */
  outcomes: string[];
  values: Record<string, number | string>;
  dice: string[];
  consequences: string[];
  followUps: string[];
  /** The skills and saves that oppose the check. */
  opposed: string;
  missingInputs: string[];
}

export type AshfallCase = [options: CaseOptions, total: number, expected: Partial<AshfallSummary>];

export interface AshfallUseSpec {
  requires?: Rank;
  /** The action cost or time, where the rules give one. */
  time?: string;
  dcs?: number[];
  secret?: boolean;
  cases: AshfallCase[];
}

export type AshfallUseTable = Record<string, Record<string, AshfallUseSpec>>;

function formatAshfallConsequence(consequence: CheckResult["outcomes"][number]["consequences"][number]): string {
  switch (consequence.type) {
    case "condition":
      return joinParts(
        consequence.on,
        Number(consequence.amount) > 0 ? "gains" : "loses",
        Number(consequence.amount) > 1 && consequence.amount,
        consequence.condition,
      );
    case "mark":
      return joinParts(
        consequence.on,
        consequence.gives
          ? joinParts(consequence.gives.kind, consequence.amount, consequence.gives.selector)
          : joinParts(consequence.id, consequence.amount),
        consequence.times !== undefined && `x${consequence.times}`,
        consequence.gives?.aimed && "aimed",
        consequence.about && `about ${consequence.about}`,
        consequence.eases && `eases ${consequence.eases}`,
        !consequence.gives && consequence.seconds !== undefined && `for ${consequence.seconds / 3_600} h`,
        !consequence.gives && consequence.ends && `until ${consequence.ends}`,
      );
    case "spend":
      return joinParts("spend", consequence.amount, consequence.gear);
    case "gain":
      return joinParts("gain", consequence.gear);
    default:
      return joinParts(consequence.on, consequence.type);
  }
}

export function expectCase(skill: string, use: string | undefined, defaultRank: Rank, testCase: AshfallCase): void {
  const [{ rank = defaultRank, defences, character, ...checkOptions }, total, expected] = testCase;
  const options = { skill, use, character: { skills: { [skill]: rank }, ...character }, ...checkOptions };
  // A modifier supplies the part of `total` that a d20 cannot reach.
  const shortfall = total - 20 - prepareAshfallCheck(options).bonus;
  const check = prepareAshfallCheck(shortfall > 0 ? { ...options, modifiers: [{ value: shortfall }] } : options);
  const result = resolveWithTotal(check, total, defences);
  const outcomes = [result, ...result.targets].flatMap((grade) => grade.outcomes);
  const { opposed } = check.facts.grading;
  const summary: AshfallSummary = {
    allowed: check.allowed,
    automatic: check.automatic,
    bonus: check.bonus,
    advantage: check.advantage,
    difficulty: result.difficulty,
    degree: result.degree,
    outcomes: outcomes.flatMap(({ id, text }) => (text && !id.startsWith("plain-") ? id : [])),
    values: Object.fromEntries(outcomes.flatMap(({ values }) => Object.entries(values))),
    dice: outcomes.flatMap(({ dice }) => dice ?? []),
    consequences: outcomes.flatMap(({ consequences }) => consequences.map(formatAshfallConsequence)),
    followUps: result.followUps.map((followUp) =>
      joinParts(followUp.on, followUp.skill, followUp.save, followUp.difficulty),
    ),
    opposed: opposed ? joinParts(opposed.rolls ? "rolled" : "passive", ...opposed.skills, ...opposed.saves) : "",
    missingInputs: check.missingInputs.map(({ id }) => id),
  };
  expect(summary, `a total of ${total} with ${JSON.stringify(testCase[0])}`).toEqual({ ...summary, ...expected });
}

export function createDcOptions(difficulty: number, overrides: CaseOptions = {}): CaseOptions {
  return { difficulty, ...overrides };
}

export function createExpertOptions(overrides: CaseOptions = {}): CaseOptions {
  return { rank: "expert", ...overrides };
}

/** A contest in which the defender rolls 12. */
export function createContestOptions(overrides: CaseOptions = {}): CaseOptions {
  return { targets: [{}], defences: [12], ...overrides };
}

/** Cases against a defender's total of 12: 13 succeeds, and the tie fails. */
export function createContestCases(
  against: string,
  onSuccess: Partial<AshfallSummary>,
  onFailure: Partial<AshfallSummary> = { outcomes: [] },
): AshfallCase[] {
  return [
    [createContestOptions(), 13, { opposed: `rolled ${against}`, degree: "success", ...onSuccess }],
    [createContestOptions(), 12, { degree: "failure", ...onFailure }],
  ];
}

/** Cases in which a total equal to `difficulty` succeeds, and one less fails. */
export function createThresholdCases(
  difficulty: number,
  onSuccess: string[] = [],
  onFailure: string[] = [],
): AshfallCase[] {
  return [
    [createDcOptions(difficulty), difficulty, { degree: "success", outcomes: onSuccess }],
    [createDcOptions(difficulty), difficulty - 1, { degree: "failure", outcomes: onFailure }],
  ];
}

/** Cases for the outcomes of a miss by 4 and a miss by 5. */
export function createMissCases(difficulty: number, missBy4: string[], missBy5: string[]): AshfallCase[] {
  return [
    [createDcOptions(difficulty), difficulty - 4, { outcomes: missBy4 }],
    [createDcOptions(difficulty), difficulty - 5, { outcomes: missBy5 }],
  ];
}

/** Cases in which a character with gear succeeds with any one of `kinds`, and fails without. */
export function createRequiredGearCases(difficulty: number, ...kinds: string[]): AshfallCase[] {
  const createGearOptions = (kind: string): CaseOptions => createDcOptions(difficulty, { character: { gear: [kind] } });
  return [
    [createGearOptions(""), 20, { degree: "failure" }],
    ...kinds.map((kind): AshfallCase => [createGearOptions(kind), 20, { degree: "success" }]),
  ];
}

/** Cases in which an untrained character may attempt `allowedDc` but not `restrictedDc`. */
export function createUntrainedLimitCases(allowedDc: number, restrictedDc: number): AshfallCase[] {
  return [
    [createDcOptions(allowedDc, { rank: "untrained" }), 10, { allowed: true }],
    [createDcOptions(restrictedDc, { rank: "untrained" }), 10, { allowed: false }],
    [createDcOptions(restrictedDc, { rank: "proficient" }), 10, { allowed: true }],
  ];
}

/** Creates a character with the limit marks of `times` earlier attempts. */
export function createCharacterWithAttempts(
  skill: string,
  use: string,
  times = 1,
  overrides: { by?: string; about?: string } = {},
): Character {
  return {
    marks: Array.from({ length: times }, () => ({ id: "limit", label: "Tried", bars: { skill, use }, ...overrides })),
  };
}
