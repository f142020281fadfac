import * as v from "valibot";
import { requireCard } from "../chat/read-card.ts";
import { requireRequest } from "../data/chat-message/card-state.ts";
import { requireRow } from "../data/chat-message/roll-request.ts";
import { Label } from "../rules/validation/fields.ts";
import { defineChannel } from "../sockets/transport.ts";
import { UserFacingError, notifyUser } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { findCreature, getPlayerOwners } from "../world/creatures.ts";

const reminderListeners: ((message: ChatMessage.Stored) => void)[] = [];

const sendReminder = defineChannel(
  "remind",
  v.object({ name: Label, messageId: Label }),
  ({ name, messageId }, sender) => {
    const message = getGame().messages.get(messageId);
    if (!sender.isGM || !message) return;
    notifyUser("info", localize("Request.Reminder", { name }));
    for (const listener of reminderListeners) listener(message);
  },
);

/** Calls `listener` with the request's message when a GM reminds this user. */
export function onReminder(listener: (message: ChatMessage.Stored) => void): void {
  reminderListeners.push(listener);
}

export function remindPlayers(message: ChatMessage.Implementation, rowId: string): void {
  const { actor, name } = requireRow(requireRequest(requireCard(message)), rowId);
  const creature = findCreature(actor);
  const players = (creature ? getPlayerOwners(creature.actor) : []).filter(({ active }) => active);
  if (players.length === 0) throw new UserFacingError("PlayerAway", { name });
  sendReminder(
    { name, messageId: message.id ?? "" },
    players.map(({ id }) => id),
  );
  notifyUser("info", localize("Request.Reminded", { name }));
}
