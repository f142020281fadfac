/** Foundry keeps a user's targets from one roll to the next, so a check can have targets that are not meant for it. */
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import type { CheckDefinition } from "../rules/check/definition.ts";
import { getTargetLimit } from "../rules/check/opponents.ts";
import { type Creature, findActorToken, findCreature, isDefeated, requireCreature } from "../world/creatures.ts";

/** A player's actor counts as friendly, whatever its token's disposition. */
function getDisposition({ actor, disposition }: Pick<Creature, "actor" | "disposition">): number | undefined {
  return actor.hasPlayerOwner ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : disposition;
}

/** The targets that are allies of `actor` or are defeated, if the use has observers, which a target would displace. */
export function findStaleTargets(
  actor: Actor.Implementation,
  { targets }: CheckConfig,
  { mechanics }: CheckDefinition,
  user: User.Implementation,
): Creature[] {
  if (mechanics.opposed?.observers === undefined) return [];
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const disposition = getDisposition({ actor, disposition: findActorToken(actor, user)?.disposition });
  const canHaveAllies = disposition === FRIENDLY || disposition === HOSTILE;
  return targets
    .flatMap((uuid) => findCreature(uuid) ?? [])
    .filter((target) => {
      if (target.actor === actor) return false;
      const token = findActorToken(target.actor, user);
      return (canHaveAllies && getDisposition(target) === disposition) || (token !== undefined && isDefeated(token));
    });
}

/** The targets that count. A creature never opposes itself, and stale targets need `config.keepTargets`. */
export function resolveTargets(
  actor: Actor.Implementation,
  config: CheckConfig,
  definition: CheckDefinition,
  user: User.Implementation,
): Creature[] {
  const staleTargets = config.keepTargets ? [] : findStaleTargets(actor, config, definition, user);
  const ignoredActors = new Set(staleTargets.map((target) => target.actor));
  if (definition.mechanics.opposed) ignoredActors.add(actor);
  return config.targets
    .slice(0, getTargetLimit(definition))
    .map(requireCreature)
    .filter((target) => !ignoredActors.has(target.actor));
}
