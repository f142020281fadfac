import { BooleanField, NumberField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import {
  ForeignDocumentField,
  TypeDataField,
  createNumberField,
  createStringField,
  createTypeField,
} from "./document-fields.ts";
import { Document, OWNERSHIP } from "./document.ts";

/** api/classes/foundry.documents.Combat, limited to initiative, rounds and turns. */
export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      type: createTypeField("Combat", "base"),
      system: new TypeDataField("Combat"),
      scene: new ForeignDocumentField("scenes"),
      active: new BooleanField(),
      round: createNumberField(),
      turn: new NumberField({ required: true }),
      ...super.defineSchema(),
    };
  }

  get started() {
    return this.round > 0;
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.combatants.filter(({ tokenId }) => tokenId === actor.token.id);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  /** By descending initiative, and then by id. */
  get turns() {
    return this.combatants.contents.sort(
      (a, b) => (b.initiative ?? -1e9) - (a.initiative ?? -1e9) || (a.id < b.id ? -1 : 1),
    );
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length && this.started ? this.update({ turn }) : this.nextRound();
  }

  previousTurn() {
    return this.update({ turn: Math.max(0, (this.turn ?? 0) - 1) });
  }

  async nextRound() {
    await this.update({ round: this.round + 1, turn: 0 });
    await game.time.advance(CONFIG.time.roundTime);
    return this;
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    this._lastTurnIndex ??= this._getTurnIndex();
  }

  /** Not in Foundry: the number of turns before the current one, or -1 before the combat starts. */
  _getTurnIndex() {
    return this.started ? (this.round - 1) * this.turns.length + (this.turn ?? 0) : -1;
  }

  /** Turn events run on the active GM, for skipped turns too, and not backwards (API; foundryvtt#13983). */
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    const [from, to] = [this._lastTurnIndex, this._getTurnIndex()];
    this._lastTurnIndex = to;
    if (game.users.activeGM === game.user && this.turns.length > 0) void this._runTurnEvents(from, to);
  }

  async _runTurnEvents(from, to) {
    const { turns } = this;
    const getArguments = (index, skipped) => [
      turns[index % turns.length],
      { round: Math.floor(index / turns.length) + 1, turn: index % turns.length, skipped },
    ];
    for (let index = from; index < to; index += 1) {
      if (index >= 0) await this._onEndTurn(...getArguments(index, index > from));
      await this._onStartTurn(...getArguments(index + 1, index + 1 < to));
    }
  }

  async _onStartTurn() {}

  async _onEndTurn() {}

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  /** Skips combatants that the user does not own, and whispers the rolls of hidden ones to the GMs. */
  async rollInitiative(ids, { formula = null, messageOptions = {} } = {}) {
    const Message = CONFIG.ChatMessage.documentClass;
    const [updates, messages] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = Message.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const data = { speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } }, ...messageOptions };
      const message = await roll.toMessage(data, { create: false });
      if (combatant.hidden) message.whisper = Message.getWhisperRecipients("GM").map(({ id }) => id);
      messages.push(message);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await Message.createDocuments(messages);
    return this;
  }
}

/** api/classes/foundry.documents.Combatant. */
export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      type: createTypeField("Combatant", "base"),
      system: new TypeDataField("Combatant"),
      actorId: new ForeignDocumentField(null),
      tokenId: new ForeignDocumentField(null),
      sceneId: new ForeignDocumentField(null),
      name: createStringField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
      ...super.defineSchema(),
    };
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
}
