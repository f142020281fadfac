/** Links an obstacle to a door, a token or a Region. */
import { ObstacleData } from "../data/item/obstacle.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { OBSTACLE_BEHAVIOR_TYPE, OBSTACLE_FLAG_PATH, type Placement, getPlacementLink } from "../world/obstacles.ts";

export type PlacementTarget = Placement | RegionDocument.Implementation;

/** The obstacle Item with `uuid`, in the world or in a compendium. Null for any other document. */
export async function loadObstacleItem(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await foundry.utils.fromUuid(uuid);
  const item = found as Item.Implementation | null;
  return item?.system instanceof ObstacleData && !item.parent ? item : null;
}

/** Imports a compendium's `item` once. Each placement has its own state, so they can share the copy. */
async function obtainWorldItem(item: Item.Implementation): Promise<Item.Implementation> {
  if (!item.pack) return item;
  const { items } = getGame();
  const imported =
    items.find(({ _stats }) => _stats.compendiumSource === item.uuid) ??
    (await Item.implementation.create(items.fromCompendium(item, { clearFolder: true }) as Item.CreateData));
  if (!imported) throw new UserFacingError("WriteFailed");
  return imported;
}

/** Replaces any obstacle that `target` has. A Region without an obstacle behaviour gets one. */
export async function placeObstacle(item: Item.Implementation, target: PlacementTarget): Promise<void> {
  const { uuid, name } = await obtainWorldItem(item);
  if (target.documentName === "Region") {
    const behavior = target.behaviors.find(({ type }) => (type as string) === OBSTACLE_BEHAVIOR_TYPE);
    if (behavior) return placeObstacle(item, behavior);
    const source: object = { name, type: OBSTACLE_BEHAVIOR_TYPE, system: { obstacle: uuid } };
    await target.createEmbeddedDocuments("RegionBehavior", [source as RegionBehavior.CreateData]);
    return;
  }
  const path = target.documentName === "RegionBehavior" ? "system.obstacle" : OBSTACLE_FLAG_PATH;
  await (target as { update(changes: object): Promise<unknown> }).update({ [path]: uuid });
}

/** If `placement` links a compendium's obstacle, which cannot keep a state, links the world's copy instead. */
export async function importLinkedObstacle(placement: Placement): Promise<void> {
  const link = getPlacementLink(placement);
  const item = link.startsWith("Compendium.") ? await loadObstacleItem(link) : null;
  if (item) await placeObstacle(item, placement);
}
