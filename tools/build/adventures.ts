/** Builds an Adventure document. Importing one keeps its documents' ids, on which its embeds and placements depend. */
import type { Adventure, AdventureScene } from "../content/adventures.ts";
import type { PackObstacle } from "../content/obstacles.ts";
import { SYSTEM_ID } from "../paths.ts";
import { getIconPath } from "./icons.ts";
import { createAdventureJournal, createJournalEntry } from "./journal/journals.ts";
import { createObstacleItem, getAdventureObstacleIdentity } from "./obstacles.ts";
import { type PackEntry, createIdentity, createStableId } from "./pack-entry.ts";

const GRID_SIZE_PX = 100;
/** `door` is one of Foundry's `WALL_DOOR_TYPES`, and `ds` one of its `WALL_DOOR_STATES`. */
const DOOR_FIELDS = { locked: { door: 1, ds: 2 }, secret: { door: 2, ds: 0 } };

function toPixels(squares: number): number {
  return squares * GRID_SIZE_PX;
}

/** @param getItem Returns the adventure's Item for an obstacle's id. */
function createScene(
  sceneId: string,
  { name, grid, size: [width, height], walls, regions }: AdventureScene,
  getItem: (id: string) => PackEntry,
): object {
  return {
    _id: sceneId,
    name,
    width: toPixels(width),
    height: toPixels(height),
    // Coordinates include the padding, so without any they start at the map's corner.
    padding: 0,
    grid: { ...grid, size: GRID_SIZE_PX },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    walls: walls.map(({ line, door, obstacle }) => ({
      _id: createStableId(sceneId, "wall", line.join()),
      c: line.map(toPixels),
      ...(door && DOOR_FIELDS[door]),
      flags: obstacle === undefined ? {} : { [SYSTEM_ID]: { obstacle: `Item.${getItem(obstacle)._id}` } },
    })),
    regions: regions.map(({ rectangle, obstacle }) => {
      const [x, y, regionWidth, regionHeight] = rectangle.map(toPixels);
      const item = getItem(obstacle);
      const _id = createStableId(sceneId, "region", rectangle.join());
      const behavior = { type: `${SYSTEM_ID}.obstacle`, system: { obstacle: `Item.${item._id}` } };
      return {
        _id,
        name: item.name,
        shapes: [{ type: "rectangle", x, y, width: regionWidth, height: regionHeight }],
        behaviors: [{ _id: createStableId(_id, "behavior"), ...behavior }],
      };
    }),
  };
}

/** The documents of an Adventure are stored inside it, and so have no database key of their own. */
function omitKeys(document: object): object {
  return JSON.parse(JSON.stringify(document, (key, value: unknown) => (key === "_key" ? undefined : value))) as object;
}

export function createAdventureEntry(
  ruleset: string,
  adventure: Adventure,
  obstacles: readonly PackObstacle[],
): PackEntry & Record<string, unknown> {
  const { id, name, icon, description, scene } = adventure;
  const getItem = (obstacleId: string): PackEntry => {
    const base = obstacles.find((obstacle) => obstacle.id === obstacleId);
    const copy = adventure.obstacles.find((obstacle) => obstacle.id === obstacleId);
    if (!base || !copy) throw new Error(`The adventure "${id}" has no obstacle "${obstacleId}".`);
    const identity = getAdventureObstacleIdentity(ruleset, id, obstacleId);
    return createObstacleItem(identity, { ...base, name: copy.name, notes: copy.notes ?? base.notes });
  };
  const identity = createIdentity("Adventure", ruleset, "adventure", id);
  const sceneId = createStableId(identity._id, "scene");
  return {
    ...identity,
    name,
    ...(icon !== undefined && { img: getIconPath(icon) }),
    description,
    items: adventure.obstacles.map((obstacle) => omitKeys(getItem(obstacle.id))),
    journal: [omitKeys(createJournalEntry(createAdventureJournal(ruleset, adventure)))],
    scenes: scene ? [{ ...createScene(sceneId, scene, getItem), _stats: identity._stats }] : [],
  };
}
