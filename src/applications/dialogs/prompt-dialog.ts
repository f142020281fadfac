import { openWindow } from "../../utils/compatibility.ts";
import { getErrorMessage } from "../../utils/errors.ts";
import { SYSTEM_ID, getTemplatePath } from "../../utils/system.ts";
import { type FormControl, createActionHandlers } from "../api/actions.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { type OwnedDocument, captureFocus, closeOnAccessLoss } from "../api/windows.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

export interface PromptOptions<PartialContext> {
  title: string;
  /** The document that the dialog changes. The dialog closes if it is deleted or the user stops owning it. */
  document?: OwnedDocument | undefined;
  /** The name of the partial that renders the fields. */
  partial: string;
  partialContext: PartialContext;
  submitLabel: string;
  /** Handles the submitted form. If it throws, the dialog stays open with its input and shows the error. */
  onSubmit(getControl: (name: string) => FormControl): unknown;
}

interface PromptDialogContext
  extends RenderContext, Pick<PromptOptions<unknown>, "partial" | "partialContext" | "submitLabel"> {
  /** The id of the window, as a prefix for element ids. */
  rootId: string;
}

/** A small form that validates its input before it closes. */
class PromptDialog extends Base {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM_ID, "apt-prompt"],
    position: { width: 420 },
    actions: createActionHandlers<PromptDialog>({ closeDialog: (dialog) => dialog.close() }),
  };

  static PARTS = { prompt: { template: getTemplatePath("dialogs/prompt") } };

  readonly #promptOptions: PromptOptions<unknown>;
  readonly #restoreFocus = captureFocus();
  #isSubmitting = false;

  constructor(promptOptions: PromptOptions<unknown>) {
    super({ window: { title: promptOptions.title } });
    this.#promptOptions = promptOptions;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PromptDialogContext> {
    const { partial, partialContext, submitLabel } = this.#promptOptions;
    return { ...(await super._prepareContext(options)), rootId: this.id, partial, partialContext, submitLabel };
  }

  protected override _onClose(options: Parameters<InstanceType<typeof Base>["_onClose"]>[0]): void {
    super._onClose(options);
    this.#restoreFocus();
  }

  protected override async _onSubmitForm(_formConfig: unknown, event: Event): Promise<void> {
    event.preventDefault();
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    const { elements } = this.element as HTMLFormElement;
    try {
      await this.#promptOptions.onSubmit((name) => elements.namedItem(name) as FormControl);
      await this.close();
    } catch (error) {
      const errorElement = this.element.querySelector(".apt-error");
      if (errorElement) errorElement.textContent = getErrorMessage(error);
    } finally {
      this.#isSubmitting = false;
    }
  }
}

/** Resolves once the dialog is open. */
export async function openPrompt<PartialContext>(options: PromptOptions<PartialContext>): Promise<void> {
  const dialog = new PromptDialog(options);
  if (options.document) closeOnAccessLoss(dialog, options.document);
  await openWindow(dialog);
  dialog.element.querySelector<HTMLElement>("[autofocus]")?.focus();
}
