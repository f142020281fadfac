/** The context of `partials/obstacle-approach.hbs`: the editor of one approach, which can be invalid. */
import * as v from "valibot";
import { resolveApproachSecrecy } from "../../checks/attempts.ts";
import type { RequestedCheck } from "../../data/chat-message/roll-request.ts";
import { findApproachCheckName } from "../../obstacles/run-approach.ts";
import { DEGREES, type Degree } from "../../rules/grading/degree.ts";
import { OBSTACLE_STATES } from "../../rules/schemas/obstacle-state.ts";
import { Approach, RETRY_POLICIES, applySearchDefault, getOpenStates } from "../../rules/schemas/obstacle.ts";
import { parseValidEntries } from "../../rules/validation/fields.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { mapValues } from "../../utils/records.ts";
import { getConditionName, getWorldConditions } from "../../world/conditions.ts";
import { type SelectOption, type SelectOptionGroup, createSelectOptions } from "../api/labels.ts";
import { type DraftObject, toDraftObject } from "./draft.ts";
import { type FieldContext, type FormState, prepareFieldContext } from "./field-context.ts";
import { CHECK_KEYS, getDraftApproaches } from "./form-edits.ts";
import { type PartyOddsContext, preparePartyOddsContext } from "./party-odds-context.ts";

interface ResultContext {
  degree: Degree;
  title: string;
  text: FieldContext;
  fields: FieldContext[];
}

export interface ApproachFormContext {
  id: string;
  path: string;
  name: string;
  readOnly: boolean;
  /** The stored check, if `checkGroups` lacks it. */
  unlistedCheck: SelectOption | null;
  checkGroups: SelectOptionGroup[];
  difficulty: FieldContext;
  /** Null if the world lacks the check. */
  odds: PartyOddsContext | null;
  /** The main values of the folded fields. */
  summary: string;
  /** A folded field is invalid. */
  isExpanded: boolean;
  fields: FieldContext[];
  isPassive: boolean;
  states: SelectOption[];
  results: ResultContext[];
}

interface ParsedApproach {
  id: string;
  approach: Approach;
  /** Undefined if the world lacks the check. */
  checkName: string | undefined;
  name: string;
}

/** Gives each invalid key its default. */
function parseApproach(draft: DraftObject): Approach {
  const validEntries = Object.entries(Approach.entries).flatMap(([key, schema]) =>
    Object.entries(parseValidEntries(schema, { [key]: draft[key] })),
  );
  return v.parse(Approach, Object.fromEntries(validEntries));
}

function addApproachNames(id: string, approach: Approach): ParsedApproach {
  const checkName = findApproachCheckName({ approach });
  return { id, approach, checkName, name: approach.label || (checkName ?? id) };
}

export function createStateOptions(selectedStates: readonly unknown[] = []): SelectOption[] {
  return OBSTACLE_STATES.map((value) => ({
    value,
    label: localize(`Obstacle.State.${value}`),
    selected: selectedStates.includes(value),
  }));
}

function prepareResultsContext(
  state: FormState,
  path: string,
  isSecret: boolean,
  approaches: readonly ParsedApproach[],
): ResultContext[] {
  const none = { value: "", label: localize("Dialog.None") };
  const conditions = getWorldConditions().map(({ id }) => ({ value: id, label: getConditionName(id) }));
  const nextStates = [
    { value: "", label: localize("ObstacleSheet.Default") },
    ...createStateOptions(),
    { value: "unchanged", label: localize("ObstacleSheet.Unchanged") },
  ];
  const bars = [none, ...approaches.map(({ id, name }) => ({ value: id, label: name }))];
  return DEGREES.map((degree) => {
    const prepareField = (key: string, label: string, options?: SelectOption[]): FieldContext =>
      prepareFieldContext(state, `${path}.${degree}.${key}`, label, options);
    return {
      degree,
      title: localize(`Degree.${degree}`),
      text: prepareField("text", localize(isSecret ? `ObstacleSheet.Answer.${degree}` : "ObstacleSheet.Field.text")),
      fields: [
        prepareField("damage", localize("ObstacleSheet.Field.damage")),
        prepareField("healing", localize("ObstacleSheet.Field.healing")),
        prepareField("condition", localize("ObstacleSheet.Field.condition"), [none, ...conditions]),
        prepareField("state", localize("ObstacleSheet.Field.state"), nextStates),
        prepareField("raise", localize("ObstacleSheet.Field.raise")),
        prepareField("bar", localize("ObstacleSheet.Field.bar"), bars),
      ],
    };
  });
}

function prepareFoldedFields(state: FormState, path: string): FieldContext[] {
  const secrecies = [
    { value: "", label: localize("ObstacleSheet.Default") },
    { value: "true", label: localize("Obstacle.Secret") },
    { value: "false", label: localize("ObstacleSheet.Open") },
  ];
  const policies = createSelectOptions(RETRY_POLICIES, (id) => localize(`ObstacleSheet.Retry.${id}`), "");
  return [
    prepareFieldContext(state, `${path}.label`, localize("ObstacleSheet.Field.label")),
    prepareFieldContext(state, `${path}.secret`, localize("ObstacleSheet.Field.secret"), secrecies),
    prepareFieldContext(state, `${path}.retry`, localize("ObstacleSheet.Field.retry"), policies),
  ];
}

function prepareApproachContext(
  state: FormState,
  { id, approach, checkName, name }: ParsedApproach,
  approaches: readonly ParsedApproach[],
  checkGroups: readonly SelectOptionGroup[],
): ApproachFormContext {
  const path = `approaches.${id}`;
  const checkEntries = CHECK_KEYS.flatMap((key) => (approach[key] ? [[key, approach[key]] as const] : []));
  const check: RequestedCheck = Object.fromEntries(checkEntries);
  const checkValue = JSON.stringify(check);
  const isListed = checkGroups.some(({ choices }) => choices.some(({ value }) => value === checkValue));
  const unknownName = localize("ObstacleSheet.Unknown", { name: formatList(Object.values(check)) || id });
  const difficulty = prepareFieldContext(state, `${path}.difficulty`, localize("ObstacleSheet.Field.difficulty"));
  const previewDifficulty = state.previewDifficulties.get(difficulty.path);
  const isSecret = resolveApproachSecrecy(approach, getOpenStates(approach).includes("hidden"));
  const states = createStateOptions(getOpenStates(approach));
  const summaryParts = [
    formatList(states.flatMap(({ selected, label }) => (selected ? label : []))) || localize("Dialog.None"),
    isSecret && localize("Obstacle.Secret"),
    approach.passive && localize("Obstacle.Passive"),
    approach.label,
  ];
  return {
    id,
    path,
    name,
    readOnly: state.readOnly,
    unlistedCheck: isListed ? null : { value: checkValue, label: checkName ?? unknownName },
    checkGroups: checkGroups.map(({ label, choices }) => ({
      label,
      choices: choices.map((choice) => ({ ...choice, selected: choice.value === checkValue })),
    })),
    difficulty,
    odds:
      checkName === undefined
        ? null
        : preparePartyOddsContext(check, previewDifficulty === undefined ? approach.difficulty : previewDifficulty),
    summary: summaryParts.filter(Boolean).join(" · "),
    isExpanded: [state.errorPath, ...state.invalidInputs.keys()].some(
      (invalidPath) => invalidPath?.startsWith(`${path}.`) && invalidPath !== difficulty.path,
    ),
    fields: prepareFoldedFields(state, path),
    isPassive: approach.passive,
    states,
    results: prepareResultsContext(state, path, isSecret, approaches),
  };
}

export function prepareApproachesContext(
  state: FormState,
  checkGroups: readonly SelectOptionGroup[],
): ApproachFormContext[] {
  const parsedById = mapValues(getDraftApproaches(state.draft), (draft) => parseApproach(toDraftObject(draft)));
  const approaches = Object.entries(applySearchDefault(state.draft.state, parsedById)).map(([id, approach]) =>
    addApproachNames(id, approach),
  );
  return approaches.map((parsed) => prepareApproachContext(state, parsed, approaches, checkGroups));
}
