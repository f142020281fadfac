/** The assumptions of docs/foundry.md that need two clients. */
import { randomUUID } from "node:crypto";
import type { Client } from "../client.ts";
import type { Game, GetDocumentClass } from "../foundry-api.ts";
import { type StepContext, expect } from "../step.ts";
import { flagCreatedDocuments } from "../temporary-documents.ts";

declare const game: Game;
declare const getDocumentClass: GetDocumentClass;

/** Creates a card as the player, whose log has the one key `z`, and waits until the GM's client has it. */
async function createPlayerCard({ gm, player }: StepContext): Promise<string> {
  const messageId = await player.page.evaluate(async () => {
    const data = { type: "check", whisper: [game.user.id], content: "<p></p>", system: { log: { z: {} } } };
    return (await getDocumentClass("ChatMessage").create(data)).id;
  });
  await gm.page.waitForFunction((id) => Boolean(game.messages.get(id)), messageId);
  return messageId;
}

function getLogKeys({ page }: Client, messageId: string): Promise<string[]> {
  return page.evaluate((id) => Object.keys(game.messages.get(id)?.system.log ?? {}), messageId);
}

async function addLogKey({ page }: Client, messageId: string, key: string): Promise<void> {
  const changes = { system: { log: { [key]: { id: key } } } };
  await page.evaluate(
    async ([id, data]) => {
      await game.messages.get(id)?.update(data, { diff: false });
    },
    [messageId, changes] as const,
  );
}

/** Keys keep the order of their writes, and concurrent ones have one order on both clients and on the server. */
export async function compareKeyOrder(context: StepContext): Promise<void> {
  const { gm, player } = context;
  const messageId = await createPlayerCard(context);
  await addLogKey(gm, messageId, "m");
  await addLogKey(player, messageId, "a");
  await Promise.all([addLogKey(gm, messageId, "y"), addLogKey(player, messageId, "b")]);
  await expect.poll(() => getLogKeys(gm, messageId), "the GM's keys").toHaveLength(5);
  const keys = await getLogKeys(gm, messageId);
  expect(keys.slice(0, 3), "the keys that were written in sequence").toEqual(["z", "m", "a"]);
  await expect.poll(() => getLogKeys(player, messageId), "the player's keys").toEqual(keys);
  await player.reload();
  await flagCreatedDocuments(player.page);
  expect(await getLogKeys(player, messageId), "the keys that the server stored").toEqual(keys);
}

export async function changeAuthor(context: StepContext): Promise<void> {
  const { gm, player } = context;
  const messageId = await createPlayerCard(context);
  const gmId = await gm.page.evaluate(async (id) => {
    await game.messages.get(id)?.update({ author: game.user.id });
    return game.user.id;
  }, messageId);
  for (const { page, role } of [gm, player]) {
    const getAuthorId = (): Promise<unknown> => page.evaluate((id) => game.messages.get(id)?._source.author, messageId);
    await expect.poll(getAuthorId, `the author on the client of the ${role}`).toBe(gmId);
  }
}

/** Only reports whether the server honours `recipients`, because no secret depends on it. */
export async function probeRecipients({ gm, player, addNote }: StepContext): Promise<void> {
  const startIndex = player.recorder.count;
  const probes = { addressed: randomUUID(), broadcast: randomUUID() };
  await gm.page.evaluate(({ addressed, broadcast }) => {
    game.socket.emit("system.aptitude", { probe: addressed }, { recipients: [game.user.id] });
    game.socket.emit("system.aptitude", { probe: broadcast });
  }, probes);
  const isReceived = async (probe: string): Promise<boolean> =>
    (await player.recorder.getFrames(startIndex)).some((frame) => frame.includes(probe));
  // The socket keeps the order of messages, so the first has arrived or been withheld once the second arrives.
  await expect.poll(() => isReceived(probes.broadcast), "a broadcast to reach the player").toBe(true);
  addNote(`The server ${(await isReceived(probes.addressed)) ? "ignores" : "honours"} the recipients option.`);
}
