import { trainSubjects } from "../../consequences/character-updates.ts";
import type { Skill } from "../../rules/schemas/skill.ts";
import { MAX_LABEL_LENGTH } from "../../rules/validation/fields.ts";
import { getWorldRuleset } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { openPrompt } from "./prompt-dialog.ts";

interface TrainingDialogOptions {
  pickCount: number;
  hint: string;
  suggestions: readonly string[];
}

interface PickFieldContext {
  /** The `name` attribute of the input. */
  name: string;
  label: string;
}

/** The context of `partials/training-fields.hbs`. */
interface TrainingFieldsContext {
  hint: string;
  picks: PickFieldContext[];
  maxLength: number;
  /** Subject names for the `<datalist>`. */
  suggestions: string[];
}

/** Lets the user spend picks on the subjects of `skill`. The picks come from an increase or another skill's grant. */
export function openTrainingDialog(
  actor: Actor.Implementation,
  skill: Skill,
  { pickCount, hint, suggestions }: TrainingDialogOptions,
): Promise<void> {
  const subjects = Object.values(actor.creature.getTraining(getWorldRuleset(), true).subjects);
  const trainedNames = subjects.filter((subject) => subject.skill === skill.id).map(({ name }) => name);
  const label = skill.subjects?.label ?? skill.name;
  const picks = Array.from({ length: pickCount }, (_, index) => ({
    name: `pick-${index}`,
    label: pickCount > 1 ? localize("Training.Pick", { label, number: index + 1 }) : label,
  }));
  return openPrompt<TrainingFieldsContext>({
    title: localize("Training.Title", { skill: skill.name }),
    document: actor,
    partial: "apt-training-fields",
    partialContext: {
      hint,
      picks,
      maxLength: MAX_LABEL_LENGTH,
      suggestions: [...new Set([...suggestions, ...trainedNames])],
    },
    submitLabel: localize("Training.Confirm"),
    onSubmit(getControl) {
      const subjectNames = picks.map(({ name }) => getControl(name).value);
      return trainSubjects(actor, skill.id, subjectNames);
    },
  });
}
