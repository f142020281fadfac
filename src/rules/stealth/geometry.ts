/** Plane geometry in a scene's pixels. */

export interface Point {
  x: number;
  y: number;
}

/** `[x0, y0, x1, y1]`, as a wall stores it. */
export type Segment = readonly [number, number, number, number];

export function getDistance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function findClosestPoint({ x, y }: Point, [x0, y0, x1, y1]: Segment): Point {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const fraction = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1)));
  return { x: x0 + fraction * dx, y: y0 + fraction * dy };
}

/**
 * The fraction of the way from `from` to `to` at which that ray meets `segment`, whose endpoints count.
 * Null if they do not meet, are parallel, or meet only at `from` or `to`.
 */
export function findCrossing(from: Point, to: Point, [x0, y0, x1, y1]: Segment): number | null {
  const denominator = (to.x - from.x) * (y1 - y0) - (to.y - from.y) * (x1 - x0);
  // Each endpoint's side depends on that endpoint alone, so rounding cannot open a gap between two joined segments.
  const getSide = (x: number, y: number): number =>
    Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  if (denominator === 0 || getSide(x0, y0) === getSide(x1, y1)) return null;
  const fraction = ((x0 - from.x) * (y1 - y0) - (y0 - from.y) * (x1 - x0)) / denominator;
  return fraction > 0 && fraction < 1 ? fraction : null;
}

/** Whether the bounding box of `segment` is within `radius` of `center` on both axes. */
export function isSegmentNear(segment: Segment, center: Point, radius: number): boolean {
  return (
    Math.max(segment[0], segment[2]) >= center.x - radius &&
    Math.min(segment[0], segment[2]) <= center.x + radius &&
    Math.max(segment[1], segment[3]) >= center.y - radius &&
    Math.min(segment[1], segment[3]) <= center.y + radius
  );
}

/** @param points A closed polygon, as `[x0, y0, x1, y1, ...]`. */
export function listPolygonEdges(points: readonly number[]): Segment[] {
  const getCoordinate = (index: number): number => points[index % points.length] ?? 0;
  return Array.from({ length: points.length / 2 }, (_, edge) => [
    getCoordinate(2 * edge),
    getCoordinate(2 * edge + 1),
    getCoordinate(2 * edge + 2),
    getCoordinate(2 * edge + 3),
  ]);
}

/** Uses the even-odd rule, so `edges` can include those of holes. */
export function isInsideEdges({ x, y }: Point, edges: readonly Segment[]): boolean {
  const crossings = edges.filter(
    ([x0, y0, x1, y1]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0),
  );
  return crossings.length % 2 === 1;
}

/** The point `length` beyond `to` on the ray from `from`. */
export function extendRay(from: Point, to: Point, length: number): Point {
  const scale = length / (getDistance(from, to) || 1);
  return { x: to.x + (to.x - from.x) * scale, y: to.y + (to.y - from.y) * scale };
}
