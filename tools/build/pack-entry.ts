import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };
import { SYSTEM_ID } from "../paths.ts";

/** A document in a compendium pack. The official CLI silently skips an entry without `_key`. */
export interface PackEntry {
  _id: string;
  _key: string;
  _stats: { coreVersion: string };
  name: string;
  img?: string;
}

export type EntryIdentity = Pick<PackEntry, "_id" | "_key" | "_stats">;
export type DocumentName = "Actor" | "Adventure" | "Item" | "JournalEntry" | "Macro";

const COLLECTIONS = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  Folder: "folders",
};
/** Foundry treats an entry without `coreVersion` as very old, and migrates it. */
const _stats = { coreVersion: manifest.compatibility.minimum };
/** Foundry's gap between `sort` values, which leaves room to drag entries in between. */
export const SORT_STEP = 100_000;

/** Hashes `names` to a document id. Worlds link to entries by id, so it must not depend on an entry's text or order. */
export function createStableId(...names: string[]): string {
  return createHash("sha256").update(names.join("/")).digest("hex").slice(0, 16);
}

export function createIdentity(documentName: DocumentName | "Folder", ...names: string[]): EntryIdentity {
  const _id = createStableId(...names);
  return { _id, _stats, _key: `!${COLLECTIONS[documentName]}!${_id}` };
}

export function createEmbeddedIdentity(parent: EntryIdentity, collection: string, name: string): EntryIdentity {
  const _id = createStableId(parent._id, collection, name);
  return { _id, _stats, _key: `!${parent._key.split("!")[1] ?? ""}.${collection}!${parent._id}.${_id}` };
}

export function getCompendiumUuid(pack: string, documentName: string, id: string): string {
  return `Compendium.${SYSTEM_ID}.${pack}.${documentName}.${id}`;
}

/** Assigns each entry to the Folder named with it, and appends the Folder documents in order of first use. */
export function assignFolders(
  pack: string,
  type: DocumentName,
  entriesWithFolder: readonly (readonly [string, PackEntry])[],
): PackEntry[] {
  const getFolderIdentity = (name: string): EntryIdentity => createIdentity("Folder", pack, "folder", name);
  const folders = [...new Set(entriesWithFolder.map(([name]) => name))].map((name, index) => ({
    ...getFolderIdentity(name),
    name,
    type,
    folder: null,
    sorting: "a",
    sort: (index + 1) * SORT_STEP,
  }));
  return [...entriesWithFolder.map(([name, entry]) => ({ ...entry, folder: getFolderIdentity(name)._id })), ...folders];
}
