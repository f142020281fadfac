import * as v from "valibot";
import { createFormatField, createTextField } from "../fields.ts";
import { getAcceptedEntries } from "./card-log.ts";
import { unpackRequest } from "./card-packing.ts";
import { type JsonObject, applyPatch } from "./patch.ts";
import { RollRequest } from "./roll-request.ts";

const { ObjectField, StringField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

/** The id of the log entry that holds a card of format 1. */
export const FORMAT_1_ENTRY_ID = "format1";

/** For a field that most messages do not store. */
const OPTIONAL = { required: false, nullable: true, initial: undefined } as const;

/* eslint-disable @typescript-eslint/explicit-function-return-type -- each model's type is read from its schema */

function defineCheckSchema() {
  return {
    format: createFormatField(),
    /** `LogEntry` objects by id. */
    log: new ObjectField(),
    /** The id of the deferred check that this card is the result of. */
    ask: createTextField(),
    /** Set when a GM takes over a player's card: `player` wrote the entries that precede the entry `marker`. */
    adoption: new ObjectField(OPTIONAL),

    /** By slot: the id of the Boost that has been paid for. */
    payments: new ObjectField(OPTIONAL),

    // Format 1. The migration moves these into `log`.
    exposure: new StringField(OPTIONAL),
    checks: new ObjectField(OPTIONAL),
    request: new ObjectField(OPTIONAL),
    key: new StringField(OPTIONAL),
    box: new StringField(OPTIONAL),
  };
}

function defineDeferredCheckSchema() {
  return {
    format: createFormatField(),
    title: createTextField(),
    /** A `CheckConfigSource`: a key that has its default value is omitted. */
    order: new ObjectField(),
    /** An `EncryptedNumber` under the author's key, which replaces a hidden `order.difficulty`. */
    hiddenDifficulty: new ObjectField(OPTIONAL),
    /** `plea` is an approval request for a restricted use. */
    state: new StringField({ required: true, choices: ["waiting", "plea", "rolled", "refused"], initial: "waiting" }),
    /** The error message, in the state `refused`. */
    problem: createTextField(),
    /** The id of the result's message. */
    result: createTextField(),
  };
}

function defineAnswerSchema() {
  return {
    format: createFormatField(),
    /** The id of the world key that `secrets` depend on. */
    key: createTextField(),
    /** By reader: an encrypted `Answer`, or an encrypted null for a player whom it is not for. */
    secrets: new ObjectField(),

    // The `Answer` of format 1, which every client was sent unencrypted.
    title: new StringField(OPTIONAL),
    text: new StringField(OPTIONAL),
    check: new StringField(OPTIONAL),
  };
}

/** A card with one or more checks. Read it with `readCard`. */
export class CheckMessageData extends TypeDataModel<ReturnType<typeof defineCheckSchema>, ChatMessage.Implementation> {
  static override defineSchema = defineCheckSchema;

  /** A cache key: a new object after every change to the data. */
  declare revision: object;

  /** The log. A card of format 1 reads as one entry with its unencrypted part. */
  get entries(): JsonObject {
    const { format, log, exposure, checks, request, key } = this._source;
    if (format > 1) return log;
    const tree = { exposure, checks, ...(request && "mode" in request && { request }) };
    return { [FORMAT_1_ENTRY_ID]: { parent: "", public: tree, ...(key && { key }) } };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.revision = {};
    Object.defineProperty(this, "request", PUBLIC_REQUEST);
  }
}

/** `message.system.request`, as docs/api.md shows it: the request as every player can read it, or an empty object. */
const PUBLIC_REQUEST: PropertyDescriptor = {
  configurable: true,
  enumerable: false,
  get(this: CheckMessageData): RollRequest | JsonObject {
    try {
      const entries = getAcceptedEntries(this.entries);
      const { request } = entries.reduce<JsonObject>((tree, entry) => applyPatch(tree, entry.public), {});
      return request === undefined ? {} : v.parse(RollRequest, unpackRequest(request));
    } catch {
      // Foundry reads every field to render a message, so a damaged card must not throw here.
      return {};
    }
  },
  // Foundry assigns the stored field of this name again after each update.
  set: () => undefined,
};

/** A player's check that the leader tab rolls. It is a message, so it persists while no GM is online. */
export class DeferredCheckData extends TypeDataModel<
  ReturnType<typeof defineDeferredCheckSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = defineDeferredCheckSchema;
}

/** The GM's whispered answer to a secret check. It does not record whether the answer is true. */
export class AnswerMessageData extends TypeDataModel<
  ReturnType<typeof defineAnswerSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = defineAnswerSchema;
}
