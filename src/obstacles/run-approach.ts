/** What one click on an approach does. */
import { type SelectedApproach, getApproachCheck, isSecretApproach } from "../checks/attempts.ts";
import { findCheckName } from "../requests/check-names.ts";
import { postRequest } from "../requests/post.ts";
import { getGame } from "../utils/system.ts";
import { type Creature, deduplicateCreatures, findCreature, getSelectedCreatures } from "../world/creatures.ts";
import type { PlacedObstacle } from "../world/obstacles.ts";

/** The name of the approach's check. Undefined if the world's rule set lacks that check. */
export function findApproachCheckName({ approach }: Pick<SelectedApproach, "approach">): string | undefined {
  return findCheckName(getApproachCheck(approach));
}

export function getApproachName(selected: SelectedApproach): string {
  return selected.approach.label || (findApproachCheckName(selected) ?? selected.id);
}

/** The selected tokens, without the obstacle's own. */
function getSelectedRollers({ placement }: PlacedObstacle): Creature[] {
  const ownActor = placement?.documentName === "Token" ? placement.actor : null;
  return deduplicateCreatures(getSelectedCreatures()).filter(({ actor }) => actor !== ownActor);
}

/** The creature that this user rolls for: the first selected token, or else the assigned character. */
export function findUserRoller(obstacle: PlacedObstacle): Creature | null {
  return getSelectedRollers(obstacle)[0] ?? findCreature(getGame().user.character?.uuid ?? "");
}

/** Undefined if no player's token is selected, so that the request goes to the party. */
function getRequestedActors(obstacle: PlacedObstacle): string[] | undefined {
  const uuids = getSelectedRollers(obstacle).flatMap(({ actor }) => (actor.hasPlayerOwner ? actor.uuid : []));
  return uuids.length > 0 ? uuids : undefined;
}

/** Asks the selected characters or the party to roll. A secret approach is rolled for them at once. */
export function requestApproach(selected: SelectedApproach): Promise<ChatMessage.Stored> {
  const { obstacle, id } = selected;
  const silent = isSecretApproach(selected);
  return postRequest({ obstacle: obstacle.uuid, approach: id, actors: getRequestedActors(obstacle), silent });
}

export function requestChallenge(obstacle: PlacedObstacle): Promise<ChatMessage.Stored> {
  return postRequest({ obstacle: obstacle.uuid, actors: getRequestedActors(obstacle) });
}
