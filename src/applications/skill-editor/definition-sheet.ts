import type { Definition, DefinitionData } from "../../data/item/definition.ts";
import { RULESETS } from "../../rules/rulesets/index.ts";
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { FieldError, VALIDATION_MESSAGES } from "../../rules/validation/errors.ts";
import { getWorldRuleset } from "../../settings.ts";
import { notifyUser, reportError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID } from "../../utils/system.ts";
import {
  type ChangeActions,
  type FormControl,
  createActionHandlers,
  findEventControl,
  ignoreRepeatClicks,
} from "../api/actions.ts";
import { AutosaveSheetMixin, type SheetContext, pickImage } from "../api/autosave-sheet.ts";
import { confirmDeletion } from "../sheets/embedded-actions.ts";
import { addDraftEntry, removeDraftEntry, setDraftField } from "./draft-edits.ts";
import { type EditorFormContext, formatEditorError, prepareEditorFormContext } from "./form-context.ts";
import type { DefinitionDraft } from "./reference-options.ts";
import type { Shape } from "./schema-shape.ts";
import { type DefinitionType, deleteUneditedCopy, keepCopy } from "./world-items.ts";

const Base = AutosaveSheetMixin(foundry.applications.sheets.ItemSheetV2);
type BaseSheet = InstanceType<typeof Base>;

export type SheetRenderOptions = Parameters<BaseSheet["_prepareContext"]>[0];

/** Where a definition applies: in the world (`adds`, `replaces`), on one actor (`own`), or nowhere. */
export type DefinitionScope = "adds" | "replaces" | "own" | "ignored" | "pack";

/** The context of `partials/definition-form.hbs` and `partials/definition-error.hbs`. */
export interface DefinitionSheetContext extends foundry.applications.sheets.ItemSheetV2.RenderContext, SheetContext {
  rulesetName: string;
  scopeHint: string;
  /** Set if the Item replaces a built-in definition, which deleting it restores. */
  restoreLabel: string | null;
  error: string | null;
  /** Set if `error` is in unsaved changes. */
  discardLabel: string | null;
  form: EditorFormContext;
}

/** The editor of a skill or a condition. It saves each change that is valid, and keeps the others in a draft. */
export abstract class DefinitionSheet<Parsed extends Definition = Definition> extends Base {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "apt-item", "apt-editor"],
    position: { width: 920, height: 680 },
    window: { resizable: true },
    actions: createActionHandlers(
      ignoreRepeatClicks<DefinitionSheet>({
        pickImage({ document }) {
          keepCopy(document);
          return pickImage(document);
        },
        toggleExpanded(sheet, { path = "" }) {
          if (!sheet.#expandedPaths.delete(path)) sheet.expandSection(path);
          void sheet.render();
        },
        async addEntry(sheet, { path = "" }) {
          let entryPath = "";
          await sheet.#editDraft((draft) => {
            entryPath = addDraftEntry(sheet.shape, sheet.ruleset, draft, path);
            sheet.expandSection(entryPath);
          });
          await sheet.render();
          // The user can have focused another control during the save.
          if (sheet.element.querySelector(":focus:not([data-action=addEntry])")) return;
          sheet.element.querySelector<HTMLElement>(`[data-path="${entryPath}"] [data-action=toggleExpanded]`)?.focus();
        },
        async removeEntry(sheet, { path = "", name = "" }) {
          if (!(await confirmDeletion(name))) return;
          // The indexes of the later entries shift, so every entry of the list is collapsed.
          const listPath = path.replace(/\d+$/, "");
          for (const expandedPath of sheet.#expandedPaths)
            if (expandedPath.startsWith(listPath)) sheet.#expandedPaths.delete(expandedPath);
          await sheet.#editDraft((draft) => removeDraftEntry(draft, path));
        },
        discardDraft: (sheet) => sheet.#discardDraft(),
        async restoreBuiltIn({ document }) {
          if (await confirmDeletion(localize("Editor.Changes", { name: document.name }))) await document.delete();
        },
      }),
    ),
  };

  /** The edited definition while it is being saved or is invalid. Otherwise null. */
  #draft: DefinitionDraft | null = null;
  readonly #expandedPaths = new Set<string>();

  readonly changeActions: ChangeActions<DefinitionSheet> = {
    setField: (sheet, { path = "" }, _event, control) => sheet.setField(path, control),
  };

  protected abstract readonly type: DefinitionType;
  protected abstract readonly shape: Shape;

  protected abstract getScope(): DefinitionScope;

  /** Returns the first reference in `definition` to something that the world does not have. */
  protected abstract findReferenceError(definition: Parsed): FieldError | undefined;

  protected get definitionData(): DefinitionData<Parsed> {
    return this.document.system as unknown as DefinitionData<Parsed>;
  }

  /** The definition that the form shows. */
  protected get definition(): DefinitionDraft {
    return this.#draft ?? this.definitionData.definitionWithDefaults;
  }

  protected get ruleset(): Ruleset {
    return RULESETS.find(({ id }) => id === this.definitionData.ruleset) ?? getWorldRuleset();
  }

  protected expandSection(path: string): void {
    this.#expandedPaths.add(path);
  }

  /** Sets the field at `path` to the value of `control`. The draft is changed before this returns. */
  protected setField(path: string, control: FormControl): Promise<void> {
    return this.#editDraft((draft) => setDraftField(this.shape, this.ruleset, draft, path, control));
  }

  /** Returns the parsed definition, or the first error in its schema, id or references. */
  protected validateDraft(draft: DefinitionDraft): Parsed | FieldError {
    const parsed = this.definitionData.parseDefinition(draft);
    if (parsed instanceof FieldError) return parsed;
    if (this.document.findConflictingItem(parsed.id))
      return new FieldError("id", VALIDATION_MESSAGES.repeated, { found: parsed.id });
    return this.findReferenceError(parsed) ?? parsed;
  }

  #discardDraft(): void {
    this.#draft = null;
    void this.render();
  }

  /** Applies `mutate` to a copy of the definition, and saves the result if it is valid. */
  async #editDraft(mutate: (draft: DefinitionDraft) => void): Promise<void> {
    const draft = (this.#draft = structuredClone(this.definition));
    mutate(draft);
    void this.render();
    if (this.validateDraft(draft) instanceof FieldError) return;
    keepCopy(this.document);
    try {
      // A recursive update would keep the keys that the draft has deleted.
      await this.document.update(
        { system: { ...this.definitionData._source, definition: draft } },
        { recursive: false, diff: false },
      );
    } finally {
      if (this.#draft === draft) this.#discardDraft();
    }
  }

  protected override async _prepareContext(options: SheetRenderOptions): Promise<DefinitionSheetContext> {
    const context = await super._prepareContext(options);
    const { ruleset, definition: draft, type } = this;
    const result = this.validateDraft(draft);
    const error = result instanceof FieldError ? result : null;
    const scope = this.getScope();
    return {
      ...context,
      name: this.document.name,
      img: this.document.img,
      readOnly: !this.isEditable,
      rulesetName: localize(`Ruleset.${ruleset.id}.name`),
      scopeHint: localize(scope === "pack" || scope === "own" ? `Editor.Standing.${scope}` : `Editor.${type}.${scope}`),
      restoreLabel: scope === "replaces" ? localize(`Editor.${type}.restore`) : null,
      error:
        error && localize(this.#draft ? "Editor.Unsaved" : `Editor.${type}.broken`, { why: formatEditorError(error) }),
      discardLabel: error && this.#draft && localize(`Editor.${type}.discard`),
      form: prepareEditorFormContext({ ruleset, draft, expandedPaths: this.#expandedPaths, error }, this.shape, draft),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // A new name can still be in flight when the sheet closes.
    this.element.addEventListener("change", (event) => {
      if (findEventControl(event)?.name) keepCopy(this.document);
    });
  }

  protected override _onClose(options: Parameters<BaseSheet["_onClose"]>[0]): void {
    super._onClose(options);
    if (this.#draft && this.validateDraft(this.#draft) instanceof FieldError)
      notifyUser("warn", localize("Editor.LeftUnsaved", { name: this.document.name }));
    deleteUneditedCopy(this.document).catch(reportError);
  }
}
