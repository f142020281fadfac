import { clearAwareness } from "../../checks/awareness-clears.ts";
import { deleteMark } from "../../consequences/marks.ts";
import { findLastRequest } from "../../requests/lookup.ts";
import { toRequestOptions } from "../../requests/options.ts";
import { postRequest } from "../../requests/post.ts";
import { parseOption } from "../../rules/validation/fields.ts";
import { getWorldRuleset } from "../../settings.ts";
import { UserFacingError, runWithErrorNotification } from "../../utils/errors.ts";
import { isKeybindingHeld } from "../../utils/keybindings.ts";
import { compareByName, localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { getSceneCreatures, getSelectedCreatures, requireCreature } from "../../world/creatures.ts";
import { getPartyMembers, setPartyMember } from "../../world/party.ts";
import {
  type ChangeActions,
  collectDataset,
  createActionHandlers,
  dispatchChange,
  ignoreRepeatClicks,
  isChecked,
} from "../api/actions.ts";
import { type DifficultyButton, prepareDifficultyButtons, toggleDifficulty } from "../api/difficulty-buttons.ts";
import { readCheckDataset, readNumberField } from "../api/form-values.ts";
import { blurAfterPointerUse, commitFocusedField } from "../api/keyboard.ts";
import { type SelectOption, createSelectOptions } from "../api/labels.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { openSheet } from "../api/windows.ts";
import { bindCardListeners } from "../chat/card-listeners.ts";
import { RecoveryDialog } from "../dialogs/recovery-dialog.ts";
import { RequestDialog, type RequestDialogOptions } from "../dialogs/request-dialog.ts";
import { openRestDialog } from "../dialogs/rest-dialog.ts";
import { type AwarenessRowContext, prepareAwarenessRows } from "../stealth/awareness-context.ts";
import { type ColumnHeaderContext, prepareColumnHeaderContext } from "./grid-context.ts";
import { type GridCreature, SkillGrid } from "./grid.ts";
import { type TimeContext, prepareTimeContext } from "./time-context.ts";
import { type TodoItemContext, prepareTodoContext } from "./todo-context.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);
type BaseApplication = InstanceType<typeof Base>;

/** Which creatures the grid lists. */
const SCOPES = ["party", "selected", "scene"] as const;
type Scope = (typeof SCOPES)[number];

const CREATURE_QUERIES: Record<Scope, () => GridCreature[]> = {
  party: getPartyMembers,
  selected: getSelectedCreatures,
  scene: getSceneCreatures,
};

interface GmScreenContext extends RenderContext {
  scopes: SelectOption[];
  /** The characters that can be added to the party. Each value is an actor's id. */
  nonMembers: SelectOption[];
  difficulty: number | null;
  difficultyButtons: DifficultyButton[];
  columns: ColumnHeaderContext[];
  /** Shown while the grid has no rows. */
  emptyHint: string;
}

interface FooterContext extends GmScreenContext, TimeContext {
  /** The approval requests and secret checks that wait for the GM. */
  todo: TodoItemContext[];
  awareness: AwarenessRowContext[];
}

/** Posts a request, or opens it in the request dialog if the dialog key is held during `event`. */
function postOrEditRequest(options: RequestDialogOptions, event: Event): Promise<unknown> {
  return isKeybindingHeld("dialog", event) ? RequestDialog.open(options) : postRequest(options);
}

function addDroppedMember(uuid: string): Promise<void> {
  if (uuid.startsWith("Compendium.")) throw new UserFacingError("InCompendium");
  return setPartyMember(requireCreature(uuid).actor.id ?? "", true);
}

/** The GM's grid of passive scores and bonuses, to-do list and time controls. */
export class GmScreen extends Base {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-screen`,
    classes: [SYSTEM_ID, "apt-screen"],
    window: { title: "APTITUDE.Screen.Title", icon: "fa-solid fa-table-cells", resizable: true },
    position: { width: 1_020, height: 620, left: 16 },
    actions: createActionHandlers(
      ignoreRepeatClicks<GmScreen>({
        setScope(screen, { value }) {
          screen.#scope = parseOption(SCOPES, value, "scope");
          screen.#renderGrid();
        },
        toggleDifficulty: (screen, { value }) =>
          screen.#setDifficulty(toggleDifficulty(screen.#grid.difficulty, value)),
        rollSecretCheck: (screen, data, event) =>
          postOrEditRequest({ ...screen.#getRequestOptions(data), silent: true }, event),
        requestCheck: (screen, data, event) => postOrEditRequest(screen.#getRequestOptions(data), event),
        openRequestDialog: (screen) => RequestDialog.open(screen.#getRequestOptions({})),
        repeatLastRequest() {
          const request = findLastRequest();
          if (!request) throw new UserFacingError("NoRequest");
          return postRequest(toRequestOptions(request));
        },
        openSheet: (_screen, { uuid = "" }) => openSheet(requireCreature(uuid).actor),
        removeMember: (_screen, { id = "" }) => setPartyMember(id, null),
        advanceTime: (_screen, { seconds }) => getGame().time.advance(Number(seconds)),
        clearAwareness: (_screen, { observer }) => clearAwareness({ observer }),
        showRecoveryCode: () => RecoveryDialog.open(),
        restParty: (_screen, { rest = "" }) => openRestDialog(rest),
        deleteMark: (_screen, { uuid = "", mark = "" }) => deleteMark(requireCreature(uuid).actor, mark),
      }),
    ),
  };

  static PARTS = {
    tools: { template: getTemplatePath("screen/tools") },
    grid: { template: getTemplatePath("screen/grid"), templates: ["screen/row", "screen/cell"].map(getTemplatePath) },
    footer: { template: getTemplatePath("screen/footer") },
  };

  static readonly #CHANGES: ChangeActions<GmScreen> = {
    setDifficulty: (screen, _data, _event, control) => screen.#setDifficulty(readNumberField(control)),
    setPresent: (_screen, { id = "" }, _event, control) => setPartyMember(id, isChecked(control)),
    addMember: (_screen, _data, _event, { value }) => value && setPartyMember(value, true),
  };

  /** The singleton, which keeps its scope and Difficulty while it is closed. */
  static instance: GmScreen | undefined;

  /** Closes the screen if it is the front window, and otherwise opens, restores or raises it. */
  static toggle(): void {
    const screen = (GmScreen.instance ??= new GmScreen());
    const isInFront = screen.rendered && !screen.minimized && !screen.#isCovered;
    void (isInFront ? screen.close() : screen.render({ force: true }));
  }

  /** True from the start of the first render until the screen closes. `rendered` is false during a render. */
  isOpen = false;

  #scope: Scope = "party";
  readonly #grid = new SkillGrid();

  /** Whether another window is in front of this one. */
  get #isCovered(): boolean {
    const getZIndex = (element: HTMLElement): number => Number(getComputedStyle(element).zIndex);
    const windows = this.element.ownerDocument.querySelectorAll<HTMLElement>(".application:has(> .window-header)");
    return [...windows].some((other) => getZIndex(other) > getZIndex(this.element));
  }

  /** A request of the present creatures at the screen's Difficulty, for the skill in `data` if it has one. */
  #getRequestOptions(data: DOMStringMap): RequestDialogOptions {
    const { skill, subject } = readCheckDataset(data);
    // Reads the input again, so that an invalid value throws instead of leaving the previous Difficulty in effect.
    const input = this.element.querySelector<HTMLInputElement>("[data-change=setDifficulty]");
    const actors = this.#grid.presentCreatures.map(({ actor }) => actor.uuid);
    return { checks: skill ? [{ skill, subject }] : [], actors, difficulty: input ? readNumberField(input) : null };
  }

  /** @returns Whether the columns have changed. */
  #updateCreatures(isStale: (actor: Actor.Implementation) => boolean): boolean {
    return this.#grid.setCreatures(CREATURE_QUERIES[this.#scope](), isStale);
  }

  #setDifficulty(difficulty: number | null): void {
    this.#grid.difficulty = difficulty;
    this.#renderGrid();
  }

  /** Renders the grid and its controls after a change of scope or Difficulty. */
  #renderGrid(): void {
    this.#updateCreatures(() => false);
    void this.render({ parts: ["tools", "grid"] });
  }

  async #renderRows(): Promise<void> {
    const loadTemplate = (name: string): Promise<HandlebarsTemplateDelegate> =>
      foundry.applications.handlebars.getTemplate(getTemplatePath(`screen/${name}`));
    const templates = { renderRow: await loadTemplate("row"), renderCell: await loadTemplate("cell") };
    const body = (this.element as HTMLElement | null)?.querySelector(".apt-grid-body");
    if (body) this.#grid.renderRows(body, templates);
  }

  /** Updates the list of creatures and the scores of the stale ones. Renders only the rows that differ. */
  refreshRows(isStale: (actor: Actor.Implementation) => boolean): void {
    if (this.#updateCreatures(isStale)) void this.render({ parts: ["grid"] });
    else void this.#renderRows();
  }

  protected override _configureRenderOptions(options: Parameters<BaseApplication["_configureRenderOptions"]>[0]): void {
    super._configureRenderOptions(options);
    if (!this.isOpen) this.#updateCreatures(() => true);
    this.isOpen = true;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<GmScreenContext> {
    const context = await super._prepareContext(options);
    const { difficulty, columns } = this.#grid;
    const members = new Set(getPartyMembers().map(({ actor }) => actor));
    const nonMembers =
      this.#scope === "party"
        ? getGame().actors.filter((actor) => actor.type === "character" && !members.has(actor))
        : [];
    return {
      ...context,
      scopes: createSelectOptions(SCOPES, (scope) => localize(`Screen.Scope.${scope}`), this.#scope),
      nonMembers: nonMembers.sort(compareByName).map(({ id, name }) => ({ value: id, label: name })),
      difficulty,
      difficultyButtons: prepareDifficultyButtons(getWorldRuleset(), difficulty),
      columns: columns.map(prepareColumnHeaderContext),
      emptyHint: localize(`Screen.Empty.${this.#scope}`),
    };
  }

  /** See `MorphingApplicationMixin`. */
  protected extendPartContext(partId: string, context: GmScreenContext): GmScreenContext | FooterContext {
    if (partId !== "footer") return context;
    return { ...context, ...prepareTimeContext(), todo: prepareTodoContext(), awareness: prepareAwarenessRows() };
  }

  protected override async _onRender(...args: Parameters<BaseApplication["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    await this.#renderRows();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    blurAfterPointerUse(this.element);
    bindCardListeners(this.element, (control) => getGame().messages.get(collectDataset(control).message ?? ""));
    this.element.addEventListener("change", (event) => void dispatchChange(GmScreen.#CHANGES, this, event));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
        type?: string;
        uuid?: string;
      };
      if (type === "Actor") void runWithErrorNotification(() => addDroppedMember(uuid ?? ""));
    });
  }

  override close(...args: Parameters<BaseApplication["close"]>): Promise<this> {
    commitFocusedField(this.element);
    return super.close(...args);
  }

  protected override _onClose(options: Parameters<BaseApplication["_onClose"]>[0]): void {
    super._onClose(options);
    this.isOpen = false;
  }
}
