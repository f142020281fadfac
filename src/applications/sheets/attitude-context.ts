import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { getGame } from "../../utils/system.ts";
import { canHaveAttitude, findAttitude, getAttitudePath } from "../../world/attitudes.ts";
import { formatAttitudeName } from "../api/attitude-labels.ts";
import { type SelectOption, createSelectOptions } from "../api/labels.ts";

export interface AttitudeContext {
  /** The path of the actor's field, for the control's `name`. */
  path: string;
  options: SelectOption[];
}

/** Null unless a GM views an NPC. */
export function prepareAttitudeContext(actor: Actor.Implementation, ruleset: Ruleset): AttitudeContext | null {
  if (!getGame().user.isGM || !canHaveAttitude(actor)) return null;
  const ids = ruleset.attitudes.map(({ id }) => id);
  return {
    path: getAttitudePath(ruleset),
    options: createSelectOptions(ids, formatAttitudeName, findAttitude(actor, ruleset)?.id ?? ""),
  };
}
