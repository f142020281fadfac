/** Applies and reverts the consequences of one outcome, as far as the user may. */
import { requireKnownRecord } from "../chat/access.ts";
import { requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { gradeAsPlayers, hasHiddenValues } from "../chat/redaction.ts";
import { addRequestOutcome } from "../chat/request-effect.ts";
import { requireOwnedRoller } from "../chat/roller.ts";
import { type CardState, type CheckRecord, requireRecord } from "../data/chat-message/card-state.ts";
import { type CheckResult, gradeCheck } from "../rules/grading/grade.ts";
import { getSetting } from "../settings.ts";
import { defineCommand, requireGm } from "../sockets/command-dispatch.ts";
import type { CommandArgs } from "../sockets/commands.ts";
import { UserFacingError } from "../utils/errors.ts";
import {
  canScaleAction,
  getActionActors,
  getConsequenceActions,
  isBenefit,
  isCost,
  shiftsAttitude,
} from "./actions.ts";
import { type ActionRequest, planApplication, planRequestedReversal } from "./plan-actions.ts";

import { commitSteps, completeTransactions } from "./transactions.ts";
import { couldCopyHiddenValue, substituteWorldData } from "./trust.ts";

type ConsequenceArgs = CommandArgs<"toggleConsequence">;
type FoundAction = Pick<ActionRequest, "action" | "siblings">;

export interface Initiator {
  /** The user whose permissions apply. */
  user: User.Implementation;
  /** The user did not click the button. */
  isAutomatic: boolean;
}

function findAction(args: ConsequenceArgs, record: CheckRecord, result: CheckResult): FoundAction | undefined {
  const siblings = getConsequenceActions(record, result);
  const action = siblings.find(
    ({ outcome, row }) => outcome.id === args.outcome && (args.row === "" || row === args.row),
  );
  return action && { action, siblings };
}

/** Every player can read an actor, so only a GM's click applies what depends on a hidden value. */
function resolveAction(
  args: ConsequenceArgs,
  card: CardState,
  roller: Actor.Implementation,
  { user, isAutomatic }: Initiator,
): FoundAction | undefined {
  const record = requireRecord(card, args.slot);
  const findPublicAction = (source: CheckRecord): FoundAction | undefined =>
    findAction(args, source, gradeAsPlayers(card, source, getSetting("veilNumbers")));
  if (user.isGM && !isAutomatic && (!args.applied || !couldCopyHiddenValue(record, args.outcome)))
    return findAction(args, record, addRequestOutcome(card, record, gradeCheck(record)));
  const found = findPublicAction(record);
  const isTrusted = user.isGM || (found && getActionActors(found.action).every((actor) => actor === roller));
  return isTrusted ? found : findPublicAction(substituteWorldData(record, roller));
}

export async function setConsequenceApplied(args: ConsequenceArgs, initiator: Initiator): Promise<void> {
  await completeTransactions();
  const message = requireMessage(args.message);
  const card = requireUnlockedCard(message);
  const roller = requireOwnedRoller(requireRecord(card, args.slot), initiator.user);
  const found = resolveAction(args, card, roller, initiator);
  // A player's own rule does not affect another actor by itself. Its button stays for the GM.
  if (!found && initiator.isAutomatic) return;
  if (!found) throw new UserFacingError("ConsequenceGone");

  const { action, siblings } = found;
  if (shiftsAttitude(action) && !initiator.user.isGM && initiator.isAutomatic) return;
  if (shiftsAttitude(action)) requireGm(initiator.user);
  const request = { ...found, slot: args.slot, roller, scale: args.scale };
  // Otherwise a player could undo their own cooldown, or take back the cost of a benefit.
  if (!args.applied && (action.outcome.automatic || (isCost(action) && siblings.some(isBenefit))))
    requireGm(initiator.user);
  if (args.scale !== undefined && !canScaleAction(action, initiator.user)) throw new UserFacingError("NotOwner");
  await commitSteps(
    args.applied ? await planApplication(message, card, [request]) : planRequestedReversal(message.id, [request]),
  );
}

/** Applies an outcome's consequences, or reverts them if `applied` is false. */
export const toggleConsequence = defineCommand("toggleConsequence", (args, user) => {
  const card = requireUnlockedCard(requireMessage(args.message));
  const record = requireKnownRecord(card, args.slot, user);
  // Success or failure of the command would disclose a hidden result to a player.
  if (card.exposure !== "open" || hasHiddenValues(record, getSetting("veilNumbers"))) requireGm(user);
  return setConsequenceApplied(args, { user, isAutomatic: false });
});
