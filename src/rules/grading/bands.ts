import type { Band, Ladder } from "../schemas/ladder.ts";
import { contradictsVerdict } from "../schemas/stated-degree.ts";
import { type FormulaScope, isConditionMet } from "../validation/formula.ts";

/** The band that contains a total. `benefits` includes those inherited from lower bands. */
export interface ReachedBand extends Band {
  ladder: string;
}

/**
 * Returns the band that contains `total`, or the nearest one that agrees with the verdict if that band does not.
 * @param success The formula variable of that name.
 */
function findLadderBand({ id, bands }: Ladder, total: number, success: unknown): ReachedBand | null {
  const totalIndex = bands.findLastIndex(({ min }) => min === null || total >= min);
  const agrees = ({ degree }: Band): boolean => !contradictsVerdict(degree, success);
  const bandIndex =
    success === true
      ? bands.findIndex((band, index) => index >= totalIndex && agrees(band))
      : bands.findLastIndex((band, index) => index <= totalIndex && agrees(band));
  const reachedBands = bands.slice(0, bandIndex + 1);
  const band = reachedBands.at(-1);
  const benefits = new Map(
    reachedBands.flatMap((reachedBand) => reachedBand.benefits).map((benefit) => [benefit.id, benefit]),
  );
  return band ? { ...band, ladder: id, benefits: [...benefits.values()] } : null;
}

/** Returns null if no ladder's `when` is true in every scope, for example because there is no Difficulty yet. */
export function findReachedBand(
  ladders: readonly Ladder[],
  scopes: readonly FormulaScope[],
  total: number,
): ReachedBand | null {
  const ladder = ladders.find(({ when }) => scopes.every((scope) => isConditionMet(when, scope)));
  return ladder ? findLadderBand(ladder, total, scopes[0]?.success) : null;
}
