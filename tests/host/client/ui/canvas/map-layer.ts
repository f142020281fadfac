// Draws the viewed scene's Regions, walls and door icons (articles/walls; articles/scene-regions).
import { createButton, createElement } from "../dom.ts";
import { SCALE } from "./geometry.ts";

const VISIBLE_TO_ALL = 2;
const WALL_CLASSES = ["wall", "wall door", "wall secret"];

export const mapLayer = createElement("div", { id: "map-layer" });

function createSvgElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const SHAPE_ELEMENTS = {
  rectangle: ({ x, y, width, height }) => ["rect", { x, y, width, height }],
  circle: ({ x, y, radius }) => ["circle", { cx: x, cy: y, r: radius }],
  ellipse: ({ x, y, radiusX, radiusY }) => ["ellipse", { cx: x, cy: y, rx: radiusX, ry: radiusY }],
  polygon: ({ points }) => ["polygon", { points: points.join(" ") }],
};

function renderRegion({ id, color, shapes }) {
  const elements = shapes
    .filter(({ hole }) => !hole)
    .map((shape) => createSvgElement(...SHAPE_ELEMENTS[shape.type](shape)));
  return createSvgElement("g", { class: "region", "data-region-id": id, fill: color }, ...elements);
}

/** Not in Foundry, which has a Region's window: a button for each behaviour opens its configuration. */
function renderBehaviorButtons({ name, shapes: [shape], behaviors }) {
  const [x, y] = shape?.points ?? [shape?.x ?? 0, shape?.y ?? 0];
  const buttons = behaviors.map((behavior) => createButton(name, () => behavior.sheet.render({ force: true })));
  return createElement("div", { class: "region-label", style: `left: ${x * SCALE}px; top: ${y * SCALE}px` }, buttons);
}

/** A player sees a secret door as a wall. A GM's double click opens the configuration. */
function renderWall(wall) {
  const [x1, y1, x2, y2] = wall.c;
  const className = WALL_CLASSES[game.user.isGM || wall.door !== 2 ? wall.door : 0];
  const line = createSvgElement("line", { x1, y1, x2, y2, class: className, "data-wall-id": wall.id });
  if (game.user.isGM) line.addEventListener("dblclick", () => wall.sheet.render({ force: true }));
  return line;
}

function drawMap() {
  const [walls, regions] = [canvas.scene?.walls.contents ?? [], canvas.scene?.regions.contents ?? []];
  const shapes = regions.filter(({ visibility }) => game.user.isGM || visibility === VISIBLE_TO_ALL).map(renderRegion);
  const doorIcons = walls
    .filter(({ door }) => door > 0)
    .map((document) => new CONFIG.Canvas.doorControlClass({ document }))
    .filter(({ isVisible }) => isVisible)
    .map((control) => control._renderElement());
  mapLayer.replaceChildren(
    createSvgElement(
      "svg",
      {},
      createSvgElement("g", { transform: `scale(${SCALE})` }, ...shapes, ...walls.map(renderWall)),
    ),
    ...(game.user.isGM ? regions.map(renderBehaviorButtons) : []),
    ...doorIcons,
  );
}

let isDrawScheduled = false;

/** Draws once for all the changes of one operation. */
export function scheduleMapDraw() {
  if (isDrawScheduled) return;
  isDrawScheduled = true;
  queueMicrotask(() => {
    isDrawScheduled = false;
    drawMap();
  });
}
