/**
 * Flags the documents that a run creates, and deletes them. The flag is stored with each creation, so a later run finds
 * what a crash left. Its value is the document's name, so a copy or a renamed document does not match.
 */
import type { Page } from "@playwright/test";
import type { FoundryDocument, Game, HookRegistry } from "./foundry-api.ts";

declare const game: Game;
declare const Hooks: HookRegistry;

/** The collection of each document type that a step may create, in the order of deletion. */
const COLLECTIONS = {
  ChatMessage: "messages",
  Combat: "combats",
  Scene: "scenes",
  User: "users",
  Actor: "actors",
} as const;

/** Flags every document that `page` creates until it reloads, including those of the system and its self-check. */
export async function flagCreatedDocuments(page: Page): Promise<void> {
  await page.evaluate((types) => {
    for (const type of types)
      Hooks.on(`preCreate${type}`, (document: FoundryDocument) => {
        document.updateSource({ flags: { aptitude: { smokeTest: document._source.name ?? "" } } });
      });
  }, Object.keys(COLLECTIONS));
}

/**
 * Returns the number of deleted documents, and throws if any remains. Call with packages disabled, or deleting a combat
 * would end effects on the world's actors.
 */
export async function deleteFlaggedDocuments(page: Page): Promise<number> {
  const { deletedCount, remaining } = await page.evaluate(async (collections) => {
    const result = { deletedCount: 0, remaining: [] as string[] };
    for (const collection of collections) {
      for (const document of game[collection].contents) {
        const { name = "", flags } = document._source;
        if (flags.aptitude?.smokeTest !== name) continue;
        const error = await document.delete().then(() => "cancelled", String);
        if (game[collection].get(document.id)) result.remaining.push(`${collection} ${document.id}: ${error}`);
        else result.deletedCount += 1;
      }
    }
    return result;
  }, Object.values(COLLECTIONS));
  if (remaining.length > 0)
    throw new Error(`These documents were not deleted. The next run retries them.\n${remaining.join("\n")}`);
  return deletedCount;
}
