import * as v from "valibot";
import { Deadline } from "../ledger/deadline.ts";
import { EffectKind, VariableName } from "../schemas/outcome.ts";
import { BoundedNumber, Flag, Id, Integer, Label, createListSchema } from "../validation/fields.ts";

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export const EFFECT_KINDS = EffectKind.options;
/** Ids of the marks that count the focus changes and top-rank changes since the last long rest. */
export const RETRAINING_MARK_IDS = { focus: "changedFocus", topRank: "changedTopRank" } as const;
export const DEFAULT_HEIGHT = 1.7;

/** An ongoing bonus, advantage or disadvantage, for example from a spell or gear. */
export const Effect = v.object({
  id: v.optional(Label),
  label: Label,
  /**
   * `all`, `ability.<id>`, `skill.<id>`, `use.<skill>.<use>`, `passive.all`, `passive.<skill>`, `save.all`,
   * `save.<id>`, `attack` or `initiative`.
   */
  selector: Label,
  kind: v.optional(v.picklist(EFFECT_KINDS), "bonus"),
  value: v.optional(Integer, 0),
  /** True if the effect comes from gear or has a duration. Otherwise it is permanent, and always stacks. */
  conditional: v.optional(v.boolean()),
});

/** Temporary state that a check's outcome stores on a character. */
export const Mark = v.object({
  id: VariableName,
  label: Label,
  value: v.optional(BoundedNumber),
  /**
   * The modifier that the mark gives. `times` is the remaining check count, and `target` limits it to one opponent id.
   */
  gives: v.optional(
    v.object({
      selector: Label,
      kind: EffectKind,
      times: v.optional(Integer),
      offered: Flag,
      target: v.optional(Label),
    }),
  ),
  /** True if the mark comes from an ally's Help action. */
  help: Flag,
  /** The id of the character whose check created the mark. */
  by: v.optional(Label),
  /** The name of the object that the mark applies to, such as a lock. */
  about: v.optional(Label),
  /** The use whose `limit` counts this mark. */
  bars: v.optional(v.object({ skill: Id, use: v.optional(Id) })),
  heals: Flag,
  eases: v.optional(Id),
  during: v.optional(Id),
  ...Deadline.entries,
});

function createRecordSchema<Value extends v.GenericSchema>(
  valueSchema: Value,
): v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, Value, undefined>, () => Record<string, never>> {
  return v.optional(v.record(v.string(), valueSchema), () => ({}));
}

/** The plain-data form of a creature that the rules operate on. */
export const Character = v.object({
  id: v.optional(Label, ""),
  name: v.optional(Label, ""),
  /** A character level or a challenge rating. It may be fractional. */
  level: v.optional(v.pipe(BoundedNumber, v.minValue(0, "cannot be negative")), 1),
  /** Overrides the Aptitude Bonus computed from `level`. */
  aptitude: v.optional(v.nullable(Integer), null),
  size: v.optional(v.picklist(SIZES), "medium"),
  height: v.optional(BoundedNumber, DEFAULT_HEIGHT),
  defense: v.optional(Integer, 10),
  /** Ability modifiers (not scores), by ability id. */
  abilities: createRecordSchema(Integer),
  /** Rank ids, by skill id. */
  skills: createRecordSchema(v.string()),
  /** Overrides of a skill's default ability, by skill id. */
  skillAbilities: createRecordSchema(v.string()),
  subjects: createListSchema(
    v.object({
      skill: Id,
      name: Label,
      rank: v.string(),
      ability: v.optional(v.string(), ""),
      adjustment: v.optional(Integer),
    }),
    1_000,
  ),
  saves: createRecordSchema(v.string()),
  /** The chosen focus id, by skill id. */
  focuses: createRecordSchema(v.string()),
  /** Feature values, by the ids in `Ruleset.features`. */
  features: createRecordSchema(v.union([v.boolean(), BoundedNumber, Label])),
  /**
   * The part of a stat block's bonus that exceeds ability plus rank, by `skill:<id>`, `passive:<skill>` or `save:<id>`.
   */
  adjustments: createRecordSchema(Integer),
  /** Current health as a fraction of the maximum. */
  health: v.optional(BoundedNumber, 1),
  /** The token's disposition: 1 friendly, 0 neutral, -1 hostile. */
  disposition: v.optional(Integer),
  /** The `value` of an NPC's attitude to the party. Omitted if it has none. */
  attitude: v.optional(Integer),
  /** Condition levels, by condition id. */
  conditions: createRecordSchema(Integer),
  marks: createListSchema(Mark),
  /** The gear kind of each carried item, or "" for an item without a kind. */
  gear: createListSchema(v.string(), 1_000),
  effects: createListSchema(Effect, 1_000),
  fighting: Flag,
});

export type Effect = v.InferOutput<typeof Effect>;
export type Mark = v.InferOutput<typeof Mark>;
export type Character = v.InferOutput<typeof Character>;
export type CharacterSource = v.InferInput<typeof Character>;
export type Subject = Character["subjects"][number];
