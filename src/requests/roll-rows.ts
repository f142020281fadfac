/** Rolls the rows of a request. These functions mutate the given card, and write nothing. */
import { updateRequestState } from "../chat/request-state.ts";
import { getAvailableChecks, getLockKey, isLockedThisRound } from "../chat/request-turns.ts";
import { type PrepareOptions, prepareActorCheck } from "../checks/prepare.ts";
import { requireRollable, rollAndRecordCheck } from "../checks/record.ts";
import { type CardState, requireRequest } from "../data/chat-message/card-state.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import {
  type Challenge,
  type NamedCheck,
  type RequestRow,
  type RequestedCheck,
  type RollRequest,
  getOpposingIds,
  getRowId,
  getRows,
  isDefenderRow,
  isOpposedMode,
} from "../data/chat-message/roll-request.ts";
import type { Check } from "../rules/check/check.ts";
import { getRequiredRank } from "../rules/check/definition.ts";
import { canHelp } from "../rules/check/situation-modifiers.ts";
import { hasRequiredRank } from "../rules/rulesets/ruleset.ts";
import { parseSchema } from "../rules/validation/fields.ts";
import { getWorldRuleset } from "../settings.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { findCreature, requireCreature } from "../world/creatures.ts";
import { isCheckDefined } from "./check-names.ts";
import { findMatchingCheck } from "./matching.ts";
import {
  getRowDifficulty,
  getRowObstacleKeys,
  isClosedByNewRolls,
  isRowApproachOpen,
  requireRowApproachOpen,
} from "./obstacle-requests.ts";

/** A request with more rows omits observers, since the card would list every pair of roller and observer. */
const MAX_OBSERVED_ROWS = 20;

function getHelperUuids(request: RollRequest, row: RequestRow, { definition, facts }: Check): string[] {
  const canAssist = ({ actor }: RequestRow): boolean => {
    const helper = findCreature(actor);
    return helper !== null && canHelp(getWorldRuleset(), getCharacter(helper.actor), definition, facts.subject);
  };
  const volunteers = Object.values(request.rows).filter((other) => other !== row && other.helping && !other.skipped);
  return volunteers.filter(canAssist).map(({ actor }) => actor);
}

function isPersonal({ mode, rows }: RollRequest): boolean {
  return isOpposedMode(mode) || rows[getRowId(1)] === undefined;
}

function hasRank({ facts, definition }: Check): boolean {
  return hasRequiredRank(getWorldRuleset(), facts.rank, getRequiredRank(definition.skill, definition.use));
}

/** A request that names one roller and this exact check waives its restrictions. A request to several does not. */
function isImplicitlyPermitted(request: RollRequest, { skill, use }: CheckConfig): boolean {
  return (
    isPersonal(request) &&
    request.tasks.some((requestedCheck) => requestedCheck.skill === skill && requestedCheck.use === use)
  );
}

/** Prepares `config` with the request's Difficulty and opponents. A player's `config.permitted` must come from a GM. */
export function prepareRowCheck(
  request: RollRequest,
  row: RequestRow,
  config: CheckConfig,
  user: User.Implementation,
): Check {
  const { mode, difficulty, veiled, silent } = request;
  const { actor, name } = requireCreature(row.actor);
  const opposed = isOpposedMode(mode);
  const otherEntries = opposed && !isDefenderRow(request, row) ? getRows(request).slice(1) : [];
  const rowConfig: CheckConfig = {
    ...config,
    ...getRowObstacleKeys(request, config),
    difficulty: opposed ? null : getRowDifficulty(request, config),
    veiled,
    targets: otherEntries.map(([, other]) => other.actor).filter(findCreature),
    against: otherEntries.length > 0 ? getOpposingIds(request.against) : [],
    facing: isDefenderRow(request, row) ? (request.tasks[0]?.skill ?? request.tasks[0]?.ability) : undefined,
    contest: otherEntries.length > 0 && mode === "contest",
    ...(mode === "extended" && { boost: undefined, helpers: [] }),
  };
  const ignoreObservers = opposed || difficulty !== null || request.rows[getRowId(MAX_OBSERVED_ROWS)] !== undefined;
  const options: PrepareOptions = {
    user,
    permitted: user.isGM || config.permitted || isImplicitlyPermitted(request, config),
    requested: true,
    isRequestBlind: request.visibility === "blind",
    ignoreSingleUseBonuses: silent || mode === "extended",
    ignoreObservers,
    name: row.name || name,
  };
  const check = prepareActorCheck(actor, rowConfig, options);
  return mode === "together"
    ? prepareActorCheck(actor, { ...rowConfig, helpers: getHelperUuids(request, row, check) }, options)
    : check;
}

export function createRowConfig(row: RequestRow, requestedCheck: RequestedCheck): CheckConfig {
  return parseSchema(CheckConfig, { ...requestedCheck, actor: row.actor }, "task");
}

/** The row's available checks, without those that have been deleted or that its obstacle no longer allows. Empty if its actor has been. */
export function getRollableChecks(request: RollRequest, row: RequestRow): NamedCheck[] {
  const available = getAvailableChecks(request, row, getWorldRuleset().id);
  const actor = available.length > 0 ? findCreature(row.actor)?.actor : undefined;
  return actor
    ? available.filter(
        (requestedCheck) =>
          isCheckDefined(requestedCheck, actor) && isRowApproachOpen(request, requestedCheck, actor.uuid),
      )
    : [];
}

/** The available check with the row's best score, which the GM rolls for it. */
export function findBestCheck(request: RollRequest, row: RequestRow): { order: CheckConfig; check: Check } | undefined {
  const options = getRollableChecks(request, row).map((requestedCheck) => {
    const config = createRowConfig(row, requestedCheck);
    return { order: config, check: prepareRowCheck(request, row, config, getGame().user) };
  });
  const getFitness = (check: Check): number => 2 * Number(hasRank(check)) + Number(check.facts.doomed === undefined);
  return options.sort((a, b) => getFitness(b.check) - getFitness(a.check) || b.check.passive - a.check.passive)[0];
}

/** A roll of an extended check has no outcomes or Boost, and each later roll reuses the first one's snapshot. */
function toExtendedRoll(card: CardState, row: RequestRow, check: Check): Pick<Check, "facts" | "automatic"> {
  const first = card.checks[row.slots[0] ?? ""]?.facts;
  const { skill, grading } = check.facts;
  const facts = first ?? {
    ...check.facts,
    skill: skill && { ...skill, boost: false },
    grading: { ...grading, outcomes: [], followUps: [] },
  };
  return { automatic: check.automatic, facts: { ...facts, difficulty: requireRequest(card).difficulty } };
}

function addTurn(challenge: Challenge, row: RequestRow, slot: string, { facts }: Check): void {
  const requestedCheck = getLockKey({
    skill: facts.skill?.id,
    subject: facts.subject,
    save: facts.save,
    ability: facts.ability ?? undefined,
  });
  challenge.plays.push({
    order: row.order,
    round: challenge.round,
    task: requestedCheck,
    slot,
    exempted: isLockedThisRound(challenge, requestedCheck),
    margin: null,
    complication: "",
  });
}

export interface RowRollOptions {
  config: CheckConfig;
  user: User.Implementation;
  /** The slot of the first roll. Passing a deferred check's id makes a retry idempotent. */
  slot?: string;
  /** Makes every remaining roll of an extended check. */
  all: boolean;
}

export async function rollRow(
  card: CardState,
  row: RequestRow,
  { config, user, slot = foundry.utils.randomID(), all }: RowRollOptions,
): Promise<void> {
  const request = requireRequest(card);
  if (getAvailableChecks(request, row, getWorldRuleset().id).length === 0) throw new UserFacingError("Answered");
  const { actor } = requireCreature(row.actor);
  const rowCheck = prepareRowCheck(request, row, config, user);
  const requestedCheck = findMatchingCheck(request, row, rowCheck);
  if (!requestedCheck) throw new UserFacingError("NotRequested");
  requireRollable(actor, rowCheck);
  requireRowApproachOpen(request, config, actor.uuid);

  if (request.mode === "extended") row.task = request.tasks.indexOf(requestedCheck);
  let next = slot;
  do {
    const check = request.mode === "extended" ? toExtendedRoll(card, row, rowCheck) : rowCheck;
    await rollAndRecordCheck(card, next, { actor, user, check }, `row ${row.order} roll ${row.slots.length}`);
    row.slots.push(next);
    if (request.challenge) addTurn(request.challenge, row, next, rowCheck);
    next = foundry.utils.randomID();
  } while (all && row.slots.length < request.rolls);
  // This roll may end the challenge, which the next row must see.
  if (request.challenge) updateRequestState(card);
}

/** Sets `helping` on each other row that could attempt the leader's check. */
function assignHelpers(request: RollRequest, leader: RequestRow, config: CheckConfig, check: Check): void {
  leader.helping = false;
  for (const row of Object.values(request.rows)) {
    const actor = findCreature(row.actor)?.actor;
    // The leader's modifiers name the helpers, which would disclose a hidden token.
    const isHidden = !request.silent && request.unseen.includes(row.actor);
    if (row === leader || row.skipped || isHidden || !actor || !isCheckDefined(config, actor)) continue;
    row.helping ||=
      canHelp(getWorldRuleset(), getCharacter(actor), check.definition, config.subject) &&
      prepareActorCheck(actor, config, { user: getGame().user, ignoreObservers: true }).allowed;
  }
}

/**
 * Makes the remaining rolls of `rows`. A row without the required rank stays open, or is skipped in a silent request.
 */
export async function rollRowsAsGm(card: CardState, rows: readonly RequestRow[]): Promise<void> {
  const request = requireRequest(card);
  const getPassive = (row: RequestRow): number => findBestCheck(request, row)?.check.passive ?? -Infinity;
  const isTogether = request.mode === "together";
  // In `together` mode only the first row rolls: the best of those who have not volunteered to help.
  const compareLeaders = (a: RequestRow, b: RequestRow): number =>
    Number(a.helping) - Number(b.helping) || getPassive(b) - getPassive(a);
  const storedSlots = new Set(Object.keys(card.checks));
  for (const row of isTogether ? rows.toSorted(compareLeaders) : rows) {
    const best = findBestCheck(request, row);
    if (!best || isClosedByNewRolls(card, storedSlots, best.order)) continue;
    if (hasRank(best.check) || isPersonal(request)) {
      if (isTogether) assignHelpers(request, row, best.order, best.check);
      await rollRow(card, row, { config: best.order, user: getGame().user, all: true });
    } else row.skipped = request.silent && !request.challenge;
  }
}
