import { openWindow } from "../../utils/compatibility.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { canSeeObstacle, findObstacle, getLogKey, requireObstacle } from "../../world/obstacles.ts";
import { createActionHandlers, ignoreRepeatClicks } from "../api/actions.ts";
import { blurAfterPointerUse } from "../api/keyboard.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { OBSTACLE_ACTIONS, rollApproach } from "./panel-actions.ts";
import { type ObstaclePanelContext, prepareObstaclePanelContext } from "./panel-context.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

interface ObstacleDialogContext extends RenderContext {
  /** Null if the obstacle has been deleted, or hidden from this player. */
  panel: ObstaclePanelContext | null;
}

/** Runs one obstacle or placement. */
export class ObstacleDialog extends Base {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "apt-obstacle-dialog"],
    position: { width: 400 },
    actions: createActionHandlers<ObstacleDialog>({
      ...OBSTACLE_ACTIONS,
      ...ignoreRepeatClicks<ObstacleDialog>({
        async rollApproach(dialog, data, event) {
          if ((await rollApproach(data, event)) && !getGame().user.isGM) await dialog.close();
        },
      }),
    }),
  };

  static PARTS = { obstacle: { template: getTemplatePath("dialogs/obstacle") } };

  /** Opens the window of the Item or placement with `uuid`, or brings it to the front. */
  static async open(uuid: string): Promise<void> {
    const obstacle = requireObstacle(uuid);
    if (!canSeeObstacle(obstacle)) throw new UserFacingError("ObstacleGone");
    const id = `apt-obstacle-${getLogKey(obstacle.uuid)}`;
    const existing = foundry.applications.instances.get(id);
    await openWindow(existing instanceof ObstacleDialog ? existing : new ObstacleDialog(id, obstacle.uuid));
  }

  static renderAll(): void {
    for (const window of foundry.applications.instances.values())
      if (window instanceof ObstacleDialog) void window.render();
  }

  readonly #uuid: string;

  constructor(id: string, uuid: string) {
    super({ id });
    this.#uuid = uuid;
  }

  override get title(): string {
    return localize("Obstacle.Title");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    blurAfterPointerUse(this.element);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ObstacleDialogContext> {
    const context = await super._prepareContext(options);
    const obstacle = findObstacle(this.#uuid);
    return { ...context, panel: obstacle && prepareObstaclePanelContext(obstacle) };
  }
}
