import * as v from "valibot";
import { DEFAULT_HEIGHT, SIZES } from "../../src/rules/character/character.ts";
import { BoundedNumber, Id, Integer, Label, Text, createListSchema } from "../../src/rules/validation/fields.ts";

const NonNegativeInteger = v.pipe(Integer, v.minValue(0, "cannot be negative"));

/** `athletics`, or `lore (Legends)` for a subject. */
const SkillReference = v.pipe(
  Label,
  v.regex(/^[^ ()]+( \([^()]+\))?$/, "must be a skill's id, with any subject in brackets"),
  v.transform((text): { skill: string; subject?: string } => {
    const [skill = "", subject] = text.split(/ \(|\)/);
    return { skill, subject };
  }),
);

/** An entry of a rule set's actors.yaml. */
export const PregeneratedActor = v.strictObject({
  id: Id,
  name: Label,
  type: v.optional(v.picklist(["character", "npc"]), "npc"),
  icon: Id,
  notes: Text,
  level: v.pipe(BoundedNumber, v.minValue(0, "cannot be negative")),
  size: v.optional(v.picklist(SIZES), "medium"),
  height: v.optional(BoundedNumber, DEFAULT_HEIGHT),
  defense: NonNegativeInteger,
  health: NonNegativeInteger,
  pool: v.optional(NonNegativeInteger, 0),
  /** Sets the disposition of an NPC's token to hostile instead of neutral. */
  hostile: v.optional(v.boolean(), false),
  /** The values shown on the sheet: scores or modifiers, depending on the rule set. */
  abilities: v.record(Id, Integer),
  /** `skills` and `saves` are keyed by rank id. */
  skills: v.optional(v.record(Id, v.array(SkillReference)), () => ({})),
  saves: v.optional(v.record(Id, v.array(Id)), () => ({})),
  /** Focus ids, by skill id. */
  focuses: v.optional(v.record(Id, Id), () => ({})),
  features: v.optional(v.record(Id, v.union([v.boolean(), NonNegativeInteger, Id])), () => ({})),
  /** Permanent bonuses to skills, such as that of a background. */
  bonuses: createListSchema(v.strictObject({ label: Label, skill: Id, value: Integer })),
  gear: createListSchema(Id),
});

export type PregeneratedActor = v.InferOutput<typeof PregeneratedActor>;

export interface Training {
  ranks: Record<string, string>;
  subjects: { skill: string; name: string; rank: string }[];
  saves: Record<string, string>;
}

/** Inverts an actor's lists by rank into ranks by skill, subject and save. */
export function getTraining({ skills, saves }: PregeneratedActor): Training {
  const trained = Object.entries(skills).flatMap(([rank, references]) =>
    references.map((reference) => ({ ...reference, rank })),
  );
  return {
    ranks: Object.fromEntries(trained.filter(({ subject }) => !subject).map(({ skill, rank }) => [skill, rank])),
    subjects: trained.flatMap(({ skill, subject, rank }) => (subject ? [{ skill, name: subject, rank }] : [])),
    saves: Object.fromEntries(Object.entries(saves).flatMap(([rank, ids]) => ids.map((id) => [id, rank]))),
  };
}
