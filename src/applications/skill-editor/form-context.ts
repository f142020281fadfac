/** The context of the editor's form: a skill definition as a tree of controls. Collapsed sections have no children. */
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import type { FieldError } from "../../rules/validation/errors.ts";
import { formatFieldError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { type SelectOption, localizeRuntimeKey } from "../api/labels.ts";
import { type ReferenceOption, type DefinitionDraft, getReferenceOptions } from "./reference-options.ts";
import { type DraftObject, type Shape, getFieldShapes } from "./schema-shape.ts";

export interface EditorState {
  ruleset: Ruleset;
  draft: DefinitionDraft;
  /** The paths of the expanded sections. */
  expandedPaths: ReadonlySet<string>;
  error: FieldError | null;
}

/** The two forms that `FieldError.field` can take for one field. */
interface FieldLocation {
  /** With list entries by index, as in schema errors: `uses.0.name`. */
  path: string;
  /** With list entries by id, as in reference errors: `uses.climb.name`. */
  idPath: string;
}

interface ControlContext {
  path: string;
  label: string;
  error: string | null;
  widget: "multiSelect" | "select" | "checkbox" | "textarea" | "input";
  /** Empty unless `widget` is "multiSelect" or "select". */
  options: SelectOption[];
  /** In the order of selection, because a skill's first ability is its default. */
  selectedLabels: string[];
  /** Adds an empty option to a select. */
  allowsBlank: boolean;
  isFormula: boolean;
  /** The state of a checkbox, or else text with one line for each entry. */
  value: unknown;
}

/** A collapsible group, or one entry of a list of groups. */
interface SectionContext {
  path: string;
  title: string;
  /** The type of entry, such as "Use". Null if `title` is the same. */
  typeLabel: string | null;
  error: string | null;
  /** Null while the section is collapsed. */
  form: EditorFormContext | null;
}

interface AddButtonContext {
  path: string;
  label: string;
}

/** The context of `partials/editor.hbs`, which is recursive. */
export interface EditorFormContext {
  controls: ControlContext[];
  checkboxes: ControlContext[];
  sections: SectionContext[];
  addButtons: AddButtonContext[];
  /** An error in one of the lists as a whole. */
  error: string | null;
}

function getChildLocation({ path, idPath }: FieldLocation, key: string | number, id: unknown = key): FieldLocation {
  return { path: `${path}${path && "."}${key}`, idPath: `${idPath}${idPath && "."}${String(id)}` };
}

/** The localized message of the state's error, if it is at the location or, with `includeChildren`, below it. */
function findErrorMessage(
  { error }: EditorState,
  { path, idPath }: FieldLocation,
  includeChildren: boolean,
): string | null {
  if (!error) return null;
  const isMatch = (prefix: string): boolean =>
    error.field === prefix || (includeChildren && error.field.startsWith(`${prefix}.`));
  return [path, idPath].some(isMatch) ? formatFieldError(error) : null;
}

/** The message of `error` with the label of its field, or with the path if the form has no such field. */
export function formatEditorError(error: FieldError): string {
  const key = `Editor.Field.${error.field.replace(/\.\d+$/, "").replace(/.*\./, "")}` as const;
  const field = getGame().i18n.has(`APTITUDE.${key}`) ? localizeRuntimeKey(key) : error.field;
  return localize("Editor.Invalid", { field, problem: formatFieldError(error) });
}

/** One `name = formula` for each line. */
function formatFormulaRecord(formulas: unknown): string {
  return Object.entries(formulas ?? {})
    .map(([name, formula]) => `${name} = ${String(formula)}`)
    .join("\n");
}

/** The values that a field or its entries can have. Undefined if the user types them. */
function findFieldOptions(
  { ruleset, draft }: EditorState,
  key: string,
  shape: Shape,
  parent: DraftObject,
): ReferenceOption[] | undefined {
  const itemShape = shape.kind === "list" ? shape.item : shape;
  if (itemShape.kind === "choice")
    return itemShape.options.map((id) => ({ id, name: localizeRuntimeKey(`Editor.Option.${id}`) }));
  return itemShape.kind === "line" ? getReferenceOptions(key, ruleset, draft, parent) : undefined;
}

function getWidget({ kind }: Shape, hasOptions: boolean): ControlContext["widget"] {
  if (hasOptions) return kind === "list" ? "multiSelect" : "select";
  if (kind === "boolean") return "checkbox";
  return ["text", "values", "list"].includes(kind) ? "textarea" : "input";
}

function prepareControlContext(
  state: EditorState,
  key: string,
  shape: Shape,
  parent: DraftObject,
  location: FieldLocation,
): ControlContext {
  const value = parent[key] ?? shape.defaultValue;
  const values = [value ?? []].flat() as unknown[];
  const validOptions = findFieldOptions(state, key, shape, parent);
  // An id that no longer exists stays in the list, so that saving another field does not lose it.
  const invalidOptions = values
    .filter((id) => !validOptions?.some((option) => option.id === id))
    .map((id) => ({ id: String(id), name: String(id) }));
  const options = (validOptions ? [...validOptions, ...invalidOptions] : []).map(({ id, name }) => ({
    value: id,
    label: name,
    selected: values.includes(id),
  }));
  return {
    path: location.path,
    label: localizeRuntimeKey(
      `Editor.Field.${key === "automatic" && shape.kind === "formula" ? "automaticWhen" : key}`,
    ),
    error: findErrorMessage(state, location, true),
    widget: getWidget(shape, validOptions !== undefined),
    options,
    selectedLabels: values.map((id) => options.find((option) => option.value === id)?.label ?? ""),
    allowsBlank: shape.optional && (shape.defaultValue ?? null) === null,
    isFormula: shape.kind === "formula" || shape.kind === "values",
    value: shape.kind === "values" ? formatFormulaRecord(value) : shape.kind === "boolean" ? value : values.join("\n"),
  };
}

function findSectionTitle(key: string, entry: DraftObject): string | undefined {
  const consequenceType = key === "consequences" && localizeRuntimeKey(`Editor.Option.${String(entry.type)}`);
  return [entry.name, entry.label, consequenceType, entry.text, key !== "ladders" && entry.id].find(
    (title): title is string => typeof title === "string" && title !== "",
  );
}

function prepareSectionContext(
  state: EditorState,
  key: string,
  shape: Shape,
  entry: DraftObject,
  location: FieldLocation,
): SectionContext {
  const isExpanded = state.expandedPaths.has(location.path) || findErrorMessage(state, location, true) !== null;
  const typeLabel = localizeRuntimeKey(`Editor.One.${key}`);
  const title = findSectionTitle(key, entry) ?? typeLabel;
  return {
    path: location.path,
    title,
    typeLabel: title === typeLabel ? null : typeLabel,
    error: findErrorMessage(state, location, false),
    form: isExpanded ? prepareEditorFormContext(state, shape, entry, location) : null,
  };
}

/** The form for the fields of `parent`, which is the draft or an object within it. */
export function prepareEditorFormContext(
  state: EditorState,
  shape: Shape,
  parent: DraftObject,
  parentLocation: FieldLocation = { path: "", idPath: "" },
): EditorFormContext {
  const form: EditorFormContext = { controls: [], checkboxes: [], sections: [], addButtons: [], error: null };
  for (const [key, field] of Object.entries(getFieldShapes(shape, parent))) {
    // The sheet's header edits the skill's name.
    if (parentLocation.path === "" && key === "name") continue;
    const location = getChildLocation(parentLocation, key);
    const value = parent[key];
    const createAddButton = (): AddButtonContext => ({
      path: location.path,
      label: localizeRuntimeKey(`Editor.One.${key}`),
    });
    if (field.kind === "group") {
      if (value === undefined) form.addButtons.push(createAddButton());
      else form.sections.push(prepareSectionContext(state, key, field, value as DraftObject, location));
    } else if (field.kind === "list" && ["group", "variant"].includes(field.item.kind)) {
      for (const [index, entry] of (Array.isArray(value) ? (value as DraftObject[]) : []).entries()) {
        const entryLocation = getChildLocation(location, index, key === "consequences" ? index : (entry.id ?? index));
        form.sections.push(prepareSectionContext(state, key, field.item, entry, entryLocation));
      }
      form.error ??= findErrorMessage(state, location, false);
      form.addButtons.push(createAddButton());
    } else {
      const control = prepareControlContext(state, key, field, parent, location);
      form[control.widget === "checkbox" ? "checkboxes" : "controls"].push(control);
    }
  }
  return form;
}
