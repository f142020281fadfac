/** What an obstacle adds to a request: its checks, its Difficulty, and who may still roll. */
import {
  type SelectedApproach,
  getApproachCheck,
  getApproachDifficulty,
  isApproachOpen,
  isSecretApproach,
  listApproaches,
  requireApproach,
  requireOpenApproach,
} from "../checks/attempts.ts";
import { createAttemptEntry } from "../consequences/obstacle-log.ts";
import { type CardState, type CheckRecord, requireRequest } from "../data/chat-message/card-state.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import type { RequestedCheck, RollRequest } from "../data/chat-message/roll-request.ts";
import { DEGREES } from "../rules/grading/degree.ts";
import { computeProgress, getNextEntryOrder } from "../rules/obstacles/progress.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { isSameName } from "../rules/validation/text.ts";
import { UserFacingError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import type { Creature } from "../world/creatures.ts";
import {
  createObstacleReference,
  findReferencedObstacle,
  isObstacleRevealed,
  requireObstacle,
} from "../world/obstacles.ts";
import { findCheckName } from "./check-names.ts";

/** The values of a request that its obstacle supplies. */
export interface ObstacleRequestTerms {
  reference: NonNullable<RollRequest["obstacle"]>;
  title: string;
  checks: RequestedCheck[];
  /** Null for a challenge, in which each roll takes its own approach's. */
  difficulty: number | null;
  isSecret: boolean;
  isChallenge: boolean;
  /** The candidates that the retry policy allows. */
  creatures: Creature[];
}

/** @param approachId If omitted for a challenge, every open approach is a choice. */
export function createObstacleRequestTerms(
  uuid: string,
  approachId: string | undefined,
  candidates: readonly Creature[],
): ObstacleRequestTerms {
  const obstacle = requireObstacle(uuid);
  const { definition, progress } = obstacle;
  const title = isObstacleRevealed(obstacle) ? truncateLabel(obstacle.item.name) : "";
  if (definition.challenge && approachId === undefined) {
    const openChecks = listApproaches(obstacle)
      .flatMap((each) => (isApproachOpen(each) ? getApproachCheck(each.approach) : []))
      .filter((check) => findCheckName(check) !== undefined);
    const checks = [...new Map(openChecks.map((check) => [JSON.stringify(check), check])).values()];
    if (checks.length === 0)
      throw new UserFacingError("ApproachClosed.state", { state: localize(`Obstacle.State.${progress.state}`) });
    return {
      reference: createObstacleReference(obstacle),
      title,
      checks,
      difficulty: null,
      isSecret: false,
      isChallenge: true,
      creatures: [...candidates],
    };
  }
  const selected = requireApproach(obstacle, approachId);
  const creatures = candidates.filter(({ actor }) => isApproachOpen(selected, actor.uuid));
  if (creatures.length === 0) requireOpenApproach(selected, candidates[0]?.actor.uuid);
  return {
    reference: {
      ...createObstacleReference(obstacle),
      approach: selected.id,
      ...(progress.raise !== 0 && { raise: progress.raise }),
    },
    title,
    checks: [getApproachCheck(selected.approach)],
    difficulty: getApproachDifficulty(selected),
    isSecret: isSecretApproach(selected),
    isChallenge: false,
    creatures,
  };
}

function matchesApproach({ approach }: SelectedApproach, config: RequestedCheck): boolean {
  return (
    approach.skill === config.skill &&
    approach.save === config.save &&
    (approach.use === undefined || approach.use === config.use) &&
    (approach.ability === undefined || approach.ability === config.ability) &&
    (!approach.subject || isSameName(approach.subject, config.subject ?? ""))
  );
}

/** Undefined if the obstacle is gone, or has no approach for the check. The row is then an ordinary check. */
export function findRowApproach(
  { obstacle: reference }: RollRequest,
  config: RequestedCheck,
): SelectedApproach | undefined {
  const obstacle = reference && findReferencedObstacle(reference);
  const matches = obstacle
    ? listApproaches(obstacle).filter(
        (each) => (reference.approach ?? each.id) === each.id && matchesApproach(each, config),
      )
    : [];
  // An approach that names the use takes precedence over one for its whole skill.
  const exact = matches.filter(({ approach }) => approach.use === config.use);
  const candidates = exact.length > 0 ? exact : matches;
  return candidates.find((each) => isApproachOpen(each)) ?? candidates[0];
}

/**
 * Includes the complications since the request was posted, except for a simultaneous save. In a challenge, the
 * request's Difficulty applies only to a check whose approach has none.
 */
export function getRowDifficulty(request: RollRequest, config: RequestedCheck): number | null {
  const { challenge, difficulty, obstacle: reference } = request;
  const obstacle = reference && findReferencedObstacle(reference);
  if (!obstacle) return difficulty;
  const selected = findRowApproach(request, config);
  if (!challenge && (!selected || isSimultaneous(selected))) return difficulty;
  const ownDifficulty = challenge && selected ? getApproachDifficulty(selected) : null;
  return ownDifficulty ?? (difficulty === null ? null : difficulty + obstacle.progress.raise - (reference.raise ?? 0));
}

/** Whether `record` is a challenge's turn that took its Difficulty from its approach. */
export function hasApproachDifficulty({ challenge }: RollRequest, { facts }: CheckRecord): boolean {
  const terms = challenge && facts.obstacle;
  const approach = terms && findReferencedObstacle(terms)?.definition.approaches[terms.approach];
  return typeof approach?.difficulty === "number";
}

/** The keys of a row's config that name its obstacle. They replace any that the roller has sent. */
export function getRowObstacleKeys(
  request: RollRequest,
  config: CheckConfig,
): Pick<CheckConfig, "obstacle" | "approach"> {
  const selected = findRowApproach(request, config);
  return { obstacle: selected?.obstacle.uuid, approach: selected?.id };
}

/** Everyone makes a save at the same moment, so the first failure does not spare the others. */
function isSimultaneous({ obstacle, approach }: SelectedApproach): boolean {
  return approach.save !== undefined && !obstacle.definition.challenge;
}

/** Whether a roll can change the next row's Difficulty, so that it must be stored before that row is rolled. */
export function needsSequentialRolls(request: RollRequest): boolean {
  if (request.challenge) return request.obstacle !== undefined;
  if (request.mode !== "plain" || request.visibility !== "public") return false;
  return request.tasks.some((requestedCheck) => {
    const selected = findRowApproach(request, requestedCheck);
    return selected && !isSimultaneous(selected) && DEGREES.some((degree) => selected.approach[degree].raise);
  });
}

/** Whether the obstacle still allows the actor the check. It is true for a check that is no attempt. */
export function isRowApproachOpen(request: RollRequest, config: RequestedCheck, actorUuid?: string): boolean {
  const selected = findRowApproach(request, config);
  return !selected || isSimultaneous(selected) || isApproachOpen(selected, actorUuid);
}

/** Throws if another attempt has closed the approach since the request was posted. */
export function requireRowApproachOpen(request: RollRequest, config: RequestedCheck, actorUuid: string): void {
  const selected = findRowApproach(request, config);
  if (selected && !isSimultaneous(selected)) requireOpenApproach(selected, actorUuid);
}

/** Whether the open rolls that are not in `storedSlots` close the approach. The obstacle's log lacks them so far. */
export function isClosedByNewRolls(card: CardState, storedSlots: ReadonlySet<string>, config: CheckConfig): boolean {
  const selected = card.exposure === "open" ? findRowApproach(requireRequest(card), config) : undefined;
  if (!selected || isSimultaneous(selected)) return false;
  const { definition, log } = selected.obstacle;
  const entries = Object.entries(card.checks)
    .filter(([slot]) => !storedSlots.has(slot))
    .map(([slot, record], index) => [slot, createAttemptEntry(record, getNextEntryOrder(log) + index, true)] as const);
  const progress = computeProgress(definition, { ...log, ...Object.fromEntries(entries) });
  return !isApproachOpen({ ...selected, obstacle: { ...selected.obstacle, progress } }, config.actor);
}

/** Whether rows are still waiting although the obstacle allows none of the request's checks. */
export function isRequestObsolete(request: RollRequest): boolean {
  return (
    !request.closed &&
    !request.challenge &&
    request.tasks.every((requestedCheck) => !isRowApproachOpen(request, requestedCheck)) &&
    Object.values(request.rows).some(({ slots, skipped }) => slots.length === 0 && !skipped)
  );
}
