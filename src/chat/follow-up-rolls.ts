/** Finds the rolls of a follow-up in the chat log. Nothing else records them, so deleting one allows another. */
import * as v from "valibot";
import { type CheckRef, FIRST_SLOT } from "../data/chat-message/card-state.ts";
import { getGame } from "../utils/system.ts";
import { findCreature, isActorOwner } from "../world/creatures.ts";
import { isAnonymous } from "./create-entry.ts";
import { type DeferredCheck, isDeferredCheck, isPending } from "./deferred-checks.ts";
import { findCard } from "./read-card.ts";
import { findRoller } from "./roller.ts";

/** One creature's roll of one follow-up. */
export interface FollowUpRef {
  /** The check that calls for it, from `formatFollowUpSource`. */
  source: string;
  id: string;
  /** The roller's UUID. */
  actor: string;
  /** A GM rolls it without any player knowing for whom. */
  silent: boolean;
}

export interface FollowUpRoll extends FollowUpRef {
  /** The result's card, or a deferred check. */
  message: ChatMessage.Implementation;
}

const DeferredFollowUp = v.object({ actor: v.string(), followUp: v.object({ source: v.string(), id: v.string() }) });

export function formatFollowUpSource({ message, slot }: CheckRef): string {
  return `${message}-${slot}`;
}

export function findSourceMessage(source: string): ChatMessage.Stored | undefined {
  return getGame().messages.get(source.split("-")[0] ?? "");
}

function readDeferredRoll(message: DeferredCheck): FollowUpRoll | undefined {
  const { system, author } = message;
  if (!v.is(DeferredFollowUp, system.order)) return undefined;
  const { source, id } = system.order.followUp;
  const actor = findCreature(system.order.actor)?.actor;
  return actor && author && isActorOwner(author, actor)
    ? { source, id, actor: actor.uuid, silent: false, message }
    : undefined;
}

/** Undefined unless this user can read `message` as a follow-up. A player's counts only for an actor that they own. */
export function readFollowUpRoll(message: ChatMessage.Implementation): FollowUpRoll | undefined {
  if (isDeferredCheck(message)) return readDeferredRoll(message);
  const card = findCard(message);
  const record = card?.checks[FIRST_SLOT];
  const { source, id = "" } = record?.facts.followUp ?? {};
  if (!card || !record || source === undefined || !findRoller(record)) return undefined;
  return { source, id, actor: record.facts.roller.id, silent: isAnonymous(card), message };
}

/** False for a deferred check that was refused, or whose result has been deleted. */
function isInEffect({ message }: FollowUpRoll): boolean {
  return !isDeferredCheck(message) || isPending(message) || getGame().messages.has(message.system.result);
}

/** The rolls of every follow-up of the check `source`, oldest first. It reads only the messages after that check. */
export function getFollowUpRolls(source: string): FollowUpRoll[] {
  const sourceMessage = findSourceMessage(source);
  if (!sourceMessage) return [];
  const { contents } = getGame().messages;
  return contents
    .slice(contents.lastIndexOf(sourceMessage) + 1)
    .flatMap((message) => readFollowUpRoll(message) ?? [])
    .filter((roll) => roll.source === source && isInEffect(roll));
}
