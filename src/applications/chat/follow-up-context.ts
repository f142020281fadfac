/** The context of a check's follow-up buttons. */
import { formatFollowUpSource, getFollowUpRolls } from "../../chat/follow-up-rolls.ts";
import type { CheckRecord, CheckRef } from "../../data/chat-message/card-state.ts";
import { getSkillStatistic } from "../../rules/character/statistic.ts";
import { getRequiredRank } from "../../rules/check/definition.ts";
import type { CheckResult } from "../../rules/grading/grade.ts";
import type { ResolvedFollowUp } from "../../rules/grading/outcomes.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import { hasRequiredRank } from "../../rules/rulesets/ruleset.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getCharacter } from "../../world/actor-adapter.ts";
import { getActorCatalogue } from "../../world/catalogue.ts";
import { type Creature, findCreature, getSelectedCreatures } from "../../world/creatures.ts";

export interface FollowUpButtonContext {
  id: string;
  /** False disables the button. */
  canRoll: boolean;
  label: string;
  /** Names the creatures that have rolled it. Empty if none has. */
  rolledText: string;
}

function hasFollowUpRank({ actor }: Creature, record: CheckRecord, followUp: ResolvedFollowUp): boolean {
  if (followUp.skill === undefined) return true;
  const ruleset = getRuleset(record.facts.ruleset);
  const skill = getActorCatalogue(actor, ruleset).find(({ id }) => id === followUp.skill);
  const requiredRank = getRequiredRank(
    skill,
    skill?.uses.find(({ id }) => id === followUp.use),
  );
  return (
    skill !== undefined &&
    hasRequiredRank(
      ruleset,
      getSkillStatistic(ruleset, getCharacter(actor, undefined, ruleset), skill).rank,
      requiredRank,
    )
  );
}

/**
 * The creatures that this user can roll `followUp` for. If the check has no targets, the candidates are the selected
 * tokens, or else the user's character.
 */
export function getFollowUpRollers(
  record: CheckRecord,
  { targets }: CheckResult,
  followUp: ResolvedFollowUp,
): Creature[] {
  const candidates = followUp.on === "self" ? [record.facts.roller] : targets.filter(({ observer }) => !observer);
  const uuids =
    candidates.length > 0 ? candidates.map(({ id }) => id) : getSelectedCreatures().map(({ actor }) => actor.uuid);
  const creatures = (uuids.length > 0 ? uuids : [getGame().user.character?.uuid ?? ""]).flatMap(
    (uuid) => findCreature(uuid) ?? [],
  );
  return creatures.filter((creature) => creature.actor.isOwner && hasFollowUpRank(creature, record, followUp));
}

/** The UUIDs of the actors whose roll of the follow-up `id` this user can see. */
export function getRolledActorUuids(checkRef: CheckRef, id: string): Set<string> {
  const rolls = getFollowUpRolls(formatFollowUpSource(checkRef));
  return new Set(rolls.filter((roll) => roll.id === id && roll.message.isContentVisible).map(({ actor }) => actor));
}

export function prepareFollowUpButtons(
  checkRef: CheckRef,
  record: CheckRecord,
  result: CheckResult,
  followUps: readonly ResolvedFollowUp[],
  showDifficulty: boolean,
): FollowUpButtonContext[] {
  return followUps.flatMap((followUp) => {
    const { id, label, difficulty, on } = followUp;
    const isUntargeted = on === "target" && !result.targets.some(({ observer }) => !observer);
    const rollers = isUntargeted ? [] : getFollowUpRollers(record, result, followUp);
    // A target's follow-up, such as a spell's save, is shown disabled to users who cannot roll it.
    if (rollers.length === 0 && on === "self") return [];
    const rolledUuids = getRolledActorUuids(checkRef, id);
    const names = [...rolledUuids].flatMap((uuid) => findCreature(uuid)?.name ?? []);
    return {
      id,
      // Without a target, any further creature can roll it later.
      canRoll: isUntargeted || rollers.some(({ actor }) => !rolledUuids.has(actor.uuid)),
      label: difficulty === null || !showDifficulty ? label : localize("Card.FollowUp", { label, difficulty }),
      rolledText: names.length > 0 ? localize("Card.FollowUpRolled", { names: formatList(names) }) : "",
    };
  });
}
