import { isRequestOutcome } from "../chat/request-effect.ts";
import type { CheckRecord } from "../data/chat-message/card-state.ts";
import { REQUEST_OUTCOME_IDS } from "../data/chat-message/roll-request.ts";
import type { CheckResult } from "../rules/grading/grade.ts";
import type { ResolvedConsequence, ResolvedOutcome } from "../rules/grading/outcomes.ts";
import { isOnTarget } from "../rules/schemas/outcome.ts";
import { canHaveAttitude } from "../world/attitudes.ts";
import { findCreature, isActorOwner } from "../world/creatures.ts";
import { getPresentParty } from "../world/party.ts";

/** An outcome's dice and consequences, which one button applies. */
export interface ConsequenceAction {
  outcome: ResolvedOutcome;
  /** The id of the opponent whose row has the outcome, or "" for the whole check. */
  row: string;
  /** The id of that opponent, or else of the check's first target. */
  target: string | undefined;
  /** Unique within a check, and part of the ledger key. */
  id: string;
  parts: { actor: Actor.Implementation; consequence: ResolvedConsequence }[];
  /** The factor of its damage or healing, unless a user chooses another. */
  defaultScale: number;
}

export function getActionActors({ parts }: ConsequenceAction): Actor.Implementation[] {
  return [...new Set(parts.map(({ actor }) => actor))];
}

/** Whether the action only spends gear. It is then paid with the first benefit of its check. */
export function isCost({ outcome, parts }: ConsequenceAction): boolean {
  return !outcome.automatic && parts.length > 0 && outcome.consequences.every(({ type }) => type === "spend");
}

export function isBenefit({ outcome, parts }: ConsequenceAction): boolean {
  return (
    !outcome.automatic && !isRequestOutcome(outcome.id) && parts.some(({ consequence }) => consequence.type !== "spend")
  );
}

/** Whether the action changes an attitude, which only a GM may apply or undo. */
export function shiftsAttitude({ parts }: ConsequenceAction): boolean {
  return parts.some(({ consequence }) => consequence.type === "attitude");
}

/** Whether the action changes health, and only that of actors whom `user` owns, who may then halve or double it. */
export function canScaleAction({ parts }: ConsequenceAction, user: User.Implementation): boolean {
  const healthParts = parts.filter(({ consequence }) => consequence.type === "damage" || consequence.type === "heal");
  return healthParts.length > 0 && healthParts.every(({ actor }) => isActorOwner(user, actor));
}

/** Omits damage if neither the outcome nor the weapon has a formula for it. */
function getApplicableConsequences(
  { facts }: CheckRecord,
  { consequences, dice }: ResolvedOutcome,
): ResolvedConsequence[] {
  return consequences.filter(({ type }) => type !== "damage" || dice !== undefined || facts.weapon?.damage);
}

/** Whether the outcome affects a target and the check has none. */
export function needsTarget(record: CheckRecord, outcome: ResolvedOutcome, { targets }: CheckResult): boolean {
  return getApplicableConsequences(record, outcome).some(isOnTarget) && targets.every(({ observer }) => observer);
}

function getActionId({ id }: ResolvedOutcome, row: string): string {
  return `${id}_${row.replaceAll(".", "")}`;
}

/**
 * Whether the consequence is about gear that the actor does not track. A cost is waived only if the actor has no gear
 * with a kind, and did not have this gear when the check was rolled.
 */
function isGearUntracked(
  { facts }: CheckRecord,
  { gear }: Actor.Implementation,
  consequence: ResolvedConsequence,
): boolean {
  if (consequence.type === "gain") return !gear.some(({ kind }) => kind === consequence.gear);
  return (
    consequence.type === "spend" && !gear.some(({ kind }) => kind) && !facts.roller.gear?.includes(consequence.gear)
  );
}

function createActions(
  record: CheckRecord,
  outcome: ResolvedOutcome,
  targets: CheckResult["targets"],
  row: string,
): ConsequenceAction[] {
  const recipients = {
    self: (): string[] => [record.facts.roller.id],
    target: (): string[] => targets.map(({ id }) => id),
    party: (): string[] => [...new Set([record.facts.roller.id, ...getPresentParty().map(({ actor }) => actor.uuid)])],
  };
  const parts = getApplicableConsequences(record, outcome).flatMap((consequence) =>
    recipients["on" in consequence ? consequence.on : "self"]().flatMap((id) => {
      const actor = findCreature(id)?.actor;
      const lacksAttitude = consequence.type === "attitude" && !(actor && canHaveAttitude(actor));
      return actor && !isGearUntracked(record, actor, consequence) && !lacksAttitude ? [{ actor, consequence }] : [];
    }),
  );
  const actionId = getActionId(outcome, row);
  const defaultScale = outcome.id === REQUEST_OUTCOME_IDS.half ? 0.5 : 1;
  return parts.length > 0 || outcome.dice !== undefined
    ? [{ outcome, row, target: targets[0]?.id, id: actionId, parts, defaultScale }]
    : [];
}

export function getConsequenceActions(record: CheckRecord, result: CheckResult): ConsequenceAction[] {
  const targeted = result.targets.filter(({ observer }) => !observer);
  return [
    ...result.outcomes.flatMap((outcome) => createActions(record, outcome, targeted, "")),
    ...result.targets.flatMap((row) =>
      row.outcomes.flatMap((outcome) => createActions(record, outcome, [row], row.id)),
    ),
  ];
}
