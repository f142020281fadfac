/** Places an obstacle that a GM drops on the canvas. */
import { type PlacementTarget, loadObstacleItem, placeObstacle } from "../obstacles/place-obstacle.ts";
import { UserFacingError, notifyUser } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";

/** The distance from a door's icon within which a drop hits the door, in grid spaces. */
const DOOR_RADIUS = 0.4;

interface Point {
  x: number;
  y: number;
}

function findDoor(scene: Scene.Implementation, { x, y }: Point): WallDocument.Implementation | undefined {
  const getDistance = ({ c: [x0, y0, x1, y1] }: WallDocument.Implementation): number =>
    Math.hypot((x0 + x1) / 2 - x, (y0 + y1) / 2 - y);
  return scene.walls
    .filter((wall) => wall.door !== CONST.WALL_DOOR_TYPES.NONE && getDistance(wall) <= DOOR_RADIUS * scene.grid.size)
    .sort((a, b) => getDistance(a) - getDistance(b))[0];
}

function findToken({ tokens, grid }: Scene.Implementation, point: Point): TokenDocument.Implementation | undefined {
  return tokens.contents.findLast(
    ({ x, y, width, height }) =>
      point.x >= x && point.x < x + width * grid.size && point.y >= y && point.y < y + height * grid.size,
  );
}

/** A drop has no elevation, so each Region is tested at its own. */
function findRegion(scene: Scene.Implementation, point: Point): RegionDocument.Implementation | undefined {
  return scene.regions.contents.findLast((region) => {
    const { bottom, top } = region.elevation;
    const elevation = Math.max(bottom ?? -Infinity, Math.min(0, (top ?? Infinity) - 1));
    return region.testPoint({ ...point, elevation });
  });
}

function isUnlockedDoor(target: PlacementTarget): boolean {
  return (
    target.documentName === "Wall" &&
    target.door === CONST.WALL_DOOR_TYPES.DOOR &&
    target.ds !== CONST.WALL_DOOR_STATES.LOCKED
  );
}

/** Ignores a drop of anything but an obstacle. A door takes precedence over a token, and a token over a Region. */
export async function dropObstacle(scene: Scene.Implementation | null, data: object): Promise<void> {
  const { type, uuid, x, y } = data as Point & { type?: unknown; uuid?: unknown };
  if (!scene || !getGame().user.isGM || type !== "Item" || typeof uuid !== "string") return;
  const item = await loadObstacleItem(uuid);
  if (!item) return;
  const point = { x, y };
  const target = findDoor(scene, point) ?? findToken(scene, point) ?? findRegion(scene, point);
  if (!target) throw new UserFacingError("NoDropTarget");
  await placeObstacle(item, target);
  notifyUser("info", localize(isUnlockedDoor(target) ? "Map.PlacedUnlocked" : "Map.Placed", { name: item.name }));
}
