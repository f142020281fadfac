import * as v from "valibot";
import { DiceFormula } from "../validation/dice-formula.ts";
import { Flag, Formula, Id, Label, MAX_NUMBER, Text, createListSchema } from "../validation/fields.ts";

const ROLL_EFFECT_KINDS = ["disadvantage", "advantage", "bonus", "failure"] as const;

const Level = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_NUMBER));

const EFFECT_ENTRIES = {
  id: Id,
  /** Follows the condition's name on the switch and the card, such as "at range". */
  label: v.optional(Label),
  kind: v.picklist(ROLL_EFFECT_KINDS),
  /** The size of a bonus or a Defense change. It can read `level` and the bearer's traits, as `self.<name>`. */
  value: v.optional(Formula),
  /** The effect applies to a roll that matches one of `selectors` and none of `except`. */
  selectors: createListSchema(Label),
  except: createListSchema(Label),
  /** The inclusive range of condition levels at which the effect applies. */
  from: v.optional(Level),
  to: v.optional(Level),
  /** The modifier is off by default, because the rules cannot tell whether it applies to a given roll. */
  offered: Flag,
};

/** An effect on the bearer's own checks, attacks, saves or passive scores. */
const OwnEffect = v.strictObject(EFFECT_ENTRIES);

/** An effect on a roll that targets the bearer. `defense` changes the bearer's Defense against that roll. */
const IncomingEffect = v.strictObject({ ...EFFECT_ENTRIES, kind: v.picklist([...ROLL_EFFECT_KINDS, "defense"]) });

export const Condition = v.strictObject({
  id: Id,
  name: Label,
  description: v.optional(Text, ""),
  /** The path of the image on a token. */
  icon: Text,
  /** The maximum level, if the condition has levels. */
  levels: v.optional(Level),
  /** Applying this condition a second time adds a level of the condition with this id instead. */
  worsensTo: v.optional(Id),
  /** The ids of the conditions whose effects the bearer also has, at level 1. */
  includes: createListSchema(Id),
  /** The ids of the conditions that end when a character gains this one. */
  excludes: createListSchema(Id),
  /** The character cannot act. */
  disables: Flag,
  /** Any healing ends the condition, including that of a rest. */
  endsOnHealing: Flag,
  effects: createListSchema(OwnEffect),
  incomingEffects: createListSchema(IncomingEffect),
  /** Damage or healing that is offered at the start or end of each of the bearer's turns. */
  eachTurn: v.optional(
    v.strictObject({
      at: v.picklist(["start", "end"]),
      kind: v.picklist(["damage", "heal"]),
      dice: DiceFormula,
      per: v.optional(v.picklist(["level", "source"])),
    }),
  ),
});

export type ConditionEffect = v.InferOutput<typeof IncomingEffect>;
export type Condition = v.InferOutput<typeof Condition>;
export type ConditionSource = v.InferInput<typeof Condition>;
