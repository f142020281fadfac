import { createStrictProxy } from "./api-guards.ts";
import { gameSocket } from "./connection.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { i18n } from "./i18n.ts";
import { generation } from "./profile.ts";
import { settings, time } from "./settings.ts";
import { Collection } from "./utils/collection.ts";

const TYPED_DOCUMENT_NAMES = [
  "Actor",
  "Item",
  "ActiveEffect",
  "ChatMessage",
  "Combat",
  "Combatant",
  "JournalEntryPage",
  "RegionBehavior",
];

/** Members that are undefined during `init` (wiki api/game.md), or that only a module adds. */
const OPTIONAL_MEMBERS = ["users", "actors", "items", "scenes", "combats", "journal", "macros", "messages", "dice3d"];

export function createGame({ manifest, userId, version, diceSoNice, world }) {
  const getSubtypes = (name) => [
    name === "JournalEntryPage" ? "text" : "base",
    ...Object.keys(manifest.documentTypes?.[name] ?? {}),
  ];
  const packs = [
    ...(manifest.packs ?? []).map((metadata) => new CompendiumCollection(metadata, manifest.id)),
    ...(world.packs ?? []).map((pack) => new CompendiumCollection(pack, "world")),
  ];
  const game = {
    ready: false,
    view: "game",
    paused: false,
    version,
    release: createStrictProxy("game.release", { generation, version, build: Number(version.split(".")[1]) }),
    world: createStrictProxy("game.world", { id: "test-world", title: "Test World" }),
    system: manifest,
    documentTypes: Object.fromEntries(TYPED_DOCUMENT_NAMES.map((name) => [name, getSubtypes(name)])),
    modules: new Collection(diceSoNice ? [["dice-so-nice", { id: "dice-so-nice", active: true }]] : []),
    packs: new Collection(packs.map((pack) => [pack.collection, pack])),
    collections: new Collection(),
    socket: gameSocket,
    userId,
    i18n,
    settings,
    time,
    get user() {
      return this.users?.current ?? null;
    },
    get combat() {
      return this.combats?.active ?? null;
    },
  };
  return createStrictProxy("game", game, [...OPTIONAL_MEMBERS, manifest.id]);
}
