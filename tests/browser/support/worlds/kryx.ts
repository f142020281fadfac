/** A Kryx world with a scene, for tests of uses, targets and observers. */
import { type Data, createCharacter, createNpc, mergeActors } from "../builders/actors.ts";
import { createSceneSeed, layOutTokens } from "../builders/scenes.ts";
import { createPlayers } from "../builders/worlds.ts";
import type { TestHarness } from "../harness.ts";

/**
 * Player 1's character. At level 5, capable adds 1 and proficient 2, which gives Athletics and Brawn +5, Stealth and
 * Swords +4, Medicine, Nimbleness and Sleight of hand +3, and Arcana, Engineering and Lore (Undead) +2.
 */
export function createKryxWren(overrides: Data = {}, system: Data = {}) {
  const kryx = {
    abilities: { str: 3, dex: 2, con: 1, int: 1, wis: 2, cha: 0 },
    ranks: {
      athletics: "proficient",
      brawn: "proficient",
      stealth: "proficient",
      medicine: "capable",
      nimbleness: "capable",
      "sleight-of-hand": "capable",
      arcana: "capable",
      engineering: "capable",
      deception: "capable",
    },
    subjects: {
      swords: { skill: "weapons", name: "Swords", rank: "capable" },
      undead: { skill: "lore", name: "Undead", rank: "capable" },
    },
  };
  return createCharacter("Wren", { level: 5, pool: { value: 3, max: 3 }, kryx, ...system }, overrides);
}

/** Player 2's character: level 3, 4 of 20 health, Wisdom 2, and trained only in Perception. */
export function createKryxBram(overrides: Data = {}) {
  const kryx = { abilities: { wis: 2 }, ranks: { perception: "capable" } };
  return createCharacter("Bram", { level: 3, health: { value: 4, max: 20 }, kryx }, overrides);
}

/** An untrained NPC, whose passives are 11 plus an ability. */
export function createKryxNpc(name: string, abilities: Data = {}, system: Data = {}) {
  return createNpc(name, { level: 1, health: { value: 16, max: 16 }, defense: 14, kryx: { abilities }, ...system });
}

interface KryxWorldOptions {
  /** Additional actors. One named Wren or Bram replaces the default. */
  actors?: Data[];
  /** The tokens other than Wren's and Bram's. By default each additional actor has one. */
  tokens?: Data[];
  combats?: Data[];
  items?: Data[];
  settings?: Data;
}

export function seedKryxWorld(
  harness: TestHarness,
  { actors = [], tokens, combats = [], items = [], settings }: KryxWorldOptions = {},
) {
  const allActors = mergeActors([createKryxWren(), createKryxBram()], actors);
  const otherTokens = tokens ?? allActors.slice(2).map(({ name }) => ({ actorId: name }));
  harness.seedWorld({
    actors: allActors,
    users: createPlayers(["Wren", "Bram"]),
    ...createSceneSeed(layOutTokens([{ actorId: "Wren" }, { actorId: "Bram" }, ...otherTokens])),
    combats,
    items,
    settings,
  });
}
