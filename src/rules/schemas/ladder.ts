import * as v from "valibot";
import { VALIDATION_MESSAGES } from "../validation/errors.ts";
import { Flag, Formula, Id, Integer, Label, Text, createListSchema } from "../validation/fields.ts";
import { StatedDegree } from "./stated-degree.ts";

/** One band of a ladder. It covers the totals from `min` up to the next band's `min`. */
export const Band = v.strictObject({
  /** Null for the lowest band. */
  min: v.optional(v.nullable(Integer), null),
  label: Label,
  /** Under the opposite verdict, the nearest band that agrees with it replaces this one. */
  degree: StatedDegree,
  /** Text that applies only to this band, such as a mishap or a reaction. */
  text: v.optional(Text, ""),
  /** Inherited by higher bands. A higher band's benefit with the same id replaces it. */
  benefits: createListSchema(v.strictObject({ id: Id, text: Text })),
  /** The initial text of the GM's whisper. It defaults to `text` and `benefits`. */
  answer: v.optional(Text),
  /** True if the band gives the character false information. */
  misleads: Flag,
});

export type Band = v.InferOutput<typeof Band>;

const hasAscendingMinimums = (bands: Band[]): boolean =>
  bands.length > 0 &&
  bands.every(({ min }, index) =>
    index === 0 ? min === null : min !== null && min > (bands[index - 1]?.min ?? -Infinity),
  );

/** Maps totals to narrative results. Of a use's ladders, the first whose `when` is true applies. */
export const Ladder = v.strictObject({
  id: Id,
  when: v.optional(Formula),
  bands: v.pipe(createListSchema(Band).wrapped, v.check(hasAscendingMinimums, VALIDATION_MESSAGES.notRising)),
});

export type Ladder = v.InferOutput<typeof Ladder>;
