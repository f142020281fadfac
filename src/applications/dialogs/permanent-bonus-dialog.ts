import { setPermanentBonus } from "../../consequences/character-updates.ts";
import { MAX_PERMANENT_BONUS } from "../../data/actor/creature.ts";
import { MAX_LABEL_LENGTH } from "../../rules/validation/fields.ts";
import { getWorldRuleset } from "../../settings.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { formatSigned, localize } from "../../utils/localization.ts";
import { getActorCatalogue, getListedSkills } from "../../world/catalogue.ts";
import { getControlLabel, readNumberField } from "../api/form-values.ts";
import type { SelectOptionGroup } from "../api/labels.ts";
import { prepareSelectorOptionGroups } from "../sheets/effects-context.ts";
import { openPrompt } from "./prompt-dialog.ts";

const DEFAULT_VALUE = 2;

/** The context of `partials/permanent-bonus-fields.hbs`. */
interface PermanentBonusFieldsContext {
  label: string;
  maxLength: number;
  /** Signed. */
  value: string;
  selectorGroups: SelectOptionGroup[];
}

/** Edits the entry `key` of the actor's `Training.bonuses`, or adds an entry if `key` is omitted. */
export function openPermanentBonusDialog(actor: Actor.Implementation, key = foundry.utils.randomID()): Promise<void> {
  const catalogue = getActorCatalogue(actor);
  const bonus = actor.creature.getTraining(getWorldRuleset(), true).bonuses[key];
  const selector = bonus?.selector ?? `skill.${getListedSkills(catalogue)[0]?.id ?? ""}`;
  const selectorGroups = prepareSelectorOptionGroups(catalogue).map(({ label, choices }) => ({
    label,
    choices: choices.map((choice) => ({ ...choice, selected: choice.value === selector })),
  }));
  return openPrompt<PermanentBonusFieldsContext>({
    title: localize("PermanentBonus.Title"),
    document: actor,
    partial: "apt-permanent-bonus-fields",
    partialContext: {
      label: bonus?.label ?? "",
      maxLength: MAX_LABEL_LENGTH,
      value: formatSigned(bonus?.value ?? DEFAULT_VALUE),
      selectorGroups,
    },
    submitLabel: localize(bonus ? "PermanentBonus.Save" : "PermanentBonus.Add"),
    async onSubmit(getControl) {
      const label = getControl("label").value.trim();
      const value = readNumberField(getControl("value"), { min: -MAX_PERMANENT_BONUS, max: MAX_PERMANENT_BONUS });
      if (!label || value === null)
        throw new UserFacingError("Required", { field: getControlLabel(getControl(label ? "value" : "label")) });
      await setPermanentBonus(actor, key, { label, selector: getControl("selector").value, value });
    },
  });
}
