/** Finds an obstacle from the UUID of its Item or of a placement: a door, a token or a Region's behaviour. */
import { ObstacleData } from "../data/item/obstacle.ts";
import { type ObstacleLog, type Progress, computeProgress } from "../rules/obstacles/progress.ts";
import type { ObstacleState } from "../rules/schemas/obstacle-state.ts";
import type { Obstacle } from "../rules/schemas/obstacle.ts";
import { FieldError } from "../rules/validation/errors.ts";
import { UserFacingError } from "../utils/errors.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";

export const OBSTACLE_BEHAVIOR_TYPE = `${SYSTEM_ID}.obstacle`;
/** The path of the Item's UUID in a wall or a token. */
export const OBSTACLE_FLAG_PATH = `flags.${SYSTEM_ID}.obstacle`;
/** The key of the log that an obstacle has when it is used without a placement. */
export const ITEM_LOG_KEY = "item";

const PLACEMENT_UUID = /^Scene\.\w+\.(?:Wall\.\w+|Token\.\w+|Region\.\w+(?:\.RegionBehavior\.\w+)?)$/;

export type Placement = WallDocument.Implementation | TokenDocument.Implementation | RegionBehavior.Implementation;

/** An obstacle at one placement, or its Item alone, as it is now. */
export interface PlacedObstacle {
  /** The placement's UUID, or else the Item's. */
  uuid: string;
  item: Item.Implementation;
  system: ObstacleData;
  placement: Placement | null;
  definition: Obstacle;
  logKey: string;
  log: ObstacleLog;
  progress: Progress;
}

function findPlacement(uuid: string): Placement | null {
  if (!PLACEMENT_UUID.test(uuid)) return null;
  const found = foundry.utils.fromUuidSync(uuid, { strict: false }) as Placement | RegionDocument.Implementation | null;
  if (found?.documentName !== "Region") return found;
  return found.behaviors.find(({ type }) => (type as string) === OBSTACLE_BEHAVIOR_TYPE) ?? null;
}

/** The UUID of the Item that `placement` names, or "" if it names none. The Item may have been deleted. */
export function getPlacementLink(placement: Placement): string {
  const path = placement.documentName === "RegionBehavior" ? "system.obstacle" : OBSTACLE_FLAG_PATH;
  const uuid = foundry.utils.getProperty(placement, path);
  if (typeof uuid !== "string" || uuid === "") return "";
  // A player can write the flag on their own token, which would give them a fresh log of any obstacle.
  return placement.documentName === "Token" && placement.actor?.hasPlayerOwner ? "" : uuid;
}

/** Only an Item of the world can keep a state. */
function findWorldItem(uuid: string): Item.Implementation | undefined {
  return uuid.startsWith("Item.") ? getGame().items.get(uuid.slice("Item.".length)) : undefined;
}

/** Foundry reads a dot in an update's key as a path. */
export function getLogKey(placementUuid: string): string {
  return placementUuid.replaceAll(".", "-");
}

/** The UUID of the Item or placement that has the log `logKey` of `item`. */
export function getLogOwnerUuid(item: Item.Implementation, logKey: string): string {
  return logKey === ITEM_LOG_KEY ? item.uuid : logKey.replaceAll("-", ".");
}

function resolveObstacle(uuid: string): PlacedObstacle | FieldError | null {
  const placement = findPlacement(uuid);
  const item = findWorldItem(placement ? getPlacementLink(placement) : uuid);
  const system = item?.system;
  if (!item || !(system instanceof ObstacleData)) return null;
  const definition = system.parsed;
  if (definition instanceof FieldError) return definition;
  const logKey = placement ? getLogKey(placement.uuid) : ITEM_LOG_KEY;
  const log = system.getLog(logKey);
  const progress = computeProgress(definition, log);
  return { uuid: (placement ?? item).uuid, item, system, placement, definition, logKey, log, progress };
}

/** Null if the Item or the placement is gone, or if the definition is invalid. */
export function findObstacle(uuid: string): PlacedObstacle | null {
  const resolved = resolveObstacle(uuid);
  return resolved instanceof FieldError ? null : resolved;
}

/** How a card names its obstacle. */
export interface ObstacleReference {
  /** The UUID of the Item or placement. */
  uuid: string;
  /** The id of the Item that the placement linked when the card was written. */
  item?: string | undefined;
}

/** As `findObstacle`, and also null if the placement now links an Item other than `reference.item`. */
export function findReferencedObstacle({ uuid, item }: ObstacleReference): PlacedObstacle | null {
  const obstacle = findObstacle(uuid);
  return item === undefined || obstacle?.item.id === item ? obstacle : null;
}

export function createObstacleReference({ uuid, item, placement }: PlacedObstacle): ObstacleReference {
  return placement && item.id !== null ? { uuid, item: item.id } : { uuid };
}

export function requireObstacle(uuid: string): PlacedObstacle {
  const resolved = resolveObstacle(uuid);
  if (resolved instanceof FieldError) throw resolved;
  if (!resolved) throw new UserFacingError(uuid.startsWith("Compendium.") ? "ObstacleInCompendium" : "ObstacleGone");
  return resolved;
}

/** `game.aptitude.getObstacleState`. Null if `uuid` names no obstacle. */
export function getObstacleState(uuid: string): ObstacleState | null {
  return findObstacle(uuid)?.progress.state ?? null;
}

/** Whether players may be shown that the obstacle exists. */
export function isObstacleRevealed({ progress }: PlacedObstacle): boolean {
  return progress.state !== "hidden";
}

/** Whether this client's user may be shown that the obstacle exists. */
export function canSeeObstacle(obstacle: PlacedObstacle): boolean {
  return getGame().user.isGM || isObstacleRevealed(obstacle);
}
