import * as v from "valibot";
import { MAX_ROLLS, REQUEST_MODES, type RequestedCheck, isOpposedMode } from "../../data/chat-message/roll-request.ts";
import { prepareGenericCheck } from "../../requests/check-names.ts";
import { RequestOptions } from "../../requests/options.ts";
import { postRequest } from "../../requests/post.ts";
import { COMPLEXITIES } from "../../rules/grading/tally.ts";
import { getOwnProperty, parseOption } from "../../rules/validation/fields.ts";
import { openWindow } from "../../utils/compatibility.ts";
import { UserFacingError, runWithErrorNotification } from "../../utils/errors.ts";
import { SYSTEM_ID, getTemplatePath } from "../../utils/system.ts";
import {
  type Creature,
  deduplicateCreatures,
  findCreature,
  getSelectedCreatures,
  getTargetUuids,
} from "../../world/creatures.ts";
import { getPartyMembers, getPresentParty } from "../../world/party.ts";
import {
  type ChangeActions,
  type FormControl,
  createActionHandlers,
  findEventControl,
  invokeChangeAction,
  isChecked,
  runUnlessBusy,
} from "../api/actions.ts";
import { toggleDifficulty } from "../api/difficulty-buttons.ts";
import { readNumberField } from "../api/form-values.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { saveRequestMacro } from "../macros.ts";
import { saveChallengeObstacle } from "../obstacles/save-challenge.ts";
import { parseCheckOption } from "./check-options.ts";
import { readRequestEffect } from "./request-effect-dialog.ts";
import { type RequestDraft, type RequestFormContext, prepareRequestFormContext } from "./request-form-context.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

/** The initial values of the form. `difficulty` cannot be encrypted, as it can in a macro. */
export type RequestDialogOptions = RequestOptions & { difficulty?: number | null };

/** @param list "checks", "against", or an index into `draft.rounds`. */
function getCheckList(draft: RequestDraft, list = ""): RequestedCheck[] {
  return list === "checks" || list === "against" ? draft[list] : (draft.rounds[Number(list)] ?? []);
}

const DRAFT_CHANGES: ChangeActions<RequestDraft> = {
  setMode: (draft, _data, _event, { value }) => (draft.mode = parseOption(REQUEST_MODES, value, "mode")),
  setTitle: (draft, _data, _event, { value }) => (draft.title = value),
  setRoller: (draft, { uuid = "" }, _event, control) =>
    (draft.actors = [...draft.actors.filter((other) => other !== uuid), ...(isChecked(control) ? [uuid] : [])]),
  setInitiator: (draft, _data, _event, { value }) =>
    (draft.actors = [value, ...draft.actors.filter((other) => other !== value)]),
  setComplexity: (draft, _data, _event, { value }) =>
    (draft.complexity = getOwnProperty(COMPLEXITIES, value) ?? draft.complexity),
  setGoal: (draft, { goal = "" }, _event, control) =>
    (draft.complexity = { ...draft.complexity, [goal]: readNumberField(control, { min: 1, max: 100 }) ?? 1 }),
  addCheck(draft, { list }, _event, control) {
    const requestedChecks = getCheckList(draft, list);
    if (control.value && !requestedChecks.some((other) => JSON.stringify(other) === control.value)) {
      const requestedCheck = parseCheckOption(control.value);
      // A Difficulty copied from the GM screen must not override the one that the use defines.
      if (draft.checks.length === 0 && list === "checks" && prepareGenericCheck(requestedCheck).difficulty !== null)
        draft.difficulty = null;
      requestedChecks.push(requestedCheck);
    }
    control.value = "";
  },
  setDifficulty: (draft, _data, _event, control) => (draft.difficulty = readNumberField(control)),
  setEffect: (draft, _data, _event, { form }) =>
    (draft.onFailure = readRequestEffect((name) => form?.elements.namedItem(name) as FormControl)),
  setHidden: (draft, _data, _event, control) => (draft.hidden = isChecked(control)),
  setVisibility: (draft, _data, _event, { value }) =>
    Object.assign(draft, { silent: value === "silent", visibility: value === "silent" ? "blind" : value }),
  setRolls: (draft, _data, _event, control) =>
    (draft.rolls = readNumberField(control, { min: 2, max: MAX_ROLLS }) ?? draft.rolls),
};

/** The present party. For an opposed `mode`, one player character and then the other selected or targeted creatures. */
function getDefaultRollers(mode: RequestDraft["mode"]): Creature[] {
  if (!isOpposedMode(mode)) return getPresentParty();
  const creatures = [...getSelectedCreatures(), ...getTargetUuids().flatMap((uuid) => findCreature(uuid) ?? [])];
  const initiator = creatures.find(({ actor }) => actor.hasPlayerOwner) ?? getPresentParty()[0];
  return deduplicateCreatures([initiator ?? [], creatures].flat());
}

/** Lets the GM compose a roll request, and post it or save it as a macro or an obstacle. */
export class RequestDialog extends Base {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM_ID, "apt-request-dialog"],
    window: { title: "APTITUDE.Request.Make" },
    position: { width: 480 },
    actions: createActionHandlers<RequestDialog>({
      toggleDifficulty: (dialog, { value }) =>
        dialog.#updateDraft((draft) => (draft.difficulty = toggleDifficulty(draft.difficulty, value))),
      removeCheck: (dialog, { list, index }) =>
        dialog.#updateDraft((draft) => getCheckList(draft, list).splice(Number(index), 1)),
      addRound: (dialog) => dialog.#updateDraft((draft) => draft.rounds.push([])),
      saveObstacle: (dialog, _data, event) => saveChallengeObstacle(dialog.#validateDraft(event)),
      saveMacro: (dialog, _data, event) => saveRequestMacro(dialog.#validateDraft(event)),
    }),
  };

  static PARTS = { request: { template: getTemplatePath("dialogs/request") } };

  static async open(options: RequestDialogOptions): Promise<void> {
    await openWindow(new RequestDialog(options));
  }

  readonly #draft: RequestDraft;
  /** The creatures that the form lists as rollers. */
  readonly #candidates: Creature[];

  constructor(options: RequestDialogOptions) {
    super({});
    const draft = v.parse(RequestOptions, options);
    this.#draft = {
      ...draft,
      difficulty: options.difficulty ?? null,
      actors: draft.actors ?? getDefaultRollers(draft.mode).map(({ actor }) => actor.uuid),
    };
    const rollersAndTargets = [...this.#draft.actors, ...getTargetUuids()].flatMap((uuid) => findCreature(uuid) ?? []);
    this.#candidates = deduplicateCreatures([...getPartyMembers(), ...getSelectedCreatures(), ...rollersAndTargets]);
  }

  /** Does not render if `mutate` throws, so an invalid value stays in its field. */
  #updateDraft(mutate: (draft: RequestDraft) => unknown): void {
    mutate(this.#draft);
    void this.render();
  }

  /** Returns the draft, or throws. Reads the text inputs again, because an invalid value never reached the draft. */
  #validateDraft(event: Event): RequestDraft {
    const draft = this.#draft;
    for (const control of this.element.querySelectorAll<FormControl>("input[type=text]"))
      invokeChangeAction(DRAFT_CHANGES, draft, event, control);
    if (draft.checks.length === 0) throw new UserFacingError("NoCheck");
    if (draft.against.length === 0 && isOpposedMode(draft.mode)) throw new UserFacingError("NoResistance");
    return draft;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext & RequestFormContext> {
    return { ...(await super._prepareContext(options)), ...prepareRequestFormContext(this.#draft, this.#candidates) };
  }

  protected override _onChangeForm(
    formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    super._onChangeForm(formConfig, event);
    const control = findEventControl(event);
    if (control)
      void runWithErrorNotification(() =>
        this.#updateDraft((draft) => invokeChangeAction(DRAFT_CHANGES, draft, event, control)),
      );
  }

  protected override async _onSubmitForm(_formConfig: unknown, event: Event): Promise<void> {
    event.preventDefault();
    await runUnlessBusy(this.element, async () => {
      await postRequest(this.#validateDraft(event));
      await this.close();
    });
  }
}
