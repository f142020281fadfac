import type { Seed } from "../../../host/server/seed.ts";
import type { Data } from "./actors.ts";

export const SCENE_ID = "SceneYard0000001";

const METRIC_GRID = { size: 100, distance: 1, units: "m" };

/** A seed with one active scene. By default a square is 1 m. */
export function createSceneSeed(tokens: Data[], grid = METRIC_GRID): Seed {
  return { scenes: [{ _id: SCENE_ID, name: "Yard", active: true, grid, tokens }] };
}

/** A scene with one token for each of `actorNames`, in one column that no sheet covers. */
export function createColumnScene(...actorNames: string[]): Seed {
  return createSceneSeed(actorNames.map((actorId, index) => ({ actorId, x: 100, y: 100 + 130 * index })));
}

/** Positions `tokens` in two columns that no sheet covers. A token's own `x` and `y` take precedence. */
export function layOutTokens(tokens: Data[]): Data[] {
  return tokens.map((token, index) => ({ x: 200 + 200 * (index % 2), y: 200 + 200 * Math.floor(index / 2), ...token }));
}

/** `[x0, y0, x1, y1]` in scene pixels. */
export type Segment = [number, number, number, number];

/** A seed with one active scene that also has `walls` and `regions`. */
export function createMapSeed(contents: { tokens?: Data[]; walls?: Data[]; regions?: Data[] }): Seed {
  return { scenes: [{ _id: SCENE_ID, name: "Yard", active: true, grid: METRIC_GRID, ...contents }] };
}

/** A wall that blocks movement and every sense, unless `overrides` says otherwise. */
export function createWall(segment: Segment, overrides: Data = {}): Data {
  return { c: segment, ...overrides };
}

/** A locked door with the obstacle Item `obstacleUuid`. `{ door: 2, ds: 0 }` makes it a closed secret door. */
export function createObstacleDoor(segment: Segment, obstacleUuid: string, overrides: Data = {}): Data {
  return createWall(segment, { door: 1, ds: 2, flags: { aptitude: { obstacle: obstacleUuid } }, ...overrides });
}

/** A rectangular Region with one behaviour, which links the obstacle Item `obstacleUuid`. */
export function createObstacleRegion(
  bounds: { x: number; y: number; width: number; height: number },
  obstacleUuid: string,
  { behaviorId, ...overrides }: Data & { behaviorId?: string } = {},
): Data {
  const behavior = { _id: behaviorId, name: "Obstacle", type: "aptitude.obstacle", system: { obstacle: obstacleUuid } };
  return { name: "Region", shapes: [{ type: "rectangle", ...bounds }], behaviors: [behavior], ...overrides };
}
