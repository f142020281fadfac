/** The changes that a user makes by hand to an actor's conditions, and to how long they and its effects last. */
import { getValueKey } from "../rules/ledger/changes.ts";
import { getValue } from "../rules/ledger/replay.ts";
import type { Duration } from "../rules/schemas/duration.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { getActorState } from "../world/actor-ledger.ts";
import { createConditionChange, startDuration } from "./actor-changes.ts";
import { commitChanges } from "./transactions.ts";

/** Adds one source of the condition, as an outcome would. */
export function addCondition(actor: Actor.Implementation, id: string): Promise<void> {
  return enqueueWrite(() => commitChanges(actor, [createConditionChange(id, 1)]));
}

export function setConditionLevel(actor: Actor.Implementation, id: string, level: number): Promise<void> {
  return enqueueWrite(async () => {
    const difference = level - getValue(getActorState(actor), getValueKey("condition", id));
    if (difference !== 0)
      await commitChanges(actor, [{ ...createConditionChange(id, difference), worsensTo: undefined }]);
  });
}

/** Makes every source of the condition or effect with the ledger key `key` last for `duration`, from now. */
export function setStatusDuration(actor: Actor.Implementation, key: string, duration: Duration): Promise<void> {
  return enqueueWrite(() => commitChanges(actor, [{ type: "deadline", key, ...startDuration(duration, actor) }]));
}
