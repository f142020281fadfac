import { getRecoveryCode, hasUnsavedKeys, importRecoveryCode, markKeysSaved } from "../../encryption/key-ring.ts";
import { openWindow } from "../../utils/compatibility.ts";
import { notifyUser, runWithErrorNotification } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { createActionHandlers } from "../api/actions.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

const APPLICATION_ID = `${SYSTEM_ID}-recovery`;

interface RecoveryDialogContext extends RenderContext {
  /** Empty if this browser has no key. */
  code: string;
  /** No GM has copied or confirmed a code with all of these keys. */
  isUnsaved: boolean;
}

/** Shows a GM the recovery code of this browser's keys, and imports another browser's code. */
export class RecoveryDialog extends Base {
  static override DEFAULT_OPTIONS = {
    id: APPLICATION_ID,
    tag: "form",
    classes: [SYSTEM_ID, "apt-prompt"],
    window: { title: "APTITUDE.Recovery.Title", icon: "fa-solid fa-key" },
    position: { width: 460, top: 60 },
    actions: createActionHandlers<RecoveryDialog>({
      async copyCode() {
        await getGame().clipboard.copyPlainText(getRecoveryCode());
        notifyUser("info", localize("Recovery.Copied"));
        await markKeysSaved();
      },
      async confirmSaved(dialog) {
        await markKeysSaved();
        await dialog.close();
      },
    }),
  };

  static PARTS = { recovery: { template: getTemplatePath("dialogs/recovery") } };

  static open(): void {
    void openWindow(RecoveryDialog.current ?? new RecoveryDialog());
  }

  static get current(): RecoveryDialog | undefined {
    const application: unknown = foundry.applications.instances.get(APPLICATION_ID);
    return application instanceof RecoveryDialog ? application : undefined;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RecoveryDialogContext> {
    return { ...(await super._prepareContext(options)), code: getRecoveryCode(), isUnsaved: hasUnsavedKeys() };
  }

  protected override async _onSubmitForm(_formConfig: unknown, event: Event): Promise<void> {
    event.preventDefault();
    await runWithErrorNotification(async () => {
      const addedKeyCount = await importRecoveryCode(
        this.element.querySelector<HTMLTextAreaElement>("[name=code]")?.value ?? "",
      );
      notifyUser("info", localize(addedKeyCount > 0 ? "Recovery.Added" : "Recovery.Known"));
      await this.close();
    });
  }
}
