import * as v from "valibot";
import { type Ruleset, getRankIndex } from "../rulesets/ruleset.ts";
import { getReferencedTraits } from "../schemas/formula-references.ts";
import { type FollowUp, Outcome } from "../schemas/outcome.ts";
import type { Skill } from "../schemas/skill.ts";
import { type Limit, Mechanics, type Opposition, type Use } from "../schemas/use.ts";

/** A use's mechanics merged with its skill's `always`, with limits, unlocks and focuses converted to outcomes. */
export interface MergedMechanics extends Mechanics {
  referencedTraits: ReturnType<typeof getReferencedTraits>;
}

const SCHEMA_DEFAULTS = v.parse(Mechanics, {});
export const NO_MECHANICS: MergedMechanics = {
  ...SCHEMA_DEFAULTS,
  referencedTraits: getReferencedTraits(SCHEMA_DEFAULTS),
};

/** For a check without a use: `always.opposed`, or else the uses' opposition if they all have the same skills. */
function getSkillOpposition({ uses, always }: Skill): Opposition | undefined {
  const firstOpposition = uses[0]?.opposed;
  return (
    always?.opposed ??
    (uses.every(({ opposed }) => opposed?.skills.join() === firstOpposition?.skills.join())
      ? firstOpposition
      : undefined)
  );
}

/** Creates the outcome that records an attempt. If the use is opposed and the limit is on targets, each gets a mark. */
function createLimitOutcome(
  { label, on, seconds, ends, turn, when, about }: Limit,
  opposed: Opposition | undefined,
): Outcome {
  const mark = { type: "mark", id: "limit", label, on, seconds, ends, turn, about, bars: true };
  return v.parse(Outcome, {
    id: "limit",
    when,
    text: "",
    each: on === "target" && opposed !== undefined,
    automatic: true,
    consequences: [mark],
  });
}

/** Creates the outcomes that show the texts of unlocks and focuses. They describe benefits, so a failure omits them. */
function createReminderOutcomes(ruleset: Ruleset, { unlocks, focuses }: Skill, use: Use | undefined): Outcome[] {
  const useUnlocks = unlocks.filter(({ uses }) => use && uses.includes(use.id));
  return [
    ...useUnlocks.map(({ id, rank, text }) => ({
      id: `unlock-${id}`,
      when: `rank >= ${getRankIndex(ruleset, rank)}`,
      text,
    })),
    ...focuses.flatMap(({ id, text }) => (text ? { id: `focus-${id}`, when: `focus == '${id}'`, text } : [])),
  ].map((outcome) => v.parse(Outcome, { ...outcome, degree: "success" }));
}

function mergeMechanics(ruleset: Ruleset, skill: Skill, use: Use | undefined): MergedMechanics {
  const { always = SCHEMA_DEFAULTS } = skill;
  const useMechanics = use ?? SCHEMA_DEFAULTS;
  const limit = useMechanics.limit ?? always.limit;
  const merged: Mechanics = {
    inputs: [...useMechanics.inputs, ...always.inputs],
    circumstances: [...useMechanics.circumstances, ...always.circumstances],
    outcomes: [
      ...useMechanics.outcomes,
      ...always.outcomes,
      ...createReminderOutcomes(ruleset, skill, use),
      ...(limit ? [createLimitOutcome(limit, useMechanics.opposed)] : []),
    ],
    followUps: [...useMechanics.followUps, ...always.followUps],
    difficulties: useMechanics.difficulties.length > 0 ? useMechanics.difficulties : always.difficulties,
    ladders: useMechanics.ladders.length > 0 ? useMechanics.ladders : always.ladders,
    difficulty: useMechanics.difficulty ?? always.difficulty,
    opposed: use ? use.opposed : getSkillOpposition(skill),
    sneaks: (use ?? always).sneaks,
    searches: (use ?? always).searches,
    automatic: useMechanics.automatic ?? always.automatic,
    untrainedUpTo: useMechanics.untrainedUpTo ?? always.untrainedUpTo,
    answers: useMechanics.answers ?? always.answers,
    limit,
  };
  return { ...merged, referencedTraits: getReferencedTraits(merged) };
}

const mechanicsCache = new WeakMap<Skill, Map<Use | undefined, MergedMechanics>>();

export function getMechanics(ruleset: Ruleset, skill: Skill, use: Use | undefined): MergedMechanics {
  const byUse = mechanicsCache.get(skill) ?? new Map<Use | undefined, MergedMechanics>();
  const merged = byUse.get(use) ?? mergeMechanics(ruleset, skill, use);
  mechanicsCache.set(skill, byUse.set(use, merged));
  return merged;
}

/** Appends the outcomes that a follow-up or an obstacle's approach defines for the check. */
export function addOutcomes(
  mechanics: MergedMechanics,
  source: Pick<FollowUp, "outcomes"> | undefined,
): MergedMechanics {
  if (!source) return mechanics;
  const merged = { ...mechanics, outcomes: [...mechanics.outcomes, ...source.outcomes] };
  return { ...merged, referencedTraits: getReferencedTraits(merged) };
}
