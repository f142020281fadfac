import { deprecateProperty } from "../api-guards.ts";
import { ArrayField, BooleanField, DataField, FilePathField, HTMLField, SchemaField } from "../data/fields.ts";
import { StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import {
  ForeignDocumentField,
  TypeDataField,
  createNumberField,
  createStringField,
  createTypeField,
} from "./document-fields.ts";
import { Document, OWNERSHIP } from "./document.ts";

/** A roll is stored as a JSON string, so only the result of `toJSON` is persisted (wiki api/roll.md, "Options"). */
class RollField extends DataField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _validateType(value) {
    if (!JSON.parse(value).evaluated) throw new Error("must be an evaluated Roll");
  }

  initialize(value) {
    return Roll.fromJSON(value);
  }
}

/**
 * api/classes/foundry.documents.ChatMessage. Creating one does not apply the user's chat mode (foundryvtt#11442), and
 * its author may update its rolls (foundryvtt#7832).
 */
export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    const createIdField = () => new ForeignDocumentField(null);
    return {
      type: createTypeField("ChatMessage", "base"),
      system: new TypeDataField("ChatMessage"),
      style: createNumberField(),
      author: new ForeignDocumentField("users", { initial: () => game.userId }),
      timestamp: createNumberField(() => Date.now()),
      flavor: new HTMLField(),
      title: createStringField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: createIdField(),
        actor: createIdField(),
        token: createIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(createIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
      ...super.defineSchema(),
    };
  }

  /** Without an actor or a token, falls back to the controlled token, then to the user's character. */
  static getSpeaker({ scene, actor, token, alias } = {}) {
    token = token?.document ?? token;
    if (!token && actor) token = actor.token ?? actor.getActiveTokens(false, true)[0];
    if (!token && !actor && game.scenes.viewed) token = canvas.tokens.controlled[0]?.document;
    actor = token ? token.actor : (actor ?? game.user.character);
    return {
      scene: (token?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker) {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name) {
    const lowerCaseName = name.toLowerCase();
    if (["gm", "dm"].includes(lowerCaseName)) return game.users.filter((user) => user.isGM);
    if (lowerCaseName === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((n) => n?.toLowerCase() === lowerCaseName),
    );
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls shows everyone a stub; a GM sees no whisper between others (articles/chat). */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** `blind` hides a whisper from its author, and has no effect without `whisper` (articles/dice, "Roll Modes"). */
  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return user.id === this._source.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options = {}) {
    const { renderMessage } = await import("../ui/index.ts");
    return renderMessage(this, options);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    ui.chat.postOne(this);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (this.visible) ui.chat.updateMessage(this);
    else ui.chat.deleteMessage(this.id);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(this.id);
  }
}

deprecateProperty(ChatMessage.prototype, "user", "use author");
deprecateProperty(ChatMessage.prototype, "getHTML", "use renderHTML");
