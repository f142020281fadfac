/** The commands that change a check after it is rolled. */
import { requireKnownRecord } from "../chat/access.ts";
import { isSecretCheckAnswered } from "../chat/boosts.ts";
import { requireCard, requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { requireOwnedRoller } from "../chat/roller.ts";
import { type CardEdit, updateCard } from "../chat/write-card.ts";
import { applyAutomaticConsequences } from "../consequences/automatic.ts";
import { syncWorldTime } from "../consequences/elapsed-time.ts";
import { reconcileCheckEffects, retryFailedReconciliations } from "../consequences/reconciliation.ts";
import { type CardState, type CheckRecord, type CheckRef, addAmendment } from "../data/chat-message/card-state.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import { rollForCard } from "../dice/card-rolls.ts";
import { CheckRoll } from "../dice/check-roll.ts";
import { computeNetAdvantage } from "../rules/character/modifiers.ts";
import { getTraits } from "../rules/character/traits.ts";
import { validateInput } from "../rules/check/inputs.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { getRemainingBoosts } from "../rules/grading/boosts.ts";
import { getDicePool } from "../rules/grading/dice.ts";
import { getRuleset } from "../rules/rulesets/index.ts";
import { getReferencedTraits } from "../rules/schemas/formula-references.ts";
import { getOwnProperty, parseSchema, requireById } from "../rules/validation/fields.ts";
import { defineCommand, requireGm } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { requireCreature } from "../world/creatures.ts";
import { createRestrictionError, prepareActorCheck } from "./prepare.ts";
import { requirePoolDice } from "./record.ts";

/** Updates a card, then reconciles the actors of each changed check. If the card's write fails, no actor changes. */
export async function amendCard(message: ChatMessage.Stored, edit: CardEdit): Promise<CardState> {
  await retryFailedReconciliations();
  let before: CardState["checks"] = {};
  const card = await updateCard(message, (draft) => {
    before = requireCard(message).checks;
    return edit(draft);
  });
  for (const [slot, record] of Object.entries(card.checks)) {
    const previous = getOwnProperty(before, slot);
    if (!previous || JSON.stringify(previous) === JSON.stringify(record)) continue;
    await reconcileCheckEffects(message, slot, record);
    await applyAutomaticConsequences(message, card, slot, previous);
  }
  return card;
}

async function amendRecord(
  { message: id, slot }: CheckRef,
  user: User.Implementation,
  edit: (record: CheckRecord, card: CardState) => void | Promise<void>,
): Promise<void> {
  const message = requireMessage(id);
  // The record may be in the part that this browser cannot decrypt.
  if (!Object.hasOwn(requireCard(message).checks, slot)) requireUnlockedCard(message);
  await amendCard(message, (card) => edit(requireKnownRecord(card, slot, user), card));
}

/** Adds a GM's amendment, such as a Difficulty, an input, a partial success or a forced failure. */
export const applyRuling = defineCommand("applyRuling", async (args, user) => {
  const { change } = args;
  await amendRecord(args, user, (record) => {
    if (change.kind === "input")
      validateInput(requireById(record.facts.grading.inputs, change.input, "input"), change.value);
    addAmendment(record, change);
  });
});

export const boostCheck = defineCommand("boostCheck", (args, user) =>
  amendRecord(args, user, async (record, card) => {
    const actor = requireOwnedRoller(record, user);
    if (isSecretCheckAnswered(card, record)) throw new UserFacingError("BoostAnswered");
    const option = getRemainingBoosts(record).find(({ id }) => id === args.option);
    if (!option) throw new UserFacingError("BoostClosed");
    requirePoolDice(actor, option.cost);

    let faces: number[] = [];
    if (option.effect === "reroll") {
      const reroll = {
        slot: args.slot,
        purpose: "reroll",
        roll: CheckRoll.fromSnapshot(applyAmendments(record).facts),
      };
      faces = (await rollForCard(card, reroll)).faces;
    }
    addAmendment(record, { kind: "boost", option: option.id, faces });
  }),
);

/** Takes back a Boost that was chosen before the roll. The dice that were rolled stay, as far as they are needed. */
export const refundBoost = defineCommand("refundBoost", (args, user) =>
  amendRecord(args, user, async (record, card) => {
    const { facts } = applyAmendments(record);
    if (facts.boost === undefined) throw new UserFacingError("ConsequenceGone");
    const modifiers = facts.modifiers.filter(({ source }) => source !== "boost");
    const { rolledCount } = getDicePool(
      getRuleset(facts.ruleset),
      computeNetAdvantage(modifiers, facts.options.stacking),
    );
    const roll = CheckRoll.fromSnapshot({ ...facts, modifiers });
    const needsDice = record.faces.length > 0 && rolledCount > record.faces.length;
    const extraFaces = needsDice ? (await rollForCard(card, { slot: args.slot, purpose: "refund", roll })).faces : [];
    const faces = rolledCount === record.faces.length ? [] : [...record.faces, ...extraFaces].slice(0, rolledCount);
    addAmendment(record, { kind: "refund", faces });
  }),
);

/** Throws if `target` has a cooldown for this use, which could not be checked while the roll had no target. */
function requireNoLimit(
  roller: Actor.Implementation,
  facts: CheckSnapshot,
  target: string,
  user: User.Implementation,
): void {
  const { skill, subject, use, inputs } = facts;
  if (!skill) return;
  const config = {
    actor: roller.uuid,
    skill: skill.id,
    subject,
    use: use?.id,
    inputs,
    targets: [target],
    keepTargets: true,
  };
  const { definition, restriction } = prepareActorCheck(roller, parseSchema(CheckConfig, config, "order"), { user });
  if (definition.mechanics.limit?.on === "target" && restriction?.reason === "wait")
    throw createRestrictionError(restriction);
}

export const setCheckTarget = defineCommand("setCheckTarget", (args, user) =>
  amendRecord(args, user, (record, card) => {
    if (card.exposure !== "open") requireGm(user);
    const roller = requireOwnedRoller(record, user);
    if (!user.isGM) requireNoLimit(roller, record.facts, args.target, user);
    const { actor, name } = requireCreature(args.target);
    const target = getCharacter(actor, name);
    const row = { id: target.id, name: target.name, difficulty: null, against: null, observer: false, tooLarge: false };
    addAmendment(record, {
      kind: "aim",
      opponent: {
        ...row,
        traits: getTraits(getRuleset(record.facts.ruleset), target, getReferencedTraits(record.facts.grading).target),
      },
    });
  }),
);

/** GM only: a player who could undo a reroll would keep the better dice. */
export const undoAmendment = defineCommand("undoAmendment", async (args, user) => {
  await syncWorldTime(args, () =>
    amendRecord(args, user, (record) => {
      const amendment = getOwnProperty(record.amendments, args.amendment);
      if (amendment) amendment.undone = true;
    }),
  );
});
