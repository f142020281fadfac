/** Rests. Each is one card and one transaction, so that all of it can be undone. */
import { isGmAuthored } from "../chat/authorship.ts";
import { requireMessage } from "../chat/read-card.ts";
import { postReport, readReport } from "../chat/reports.ts";
import { RestReport } from "../data/chat-message/reports.ts";
import { createRoll, getRolledDice } from "../dice/rolled-dice.ts";
import { HEALTH, type LedgerChange, POOL, getValueKey } from "../rules/ledger/changes.ts";
import type { TimeEvent } from "../rules/ledger/deadline.ts";
import { canRewindEntry } from "../rules/ledger/ledger.ts";
import { applyChanges, getValue } from "../rules/ledger/replay.ts";
import { FULL_HEALING, type Recovery, type Rest } from "../rules/rulesets/rests.ts";
import { MAX_LIST_LENGTH, requireById, truncateLabel } from "../rules/validation/fields.ts";
import { getWorldRuleset } from "../settings.ts";
import { defineCommand, requireGm } from "../sockets/command-dispatch.ts";
import type { CommandArgs } from "../sockets/commands.ts";
import { UserFacingError, reportError } from "../utils/errors.ts";
import { formatSigned, localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { getActorState, getMarks, getOwnLedger, isSourceApplied, listLedgerCreatures } from "../world/actor-ledger.ts";
import { getWorldConditions } from "../world/conditions.ts";
import {
  type Creature,
  deduplicateCreatures,
  getDisplayName,
  requireCreature,
  requireOwnedActor,
} from "../world/creatures.ts";
import { getPresentParty } from "../world/party.ts";
import { createConditionChange, getCuredKeys } from "./actor-changes.ts";
import { getMessageLedgerKey } from "./ledger-keys.ts";
import {
  type LedgerStep,
  commitSteps,
  completeTransactions,
  isSourcePending,
  planEntry,
  planUndo,
} from "./transactions.ts";
import { planTimeEvent } from "./turns.ts";

type RestRow = CommandArgs<"takeRest">["rows"][number];

export function getRest(kind: string): Rest {
  return requireById(getWorldRuleset().rests, kind, "rest");
}

/** What the rule set gives the actor, limited to the conditions that it has. */
export function proposeRecovery(actor: Actor.Implementation, rest: Rest): Recovery {
  const character = getCharacter(actor);
  const { healing, conditions = {} } = rest.getRecovery?.(character) ?? {};
  const levels = Object.entries(conditions).map(
    ([id, count]) => [id, Math.min(count, character.conditions[id] ?? 0)] as const,
  );
  return { healing, conditions: Object.fromEntries(levels.filter(([, count]) => count > 0)) };
}

/** The present party, and the NPCs whose treatment pays off at a rest. */
export function listRestingCreatures(): Creature[] {
  const patients = listLedgerCreatures().filter(
    ({ actor }) => !actor.hasPlayerOwner && [...getMarks(actor).values()].some(({ heals, eases }) => heals || eases),
  );
  return deduplicateCreatures([...getPresentParty(), ...patients]);
}

/** What `changes` would do to the actor. */
function describeRecovery(
  actor: Actor.Implementation,
  changes: LedgerChange[],
): Omit<RestReport["rows"][number], "dice"> {
  const before = getActorState(actor);
  const after = applyChanges(before, changes);
  const getDifference = (key: string): number => getValue(after, key) - getValue(before, key);
  const conditions = getWorldConditions()
    .map(({ id, name }) => ({ name, key: getValueKey("condition", id) }))
    .filter(({ key }) => getDifference(key) < 0);
  const reduced = conditions.flatMap(({ name, key }) =>
    getValue(after, key) > 0 ? localize("Modifier.Worth", { name, value: formatSigned(getDifference(key)) }) : [],
  );
  const endedConditions = conditions.flatMap(({ name, key }) => (getValue(after, key) === 0 ? name : []));
  const effects = actor.effects
    .filter(({ id }) => getDifference(getValueKey("effect", id ?? "")) < 0)
    .map(({ name }) => name);
  const marks = Object.entries(before.marks).flatMap(([key, { label }]) => (after.marks[key] ? [] : label));
  return {
    actor: actor.uuid,
    name: truncateLabel(getDisplayName(actor)),
    npc: !actor.hasPlayerOwner,
    health: Math.max(0, getDifference(HEALTH)),
    pool: Math.max(0, getDifference(POOL)),
    reduced: reduced.slice(0, MAX_LIST_LENGTH).map(truncateLabel),
    ended: [...new Set([...endedConditions, ...effects, ...marks])].slice(0, MAX_LIST_LENGTH).map(truncateLabel),
  };
}

interface PlannedRecovery {
  actor: Actor.Implementation;
  changes: LedgerChange[];
  roll: Roll.Implementation | undefined;
}

async function planRecovery(
  actor: Actor.Implementation,
  rest: Rest,
  { healing, conditions }: RestRow,
  event: TimeEvent,
): Promise<PlannedRecovery> {
  const { health, pool } = actor.creature;
  const roll =
    healing === undefined || healing === FULL_HEALING
      ? undefined
      : await createRoll(healing).evaluate({ allowInteractive: false });
  const amount = healing === FULL_HEALING ? health.max : roll ? getRolledDice(roll).total : 0;
  const changes: LedgerChange[] = [
    { type: "recover", amount, max: health.max, cures: getCuredKeys() },
    ...(rest.restores ? [{ type: "counter", key: POOL, amount: rest.restores(pool.max), max: pool.max } as const] : []),
    ...Object.entries(conditions).map(([id, levels]) => createConditionChange(id, -levels)),
    event,
  ];
  return { actor, changes, roll: roll?.dice.length ? roll : undefined };
}

/**
 * Rests the actors in `rows`. A party's rest also advances the world time, and ends what NPCs have until a rest, since
 * they take none.
 */
export const takeRest = defineCommand("takeRest", async ({ kind, rows, party }, user) => {
  if (party) requireGm(user);
  await completeTransactions();
  const rest = getRest(kind);
  const worldTime = getGame().time.worldTime + rest.seconds;
  const event: TimeEvent = { type: "rest", kind, worldTime };
  const uniqueRows = new Map(rows.map((row) => [requireOwnedActor(row.actor, user), row]));
  const recoveries = await Promise.all([...uniqueRows].map(([actor, row]) => planRecovery(actor, rest, row, event)));
  const report: RestReport = {
    kind,
    seconds: party ? rest.seconds : 0,
    rows: recoveries.map(({ actor, changes, roll }) => ({
      ...describeRecovery(actor, changes),
      dice: roll && getRolledDice(roll),
    })),
  };
  const message = await postReport({
    type: "rest",
    report,
    alias: party ? localize("Rest.Party") : (report.rows[0]?.name ?? ""),
    summary: localize(`Rest.${kind}`),
    isPublic: party || report.rows.some(({ npc }) => !npc),
  });

  const key = getMessageLedgerKey(message.id);
  const others = party ? listLedgerCreatures().flatMap(({ actor }) => (uniqueRows.has(actor) ? [] : actor)) : [];
  const steps = [
    ...recoveries.map(({ actor, changes }) => planEntry(actor, key, changes)),
    ...planTimeEvent(
      key,
      event,
      others.filter(({ hasPlayerOwner }) => !hasPlayerOwner),
    ),
    ...planTimeEvent(
      key,
      { type: "time", worldTime },
      others.filter(({ hasPlayerOwner }) => hasPlayerOwner),
    ),
  ];
  try {
    await commitSteps(steps, report.seconds);
  } catch (error) {
    // A rest that is stored or partly written is completed later, and keeps its card.
    const isStarted = isSourcePending(key) || listLedgerCreatures().some(({ actor }) => isSourceApplied(actor, key));
    if (!isStarted) await message.delete().catch(reportError);
    throw error;
  }
});

function planRestUndo(messageId: string): LedgerStep[] {
  return listLedgerCreatures().flatMap(({ actor }) => planUndo(actor, getMessageLedgerKey(messageId)));
}

/** Whether undoing the party's rest on the card `messageId` rewinds the world time. */
export function canRewindRest(messageId: string): boolean {
  const { worldTime } = getGame().time;
  return planRestUndo(messageId).every(({ actor, undo }) =>
    undo.every((id) => canRewindEntry(getOwnLedger(requireCreature(actor).actor), id, worldTime)),
  );
}

export const undoRest = defineCommand("undoRest", async (args, user) => {
  await completeTransactions();
  const message = requireMessage(args.message);
  const report = readReport(message, RestReport);
  const steps = planRestUndo(message.id);
  if (!report || steps.length === 0) throw new UserFacingError("RestNotApplied");
  for (const { actor } of steps) requireOwnedActor(actor, user);
  const seconds = isGmAuthored(message) ? report.seconds : 0;
  if (seconds > 0) requireGm(user);
  await commitSteps(steps, canRewindRest(message.id) ? -seconds : 0);
});

/** `game.aptitude.rest`: rests one actor as the rule set proposes, and resolves to the pool dice and health gained. */
export async function restActor(actor: Actor.Implementation, kind: string): Promise<{ dice: number; health: number }> {
  const rest = getRest(kind);
  const [poolBefore, healthBefore] = [actor.creature.pool.value, actor.creature.health.value];
  await takeRest({ kind: rest.id, rows: [{ actor: actor.uuid, ...proposeRecovery(actor, rest) }] });
  return { dice: actor.creature.pool.value - poolBefore, health: actor.creature.health.value - healthBefore };
}
