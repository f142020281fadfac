/** Adds to a sneaking or searching roll the data that only a GM's client may store. */
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { getRowId } from "../data/chat-message/roll-request.ts";
import { computePassiveScore, getPassiveModifiers, getSkillStatistic } from "../rules/character/statistic.ts";
import { type CheckSnapshot, MAX_OPPONENTS } from "../rules/check/snapshot.ts";
import type { SearchCandidate } from "../rules/stealth/search.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { getSetting, getWorldRuleset } from "../settings.ts";
import { getGame } from "../utils/system.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { getWorldCatalogue } from "../world/catalogue.ts";
import { findActorToken, getObservers, isHiding } from "../world/creatures.ts";
import { listNearbyHiddenObstacles } from "../world/nearby-obstacles.ts";
import { getApproachDifficulty, isApproachOpen, listApproaches } from "./attempts.ts";

/** A request with more rows searches for nothing, since the card would list every pair of roller and candidate. */
const MAX_SEARCHING_ROWS = 20;

/** Whether the check searches the roller's surroundings, and not for one target or obstacle. */
export function isAreaSearch({ grading, opponents, obstacle, followUp }: CheckSnapshot): boolean {
  return grading.searches !== undefined && !obstacle && !followUp && opponents.every(({ observer }) => observer);
}

function listCreatureCandidates(
  actor: Actor.Implementation,
  facts: CheckSnapshot,
  user: User.Implementation,
): SearchCandidate[] {
  const ruleset = getWorldRuleset();
  const skills = getWorldCatalogue().filter(({ id }) => facts.grading.searches?.skills.includes(id));
  const hiders = skills.length > 0 ? getObservers(actor, user, true).filter(isHiding) : [];
  return hiders.map((hider) => {
    const character = getCharacter(hider.actor, hider.name);
    const scores = skills.map((skill) => {
      const statistic = getSkillStatistic(ruleset, character, skill, { facing: facts.skill?.id });
      return computePassiveScore(ruleset, facts.options, getPassiveModifiers(ruleset, statistic, facts.edges));
    });
    return {
      kind: "creature",
      id: hider.actor.uuid,
      name: truncateLabel(hider.name),
      difficulty: Math.max(...scores),
      token: hider.tokenUuid,
      cutOff: hider.isCutOff || undefined,
    };
  });
}

/** Each obstacle has the Difficulty of its easiest open approach for the check's skill. */
function listObstacleCandidates(
  actor: Actor.Implementation,
  { skill, subject }: CheckSnapshot,
  user: User.Implementation,
): SearchCandidate[] {
  const token = findActorToken(actor, user);
  if (!token || !skill) return [];
  return listNearbyHiddenObstacles(token).flatMap((obstacle) => {
    const approaches = listApproaches(obstacle)
      .filter(({ approach }) => approach.skill === skill.id && (approach.subject ?? subject) === subject)
      .filter((selected) => isApproachOpen(selected, actor.uuid));
    if (approaches.length === 0) return [];
    const difficulties = approaches.flatMap((selected) => getApproachDifficulty(selected) ?? []);
    return {
      kind: "obstacle",
      id: obstacle.uuid,
      name: truncateLabel(obstacle.item.name),
      difficulty: difficulties.length > 0 ? Math.min(...difficulties) : null,
      token: obstacle.placement?.documentName === "Token" ? obstacle.uuid : undefined,
    };
  });
}

/** Sets `record.epoch` and `record.candidates`, where they apply. Does nothing on a player's client. */
export function addStealthData(
  { request }: CardState,
  record: CheckRecord,
  actor: Actor.Implementation,
  user: User.Implementation,
): void {
  if (!getGame().user.isGM) return;
  const { facts } = record;
  if (facts.grading.sneaks) record.epoch = getSetting("awarenessClears").count ?? 0;
  if (!isAreaSearch(facts) || request?.mode === "extended" || request?.rows[getRowId(MAX_SEARCHING_ROWS)]) return;
  const candidates = [...listCreatureCandidates(actor, facts, user), ...listObstacleCandidates(actor, facts, user)];
  if (candidates.length > 0) record.candidates = candidates.slice(0, MAX_OPPONENTS);
}
