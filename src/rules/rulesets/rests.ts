import type { Character } from "../character/character.ts";
import { SECONDS_PER_UNIT } from "../schemas/outcome.ts";
import { getOwnProperty } from "../validation/fields.ts";

/** What a rest's dialog starts with. The user can change each value. */
export interface Recovery {
  /** `full`, or a dice formula. Undefined if the rules leave the amount to the player. */
  healing: string | undefined;
  /** The levels that are removed, by condition id. */
  conditions: Record<string, number>;
}

export interface Rest {
  id: "short" | "long";
  seconds: number;
  /** The least time between two rests of this kind that the rules let a character benefit from. */
  interval?: number;
  /** Returns the number of spent pool dice that the rest restores. */
  restores?(poolSize: number): number;
  getRecovery?(character: Character): Recovery;
}

export const FULL_HEALING = "full";

const { hour, day } = SECONDS_PER_UNIT;

export const KRYX_RESTS: readonly Rest[] = [
  { id: "short", seconds: hour, restores: (poolSize) => Math.ceil(poolSize / 2) },
  {
    id: "long",
    seconds: 8 * hour,
    restores: (poolSize) => poolSize,
    getRecovery: () => ({ healing: FULL_HEALING, conditions: { exhausted: 1 } }),
  },
];

export const GRADED_RESTS: readonly Rest[] = [
  { id: "short", seconds: hour },
  {
    id: "long",
    seconds: 8 * hour,
    interval: day,
    // A character with no health gains nothing from it.
    getRecovery: ({ health }) => ({
      healing: health > 0 ? FULL_HEALING : undefined,
      conditions: { exhaustion: Number(health > 0) },
    }),
  },
];

const HIT_DIE_FACES = { heavy: 12, striker: 8, specialist: 8, adept: 8, survivor: 10 };

/** The hit dice that a short rest returns, each with the Endurance modifier. Undefined without a chassis. */
function getHitDiceFormula({ level, abilities, features }: Character): string | undefined {
  const faces = getOwnProperty(HIT_DIE_FACES, String(features.chassis));
  const count = Math.max(1, Math.floor(level / 2));
  const bonus = count * (abilities.end ?? 0);
  return faces === undefined
    ? undefined
    : `${count}d${faces}${bonus === 0 ? "" : ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`}`;
}

export const ASHFALL_RESTS: readonly Rest[] = [
  {
    id: "short",
    seconds: 8 * hour,
    interval: day,
    getRecovery: (character) => ({
      healing: getHitDiceFormula(character),
      conditions: { exhaustion: (character.conditions.exhaustion ?? 0) <= 2 ? 1 : 0, fatigue: 1 },
    }),
  },
  {
    id: "long",
    seconds: 7 * day,
    getRecovery: ({ conditions: { exhaustion = 0 } }) => ({
      healing: FULL_HEALING,
      conditions: { exhaustion: exhaustion <= 4 ? 4 : 2, fatigue: 1, weakened: 1 },
    }),
  },
];
