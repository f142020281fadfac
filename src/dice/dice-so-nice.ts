/** The calls to the module Dice So Nice. Nothing here is broadcast: each client animates what its own user may read. */
import { getGame } from "../utils/system.ts";
import type { DieResults } from "./die-results.ts";

/** The part of the module's API that the system calls. */
interface DiceSoNice {
  isEnabled(): boolean;
  showForRoll(
    roll: Roll.Implementation,
    user: User.Implementation,
    synchronize: false,
    users: null,
    blind: false,
    messageId: string,
    speaker: ChatMessage.SpeakerData | null,
  ): Promise<unknown>;
}

/** Dice to animate, and whose appearance they have. */
export interface DiceAnimation {
  dice: readonly DieResults[];
  user: User.Implementation;
  speaker: ChatMessage.SpeakerData | null;
}

/** The longest that a result waits for its dice. */
const ANIMATION_TIMEOUT_MS = 8_000;

export function isDiceSoNiceActive(): boolean {
  return getGame().modules.get("dice-so-nice")?.active === true;
}

/** Undefined until shortly after `ready`, and always without a canvas. */
function findApi(): DiceSoNice | undefined {
  const game = getGame();
  return "dice3d" in game ? (game.dice3d as DiceSoNice | undefined) : undefined;
}

/** False in a background tab, where the module would postpone the animation until after its result is shown. */
export function canAnimateDice(): boolean {
  return !document.hidden && findApi()?.isEnabled() === true;
}

function createEvaluatedRoll({ sides, faces }: DieResults): Roll.Implementation {
  const results = faces.map((result) => ({ result, active: true }));
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: faces.length, faces: sides, results })]);
}

/** Resolves when the dice have landed, the module has failed, or `ANIMATION_TIMEOUT_MS` has passed. Never rejects. */
export async function animateDice(messageId: string, animations: readonly DiceAnimation[]): Promise<void> {
  const landings = animations.flatMap(({ dice, user, speaker }) =>
    dice.map(async (results) => {
      try {
        await findApi()?.showForRoll(createEvaluatedRoll(results), user, false, null, false, messageId, speaker);
      } catch (error) {
        console.warn(`Dice So Nice could not animate the dice of message ${messageId}.`, error);
      }
    }),
  );
  await Promise.race([Promise.all(landings), new Promise((resolve) => setTimeout(resolve, ANIMATION_TIMEOUT_MS))]);
}
