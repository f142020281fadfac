import { existsSync, readFileSync } from "node:fs";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { CommandError } from "../command-error.ts";
import { loadActors } from "../content/actors.ts";
import { loadAdventures } from "../content/adventures.ts";
import { type Macro, loadMacros } from "../content/macros.ts";
import { loadObstacles } from "../content/obstacles.ts";
import { type RulesetContent, type RulesetContext, createRulesetContext } from "../content/rulesets.ts";
import { createActorPack } from "./actors.ts";
import { createAdventureEntry } from "./adventures.ts";
import { getIconPath } from "./icons.ts";
import { createItemPacks } from "./items.ts";
import { type Journal, createAdventureJournal, createJournalEntry, createRulesJournal } from "./journal/journals.ts";
import { findBrokenLinks } from "./journal/links.ts";
import { listPacks } from "./manifest.ts";
import { createObstaclePack } from "./obstacles.ts";
import { type PackEntry, assignFolders, createIdentity, createStableId, getCompendiumUuid } from "./pack-entry.ts";

export type EntriesByPack = Map<string, PackEntry[]>;

/** A Macro requires an `author`. This id belongs to no user. */
const MACRO_AUTHOR_ID = createStableId("macro", "author");

function createMacroPack(macros: readonly Macro[]): PackEntry[] {
  const entriesWithFolder = macros.map(({ id, name, icon, folder, command }) => {
    const entry = {
      ...createIdentity("Macro", "macro", id),
      name,
      type: "script",
      scope: "global",
      author: MACRO_AUTHOR_ID,
      img: getIconPath(icon),
      command,
    };
    return [folder, entry] as const;
  });
  return assignFolders("macros", "Macro", entriesWithFolder);
}

/** Adds the rule set's actors, obstacles, rules and adventures to `packs`. Returns the journals among them. */
function addRulesetPacks(packs: EntriesByPack, root: string, context: RulesetContext): Journal[] {
  const { id } = context.ruleset;
  const directory = path.join(root, "packs", id);
  const rulingsFile = path.join(root, "docs", `${id}.md`);
  const rulings = existsSync(rulingsFile) ? readFileSync(rulingsFile, "utf8") : undefined;
  const rulesJournal = createRulesJournal(context, rulings);
  const obstacles = loadObstacles(directory, context);
  const adventures = loadAdventures(
    directory,
    obstacles.map((obstacle) => obstacle.id),
  );
  packs.set(`${id}-actors`, createActorPack(context, loadActors(directory, context)));
  packs.set(rulesJournal.pack, [createJournalEntry(rulesJournal)]);
  if (obstacles.length > 0) packs.set(`${id}-obstacles`, createObstaclePack(id, obstacles));
  if (adventures.length > 0)
    packs.set(
      `${id}-adventure`,
      adventures.map((adventure) => createAdventureEntry(id, adventure, obstacles)),
    );
  return [rulesJournal, ...adventures.map((adventure) => createAdventureJournal(id, adventure))];
}

function collectUuids(packs: EntriesByPack): Set<string> {
  const uuids = listPacks(packs).packs.flatMap(({ name, type }) =>
    (packs.get(name) ?? []).map(({ _id }) => getCompendiumUuid(name, type, _id)),
  );
  return new Set(uuids);
}

/** Creates the entries of every pack, by pack name, from packs/ and docs/ under `root`. Throws on a broken link. */
export function createCompendia(root: string, contents: readonly RulesetContent[]): EntriesByPack {
  const packs = createItemPacks(contents).set("macros", createMacroPack(loadMacros(path.join(root, "packs"))));
  const rulesetJournals = contents
    .map(createRulesetContext)
    .map((context) => ({ context, journals: addRulesetPacks(packs, root, context) }));
  const uuids = collectUuids(packs);
  const linkErrors = rulesetJournals.flatMap(({ context, journals }) => [
    ...findBrokenLinks(
      context,
      journals.flatMap(({ pages }) => pages),
      uuids,
    ),
  ]);
  if (linkErrors.length > 0) throw new CommandError(linkErrors.join("\n"));
  return packs;
}

/**
 * Compiles `entries` into a LevelDB pack. The official CLI reads only files, so they go to a temporary directory first.
 */
export async function writePack(outputDirectory: string, entries: readonly PackEntry[]): Promise<void> {
  await using sourceDirectory = await mkdtempDisposable(path.join(tmpdir(), "aptitude-pack-"));
  for (const entry of entries)
    await writeFile(path.join(sourceDirectory.path, `${entry._id}.json`), JSON.stringify(entry));
  await compilePack(sourceDirectory.path, outputDirectory);
}
