import { applyDelta, recordEmbeddedChanges } from "./delta.ts";
import { EMBEDDED, WORLD_COLLECTIONS, randomID } from "./kinds.ts";
import { applyPatch } from "./patch.ts";
import { canModifyDocument, isGM } from "./permissions.ts";
import { assignIds, createDefaultUsers, applySeed, type Seed } from "./seed.ts";

const TYPES_WITH_OWNERSHIP = ["Actor", "Item", "Scene", "JournalEntry", "Macro"];
const TYPES_WITHOUT_STATS = ["Token", "Wall", "Region"];

/** The database: plain source data, in memory. Like Foundry's server, it does not load a system's data models. */
export class World {
  data = Object.fromEntries(Object.values(WORLD_COLLECTIONS).map((collection) => [collection, []]));
  readonly versions: { coreVersion: string; systemId: string; systemVersion: string };

  constructor(versions: { coreVersion: string; systemId: string; systemVersion: string }) {
    this.versions = versions;
    this.data.users = createDefaultUsers();
  }

  seed(seed: Seed) {
    applySeed(this.data, seed);
  }

  export(): string {
    return JSON.stringify(this.data);
  }

  restore(json: string) {
    this.data = JSON.parse(json);
  }

  user(nameOrId: string) {
    return this.data.users.find((user) => user._id === nameOrId || user.name === nameOrId);
  }

  /** Applies one request atomically, and returns the response to broadcast. */
  modify(user, { action, type, parentUuid, pack, data, options = {} }) {
    const documents = pack ? this.#requireUnlockedPack(pack).documents : undefined;
    const chain = this.#resolveUuid(pack ? parentUuid?.replace(`Compendium.${pack}.`, "") : parentUuid, documents);
    const token = chain[1]?.type === "Token" ? chain[1].data : undefined;
    const findActor = (id) => this.#requireDocument(this.data.actors, "Actor", id);
    const list = this.#getChildList(chain.at(-1), type, documents);
    const synthetic = chain[2]?.data ?? (token && list[0]);
    const before = synthetic && structuredClone(synthetic);

    const targets = data.map((entry) => {
      const target = action === "create" ? entry : this.#requireDocument(list, type, entry._id ?? entry);
      const changes = action === "update" ? entry : {};
      if (!canModifyDocument({ user, action, chain: [...chain, { type, data: target }], changes, findActor })) {
        throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${target._id ?? "new"}]`);
      }
      if (action !== "create") return target;
      // The server assigns the id unless `keepId` is set (api/interfaces/DatabaseCreateOperation).
      if (!options.keepId || !entry._id) entry._id = randomID();
      // A primary document is silently replaced (foundryvtt#9223, #14156). That an embedded one is not is assumed.
      if (chain.length && list.some((other) => other._id === entry._id)) {
        throw new Error(`The id [${entry._id}] already exists among the ${type} documents of ${parentUuid}`);
      }
      return assignIds(type, entry);
    });

    const result = targets.map((target, index) => this[action]({ user, type, list, target, changes: data[index] }));
    if (token) {
      token.delta ??= {};
      if (type === "Actor") applyPatch(token.delta, result[0]);
      else recordEmbeddedChanges(token.delta, before, synthetic);
    }
    return { action, type, parentUuid, pack, result, options, userId: user._id, delta: token?.delta };
  }

  configurePack(user, id, { locked }) {
    if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to configure the compendium ${id}`);
    this.#findPack(id).locked = locked;
  }

  #findPack(id) {
    return this.data.packs?.find(({ name }) => `world.${name}` === id);
  }

  #requireUnlockedPack(id) {
    const pack = this.#findPack(id);
    if (pack?.locked !== false) throw new Error(`You may not modify the locked compendium ${id}`);
    return pack;
  }

  private create({ user, type, list, target }) {
    if (TYPES_WITH_OWNERSHIP.includes(type)) target.ownership = { default: 0, ...target.ownership, [user._id]: 3 };
    if (!TYPES_WITHOUT_STATS.includes(type))
      target._stats = { ...target._stats, ...this.#createStats(user), createdTime: Date.now() };
    const index = list.findIndex((other) => other._id === target._id);
    list[index < 0 ? list.length : index] = target;
    return target;
  }

  private update({ user, type, target, changes }) {
    if (!TYPES_WITHOUT_STATS.includes(type)) changes._stats = this.#createStats(user);
    applyPatch(target, changes);
    return changes;
  }

  private delete({ list, target }) {
    if (list.includes(target)) list.splice(list.indexOf(target), 1);
    return target._id;
  }

  // The server maintains `_stats` (api/interfaces/DocumentStats).
  #createStats(user) {
    return { ...this.versions, modifiedTime: Date.now(), lastModifiedBy: user._id };
  }

  #resolveUuid(uuid, packDocuments) {
    const chain = [];
    const parts = uuid?.split(".") ?? [];
    while (parts.length) {
      const [type, id] = parts.splice(0, 2);
      chain.push({
        type,
        data: this.#requireDocument(this.#getChildList(chain.at(-1), type, packDocuments), type, id),
      });
    }
    return chain;
  }

  #getChildList(parent, type, packDocuments) {
    if (!parent && packDocuments) return packDocuments;
    if (parent?.type === "Token" && type === "Actor") {
      return [applyDelta(this.#requireDocument(this.data.actors, "Actor", parent.data.actorId), parent.data.delta)];
    }
    const field = parent ? EMBEDDED[parent.type]?.[type] : WORLD_COLLECTIONS[type];
    if (!field) throw new Error(`${type} is not a document type in ${parent?.type ?? "a world"}`);
    return ((parent?.data ?? this.data)[field] ??= []);
  }

  #requireDocument(list, type, id) {
    const found = list.find((entry) => entry._id === id);
    if (!found) throw new Error(`${type} "${id}" does not exist!`);
    return found;
  }
}
