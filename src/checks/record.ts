import { getUnpaidBoostCost } from "../consequences/boost-payments.ts";
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { rollForCard } from "../dice/card-rolls.ts";
import { CheckRoll } from "../dice/check-roll.ts";
import type { Check } from "../rules/check/check.ts";
import { getBoostCost } from "../rules/grading/boosts.ts";
import { MAX_NUMBER } from "../rules/validation/fields.ts";
import { UserFacingError } from "../utils/errors.ts";
import { formatNumber } from "../utils/localization.ts";
import { createRestrictionError } from "./prepare.ts";
import { addStealthData } from "./search.ts";

export function requirePoolDice(actor: Actor.Implementation, cost: number): void {
  if (cost === 0) return;
  const remaining = Math.max(0, actor.creature.pool.value - getUnpaidBoostCost(actor));
  if (remaining < cost) throw new UserFacingError("PoolTooLow", { cost, left: remaining });
}

/** Throws if the check is restricted or out of range, or if the pool cannot pay for its Boost. */
export function requireRollable(
  actor: Actor.Implementation,
  { restriction, facts }: Pick<Check, "restriction" | "facts">,
): void {
  if (restriction) throw createRestrictionError(restriction);
  if (Math.abs(facts.passive) > MAX_NUMBER)
    throw new UserFacingError("BonusTooLarge", { limit: formatNumber(MAX_NUMBER) });
  requirePoolDice(actor, getBoostCost({ facts, faces: [], amendments: {} }));
}

/**
 * Rolls a prepared check, and stores its record in `card.checks[slot]`.
 * @param purpose Identifies the roll across attempts at one write. Pass it if `slot` can differ between them.
 */
export async function rollAndRecordCheck(
  card: CardState,
  slot: string,
  {
    actor,
    check,
    user,
  }: { actor: Actor.Implementation; check: Pick<Check, "facts" | "automatic">; user: User.Implementation },
  purpose = slot,
): Promise<CheckRecord> {
  const { facts, automatic } = check;
  // Manual dice entry would block the write queue, so only a user's own open check allows it.
  const allowInteractive = card.exposure === "open" && user.isSelf && !card.request;
  const roll = automatic
    ? null
    : await rollForCard(card, { slot, purpose, roll: CheckRoll.fromSnapshot(facts), allowInteractive });
  const record: CheckRecord = {
    facts,
    faces: roll?.faces ?? [],
    amendments: {},
    npc: !actor.hasPlayerOwner,
    player: user.isGM ? "" : (user.id ?? ""),
    told: null,
    void: false,
    claimed: false,
    observed: false,
  };
  addStealthData(card, record, actor, user);
  return (card.checks[slot] = record);
}
