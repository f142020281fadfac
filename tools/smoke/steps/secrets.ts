import { type SearchTarget, type StepContext, createTextTarget, expect, rollCheck } from "../step.ts";

/** The first secret creates the world's key, and the player's browser then obtains the key derived for it. */
export async function exchangeKeys({ gm, player, npcId }: StepContext): Promise<void> {
  await rollCheck(gm, npcId, { secret: true });
  const gmKeys = await gm.getKeys();
  const keyIds = Object.keys(gmKeys).sort();
  expect(keyIds.length, "the number of the GM's keys").toBeGreaterThan(0);
  await expect.poll(async () => Object.keys(await player.getKeys()).sort(), "the player's key ids").toEqual(keyIds);
  const playerKeys = await player.getKeys();
  const sharedIds = keyIds.filter((id) => playerKeys[id] === gmKeys[id]);
  expect(sharedIds, "the ids for which the player holds the GM's own key").toEqual([]);
}

export async function searchFrames({ gm, player, secrets, controls, addNote }: StepContext): Promise<void> {
  const frames = await player.recorder.getFrames();
  const updateFrames = await player.recorder.getUpdateFrames();
  const keys = [...Object.values(await gm.getKeys()), ...Object.values(await player.getKeys())];
  const allSecrets = [...secrets, ...keys.map((key) => createTextTarget("an encryption key", key))];
  const selectFrames = ({ messageId }: SearchTarget): string[] =>
    messageId === undefined ? frames : updateFrames.filter((frame) => frame.includes(messageId));
  const isFound = (target: SearchTarget): boolean => selectFrames(target).some((frame) => target.pattern.test(frame));
  const listDescriptions = (targets: SearchTarget[]): string[] => targets.map(({ description }) => description);

  addNote(`Searched ${frames.length} frames for: ${[...new Set(listDescriptions(allSecrets))].join(", ")}.`);
  addNote(`Controls, which must be found: ${listDescriptions(controls).join(", ")}.`);
  expect(listDescriptions(allSecrets.filter(isFound)), "secrets that reached the player").toEqual([]);
  expect(controls.length, "the number of controls").toBeGreaterThan(0);
  expect(listDescriptions(controls.filter((target) => !isFound(target))), "controls that were not found").toEqual([]);
  const unsearched = allSecrets.filter((target) => selectFrames(target).length === 0);
  expect(listDescriptions(unsearched), "secrets whose message is in no recorded frame").toEqual([]);
}
