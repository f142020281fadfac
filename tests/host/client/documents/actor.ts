import { ObjectField, SchemaField } from "../data/fields.ts";
import { isV14 } from "../profile.ts";
import { setProperty } from "../utils/objects.ts";
import { applyChange, getEffectChanges } from "./effect-changes.ts";
import {
  TypeDataField,
  createImageField,
  createNameField,
  createNumberField,
  createOwnershipField,
  createTypeField,
} from "./document-fields.ts";
import { Document } from "./document.ts";
import { createSharedTokenFields } from "./token.ts";

/** api/classes/foundry.documents.Actor; wiki api/document/actor.md. */
export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      name: createNameField(),
      type: createTypeField("Actor"),
      img: createImageField((source) => this.implementation.getDefaultArtwork(source).img),
      system: new TypeDataField("Actor"),
      prototypeToken: new SchemaField({ ...createSharedTokenFields(), flags: new ObjectField() }),
      sort: createNumberField(),
      ownership: createOwnershipField(),
      ...super.defineSchema(),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    return source;
  }

  _configure(options) {
    super._configure(options);
    Object.defineProperty(this, "_unlinkedTokens", { value: new Set() });
    this.statuses = new Set();
    this.overrides = {};
  }

  _initialize(options) {
    super._initialize(options);
    // The prototype token is a model of its own, which `_preCreate` commonly updates (dnd5e, Draw Steel).
    const updateSource = (prototypeToken) => this.updateSource({ prototypeToken });
    Object.defineProperty(this.prototypeToken, "updateSource", { value: updateSource });
  }

  get isToken() {
    return this.parent?.documentName === "Token";
  }

  get token() {
    return this.isToken ? this.parent : null;
  }

  get itemTypes() {
    const types = game.documentTypes.Item;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  // v14 applies effects twice: before derived data and after it (wiki api/document/active-effect.md).
  prepareData() {
    if (isV14) Object.assign(this, { statuses: new Set(), overrides: {} });
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    if (isV14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase) {
    if (isV14 && !phase) throw new Error("applyActiveEffects without a phase is deprecated in v14");
    if (!isV14) Object.assign(this, { statuses: new Set(), overrides: {} });
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap(getEffectChanges).filter((change) => change.key && change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const value = applyChange(this, change);
      if (value !== undefined) setProperty(this.overrides, change.key, value);
    }
  }

  /** Resolves to the new effect, true if it was already there, false if it was removed, or undefined. */
  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      const ids = existing.map(({ id }) => id);
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  /** Only tokens of the viewed scene, so none without a canvas. */
  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = (game.scenes.viewed?.tokens ?? []).filter((token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink),
    );
    return asDocuments ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  /** Returns `system` itself, not a copy, so an override must not mutate it (foundryvtt/pf2e#2516). */
  getRollData() {
    return this.system;
  }

  /** Not in Foundry: rebuilds the actors of unlinked tokens, which inherit every field that their delta omits. */
  _rebuildTokenActors(source = this._source) {
    for (const token of this._unlinkedTokens) token._rebuildActor(source)?.render();
  }
}
