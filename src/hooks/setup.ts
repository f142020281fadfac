import { RecoveryDialog } from "../applications/dialogs/recovery-dialog.ts";
import { addStatBlockButton } from "../applications/dialogs/stat-block-dialog.ts";
import { SelfCheckDialog } from "../applications/setup/self-check-dialog.ts";
import { TOURS } from "../applications/setup/tour-definitions.ts";
import { registerTour } from "../applications/setup/tours.ts";
import { WelcomeDialog } from "../applications/setup/welcome-dialog.ts";
import { ConditionsDialog } from "../applications/skill-editor/conditions-dialog.ts";
import { isWorldNewer } from "../settings.ts";
import { notifyUser, reportError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";

const MENUS = {
  welcome: { languageGroup: "Welcome", icon: "fa-flag", type: WelcomeDialog },
  conditions: { languageGroup: "ConditionList", icon: "fa-person-rays", type: ConditionsDialog },
  recovery: { languageGroup: "Recovery", icon: "fa-key", type: RecoveryDialog },
  selfCheck: { languageGroup: "SelfCheck", icon: "fa-stethoscope", type: SelfCheckDialog },
};

/** Registers the settings menus, the stat block button, the tours, and the notices and welcome dialog at `ready`. */
export function registerSetup(): void {
  for (const [key, { languageGroup, icon, type }] of Object.entries(MENUS)) {
    getGame().settings.registerMenu(SYSTEM_ID, key, {
      name: `APTITUDE.${languageGroup}.Title`,
      label: `APTITUDE.${languageGroup}.Open`,
      hint: `APTITUDE.${languageGroup}.MenuHint`,
      icon: `fa-solid ${icon}`,
      type,
      restricted: true,
    });
  }
  Hooks.on("renderActorDirectory", (_directory, element) => addStatBlockButton(element));
  Hooks.once("setup", () => TOURS.forEach(registerTour));
  Hooks.once("ready", () => {
    // Foundry omits a document that fails validation, and does not notify the user.
    const invalidCount = getGame().actors.invalidDocumentIds.size + getGame().items.invalidDocumentIds.size;
    if (invalidCount > 0 && getGame().user.isGM) notifyUser("warn", localize("Error.LeftOut", { count: invalidCount }));
    if (isWorldNewer()) notifyUser("warn", localize("Error.WorldNewer"));
    else WelcomeDialog.openIfNewWorld().catch(reportError);
  });
}
