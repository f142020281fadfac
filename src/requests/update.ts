/** Edits a posted request on the leader tab. */
import { requireMessage } from "../chat/read-card.ts";
import { amendCard } from "../checks/amend.ts";
import { applyPostRollEffects } from "../checks/post-roll-effects.ts";
import { type CardState, requireRequest } from "../data/chat-message/card-state.ts";
import type { RollRequest } from "../data/chat-message/roll-request.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import type { CommandArgs, CommandInput, CommandName } from "../sockets/commands.ts";
import { isRequestObsolete } from "./obstacle-requests.ts";

export async function updateRequest(
  id: string,
  edit: (request: RollRequest, card: CardState) => unknown,
): Promise<void> {
  const message = requireMessage(id);
  let before = new Set<string>();
  const card = await amendCard(message, async (draft) => {
    before = new Set(Object.keys(draft.checks));
    await edit(requireRequest(draft), draft);
  });
  const newSlots = Object.keys(card.checks).filter((slot) => !before.has(slot));
  await applyPostRollEffects(message, card, newSlots);
  if (newSlots.length > 0 && isRequestObsolete(requireRequest(card)))
    await amendCard(message, (draft) => (requireRequest(draft).closed = true));
}

/** The commands whose arguments name a message. */
type MessageCommand = {
  [Name in CommandName]: CommandArgs<Name> extends { message: string } ? Name : never;
}[CommandName];

/** Defines a command whose handler only edits the request in `args.message`. */
export function defineRequestCommand<Name extends MessageCommand>(
  name: Name,
  edit: (request: RollRequest, args: CommandArgs<Name>, card: CardState) => unknown,
): (args: CommandInput<Name>) => Promise<void> {
  return defineCommand(name, (args) => updateRequest(args.message, (request, card) => edit(request, args, card)));
}
