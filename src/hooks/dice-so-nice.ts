import { refreshCard } from "../applications/chat/refresh.ts";
import { isBulkUpdate } from "../chat/bulk-update.ts";
import { animateNewDice, hasPendingDice, isDiceTracked, markDiceSeen, onDiceLanded } from "../chat/pending-dice.ts";
import { isCardLocked } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { CheckRoll } from "../dice/check-roll.ts";
import { isDiceSoNiceActive } from "../dice/dice-so-nice.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { getGame } from "../utils/system.ts";

/** The module's decision to animate the `rolls` of a message. */
interface Interception {
  willTrigger3DRoll: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: (messageId: string, interception: Interception) => void;
      diceSoNiceMessageProcessed: (messageId: string, interception: Interception) => void;
    }
  }
}

/** A card's dice are still animated if its key arrives this soon after them, as a world's first key can. */
const KEY_DELAY_MS = 5_000;

/** The time of the last write to each message that this client could not decrypt. */
const lockedWriteTimes = new WeakMap<ChatMessage.Implementation, number>();

/** The module would use the author's dice, and can show a private roll to everyone. Rolls that others add stay its own. */
function declineCheckRolls(messageId: string, interception: Interception): void {
  const message = getGame().messages.get(messageId);
  if (message?.type === "check" && message.rolls.every((roll) => roll instanceof CheckRoll))
    interception.willTrigger3DRoll = false;
}

function onWrite(message: ChatMessage.Implementation): void {
  if (isCardLocked(message)) lockedWriteTimes.set(message, Date.now());
  animateNewDice(message);
}

function onKeysChange(): void {
  for (const message of getGame().messages.filter(isDiceTracked)) {
    if (Date.now() - (lockedWriteTimes.get(message) ?? 0) < KEY_DELAY_MS) animateNewDice(message);
    else markDiceSeen(message);
  }
}

function trackMessage(message: ChatMessage.Implementation): void {
  if (!isDiceTracked(message)) markDiceSeen(message);
}

/** Call during `init`, after `registerChatHooks`, whose index decides what is visible. Does nothing without the module. */
export function registerDiceSoNiceHooks(): void {
  if (!isDiceSoNiceActive()) return;
  // Version 6 of the module reads the first hook, and version 5 has only the second.
  Hooks.on("diceSoNiceMessagePreProcess", declineCheckRolls);
  Hooks.on("diceSoNiceMessageProcessed", declineCheckRolls);
  const mutedMessages = new WeakSet<ChatMessage.Implementation>();
  Hooks.on("createChatMessage", (message) => {
    onWrite(message);
    if (!hasPendingDice(message) || message.sound !== CONFIG.sounds.dice) return;
    // The module plays its own sound. This changes only this client's copy.
    message.sound = null;
    mutedMessages.add(message);
  });
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    // An update restores `sound` from the source, and can arrive before Foundry has played it.
    if (mutedMessages.has(message)) message.sound = null;
    // An untracked message is old and was never rendered, so its new dice cannot be told from its old ones.
    if (!isDiceTracked(message)) return;
    if (isBulkUpdate(options)) markDiceSeen(message);
    else onWrite(message);
  });
  Hooks.on("renderChatMessageHTML", trackMessage);
  Hooks.once("ready", () => {
    for (const message of getRecentMessages()) trackMessage(message);
  });
  onKeysAdded(onKeysChange);
  onDiceLanded(refreshCard);
}
