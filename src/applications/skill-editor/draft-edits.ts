/** The mutations that the editor's controls apply to a draft. A path is a dotted list of keys and indexes. */
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { normalizeText, parseNumber } from "../../rules/validation/text.ts";
import { type FormControl, isChecked } from "../api/actions.ts";
import { localizeRuntimeKey } from "../api/labels.ts";
import { type DefinitionDraft, getReferenceOptions } from "./reference-options.ts";
import { type DraftObject, type Shape, findShape, getFieldShapes } from "./schema-shape.ts";

/** Returns the object or array that contains the value at `path`, and the value's key in it. */
function resolvePath(draft: DefinitionDraft, path: string): [parent: DraftObject, key: string] {
  const keys = path.split(".");
  const key = keys.pop() ?? "";
  return [keys.reduce<DraftObject>((parent, segment) => parent[segment] as DraftObject, draft), key];
}

/** Replaces typographic operators and quotes with ASCII. */
function normalizeFormula(formula: string): string {
  const replacements: Record<string, string> = { "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "‘": "'", "’": "'" };
  return normalizeText(formula)
    .replace(/[×÷≤≥‘’]/g, (character) => replacements[character] ?? character)
    .trim();
}

/** Returns undefined to delete the field. Invalid input is returned as text, so that the schema reports the error. */
function readControlValue(shape: Shape, control: FormControl, previousValue: unknown): unknown {
  const lines = control.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  // A switch with no default is stored only while it is on.
  if (shape.kind === "boolean")
    return isChecked(control) || (shape.optional && shape.defaultValue === undefined ? undefined : false);
  if (control.type === "checkbox")
    return [...new Set([previousValue ?? [], control.value].flat())].filter(
      (id) => id !== control.value || isChecked(control),
    );
  if (lines.length === 0) return shape.optional || shape.kind !== "text" ? undefined : "";
  if (shape.kind === "list") return lines;
  if (shape.kind === "number") return parseNumber(control.value) ?? control.value;
  if (shape.kind === "formula") return normalizeFormula(control.value);
  if (shape.kind !== "values") return shape.kind === "text" ? control.value : control.value.trim();
  return Object.fromEntries(
    lines
      .map((line) => /^(\w*)\s*[=:]?(.*)$/s.exec(line) ?? [])
      .map(([, name = "", formula = ""]) => [name, normalizeFormula(formula)]),
  );
}

/** The minimal valid entry for the field `key`, to follow `siblings`. */
function createEntry(
  ruleset: Ruleset,
  draft: DefinitionDraft,
  key: string,
  shape: Shape,
  siblings: readonly DraftObject[],
  initialValues: DraftObject = {},
): DraftObject {
  const entry = { ...initialValues };
  const idPrefix = key === "focuses" ? "focus" : key.toLowerCase().slice(0, -1);
  let idSuffix = 1;
  // The id must be unique in the whole skill, because a use shares its ids with the skill's `always`.
  while (JSON.stringify(draft).includes(`"${idPrefix}${idSuffix}"`)) idSuffix += 1;

  for (const [name, field] of Object.entries(getFieldShapes(shape, entry))) {
    if (name in entry || field.optional) continue;
    if (field.kind === "list") entry[name] = [createEntry(ruleset, draft, name, field.item, [])];
    else if (field.kind === "choice") entry[name] = field.options[0];
    else if (field.kind === "number") entry[name] = name === "value" ? 15 : 1;
    else if (name === "id") entry[name] = `${idPrefix}${idSuffix}`;
    else
      entry[name] =
        getReferenceOptions(name, ruleset, draft, entry)?.[0]?.id ?? localizeRuntimeKey(`Editor.One.${key}`);
  }
  if (key === "followUps") entry.save = ruleset.saves[0]?.id;
  if (key === "effects") entry.selectors = ["all"];
  if (key === "incomingEffects") entry.selectors = ["attack"];
  if (key === "eachTurn") entry.dice = "1d6";
  if (key === "bands" && siblings.length > 0) entry.min = Number(siblings.at(-1)?.min ?? 5) + 5;
  return entry;
}

/** Sets the field at `path` to the value of `control`. */
export function setDraftField(
  rootShape: Shape,
  ruleset: Ruleset,
  draft: DefinitionDraft,
  path: string,
  control: FormControl,
): void {
  const shape = findShape(rootShape, draft, path.split("."));
  const [parent, key] = resolvePath(draft, path);
  const parentShape = findShape(rootShape, draft, path.split(".").slice(0, -1));
  if (!shape || (control.type === "select-one" && parent[key] === control.value)) return;
  if (parentShape?.kind === "variant" && key === "type") {
    // Each type of consequence has its own fields, so the entry is replaced.
    const [list, index] = resolvePath(draft, path.slice(0, -".type".length));
    list[index] = createEntry(ruleset, draft, "consequences", parentShape, [], { type: control.value });
    return;
  }
  const value = readControlValue(shape, control, parent[key]);
  if (value === undefined) Reflect.deleteProperty(parent, key);
  else parent[key] = value;
  // A follow-up has a skill or a save, so setting one deletes the other.
  if (value && /followUps\.\d+\.(skill|save)$/.test(path))
    for (const otherKey of ["use", key === "save" ? "skill" : "save"]) Reflect.deleteProperty(parent, otherKey);
}

/** Appends an entry to the list at `path`, or creates the group at `path`. Returns the path of the new entry. */
export function addDraftEntry(rootShape: Shape, ruleset: Ruleset, draft: DefinitionDraft, path: string): string {
  const shape = findShape(rootShape, draft, path.split("."));
  const [parent, key] = resolvePath(draft, path);
  if (shape?.kind !== "list") {
    if (shape) parent[key] = createEntry(ruleset, draft, key, shape, []);
    return path;
  }
  const siblings = (parent[key] ?? []) as DraftObject[];
  parent[key] = [...siblings, createEntry(ruleset, draft, key, shape.item, siblings)];
  return `${path}.${siblings.length}`;
}

export function removeDraftEntry(draft: DefinitionDraft, path: string): void {
  const [parent, key] = resolvePath(draft, path);
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
}
