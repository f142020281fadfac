/** Animates the dice that have become readable on this client, and withholds their results until they land. */
import type { CardState } from "../data/chat-message/card-state.ts";
import { type DiceAnimation, animateDice, canAnimateDice } from "../dice/dice-so-nice.ts";
import { getGame } from "../utils/system.ts";
import { findCreature, getActorSpeaker, getPlayerOwners } from "../world/creatures.ts";
import { findCard, isCardEmpty } from "./read-card.ts";
import { type ReadableRoll, listReadableRolls } from "./readable-rolls.ts";

/** The dice of one write, until they and those of every earlier write have landed. */
interface PendingWrite {
  /** The card before the write. Undefined if this user could read none. */
  previousCard: CardState | undefined;
  landed: Promise<void>;
}

interface DiceState {
  /** The card as this user could last read it. */
  card: CardState | undefined;
  /** By the id of each roll that has been readable: whether its dice were, or only its total. */
  knownRolls: Map<string, boolean>;
  /** Oldest first. */
  pendingWrites: PendingWrite[];
}

type LandingListener = (message: ChatMessage.Implementation) => void;

const states = new WeakMap<ChatMessage.Implementation, DiceState>();
const listeners: LandingListener[] = [];

function createState(): DiceState {
  return { card: undefined, knownRolls: new Map(), pendingWrites: [] };
}

/** Stores what this user can now read of `message` in `state`. Returns the rolls whose dice are new to them. */
function updateState(message: ChatMessage.Implementation, state: DiceState): ReadableRoll[] {
  const isVisible = message.visible && message.isContentVisible;
  const card = isVisible ? findCard(message) : undefined;
  // Dice behind a known total are animated for a reveal, and not when a setting republishes a hundred cards.
  const isReveal = card?.exposure !== state.card?.exposure;
  const newRolls: ReadableRoll[] = [];
  for (const roll of isVisible ? listReadableRolls(message) : []) {
    const hadDice = state.knownRolls.get(roll.id);
    if (hadDice) continue;
    state.knownRolls.set(roll.id, roll.dice.length > 0);
    if (roll.dice.length > 0 && (hadDice === undefined || isReveal)) newRolls.push(roll);
  }
  state.card = card && !isCardEmpty(card) ? card : undefined;
  states.set(message, state);
  return newRolls;
}

/** Uses the dice of the player who rolled, or else of the actor's player, or else of the message's author. */
function createAnimation(message: ChatMessage.Implementation, roll: ReadableRoll): DiceAnimation {
  const { users, user } = getGame();
  const actor = roll.actorUuid === undefined ? undefined : findCreature(roll.actorUuid)?.actor;
  const owners = actor ? getPlayerOwners(actor) : [];
  const owner = owners.length === 1 ? owners[0] : owners.find(({ character }) => character?.id === actor?.id);
  return {
    dice: roll.dice,
    user: users.get(roll.playerId ?? "") ?? owner ?? message.author ?? user,
    speaker: actor ? getActorSpeaker(actor) : null,
  };
}

/** Whether a write to `message` can be compared with what this user could read before it. */
export function isDiceTracked(message: ChatMessage.Implementation): boolean {
  return states.has(message);
}

/** Marks the dice that are readable on `message` as seen, without animating them. */
export function markDiceSeen(message: ChatMessage.Implementation): void {
  updateState(message, states.get(message) ?? createState());
}

/** Animates the readable dice of `message` that have not been seen. Call before the message is rendered again. */
export function animateNewDice(message: ChatMessage.Implementation): void {
  const state = states.get(message) ?? createState();
  const { card: previousCard, pendingWrites } = state;
  const newRolls = updateState(message, state);
  if (newRolls.length === 0 || !canAnimateDice()) return;
  const animations = newRolls.map((roll) => createAnimation(message, roll));
  const landed = Promise.all([pendingWrites.at(-1)?.landed, animateDice(message.id ?? "", animations)]).then(() => {
    pendingWrites.shift();
    if (getGame().messages.has(message.id ?? "")) for (const listener of listeners) listener(message);
  });
  pendingWrites.push({ previousCard, landed });
}

/** Calls `listener` when the dice of one write have landed, unless their message has been deleted. */
export function onDiceLanded(listener: LandingListener): void {
  listeners.push(listener);
}

export function hasPendingDice(message: ChatMessage.Implementation): boolean {
  return states.get(message)?.pendingWrites[0] !== undefined;
}

/** Like `findCard`, without the writes whose dice have not landed. Use it to show a card, and never to change one. */
export function findDisplayedCard(message: ChatMessage.Implementation): CardState | undefined {
  const pendingWrite = states.get(message)?.pendingWrites[0];
  return pendingWrite ? pendingWrite.previousCard : findCard(message);
}

/** Whether the request's row `rowId` has a roll that `findDisplayedCard` still withholds. */
export function isRowRolling(message: ChatMessage.Implementation, rowId: string): boolean {
  const countRolls = (card: CardState | undefined): number => card?.request?.rows[rowId]?.slots.length ?? 0;
  return hasPendingDice(message) && countRolls(findCard(message)) > countRolls(findDisplayedCard(message));
}

/**
 * Resolves when the dice that are pending for `message` have landed or timed out on this client, or at once if there are
 * none. It can be called from any hook or method of the write that adds them. The message may be deleted by then.
 */
export async function waitForDice(message: ChatMessage.Implementation): Promise<void> {
  // Lets the other listeners of the same write run, one of which calls `animateNewDice`.
  await Promise.resolve();
  await states.get(message)?.pendingWrites.at(-1)?.landed;
}
