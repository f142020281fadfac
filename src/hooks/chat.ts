import { createAnnouncer } from "../applications/chat/announcer.ts";
import { refreshDeletedTokenCards, refreshLedgerCards } from "../applications/chat/ledger-refresh.ts";
import { redirectReveal } from "../applications/chat/redirect-reveal.ts";
import {
  refreshDeferredCheckCard,
  refreshEncryptedCards,
  refreshFollowUpSource,
  refreshPendingCards,
  refreshRequestCards,
  refreshSettingCards,
  scheduleWaitingNotice,
} from "../applications/chat/refresh.ts";
import { isBulkUpdate } from "../chat/bulk-update.ts";
import { indexMessage } from "../chat/deferred-checks.ts";
import { hasPendingDice, onDiceLanded } from "../chat/pending-dice.ts";
import { releaseFollowUp } from "../checks/follow-ups.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { onSettingChange } from "../settings.ts";
import { onRulesChange, skillsLoaded } from "../world/catalogue.ts";

/** Call during `init`. */
export function registerChatHooks(): void {
  // Rendering the chat log builds the index, which happens before `ready`.
  Hooks.on("createChatMessage", indexMessage);
  Hooks.on("updateChatMessage", indexMessage);
  Hooks.on("preUpdateChatMessage", redirectReveal);
  Hooks.on("updateActor", refreshLedgerCards);
  Hooks.on("deleteToken", refreshDeletedTokenCards);
  Hooks.on("updateChatMessage", refreshDeferredCheckCard);
  Hooks.on("createChatMessage", releaseFollowUp);
  Hooks.on("createChatMessage", refreshFollowUpSource);
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    if (!isBulkUpdate(options)) refreshFollowUpSource(message);
  });
  Hooks.on("deleteChatMessage", refreshFollowUpSource);
  Hooks.on("userConnected", ({ isGM }) => {
    if (isGM) refreshPendingCards();
  });
  Hooks.on("createChatMessage", scheduleWaitingNotice);
  onSettingChange(refreshSettingCards);
  onKeysAdded(refreshEncryptedCards);
  Hooks.once("ready", () => void skillsLoaded.then(() => onRulesChange(refreshRequestCards)));
}

/** Call during `ready`. */
export function registerAnnouncerHooks(): void {
  const announceMessage = createAnnouncer();
  onDiceLanded(announceMessage);
  Hooks.on("createChatMessage", announceMessage);
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    if (!isBulkUpdate(options) && !hasPendingDice(message)) announceMessage(message);
  });
}
