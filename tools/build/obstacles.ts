import type { PackObstacle } from "../content/obstacles.ts";
import { getIconPath } from "./icons.ts";
import { type EntryIdentity, type PackEntry, assignFolders, createIdentity } from "./pack-entry.ts";

export function createObstacleItem(
  identity: EntryIdentity,
  { id, name, icon, ...system }: PackObstacle,
): PackEntry & { type: string; system: object } {
  return { ...identity, name, type: "obstacle", img: getIconPath(icon), system };
}

export function getAdventureObstacleIdentity(ruleset: string, adventureId: string, id: string): EntryIdentity {
  return createIdentity("Item", ruleset, "adventure", adventureId, id);
}

export function createObstaclePack(ruleset: string, obstacles: readonly PackObstacle[]): PackEntry[] {
  const entriesWithFolder = obstacles.map((obstacle) => {
    const item = createObstacleItem(createIdentity("Item", ruleset, "obstacle", obstacle.id), obstacle);
    return [obstacle.challenge ? "Skill challenges" : "Obstacles", item] as const;
  });
  return assignFolders(`${ruleset}-obstacles`, "Item", entriesWithFolder);
}
