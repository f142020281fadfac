/** Screen pixels per scene pixel. */
export const SCALE = 0.5;

/** The scene's coordinates of a pointer event on `board`. */
export function getScenePoint(board, { clientX, clientY }) {
  const { left, top } = board.getBoundingClientRect();
  return { x: (clientX - left + board.scrollLeft) / SCALE, y: (clientY - top + board.scrollTop) / SCALE };
}

/** Whether the segment from `from` to `to` meets the segment `[x0, y0, x1, y1]`. */
export function crossesSegment(from, to, [x0, y0, x1, y1]) {
  const getSide = (a, b, point) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
  const [start, end] = [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
  return getSide(from, to, start) !== getSide(from, to, end) && getSide(start, end, from) !== getSide(start, end, to);
}
