import { type StatBlock, parseStatBlockText } from "../../rules/parsers/stat-block/parse-stat-block.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { getWorldRuleset } from "../../settings.ts";
import { openWindow } from "../../utils/compatibility.ts";
import { UserFacingError, formatFieldError, notifyUser } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { createNpcData } from "../../world/actor-adapter.ts";
import { getWorldCatalogue } from "../../world/catalogue.ts";
import { type ChangeActions, dispatchChange, runUnlessBusy } from "../api/actions.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { type StatBlockContext, prepareStatBlockContext } from "./stat-block-context.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

const MAX_STAT_BLOCKS = 500;
const MAX_PREVIEWS = 20;

interface ParseResult {
  statBlocks: StatBlock[];
  /** Why the text was rejected, localized. */
  error?: string;
}

interface StatBlockDialogContext extends RenderContext {
  error: string | undefined;
  statBlockCount: number;
  /** The first `MAX_PREVIEWS` stat blocks. */
  previews: StatBlockContext[];
  /** Counts the stat blocks that have no preview. */
  overflowHint: string | null;
}

function parsePastedText(text: string): ParseResult {
  try {
    const statBlocks = text.trim() ? parseStatBlockText(text, getWorldRuleset(), getWorldCatalogue()) : [];
    return statBlocks.length > MAX_STAT_BLOCKS
      ? { statBlocks: [], error: localize("Paste.TooMany", { limit: MAX_STAT_BLOCKS }) }
      : { statBlocks };
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    return { statBlocks: [], error: localize("Paste.Refused", { why: formatFieldError(error) }) };
  }
}

/** Previews pasted stat blocks, and creates an NPC from each. */
export class StatBlockDialog extends Base {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM_ID, "apt-stat-block-dialog"],
    window: { title: "APTITUDE.Paste.Title", resizable: true },
    position: { width: 820, height: 560 },
  };

  static PARTS = { statBlock: { template: getTemplatePath("dialogs/stat-block") } };

  static readonly #CHANGES: ChangeActions<StatBlockDialog> = {
    parseText(dialog, _data, _event, { value }) {
      dialog.#parseResult = parsePastedText(value);
      void dialog.render();
    },
  };

  #parseResult: ParseResult = { statBlocks: [] };

  protected override async _prepareContext(options: RenderOptions): Promise<StatBlockDialogContext> {
    const context = await super._prepareContext(options);
    const { statBlocks, error } = this.#parseResult;
    const overflowCount = statBlocks.length - MAX_PREVIEWS;
    return {
      ...context,
      error,
      statBlockCount: statBlocks.length,
      previews: statBlocks.slice(0, MAX_PREVIEWS).map(prepareStatBlockContext),
      overflowHint: overflowCount > 0 ? localize("Paste.More", { count: overflowCount }) : null,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => void dispatchChange(StatBlockDialog.#CHANGES, this, event));
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof Base>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.querySelector("textarea")?.focus();
  }

  protected override async _onSubmitForm(_formConfig: unknown, event: Event): Promise<void> {
    event.preventDefault();
    await runUnlessBusy(this.element, async () => {
      const { statBlocks } = this.#parseResult;
      const npcs = await Actor.implementation.createDocuments(
        statBlocks.map((statBlock) => createNpcData(getWorldRuleset(), statBlock)),
        { renderSheet: statBlocks.length === 1 },
      );
      if (npcs.length === 0) throw new UserFacingError("WriteFailed");
      notifyUser("info", localize("Paste.Made", { count: npcs.length }));
      await this.close();
    });
  }
}

/** Adds the button that opens the dialog to the Actors directory, unless it is there or the user cannot create actors. */
export function addStatBlockButton(directory: HTMLElement): void {
  const className = `${SYSTEM_ID}-stat-block-button`;
  const headerActions = directory.querySelector(".header-actions");
  if (!headerActions || !getGame().user.can("ACTOR_CREATE") || headerActions.querySelector(`.${className}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.append(
    Object.assign(document.createElement("i"), { className: "fa-solid fa-paste", ariaHidden: "true" }),
    localize("Paste.Title"),
  );
  button.addEventListener("click", () => void openWindow(new StatBlockDialog()));
  headerActions.append(button);
}
