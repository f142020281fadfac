/**
 * The capacity of an entry's encrypted parts, in compressed bytes. It is computed only from what every client knows,
 * so the length of a ciphertext does not depend on what it hides.
 */
import type { CardState } from "../data/chat-message/card-state.ts";

/** What every client can tell about a write. */
export interface PublicFacts {
  /** The card as every client may know it, after the write. */
  view: CardState;
  isCreation: boolean;
  /** The write adds rolls or observers, or reveals them. */
  addsRolls: boolean;
  /** Its only new rolls are players' own. */
  isPlayersRoll: boolean;
  /** The number of tokens and placements on the scene, which bounds the observers, hidden rows and a search's candidates. */
  tokenCount: number;
  /** Room for a text of a known size class. */
  extraBytes: number;
}

const BYTES_PER_TOKEN = 96;
const BYTES_PER_ROW = 96;
const BYTES_PER_EXTENDED_ROLL = 64;
/** A hidden Difficulty. */
export const VALUE_BYTES = 128;
/** A request's damage and condition, or its obstacle. */
const EFFECT_BYTES = 192;
/** An amendment, or the dice and modifiers of NPCs. */
const AMENDMENT_BYTES = 1_024;
/** A few rolls with their use's rules. */
const ROLL_BYTES = 2_048;
/** The rolls of a party, with a request. */
const CARD_BYTES = 4_096;

/** Whether a check of the card can have observers, or other hidden data from the scene. */
export function hasObservers({ checks }: CardState): boolean {
  return Object.values(checks).some(
    ({ facts }) => (facts.grading.opposed?.observers ?? facts.grading.searches ?? facts.grading.sneaks) !== undefined,
  );
}

/** Room for the further rolls of an extended check, which one write can add or regrade. */
function getExtendedBytes({ view: { request }, isCreation, addsRolls, isPlayersRoll }: PublicFacts): number {
  if (!request || isCreation) return 0;
  const rowCount = addsRolls && isPlayersRoll ? 1 : Object.keys(request.rows).length;
  return BYTES_PER_EXTENDED_ROLL * (request.rolls - 1) * rowCount;
}

export function getGmCapacity(facts: PublicFacts): number {
  return getBaseCapacity(facts) + getExtendedBytes(facts);
}

function getBaseCapacity(facts: PublicFacts): number {
  const { view, isCreation, addsRolls, isPlayersRoll, tokenCount, extraBytes } = facts;
  const tokenBytes = BYTES_PER_TOKEN * tokenCount;
  const rowBytes = BYTES_PER_ROW * Object.keys(view.request?.rows ?? {}).length;
  const hidesRolls = view.exposure !== "open" || view.request?.visibility === "private";
  if (isCreation && view.exposure !== "open" && !view.request) return CARD_BYTES + tokenBytes + extraBytes;
  if (isCreation && view.request && view.request.mode !== "contest")
    return (view.request.challenge ? AMENDMENT_BYTES : VALUE_BYTES + EFFECT_BYTES) + tokenBytes;
  if (!addsRolls) return (hidesRolls ? AMENDMENT_BYTES : 2 * VALUE_BYTES) + rowBytes + extraBytes;
  if (hidesRolls) return (isPlayersRoll ? ROLL_BYTES : CARD_BYTES) + tokenBytes + extraBytes;
  const canHideOpponents = hasObservers(view) || (view.request?.against.length ?? 0) > 0;
  if (isPlayersRoll) return VALUE_BYTES + (canHideOpponents ? VALUE_BYTES + tokenBytes : 0);
  return view.request ? AMENDMENT_BYTES + 2 * tokenBytes : AMENDMENT_BYTES / 2 + tokenBytes;
}

export function getPlayerCapacity(facts: PublicFacts): number {
  const baseBytes = facts.addsRolls ? ROLL_BYTES + BYTES_PER_TOKEN * facts.tokenCount : AMENDMENT_BYTES / 2;
  return baseBytes + getExtendedBytes(facts);
}
