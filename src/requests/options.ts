/** Converts between the options of `game.aptitude.request` and a `RollRequest`. */
import * as v from "valibot";
import { EncryptedNumber, decryptNumber } from "../chat/encrypted-number.ts";
import { GM_READER } from "../data/chat-message/card-log.ts";
import {
  MAX_REQUESTED_CHECKS,
  MAX_ROLLS,
  MAX_ROWS,
  REQUEST_MODES,
  REQUEST_VISIBILITIES,
  RequestEffect,
  RequestedCheck,
  type RollRequest,
  acceptsEffect,
  createRows,
  getRows,
  isOpposedMode,
  sortHiddenLast,
} from "../data/chat-message/roll-request.ts";
import { COMPLEXITIES, Complexity } from "../rules/grading/tally.ts";
import { FieldError, VALIDATION_MESSAGES } from "../rules/validation/errors.ts";
import {
  Flag,
  Integer,
  Label,
  createListSchema,
  parseSchema,
  requireById,
  truncateLabel,
} from "../rules/validation/fields.ts";
import { getSetting, getWorldRuleset } from "../settings.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { getWorldConditions } from "../world/conditions.ts";
import { type Creature, deduplicateCreatures, isHiddenNpc, requireCreature } from "../world/creatures.ts";
import { requireObstacle } from "../world/obstacles.ts";
import { getPresentParty } from "../world/party.ts";
import { copyObstacleProgress } from "./challenge-progress.ts";
import { addCheckName, prepareGenericCheck } from "./check-names.ts";
import { createObstacleRequestTerms } from "./obstacle-requests.ts";

const RequestedChecks = createListSchema(
  v.union([
    v.pipe(
      v.string(),
      v.transform((skill): RequestedCheck => ({ skill })),
    ),
    RequestedCheck,
  ]),
  MAX_REQUESTED_CHECKS,
);

const ActorRef = v.union(
  [
    v.string(),
    v.pipe(
      v.object({ uuid: v.string() }),
      v.transform(({ uuid }) => uuid),
    ),
  ],
  "must be an actor, a token or a UUID",
);

/** See docs/api.md. */
export const RequestOptions = v.strictObject({
  ...RequestedCheck.entries,
  /** Alternative checks, in place of the single check that `skill`, `use` and the others name. */
  checks: RequestedChecks,
  /** Defaults to the present party. */
  actors: v.optional(createListSchema(ActorRef, MAX_ROWS).wrapped),
  mode: v.optional(v.picklist(REQUEST_MODES), "plain"),
  title: v.optional(Label, ""),
  difficulty: v.optional(v.nullable(v.union([Integer, EncryptedNumber], VALIDATION_MESSAGES.notWhole)), null),
  hidden: v.optional(v.boolean()),
  visibility: v.optional(v.picklist(REQUEST_VISIBILITIES)),
  /** Rolls every row at once, and shows players nothing. */
  silent: Flag,
  rolls: v.optional(v.pipe(Integer, v.minValue(2), v.maxValue(MAX_ROLLS)), 3),
  against: RequestedChecks,
  /** For a challenge. `rounds` lists the checks of the rounds after the first. */
  complexity: v.optional(
    v.union(
      [
        v.pipe(
          v.picklist(["simple", "standard", "complex"]),
          v.transform((id) => COMPLEXITIES[id]),
        ),
        Complexity,
      ],
      "must be simple, standard, complex or { successes, failures }",
    ),
    "standard",
  ),
  rounds: createListSchema(RequestedChecks.wrapped),
  onFailure: v.optional(RequestEffect),
  /** The UUID of an obstacle's Item or placement, which supplies the check and its Difficulty. */
  obstacle: v.optional(Label),
  approach: v.optional(Label),
});

export type RequestOptions = v.InferInput<typeof RequestOptions>;

/**
 * The visibility of a request whose options name none. An opposed card names both sides, so it is silent for a secret
 * use or a hidden token. A challenge is public whatever its skills, because players follow its tally.
 */
export function getDefaultVisibility(
  mode: RollRequest["mode"],
  requestedChecks: readonly RequestedCheck[],
  actors: readonly string[],
): RollRequest["visibility"] | "silent" {
  const secret = requestedChecks.some((requestedCheck) => prepareGenericCheck(requestedCheck).secret);
  if (isOpposedMode(mode) && (secret || actors.some(isHiddenNpc))) return "silent";
  return secret && mode !== "challenge" ? "blind" : "public";
}

function readDifficulty(difficulty: number | EncryptedNumber): number {
  const value = typeof difficulty === "number" ? difficulty : decryptNumber(difficulty, GM_READER);
  if (value === null) throw new UserFacingError("MacroLocked");
  return value;
}

/** Undefined for an effect that does nothing. Throws if the world lacks its condition. */
export function validateEffect(effect: RequestEffect | undefined): RequestEffect | undefined {
  if (effect?.condition !== undefined) requireById(getWorldConditions(), effect.condition, "onFailure.condition");
  return (effect?.damage ?? effect?.healing ?? effect?.condition) === undefined ? undefined : effect;
}

type ParsedOptions = v.InferOutput<typeof RequestOptions>;

/** Fills in what the obstacle of `options` supplies. A Difficulty, a title or a visibility in `options` is kept. */
function applyObstacle(
  { obstacle: uuid, approach, ...options }: ParsedOptions,
  candidates: Creature[],
): Omit<ParsedOptions, "obstacle" | "approach"> & Pick<RollRequest, "obstacle"> & { creatures: Creature[] } {
  if (uuid === undefined || candidates.length === 0) return { ...options, creatures: candidates };
  const { reference, title, checks, difficulty, isSecret, isChallenge, creatures } = createObstacleRequestTerms(
    uuid,
    approach,
    candidates,
  );
  if (!isChallenge && options.mode !== "plain" && options.mode !== "together")
    throw new FieldError("mode", "must be plain or together for an obstacle");
  return {
    ...options,
    ...(isChallenge && { mode: "challenge", rounds: [] }),
    obstacle: reference,
    title: options.title || title,
    checks,
    difficulty: options.difficulty ?? difficulty,
    visibility: options.visibility ?? (isSecret ? "blind" : "public"),
    creatures,
  };
}

export function createRequest(options: RequestOptions): RollRequest {
  const parsed = parseSchema(RequestOptions, options, "options");
  const {
    creatures,
    obstacle,
    checks,
    actors,
    mode,
    title,
    difficulty,
    hidden,
    visibility,
    silent,
    rolls,
    against,
    complexity,
    rounds,
    onFailure,
    ...requestedCheck
  } = applyObstacle(parsed, deduplicateCreatures(parsed.actors?.map(requireCreature) ?? getPresentParty()));
  const requestedChecks = checks.length > 0 ? checks : [requestedCheck];
  const opposed = isOpposedMode(mode);
  if (creatures.length === 0) throw new UserFacingError("NobodyListed");
  if (opposed && creatures.length < 2) throw new UserFacingError("NoOpponent");
  if (opposed && against.length === 0) throw new FieldError("against", "name the skill that opposes the check");

  const hiddenActors = creatures.map(({ actor }) => actor.uuid).filter(isHiddenNpc);
  const resolvedVisibility = silent
    ? "silent"
    : (visibility ?? getDefaultVisibility(mode, requestedChecks, hiddenActors));
  const withNames = (list: readonly RequestedCheck[]): RollRequest["tasks"] =>
    list.map((candidate) => addCheckName(candidate));
  const participants = creatures.map(({ actor, name }) => ({ id: actor.uuid, name: truncateLabel(name) }));
  const rows = createRows(sortHiddenLast(participants, hiddenActors, opposed));
  for (const row of mode === "challenge" ? Object.values(rows) : []) {
    row.exempt = getWorldRuleset().challenge.exempt?.(getCharacter(requireCreature(row.actor).actor)) ?? [];
  }
  const roundChecks = [requestedChecks, ...rounds.filter(({ length }) => length > 0)];
  const request: RollRequest = {
    ruleset: getWorldRuleset().id,
    mode,
    title,
    challenge:
      mode === "challenge"
        ? { goal: complexity, round: 0, rounds: roundChecks.map(withNames), plays: [], ended: false }
        : undefined,
    tasks: withNames(requestedChecks),
    against: opposed ? withNames(against) : [],
    difficulty: opposed || difficulty === null ? null : readDifficulty(difficulty),
    veiled: hidden ?? getSetting("veilNumbers"),
    visibility: resolvedVisibility === "silent" ? "blind" : resolvedVisibility,
    silent: resolvedVisibility === "silent",
    unseen: hiddenActors,
    rolls: mode === "extended" ? rolls : 1,
    closed: false,
    onFailure: acceptsEffect(mode) ? validateEffect(onFailure) : undefined,
    obstacle,
    rows,
  };
  if (obstacle) copyObstacleProgress(request, requireObstacle(obstacle.uuid));
  return request;
}

/** The options that repeat `request`. */
export function toRequestOptions(request: RollRequest): RequestOptions & { difficulty: number | null } {
  const { mode, title, difficulty, veiled, visibility, silent, rolls, challenge, onFailure, obstacle } = request;
  const [first = request.tasks, ...later] = challenge?.rounds ?? [];
  const withoutNames = (requestedChecks: RollRequest["tasks"]): RequestedCheck[] =>
    requestedChecks.map(({ name, ...requestedCheck }) => requestedCheck);
  return {
    mode,
    title,
    checks: withoutNames(first),
    ...(challenge && { complexity: challenge.goal, rounds: later.map(withoutNames) }),
    against: withoutNames(request.against),
    actors: getRows(request).map(([, { actor }]) => actor),
    difficulty,
    hidden: veiled,
    visibility,
    silent,
    ...(mode === "extended" && { rolls }),
    ...(onFailure && { onFailure }),
    ...(obstacle && { obstacle: obstacle.uuid, approach: obstacle.approach, difficulty: null }),
  };
}
