/** The marks that no outcome makes: Help and counters. Also the spending and removal of marks. */
import * as v from "valibot";
import { Mark } from "../rules/character/character.ts";
import { getMarkModifierId } from "../rules/character/ongoing-modifiers.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import type { LedgerChange } from "../rules/ledger/changes.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getMarks, getSourceStatus } from "../world/actor-ledger.ts";
import { requireCreature, requireOwnedActor } from "../world/creatures.ts";
import { commitChanges, commitSteps, planEntry } from "./transactions.ts";

function addMark(actor: Actor.Implementation, mark: v.InferInput<typeof Mark>): Promise<void> {
  return commitChanges(actor, [{ type: "mark", key: foundry.utils.randomID(), mark: v.parse(Mark, mark) }]);
}

export function deleteMark(actor: Actor.Implementation, key: string): Promise<void> {
  return enqueueWrite(() => commitChanges(actor, [{ type: "unmark", key }]));
}

/** Gives the ally's next check advantage, until any rest. Help does not stack, since a mark replaces one with its id. */
export const helpAlly = defineCommand("helpAlly", async (args, user) => {
  const helper = requireOwnedActor(args.helper, user);
  const ally = requireCreature(args.ally).actor;
  if (ally === helper) throw new UserFacingError("HelpSelf");
  await addMark(ally, {
    id: "help",
    label: truncateLabel(helper.name),
    help: true,
    ends: "short",
    by: helper.uuid,
    gives: { selector: "all", kind: "advantage", times: 1 },
  });
});

/** Uses up one of `gives.times` of each mark that the check used. Call inside `enqueueWrite`. */
export async function spendMarks(
  actor: Actor.Implementation,
  source: string,
  { modifiers }: CheckSnapshot,
): Promise<void> {
  const changes = [...getMarks(actor)].flatMap(([key, { id, gives }]): LedgerChange[] =>
    gives?.times !== undefined && modifiers.some((modifier) => modifier.on && modifier.id === getMarkModifierId(id))
      ? [{ type: "spend", key }]
      : [],
  );
  if (changes.length > 0 && getSourceStatus(actor, source) === "none")
    await commitSteps([planEntry(actor, source, changes)]);
}

/** Increments the `value` of the mark `id`, which the next long rest ends. */
export function incrementRestCounter(actor: Actor.Implementation, id: string, label: string): Promise<void> {
  return enqueueWrite(() => {
    const count = [...getMarks(actor).values()].find((mark) => mark.id === id)?.value ?? 0;
    return addMark(actor, { id, label, value: count + 1, ends: "long" });
  });
}

/** The active marks that count towards the cooldown of the snapshot's use. */
export function getCooldownMarks(actor: Actor.Implementation, { skill, use }: CheckSnapshot): Mark[] {
  return [...getMarks(actor).values()].filter(({ bars }) => bars && bars.skill === skill?.id && bars.use === use?.id);
}
