/** Grades one searching roll against everything that was hidden near the roller. */
import * as v from "valibot";
import { type RolledCheck, getActiveAmendments } from "../grading/amendments.ts";
import type { Degree } from "../grading/degree.ts";
import { gradeCheck } from "../grading/grade.ts";
import { Integer, Label } from "../validation/fields.ts";

const OptionalFlag = v.optional(v.boolean());

/** A hiding creature or a hidden obstacle, as it was at the roll. */
export const SearchCandidate = v.object({
  kind: v.picklist(["creature", "obstacle"]),
  /** The UUID of the creature's actor, which is also its id as an opponent, or of the obstacle's placement. */
  id: Label,
  name: Label,
  /** If null, the check's own Difficulty applies. */
  difficulty: v.nullable(Integer),
  /** The UUID of its token, if it has one. */
  token: v.optional(Label),
  /** Walls cut it off from the searcher, so it counts only if the GM puts it back. */
  cutOff: OptionalFlag,
  /** The GM has revealed it from this card. */
  revealed: OptionalFlag,
  /** The reveal unhid `token`, so its undo hides that again. */
  unhidden: OptionalFlag,
});
export type SearchCandidate = v.InferOutput<typeof SearchCandidate>;

export interface SearchResult {
  candidate: SearchCandidate;
  /** Only a success finds it. Null while it has no Difficulty. */
  degree: Degree | null;
}

/** Follows the check's Boost and rulings, but a Difficulty that the GM sets replaces no candidate's own. */
export function gradeSearch(check: RolledCheck, candidates: readonly SearchCandidate[]): SearchResult[] {
  if (candidates.length === 0) return [];
  const changes = getActiveAmendments(check.amendments).map(({ change }) => change);
  const listIds = (kind: "strike" | "restore"): Set<string> =>
    new Set(changes.flatMap((change) => (change.kind === kind ? change.opponent : [])));
  const [excludedIds, restoredIds] = [listIds("strike"), listIds("restore")];
  const included = candidates.filter(({ id, cutOff }) => !excludedIds.has(id) && (!cutOff || restoredIds.has(id)));

  const opponents = included.map(({ id, name, difficulty }) => ({
    ...{ id, name, difficulty },
    ...{ against: null, observer: true, tooLarge: false },
  }));
  const amendments = Object.entries(check.amendments).filter(
    ([, { change }]) => change.kind !== "difficulty" && change.kind !== "aim",
  );
  const { targets } = gradeCheck({
    ...check,
    facts: { ...check.facts, difficulty: null, opponents, cutOff: undefined },
    amendments: Object.fromEntries(amendments),
  });
  const { degree, difficultyFrom } = gradeCheck(check);
  const ownDegree = difficultyFrom === "opponent" ? null : degree;
  return included.map((candidate, index) => ({
    candidate,
    degree: candidate.difficulty === null ? ownDegree : (targets[index]?.degree ?? null),
  }));
}
