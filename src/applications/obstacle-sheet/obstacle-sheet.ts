import { DATA_FORMAT } from "../../data/format.ts";
import type { ObstacleData } from "../../data/item/obstacle.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { parseNumber } from "../../rules/validation/text.ts";
import { enqueueWrite } from "../../sockets/write-queue.ts";
import { UserFacingError, getErrorMessage, notifyUser } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { findObstacle, isObstacleRevealed } from "../../world/obstacles.ts";
import {
  type ChangeActions,
  type FormControl,
  createActionHandlers,
  findEventControl,
  ignoreRepeatClicks,
} from "../api/actions.ts";
import { AutosaveSheetMixin, type SheetContext, pickImage } from "../api/autosave-sheet.ts";
import { parseCheckOption } from "../dialogs/check-options.ts";
import { OBSTACLE_ACTIONS } from "../obstacles/panel-actions.ts";
import { type ObstaclePanelContext, prepareObstaclePanelContext } from "../obstacles/panel-context.ts";
import { confirmDeletion } from "../sheets/embedded-actions.ts";
import {
  type DraftEdit,
  type DraftObject,
  applyEdits,
  createDraftUpdate,
  findDraftError,
  selectValidEdits,
} from "./draft.ts";
import type { InvalidInput } from "./field-context.ts";
import { type ObstacleFormContext, prepareObstacleFormContext } from "./form-context.ts";
import { createAdditionEdit, createRemovalEdits, createRepairEdits, readControlEdits } from "./form-edits.ts";

const Base = AutosaveSheetMixin(foundry.applications.sheets.ItemSheetV2);
type BaseSheet = InstanceType<typeof Base>;

interface ObstacleSheetContext extends foundry.applications.sheets.ItemSheetV2.RenderContext, SheetContext {
  /** Null for a player. */
  form: ObstacleFormContext | null;
  panel: ObstaclePanelContext | null;
  /** Shown if `panel` is null. */
  notice: string;
}

/** For a GM, the editor of an obstacle and its panel. For a player, only the panel. */
export class ObstacleSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "apt-item", "apt-obstacle-sheet"],
    position: { width: 860, height: 640 },
    window: { resizable: true },
    actions: createActionHandlers<ObstacleSheet>({
      ...OBSTACLE_ACTIONS,
      ...ignoreRepeatClicks<ObstacleSheet>({
        pickImage: ({ document }) => pickImage(document),
        removeApproach: (sheet, { id = "", name = "" }) => sheet.#removeApproach(id, name),
        repairDraft(sheet) {
          const error = findDraftError(sheet.#draft);
          return error && sheet.#saveEdits(createRepairEdits(sheet.#draft, error));
        },
        discardDraft(sheet) {
          sheet.#clearDraft();
          return sheet.render();
        },
      }),
    }),
  };

  static PARTS = { obstacle: { template: getTemplatePath("item/obstacle") } };

  static renderAll(): void {
    for (const window of foundry.applications.instances.values())
      if (window instanceof ObstacleSheet) void window.render();
  }

  /** The edits that are being saved or that make their approach invalid, oldest first. */
  #edits: DraftEdit[] = [];
  readonly #invalidInputs = new Map<string, InvalidInput>();
  readonly #previewDifficulties = new Map<string, number | null>();

  readonly changeActions: ChangeActions<ObstacleSheet> = {
    setField: (sheet, { path = "" }, _event, control) => sheet.#setField(path, control),
    addApproach: (sheet, _data, _event, control) => sheet.#addApproach(control),
  };

  /** The obstacle's state decides what a player sees, so a journal link needs no permission on the Item. */
  override get isVisible(): boolean {
    return true;
  }

  override get isEditable(): boolean {
    return super.isEditable && getGame().user.isGM && !this.document.pack && this.#system.format <= DATA_FORMAT;
  }

  override get title(): string {
    const obstacle = findObstacle(this.document.uuid);
    return getGame().user.isGM || (obstacle && isObstacleRevealed(obstacle)) ? super.title : localize("Obstacle.Title");
  }

  get #system(): ObstacleData {
    return this.document.system as ObstacleData;
  }

  get #draft(): DraftObject {
    return applyEdits(this.#system._source, this.#edits);
  }

  #clearDraft(): void {
    this.#edits = [];
    this.#invalidInputs.clear();
    this.#previewDifficulties.clear();
  }

  /** Adds `edits` to the draft before it returns, then stores every edit that is valid. */
  async #saveEdits(edits: readonly DraftEdit[]): Promise<void> {
    this.#edits.push(...edits);
    void this.render();
    // The update is a difference from the stored source, so the previous update must have arrived.
    await enqueueWrite(async () => {
      const source: DraftObject = this.#system._source;
      const validEdits = selectValidEdits(source, this.#edits);
      const update = createDraftUpdate(source, applyEdits(source, validEdits));
      if (Object.keys(update).length > 0 && !(await this.document.update(update, { diff: false })))
        throw new UserFacingError("WriteFailed");
      this.#edits = this.#edits.filter((edit) => !validEdits.includes(edit));
    });
    await this.render();
  }

  async #setField(path: string, control: FormControl): Promise<void> {
    this.#previewDifficulties.delete(path);
    this.#invalidInputs.delete(path);
    let edits: DraftEdit[];
    try {
      edits = readControlEdits(path, control);
    } catch (error) {
      if (!(error instanceof FieldError || error instanceof UserFacingError)) throw error;
      this.#invalidInputs.set(path, { text: control.value, message: getErrorMessage(error) });
      return;
    }
    await this.#saveEdits(edits);
  }

  async #addApproach(control: FormControl): Promise<void> {
    if (control.value === "") return;
    const check = parseCheckOption(control.value);
    control.value = "";
    const entries = Object.keys(this.#system.logs).flatMap((key) => Object.values(this.#system.getLog(key)));
    const loggedIds = entries.flatMap((entry) => (entry.kind === "attempt" ? entry.approach : []));
    const edit = createAdditionEdit(this.#draft, check, loggedIds);
    await this.#saveEdits([edit]);
    // The user can have focused another control, or closed the sheet, during the save.
    if (!this.rendered || this.element.querySelector(":focus:not([data-adds])")) return;
    this.element.querySelector<HTMLElement>(`[data-path="${edit[0]}.difficulty"]`)?.focus();
  }

  async #removeApproach(id: string, name: string): Promise<void> {
    if (!(await confirmDeletion(name))) return;
    for (const path of this.#invalidInputs.keys())
      if (path.startsWith(`approaches.${id}.`)) this.#invalidInputs.delete(path);
    await this.#saveEdits(createRemovalEdits(this.#draft, id));
  }

  protected override _initializeApplicationOptions(
    options: Parameters<BaseSheet["_initializeApplicationOptions"]>[0],
  ): ReturnType<BaseSheet["_initializeApplicationOptions"]> {
    const initialized = super._initializeApplicationOptions(options);
    if (!getGame().user.isGM) initialized.position = { width: 400, height: "auto" };
    return initialized;
  }

  /** A player's title depends on the obstacle's state, and Foundry updates a title only if the options have it. */
  protected override _configureRenderOptions(options: Parameters<BaseSheet["_configureRenderOptions"]>[0]): void {
    super._configureRenderOptions(options);
    options.window = { ...options.window, title: this.title };
  }

  protected override async _prepareContext(
    options: Parameters<BaseSheet["_prepareContext"]>[0],
  ): Promise<ObstacleSheetContext> {
    const { name, img, uuid, pack, parent } = this.document;
    const readOnly = !this.isEditable;
    const context = { ...(await super._prepareContext(options)), name, img, readOnly };
    const obstacle = findObstacle(uuid);
    const panel = obstacle && prepareObstaclePanelContext(obstacle);
    if (!getGame().user.isGM) return { ...context, form: null, panel, notice: localize("ObstacleSheet.Nothing") };
    const formState = {
      draft: this.#draft,
      invalidInputs: this.#invalidInputs,
      previewDifficulties: this.#previewDifficulties,
      readOnly,
    };
    return {
      ...context,
      form: prepareObstacleFormContext(formState, this.#edits.length > 0),
      // The form has the description and the notes.
      panel: panel?.gm ? { ...panel, description: "", gm: { ...panel.gm, notes: "" } } : null,
      notice: localize(pack ? "Error.ObstacleInCompendium" : `ObstacleSheet.${parent ? "OnActor" : "CannotRun"}`),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => {
      const control = findEventControl(event);
      const path = control?.dataset.path;
      if (!control || !path?.endsWith(".difficulty")) return;
      const difficulty = parseNumber(control.value);
      this.#previewDifficulties.set(path, Number.isInteger(difficulty) ? difficulty : null);
      void this.render();
    });
    // No `change` fires if the user has typed the stored value again.
    this.element.addEventListener("focusout", () => this.#previewDifficulties.clear());
  }

  /** The draft is kept, so the sheet shows it when it is opened again. */
  protected override _onClose(options: Parameters<BaseSheet["_onClose"]>[0]): void {
    super._onClose(options);
    const hasInvalidEdits = selectValidEdits(this.#system._source, this.#edits).length < this.#edits.length;
    if (hasInvalidEdits || this.#invalidInputs.size > 0)
      notifyUser("warn", localize("Editor.LeftUnsaved", { name: this.document.name }));
  }
}
