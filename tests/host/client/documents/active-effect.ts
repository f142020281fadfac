import { deprecateProperty } from "../api-guards.ts";
import { BooleanField, HTMLField, ObjectField, SetField, StringField } from "../data/fields.ts";
import { isV14 } from "../profile.ts";
import { deepClone } from "../utils/objects.ts";
import {
  TypeDataField,
  createImageField,
  createNameField,
  createNumberField,
  createTypeField,
} from "./document-fields.ts";
import { Document } from "./document.ts";
import { createChangesField } from "./effect-changes.ts";

/** api/classes/foundry.documents.ActiveEffect; api/interfaces/ActiveEffectData. */
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      name: createNameField(),
      img: createImageField("icons/svg/aura.svg"),
      type: createTypeField("ActiveEffect", "base"),
      system: new TypeDataField("ActiveEffect"),
      ...(isV14 ? { showIcon: createNumberField(1) } : { changes: createChangesField() }),
      disabled: new BooleanField(),
      duration: new ObjectField(),
      description: new HTMLField(),
      origin: new StringField({ required: true, nullable: true, blank: false }),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      sort: createNumberField(),
      ...super.defineSchema(),
    };
  }

  /** v14 migrates v13 data, such as a pack's, to its own schema (foundryvtt#13740, #13566). */
  static migrateData(source) {
    if (!isV14 || !source.changes) return source;
    const types = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
    const { changes, ...rest } = source;
    const migratedChanges = changes.map(({ mode = 2, ...change }) => ({ type: types[mode], ...change }));
    return { ...rest, system: { ...rest.system, changes: migratedChanges } };
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    const data = { ...deepClone(status), name: game.i18n.localize(status.name), statuses };
    return this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(_statusId, data, options) {
    return new this(data, options);
  }

  /** Both versions note when an actor's effect starts (api/interfaces/EffectDurationData). Only seconds are modelled. */
  async _preCreate(data, options, user) {
    if (this.parent?.documentName === "Actor" && (this.duration.seconds ?? this.duration.value) !== undefined)
      this.updateSource({ duration: { startTime: game.time.worldTime } });
    return super._preCreate(data, options, user);
  }

  updateDuration() {
    const { value, seconds = value, startTime = 0 } = this._source.duration;
    return { ...this.duration, remaining: seconds === undefined ? null : startTime + seconds - game.time.worldTime };
  }

  /** v14 suppresses an expired effect, and v13 keeps applying it (dnd5e#5067). */
  get isSuppressed() {
    return this.system.isSuppressed ?? (isV14 && (this.updateDuration().remaining ?? 1) <= 0);
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  /** True with a duration: `seconds`, `rounds` or `turns` in v13, `value` or `expiry` in v14 (api/interfaces/ActiveEffectDuration). */
  get isTemporary() {
    return (isV14 ? ["value", "expiry"] : ["seconds", "rounds", "turns"]).some((key) => this.duration[key]);
  }

  get target() {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : this.parent;
  }
}

deprecateProperty(ActiveEffect.prototype, "label", "use name");
deprecateProperty(ActiveEffect.prototype, "icon", "use img");
if (isV14) deprecateProperty(ActiveEffect.prototype, "changes", "use system.changes");
