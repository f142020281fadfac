import * as v from "valibot";
import { formatFullTitle, formatWithSubject } from "../chat/summary.ts";
import type { NamedCheck, RequestedCheck } from "../data/chat-message/roll-request.ts";
import { Character } from "../rules/character/character.ts";
import { Check } from "../rules/check/check.ts";
import { CheckChoices } from "../rules/check/choices.ts";
import { FieldError } from "../rules/validation/errors.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { getRuleOptions, getWorldRuleset } from "../settings.ts";
import { localize } from "../utils/localization.ts";
import { getActorCatalogue, getWorldCatalogue } from "../world/catalogue.ts";

/** Prepares a check for a default character. Throws if `choices` has an unknown id. */
export function prepareGenericCheck(choices: v.InferInput<typeof CheckChoices>, actor?: Actor.Implementation): Check {
  const catalogue = actor ? getActorCatalogue(actor) : getWorldCatalogue();
  const defaultContext = {
    character: v.parse(Character, {}),
    targets: [],
    observers: [],
    helpers: [],
    permitted: true,
  };
  return new Check(
    { ruleset: getWorldRuleset(), options: getRuleOptions(), catalogue, ...defaultContext },
    v.parse(CheckChoices, choices),
  );
}

export function addCheckName(requestedCheck: RequestedCheck, actor?: Actor.Implementation): NamedCheck {
  const title = formatFullTitle(prepareGenericCheck(requestedCheck, actor).facts);
  const ability = requestedCheck.skill && requestedCheck.ability && localize(`Ability.${requestedCheck.ability}.short`);
  return { ...requestedCheck, name: truncateLabel(formatWithSubject(title, ability)) };
}

/** Undefined if the world's rule set lacks `requestedCheck`. */
export function findCheckName(requestedCheck: RequestedCheck): string | undefined {
  try {
    return addCheckName(requestedCheck).name;
  } catch (error) {
    if (error instanceof FieldError) return undefined;
    throw error;
  }
}

/** False if the check's skill or use has been deleted from the actor's catalogue. */
export function isCheckDefined({ skill: skillId, use: useId }: RequestedCheck, actor: Actor.Implementation): boolean {
  if (skillId === undefined) return true;
  const skill = getActorCatalogue(actor).find(({ id }) => id === skillId);
  return skill !== undefined && (useId === undefined || skill.uses.some(({ id }) => id === useId));
}
