import { canAnimateDice } from "../../dice/dice-so-nice.ts";

/** Plays one of Foundry's sounds on this client alone. Returns false if Dice So Nice plays its own instead. */
export function playSound(name: "dice" | "notification"): boolean {
  if (name === "dice" && canAnimateDice()) return false;
  void foundry.audio.AudioHelper.play({ src: CONFIG.sounds[name] }, false);
  return true;
}
