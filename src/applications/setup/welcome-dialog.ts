import { RULESETS, getRuleset } from "../../rules/rulesets/index.ts";
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { getSetting, getWorldRuleset, setSetting } from "../../settings.ts";
import { isLeaderTab } from "../../sockets/leader-election.ts";
import { notifyUser } from "../../utils/errors.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { getWorldCatalogue } from "../../world/catalogue.ts";
import { addSampleParty } from "../../world/party.ts";
import { type ChangeActions, dispatchChange, isChecked, runUnlessBusy } from "../api/actions.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { openSheet } from "../api/windows.ts";
import { startTour, waitForTourEnd } from "./tours.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

/** The settings of the optional rules, each with a predicate for the rule sets that use it. */
const OPTIONAL_RULES = {
  partials: ({ partialWithin }) => partialWithin > 0,
  criticals: ({ criticals }) => criticals !== null,
  stacking: ({ stacks }) => stacks,
  discreetChecks: (ruleset) =>
    getWorldCatalogue(ruleset).some(({ discreet, uses }) => discreet || uses.some((use) => use.discreet)),
  ladderHints: ({ hints }) => hints !== undefined,
} satisfies Record<string, (ruleset: Ruleset) => boolean>;

type OptionalRule = keyof typeof OPTIONAL_RULES;
const OPTIONAL_RULE_NAMES = Object.keys(OPTIONAL_RULES) as OptionalRule[];

/** What the dialog can do after it saves the settings: add the sample party, and start the tour. */
const SETUP_TASKS = ["party", "tour"] as const;

/** A radio button or a checkbox. */
interface ChoiceContext {
  id: string;
  label: string;
  hint: string;
  isChecked: boolean;
}

interface WelcomeDialogContext extends RenderContext {
  rulesets: ChoiceContext[];
  /** The optional rules that the selected rule set uses. */
  optionalRules: ChoiceContext[];
  setupTasks: ChoiceContext[];
}

/** Sets up a new world: its rule set, optional rules, sample party and tour. */
export class WelcomeDialog extends Base {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-welcome`,
    tag: "form",
    classes: [SYSTEM_ID, "apt-welcome"],
    window: { title: "APTITUDE.Welcome.Title" },
    position: { width: 520 },
  };

  static PARTS = { welcome: { template: getTemplatePath("dialogs/welcome") } };

  static readonly #CHANGES: ChangeActions<WelcomeDialog> = {
    setRuleset: (dialog, _data, _event, { value }) => (dialog.#ruleset = getRuleset(value)),
    setCheckbox: (dialog, _data, _event, control) => (dialog.#checkboxes[control.name] = isChecked(control)),
  };

  /** Opens the dialog in the leader tab, if the world has no actors and has not been set up. */
  static async openIfNewWorld(): Promise<void> {
    const isNewWorld = (): boolean => !getSetting("welcomed") && getGame().actors.size === 0;
    if (!isNewWorld()) return;
    // Foundry starts a tour of its own in a new world, which would cover the dialog.
    await waitForTourEnd();
    if (!(await isLeaderTab()) || !isNewWorld()) return;
    if (!foundry.applications.instances.has(WelcomeDialog.DEFAULT_OPTIONS.id))
      await new WelcomeDialog().render({ force: true });
  }

  #ruleset = getWorldRuleset();
  /** The state of each checkbox, by its `name`. */
  readonly #checkboxes: Record<string, boolean> = {
    party: getGame().actors.size === 0,
    tour: false,
    ...Object.fromEntries(OPTIONAL_RULE_NAMES.map((name) => [name, getSetting(name)])),
  };

  protected override async _prepareContext(options: RenderOptions): Promise<WelcomeDialogContext> {
    const prepareCheckboxContext = (
      id: string,
      keyPrefix: `Setting.${OptionalRule}` | `Welcome.${(typeof SETUP_TASKS)[number]}`,
    ): ChoiceContext => ({
      id,
      label: localize(`${keyPrefix}.name`),
      hint: localize(`${keyPrefix}.hint`),
      isChecked: this.#checkboxes[id] ?? false,
    });
    return {
      ...(await super._prepareContext(options)),
      rulesets: RULESETS.map(({ id }) => ({
        id,
        label: localize(`Ruleset.${id}.name`),
        hint: localize(`Ruleset.${id}.hint`),
        isChecked: id === this.#ruleset.id,
      })),
      optionalRules: OPTIONAL_RULE_NAMES.filter((name) => OPTIONAL_RULES[name](this.#ruleset)).map((name) =>
        prepareCheckboxContext(name, `Setting.${name}`),
      ),
      setupTasks: SETUP_TASKS.map((name) => prepareCheckboxContext(name, `Welcome.${name}`)),
    };
  }

  protected override _onChangeForm(
    formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    super._onChangeForm(formConfig, event);
    void dispatchChange(WelcomeDialog.#CHANGES, this, event).then(() => this.render());
  }

  protected override async _onSubmitForm(_formConfig: unknown, event: Event): Promise<void> {
    event.preventDefault();
    await runUnlessBusy(this.element, async () => {
      if (getSetting("ruleset") !== this.#ruleset.id) await setSetting("ruleset", this.#ruleset.id);
      for (const name of OPTIONAL_RULE_NAMES)
        if (getSetting(name) !== this.#checkboxes[name]) await setSetting(name, this.#checkboxes[name] ?? false);
      await setSetting("welcomed", true);
      const party = this.#checkboxes.party ? await addSampleParty(this.#ruleset) : [];
      if (party.length > 0)
        notifyUser("info", localize("Welcome.Added", { names: formatList(party.map(({ name }) => name)) }));
      await this.close();
      if (this.#checkboxes.tour) await startTour("gm");
      else await openSheet(party[0]);
    });
  }
}
