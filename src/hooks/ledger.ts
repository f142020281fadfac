/** Keeps ledgers and their mirrors in step when time passes, when a user edits a mirror, and when two writes cross. */
import { hasStaleResource, needsLedgerWrite, writeLedger } from "../consequences/ledger.ts";
import { repairLedgers } from "../consequences/transactions.ts";
import { endEncounter } from "../consequences/turns.ts";
import { runOnLeader } from "../sockets/leader-election.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { reportError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { LEDGER_OPTION } from "../world/ledger-mirrors.ts";

function repairLedger(actor: Actor.Implementation): Promise<void> {
  return enqueueWrite(async () => (needsLedgerWrite(actor) ? writeLedger(actor) : undefined));
}

/** Records a status that was toggled by hand at once, or removing and adding it again would keep its old deadline. */
function onEffectChanged({ parent }: ActiveEffect.Implementation, options: object, userId: string): void {
  if (userId !== getGame().user.id || LEDGER_OPTION in options) return;
  if (parent?.documentName === "Actor" && parent.isPlayable && !parent.pack) repairLedger(parent).catch(reportError);
}

/** With no GM online, the user whose write arrived last makes the repair. */
function onActorUpdated(actor: Actor.Implementation, changes: object, _options: object, userId: string): void {
  const { user, users } = getGame();
  if (!(users.activeGM ? user.isGM : userId === user.id) || !foundry.utils.hasProperty(changes, "system.ledger"))
    return;
  if (!actor.isPlayable || actor.pack || !hasStaleResource(actor)) return;
  if (user.isGM) runOnLeader(() => repairLedger(actor));
  else repairLedger(actor).catch(reportError);
}

/** Call during `ready`. */
export function registerLedgerHooks(): void {
  Hooks.on("createActiveEffect", onEffectChanged);
  Hooks.on("deleteActiveEffect", onEffectChanged);
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => onEffectChanged(effect, options, userId));
  Hooks.on("updateActor", onActorUpdated);
  if (!getGame().user.isGM) return;
  Hooks.on("updateWorldTime", () => runOnLeader(() => enqueueWrite(repairLedgers)));
  Hooks.on("deleteCombat", (combat) => runOnLeader(() => enqueueWrite(() => endEncounter(combat))));
}
