/** Tests a character's passive score against an obstacle. */
import { type SelectedApproach, getApproachCheck, getApproachDifficulty } from "../checks/attempts.ts";
import { createCheckConfig } from "../checks/config.ts";
import { prepareActorCheck } from "../checks/prepare.ts";
import type { PassiveResult } from "../data/chat-message/region-reports.ts";
import { hasRequiredRank } from "../rules/rulesets/ruleset.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { getWorldRuleset } from "../settings.ts";
import { getGame } from "../utils/system.ts";
import type { Creature } from "../world/creatures.ts";
import type { PlacedObstacle } from "../world/obstacles.ts";
import { listPassiveApproaches } from "./region-approaches.ts";

function testApproach({ actor, name }: Creature, selected: SelectedApproach): PassiveResult[] {
  const difficulty = getApproachDifficulty(selected);
  if (difficulty === null) return [];
  const config = createCheckConfig(actor, { ...getApproachCheck(selected.approach), targets: [] });
  const { passive, restriction, facts } = prepareActorCheck(actor, config, {
    user: getGame().user,
    ignoreObservers: true,
    ignoreSingleUseBonuses: true,
  });
  const ruleset = getWorldRuleset();
  const isTrap = Object.values(selected.obstacle.definition.approaches).some(({ save }) => save !== undefined);
  const hasRank = !isTrap || hasRequiredRank(ruleset, facts.rank, ruleset.passiveTrapRank);
  const isNoticed = hasRank && !restriction && facts.doomed === undefined && passive >= difficulty;
  return [
    { actor: actor.uuid, name: truncateLabel(name), approach: selected.id, score: passive, difficulty, isNoticed },
  ];
}

/** The best result among the open passive approaches. Undefined if there is none. */
export function testPassiveScore(obstacle: PlacedObstacle, creature: Creature): PassiveResult | undefined {
  const getMargin = ({ score, difficulty }: PassiveResult): number => score - difficulty;
  return listPassiveApproaches(obstacle, creature.actor.uuid)
    .flatMap((selected) => testApproach(creature, selected))
    .sort((a, b) => Number(b.isNoticed) - Number(a.isNoticed) || getMargin(b) - getMargin(a))[0];
}
