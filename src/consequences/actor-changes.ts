/** Converts consequences to the changes of an actor's ledger. */
import * as v from "valibot";
import { Mark } from "../rules/character/character.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import type { ResolvedConsequence } from "../rules/grading/outcomes.ts";
import { HEALTH, type LedgerChange, getValueKey } from "../rules/ledger/changes.ts";
import { type Deadline, createDeadline } from "../rules/ledger/deadline.ts";
import type { Condition } from "../rules/schemas/condition.ts";
import type { Duration } from "../rules/schemas/duration.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { UserFacingError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { cloneAsJson, getGame } from "../utils/system.ts";
import { getConditionName, getWorldConditions } from "../world/conditions.ts";
import { readMirror } from "../world/ledger-mirrors.ts";

export interface ConsequenceContext {
  facts: CheckSnapshot;
  target: string | undefined;
  /** The total of the outcome's dice. */
  diceTotal: number;
  /** Halves or doubles damage and healing. */
  scale: number;
  /** The key of a new mark. */
  markKey: string;
  /** The action has a consequence other than this one. */
  hasOtherParts: boolean;
}

/** Starts `duration` now, for something that the actor `roller` gives to `bearer`. */
export function startDuration(duration: Duration, bearer: Actor.Implementation, roller = bearer.uuid): Deadline {
  const { combat, time } = getGame();
  const currentActor = combat?.started ? combat.combatant?.actor : undefined;
  const currentTurn = combat && currentActor ? { actor: currentActor.uuid, round: combat.round } : undefined;
  return createDeadline(duration, { worldTime: time.worldTime, roller, bearer: bearer.uuid, currentTurn });
}

/** Adds `levels` of a condition, or removes them if negative. Throws if the world has no such condition. */
export function createConditionChange(
  id: string,
  levels: number,
  source: Deadline & { by?: string | undefined; bearer?: string } = {},
): LedgerChange & { type: "status" } {
  const findCondition = (conditionId?: string): Condition | undefined =>
    getWorldConditions().find((candidate) => candidate.id === conditionId);
  const condition = findCondition(id);
  if (!condition) throw new UserFacingError("ConditionGone", { name: getConditionName(id) });
  const worse = findCondition(condition.worsensTo);
  return {
    type: "status",
    key: getValueKey("condition", id),
    levels,
    max: condition.levels ?? 1,
    excludes:
      condition.excludes.length > 0
        ? condition.excludes.map((excluded) => getValueKey("condition", excluded))
        : undefined,
    worsensTo: worse && { key: getValueKey("condition", worse.id), max: worse.levels ?? 1 },
    ...source,
  };
}

/** The keys of the conditions that healing ends. Undefined if the world has none. */
export function getCuredKeys(): string[] | undefined {
  const conditions = getWorldConditions().filter(({ endsOnHealing }) => endsOnHealing);
  return conditions.length > 0 ? conditions.map(({ id }) => getValueKey("condition", id)) : undefined;
}

/** Rounds down, after `scale`. */
export function createHealthChange(
  actor: Actor.Implementation,
  kind: "damage" | "heal",
  total: number,
  scale: number,
): LedgerChange {
  const amount = Math.floor(total * scale);
  const change = { type: "counter", key: HEALTH, max: actor.creature.health.max } as const;
  return kind === "heal" ? { ...change, amount, cures: getCuredKeys() } : { ...change, amount: -amount };
}

function createMark(
  actor: Actor.Implementation,
  consequence: ResolvedConsequence & { type: "mark" },
  about: string | undefined,
  { facts, target }: ConsequenceContext,
): Mark {
  const { id, label, amount, gives, times, heals, eases, during, bars } = consequence;
  const mark = {
    ...{ id, about, heals, eases, during },
    ...startDuration(consequence, actor, facts.roller.id),
    label: truncateLabel(about ? localize("Check.WithUse", { title: label, use: about }) : label),
    by: facts.roller.id,
    value: amount ?? undefined,
    gives: gives && { ...gives, times, target: gives.aimed ? target : undefined },
    bars: bars && facts.skill ? { skill: facts.skill.id, use: facts.use?.id } : undefined,
  };
  return v.parse(Mark, cloneAsJson(mark));
}

function createGearChange(
  actor: Actor.Implementation,
  gear: Actor.Implementation["gear"][number],
  amount: number,
): LedgerChange {
  const key = getValueKey("gear", gear.parent.id ?? "");
  return { type: "counter", key, amount, max: readMirror(actor, key)?.max };
}

/** Throws if the actor cannot pay for a `spend`. */
export function computeActorChanges(
  actor: Actor.Implementation,
  consequence: ResolvedConsequence,
  context: ConsequenceContext,
): LedgerChange[] {
  const amount = Math.round(consequence.amount ?? 0);
  const { roller, inputs } = context.facts;
  switch (consequence.type) {
    case "condition": {
      const { condition } = consequence;
      // The rest of the action does not depend on a condition that the GM has deleted.
      if (context.hasOtherParts && !getWorldConditions().some(({ id }) => id === condition)) return [];
      if (amount > 0)
        return [
          createConditionChange(condition, amount, { by: roller.id, ...startDuration(consequence, actor, roller.id) }),
        ];
      // Breaking free of one creature leaves another's hold.
      const isOpposed = consequence.on === "self" && context.facts.grading.opposed !== undefined;
      return [createConditionChange(condition, amount, isOpposed ? { by: context.target, bearer: roller.id } : {})];
    }
    case "mark":
    case "unmark": {
      const about = consequence.about === undefined ? undefined : String(inputs[consequence.about] ?? "");
      return consequence.type === "mark"
        ? [{ type: "mark", key: context.markKey, mark: createMark(actor, consequence, about, context) }]
        : [{ type: "unmark", id: consequence.id, about }];
    }
    case "spend": {
      const candidates = actor.gear.filter(({ kind }) => kind === consequence.gear);
      const gear = candidates.find(({ stock }) => stock >= amount);
      if (!gear)
        throw new UserFacingError(candidates.length > 0 ? "NoneLeft" : "GearMissing", {
          gear: localize(`Gear.${consequence.gear}`),
        });
      return [createGearChange(actor, gear, -Math.max(0, amount))];
    }
    case "gain": {
      const gear = actor.gear.find(({ kind }) => kind === consequence.gear);
      return gear ? [createGearChange(actor, gear, context.diceTotal)] : [];
    }
    case "attitude": {
      const key = getValueKey("attitude", context.facts.ruleset);
      return [{ type: "counter", key, amount, max: readMirror(actor, key)?.max }];
    }
    case "damage":
    case "heal":
      return [createHealthChange(actor, consequence.type, context.diceTotal, context.scale)];
  }
}
