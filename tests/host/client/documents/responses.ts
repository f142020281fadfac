// The steps of each event cycle that run on every client: store the data, prepare it, then call _on… and the hook.
// Source: wiki api/document.md, "Event Cycles".
import { EMBEDDED } from "../../server/kinds.ts";
import { applyPatch } from "../../server/patch.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../profile.ts";
import { toProfileNotation } from "../utils/operators.ts";
import { fromUuidSync } from "../utils/uuid.ts";
import { DEFERRED } from "./document-fields.ts";
import { findDocument } from "./requests.ts";

const CALLBACKS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" };

/** An updated actor's source with the keys that the update deleted. */
const sourcesWithDeletedKeys = new WeakMap();

const STORE_OPERATIONS = {
  create(type, parent, source) {
    const document = new CONFIG[type].documentClass(source, { parent, [DEFERRED]: true });
    document.collection.set(document.id, document);
    parent?._source[EMBEDDED[parent.documentName][type]].push(document._source);
    return document;
  },
  update(type, parent, patch, pack) {
    const document = findDocument(type, parent, patch._id, pack);
    // On v14, a token's actor keeps what its base actor deletes, until the next update or a reload (foundryvtt#14131).
    const previousSource = isV14 && document?._unlinkedTokens?.size ? structuredClone(document._source) : undefined;
    if (document) applyPatch(document._source, patch);
    if (previousSource) sourcesWithDeletedKeys.set(document, applyPatch(previousSource, document._source));
    return document;
  },
  delete(type, parent, id) {
    const document = findDocument(type, parent, id);
    if (!document) return undefined;
    document.collection.delete(id);
    const sources = parent?._source[EMBEDDED[parent.documentName][type]];
    sources?.splice(sources.indexOf(document._source), 1);
    return document;
  },
};

const getAncestorChain = (document) => (document ? [document, ...getAncestorChain(document.parent)] : []);

function prepareDocuments(action, documents, parent, delta) {
  const ancestors = getAncestorChain(parent);
  const token = ancestors.find(({ documentName }) => documentName === "Token");
  if (token) {
    token._source.delta = delta;
    return token._rebuildActor();
  }
  // An actor or item is prepared with all its descendants; a token, combatant or page without its parent.
  const owner = ancestors.findLast(({ documentName }) => ["Actor", "Item"].includes(documentName));
  if (!owner && action === "delete") return;
  for (const document of owner ? [owner] : documents) {
    if (action === "create" && !owner) document._safePrepareData();
    else document.reset();
    if (document.documentName === "Actor") document._rebuildTokenActors(sourcesWithDeletedKeys.get(document));
    sourcesWithDeletedKeys.delete(document);
  }
}

function runWithErrorHook(location, callback) {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, error, { log: "error" });
  }
}

export function applyResponse({ action, type, parentUuid, pack, result, options, userId, delta }) {
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  // A client that has not loaded a compendium's document has nothing to update.
  if (pack && parentUuid && !(parent instanceof foundry.abstract.Document)) return [];
  const events = result
    .map((entry) => ({ document: STORE_OPERATIONS[action](type, parent, entry, pack), data: toProfileNotation(entry) }))
    .filter(({ document }) => document);
  const documents = events.map(({ document }) => document);
  prepareDocuments(action, documents, parent, delta);

  const operation = { ...options, action, parent };
  const callback = CALLBACKS[action];
  for (const { document, data } of events) {
    const args = action === "delete" ? [operation, userId] : [data, operation, userId];
    runWithErrorHook(`${type}#${callback}`, () => document[callback](...args));
    Hooks.callAll(`${action}${type}`, document, ...args);
  }
  const field = EMBEDDED[parent?.documentName]?.[type];
  for (const ancestor of field ? getAncestorChain(parent) : []) {
    const args = [parent, field, documents, events.map(({ data }) => data), operation, userId];
    runWithErrorHook(`${type}#${callback}`, () => ancestor[`${callback}DescendantDocuments`](...args));
  }
  return documents;
}
