/** Reads positions and walls from a scene's documents, so that the scene need not be viewed. */
import { isSegmentNear } from "../rules/stealth/geometry.ts";
import type { Position, WallData, WallMap } from "../rules/stealth/ray-test.ts";

export function getPixelsPerUnit({ grid }: Scene.Implementation): number {
  return grid.size / grid.distance;
}

/** The center of `token`. Only v14 has levels. */
export function getTokenPosition(token: TokenDocument.Implementation, { grid }: Scene.Implementation): Position {
  const { level } = token._source as { level?: string | null };
  return {
    x: token.x + (token.width * grid.size) / 2,
    y: token.y + (token.height * grid.size) / 2,
    level: level ?? undefined,
  };
}

export function getWallData(wall: WallDocument.Implementation): WallData {
  return wall._source as unknown as WallData;
}

/** The walls that a ray from `center` of at most `range` scene units can cross. It reads each wall once. */
export function getNearbyWalls(scene: Scene.Implementation, center: Position, range: number): WallMap {
  const pixelsPerUnit = getPixelsPerUnit(scene);
  const walls: WallData[] = [];
  for (const wall of scene.walls) {
    const data = getWallData(wall);
    if (isSegmentNear(data.c, center, range * pixelsPerUnit)) walls.push(data);
  }
  return { walls, pixelsPerUnit };
}
