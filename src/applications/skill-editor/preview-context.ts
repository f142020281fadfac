/** The context of the editor's preview card. */
import * as v from "valibot";
import { type CardState, CheckRecord, FIRST_SLOT } from "../../data/chat-message/card-state.ts";
import { prepareCheckFromData } from "../../rules/check/prepare-from-data.ts";
import { type DicePool, getDicePool } from "../../rules/grading/dice.ts";
import { gradeCheck } from "../../rules/grading/grade.ts";
import { needsDifficulty } from "../../rules/grading/outcomes.ts";
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import type { Skill } from "../../rules/schemas/skill.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { getRuleOptions } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { getWorldCatalogue } from "../../world/catalogue.ts";
import { type SelectOption, formatOutcome } from "../api/labels.ts";
import { formatConsequenceLabel } from "../chat/outcomes-context.ts";
import { type CheckPartialContext, prepareCheckPartialContext } from "../chat/check-context.ts";
import { formatEditorError } from "./form-context.ts";

/** The values of the preview's controls. */
export interface PreviewState {
  /** Empty for a check with no use. */
  useId: string;
  /** The sum of the kept dice. Undefined until the user moves the slider. */
  natural?: number;
}

/** An outcome as the card's template reads it. Its button has only a label. */
interface PreviewOutcomeContext {
  text: string;
  consequenceButton: { label: string } | false;
}

/** The context of a check card, without the GM's tools and the ladder. */
interface PreviewCardContext extends Omit<CheckPartialContext, "outcomes" | "gm" | "ladder"> {
  outcomes: PreviewOutcomeContext[];
  gm: false;
  ladder: false;
}

interface SliderContext {
  value: number;
  min: number;
  max: number;
}

export interface PreviewContext {
  uses: SelectOption[];
  natural: SliderContext;
  /** Absent if the skill cannot be rolled. */
  card?: PreviewCardContext;
  /** Why the skill cannot be rolled. */
  error?: string;
}

/** Returns dice results whose kept dice add up to `sum`. */
function createFaces({ rolledCount, keptCount, faces, keep }: DicePool, sum: number): number[] {
  const droppedFace = keep === "best" ? 1 : faces;
  return Array.from({ length: rolledCount }, (_, index) =>
    index < keptCount ? Math.floor((sum + index) / keptCount) : droppedFace,
  );
}

/** The card of a sample character with the first trained rank, whose kept dice add up to `natural`. */
function preparePreviewCardContext(ruleset: Ruleset, skill: Skill, useId: string, natural: number): PreviewCardContext {
  const catalogue = [...getWorldCatalogue(ruleset).filter(({ id }) => id !== skill.id), skill];
  const use = skill.uses.find(({ id }) => id === useId);
  const requiredInputs = [...(use?.inputs ?? []), ...(skill.always?.inputs ?? [])].filter(
    (input) => input.type === "number" && !input.optional && !Number(input.default),
  );
  const checkOptions = {
    ruleset: ruleset.id,
    options: getRuleOptions(),
    character: { name: localize("Editor.Sample"), skills: { [skill.id]: ruleset.ranks[1].id } },
    skill: skill.id,
    use: use?.id,
    inputs: Object.fromEntries(requiredInputs.map(({ id, min = 1, max = min }) => [id, Math.min(min, max)])),
    permitted: true,
  };
  let check = prepareCheckFromData(() => catalogue, checkOptions);
  if (check.difficulty === null && !check.automatic && needsDifficulty(check.facts.grading)) {
    check = prepareCheckFromData(() => catalogue, {
      ...checkOptions,
      difficulty: check.facts.grading.difficulties[0]?.value ?? 15,
    });
  }
  const record = v.parse(CheckRecord, {
    facts: check.facts,
    faces: check.automatic ? [] : createFaces(getDicePool(ruleset, check.advantage), natural),
  });
  const card: CardState = { exposure: "open", checks: { [FIRST_SLOT]: record }, rollerExposure: "none" };
  // The sample character has no actor, so the card itself would show no consequence buttons.
  const outcomes = gradeCheck(record).outcomes.map((outcome) => ({
    text: formatOutcome(outcome),
    consequenceButton: (outcome.dice !== undefined || outcome.consequences.length > 0) && {
      label: formatConsequenceLabel(record, outcome),
    },
  }));
  return {
    ...prepareCheckPartialContext("", card, FIRST_SLOT, record),
    outcomes,
    gm: false,
    ladder: false,
  };
}

export function preparePreviewContext(ruleset: Ruleset, skill: Skill, state: PreviewState): PreviewContext {
  const { count, faces } = ruleset.dice;
  const { useId, natural = Math.ceil(count * faces * 0.7) } = state;
  const controls = {
    uses: skill.uses.map(({ id, name }) => ({ value: id, label: name, selected: id === useId })),
    natural: { value: natural, min: count, max: count * faces },
  };
  try {
    return { ...controls, card: preparePreviewCardContext(ruleset, skill, useId, natural) };
  } catch (error) {
    // The editor must still render, so that the user can fix the skill.
    if (error instanceof FieldError) return { ...controls, error: formatEditorError(error) };
    throw error;
  }
}
