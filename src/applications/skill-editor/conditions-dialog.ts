import { compareByName, localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getTemplatePath } from "../../utils/system.ts";
import { getWorldConditions } from "../../world/conditions.ts";
import { createActionHandlers, ignoreRepeatClicks } from "../api/actions.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { openSheet } from "../api/windows.ts";
import { ConditionSheet } from "./condition-sheet.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

interface ConditionsDialogContext extends RenderContext {
  /** Sorted by name. */
  conditions: { id: string; name: string; description: string }[];
}

/** Lists the world's conditions for a GM, each with a button that opens its editor. */
export class ConditionsDialog extends Base {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-conditions`,
    classes: [SYSTEM_ID, "apt-conditions-dialog"],
    window: { title: "APTITUDE.ConditionList.Title", icon: "fa-solid fa-person-rays", resizable: true },
    position: { width: 520, height: 600 },
    actions: createActionHandlers(
      ignoreRepeatClicks<ConditionsDialog>({
        editCondition: (_dialog, { condition = "" }) => ConditionSheet.openWorldCondition(condition),
        async createCondition() {
          await openSheet(await Item.implementation.create({ name: localize("ConditionList.New"), type: "condition" }));
        },
      }),
    ),
  };

  static PARTS = { conditions: { template: getTemplatePath("dialogs/conditions") } };

  protected override async _prepareContext(options: RenderOptions): Promise<ConditionsDialogContext> {
    return { ...(await super._prepareContext(options)), conditions: getWorldConditions().toSorted(compareByName) };
  }
}
