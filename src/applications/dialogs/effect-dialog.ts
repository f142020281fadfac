import { setStatusDuration } from "../../consequences/statuses.ts";
import { EFFECT_KINDS } from "../../rules/character/character.ts";
import type { Skill } from "../../rules/schemas/skill.ts";
import { parseOption } from "../../rules/validation/fields.ts";
import { createAddChangeData } from "../../utils/compatibility.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { getEffectKey } from "../../world/actor-adapter.ts";
import { getEffectValueKey } from "../../world/ledger-mirrors.ts";
import { getControlLabel, readNumberField } from "../api/form-values.ts";
import { type SelectOption, type SelectOptionGroup, createSelectOptions } from "../api/labels.ts";
import { prepareSelectorOptionGroups } from "../sheets/effects-context.ts";
import { type DurationFieldsContext, prepareDurationFields, readDuration } from "./duration-dialog.ts";
import { openPrompt } from "./prompt-dialog.ts";

/** The context of `partials/effect-fields.hbs`. */
interface EffectFieldsContext {
  kinds: SelectOption[];
  selectorGroups: SelectOptionGroup[];
  /** Null for an Item's effect, which lasts as long as the Item is carried. */
  duration: DurationFieldsContext | null;
}

/** Creates an Active Effect on `parent` from a kind and a selector, so that the user need not know its change key. */
export function openEffectDialog(
  parent: Actor.Implementation | Item.Implementation,
  catalogue: readonly Skill[],
): Promise<void> {
  return openPrompt<EffectFieldsContext>({
    title: localize("Effect.Add"),
    document: parent,
    partial: "apt-effect-fields",
    partialContext: {
      kinds: createSelectOptions(EFFECT_KINDS, (kind) => localize(`Modifier.${kind}`), "bonus"),
      selectorGroups: prepareSelectorOptionGroups(catalogue),
      duration: parent.documentName === "Actor" ? prepareDurationFields() : null,
    },
    submitLabel: localize("Effect.Add"),
    async onSubmit(getControl) {
      const kind = parseOption(EFFECT_KINDS, getControl("kind").value, "kind");
      const name = getControl("label").value.trim();
      const value = kind === "bonus" ? readNumberField(getControl("value")) : 1;
      if (!name || value === null)
        throw new UserFacingError("Required", { field: getControlLabel(getControl(name ? "value" : "label")) });
      const change = createAddChangeData(getEffectKey(kind, getControl("selector").value), String(value));
      const effect = { name, img: "icons/svg/aura.svg", transfer: parent.documentName === "Item", ...change };
      const duration = parent.documentName === "Actor" ? readDuration(getControl) : {};
      const [created] = await (parent as Actor.Implementation).createEmbeddedDocuments("ActiveEffect", [effect]);
      if (created && parent.documentName === "Actor" && !foundry.utils.isEmpty(duration))
        await setStatusDuration(parent, getEffectValueKey(created), duration);
    },
  });
}
