/** Tests sight and sound against plain wall data, so that it needs no canvas. */
import { type Point, type Segment, findClosestPoint, findCrossing, getDistance } from "./geometry.ts";

/** The values of Foundry's `WALL_SENSE_TYPES`, which v14 renames. */
const RESTRICTIONS = { none: 0, limited: 10, proximity: 30, distance: 40 };
const OPEN_DOOR_STATE = 1;
/** Crossings whose fractions of the ray differ by less are one point, such as the endpoint that two walls share. */
const CROSSING_TOLERANCE = 1e-9;

export type Sense = "sight" | "sound";
/** `unknown`: the answer depends on a one-way wall, or the two positions are on different levels. */
export type RayResult = "clear" | "blocked" | "unknown";

/** The keys of Foundry's `WallData` that the test reads. */
export interface WallData extends Record<Sense, number> {
  c: Segment;
  door: number;
  ds: number;
  /** 0 unless the wall is one-way. */
  dir: number;
  /** In the scene's units. */
  threshold?: Partial<Record<Sense, number | null>>;
  /** The ids of the levels that have the wall. Empty or absent means all. */
  levels?: readonly string[];
}

export interface Position extends Point {
  /** The id of the level, on a scene that has levels. */
  level?: string | undefined;
}

export interface WallMap {
  walls: readonly WallData[];
  pixelsPerUnit: number;
}

export function isOnLevel({ levels = [] }: Pick<WallData, "levels">, level: string | undefined): boolean {
  return level === undefined || levels.length === 0 || levels.includes(level);
}

/** A proximity or distance wall with no threshold restricts like a normal wall. */
function isRestricting(wall: WallData, sense: Sense, source: Position, pixelsPerUnit: number): boolean {
  const restriction = wall[sense];
  const isOpenDoor = wall.door !== 0 && wall.ds === OPEN_DOOR_STATE;
  if (restriction === RESTRICTIONS.none || isOpenDoor || !isOnLevel(wall, source.level)) return false;
  const threshold = (wall.threshold?.[sense] ?? 0) * pixelsPerUnit;
  if (threshold === 0 || (restriction !== RESTRICTIONS.proximity && restriction !== RESTRICTIONS.distance)) return true;
  const isWithinThreshold = getDistance(source, findClosestPoint(source, wall.c)) <= threshold;
  return isWithinThreshold === (restriction === RESTRICTIONS.distance);
}

interface Crossing {
  wall: WallData;
  fraction: number;
}

/** Limited walls block only if the ray crosses them at two different points. */
function isBlockedBy(crossings: readonly Crossing[], sense: Sense): boolean {
  return crossings.some(
    ({ wall, fraction }) =>
      wall[sense] !== RESTRICTIONS.limited || Math.abs(fraction - (crossings[0]?.fraction ?? 0)) > CROSSING_TOLERANCE,
  );
}

/** @param source The position from which the thresholds of proximity and distance walls are measured. */
export function testRay(
  { walls, pixelsPerUnit }: WallMap,
  sense: Sense,
  source: Position,
  target: Position,
): RayResult {
  if (source.level !== target.level) return "unknown";
  const crossings: Crossing[] = [];
  for (const wall of walls) {
    const fraction = findCrossing(source, target, wall.c);
    if (fraction !== null && isRestricting(wall, sense, source, pixelsPerUnit)) crossings.push({ wall, fraction });
  }
  if (!isBlockedBy(crossings, sense)) return "clear";
  const twoWayCrossings = crossings.filter(({ wall }) => wall.dir === 0);
  return isBlockedBy(twoWayCrossings, sense) ? "blocked" : "unknown";
}

/** Whether walls certainly block both senses. The source of sight is `perceiver`, and that of sound is `subject`. */
export function isCutOff(map: WallMap, perceiver: Position, subject: Position): boolean {
  return (
    testRay(map, "sight", perceiver, subject) === "blocked" && testRay(map, "sound", subject, perceiver) === "blocked"
  );
}
