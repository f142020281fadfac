/** An NPC's attitude to the party. Its ledger counts it as an index into the rule set's `attitudes`. */
import type { Mirror } from "../rules/ledger/ledger.ts";
import { RULESETS } from "../rules/rulesets/index.ts";
import type { Attitude, Ruleset } from "../rules/rulesets/ruleset.ts";

export function canHaveAttitude(actor: Actor.Implementation): boolean {
  return actor.type === "npc";
}

export function getAttitudePath({ id }: Ruleset): string {
  return `system.${id}.attitude`;
}

/** Undefined if the GM has set none. */
export function findAttitude(actor: Actor.Implementation, ruleset: Ruleset): Attitude | undefined {
  const { attitude } = actor.creature.getTraining(ruleset, true);
  return canHaveAttitude(actor) ? ruleset.attitudes.find(({ id }) => id === attitude) : undefined;
}

/** An NPC without an attitude counts as neutral. Undefined if `rulesetId` is unknown. */
export function readAttitudeMirror(actor: Actor.Implementation, rulesetId: string): Mirror | undefined {
  const ruleset = RULESETS.find(({ id }) => id === rulesetId);
  if (!ruleset) return undefined;
  const currentValue = findAttitude(actor, ruleset)?.value ?? 0;
  return {
    value: ruleset.attitudes.findIndex(({ value }) => value === currentValue),
    max: ruleset.attitudes.length - 1,
  };
}

/** The actor update that sets the attitude at `index`. Empty if `rulesetId` is unknown. */
export function createAttitudeUpdate(rulesetId: string, index: number): Record<string, unknown> {
  const ruleset = RULESETS.find(({ id }) => id === rulesetId);
  return ruleset ? { [getAttitudePath(ruleset)]: ruleset.attitudes[index]?.id ?? "" } : {};
}
