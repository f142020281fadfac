/** Decides which row of which request a check answers. */
import { getAvailableChecks } from "../chat/request-turns.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import {
  type NamedCheck,
  type RequestRow,
  type RequestedCheck,
  type RollRequest,
  getRows,
} from "../data/chat-message/roll-request.ts";
import type { Check } from "../rules/check/check.ts";
import { isSecretUse } from "../rules/check/definition.ts";
import { isSameName } from "../rules/validation/text.ts";

/** A click on a sheet does not answer a request that is older than this. */
export const MAX_REQUEST_AGE_MS = 15 * 60 * 1_000;

const SECRECY_LEVELS = { public: 0, private: 1, self: 1, blind: 2 };

/** A request in the chat log. */
export interface PostedRequest {
  messageId: string;
  request: RollRequest;
  ageMs: number;
  /** No visible message follows it. */
  isLatest: boolean;
}

function matchesRequestedCheck(requested: RequestedCheck, check: Check, { visibility }: RollRequest): boolean {
  const { facts: snapshot, definition } = check;
  // A public request for a skill does not permit a public roll of one of its secret uses.
  const exposesSecretUse =
    visibility !== "blind" &&
    requested.use === undefined &&
    isSecretUse(definition.skill, definition.use) &&
    !isSecretUse(definition.skill, undefined);
  // A use that needs no dice, such as a treatment, is not an attempt at whatever the GM asked the skill for.
  const isUnrequestedAutomaticUse = check.isRollOptional && snapshot.use !== undefined && requested.use === undefined;
  return (
    !exposesSecretUse &&
    !isUnrequestedAutomaticUse &&
    snapshot.kind !== "initiative" &&
    requested.skill === snapshot.skill?.id &&
    requested.save === snapshot.save &&
    (requested.use === undefined || requested.use === snapshot.use?.id) &&
    (requested.ability === undefined || requested.ability === snapshot.ability) &&
    (!requested.subject || isSameName(requested.subject, snapshot.subject ?? ""))
  );
}

/** The requested check, among those available to `row`, that `check` answers. */
export function findMatchingCheck(request: RollRequest, row: RequestRow, check: Check): NamedCheck | undefined {
  if (row.actor !== check.facts.roller.id) return undefined;
  const available = getAvailableChecks(request, row, check.facts.ruleset);
  return available.find((requested) => matchesRequestedCheck(requested, check, request));
}

/** False if the check has its own target or Difficulty, or if the request would make it less secret. */
function hasCompatibleTerms(request: RollRequest, check: Check, config: CheckConfig): boolean {
  const { facts: snapshot, difficulty, difficultyFrom, allowed } = check;
  const isUseRequested = snapshot.use !== undefined && request.tasks.some(({ use }) => use === snapshot.use?.id);
  const hasOwnTarget = snapshot.opponents.some(({ observer }) => !observer) && request.against.length === 0;
  const hasOwnDifficulty =
    difficultyFrom === "given" ? difficulty !== request.difficulty : difficultyFrom === "use" && !isUseRequested;
  return (
    (allowed || isUseRequested) &&
    !hasOwnTarget &&
    !hasOwnDifficulty &&
    SECRECY_LEVELS[request.visibility] >= SECRECY_LEVELS[config.secret ? "blind" : config.visibility]
  );
}

/**
 * The first row that `check` answers. A use answers a request for its bare skill only if that request is the latest
 * message, because a later roll is probably unrelated.
 * @param requests Newest first.
 */
export function findMatchingRow(
  requests: Iterable<PostedRequest>,
  check: Check,
  config: CheckConfig,
): CheckConfig["request"] {
  for (const { messageId, request, ageMs, isLatest } of requests) {
    if (ageMs >= MAX_REQUEST_AGE_MS || !hasCompatibleTerms(request, check, config)) continue;
    for (const [rowId, row] of getRows(request)) {
      const requested = findMatchingCheck(request, row, check);
      if (requested && (isLatest || requested.use === check.facts.use?.id))
        return { message: messageId, row: rowId, all: false };
    }
  }
  return undefined;
}
