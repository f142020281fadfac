/** The rolls of one write to a card. If the write is retried, it keeps the dice of its first attempt. */
import type { CardState } from "../data/chat-message/card-state.ts";

export interface CardRoll {
  /** The slot of the record that it belongs to, in the latest attempt. */
  slot: string;
  roll: Roll.Implementation;
}

/** By what was rolled. */
export type CardRolls = Map<string, CardRoll>;

const rollsByDraft = new WeakMap<CardState, CardRolls>();

export function getCardRolls(draft: CardState): CardRolls {
  const rolls = rollsByDraft.get(draft) ?? new Map<string, CardRoll>();
  rollsByDraft.set(draft, rolls);
  return rolls;
}

export function setCardRolls(draft: CardState, rolls: CardRolls): void {
  rollsByDraft.set(draft, rolls);
}

/**
 * Evaluates `roll` for the record in `slot`, unless an earlier attempt at this write did.
 * @param purpose Identifies the roll across attempts, together with its formula.
 */
export async function rollForCard<CardDice extends Roll.Implementation>(
  draft: CardState,
  {
    slot,
    purpose,
    roll,
    allowInteractive = false,
  }: { slot: string; purpose: string; roll: CardDice; allowInteractive?: boolean },
): Promise<CardDice> {
  const rolls = getCardRolls(draft);
  const key = `${purpose} ${roll.formula}`;
  const earlier = rolls.get(key)?.roll as CardDice | undefined;
  if (!earlier) await roll.evaluate({ allowInteractive });
  rolls.set(key, { slot, roll: earlier ?? roll });
  return earlier ?? roll;
}
