/** What each observer knows of each sneaker: a pure fold over the sneaking checks and the GM's clears. */
import type { RolledCheck } from "../grading/amendments.ts";
import type { Degree } from "../grading/degree.ts";
import { gradeCheck } from "../grading/grade.ts";

/** In ascending order. */
export const AWARENESS_LEVELS = ["unaware", "suspicious", "aware"] as const;
export type AwarenessLevel = (typeof AWARENESS_LEVELS)[number];

const LEVEL_BY_DEGREE: Record<Degree, AwarenessLevel> = { success: "unaware", partial: "suspicious", failure: "aware" };

export interface Awareness {
  observer: { id: string; name: string };
  sneaker: { id: string; name: string };
  level: AwarenessLevel;
  /** The number of clears that preceded the check. */
  epoch: number;
}

/** A clear with the number n ends the awareness whose `epoch` is below n. */
export interface AwarenessClears {
  /** The number of the last clear of every observer. */
  all: number;
  /** The number of each observer's last clear, by its id. */
  byObserver: ReadonlyMap<string, number>;
}

/** One entry for each opponent that has a degree. */
export function listCheckAwareness(check: RolledCheck, epoch: number): Awareness[] {
  const sneaker = { id: check.facts.roller.id, name: check.facts.roller.name };
  return gradeCheck(check).targets.flatMap(({ id, name, degree }) =>
    degree === null ? [] : { observer: { id, name }, sneaker, level: LEVEL_BY_DEGREE[degree], epoch },
  );
}

/** By observer id: its latest entry for each sneaker that no clear has ended. `entries` are oldest first. */
export function foldAwareness(entries: readonly Awareness[], clears: AwarenessClears): Map<string, Awareness[]> {
  const byObserver = new Map<string, Map<string, Awareness>>();
  for (const entry of entries.toSorted((a, b) => a.epoch - b.epoch)) {
    const { observer, sneaker, epoch } = entry;
    if (epoch < Math.max(clears.all, clears.byObserver.get(observer.id) ?? 0)) continue;
    const bySneaker = byObserver.get(observer.id) ?? new Map<string, Awareness>();
    byObserver.set(observer.id, bySneaker.set(sneaker.id, entry));
  }
  return new Map([...byObserver].map(([id, bySneaker]) => [id, [...bySneaker.values()]]));
}

export function getHighestLevel(entries: readonly Awareness[]): AwarenessLevel | undefined {
  return AWARENESS_LEVELS.findLast((candidate) => entries.some(({ level }) => level === candidate));
}
