/** Finds the obstacles on a scene that a token is close enough to find. */
import {
  type Point,
  extendRay,
  findClosestPoint,
  getDistance,
  isInsideEdges,
  listPolygonEdges,
} from "../rules/stealth/geometry.ts";
import { type Position, type WallData, isCutOff, isOnLevel } from "../rules/stealth/ray-test.ts";
import { getSetting } from "../settings.ts";
import { SYSTEM_ID } from "../utils/system.ts";
import { OBSTACLE_BEHAVIOR_TYPE, type PlacedObstacle, type Placement, findObstacle } from "./obstacles.ts";
import { getNearbyWalls, getPixelsPerUnit, getTokenPosition, getWallData } from "./scene-geometry.ts";

/** A ray ends this far inside a Region, so that a wall along the Region's edge blocks it. */
const REGION_INSET_PIXELS = 2;
/** Limits the rays to a Region with many edges, such as an ellipse. */
const MAX_REGION_RAYS = 16;

/** A point at which a placement can be noticed. */
interface RayTarget {
  position: Position;
  /** From the searcher, in pixels. */
  distance: number;
}

interface Searcher {
  scene: Scene.Implementation;
  position: Position;
  elevation: number;
}

function hasObstacleFlag({ _source }: { _source: object }): boolean {
  return Boolean(
    (_source as { flags?: Record<string, { obstacle?: unknown } | undefined> }).flags?.[SYSTEM_ID]?.obstacle,
  );
}

/** Every placement on `scene`, whatever its state. */
export function listScenePlacements({ walls, tokens, regions }: Scene.Implementation): Placement[] {
  const behaviors = regions.contents.flatMap((region) =>
    region.behaviors.filter(({ type }) => (type as string) === OBSTACLE_BEHAVIOR_TYPE),
  );
  return [...walls.filter(hasObstacleFlag), ...tokens.filter(hasObstacleFlag), ...behaviors];
}

function listRegionTargets(region: RegionDocument.Implementation, searcher: Searcher): RayTarget[] {
  const { scene, position, elevation } = searcher;
  const source = region._source as Pick<WallData, "levels"> & {
    hidden?: boolean;
    elevation?: { bottom: number | null; top: number | null };
  };
  if (source.hidden || !isOnLevel(source, position.level)) return [];
  const gap = Math.max(
    0,
    (source.elevation?.bottom ?? -Infinity) - elevation,
    elevation - (source.elevation?.top ?? Infinity),
  );
  const createTarget = (point: Point): RayTarget => ({
    position: { ...extendRay(position, point, REGION_INSET_PIXELS), level: position.level },
    distance: Math.hypot(getDistance(position, point), gap * getPixelsPerUnit(scene)),
  });
  const edges = region.polygons.flatMap(({ points }) => listPolygonEdges(points));
  if (isInsideEdges(position, edges)) return [createTarget(position)];
  return edges
    .map((edge) => createTarget(findClosestPoint(position, edge)))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_REGION_RAYS);
}

function listRayTargets(placement: Placement, searcher: Searcher): RayTarget[] {
  const { scene, position, elevation } = searcher;
  if (placement.documentName === "RegionBehavior")
    return placement.parent && !placement.disabled ? listRegionTargets(placement.parent, searcher) : [];
  if (placement.documentName === "Token") {
    const center = getTokenPosition(placement, scene);
    const height = (placement.elevation - elevation) * getPixelsPerUnit(scene);
    return [{ position: center, distance: Math.hypot(getDistance(position, center), height) }];
  }
  const wall = getWallData(placement);
  if (!isOnLevel(wall, position.level)) return [];
  const [x0, y0, x1, y1] = wall.c;
  return [{ x: (x0 + x1) / 2, y: (y0 + y1) / 2 }, findClosestPoint(position, wall.c)].map((point) => ({
    // The ray ends a pixel short, so that a door is blocked neither by itself nor by a wall that joins it.
    position: { ...extendRay(position, point, -1), level: position.level },
    distance: getDistance(position, point),
  }));
}

/** The hidden obstacles within the observer range of `token` that walls do not cut off from it. */
export function listNearbyHiddenObstacles(token: TokenDocument.Implementation): PlacedObstacle[] {
  const scene = token.parent;
  const placements = scene ? listScenePlacements(scene) : [];
  if (!scene || placements.length === 0) return [];
  const range = getSetting("observerRange");
  const position = getTokenPosition(token, scene);
  const map = getNearbyWalls(scene, position, range);
  return placements.flatMap((placement) => {
    const targets = listRayTargets(placement, { scene, position, elevation: token.elevation }).filter(
      ({ distance }) => distance <= range * map.pixelsPerUnit,
    );
    const obstacle = targets.length > 0 ? findObstacle(placement.uuid) : null;
    if (obstacle?.progress.state !== "hidden") return [];
    return targets.some((target) => !isCutOff(map, position, target.position)) ? obstacle : [];
  });
}
