import { formatTitleWithRoller } from "../../chat/summary.ts";
import { createRestrictionError } from "../../checks/prepare.ts";
import { requireRollable } from "../../checks/record.ts";
import type { CheckConfig } from "../../data/chat-message/check-config.ts";
import type { Check } from "../../rules/check/check.ts";
import { parseOption, requireById } from "../../rules/validation/fields.ts";
import { CHAT_MODES, openWindow } from "../../utils/compatibility.ts";
import { getErrorMessage, runWithErrorNotification } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { prepareUserCheck } from "../../workflows/check-stages.ts";
import { postDeferredCheck } from "../../workflows/deferred-checks.ts";
import { getTargetUuids } from "../../world/creatures.ts";
import {
  type ChangeActions,
  type FormControl,
  createActionHandlers,
  findClosestTarget,
  findEventControl,
  invokeChangeAction,
  isChecked,
} from "../api/actions.ts";
import { toggleDifficulty } from "../api/difficulty-buttons.ts";
import { readInputField, readNumberField } from "../api/form-values.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { captureFocus, closeOnAccessLoss } from "../api/windows.ts";
import { CUSTOM_MODIFIER_LISTS, type CheckFieldsContext, prepareCheckFieldsContext } from "./check-fields-context.ts";
import { type OddsContext, formatRollFormula, prepareOddsContext } from "./odds-context.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);
type BaseApplication = InstanceType<typeof Base>;

interface CheckDialogContext extends RenderContext, CheckFieldsContext, OddsContext {
  /** Why the rules do not allow the check, if they do not. */
  restriction: string | null;
  submitLabel: string;
  /** Empty for an automatic check. */
  formula: string;
}

interface InputError {
  /** The invalid value, which each render restores. */
  value: string;
  message: string;
}

/** Each action mutates `config`. `check` was prepared before the change. */
const CONFIG_CHANGES: ChangeActions<{ config: CheckConfig; check: Check }> = {
  setUse({ config, check }, _data, _event, { value }) {
    const use = check.definition.skill?.uses.find(({ id }) => id === value);
    Object.assign(config, { use: use?.id, inputs: {}, helpers: [], secret: undefined, against: [], contest: false });
    // A Difficulty entered for the previous use must not override the one that this use defines.
    if (use && (use.difficulty !== undefined || use.difficulties.length > 0 || use.opposed)) config.difficulty = null;
  },
  setAbility: ({ config }, _data, _event, { value }) => (config.ability = value),
  setDifficulty: ({ config }, _data, _event, control) => (config.difficulty = readNumberField(control)),
  input: ({ config, check }, { id = "" }, _event, control) =>
    (config.inputs[id] = readInputField(control, requireById(check.facts.grading.inputs, id, "input"))),
  setCircumstance: ({ config }, { id = "" }, _event, control) => (config.inputs[id] = isChecked(control)),
  setModifierEnabled: ({ config }, { id = "" }, _event, control) => (config.switches[id] = isChecked(control)),
  setModifierValue: ({ config }, { index }, _event, control) =>
    Object.assign(config.modifiers[Number(index)] ?? {}, { value: readNumberField(control) ?? 0 }),
  setModifierLabel({ config }, { list, index }, _event, { value }) {
    if (list === "advantage" || list === "disadvantage") config[list][Number(index)] = value;
    else Object.assign(config.modifiers[Number(index)] ?? {}, { label: value });
  },
  setAgainst: ({ config }, _data, _event, { value }) => (config.against = value ? [value] : []),
  setContest: ({ config }, _data, _event, control) => (config.contest = isChecked(control)),
  setKeepTargets: ({ config }, _data, _event, control) => (config.keepTargets = isChecked(control)),
  setHelper: ({ config }, _data, _event, { value }) => (config.helpers = value ? [value] : []),
  setBoost: ({ config }, _data, _event, { value }) => (config.boost = value || undefined),
  setVisibility: ({ config }, _data, _event, { value }) =>
    (config.visibility = parseOption(CHAT_MODES, value, "visibility")),
  setSecret: ({ config }, _data, _event, control) => (config.secret = isChecked(control)),
  setHidden: ({ config }, _data, _event, control) => (config.veiled = isChecked(control)),
};

function getSubmitLabel({ restriction, automatic }: Check): string {
  if (restriction) return localize(getGame().user.isGM ? "Dialog.Allow" : "Dialog.RequestApproval");
  return localize(automatic ? "Dialog.Do" : "Dialog.Roll");
}

/** Edits a `CheckConfig` before the roll, and updates the odds on each input. */
export class CheckDialog extends Base {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM_ID, "apt-check-dialog"],
    position: { width: 440 },
    actions: createActionHandlers<CheckDialog>({
      toggleDifficulty(dialog, { value }) {
        for (const control of dialog.#inputErrors.keys())
          if (control.dataset.change === "setDifficulty") dialog.#inputErrors.delete(control);
        dialog.#updateConfig((config) => (config.difficulty = toggleDifficulty(config.difficulty, value)));
      },
      addModifier: (dialog, { list }) =>
        dialog.#updateConfig((config) =>
          list === "advantage" || list === "disadvantage"
            ? config[list].push("")
            : config.modifiers.push({ label: "", value: 0 }),
        ),
      removeModifier: (dialog, { list, index }) =>
        dialog.#updateConfig((config) =>
          config[parseOption(CUSTOM_MODIFIER_LISTS, list, "list")].splice(Number(index), 1),
        ),
    }),
  };

  static PARTS = { check: { template: getTemplatePath("dialogs/check") } };

  /** Resolves to the config to roll, or to null if the user closes the dialog or requests the GM's approval. */
  static prompt(actor: Actor.Implementation, config: CheckConfig): Promise<CheckConfig | null> {
    return new Promise((resolve) => {
      const modifiers = config.modifiers.length > 0 ? config.modifiers : [{ label: "", value: 0 }];
      const dialog = new CheckDialog(actor, { ...config, modifiers }, resolve);
      closeOnAccessLoss(dialog, actor);
      void openWindow(dialog);
    });
  }

  readonly #actor: Actor.Implementation;
  readonly #resolve: (config: CheckConfig | null) => void;
  #config: CheckConfig;
  #check: Check;
  /** The controls with invalid values. The form cannot be submitted until this is empty. */
  readonly #inputErrors = new Map<FormControl, InputError>();
  readonly #restoreFocus = captureFocus();
  #targetHookId = 0;
  #isSubmitting = false;

  constructor(actor: Actor.Implementation, config: CheckConfig, resolve: (config: CheckConfig | null) => void) {
    super({});
    this.#actor = actor;
    this.#config = config;
    this.#check = prepareUserCheck(actor, config);
    this.#resolve = resolve;
  }

  override get title(): string {
    return formatTitleWithRoller({ ...this.#check.facts, use: undefined });
  }

  /** Applies `mutate` to a copy, so the config is unchanged if it or the rules throw. */
  #updateConfig(mutate: (config: CheckConfig) => unknown): void {
    const config = structuredClone(this.#config);
    mutate(config);
    this.#check = prepareUserCheck(this.#actor, config);
    this.#config = config;
    void this.render();
  }

  /** Runs the control's change action, and shows its error in the form instead of a notification. */
  #onInput(event: Event): void {
    const control = findEventControl(event);
    if (!control) return;
    this.#inputErrors.delete(control);
    try {
      this.#updateConfig((config) =>
        invokeChangeAction(CONFIG_CHANGES, { config, check: this.#check }, event, control),
      );
    } catch (error) {
      this.#inputErrors.set(control, { value: control.value, message: getErrorMessage(error) });
      void this.render();
    }
  }

  protected override async _prepareContext(options: RenderOptions): Promise<CheckDialogContext> {
    const context = await super._prepareContext(options);
    const check = this.#check;
    return {
      ...context,
      ...prepareCheckFieldsContext(this.#actor, this.#config, check),
      ...prepareOddsContext(check, this.#config),
      restriction: check.restriction && createRestrictionError(check.restriction).message,
      submitLabel: getSubmitLabel(check),
      formula: check.automatic ? "" : formatRollFormula(check),
    };
  }

  protected override async _onRender(...[context, options]: Parameters<BaseApplication["_onRender"]>): Promise<void> {
    await super._onRender(context, options);
    for (const [control, { value }] of this.#inputErrors) {
      if (control.isConnected) Object.assign(control, { value, ariaInvalid: "true" });
      else this.#inputErrors.delete(control);
    }
    const errorElement = this.element.querySelector(".apt-error");
    if (errorElement) errorElement.textContent = [...this.#inputErrors.values()][0]?.message ?? "";
    if (options.isFirstRender) {
      const [missingInput] = this.#check.missingInputs;
      const selector = missingInput ? `[data-id="${missingInput.id}"]` : "[type=submit]";
      this.element.querySelector<HTMLElement>(selector)?.focus();
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => this.#onInput(event));
    // The submit button has the initial focus, so a digit typed there goes to the Difficulty field.
    this.element.addEventListener("keydown", (event) => {
      if (!/^\d$/.test(event.key) || !findClosestTarget(event, "[type=submit]")) return;
      const difficultyInput = this.element.querySelector<HTMLInputElement>("[data-change=setDifficulty]");
      difficultyInput?.focus();
      difficultyInput?.select();
    });
    this.#targetHookId = Hooks.on("targetToken", (user) => {
      if (user.isSelf)
        void runWithErrorNotification(() => this.#updateConfig((config) => (config.targets = getTargetUuids())));
    });
  }

  protected override async _onSubmitForm(_formConfig: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const [invalidControl] = this.#inputErrors.keys();
    if (invalidControl || this.#isSubmitting) return invalidControl?.focus();
    const isRestricted = !this.#check.allowed;
    const modifiers = this.#config.modifiers.filter(({ value }) => value !== 0);
    const config = { ...this.#config, modifiers, permitted: isRestricted || this.#config.permitted };
    this.#isSubmitting = true;
    await runWithErrorNotification(async () => {
      requireRollable(this.#actor, { facts: this.#check.facts, restriction: null });
      if (isRestricted && !getGame().user.isGM) await postDeferredCheck(this.#actor, this.#check, config, "plea");
      else this.#resolve(config);
      await this.close();
    });
    this.#isSubmitting = false;
  }

  protected override _onClose(options: Parameters<BaseApplication["_onClose"]>[0]): void {
    super._onClose(options);
    Hooks.off("targetToken", this.#targetHookId);
    this.#restoreFocus();
    this.#resolve(null);
  }
}
