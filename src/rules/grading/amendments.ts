import * as v from "valibot";
import { CheckSnapshot, InputValue, Opponent } from "../check/snapshot.ts";
import { getRuleset } from "../rulesets/index.ts";
import { Flag, Id, Integer, Label, Text, createListSchema, requireById } from "../validation/fields.ts";

export const Faces = createListSchema(Integer, 1_000);

/** A roll of damage, healing or another amount. Without `formula`, only its total is known. */
export const RolledDice = v.object({ formula: v.optional(Label, ""), faces: Faces, total: Integer });

/** A change to a check after it was rolled. */
export const CheckChange = v.variant("kind", [
  /** `faces` are the new dice of a reroll. */
  v.object({ kind: v.literal("boost"), option: Id, faces: Faces }),
  /** The GM takes back the Boost that was chosen before the roll. `faces` are the dice without it, if they differ. */
  v.object({ kind: v.literal("refund"), faces: Faces }),
  v.object({ kind: v.literal("difficulty"), value: v.nullable(Integer), veiled: Flag }),
  v.object({ kind: v.literal("input"), input: Label, value: InputValue }),
  v.object({ kind: v.literal("partial"), granted: v.boolean() }),
  /** The GM forces a failure, because of the circumstance with `label`. */
  v.object({ kind: v.literal("doom"), label: Label }),
  v.object({ kind: v.literal("strike"), opponent: Label }),
  /** The GM puts back an observer that walls cut off. */
  v.object({ kind: v.literal("restore"), opponent: Label }),
  /** Adds a target to a check that was rolled without one. */
  v.object({ kind: v.literal("aim"), opponent: Opponent }),
  /** The GM reveals the outcomes that depend on GM-only inputs. */
  v.object({ kind: v.literal("tell") }),
  /** An outcome's dice, such as damage. They are rolled once, even if the outcome is applied again. */
  v.object({ kind: v.literal("throw"), outcome: Id, ...RolledDice.entries }),
  /** The GM has advanced world time by an outcome's duration. */
  v.object({ kind: v.literal("elapse"), outcome: Id, seconds: v.pipe(v.number(), v.safeInteger()) }),
  /** The GM's whispered answer. `text` is empty if the GM answered aloud. */
  v.object({ kind: v.literal("answer"), text: Text }),
]);

/** Undo sets `undone` instead of deleting the amendment, so that a delayed duplicate cannot restore it. */
export const Amendment = v.object({ change: CheckChange, order: Integer, undone: Flag });
export const Amendments = v.record(v.string(), Amendment);

/** A snapshot with its dice results and amendments. */
export const RolledCheck = v.object({
  facts: CheckSnapshot,
  faces: Faces,
  amendments: v.optional(Amendments, () => ({})),
  /** Replaces `faces` and the modifiers, for a viewer who may know only the total and whether the dice were critical. */
  hiddenDice: v.optional(v.object({ total: v.number(), critical: v.optional(v.picklist(["success", "failure"])) })),
});

export type RolledDice = v.InferOutput<typeof RolledDice>;
export type CheckChange = v.InferOutput<typeof CheckChange>;
export type Amendment = v.InferOutput<typeof Amendment>;
export type Amendments = v.InferOutput<typeof Amendments>;
export type RolledCheck = v.InferOutput<typeof RolledCheck>;

/** Returns the amendments that are not undone, oldest first. */
export function getActiveAmendments(amendments: Amendments): (Amendment & { id: string })[] {
  return Object.entries(amendments)
    .filter(([, { undone }]) => !undone)
    .map(([id, amendment]) => ({ ...amendment, id }))
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

export function getNextAmendmentOrder(amendments: Amendments): number {
  return Math.max(0, ...Object.values(amendments).map(({ order }) => order)) + 1;
}

/** The state of a check after its active amendments are applied. */
export interface AmendedCheck {
  facts: CheckSnapshot;
  faces: readonly number[];
  /** The Boost taken, before or after the roll. */
  boost: string | undefined;
  boostedAfter: boolean;
  partialGranted: boolean | undefined;
  /** By outcome id. */
  outcomeDice: Record<string, RolledDice>;
  outcomesRevealed: boolean;
  answered: boolean;
}

export function applyAmendments({ facts: snapshot, faces, amendments }: RolledCheck): AmendedCheck {
  const participants = snapshot.opponents.filter(({ excused }) => !excused);
  const amended: AmendedCheck = {
    facts: participants.length < snapshot.opponents.length ? { ...snapshot, opponents: participants } : snapshot,
    faces,
    boost: snapshot.boost,
    boostedAfter: false,
    partialGranted: undefined,
    outcomeDice: {},
    outcomesRevealed: false,
    answered: false,
  };
  for (const { change } of getActiveAmendments(amendments)) {
    switch (change.kind) {
      case "boost":
        // A Boost consumes the reaction, so only the first one applies.
        if (amended.boost !== undefined) break;
        amended.boost = change.option;
        amended.boostedAfter = true;
        if (requireById(getRuleset(snapshot.ruleset).boosts, change.option, "boost").effect === "reroll")
          amended.faces = change.faces;
        break;
      case "refund": {
        if (amended.boostedAfter) break;
        const modifiers = amended.facts.modifiers.filter(({ source }) => source !== "boost");
        amended.facts = { ...amended.facts, modifiers, boost: undefined };
        amended.boost = undefined;
        if (change.faces.length > 0) amended.faces = change.faces;
        break;
      }
      case "difficulty":
        amended.facts = { ...amended.facts, difficulty: change.value, veiled: change.veiled };
        break;
      case "input":
        amended.facts = { ...amended.facts, inputs: { ...amended.facts.inputs, [change.input]: change.value } };
        break;
      case "partial":
        amended.partialGranted = change.granted;
        break;
      case "doom":
        amended.facts = { ...amended.facts, doomed: change.label };
        break;
      case "strike":
        amended.facts = {
          ...amended.facts,
          opponents: amended.facts.opponents.filter(({ id }) => id !== change.opponent),
        };
        break;
      case "restore": {
        const { opponents, cutOff = [] } = amended.facts;
        const restored = cutOff.find(({ id }) => id === change.opponent);
        if (restored && opponents.every(({ id }) => id !== restored.id))
          amended.facts = { ...amended.facts, opponents: [...opponents, restored] };
        break;
      }
      case "aim":
        if (amended.facts.opponents.every(({ observer }) => observer))
          amended.facts = { ...amended.facts, opponents: [change.opponent, ...amended.facts.opponents] };
        break;
      case "tell":
        amended.outcomesRevealed = true;
        break;
      case "throw":
        amended.outcomeDice[change.outcome] ??= { formula: change.formula, faces: change.faces, total: change.total };
        break;
      case "answer":
        amended.answered = true;
        break;
      case "elapse":
    }
  }
  return amended;
}
