import { applyDelta } from "../../server/delta.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { ForeignDocumentField, createNumberField, createStringField } from "./document-fields.ts";
import { Document, OWNERSHIP } from "./document.ts";

const createBarField = (key) =>
  new SchemaField({
    attribute: new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: () => game.system[key] ?? null,
    }),
  });

/** The fields that a token shares with a prototype token (api/interfaces/TokenData). A token is hostile by default. */
export const createSharedTokenFields = () => ({
  name: createStringField(),
  displayName: createNumberField(),
  displayBars: createNumberField(),
  actorLink: new BooleanField(),
  width: createNumberField(1),
  height: createNumberField(1),
  texture: new SchemaField({ src: createStringField("icons/svg/mystery-man.svg") }),
  disposition: new NumberField({ required: true, choices: [-2, -1, 0, 1], initial: -1 }),
  bar1: createBarField("primaryTokenAttribute"),
  bar2: createBarField("secondaryTokenAttribute"),
  sight: new SchemaField({ enabled: new BooleanField(), range: new NumberField({ required: true, initial: 0 }) }),
});

/** api/classes/foundry.documents.TokenDocument. */
export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      ...createSharedTokenFields(),
      actorId: new ForeignDocumentField(null),
      delta: new ObjectField(),
      x: createNumberField(),
      y: createNumberField(),
      elevation: createNumberField(),
      hidden: new BooleanField(),
      sort: createNumberField(),
      ...super.defineSchema(),
    };
  }

  _configure(options) {
    super._configure(options);
    Object.defineProperty(this, "_syntheticActor", { value: null, writable: true });
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked() {
    return this.actorLink;
  }

  /** An unlinked token's actor has its base actor's id, but a UUID of its own. */
  get actor() {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (this._syntheticActor?.id !== base.id) {
      this._syntheticActor = new CONFIG.Actor.documentClass(applyDelta(base._source, this._source.delta), {
        parent: this,
      });
      base._unlinkedTokens.add(this);
    }
    return this._syntheticActor;
  }

  /** Not in Foundry: recomputes the synthetic actor from the base actor and the delta. */
  _rebuildActor() {
    const actor = this.actor;
    if (!actor?.isToken) return undefined;
    actor._source = actor._initializeSource(applyDelta(this.baseActor._source, this._source.delta));
    actor.reset();
    return actor;
  }

  get object() {
    return this.parent?.isView ? (canvas.tokens.get(this.id) ?? null) : null;
  }

  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}) {
    const { size } = this.parent.grid;
    return { x: x + (this.width * size) / 2, y: y + (this.height * size) / 2, elevation };
  }

  /** A token is inside a Region if its centre is (foundryvtt#11731). */
  testInsideRegion(region, position) {
    return region.testPoint(this.getCenterPoint(position));
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  _onUpdate(changed, options, userId) {
    if ("delta" in changed) this._rebuildActor()?.render();
    super._onUpdate(changed, options, userId);
  }

  _onDelete(options, userId) {
    this.baseActor?._unlinkedTokens.delete(this);
    for (const app of Object.values(this._syntheticActor?.apps ?? {})) app.close({ submit: false });
    super._onDelete(options, userId);
  }
}
