/** What happens at the start and end of a turn, and at the end of a combat: deadlines, and damage on each turn. */
import { isGmAuthored } from "../chat/authorship.ts";
import { requireMessage } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { postReport, readReport } from "../chat/reports.ts";
import { TurnReport } from "../data/chat-message/reports.ts";
import { createRoll, getRolledDice } from "../dice/rolled-dice.ts";
import { getValueKey } from "../rules/ledger/changes.ts";
import type { TimeEvent, TurnEdge } from "../rules/ledger/deadline.ts";
import { applyChanges } from "../rules/ledger/replay.ts";
import { MAX_DICE } from "../rules/validation/dice-count.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import {
  findLastEntry,
  getActorState,
  getConditionLevels,
  getSourceStatus,
  getStatusSources,
  listLedgerCreatures,
} from "../world/actor-ledger.ts";
import { getConditionName, getWorldConditions } from "../world/conditions.ts";
import { findCreature, requireOwnedActor } from "../world/creatures.ts";
import { isChangedBy } from "../world/token-ledger.ts";
import { createHealthChange } from "./actor-changes.ts";
import { getMessageLedgerKey } from "./ledger-keys.ts";
import { type LedgerStep, commitSteps, planEntry, planUndo, requireUndoable } from "./transactions.ts";

/** Records `event` under `source` for each actor that has a deadline which it affects. */
export function planTimeEvent(
  source: string,
  event: TimeEvent,
  actors = listLedgerCreatures((ledger) => isChangedBy(ledger, event)).map(({ actor }) => actor),
): LedgerStep[] {
  return actors.flatMap((actor) => {
    const { statuses, marks } = getActorState(actor);
    const next = applyChanges(getActorState(actor), [event]);
    const isAffected = JSON.stringify([statuses, marks]) !== JSON.stringify([next.statuses, next.marks]);
    return isAffected && getSourceStatus(actor, source) === "none" ? planEntry(actor, source, [event]) : [];
  });
}

/** Call inside `enqueueWrite`. */
export function endEncounter({ id }: Combat.Implementation): Promise<void> {
  return commitSteps(planTimeEvent(`encounter-${id ?? ""}`, { type: "encounter" }));
}

/** Multiplies the count of each dice term and each constant of `formula`, as `3d6` for three levels of `1d6`. */
function multiplyDice(formula: string, factor: number): string {
  return formula.replace(/(?<![d\d])\d+/g, (count) => String(Math.min(MAX_DICE, Number(count) * factor)));
}

/** Posts one card for each condition that deals damage or heals at `edge`, unless the turn `turnKey` has it already. */
async function postTurnCards(
  actor: Actor.Implementation,
  name: string,
  edge: TurnEdge,
  turnKey: string,
): Promise<void> {
  const levels = getConditionLevels(actor);
  for (const { id, eachTurn } of getWorldConditions()) {
    const level = levels.get(id);
    const key = `${turnKey}-${id}`;
    if (eachTurn?.at !== edge || level === undefined) continue;
    if (getRecentMessages().some((message) => isGmAuthored(message) && readReport(message, TurnReport)?.key === key))
      continue;
    const factors = { level, source: Math.max(1, getStatusSources(actor, getValueKey("condition", id)).length) };
    const roll = await createRoll(multiplyDice(eachTurn.dice, eachTurn.per ? factors[eachTurn.per] : 1)).evaluate({
      allowInteractive: false,
    });
    const title = truncateLabel(getConditionName(id));
    const report: TurnReport = { key, actor: actor.uuid, title, edge, kind: eachTurn.kind, dice: getRolledDice(roll) };
    await postReport({
      type: "turn",
      report,
      alias: name,
      summary: localize(`Turn.${edge}`, { title }),
      isPublic: actor.hasPlayerOwner,
    });
  }
}

/** A condition that ends at the start of a turn deals no damage then. One that ends at its end does. */
export const passTurnBoundary = defineCommand(
  "passTurnBoundary",
  async ({ combat: combatId, combatant: combatantId, round, edge }) => {
    const combatant = getGame().combats.get(combatId)?.combatants.get(combatantId);
    const actor = findCreature(combatant?.actor?.uuid ?? "")?.actor;
    if (!combatant || !actor) return;
    const turnKey = `turn-${combatantId}-${round}-${edge}`;
    const endDeadlines = (): Promise<void> =>
      commitSteps(planTimeEvent(turnKey, { type: "turn", actor: actor.uuid, edge, round }));
    if (edge === "start") await endDeadlines();
    if (!combatant.isDefeated) await postTurnCards(actor, combatant.name ?? actor.name, edge, turnKey);
    if (edge === "end") await endDeadlines();
  },
);

export const toggleTurnEffect = defineCommand("toggleTurnEffect", (args, user) => {
  const message = requireMessage(args.message);
  const report = isGmAuthored(message) ? readReport(message, TurnReport) : undefined;
  if (!report) throw new UserFacingError("CardGone");
  const actor = requireOwnedActor(report.actor, user);
  const key = getMessageLedgerKey(message.id);
  if (!args.applied) {
    requireUndoable([getSourceStatus(actor, key)]);
    return commitSteps(planUndo(actor, key));
  }
  const scale = args.scale ?? findLastEntry(actor, key)?.scale ?? 1;
  const change = createHealthChange(actor, report.kind, report.dice.total, scale);
  return commitSteps(getSourceStatus(actor, key) === "final" ? [] : [planEntry(actor, key, [change], scale)]);
});
