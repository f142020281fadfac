import { getActiveConditions } from "../character/active-conditions.ts";
import type { Character, Mark } from "../character/character.ts";
import { type Ruleset, hasRequiredRank } from "../rulesets/ruleset.ts";
import { type FormulaScope, evaluateNumber } from "../validation/formula.ts";
import { isSameName } from "../validation/text.ts";
import { type CheckDefinition, getRequiredRank } from "./definition.ts";
import type { CheckSnapshot } from "./snapshot.ts";

/** The reason why a check needs the GM's permission. */
export type Restriction =
  | { reason: "rank"; requires: string }
  | { reason: "size"; name: string }
  | { reason: "wait"; label: string; until?: number | undefined; ends?: Mark["ends"] }
  | { reason: "condition"; condition: string };

interface RestrictionContext {
  ruleset: Ruleset;
  character: Character;
  targets: readonly Character[];
  definition: CheckDefinition;
  snapshot: CheckSnapshot;
  scope: FormulaScope;
  difficulty: number | null;
}

function findRankRestriction({ ruleset, definition, snapshot, difficulty }: RestrictionContext): Restriction | null {
  const { circumstances, untrainedUpTo = Infinity } = definition.mechanics;
  // `untrainedUpTo` limits the Difficulty that the roller chose, not an opponent's score.
  const exceedsUntrainedLimit =
    snapshot.opponents.every((opponent) => opponent.difficulty === null) && (difficulty ?? -Infinity) > untrainedUpTo;
  const requiredRanks = [
    getRequiredRank(definition.skill, definition.use),
    exceedsUntrainedLimit && !snapshot.veiled ? ruleset.ranks[1].id : null,
    ...circumstances.map(({ id, requires }) => (snapshot.inputs[id] ? requires : null)),
  ];
  const requires = requiredRanks.find((rank) => !hasRequiredRank(ruleset, snapshot.rank, rank));
  return requires ? { reason: "rank", requires } : null;
}

function findLimitRestriction({
  character,
  targets,
  definition,
  snapshot,
  scope,
}: RestrictionContext): Restriction | null {
  const { limit } = definition.mechanics;
  const objectNames = Object.values(snapshot.inputs).filter((value) => typeof value === "string");
  const countsTowardsLimit = ({ bars, about, by }: Mark): boolean => {
    if (!bars || bars.skill !== definition.skill?.id || bars.use !== definition.use?.id) return false;
    if (!limit) return objectNames.some((name) => name !== "" && isSameName(name, about ?? ""));
    const isSameObject =
      limit.about === undefined || isSameName(String(snapshot.inputs[limit.about] ?? ""), about ?? "");
    return isSameObject && (!limit.own || by === character.id);
  };
  for (const markOwner of limit?.on === "target" ? targets.slice(0, snapshot.opponents.length) : [character]) {
    const marks = markOwner.marks.filter(countsTowardsLimit);
    const [firstMark] = marks;
    if (firstMark && marks.length >= (evaluateNumber(limit?.times, scope) ?? 1))
      return { reason: "wait", label: firstMark.label, until: firstMark.until, ends: firstMark.ends };
  }
  return null;
}

function findSizeRestriction({ snapshot: { opponents } }: RestrictionContext): Restriction | null {
  const [firstOpponent] = opponents;
  return firstOpponent && opponents.every(({ tooLarge }) => tooLarge)
    ? { reason: "size", name: firstOpponent.name }
    : null;
}

/** Returns the id of a condition that prevents the character from making the check. */
export function findDisablingCondition(
  ruleset: Ruleset,
  character: Character,
  { kind, use }: CheckDefinition,
): string | undefined {
  if (kind === "save" || kind === "initiative" || use?.whileDown) return undefined;
  return getActiveConditions(ruleset, character).find(({ condition }) => condition.disables)?.origin.id;
}

/** There is no restriction if the condition already forces a failure, as it does for a disabled defender. */
function findConditionRestriction({
  ruleset,
  character,
  definition,
  snapshot,
}: RestrictionContext): Restriction | null {
  const condition = findDisablingCondition(ruleset, character, definition);
  const isForcedFailure = snapshot.modifiers.some(
    ({ id, kind, label }) => id === undefined && kind === "failure" && label === condition,
  );
  return condition && !isForcedFailure ? { reason: "condition", condition } : null;
}

export function findRestriction(context: RestrictionContext): Restriction | null {
  return (
    findConditionRestriction(context) ??
    findRankRestriction(context) ??
    findSizeRestriction(context) ??
    findLimitRestriction(context)
  );
}
