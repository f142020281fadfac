/**
 * Derives awareness from the encrypted cards, on a GM's client. It reads the recent messages, and the older sneaking
 * cards that this browser has indexed, so its cost does not depend on the length of the chat log.
 */
import { findCard, isCardLocked } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { type Awareness, foldAwareness, listCheckAwareness } from "../rules/stealth/awareness.ts";
import { getSetting, isWorldNewer, setSetting } from "../settings.ts";
import { getGame } from "../utils/system.ts";
import { findCreature } from "../world/creatures.ts";
import { readAwarenessClears } from "./awareness-clears.ts";

const MAX_INDEXED_CARDS = 500;

/** By `CheckRecord`, which is replaced whenever its card changes. */
const recordCache = new WeakMap<object, Awareness[]>();
/** The ids of the messages with a sneaking check, oldest first. */
let indexedIds: string[] = [];
let awareness = new Map<string, Awareness[]>();

/** By the UUID of the observer's actor. Always empty for a player. */
export function getAwareness(): ReadonlyMap<string, readonly Awareness[]> {
  return awareness;
}

/** Whether `message` has a sneaking check that is later than the last clear of every observer. */
function hasSneakingCheck(message: ChatMessage.Implementation): boolean {
  const { all = 0 } = getSetting("awarenessClears");
  return Object.values(findCard(message)?.checks ?? {}).some(({ epoch }) => epoch !== undefined && epoch >= all);
}

export function affectsAwareness(message: ChatMessage.Stored): boolean {
  return indexedIds.includes(message.id) || hasSneakingCheck(message);
}

function listCardAwareness(message: ChatMessage.Stored): Awareness[] {
  return Object.values(findCard(message)?.checks ?? {}).flatMap((record) => {
    if (record.epoch === undefined || record.void) return [];
    const entries = recordCache.get(record) ?? listCheckAwareness(record, record.epoch);
    recordCache.set(record, entries);
    return entries;
  });
}

/**
 * Recomputes what `getAwareness` returns. Call on a GM's client only.
 * @param changed The messages that may have gained a sneaking check. Defaults to the recent ones.
 * @returns Whether the result has changed.
 */
export function updateAwareness(changed: readonly ChatMessage.Stored[] = getRecentMessages()): boolean {
  const { messages, world } = getGame();
  const storedIds = getSetting("awarenessIndex")[world.id] ?? [];
  const ids = new Set([...storedIds, ...indexedIds, ...changed.filter(hasSneakingCheck).map(({ id }) => id)]);
  const cards = [...ids]
    .flatMap((id) => messages.get(id) ?? [])
    .filter((message) => isCardLocked(message) || hasSneakingCheck(message))
    .slice(-MAX_INDEXED_CARDS);
  indexedIds = cards.map(({ id }) => id);

  const previous = JSON.stringify([...awareness]);
  awareness = foldAwareness(cards.flatMap(listCardAwareness), readAwarenessClears());
  for (const [id, entries] of awareness) {
    const existing = findCreature(id) ? entries.filter(({ sneaker }) => findCreature(sneaker.id)) : [];
    if (existing.length > 0) awareness.set(id, existing);
    else awareness.delete(id);
  }
  return JSON.stringify([...awareness]) !== previous;
}

/** Stores the index in this browser, if it has changed. */
export async function saveAwarenessIndex(): Promise<void> {
  const index = getSetting("awarenessIndex");
  const { id } = getGame().world;
  if (!isWorldNewer() && (index[id] ?? []).join() !== indexedIds.join())
    await setSetting("awarenessIndex", { ...index, [id]: indexedIds });
}
