/** The actor updates that a user makes from a sheet: training under the world's rule set. */
import type { PermanentBonus } from "../data/actor/creature.ts";
import { RETRAINING_MARK_IDS } from "../rules/character/character.ts";
import {
  type GrantedPicks,
  getGrantedPicks,
  isFocusRetraining,
  isRankRetraining,
} from "../rules/character/training-changes.ts";
import { spendPicks } from "../rules/character/training.ts";
import { getUntrainedRank } from "../rules/rulesets/ruleset.ts";
import type { Skill } from "../rules/schemas/skill.ts";
import { isSameName } from "../rules/validation/text.ts";
import { getWorldRuleset } from "../settings.ts";
import { createKeyDeletion } from "../utils/compatibility.ts";
import { UserFacingError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getActorCatalogue } from "../world/catalogue.ts";
import { hasUnlinkedTokens } from "../world/creatures.ts";
import { incrementRestCounter } from "./marks.ts";

/** @param path Relative to the actor's `Training` for the world's rule set. */
export async function updateTraining(actor: Actor.Implementation, path: string, value: unknown): Promise<void> {
  await actor.update({ [`system.${getWorldRuleset().id}.${path}`]: value });
}

/** For each record of `Training`, the value of an entry that has no effect and is not listed. */
const NEUTRAL_ENTRIES = {
  subjects: { skill: "", name: "", ability: "", adjustment: 0 },
  adjustments: 0,
  bonuses: { label: "", selector: "", value: 0 },
};

/**
 * An unlinked token's delta cannot delete a key of its base actor, and a deletion on the base actor may not reach its
 * tokens. For both, the entry is overwritten with its value in `NEUTRAL_ENTRIES` instead.
 */
export async function deleteTrainingEntry(
  actor: Actor.Implementation,
  record: keyof typeof NEUTRAL_ENTRIES,
  key: string,
): Promise<void> {
  if (actor.isToken || !actor.prototypeToken.actorLink || hasUnlinkedTokens(actor))
    await updateTraining(actor, `${record}.${key}`, structuredClone(NEUTRAL_ENTRIES[record]));
  else await actor.update(createKeyDeletion(`system.${getWorldRuleset().id}.${record}`, key));
}

export function setPermanentBonus(actor: Actor.Implementation, key: string, bonus: PermanentBonus): Promise<void> {
  return updateTraining(actor, `bonuses.${key}`, bonus);
}

/** Sets the rank and counts any retraining. Returns the picks that the change grants, for the caller to offer. */
export async function setSkillRank(
  actor: Actor.Implementation,
  skill: Skill,
  rank: string,
): Promise<GrantedPicks | null> {
  const ruleset = getWorldRuleset();
  const previousRank = actor.creature.getTraining(ruleset, true).ranks[skill.id] ?? getUntrainedRank(ruleset);
  await updateTraining(actor, `ranks.${skill.id}`, rank);
  if (isRankRetraining(ruleset, previousRank))
    await incrementRestCounter(actor, RETRAINING_MARK_IDS.topRank, localize("Review.swapped"));
  return getGrantedPicks(ruleset, getActorCatalogue(actor), skill, previousRank, rank);
}

/** Sets the focus and counts any retraining. An empty `focusId` clears the focus. */
export async function setSkillFocus(actor: Actor.Implementation, skillId: string, focusId: string): Promise<void> {
  const previousFocus = actor.creature.getTraining(getWorldRuleset(), true).focuses[skillId];
  await updateTraining(actor, `focuses.${skillId}`, focusId);
  if (isFocusRetraining(previousFocus))
    await incrementRestCounter(actor, RETRAINING_MARK_IDS.focus, localize("Review.retrained"));
}

/** Raises or creates one subject for each name in `picks`. Throws if every name is blank. */
export async function trainSubjects(actor: Actor.Implementation, skillId: string, picks: string[]): Promise<void> {
  const ruleset = getWorldRuleset();
  const { subjects } = actor.creature.getTraining(ruleset, true);
  const raisedSubjects = spendPicks(ruleset, Object.values(subjects), skillId, picks);
  if (raisedSubjects.length === 0) throw new UserFacingError("NoPicks");
  const entries = raisedSubjects.map((subject) => {
    const [key = foundry.utils.randomID()] =
      Object.entries(subjects).find(([, { skill, name }]) => skill === skillId && isSameName(name, subject.name)) ?? [];
    return [`system.${ruleset.id}.subjects.${key}`, subject] as const;
  });
  await actor.update(Object.fromEntries(entries));
}
