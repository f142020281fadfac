/** The world Items through which a GM edits built-in skills and conditions. */
import { ConditionData } from "../../data/item/condition.ts";
import { type Definition, DefinitionData } from "../../data/item/definition.ts";
import { getWorldRuleset } from "../../settings.ts";
import { cloneAsJson, getGame } from "../../utils/system.ts";
import { openSheet } from "../api/windows.ts";

export type DefinitionType = "skill" | "condition";

/** The serialized content of each copy that this client has created and not edited, by Item id. */
const uneditedCopies = new Map<string | null, string>();

function serializeItem({ name, img, _source }: Item.Implementation): string {
  return JSON.stringify([name, img, _source.system]);
}

/** Opens the world's Item for `builtIn`. If there is none, creates a copy of `builtIn` with the image `img`. */
export async function openWorldItem(type: DefinitionType, builtIn: Definition, img: string): Promise<void> {
  const ruleset = getWorldRuleset().id;
  const { name, ...definition } = builtIn;
  const isMatch = ({ type: itemType, system }: Item.Implementation): boolean =>
    itemType === type &&
    system instanceof DefinitionData &&
    system.ruleset === ruleset &&
    system.definitionWithDefaults.id === builtIn.id &&
    (!(system instanceof ConditionData) || system.isAuthoritative);
  const existingItem = getGame().items.contents.findLast(isMatch);
  if (existingItem) return openSheet(existingItem);
  const copy = await Item.implementation.create({ name, type, img, system: cloneAsJson({ ruleset, definition }) });
  if (copy) uneditedCopies.set(copy.id, serializeItem(copy));
  await openSheet(copy);
}

/** Marks `item` as edited, so that `deleteUneditedCopy` keeps it. */
export function keepCopy({ id }: Item.Implementation): void {
  uneditedCopies.delete(id);
}

/** Deletes `item` if `openWorldItem` created it and no user has changed it. */
export async function deleteUneditedCopy(item: Item.Implementation): Promise<void> {
  const isUnedited = uneditedCopies.get(item.id) === serializeItem(item);
  keepCopy(item);
  if (isUnedited && getGame().items.has(item.id ?? "")) await item.delete();
}
