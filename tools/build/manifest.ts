/** Generates the `packs` and `packFolders` of `system.json` from the contents of packs/. */
import { RULESETS } from "../../src/rules/rulesets/index.ts";
import { localize } from "./translations.ts";

/** Settings by pack name suffix. Players may not browse packs that could reveal secrets. */
const PACK_SETTINGS = {
  rules: { label: "Rules", type: "JournalEntry", players: "OBSERVER" },
  actors: { label: "Actors", type: "Actor", players: "NONE" },
  skills: { label: "Skills", type: "Item", players: "NONE" },
  conditions: { label: "Conditions", type: "Item", players: "NONE" },
  gear: { label: "Gear", type: "Item", players: "OBSERVER" },
  obstacles: { label: "Obstacles", type: "Item", players: "NONE" },
  adventure: { label: "Adventure", type: "Adventure", players: "NONE" },
};

const MACRO_PACK_SETTINGS = { label: "Macros", type: "Macro", players: "OBSERVER" };

interface PackManifest {
  name: string;
  label: string;
  path: string;
  type: string;
  system: string;
  ownership: Record<string, string>;
}

interface PackFolder {
  name: string;
  sorting: "m";
  color?: string;
  packs: string[];
  folders?: PackFolder[];
}

function createPackManifest(
  name: string,
  title: string,
  { label, type, players }: typeof MACRO_PACK_SETTINGS,
): PackManifest {
  const ownership = { PLAYER: players, ASSISTANT: "OWNER" };
  return { name, label: `${title} ${label}`, path: `packs/${name}`, type, system: "aptitude", ownership };
}

/** Lists the packs that have entries, with a sidebar folder for each rule set. */
export function listPacks(entries: ReadonlyMap<string, unknown[]>): {
  packs: PackManifest[];
  packFolders: PackFolder[];
} {
  const groups = RULESETS.map(({ id }) => ({
    name: localize(id, "title"),
    packs: Object.entries(PACK_SETTINGS)
      .map(([kind, settings]) => createPackManifest(`${id}-${kind}`, localize(id, "title"), settings))
      .filter(({ name }) => entries.get(name)?.length),
  }));
  const folders = groups.map(({ name, packs }): PackFolder => ({
    name,
    sorting: "m",
    packs: packs.map((pack) => pack.name),
  }));
  return {
    packs: [...groups.flatMap(({ packs }) => packs), createPackManifest("macros", "Aptitude", MACRO_PACK_SETTINGS)],
    packFolders: [{ name: "Aptitude", sorting: "m", color: "#23272f", packs: ["macros"], folders }],
  };
}
