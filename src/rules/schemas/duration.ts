import * as v from "valibot";

export const SECONDS_PER_ROUND = 6;

/** The start or the end of the next turn of the check's roller, or of the creature that bears the effect. */
export const TURN_BOUNDARIES = ["roller-start", "roller-end", "bearer-start", "bearer-end"] as const;

/** When a condition or a mark expires: at the first of these. With no key, it lasts until it is removed. */
export const Duration = v.object({
  seconds: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  /** A short rest ends all but `long`, and the end of a combat ends `encounter`. */
  ends: v.optional(v.picklist(["encounter", "short", "long"])),
  turn: v.optional(v.picklist(TURN_BOUNDARIES)),
});

export type Duration = v.InferOutput<typeof Duration>;
