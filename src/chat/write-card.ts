/** Creates cards and appends to their logs. */
import { base32crockford } from "@scure/base";
import { GM_READER, type LogEntry, getAcceptedEntries } from "../data/chat-message/card-log.ts";
import { packCard } from "../data/chat-message/card-packing.ts";
import type { CardState } from "../data/chat-message/card-state.ts";
import { CheckMessageData } from "../data/chat-message/messages.ts";
import { createPatch } from "../data/chat-message/patch.ts";
import { type CardRoll, type CardRolls, getCardRolls, setCardRolls } from "../dice/card-rolls.ts";
import { deriveKey } from "../encryption/cipher.ts";
import { findKey, getKeyIds } from "../encryption/key-ring.ts";
import { getSetting } from "../settings.ts";
import { obtainKeyId } from "../sockets/key-exchange.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame, getPlayerIds } from "../utils/system.ts";
import { listScenePlacements } from "../world/nearby-obstacles.ts";
import { sanitizeClaim } from "./claims.ts";
import { type EntryContext, type EntryDraft, draftEntry, encryptEntry } from "./create-entry.ts";
import type { CardLog } from "./fold-log.ts";
import { restoreHiddenValues, withdrawStaleVerdicts } from "./locked-cards.ts";
import { getCardLog, getReader, isCardLocked, requireCard } from "./read-card.ts";
import { updateRequestState } from "./request-state.ts";
import { getRollerPlayerIds } from "./roller.ts";
import { formatCardSummary } from "./summary.ts";
import type { Audience } from "./viewer.ts";

/** How often a write is tried while other tabs' entries are stored first. */
const MAX_ATTEMPTS = 8;
const ENTRY_ID_LENGTH = 16;

/** The fields of a message other than its card. */
export interface MessageFields extends Partial<Audience> {
  speaker?: ChatMessage.SpeakerData;
}

export interface PostOptions extends MessageFields {
  /** The deferred check that the card is the result of. */
  deferredCheckId?: string;
  /** Room in the encrypted part for data whose size is public. */
  extraBytes?: number;
}

export interface UpdateOptions {
  /** The message's fields for the edited card. */
  getFields?: (card: CardState) => MessageFields;
  /** Room in the encrypted part for a text of a known size class. */
  extraBytes?: number;
}

const postedHere = new Set<string>();

/** The letter keeps the id from being an integer, which would lose its place in the order of an object's keys. */
function createEntryId(): string {
  return `e${foundry.utils.randomID(ENTRY_ID_LENGTH - 1)}`;
}

/** The most tokens and placements, hidden or not, on the active scene or on one that a user views. */
function countSceneObjects(): number {
  const { scenes, users } = getGame();
  const candidates = new Set([
    scenes.viewed,
    scenes.active,
    ...users.map((user) => scenes.get(user.viewedScene ?? "")),
  ]);
  return Math.max(
    ...[...candidates].map((scene) => (scene ? scene.tokens.size + listScenePlacements(scene).length : 0)),
  );
}

function createContext(extraBytes: number): EntryContext {
  return {
    writer: getReader(),
    entryId: createEntryId(),
    hideNumbers: getSetting("veilNumbers"),
    playerIds: getPlayerIds(),
    getRollerIds: getRollerPlayerIds,
    findKey,
    tokenCount: countSceneObjects(),
    extraBytes,
  };
}

async function finishEntry(draft: EntryDraft, messageId: string, context: EntryContext): Promise<LogEntry> {
  return encryptEntry(draft, messageId, draft.parts.size > 0 ? await obtainKeyId() : undefined, context);
}

/** The rolls whose dice every client may read. */
function getPublicRolls(rolls: CardRolls, { checks }: CardState): CardRoll[] {
  return [...rolls.values()].filter(({ slot }) => checks[slot] !== undefined && !checks[slot].hiddenDice);
}

/** Whether this tab posted `message` as the result of a deferred check. */
export function isPostedByThisTab({ id }: ChatMessage.Implementation): boolean {
  return postedHere.has(id ?? "");
}

/** Creates a card's message in one write. */
export async function postCard(card: CardState, options: PostOptions): Promise<ChatMessage.Stored> {
  const { deferredCheckId = "", extraBytes = 0, ...fields } = options;
  const _id = foundry.utils.randomID();
  if (deferredCheckId) postedHere.add(_id);
  const context = createContext(extraBytes);
  const claimant = context.writer === GM_READER ? undefined : context.writer;
  const stored = claimant === undefined ? card : sanitizeClaim(card, claimant);
  const draft = draftEntry({ messageId: _id, entries: {}, claimant }, undefined, stored, context);
  const hasVisibleRoll = [...getCardRolls(card).values()].some(({ slot }) => slot in draft.view.checks);
  const source = {
    _id,
    type: "check",
    content: formatCardSummary(draft.view),
    sound: hasVisibleRoll ? CONFIG.sounds.dice : null,
    rolls: getPublicRolls(getCardRolls(card), draft.view).map(({ roll }) => JSON.stringify(roll)),
    system: { ask: deferredCheckId, log: { [context.entryId]: await finishEntry(draft, _id, context) } },
    ...fields,
  };
  const message = await ChatMessage.implementation.create(source as ChatMessage.CreateData, { keepId: true });
  if (!message) throw new UserFacingError("WriteFailed");
  return message;
}

function requireLog(message: ChatMessage.Implementation): CardLog {
  const { system } = message;
  if (!(system instanceof CheckMessageData)) throw new UserFacingError("CardDamaged");
  if (!getGame().user.isGM && (!message.isAuthor || system.format === 1)) throw new UserFacingError("NeedsGm");
  if (system.format === 1) throw new UserFacingError("CardNotMigrated");
  return getCardLog(message, system);
}

async function writeUpdate(message: ChatMessage.Implementation, update: object): Promise<void> {
  // `update` resolves to undefined when a hook or validation cancels it.
  if (!(await message.update(update, { diff: false }))) throw new UserFacingError("WriteFailed");
}

/**
 * Before a GM's first write to a player's card, the GM becomes its author, so that the player can no longer edit it.
 * The marker separates the player's entries from the GMs'. A player cannot predict it, and two GMs derive the same one.
 */
function planAdoption(log: CardLog): { log: CardLog; author?: string; adoption?: object; markerEntry?: object } {
  const { user } = getGame();
  if (!user.isGM || log.claimant === undefined || log.adoptionMarker !== undefined) return { log };
  const key = findKey(getKeyIds().sort()[0] ?? "", GM_READER);
  const marker = key
    ? `m${base32crockford.encode(deriveKey(key, `adoption ${log.messageId}`)).slice(0, ENTRY_ID_LENGTH - 1)}`
    : createEntryId();
  const markerEntry = { [marker]: { adopted: true } };
  const adopted = { ...log, entries: { ...log.entries, ...markerEntry }, adoptionMarker: marker };
  return { log: adopted, author: user.id, adoption: { player: log.claimant, marker }, markerEntry };
}

/** Takes over a player's card without changing it. Call before its consequences reach another user's actor. */
export async function adoptCard(message: ChatMessage.Implementation): Promise<void> {
  const { author, adoption, markerEntry } = planAdoption(requireLog(message));
  if (author) await writeUpdate(message, { author, system: { adoption, log: markerEntry } });
}

/** The keys of `fields` whose values the message does not have yet. */
function getChangedFields(message: ChatMessage.Implementation, fields: object): object {
  const source: Record<string, unknown> = message._source;
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(source[key])),
  );
}

async function editCard(
  message: ChatMessage.Implementation,
  before: CardState,
  rolls: CardRolls,
  edit: CardEdit,
): Promise<CardState> {
  const isLocked = isCardLocked(message);
  const card = structuredClone(before);
  setCardRolls(card, rolls);
  if (!isLocked) restoreHiddenValues(card);
  await edit(card);
  if (isLocked) withdrawStaleVerdicts(before, card);
  updateRequestState(card);
  return card;
}

export type CardEdit = (card: CardState) => unknown;

/**
 * Applies `edit` to a copy of the card, and appends the difference to its log. If another tab's entry is stored first,
 * `edit` runs again on the card with that entry, so it must have no other effect. Call inside `enqueueWrite`.
 */
export async function updateCard(
  message: ChatMessage.Implementation,
  edit: CardEdit,
  { getFields, extraBytes = 0 }: UpdateOptions = {},
): Promise<CardState> {
  const rolls: CardRolls = new Map();
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
    const before = requireCard(message);
    const stored = requireLog(message);
    // The message's own object changes with each update, including one that arrives while `edit` runs.
    const { log, author, adoption, markerEntry } = planAdoption({ ...stored, entries: { ...stored.entries } });
    const card = await editCard(message, before, rolls, edit);
    const context = createContext(extraBytes);
    if (context.writer !== GM_READER && createPatch(packCard(card), packCard(sanitizeClaim(card, context.writer))))
      throw new UserFacingError("NeedsGm");
    const draft = draftEntry(log, before, card, context);
    const fields = getChangedFields(message, {
      ...getFields?.(card),
      ...(!draft.isEmpty && { content: formatCardSummary(draft.view) }),
    });
    if (draft.isEmpty) {
      if (!foundry.utils.isEmpty(fields)) await writeUpdate(message, fields);
      return card;
    }

    const entries = { ...markerEntry, [context.entryId]: await finishEntry(draft, log.messageId, context) };
    await writeUpdate(message, {
      ...fields,
      ...(author && { author }),
      system: { ...(adoption && { adoption }), log: entries },
    });
    if (!getAcceptedEntries(requireLog(message).entries).some(({ id }) => id === context.entryId)) continue;
    return card;
  }
  throw new UserFacingError("WriteFailed");
}
