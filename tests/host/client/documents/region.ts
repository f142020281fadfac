import { TypeDataModel } from "../data/data-model.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField } from "../data/fields.ts";
import {
  TypeDataField,
  createNameField,
  createNumberField,
  createStringField,
  createTypeField,
} from "./document-fields.ts";
import { Document } from "./document.ts";

/** The modelled subset of api/variables/CONST.REGION_EVENTS. */
export const REGION_EVENTS = {
  TOKEN_ENTER: "tokenEnter",
  TOKEN_EXIT: "tokenExit",
  TOKEN_MOVE_IN: "tokenMoveIn",
  TOKEN_MOVE_OUT: "tokenMoveOut",
};

function isInsidePolygon(points, { x, y }) {
  let isInside = false;
  for (let index = 0; index < points.length; index += 2) {
    const [x0, y0] = points.slice(index, index + 2);
    const [x1, y1] = [points[(index + 2) % points.length], points[(index + 3) % points.length]];
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) isInside = !isInside;
  }
  return isInside;
}

/** api/modules/foundry.data, the shape data classes. Rotation is not modelled. */
const SHAPE_TESTS = {
  rectangle: (shape, { x, y }) =>
    x >= shape.x && x < shape.x + shape.width && y >= shape.y && y < shape.y + shape.height,
  circle: (shape, { x, y }) => Math.hypot(x - shape.x, y - shape.y) <= shape.radius,
  ellipse: (shape, { x, y }) => Math.hypot((x - shape.x) / shape.radiusX, (y - shape.y) / shape.radiusY) <= 1,
  polygon: (shape, point) => isInsidePolygon(shape.points, point),
};

const ELLIPSE_VERTEX_COUNT = 32;

function listShapePoints({ type, x, y, width, height, radius, radiusX = radius, radiusY = radius, points }) {
  if (type === "polygon") return points;
  if (type === "rectangle") return [x, y, x + width, y, x + width, y + height, x, y + height];
  return Array.from({ length: ELLIPSE_VERTEX_COUNT }, (_, index) => {
    const angle = (2 * Math.PI * index) / ELLIPSE_VERTEX_COUNT;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  }).flat();
}

const createBoundField = () => new NumberField({ required: true, initial: null });

/** api/classes/foundry.documents.RegionDocument; articles/scene-regions. */
export class RegionDocument extends Document {
  static documentName = "Region";

  static defineSchema() {
    return {
      name: createNameField(),
      color: createStringField("#c0392b"),
      shapes: new ArrayField(new ObjectField()),
      elevation: new SchemaField({ bottom: createBoundField(), top: createBoundField() }),
      visibility: createNumberField(),
      locked: new BooleanField(),
      ...super.defineSchema(),
    };
  }

  /** One PIXI.Polygon for each shape (foundryvtt#11851). The union of overlapping shapes is not modelled. */
  get polygons() {
    return this.shapes.map((shape) => ({ points: listShapePoints(shape) }));
  }

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token.testInsideRegion(this)));
  }

  /** A point without an `elevation` is outside. A later shape overrides an earlier one. */
  testPoint(point) {
    const { bottom, top } = this.elevation;
    if (!(point.elevation >= (bottom ?? -Infinity) && point.elevation <= (top ?? Infinity))) return false;
    const shape = this.shapes.findLast((candidate) => SHAPE_TESTS[candidate.type](candidate, point));
    return Boolean(shape) && !shape.hole;
  }
}

/** api/classes/foundry.documents.RegionBehavior. Core's own subtypes are not modelled. */
export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  static defineSchema() {
    return {
      name: createStringField(),
      type: createTypeField("RegionBehavior"),
      system: new TypeDataField("RegionBehavior"),
      disabled: new BooleanField(),
      ...super.defineSchema(),
    };
  }

  get region() {
    return this.parent;
  }

  get scene() {
    return this.parent?.parent ?? null;
  }

  get active() {
    return !this.disabled;
  }

  hasEvent(eventName) {
    return eventName in (this.system.constructor.events ?? {});
  }
}

/** api/classes/foundry.data.regionBehaviors.RegionBehaviorType; dnd5e module/data/region-behavior. */
export class RegionBehaviorType extends TypeDataModel {
  /** Handlers by event name. Their `this` is the model. */
  static events = {};

  get behavior() {
    return this.parent;
  }

  get region() {
    return this.parent.region;
  }

  get scene() {
    return this.parent.scene;
  }
}
