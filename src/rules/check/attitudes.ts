/** How a check depends on its targets' attitudes. */
import type { Character } from "../character/character.ts";
import { getFormulaTraits } from "../validation/formula.ts";
import type { CheckDefinition } from "./definition.ts";
import type { CheckSnapshot } from "./snapshot.ts";

function readsAttitude(formula: string | undefined): boolean {
  const traitPaths = [...getFormulaTraits(formula ?? "0")];
  return traitPaths.includes("target.attitude") || traitPaths.includes("targets.attitude");
}

/** Whether a formula of the check reads the attitude of a target that has one. */
export function dependsOnAttitude({ opponents, crowd }: CheckSnapshot): boolean {
  return crowd.attitude !== undefined || opponents.some(({ traits }) => traits?.attitude !== undefined);
}

/** Whether a target's attitude can modify the roll, so that the dice and the total would disclose it. */
export function hasAttitudeModifier({ mechanics }: CheckDefinition, targets: readonly Character[]): boolean {
  return (
    targets.some(({ attitude }) => attitude !== undefined) &&
    mechanics.circumstances.some(
      (circumstance) => circumstance.effect && [circumstance.default, circumstance.value].some(readsAttitude),
    )
  );
}

/** Replaces any attitude with the neutral one, so that nothing computed from `character` depends on its step. */
export function maskAttitude(character: Character): Character {
  return character.attitude === undefined ? character : { ...character, attitude: 0 };
}
