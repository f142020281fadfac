/** Turns an obstacle's approach into the terms of an ordinary check. */
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import { type CheckDefinition, isSecretUse } from "../rules/check/definition.ts";
import { findRefusal } from "../rules/obstacles/progress.ts";
import { type Attempt, createApproachOutcomes, createDegreeTerms } from "../rules/obstacles/terms.ts";
import { type Approach, getOpenStates } from "../rules/schemas/obstacle.ts";
import { FieldError, createUnknownIdError } from "../rules/validation/errors.ts";
import { getOwnProperty, truncateLabel } from "../rules/validation/fields.ts";
import { getSetting } from "../settings.ts";
import { UserFacingError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getWorldCatalogue } from "../world/catalogue.ts";
import {
  type PlacedObstacle,
  createObstacleReference,
  isObstacleRevealed,
  requireObstacle,
} from "../world/obstacles.ts";

/** The characters of a placement's id that tell two doors with one obstacle apart. */
const PLACEMENT_SUFFIX_LENGTH = 4;

export interface SelectedApproach {
  obstacle: PlacedObstacle;
  id: string;
  approach: Approach;
}

export function listApproaches(obstacle: PlacedObstacle): SelectedApproach[] {
  return Object.entries(obstacle.definition.approaches).map(([id, approach]) => ({ obstacle, id, approach }));
}

/** @param id Defaults to the only approach that is open, or to the only one that the obstacle has. */
export function requireApproach(obstacle: PlacedObstacle, id: string | undefined): SelectedApproach {
  const { approaches } = obstacle.definition;
  if (id !== undefined) {
    const approach = getOwnProperty(approaches, id);
    if (!approach) throw createUnknownIdError("approach", id, Object.keys(approaches));
    return { obstacle, id, approach };
  }
  const all = listApproaches(obstacle);
  const [only, other] = all.length === 1 ? all : all.filter((each) => isApproachOpen(each));
  if (!only || other) throw new FieldError("approach", `name one of: ${Object.keys(approaches).join(", ")}`);
  return only;
}

/** @param actorUuid If omitted, it is true if some character could try the approach. */
export function isApproachOpen({ obstacle, id, approach }: SelectedApproach, actorUuid?: string): boolean {
  return findRefusal(obstacle.progress, id, approach, actorUuid) === null;
}

/** Throws unless the approach is open. The message does not name a hidden obstacle. */
export function requireOpenApproach({ obstacle, id, approach }: SelectedApproach, actorUuid?: string): void {
  const refusal = findRefusal(obstacle.progress, id, approach, actorUuid);
  if (refusal === null) return;
  throw new UserFacingError(`ApproachClosed.${refusal}`, {
    state: localize(`Obstacle.State.${obstacle.progress.state}`),
  });
}

/** An open check that fails to find a hidden obstacle would disclose it, so such an approach is secret by default. */
export function resolveApproachSecrecy(approach: Approach, isHidden: boolean): boolean {
  const skill = getWorldCatalogue().find(({ id }) => id === approach.skill);
  const use = skill?.uses.find(({ id }) => id === approach.use);
  return approach.secret ?? (approach.save === undefined && (isHidden || isSecretUse(skill, use)));
}

export function isSecretApproach({ obstacle, approach }: SelectedApproach): boolean {
  return resolveApproachSecrecy(approach, !isObstacleRevealed(obstacle));
}

/** The approach's Difficulty with every complication so far. */
export function getApproachDifficulty({ obstacle, approach }: SelectedApproach): number | null {
  return approach.difficulty === null ? null : approach.difficulty + obstacle.progress.raise;
}

/** The keys of `approach` that name its check. */
export function getApproachCheck(approach: Approach): Pick<Approach, "skill" | "subject" | "use" | "ability" | "save"> {
  const { skill, subject, use, ability, save } = approach;
  return { skill, subject, use, ability, save };
}

/** Names the obstacle in the use's text inputs, so that the use's own marks, such as a jam, belong to it. */
export function getObjectInputs(
  { mechanics }: CheckDefinition,
  selected: SelectedApproach | undefined,
): CheckConfig["inputs"] {
  if (!selected) return {};
  const { item, placement, log } = selected.obstacle;
  // An obstacle that starts again is a new object, without the marks of the old one.
  const resetCount = Object.values(log).filter(({ kind, undone }) => kind === "reset" && !undone).length;
  const suffixes = [placement?.id?.slice(-PLACEMENT_SUFFIX_LENGTH), resetCount > 0 && `(${resetCount + 1})`];
  const name = truncateLabel([item.name, ...suffixes].filter(Boolean).join(" "));
  return Object.fromEntries(mechanics.inputs.flatMap(({ id, type }) => (type === "text" ? [[id, name]] : [])));
}

export function createAttempt(selected: SelectedApproach, secret: boolean): Attempt {
  const { obstacle, id, approach } = selected;
  const isRevealed = isObstacleRevealed(obstacle);
  return {
    secret,
    outcomes: createApproachOutcomes(approach, secret),
    terms: {
      ...createObstacleReference(obstacle),
      approach: id,
      name: isRevealed ? truncateLabel(obstacle.item.name) : "",
      states: getOpenStates(approach),
      // Outside a challenge, a save avoids the harm and leaves the obstacle in place.
      goal: isRevealed && (approach.save === undefined || obstacle.definition.challenge) ? "overcome" : "found",
      doubles: obstacle.definition.challenge,
      success: createDegreeTerms(approach.success, secret),
      partial: createDegreeTerms(approach.partial, secret),
      failure: createDegreeTerms(approach.failure, secret),
    },
  };
}

/** The approach that `config` names, if any. Throws if `user` may not try it. A request has checked its own rows. */
export function findConfigApproach(
  config: CheckConfig,
  user: User.Implementation,
  isRequested: boolean,
): SelectedApproach | undefined {
  if (config.obstacle === undefined) return undefined;
  const obstacle = requireObstacle(config.obstacle);
  if (!user.isGM && !isRequested && !isObstacleRevealed(obstacle)) throw new UserFacingError("ObstacleGone");
  const selected = requireApproach(obstacle, config.approach);
  if (!isRequested && !(user.isGM && config.permitted)) requireOpenApproach(selected, config.actor);
  return selected;
}

/**
 * Replaces every choice that the approach makes, so that a player cannot substitute an easier check.
 * @param isTrusted A GM or a request chose the Difficulty of `config`, which then takes precedence.
 */
export function applyApproach(config: CheckConfig, selected: SelectedApproach, isTrusted: boolean): CheckConfig {
  const check = getApproachCheck(selected.approach);
  return {
    ...config,
    ...check,
    subject: check.subject ?? config.subject,
    ability: check.ability ?? (check.skill === undefined ? undefined : config.ability),
    difficulty: (isTrusted ? config.difficulty : null) ?? getApproachDifficulty(selected),
    veiled: isTrusted ? config.veiled : getSetting("veilNumbers"),
    ...{ initiative: false, against: [], contest: false, facing: undefined, followUp: undefined, targets: [] },
  };
}
