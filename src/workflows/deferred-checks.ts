/**
 * A deferred check is a player's check that the leader tab rolls: a blind one, a contest, an answer to a request, or
 * one that needs approval.
 */
import * as v from "valibot";
import {
  type DeferredCheck,
  deleteMessageOnce,
  getResults,
  isDeferredCheck,
  isPending,
  updateDeferredChecks,
} from "../chat/deferred-checks.ts";
import { EncryptedNumber, decryptNumber, encryptNumber } from "../chat/encrypted-number.ts";
import { requireMessage } from "../chat/read-card.ts";
import { formatFullTitle, formatMessageContent } from "../chat/summary.ts";
import { getAudience } from "../chat/viewer.ts";
import { isBlindCheck } from "../chat/visibility.ts";
import { requireNoFollowUpResult } from "../checks/follow-ups.ts";
import { applyPostRollEffects } from "../checks/post-roll-effects.ts";
import { prepareActorCheck } from "../checks/prepare.ts";
import { retryFailedReconciliations } from "../consequences/reconciliation.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import { createDefaultsFilter } from "../data/chat-message/defaults-filter.ts";
import type { DeferredCheckData } from "../data/chat-message/messages.ts";
import { rollRequestRow } from "../requests/manage.ts";
import type { Check } from "../rules/check/check.ts";
import { FieldError } from "../rules/validation/errors.ts";
import { parseSchema } from "../rules/validation/fields.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { isOversized } from "../sockets/limits.ts";
import { type ErrorKey, UserFacingError, getErrorMessage } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { cloneAsJson, getGame } from "../utils/system.ts";
import { getActorSpeaker, requireOwnedActor } from "../world/creatures.ts";
import { type PreparedCheck, evaluateCheck, postCheck } from "./check-stages.ts";

const RETRYABLE_ERRORS: readonly ErrorKey[] = ["WriteFailed", "ConnectionLost", "CardNotMigrated"];

const compactConfig = createDefaultsFilter(CheckConfig);

export async function postDeferredCheck(
  actor: Actor.Implementation,
  check: Check,
  config: CheckConfig,
  state: "waiting" | "plea",
): Promise<void> {
  if (isOversized(config)) throw new UserFacingError("Oversized");
  const title = formatFullTitle(check.facts);
  // A request supplies its own Difficulty. One that cannot be encrypted is left for the GM to set.
  const { difficulty, veiled, request } = config;
  const hiddenDifficulty =
    veiled && difficulty !== null && !request ? await encryptNumber(difficulty, getGame().user.id) : null;
  const order = cloneAsJson(compactConfig({ ...config, difficulty: veiled ? null : difficulty }));
  await ChatMessage.implementation.create({
    type: "ask",
    speaker: getActorSpeaker(actor),
    content: formatMessageContent(localize("Deferred.Summary", { title })),
    system: { title, order, state, ...(hiddenDifficulty && { hiddenDifficulty }) },
    ...getAudience("private", getGame().user),
  });
}

/** Null if there is none, or if this browser cannot decrypt it. The GM then sets the Difficulty on the card. */
function readHiddenDifficulty({ hiddenDifficulty }: DeferredCheckData, authorId: string): number | null {
  try {
    return v.is(EncryptedNumber, hiddenDifficulty) ? decryptNumber(hiddenDifficulty, authorId) : null;
  } catch {
    return null;
  }
}

/** The prepare stage, from this client's copy of the actor. Throws unless the message's author owns the actor. */
export function prepareDeferredCheck({ system, author }: DeferredCheck, permitted: boolean): PreparedCheck {
  if (isOversized(system.order)) throw new UserFacingError("Oversized");
  if (!author) throw new UserFacingError("NotOwner");
  const config = { ...parseSchema(CheckConfig, system.order, "order"), permitted };
  config.difficulty ??= readHiddenDifficulty(system, author.id);
  const actor = requireOwnedActor(config.actor, author);
  const check = prepareActorCheck(actor, config, { user: author, permitted });
  return { actor, config, check, user: author, blind: isBlindCheck(check, config, author) };
}

/** Rolls a deferred check unless it has a result. The result is written first, so an interruption cannot lose it. */
async function rollDeferredCheck(deferredCheck: DeferredCheck, permitted: boolean): Promise<void> {
  let result = getResults(deferredCheck.id)[0];
  if (!result) {
    await retryFailedReconciliations();
    const prepared = prepareDeferredCheck(deferredCheck, permitted);
    requireNoFollowUpResult(prepared.config, prepared.actor);
    if (prepared.config.request) await rollRequestRow(prepared.config, prepared.user, deferredCheck.id);
    else {
      const card = await evaluateCheck(prepared);
      result = await postCheck({ ...prepared, deferredCheckId: deferredCheck.id }, card);
      await applyPostRollEffects(result, card, Object.keys(card.checks));
    }
  }
  // The message is kept only if the player cannot see the result's card.
  if (result?.blind) await updateDeferredChecks([deferredCheck], { state: "rolled", result: result.id });
  else await deleteMessageOnce(deferredCheck);
}

/** Rolls a waiting check, or sets it to `refused` with the error. After a failed write it stays `waiting`. */
export async function processDeferredCheck(deferredCheck: DeferredCheck): Promise<void> {
  if (!getGame().messages.has(deferredCheck.id) || !isPending(deferredCheck)) return;
  try {
    // An approval request is only validated. `decideApproval` rolls it.
    if (deferredCheck.system.state === "plea") prepareDeferredCheck(deferredCheck, false);
    else await rollDeferredCheck(deferredCheck, false);
  } catch (error) {
    const isRefused =
      error instanceof UserFacingError ? !RETRYABLE_ERRORS.includes(error.key) : error instanceof FieldError;
    if (!isRefused) throw error;
    await updateDeferredChecks([deferredCheck], { state: "refused", problem: getErrorMessage(error) });
  }
}

/** Rolls the deferred check if `allow` is true; otherwise sets `state` to `refused`. */
export const decideApproval = defineCommand("decideApproval", async (args) => {
  const deferredCheck = requireMessage(args.message);
  if (!isDeferredCheck(deferredCheck) || deferredCheck.system.state !== "plea") return;
  if (args.allow) await rollDeferredCheck(deferredCheck, true);
  else
    await updateDeferredChecks([deferredCheck], { state: "refused", problem: new UserFacingError("Denied").message });
});
