// Defaults and cleaning: api/modules/foundry.data.fields; wiki api/DataModel.md, "The Schema".
import { isPlainObject } from "../../server/patch.ts";
import { deepClone } from "../utils/objects.ts";
import { DataField } from "./data-field.ts";

const mapValues = (object, transform) =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

function castObject(value) {
  if (typeof value.toObject === "function") return value.toObject();
  return isPlainObject(value) ? value : {};
}

class ContainerField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _getEmptyValue() {
    return {};
  }

  _cast(value) {
    return castObject(value);
  }
}

export class ObjectField extends ContainerField {
  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

export class SchemaField extends ContainerField {
  constructor(fields, options = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.attachChild(name, field));
  }

  *[Symbol.iterator]() {
    yield* Object.values(this.fields);
  }

  keys() {
    return Object.keys(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.fields[name];
  }

  getField(path) {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  _getField([name, ...rest]) {
    return name === undefined ? this : this.fields[name]?._getField(rest);
  }

  /** Keys that the schema does not name are dropped. */
  _cleanType(value, options) {
    const cleaned = {};
    const childOptions = { ...options, source: options.source ?? value };
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in value)) continue;
      cleaned[name] = field.clean(value[name], childOptions);
    }
    return cleaned;
  }

  _validateType(value, options) {
    const childOptions = { ...options, source: options.source ?? value };
    for (const [name, field] of this.entries()) field.assert(value[name], childOptions);
  }

  initialize(value, model) {
    return value && mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }

  toObject(value) {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }
}

export class TypedObjectField extends ObjectField {
  static get _defaults() {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element, options = {}) {
    super(options);
    this.element = this.attachChild("element", element);
  }

  // A path does not resolve through a key (foundryvtt#13286).
  _getField([key]) {
    return key === undefined ? this : undefined;
  }

  _cleanType(value, options) {
    const entries = Object.entries(value).filter(([key]) => this.#isValidKey(key));
    return Object.fromEntries(entries.map(([key, entry]) => [key, this.element.clean(entry, options)]));
  }

  #isValidKey(key) {
    try {
      return this.validateKey?.(key) !== false;
    } catch {
      return false;
    }
  }

  _validateType(value, options) {
    for (const entry of Object.values(value)) this.element.assert(entry, options);
  }

  initialize(value, model) {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class ArrayField extends ContainerField {
  static get _defaults() {
    return { ...super._defaults, min: 0, max: Infinity };
  }

  constructor(element, options = {}) {
    super(options);
    this.element = this.attachChild("element", element);
  }

  _getEmptyValue() {
    return [];
  }

  /** An object with numeric keys, as in form data, replaces the whole array. */
  _cast(value) {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const list = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = entry;
    return Array.from(list);
  }

  _cleanType(value, options) {
    return value.map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  _validateType(value, options) {
    if (value.length < this.min || value.length > this.max) throw new Error("has the wrong number of elements");
    for (const entry of value) this.element.assert(entry, options);
  }

  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && Array.from(value, (entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}
