import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import type { ValidationErrors } from "../../src/rules/schemas/validate-skill.ts";
import { Id, Integer, Label, Text } from "../../src/rules/validation/fields.ts";
import { parseEntries, readEntrySources } from "./entries.ts";
import { validateIcon, validateIds, validateUniqueIds } from "./validators.ts";

/**
 * `text` is Markdown, in which `@UUID[actors/guard]` and `@UUID[gear/rope]` refer to entries of the rule set's packs,
 * and `@Embed[obstacles/lock]` to one of the adventure's obstacles.
 */
const AdventurePage = v.strictObject({ id: Id, name: Label, text: v.string() });

/** A copy of the rule set's obstacle with `id`. */
const AdventureObstacle = v.strictObject({ id: Id, name: Label, notes: v.optional(Text) });

const Coordinates = v.strictTuple([Integer, Integer, Integer, Integer]);

/** Every length is in grid squares. A `line` is x0, y0, x1, y1, and a `rectangle` is x, y, width, height. */
const AdventureScene = v.strictObject({
  name: Label,
  grid: v.strictObject({ distance: Integer, units: Label }),
  size: v.strictTuple([Integer, Integer]),
  walls: v.array(
    v.strictObject({ line: Coordinates, door: v.optional(v.picklist(["locked", "secret"])), obstacle: v.optional(Id) }),
  ),
  regions: v.array(v.strictObject({ rectangle: Coordinates, obstacle: Id })),
});

const Adventure = v.strictObject({
  id: Id,
  name: Label,
  icon: v.optional(Id),
  description: v.optional(Text, ""),
  obstacles: v.optional(v.array(AdventureObstacle), () => []),
  scene: v.optional(AdventureScene),
  pages: v.array(AdventurePage),
});

export type AdventureScene = v.InferOutput<typeof AdventureScene>;
export type Adventure = v.InferOutput<typeof Adventure>;

export function getAdventurePath(directory: string): string {
  return path.join(directory, "adventure.yaml");
}

function* validateAdventure(
  { icon, obstacles, scene, pages }: Adventure,
  obstacleIds: readonly string[],
): ValidationErrors {
  const ownIds = obstacles.map(({ id }) => id);
  yield* validateIcon(icon);
  yield* validateUniqueIds(
    pages.map(({ id }) => id),
    "pages",
  );
  yield* validateUniqueIds(ownIds, "obstacles");
  yield* validateIds(ownIds, obstacleIds, "obstacles");
  const placements = scene ? [...scene.walls, ...scene.regions] : [];
  yield* validateIds(
    placements.flatMap(({ obstacle }) => obstacle ?? []),
    ownIds,
    "scene",
  );
  for (const { id, text } of pages) {
    const embeddedIds = [...text.matchAll(/@Embed\[([^\]]*)\]/g)].map(([, target = ""]) => target);
    yield* validateIds(
      embeddedIds,
      ownIds.map((ownId) => `obstacles/${ownId}`),
      `pages.${id}.text`,
    );
  }
}

/**
 * Loads the adventures of the rule set in `directory`, if it has any.
 * @param obstacleIds The ids of the rule set's obstacles.
 */
export function loadAdventures(directory: string, obstacleIds: readonly string[] = []): Adventure[] {
  const file = getAdventurePath(directory);
  if (!existsSync(file)) return [];
  return parseEntries(readEntrySources(file), Adventure, (adventure) => validateAdventure(adventure, obstacleIds));
}
