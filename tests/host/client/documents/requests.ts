// The steps of each event cycle that run on the requesting client (wiki api/document.md, "Event Cycles").
import { EMBEDDED } from "../../server/kinds.ts";
import { requestModification } from "../connection.ts";
import { ValidationError } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { Hooks } from "../hooks.ts";
import { expandObject } from "../utils/objects.ts";

export function findDocument(type, parent, id, pack) {
  if (pack && !parent) return game.packs.get(pack).get(id);
  if (parent?.documentName === "Token") return parent.actor;
  return (parent ? parent.getEmbeddedCollection(type) : game.collections.get(type)).get(id);
}

function requireDocument(type, { parent, pack }, id) {
  const document = findDocument(type, parent, id, pack);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

/** Returns the result of `callback`. On a ValidationError, shows a notification and returns undefined. */
function catchValidationError(callback) {
  try {
    return callback();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    Hooks.onError("DatabaseBackend", error, { log: "error", notify: "error" });
  }
}

async function sendOperation(action, type, data, { parent, pack, ...options }) {
  if (pack && game.packs.get(pack).locked) throw new Error(`You may not modify the locked compendium ${pack}`);
  if (pack && action !== "update") throw new Error(`The test host does not model the action ${action} in a compendium`);
  if (!data.length) return [];
  try {
    return await requestModification({ action, type, parentUuid: parent?.uuid ?? null, pack, data, options });
  } catch (error) {
    ui.notifications.error(error.message, { console: false });
    throw error;
  }
}

export async function createDocuments(Class, entries, operation) {
  const options = { render: true, renderSheet: false, ...operation };
  const type = Class.documentName;
  const sources = [];
  for (const entry of entries) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    const document = catchValidationError(() => {
      for (const name of Object.values(EMBEDDED[type] ?? {})) {
        const field = Class.schema.get(name);
        field.assertEntries(field.clean(data[name]));
      }
      return new Class(options.keepId ? data : { ...data, _id: null }, options);
    });
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, data, options, game.userId)) sources.push(document.toObject());
  }
  return sendOperation("create", type, sources, options);
}

export async function updateDocuments(Class, updates, operation) {
  const options = { diff: true, recursive: true, render: true, ...operation };
  const type = Class.documentName;
  const patches = [];
  for (const update of updates) {
    const document = requireDocument(type, options, update._id);
    const changes = document._migrateChanges(expandObject(update));
    if (Object.values(EMBEDDED[type] ?? {}).some((field) => field in changes)) {
      throw new Error("The test host does not model changing embedded documents in their parent's update");
    }
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) continue;
    const patch = catchValidationError(() => document._computePatch(changes, options));
    // Only the difference from this client's copy is sent, and an empty difference is skipped.
    if (patch && (Object.keys(patch).length || !options.diff)) patches.push({ ...patch, _id: document.id });
  }
  return sendOperation("update", type, patches, options);
}

export async function deleteDocuments(Class, ids, operation) {
  // Hooks are not given `deleteAll` (foundryvtt#11310).
  const { deleteAll, ...options } = { render: true, ...operation };
  const type = Class.documentName;
  const allowedIds = [];
  for (const id of deleteAll ? [...game.collections.get(type).keys()] : ids) {
    const document = requireDocument(type, options, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.userId)) allowedIds.push(id);
  }
  return sendOperation("delete", type, allowedIds, options);
}
