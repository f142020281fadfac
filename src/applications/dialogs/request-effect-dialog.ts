/** The fields of a request's damage, healing and condition: in the request dialog, and in a dialog of their own. */
import { RequestEffect } from "../../data/chat-message/roll-request.ts";
import { setRequestEffect } from "../../requests/failed-rows.ts";
import { parseSchema } from "../../rules/validation/fields.ts";
import { localize } from "../../utils/localization.ts";
import { getConditionName, getWorldConditions } from "../../world/conditions.ts";
import { type FormControl, isChecked } from "../api/actions.ts";
import { readDiceField } from "../api/form-values.ts";
import { type SelectOption, createSelectOptions } from "../api/labels.ts";
import { openPrompt } from "./prompt-dialog.ts";

/** The context of `partials/request-effect-fields.hbs`. */
export interface RequestEffectFieldsContext {
  effect: RequestEffect | undefined;
  conditions: SelectOption[];
}

export function prepareRequestEffectFields(effect: RequestEffect | undefined): RequestEffectFieldsContext {
  const ids = getWorldConditions().map(({ id }) => id);
  return { effect, conditions: createSelectOptions(ids, getConditionName, effect?.condition ?? "") };
}

export function readRequestEffect(getControl: (name: string) => FormControl): RequestEffect {
  const effect = {
    damage: readDiceField(getControl("damage")),
    healing: readDiceField(getControl("healing")),
    half: isChecked(getControl("half")),
    condition: getControl("condition").value || undefined,
  };
  return parseSchema(RequestEffect, effect, localize("Request.Effect.Title"));
}

export function openRequestEffectDialog(message: string, effect: RequestEffect | undefined): Promise<void> {
  return openPrompt<RequestEffectFieldsContext>({
    title: localize("Request.Effect.Title"),
    partial: "apt-request-effect-fields",
    partialContext: prepareRequestEffectFields(effect),
    submitLabel: localize("Request.Effect.Save"),
    onSubmit: (getControl) => setRequestEffect({ message, effect: readRequestEffect(getControl) }),
  });
}
