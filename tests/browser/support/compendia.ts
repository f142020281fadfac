/** Imports the system's built compendia. */
import type { Page } from "@playwright/test";

/** Creates the documents of the pack's Adventure with their ids, as Foundry's importer does. Returns the scene's id. */
export function importAdventure(page: Page, pack: string): Promise<string> {
  return page.evaluate(async (name) => {
    const [{ items, journal, scenes }] = await (await fetch(`/host/packs/${name}`)).json();
    for (const [documentName, sources] of Object.entries({ Item: items, JournalEntry: journal, Scene: scenes }))
      await CONFIG[documentName].documentClass.createDocuments(sources, { keepId: true });
    return scenes[0]._id;
  }, pack);
}
