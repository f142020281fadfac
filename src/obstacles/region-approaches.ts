/** Selects the approaches that entering a Region uses. It reads only data that every client has. */
import * as v from "valibot";
import { type SelectedApproach, isApproachOpen, isSecretApproach, listApproaches } from "../checks/attempts.ts";
import { sortEntries } from "../rules/obstacles/progress.ts";
import { SYSTEM_ID } from "../utils/system.ts";
import { type PlacedObstacle, getLogKey } from "../world/obstacles.ts";
import { findApproachCheckName } from "./run-approach.ts";

/** Stored in the behaviour's flags for each character whose passive score was tested. It does not hold the result. */
const PassiveTest = v.object({ run: v.string(), movement: v.string() });

/** Changes when the obstacle starts again, when the behaviour links another Item, and in a copy of the behaviour. */
function getRunId({ uuid, item, log }: PlacedObstacle): string {
  const lastReset = sortEntries(log).findLast(([, { kind, undone }]) => kind === "reset" && !undone);
  return [uuid, item.id, lastReset?.[0]].join(" ");
}

function getPassiveTestPath(actorUuid: string): string {
  return `flags.${SYSTEM_ID}.passiveTests.${getLogKey(actorUuid)}`;
}

/** The id of the movement in which the actor's passive score was tested. Undefined if it has not been. */
export function findTestedMovement(obstacle: PlacedObstacle, actorUuid: string): string | undefined {
  const test: unknown = foundry.utils.getProperty(obstacle.placement ?? {}, getPassiveTestPath(actorUuid));
  return v.is(PassiveTest, test) && test.run === getRunId(obstacle) ? test.movement : undefined;
}

/** The update of the behaviour that records the test of the actor's passive score. */
export function createPassiveTestUpdate(obstacle: PlacedObstacle, actorUuid: string, movement: string): object {
  return { [getPassiveTestPath(actorUuid)]: { run: getRunId(obstacle), movement } };
}

/** The approaches that are open to the actor, without those whose check the world's rule set lacks. */
function listRollableApproaches(obstacle: PlacedObstacle, actorUuid: string): SelectedApproach[] {
  return listApproaches(obstacle).filter(
    (each) => isApproachOpen(each, actorUuid) && findApproachCheckName(each) !== undefined,
  );
}

/** The open `passive` approaches that have a Difficulty. */
export function listPassiveApproaches(obstacle: PlacedObstacle, actorUuid: string): SelectedApproach[] {
  return listRollableApproaches(obstacle, actorUuid).filter(
    ({ approach }) => approach.passive && approach.difficulty !== null,
  );
}

/** The first open save, or else the first open check that is neither passive nor secret, unless it is a challenge's. */
export function findEntryApproach(obstacle: PlacedObstacle, actorUuid: string): SelectedApproach | undefined {
  const open = listRollableApproaches(obstacle, actorUuid);
  const save = open.find(({ approach }) => approach.save !== undefined);
  if (save || obstacle.definition.challenge) return save;
  return open.find((each) => !each.approach.passive && !isSecretApproach(each));
}

/** Only a character triggers a Region's obstacle. */
export function findEnteringActor({ actor }: TokenDocument.Implementation): Actor.Implementation | undefined {
  return actor?.type === "character" && actor.isPlayable ? actor : undefined;
}
