/** The first stage of a check: collects the user's choices from the options, held keys, dialog and `preCheck` hook. */
import * as v from "valibot";
import { type CheckOptions, createCheckConfig } from "../checks/config.ts";
import { hasRelatedMarks } from "../checks/prepare.ts";
import { findStaleTargets } from "../checks/targets.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import { listRecentRequests } from "../requests/lookup.ts";
import { findMatchingRow } from "../requests/matching.ts";
import { getMarkModifierId } from "../rules/character/ongoing-modifiers.ts";
import type { Check } from "../rules/check/check.ts";
import { parseSchema } from "../rules/validation/fields.ts";
import { UserFacingError, notifyUser } from "../utils/errors.ts";
import { isKeybindingHeld } from "../utils/keybindings.ts";
import { formatList, localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { getMarks } from "../world/actor-ledger.ts";
import { prepareUserCheck } from "./check-stages.ts";

export interface RollOptions extends CheckOptions {
  /** True always opens the check dialog, and false never does. By default a click opens it when it is needed. */
  dialog?: boolean;
  /** The click or key press that started the check. */
  event?: Event;
}

/** Shows the check dialog. Resolves to the edited config, or to null if the dialog is closed. */
export type PromptUser = (actor: Actor.Implementation, config: CheckConfig) => Promise<CheckConfig | null>;

export interface ConfiguredCheck {
  config: CheckConfig;
  /** The check, if this stage had to prepare it and `config` has not changed since. */
  check?: Check | undefined;
}

const OptionsObject = v.looseObject({}, 'must be an object, such as { skill: "athletics" }');

function requireOwner(actor: Actor.Implementation): void {
  if (!actor.isOwner) throw new UserFacingError("NotOwner");
}

/** Applies what only a click does: held keys add advantage, and a matching open request is answered. */
function configureClick(actor: Actor.Implementation, config: CheckConfig, event: Event): ConfiguredCheck {
  for (const kind of ["advantage", "disadvantage"] as const) if (isKeybindingHeld(kind, event)) config[kind].push("");
  const check = prepareUserCheck(actor, config);
  const hasOwnPurpose = config.followUp ?? config.request ?? config.obstacle;
  const request = hasOwnPurpose ? undefined : findMatchingRow(listRecentRequests(), check, config);
  if (!request) return { config, check };
  const answer = { ...config, request };
  return { config: answer, check: prepareUserCheck(actor, answer) };
}

/** Whether a mark offers a switch on this check. One that is offered on all checks would open every dialog. */
function hasOfferedMark(actor: Actor.Implementation, { modifiers }: Check): boolean {
  return [...getMarks(actor).values()].some(
    ({ id, gives }) =>
      gives?.offered && gives.selector !== "all" && modifiers.some((modifier) => modifier.id === getMarkModifierId(id)),
  );
}

function needsDialog(actor: Actor.Implementation, check: Check, event: Event | undefined): boolean {
  const { allowed, missingInputs, definition } = check;
  return (
    isKeybindingHeld("dialog", event) ||
    !allowed ||
    missingInputs.length > 0 ||
    (!check.facts.obstacle && hasRelatedMarks(actor, definition)) ||
    hasOfferedMark(actor, check)
  );
}

/** Call for a click that opened no dialog, since the dialog names these targets itself. */
function notifyIgnoredTargets(actor: Actor.Implementation, config: CheckConfig, { definition }: Check): void {
  if (config.keepTargets || config.request) return;
  const names = findStaleTargets(actor, config, definition, getGame().user).map(({ name }) => name);
  if (names.length > 0) notifyUser("info", localize("Dialog.TargetsIgnored", { names: formatList(names) }));
}

function callPreCheckHook(actor: Actor.Implementation, { config, check }: ConfiguredCheck): ConfiguredCheck | null {
  const before = JSON.stringify(config);
  /**
   * Fires on the roller's client, after the dialog and before the dice.
   * @param actor The actor who rolls.
   * @param config The check's options, which a listener may change.
   * @returns False to cancel the check.
   */
  if (!Hooks.call("aptitude.preCheck", actor, config)) return null;
  const validated = parseSchema(CheckConfig, config, "options");
  return { config: validated, check: JSON.stringify(validated) === before ? check : undefined };
}

/** Resolves to null if the user closes the dialog or a hook cancels the check. */
export async function configureCheck(
  actor: Actor.Implementation,
  options: RollOptions,
  promptUser: PromptUser,
): Promise<ConfiguredCheck | null> {
  parseSchema(OptionsObject, options, "options");
  requireOwner(actor);
  const { dialog, event, ...checkOptions } = options;
  const initial = createCheckConfig(actor, checkOptions);
  let configured: ConfiguredCheck = event ? configureClick(actor, initial, event) : { config: initial };

  if (dialog ?? (configured.check && needsDialog(actor, configured.check, event))) {
    const config = await promptUser(actor, configured.config);
    if (!config) return null;
    // Ownership can change while the dialog is open.
    requireOwner(actor);
    configured = { config };
  } else if (configured.check) notifyIgnoredTargets(actor, configured.config, configured.check);
  if (actor.pack) throw new UserFacingError("InCompendium");
  return callPreCheckHook(actor, configured);
}
