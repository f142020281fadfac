/** A player's client stores no observers on its card, where everyone could read them. The leader tab adds them. */
import { findCard } from "../chat/read-card.ts";
import { findRoller } from "../chat/roller.ts";
import { updateCard } from "../chat/write-card.ts";
import { type CheckRecord, FIRST_SLOT, requireRecord } from "../data/chat-message/card-state.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import { FieldError } from "../rules/validation/errors.ts";
import { parseSchema } from "../rules/validation/fields.ts";
import { getWorldRuleset } from "../settings.ts";
import { getGame, isSentToGm } from "../utils/system.ts";
import { findCreature } from "../world/creatures.ts";
import { prepareActorCheck } from "./prepare.ts";
import { addStealthData, isAreaSearch } from "./search.ts";

/** Whether the card is a player's roll that sneaks, searches or has observers, and that a GM can see. */
export function needsObservers(message: ChatMessage.Implementation, record: CheckRecord): boolean {
  const { grading, opponents, ruleset } = record.facts;
  const observers = grading.opposed?.observers;
  const isObserved = observers === "always" || (observers === "without-target" && opponents.length === 0);
  const needsScene = isObserved || grading.sneaks === true || isAreaSearch(record.facts);

  return needsScene && isSentToGm(message) && record.claimed && !record.observed && ruleset === getWorldRuleset().id;
}

function findObservers(
  actor: Actor.Implementation,
  { facts, player }: CheckRecord,
): Pick<CheckSnapshot, "opponents" | "cutOff"> {
  const { skill, subject, use, ability, inputs, followUp, opponents } = facts;
  const targets = opponents.map(({ id }) => id).filter(findCreature);
  const source = {
    actor: actor.uuid,
    skill: skill?.id,
    subject,
    use: use?.id,
    ability: ability ?? undefined,
    inputs,
    followUp,
    targets,
    keepTargets: true,
  };
  const { user, users } = getGame();
  try {
    const check = prepareActorCheck(actor, parseSchema(CheckConfig, source, "card"), {
      user: users.get(player) ?? user,
      permitted: true,
    });
    return { opponents: check.facts.opponents.filter(({ observer }) => observer), cutOff: check.facts.cutOff };
  } catch (error) {
    // The card names a use or an input that the world does not have.
    if (error instanceof FieldError) return { opponents: [] };
    throw error;
  }
}

/** Does nothing unless this client is a GM's and the card needs observers. Call inside `enqueueWrite`. */
export async function addObservers(message: ChatMessage.Stored): Promise<void> {
  const stored = findCard(message)?.checks[FIRST_SLOT];
  const actor = stored && getGame().user.isGM && needsObservers(message, stored) ? findRoller(stored) : undefined;
  if (!actor) return;
  await updateCard(message, (card) => {
    const record = requireRecord(card, FIRST_SLOT);
    if (record.observed) return;
    const { opponents, cutOff } = findObservers(actor, record);
    record.facts.opponents.push(...opponents);
    record.facts.cutOff = cutOff;
    addStealthData(card, record, actor, getGame().users.get(record.player) ?? getGame().user);
    record.observed = true;
  });
}
