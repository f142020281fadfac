/** The roll pipeline: configure, prepare, evaluate, post, apply. Every sheet, card, link and macro rolls through it. */
import { getViewer } from "../chat/viewer.ts";
import { getVisibleResult, isBlindCheck } from "../chat/visibility.ts";
import { reserveFollowUp } from "../checks/follow-ups.ts";
import { requestPostRollEffects } from "../checks/post-roll-effects.ts";
import { requireRollable } from "../checks/record.ts";
import { FIRST_SLOT, requireRecord } from "../data/chat-message/card-state.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import { isContest } from "../requests/contest.ts";
import { findConfigRequest } from "../requests/lookup.ts";
import { rollRowAsGm } from "../requests/manage.ts";
import { dependsOnAttitude } from "../rules/check/attitudes.ts";
import { getTargetLimit } from "../rules/check/opponents.ts";
import type { CheckResult } from "../rules/grading/grade.ts";
import { getSetting } from "../settings.ts";
import { notifyUser } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { skillsLoaded } from "../world/catalogue.ts";
import { type PreparedCheck, evaluateCheck, postCheck, prepareUserCheck } from "./check-stages.ts";
import { type ConfiguredCheck, type PromptUser, type RollOptions, configureCheck } from "./configure-check.ts";
import { postDeferredCheck } from "./deferred-checks.ts";

/** What `Actor#rollCheck` resolves to. `sealed` is the documented name of `PreparedCheck#blind`. */
export type CheckReport =
  | { sealed: true }
  | { sealed: false; pending: true }
  | (CheckResult & { sealed: boolean; message: ChatMessage.Stored });

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      "aptitude.preCheck": (actor: Actor.Implementation, config: CheckConfig) => boolean | undefined;
      "aptitude.check": (actor: Actor.Implementation, report: CheckReport) => void;
    }
  }
}

function prepareConfiguredCheck(actor: Actor.Implementation, configured: ConfiguredCheck): PreparedCheck {
  const { user } = getGame();
  const { config, check = prepareUserCheck(actor, config) } = configured;
  const blind = config.request ? findConfigRequest(config)?.visibility === "blind" : isBlindCheck(check, config, user);
  return { actor, config, check, user, blind };
}

/** Throws if the check is a card's follow-up that its roller has already made. */
async function reserveIfFollowUp({ actor, config, check, blind }: PreparedCheck): Promise<void> {
  const { source, id = "" } = config.followUp ?? {};
  if (source === undefined) return;
  // A check that cannot be rolled would otherwise hold its reservation until the timeout.
  requireRollable(actor, check);
  await reserveFollowUp({ source, id, actor: actor.uuid, silent: blind });
}

/** Warns if the use affects one creature and the user has targeted several. */
function warnOfIgnoredTargets({ config, check }: PreparedCheck): void {
  const [target] = check.facts.opponents;
  if (target && config.targets.length > 1 && getTargetLimit(check.definition) === 1)
    notifyUser("warn", localize("Check.OneTarget", { name: target.name }));
}

/**
 * The leader tab rolls whatever goes on a shared card, whatever a player may not see, and a player's check at an
 * obstacle or against a hidden attitude.
 */
function needsLeader({ config, check, user, blind }: PreparedCheck): boolean {
  if (config.request !== undefined) return true;
  const hasHiddenAttitude = getSetting("veilNumbers") && dependsOnAttitude(check.facts);
  return !user.isGM && (blind || isContest(check) || config.obstacle !== undefined || hasHiddenAttitude);
}

/** Sends the config to the leader tab, which prepares the check again from its own copy of the actor. */
async function deferCheck({ actor, config, check, user, blind }: PreparedCheck): Promise<CheckReport> {
  if (user.isGM) await rollRowAsGm({ config, slot: foundry.utils.randomID() });
  else {
    requireRollable(actor, check);
    await postDeferredCheck(actor, check, { ...config, secret: blind && !config.request }, "waiting");
  }
  return blind ? { sealed: true } : { sealed: false, pending: true };
}

async function rollAndPostCheck(prepared: PreparedCheck): Promise<CheckReport> {
  const card = await evaluateCheck(prepared);
  const message = await postCheck(prepared, card);
  await requestPostRollEffects(message);
  const { result } = getVisibleResult(card, requireRecord(card, FIRST_SLOT), getViewer());
  return { ...result, sealed: prepared.blind, message };
}

/** Resolves to null if the user closes the dialog or a hook cancels the check. */
export async function rollCheck(
  actor: Actor.Implementation,
  options: RollOptions,
  promptUser: PromptUser,
): Promise<CheckReport | null> {
  await skillsLoaded;
  const configured = await configureCheck(actor, options, promptUser);
  if (!configured) return null;
  const prepared = prepareConfiguredCheck(actor, configured);
  await reserveIfFollowUp(prepared);
  const report = await (needsLeader(prepared) ? deferCheck(prepared) : rollAndPostCheck(prepared));
  warnOfIgnoredTargets(prepared);

  /**
   * Fires on the roller's client after a check.
   * @param actor The actor who rolled.
   * @param report What `rollCheck` resolves to. It holds only what this user may know.
   */
  Hooks.callAll("aptitude.check", actor, report);

  // A click that matched a request posts no new card, and the request's card may be scrolled out of view.
  if (prepared.config.request && !options.request) notifyUser("info", localize("Request.Counted"));
  return report;
}
