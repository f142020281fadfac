/** A player can put any rule on their own card or skill Item. These functions bound what such a rule can read and do. */
import type { CheckRecord } from "../data/chat-message/card-state.ts";
import { getTargetTraits, getTraits } from "../rules/character/traits.ts";
import { findFollowUp } from "../rules/check/definition.ts";
import { validateInput } from "../rules/check/inputs.ts";
import { type MergedMechanics, NO_MECHANICS, addOutcomes, getMechanics } from "../rules/check/mechanics.ts";
import { getRuleset } from "../rules/rulesets/index.ts";
import { listFormulas } from "../rules/schemas/formula-references.ts";
import { getFormulaNames } from "../rules/validation/formula.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { getWorldCatalogue } from "../world/catalogue.ts";
import { findCreature } from "../world/creatures.ts";

/** The mechanics of the record's use in the world's catalogue, which only a GM can edit. */
function getWorldMechanics({ facts: snapshot }: CheckRecord): MergedMechanics {
  const ruleset = getRuleset(snapshot.ruleset);
  const catalogue = getWorldCatalogue(ruleset);
  const skill = catalogue.find(({ id, general, abilities }) =>
    snapshot.kind === "ability" ? general && abilities[0] === snapshot.ability : id === snapshot.skill?.id,
  );
  const use = skill?.uses.find(({ id }) => id === snapshot.use?.id);
  const { followUp } = snapshot;
  const isWorldFollowUp = followUp && catalogue.some(({ id }) => id === followUp.skill);
  const mechanics = skill ? getMechanics(ruleset, skill, use) : NO_MECHANICS;
  return addOutcomes(mechanics, isWorldFollowUp ? findFollowUp(ruleset, catalogue, followUp) : undefined);
}

/** Recomputes the traits and validates the inputs of a snapshot that a player's client wrote. */
function recomputeClaim(record: CheckRecord, roller: Actor.Implementation, mechanics: MergedMechanics): CheckRecord {
  const { facts: snapshot } = record;
  const ruleset = getRuleset(snapshot.ruleset);
  const { referencedTraits } = mechanics;
  for (const input of mechanics.inputs) validateInput(input, snapshot.inputs[input.id] ?? null);
  const targets = new Map(
    snapshot.opponents.flatMap(({ id, observer }) => {
      const actor = observer ? undefined : findCreature(id)?.actor;
      return actor ? [[id, getCharacter(actor, undefined, ruleset)] as const] : [];
    }),
  );
  const opponents = snapshot.opponents.map((opponent) => {
    const target = targets.get(opponent.id);
    return target ? { ...opponent, traits: getTraits(ruleset, target, referencedTraits.target) } : opponent;
  });
  const traits = getTraits(
    ruleset,
    getCharacter(roller, undefined, ruleset),
    referencedTraits.self,
    Object.values(snapshot.inputs).map(String),
  );
  const crowd = getTargetTraits(ruleset, [...targets.values()], referencedTraits.targets);
  return { ...record, facts: { ...snapshot, roller: { ...snapshot.roller, traits }, opponents, crowd } };
}

/** The record as it may affect other actors without a GM's click: with the world's outcomes and the actors' own values. */
export function substituteWorldData(record: CheckRecord, roller: Actor.Implementation): CheckRecord {
  const mechanics = getWorldMechanics(record);
  const { facts: snapshot, ...rest } = record.claimed ? recomputeClaim(record, roller, mechanics) : record;
  return { ...rest, facts: { ...snapshot, grading: { ...snapshot.grading, outcomes: mechanics.outcomes } } };
}

/** Whether the outcome is not the world's own, and computes a value from the Difficulty, the margin or a GM's input. */
export function couldCopyHiddenValue(record: CheckRecord, outcomeId: string): boolean {
  const { grading } = record.facts;
  const outcomes = grading.outcomes.filter(({ id }) => id === outcomeId);
  const worldOutcomes = getWorldMechanics(record).outcomes.filter(({ id }) => id === outcomeId);
  const listValueFormulas = (list: typeof outcomes): string[] =>
    listFormulas({ ...NO_MECHANICS, outcomes: list }).flatMap(([field, formula]) =>
      field.endsWith(".when") ? [] : formula,
    );
  const formulas = listValueFormulas(outcomes);
  if (formulas.join("\n") === listValueFormulas(worldOutcomes).join("\n")) return false;
  const hiddenNames = ["difficulty", "margin", ...grading.inputs.flatMap(({ id, gm }) => (gm ? id : []))];
  return formulas.some((formula) => hiddenNames.some((name) => getFormulaNames(formula).has(name)));
}
