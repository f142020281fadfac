import { DEFAULT_HEIGHT, SIZES } from "../../rules/character/character.ts";
import { RULESETS, type RulesetId } from "../../rules/rulesets/index.ts";
import type { Feature, Ruleset } from "../../rules/rulesets/ruleset.ts";
import {
  createFormatField,
  createIntegerField,
  createNumberField,
  createResourceField,
  createTextField,
} from "../fields.ts";

const { BooleanField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

export const MAX_PERMANENT_BONUS = 99;

/** A bonus from a class or a background. `selector` is that of an `Effect`, or "" in a removed entry. */
export interface PermanentBonus {
  label: string;
  selector: string;
  value: number;
}

/** An actor's abilities and ranks in one rule set. Each is stored separately, so changing rule set loses nothing. */
export interface Training {
  /** As written on the sheet: scores in some rule sets, and modifiers in others. */
  abilities: Record<string, number>;
  /** By skill. A skill that is not listed is untrained. */
  ranks: Record<string, string>;
  /** The ability for a skill, where it differs from the skill's default. */
  skillAbilities: Record<string, string>;
  saves: Record<string, string>;
  /** `skill` is "" in a removed entry. */
  subjects: Record<string, { skill: string; name: string; rank: string; ability: string; adjustment: number }>;
  focuses: Record<string, string>;
  features: Record<string, boolean | number | string>;
  /** See `Character`. */
  adjustments: Record<string, number>;
  bonuses: Record<string, PermanentBonus>;
  /** Overrides of a use's `pinned`, by `<skill>:<use>`. */
  pins: Record<string, boolean>;
  /** The id of an NPC's attitude to the party. Missing or "" if it has none. */
  attitude?: string;
}

function createFeatureField(feature: Feature): foundry.data.fields.DataField.Any {
  if (feature.type === "choice")
    return new StringField({ required: true, blank: true, choices: [...feature.choices], initial: "" });
  return feature.type === "switch" ? new BooleanField() : createIntegerField(0, 0, 999);
}

function createTrainingField({
  abilities,
  ranks,
  score,
  features,
  attitudes,
}: Ruleset): foundry.data.fields.DataField.Any {
  const createRankField = (): foundry.data.fields.DataField.Any =>
    new StringField({ required: true, choices: ranks.map(({ id }) => id), initial: ranks[0].id });
  const createAbilityField = (): foundry.data.fields.DataField.Any =>
    new StringField({ required: true, blank: true, choices: [...abilities], initial: "" });
  return new SchemaField({
    abilities: new SchemaField(
      Object.fromEntries(abilities.map((id) => [id, createIntegerField(score.initial, score.min, score.max)])),
    ),
    ranks: new TypedObjectField(createRankField()),
    skillAbilities: new TypedObjectField(createAbilityField()),
    saves: new TypedObjectField(createRankField()),
    subjects: new TypedObjectField(
      new SchemaField({
        skill: createTextField(),
        name: createTextField(),
        rank: createRankField(),
        ability: createAbilityField(),
        adjustment: createIntegerField(0, -999, 999),
      }),
    ),
    focuses: new TypedObjectField(createTextField()),
    features: new SchemaField(Object.fromEntries(features.map((feature) => [feature.id, createFeatureField(feature)]))),
    adjustments: new TypedObjectField(createIntegerField(0, -999, 999)),
    bonuses: new TypedObjectField(
      new SchemaField({
        label: createTextField(),
        selector: createTextField(),
        value: createIntegerField(0, -MAX_PERMANENT_BONUS, MAX_PERMANENT_BONUS),
      }),
    ),
    pins: new TypedObjectField(new BooleanField()),
    attitude: new StringField({ required: false, blank: true, choices: attitudes.map(({ id }) => id) }),
  });
}

// The return type is the schema itself, which the model's own type is read from.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function defineCreatureSchema() {
  return {
    format: createFormatField(),
    /** For an NPC, its challenge rating, which can be a fraction. */
    level: createNumberField(1, 0, 100),
    /** Null derives it from `level`. */
    aptitude: new NumberField({ required: true, nullable: true, integer: true, min: 0, max: 30, initial: null }),
    size: new StringField({ required: true, choices: SIZES, initial: "medium" }),
    height: createNumberField(DEFAULT_HEIGHT, 0, 100),
    defense: createIntegerField(10, 0, 100),
    health: createResourceField(10),
    pool: createResourceField(0),
    notes: createTextField(),
    /** A `Ledger` for each `LedgerScope`. Read it with `getLedgerView`. */
    ledger: new ObjectField(),

    // Format 1. They are read only while the actor has no ledger.
    marks: new ObjectField(),
    receipts: new ObjectField(),
  };
}

type CreatureSchema = ReturnType<typeof defineCreatureSchema>;

/** The data model of both actor types. */
export class CreatureData extends foundry.abstract.TypeDataModel<CreatureSchema, Actor.Implementation> {
  static override defineSchema(): CreatureSchema {
    const training = RULESETS.map((ruleset) => [ruleset.id, createTrainingField(ruleset)] as const);
    return { ...defineCreatureSchema(), ...Object.fromEntries(training) };
  }

  /** A cache key: a new object after every change to the actor or to a document in it. */
  declare revision: object;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.revision = {};
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const resource of [this.health, this.pool]) resource.value = Math.min(resource.value, resource.max);
  }

  /** Includes Active Effects unless `stored` is true. */
  getTraining(ruleset: Ruleset, stored = false): Training {
    return ((stored ? this._source : this) as unknown as Record<RulesetId, Training>)[ruleset.id as RulesetId];
  }
}
