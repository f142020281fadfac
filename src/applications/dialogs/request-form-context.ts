/** The context of the request dialog's form. */
import type * as v from "valibot";
import {
  REQUEST_MODES,
  REQUEST_VISIBILITIES,
  type RequestedCheck,
  acceptsEffect,
  isOpposedMode,
} from "../../data/chat-message/roll-request.ts";
import { addCheckName } from "../../requests/check-names.ts";
import { type RequestOptions, getDefaultVisibility } from "../../requests/options.ts";
import { COMPLEXITIES } from "../../rules/grading/tally.ts";
import { getSetting, getWorldRuleset } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { type Creature, deduplicateCreatures, getSceneCreatures } from "../../world/creatures.ts";
import { type DifficultyButton, getDifficultyTable, prepareDifficultyButtons } from "../api/difficulty-buttons.ts";
import { type SelectOption, type SelectOptionGroup, createSelectOptions } from "../api/labels.ts";
import { prepareCheckOptionGroups } from "./check-options.ts";
import { type RequestEffectFieldsContext, prepareRequestEffectFields } from "./request-effect-dialog.ts";

/** Further creatures of the scene are listed only if they are selected or targeted. */
const MAX_SCENE_CREATURES = 24;

const COMPLEXITY_IDS = Object.keys(COMPLEXITIES) as (keyof typeof COMPLEXITIES)[];

/** The request that the dialog is editing. */
export type RequestDraft = v.InferOutput<typeof RequestOptions> & { actors: string[]; difficulty: number | null };

/** `value` is the actor's UUID, and `selected` marks the initiator of an opposed check. */
interface RollerOption extends SelectOption {
  isIncluded: boolean;
}

interface CheckListContext {
  /** A list of the draft, or an index into its `rounds`. */
  list: "checks" | "against" | number;
  label: string;
  checkNames: string[];
  /** The checks that can be added. */
  optionGroups: SelectOptionGroup[];
}

export interface RequestFormContext {
  draft: RequestDraft;
  modes: SelectOption[];
  modeHint: string;
  isOpposed: boolean;
  isExtended: boolean;
  /** Null in a mode whose rows have no effect. */
  effectFields: RequestEffectFieldsContext | null;
  rollers: RollerOption[];
  checkLists: CheckListContext[];
  /** Empty unless the request is a challenge. */
  complexities: SelectOption[];
  difficultyButtons: DifficultyButton[];
  /** The buttons come from a use's table, and have long labels. */
  hasDifficultyTable: boolean;
  isDifficultyHidden: boolean;
  visibilities: SelectOption[];
}

function getCheckNames(requestedChecks: readonly RequestedCheck[]): string[] {
  return requestedChecks.map((requestedCheck) => addCheckName(requestedCheck).name);
}

function prepareCheckListsContext(
  { mode, checks, against, rounds }: RequestDraft,
  candidates: readonly Creature[],
): CheckListContext[] {
  const lists: CheckListContext[] = [
    {
      list: "checks",
      label: localize("Request.Checks"),
      checkNames: getCheckNames(checks),
      optionGroups: prepareCheckOptionGroups(true, !isOpposedMode(mode), candidates),
    },
  ];
  if (isOpposedMode(mode)) {
    lists.push({
      list: "against",
      label: localize("Request.Against"),
      checkNames: getCheckNames(against),
      optionGroups: prepareCheckOptionGroups(false, mode === "contest"),
    });
  }
  const laterRounds = (mode === "challenge" ? rounds : []).map((roundChecks, index) => ({
    list: index,
    label: localize("Challenge.Round", { number: index + 2 }),
    checkNames: getCheckNames(roundChecks),
    optionGroups: prepareCheckOptionGroups(true, false),
  }));
  return [...lists, ...laterRounds];
}

function prepareComplexityOptions({ successes, failures }: RequestDraft["complexity"]): SelectOption[] {
  const selectedId = COMPLEXITY_IDS.find(
    (id) => COMPLEXITIES[id].successes === successes && COMPLEXITIES[id].failures === failures,
  );
  return createSelectOptions(
    [...COMPLEXITY_IDS, "custom"],
    (id) => localize(`Challenge.Size.${id}`),
    selectedId ?? "custom",
  );
}

/** @param candidates The creatures to list as rollers. An opposed check also lists those of the scene. */
export function prepareRequestFormContext(draft: RequestDraft, candidates: readonly Creature[]): RequestFormContext {
  const { mode, checks, actors } = draft;
  const isOpposed = isOpposedMode(mode);
  const sceneCreatures = isOpposed ? getSceneCreatures().slice(0, MAX_SCENE_CREATURES) : [];
  const difficultyTable = getDifficultyTable(checks);
  return {
    draft,
    modes: createSelectOptions(REQUEST_MODES, (id) => localize(`Request.Mode.${id}.name`), mode),
    modeHint: localize(`Request.Mode.${mode}.hint`),
    isOpposed,
    isExtended: mode === "extended",
    effectFields: acceptsEffect(mode) ? prepareRequestEffectFields(draft.onFailure) : null,
    rollers: deduplicateCreatures([...candidates, ...sceneCreatures]).map(({ actor, name }) => ({
      value: actor.uuid,
      label: name,
      isIncluded: actors.includes(actor.uuid),
      selected: actors[0] === actor.uuid,
    })),
    checkLists: prepareCheckListsContext(draft, candidates),
    complexities: mode === "challenge" ? prepareComplexityOptions(draft.complexity) : [],
    difficultyButtons: prepareDifficultyButtons(getWorldRuleset(), draft.difficulty, difficultyTable),
    hasDifficultyTable: difficultyTable.length > 1,
    isDifficultyHidden: draft.hidden ?? getSetting("veilNumbers"),
    visibilities: createSelectOptions(
      [...REQUEST_VISIBILITIES, "silent"],
      (id) => localize(`Request.Visibility.${id}`),
      draft.silent ? "silent" : (draft.visibility ?? getDefaultVisibility(mode, checks, actors)),
    ),
  };
}
