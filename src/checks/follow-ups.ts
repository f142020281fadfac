/** Limits a follow-up to one roll for each creature. The roller's client rolls it, after the leader tab has agreed. */
import { isDeferredCheck } from "../chat/deferred-checks.ts";
import { type FollowUpRef, type FollowUpRoll, getFollowUpRolls, readFollowUpRoll } from "../chat/follow-up-rolls.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { requireCreature, requireOwnedActor } from "../world/creatures.ts";

/** A reservation ends after this long if its roll is never posted. */
const RESERVATION_TIMEOUT_MS = 10_000;

/** The timer of each reservation, by `getReservationKey`. */
const reservations = new Map<string, ReturnType<typeof setTimeout>>();

function getReservationKey({ source, id, actor, silent }: FollowUpRef): string {
  return JSON.stringify([source, id, actor, silent]);
}

export function createFollowUpRolledError(actorUuid: string): UserFacingError {
  return new UserFacingError("FollowUpRolled", { name: requireCreature(actorUuid).name });
}

/** For a player, silent rolls do not count, because a refusal would disclose whom one was for. */
function getEarlierRolls({ source, id, actor }: Omit<FollowUpRef, "silent">, isGM: boolean): FollowUpRoll[] {
  return getFollowUpRolls(source).filter((roll) => roll.id === id && roll.actor === actor && (isGM || !roll.silent));
}

/** Throws if the creature has rolled the follow-up, or if another client is about to. */
export const reserveFollowUp = defineCommand("reserveFollowUp", (args, user) => {
  const actor = requireOwnedActor(args.actor, user).uuid;
  const followUp = { ...args, actor, silent: args.silent && user.isGM };
  const visibleKinds = user.isGM ? [false, true] : [false];
  const isReserved = visibleKinds.some((silent) => reservations.has(getReservationKey({ ...followUp, silent })));
  if (isReserved || getEarlierRolls(followUp, user.isGM).length > 0) throw createFollowUpRolledError(actor);
  const key = getReservationKey(followUp);
  reservations.set(
    key,
    setTimeout(() => reservations.delete(key), RESERVATION_TIMEOUT_MS),
  );
  return Promise.resolve();
});

/** Call for every message that is created. From then on the message itself prevents a second roll. */
export function releaseFollowUp(message: ChatMessage.Implementation): void {
  const roll = reservations.size > 0 ? readFollowUpRoll(message) : undefined;
  if (!roll) return;
  clearTimeout(reservations.get(getReservationKey(roll)));
  reservations.delete(getReservationKey(roll));
}

/** Throws if a player's deferred check is a follow-up that has a result. It may have been posted with no reservation. */
export function requireNoFollowUpResult({ followUp }: CheckConfig, { uuid }: Actor.Implementation): void {
  if (followUp?.source === undefined) return;
  const rolls = getEarlierRolls({ source: followUp.source, id: followUp.id, actor: uuid }, false);
  if (rolls.some(({ message }) => !isDeferredCheck(message))) throw createFollowUpRolledError(uuid);
}
