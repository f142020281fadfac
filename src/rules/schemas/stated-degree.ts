import * as v from "valibot";

/**
 * The verdict that a text describes. It is not shown under the opposite verdict, and a partial success counts as a
 * failure. `any` states that the text is true under both.
 */
export const StatedDegree = v.optional(v.picklist(["success", "failure", "any"]));
export type StatedDegree = v.InferOutput<typeof StatedDegree>;

/** @param success The formula variable of that name, which is not a boolean if the check has no verdict. */
export function contradictsVerdict(degree: StatedDegree, success: unknown): boolean {
  return (degree === "success" && success === false) || (degree === "failure" && success === true);
}
