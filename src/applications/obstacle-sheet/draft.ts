/** Unsaved edits of an obstacle's `system`, and the update that stores them. A path is dotted, and relative to `system`. */
import { isJsonObject } from "../../data/chat-message/patch.ts";
import { Obstacle } from "../../rules/schemas/obstacle.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { getOwnProperty, parseSchema } from "../../rules/validation/fields.ts";
import { createKeyDeletion } from "../../utils/compatibility.ts";

/** Part of a definition that can be invalid. */
export type DraftObject = Readonly<Record<string, unknown>>;

/** The new value of `path`. Undefined deletes the key. */
export type DraftEdit = readonly [path: string, value: unknown];

export function toDraftObject(value: unknown): DraftObject {
  return isJsonObject(value) ? value : {};
}

export function getDraftValue(draft: unknown, path: string): unknown {
  return path.split(".").reduce((parent, key) => getOwnProperty(toDraftObject(parent), key), draft);
}

function copyWithValue(parent: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const object = toDraftObject(parent);
  const child = copyWithValue(getOwnProperty(object, key), rest, value);
  if (child !== undefined) return { ...object, [key]: child };
  if (!Object.hasOwn(object, key)) return parent;
  return Object.fromEntries(Object.entries(object).filter(([other]) => other !== key));
}

export function applyEdits(source: DraftObject, edits: readonly DraftEdit[]): DraftObject {
  return edits.reduce((draft, [path, value]) => toDraftObject(copyWithValue(draft, path.split("."), value)), source);
}

export function findDraftError(draft: DraftObject): FieldError | undefined {
  try {
    parseSchema(Obstacle, draft, "system");
    return undefined;
  } catch (error) {
    if (error instanceof FieldError) return error;
    throw error;
  }
}

/** Each approach is validated separately, so an invalid one does not block the edits of the others. */
export function selectValidEdits(source: DraftObject, edits: readonly DraftEdit[]): DraftEdit[] {
  const draft = applyEdits(source, edits);
  return edits.filter(([path]) => {
    const rootPath = path.split(".", 2).join(".");
    return !findDraftError(applyEdits({}, [[rootPath, getDraftValue(draft, rootPath)]]));
  });
}

/** The update that changes `before` to `after`. Foundry merges an update, so a removed key needs a deletion. */
export function createDraftUpdate(before: DraftObject, after: DraftObject, path = "system"): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [oldValue, newValue] = [getOwnProperty(before, key), getOwnProperty(after, key)];
    if (oldValue === newValue) continue;
    if (newValue === undefined) Object.assign(update, createKeyDeletion(path, key));
    else if (isJsonObject(oldValue) && isJsonObject(newValue))
      Object.assign(update, createDraftUpdate(oldValue, newValue, `${path}.${key}`));
    else update[`${path}.${key}`] = newValue;
  }
  return update;
}
