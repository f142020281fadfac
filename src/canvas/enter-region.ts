/** What each client does when a token moves into a Region with an obstacle. It reads only that obstacle. */
import {
  findEnteringActor,
  findEntryApproach,
  findTestedMovement,
  listPassiveApproaches,
} from "../obstacles/region-approaches.ts";
import { postRegionEntry } from "../obstacles/region-entries.ts";
import { notifyUser } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { findObstacle, getPlacementLink } from "../world/obstacles.ts";

/** The part of Foundry's `tokenMoveIn` event that is read. */
export interface MoveInEvent {
  data: { token: TokenDocument.Implementation; movement: { id: string } };
  user: User.Implementation;
}

/** The token stops whenever a roll may be due, so the mover's client does not need the result of the passive test. */
export async function enterRegion(behavior: RegionBehavior.Implementation, { data, user }: MoveInEvent): Promise<void> {
  const { token, movement } = data;
  const actor = findEnteringActor(token);
  if (!actor) return;
  const obstacle = findObstacle(behavior.uuid);
  if (!obstacle && getGame().user.isGM && getPlacementLink(behavior) !== "")
    notifyUser("warn", localize("Map.RegionObstacleGone", { region: behavior.region?.name ?? "" }));
  if (!obstacle || !user.isSelf) return;
  const needsRoll = findEntryApproach(obstacle, actor.uuid) !== undefined;
  const needsPassiveTest =
    listPassiveApproaches(obstacle, actor.uuid).length > 0 && findTestedMovement(obstacle, actor.uuid) === undefined;
  if (!needsRoll && !needsPassiveTest) return;
  // Foundry continues the movement at the first `await`.
  if (needsRoll) token.stopMovement();
  if (needsRoll && !getGame().users.activeGM) notifyUser("info", localize("Map.Waiting", { name: token.name }));
  await postRegionEntry({ placement: obstacle.uuid, token: token.id ?? "", movement: movement.id });
}
