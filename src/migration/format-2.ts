/** The updates that take a document from format 1 to format 2. Each returns undefined if the document needs none. */
import { isGmAuthored } from "../chat/authorship.ts";
import { sanitizeClaim } from "../chat/claims.ts";
import { getAssociatedData } from "../chat/fold-log.ts";
import { listPayments } from "../consequences/boost-payments.ts";
import { GM_READER, getAcceptedEntries } from "../data/chat-message/card-log.ts";
import { packCard, unpackCard } from "../data/chat-message/card-packing.ts";
import type { CardState } from "../data/chat-message/card-state.ts";
import { CheckMessageData, FORMAT_1_ENTRY_ID } from "../data/chat-message/messages.ts";
import { type JsonObject, createPatch } from "../data/chat-message/patch.ts";
import { decryptPayload, encryptCompressed } from "../encryption/cipher.ts";
import { findKey } from "../encryption/key-ring.ts";
import { getGame, isSentToGm } from "../utils/system.ts";
import { findCreature, isActorOwner } from "../world/creatures.ts";

const FORMAT = 2;
/** Format 1 padded every card to at least this, so the same size discloses nothing new. */
const MIN_SECRET_BYTES = 4_096;

/** Actors, Items, deferred checks and answers store the same data in both formats. */
export function migrateSystemData(source: unknown): { system: { format: number } } | undefined {
  return (source as { format?: number } | undefined)?.format === 1 ? { system: { format: FORMAT } } : undefined;
}

/** Format 1 had one exposure, and limited a reveal to the rollers with the message's whisper or a private request. */
function separateRollerExposure(card: CardState, { whisper }: ChatMessage.Implementation): CardState {
  const isRevealed = card.exposure === "dice" || card.exposure === "all";
  const isLimited = whisper.length > 0 || card.request?.visibility === "private";
  return isRevealed && isLimited ? { ...card, exposure: "none", rollerExposure: card.exposure } : card;
}

/** The encrypted part of the first entry. Undefined until this browser has the card's key. */
function convertCiphertext(
  message: ChatMessage.Stored,
  { key: keyId, box }: CheckMessageData,
  tree: JsonObject,
): JsonObject | undefined {
  const key = findKey(keyId ?? "", GM_READER);
  if (!key || !box) return undefined;
  const card = separateRollerExposure(unpackCard(decryptPayload(box, key, message.id) as JsonObject), message);
  const associatedData = getAssociatedData(message.id, FORMAT_1_ENTRY_ID);
  return {
    [GM_READER]: encryptCompressed(createPatch(tree, packCard(card)) ?? {}, key, associatedData, MIN_SECRET_BYTES),
  };
}

/** Whether a GM must become the author, because the card has content that format 2 accepts only from a GM. */
function needsGmAuthor(message: ChatMessage.Stored, card: CardState, isEncrypted: boolean): boolean {
  const { author } = message;
  if (isGmAuthored(message) || !isSentToGm(message)) return false;
  if (!author || isEncrypted) return true;
  const [record] = Object.values(card.checks);
  const actor = findCreature(record?.facts.roller.id ?? "")?.actor;
  if (!record || card.request || card.exposure !== "open" || (actor && !isActorOwner(author, actor))) return false;
  const [claim] = Object.values(sanitizeClaim(card, author.id).checks);
  return JSON.stringify([claim?.facts, claim?.amendments]) !== JSON.stringify([record.facts, record.amendments]);
}

/**
 * Moves a card's fields into the first entry of its log. Its ciphertext stays in `box` until a GM's browser has the key,
 * and a later call converts it. Throws if the card is damaged.
 */
export function migrateCard(message: ChatMessage.Stored, system: CheckMessageData): JsonObject | undefined {
  const canConvert = Boolean(system.box) && findKey(system.key ?? "", GM_READER) !== undefined;
  if (system.format > FORMAT || (system.format === FORMAT && !canConvert)) return undefined;
  const [entry] = getAcceptedEntries(system.entries);
  if (entry?.id !== FORMAT_1_ENTRY_ID || !entry.public) return undefined;
  const publicCard = unpackCard(entry.public);
  const tree = packCard(publicCard);
  const secrets = convertCiphertext(message, system, tree);
  const converted = secrets && { box: null, key: null };
  if (system.format === FORMAT)
    return secrets && { system: { ...converted, log: { [FORMAT_1_ENTRY_ID]: { secrets } } } };

  const { id, ...stored } = entry;
  const takesOver = needsGmAuthor(message, publicCard, Boolean(system.box));
  const payments = listPayments(message, publicCard);
  const cleared = {
    exposure: null,
    checks: null,
    request: null,
    ...converted,
    ...(takesOver && !system.box && { ask: "" }),
  };
  return {
    ...(takesOver && { author: getGame().user.id }),
    system: {
      format: FORMAT,
      ...cleared,
      ...(Object.keys(payments).length > 0 && { payments }),
      log: { [id]: { ...stored, public: tree, ...(secrets && { secrets }) } },
    },
  };
}

export function migrateMessage(message: ChatMessage.Stored): JsonObject | undefined {
  const { system } = message;
  if (system instanceof CheckMessageData) return migrateCard(message, system);
  const update = message.type === "ask" || message.type === "answer" ? migrateSystemData(system) : undefined;
  // An answer counts only if a GM is its author, which a deleted user no longer is.
  return update && message.type === "answer" && !message.author ? { ...update, author: getGame().user.id } : update;
}
