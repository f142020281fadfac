import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isInsideEdges, isSegmentNear, listPolygonEdges } from "../../../src/rules/stealth/geometry.ts";
import { type Position, type WallData, isCutOff, testRay } from "../../../src/rules/stealth/ray-test.ts";

const RUNS = { seed: 17, numRuns: 3_000 };
/** Small, so that many rays pass through endpoints, and many walls are collinear. */
const MAX_COORDINATE = 4;

function createWall(c: WallData["c"], overrides: Partial<WallData> = {}): WallData {
  return { c, sight: 20, sound: 20, door: 0, ds: 0, dir: 0, ...overrides };
}

/** Enumerates every fraction `step / stepCount` at which two segments of the lattice can meet, in integers. */
function findCrossingByEnumeration(from: Position, to: Position, [x0, y0, x1, y1]: WallData["c"]): number | null {
  const fractions = new Set<number>();
  for (let stepCount = 2; stepCount <= 2 * MAX_COORDINATE ** 2; stepCount += 1) {
    for (let step = 0; step <= stepCount; step += 1) {
      const x = from.x * (stepCount - step) + to.x * step;
      const y = from.y * (stepCount - step) + to.y * step;
      const [ax, ay, bx, by] = [x0 * stepCount - x, y0 * stepCount - y, x1 * stepCount - x, y1 * stepCount - y];
      if (ax * by === ay * bx && ax * bx + ay * by <= 0) fractions.add(step / stepCount);
    }
  }
  const isParallel = (to.x - from.x) * (y1 - y0) === (to.y - from.y) * (x1 - x0);
  const [fraction] = fractions;
  return !isParallel && fraction > 0 && fraction < 1 ? fraction : null;
}

function measureBySampling({ x, y }: Position, [x0, y0, x1, y1]: WallData["c"]): number {
  const distances = Array.from({ length: 401 }, (_, step) =>
    Math.hypot(x0 + ((x1 - x0) * step) / 400 - x, y0 + ((y1 - y0) * step) / 400 - y),
  );
  return Math.min(...distances);
}

/** Tries every choice of which one-way walls face the ray. */
function testByBruteForce(walls: WallData[], from: Position, to: Position): string {
  const hits = walls.flatMap((wall) => {
    const fraction = findCrossingByEnumeration(from, to, wall.c);
    if (fraction === null || wall.sight === 0 || (wall.door > 0 && wall.ds === 1)) return [];
    const threshold = wall.threshold.sight;
    if (threshold && wall.sight === 30 && measureBySampling(from, wall.c) < threshold) return [];
    if (threshold && wall.sight === 40 && measureBySampling(from, wall.c) > threshold) return [];
    return { wall, fraction };
  });
  const answers = new Set<string>();
  for (let mask = 0; mask < 2 ** hits.length; mask += 1) {
    const facing = hits.filter(({ wall }, index) => wall.dir === 0 || mask & (1 << index));
    const isBlocked =
      facing.some(({ wall }) => wall.sight !== 10) || new Set(facing.map((hit) => hit.fraction)).size > 1;
    answers.add(isBlocked ? "blocked" : "clear");
  }
  return answers.size > 1 ? "unknown" : [...answers][0];
}

const coordinate = fc.nat(MAX_COORDINATE);
const point = fc.record({ x: coordinate, y: coordinate });
const wall = fc.record({
  c: fc.tuple(coordinate, coordinate, coordinate, coordinate),
  sight: fc.constantFrom(0, 10, 10, 10, 20, 30, 40),
  sound: fc.constant(0),
  door: fc.constantFrom(0, 0, 1, 2),
  ds: fc.nat(2),
  dir: fc.constantFrom(0, 0, 0, 1, 2),
  threshold: fc.record({ sight: fc.constantFrom(null, 0.77, 1.53) }),
});

test("agrees with a brute force on a lattice, with and without the bounding-box filter", async () => {
  const counts = { clear: 0, blocked: 0, unknown: 0 };
  await fc.assert(
    fc.property(fc.array(wall, { minLength: 2, maxLength: 7 }), point, point, (walls, from, to) => {
      const expected = testByBruteForce(walls, from, to);
      const nearbyWalls = walls.filter(({ c }) => isSegmentNear(c, from, Math.hypot(to.x - from.x, to.y - from.y)));
      for (const tested of [walls, nearbyWalls])
        expect(testRay({ walls: tested, pixelsPerUnit: 1 }, "sight", from, to)).toBe(expected);
      counts[expected] += 1;
    }),
    RUNS,
  );
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(50);
}, 60_000);

test("a ray through an endpoint that two walls share crosses once, despite rounding", async () => {
  const real = fc.integer({ min: 1, max: 99_999 }).map((value) => value / 37);
  await fc.assert(
    fc.property(real, real, real, real, fc.constantFrom(10, 20), (x, y, dx, dy, sight) => {
      const walls = [
        createWall([x - dy, y + dx, x, y], { sight }),
        createWall([x, y, x + dy + dx, y - dx + dy], { sight }),
      ];
      const result = testRay(
        { walls, pixelsPerUnit: 1 },
        "sight",
        { x: x - dx, y: y - dy },
        { x: x + 3 * dx, y: y + 3 * dy },
      );
      expect(result).toBe(sight === 20 ? "blocked" : "clear");
    }),
    RUNS,
  );
});

test.each([
  ["a normal wall", {}, true],
  ["a wall that passes sound", { sound: 0 }, false],
  ["a wall that passes sight", { sight: 0 }, false],
  ["an open door", { door: 1, ds: 1 }, false],
  ["a locked door", { door: 1, ds: 2 }, true],
  ["a one-way wall", { dir: 1 }, false],
  ["a window within 2 units of the perceiver", { sight: 30, threshold: { sight: 2 } }, false],
  ["a window whose threshold the perceiver is outside", { sight: 30, threshold: { sight: 0.5 } }, true],
  ["a proximity wall whose threshold the source of the sound is outside", { sound: 30, threshold: { sound: 2 } }, true],
  ["a wall on this level", { levels: ["ground"] }, true],
  ["a wall on another level", { levels: ["cellar"] }, false],
])("isCutOff with %s", (_name, overrides, expected) => {
  const map = { walls: [createWall([100, -50, 100, 50], overrides)], pixelsPerUnit: 100 };
  expect(isCutOff(map, { x: 0, y: 0, level: "ground" }, { x: 500, y: 0, level: "ground" })).toBe(expected);
});

test("positions on different levels give unknown", () => {
  const map = { walls: [createWall([1, -1, 1, 1])], pixelsPerUnit: 1 };
  expect(testRay(map, "sight", { x: 0, y: 0, level: "a" }, { x: 2, y: 0, level: "b" })).toBe("unknown");
});

test("a point in a polygon's hole is outside it", () => {
  const edges = [
    [0, 0, 9, 0, 9, 9, 0, 9],
    [3, 3, 6, 3, 6, 6, 3, 6],
  ].flatMap(listPolygonEdges);
  expect([1, 4, 10].map((x) => isInsideEdges({ x, y: 4 }, edges))).toEqual([true, false, false]);
});
