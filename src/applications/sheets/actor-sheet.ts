import type { CreatureData } from "../../data/actor/creature.ts";
import { UserFacingError, runWithErrorNotification } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import {
  type ChangeActions,
  collectDataset,
  createActionHandlers,
  dispatchChange,
  findEventControl,
  ignoreRepeatClicks,
} from "../api/actions.ts";
import { AutosaveSheetMixin, type SheetContext } from "../api/autosave-sheet.ts";
import { readCheckDataset } from "../api/form-values.ts";
import { startCheckDrag } from "../macros.ts";
import { startTour } from "../setup/tours.ts";
import { ACTOR_CHANGES, ACTOR_CLICKS, type ActorActionOwner } from "./actor-actions.ts";
import { handleDrop } from "./actor-drops.ts";
import { type AdvancementContext, prepareAdvancementContext } from "./advancement-context.ts";
import { type HeaderContext, prepareHeaderContext } from "./header-context.ts";
import { type InventoryContext, prepareInventoryContext } from "./inventory-context.ts";
import { type SheetData, getSheetData } from "./sheet-data.ts";
import { type SkillListState, type SkillsContext, prepareSkillsContext } from "./skills-context.ts";

const Base = AutosaveSheetMixin(foundry.applications.sheets.ActorSheetV2);
type BaseSheet = InstanceType<typeof Base>;

/** The sheet shows only the name and portrait. */
interface LimitedSheetContext extends foundry.applications.sheets.ActorSheetV2.RenderContext, SheetContext {
  isLimited: true;
  /** Set if the sheet is limited because the actor's data cannot be read. */
  error?: string;
}

interface FullSheetContext
  extends foundry.applications.sheets.ActorSheetV2.RenderContext, SheetContext, AdvancementContext {
  isLimited: false;
  isGM: boolean;
  /** The actor's `system` without Active Effects, for the controls that edit it. */
  systemSource: CreatureData["_source"];
  filter: string;
  /** The input of `extendPartContext`. */
  sheetData: SheetData;
}

type ActorSheetContext = LimitedSheetContext | FullSheetContext;
type ActorPartContext = ActorSheetContext | (FullSheetContext & (HeaderContext | SkillsContext | InventoryContext));

/** These run on `input`, and also for a user who cannot edit the actor. */
const FILTER_CHANGES: ChangeActions<CharacterSheet> = {
  setFilter(sheet, _data, _event, { value }) {
    sheet.skillListState.filter = value;
    sheet.changeTab("skills", "main");
    void sheet.render({ parts: ["skills"] });
  },
};

export class CharacterSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "apt-sheet"],
    position: { width: 720, height: 740 },
    window: {
      resizable: true,
      controls: [{ action: "startTour", icon: "fa-solid fa-person-hiking", label: "APTITUDE.Tour.Take" }],
    },
    actions: createActionHandlers(
      ignoreRepeatClicks<ActorActionOwner>({ ...ACTOR_CLICKS, startTour: startPlayerTour }),
    ),
  };

  /** A limited sheet renders every part too, empty, so that no content remains after a loss of permission. */
  static PARTS = {
    header: { template: getTemplatePath("actor/header") },
    tabs: { template: getTemplatePath("actor/tabs") },
    skills: { template: getTemplatePath("actor/skills") },
    gear: { template: getTemplatePath("actor/gear") },
    advancement: { template: getTemplatePath("actor/advancement") },
    notes: { template: getTemplatePath("actor/notes") },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "skills" }, { id: "gear" }, { id: "advancement" }, { id: "notes" }],
      initial: "skills",
      labelPrefix: "APTITUDE.Tab",
    },
  };

  readonly changeActions = ACTOR_CHANGES;
  readonly skillListState: SkillListState = { filter: "", expandedRows: new Set() };

  protected override async _prepareContext(
    options: Parameters<BaseSheet["_prepareContext"]>[0],
  ): Promise<ActorSheetContext> {
    const actor = this.document;
    const { user } = getGame();
    const context = {
      ...(await super._prepareContext(options)),
      name: actor.name,
      img: actor.img,
      readOnly: !this.isEditable,
    };
    if (!actor.testUserPermission(user, "OBSERVER")) return { ...context, isLimited: true };
    if (!actor.isPlayable) return { ...context, isLimited: true, error: localize("Error.DataNewer") };

    const sheetData = getSheetData(actor);
    return {
      ...context,
      ...prepareAdvancementContext(sheetData),
      isLimited: false,
      isGM: user.isGM,
      systemSource: actor.creature._source,
      filter: this.skillListState.filter,
      sheetData,
    };
  }

  /** See `MorphingApplicationMixin`. */
  protected extendPartContext(partId: string, context: ActorSheetContext): ActorPartContext {
    if (context.isLimited) return context;
    const { sheetData } = context;
    return {
      ...context,
      ...(partId === "header" && prepareHeaderContext(this.document, sheetData)),
      ...(partId === "skills" && prepareSkillsContext(sheetData, this.skillListState)),
      ...(partId === "gear" && prepareInventoryContext(this.document, sheetData)),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Captures, because Foundry's handler on a `.draggable` row stops the event.
    this.element.addEventListener("dragstart", (event) => startCheckDrag(this.document, event), { capture: true });
    this.element.addEventListener("input", (event) => void dispatchChange(FILTER_CHANGES, this, event));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.repeat && findEventControl(event)?.type === "search")
        void runWithErrorNotification(() => this.#rollFilterMatch(event));
    });
  }

  protected override _onDropItem(event: DragEvent, item: Item.Implementation): ReturnType<BaseSheet["_onDropItem"]> {
    return handleDrop(this.document, item, () => super._onDropItem(event, item));
  }

  protected override _onDropActiveEffect(
    event: DragEvent,
    effect: ActiveEffect.Implementation,
  ): ReturnType<BaseSheet["_onDropActiveEffect"]> {
    return handleDrop(this.document, effect, () => super._onDropActiveEffect(event, effect));
  }

  /** Marks the active tab with `aria-current`. Foundry's `aria-pressed` would give it the style of a toggle button. */
  override changeTab(...args: Parameters<BaseSheet["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll("[data-action=tab]"))
      Object.assign(tab, { ariaCurrent: String(tab.matches(".active")), ariaPressed: null });
  }

  /** Rolls the skill or use that matches the filter, if there is exactly one. */
  async #rollFilterMatch(event: KeyboardEvent): Promise<void> {
    event.preventDefault();
    await this.render({ parts: ["skills"] });
    const matches = this.element.querySelectorAll<HTMLElement>(".apt-filter-match:enabled");
    if (matches[0] && matches.length === 1)
      await this.document.rollCheck({ ...readCheckDataset(collectDataset(matches[0])), event });
  }

  protected override _onClose(options: Parameters<BaseSheet["_onClose"]>[0]): void {
    super._onClose(options);
    this.skillListState.filter = "";
  }
}

/** The character sheet with a compact layout. */
export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    // Foundry concatenates these arrays with those of the parent class.
    window: { resizable: true, controls: [] },
    classes: ["apt-compact"],
    position: { width: 560, height: 620 },
  };
}

/** The sheet of the user's assigned character, or else of the first character that the user owns. */
export function findUserCharacterSheet(): CharacterSheet | undefined {
  const { user, actors } = getGame();
  const sheet: unknown = (user.character ?? actors.find((actor) => actor.isOwner && actor.type === "character"))?.sheet;
  return sheet instanceof CharacterSheet ? sheet : undefined;
}

async function startPlayerTour(): Promise<void> {
  if (!findUserCharacterSheet()) throw new UserFacingError("NoCharacter");
  await startTour("player");
}
