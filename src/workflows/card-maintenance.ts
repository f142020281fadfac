/** Completes the work on recent cards that a disconnected client, an absent GM or a missing key left undone. */
import { isGmAuthored } from "../chat/authorship.ts";
import { findCard, isCardLocked } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { amendCard } from "../checks/amend.ts";
import { addObservers } from "../checks/observers.ts";
import { applyAutomaticConsequences } from "../consequences/automatic.ts";
import { CheckMessageData } from "../data/chat-message/messages.ts";
import { DATA_FORMAT } from "../data/format.ts";

function getRecentCards(): ChatMessage.Stored[] {
  return getRecentMessages().filter(
    ({ system }) => system instanceof CheckMessageData && system.format === DATA_FORMAT,
  );
}

/** For the rolls that players made while no GM was online. Call inside `enqueueWrite`. */
export async function addMissingObservers(): Promise<void> {
  for (const message of getRecentCards()) await addObservers(message);
}

/**
 * Publishes the verdicts that were withheld while a key was missing, and the numbers that the setting no longer hides.
 * A card that is up to date is not written. Call inside `enqueueWrite`.
 */
export async function republishRecentCards(): Promise<void> {
  for (const message of getRecentCards()) {
    const before = isGmAuthored(message) && !isCardLocked(message) ? findCard(message) : undefined;
    if (!before) continue;
    const card = await amendCard(message, () => undefined);
    for (const [slot, { told }] of Object.entries(before.checks))
      if (told) await applyAutomaticConsequences(message, card, slot);
  }
}
