/** Writes an obstacle's state to its doors and tokens. Call each function on the leader tab, inside `enqueueWrite`. */
import * as v from "valibot";
import { writeObstacleEntries } from "../consequences/obstacle-log.ts";
import { ObstacleData } from "../data/item/obstacle.ts";
import {
  type PlacementStatus,
  SyncRecord,
  createInitialRecord,
  isRelocked,
  planPlacementSync,
} from "../rules/obstacles/placement-sync.ts";
import { getNextEntryOrder } from "../rules/obstacles/progress.ts";
import { runForEach } from "../utils/errors.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";
import { type PlacedObstacle, findObstacle, getLogOwnerUuid } from "../world/obstacles.ts";

const RECORD_PATH = `flags.${SYSTEM_ID}.obstacleSync`;

const StoredRecord = v.object({ ...SyncRecord.entries, source: v.string() });

type SyncedPlacement = WallDocument.Implementation | TokenDocument.Implementation;

/** A record is void in a copy of its placement, and after the placement links another Item. */
function getRecordSource({ item, uuid }: PlacedObstacle): string {
  return `${item.uuid} ${uuid}`;
}

function readRecord(obstacle: PlacedObstacle, placement: SyncedPlacement): SyncRecord {
  const stored: unknown = foundry.utils.getProperty(placement, RECORD_PATH);
  const isCurrent = v.is(StoredRecord, stored) && stored.source === getRecordSource(obstacle);
  return isCurrent ? stored : createInitialRecord(obstacle.definition.state);
}

function readStatus(placement: SyncedPlacement): PlacementStatus {
  if (placement.documentName === "Token") return { isConcealed: placement.hidden, isLocked: false };
  return {
    isConcealed: placement.door === CONST.WALL_DOOR_TYPES.SECRET,
    isLocked: placement.ds === CONST.WALL_DOOR_STATES.LOCKED,
  };
}

function createDoorChanges(before: PlacementStatus, { isConcealed, isLocked }: PlacementStatus): object {
  const { DOOR, SECRET } = CONST.WALL_DOOR_TYPES;
  const { CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;
  // An open door cannot be secret in effect, because players see through it.
  const changesState = isLocked !== before.isLocked || (isConcealed && !before.isConcealed);
  return {
    ...(isConcealed !== before.isConcealed && { door: isConcealed ? SECRET : DOOR }),
    ...(changesState && { ds: isLocked ? LOCKED : CLOSED }),
  };
}

/** Voids the earlier attempts and leaves the obstacle `found`. Two leader tabs write the same entries. */
function restartObstacle(obstacle: PlacedObstacle): Promise<void> {
  const order = getNextEntryOrder(obstacle.log);
  return writeObstacleEntries(obstacle, {
    [`relock${order}`]: { order, undone: false, kind: "reset" },
    ...(obstacle.definition.state !== "found" && {
      [`relock${order + 1}`]: { order: order + 1, undone: false, kind: "state", state: "found" },
    }),
  });
}

/** Does nothing if the placement with `uuid` is in step, is gone or is a Region's behaviour. */
export async function syncPlacement(uuid: string): Promise<void> {
  const obstacle = findObstacle(uuid);
  const placement = obstacle?.placement;
  if (!obstacle || !placement || placement.documentName === "RegionBehavior") return;
  const { state } = obstacle.progress;
  const [record, status] = [readRecord(obstacle, placement), readStatus(placement)];
  if (isRelocked(state, record, status)) return restartObstacle(obstacle);
  const plan = planPlacementSync(state, record, status);
  if (!plan) return;
  const recordChange: object = { [RECORD_PATH]: { ...plan.record, source: getRecordSource(obstacle) } };
  if (placement.documentName === "Token") await placement.update({ ...recordChange, hidden: plan.status.isConcealed });
  else await placement.update({ ...recordChange, ...createDoorChanges(status, plan.status) });
}

/** A placement without a log is in its initial state, so the scenes are not searched. */
export async function syncItemPlacements(item: Item.Implementation): Promise<void> {
  if (!(item.system instanceof ObstacleData)) return;
  await runForEach(Object.keys(item.system.logs), (logKey) => syncPlacement(getLogOwnerUuid(item, logKey)));
}

/** Completes the writes that an earlier leader tab did not make. */
export function syncAllPlacements(): Promise<void> {
  return runForEach(getGame().items, syncItemPlacements);
}
