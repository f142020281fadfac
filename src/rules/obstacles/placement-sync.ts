/** Plans the changes that keep a door or a token in step with its obstacle's state. */
import * as v from "valibot";
import { ObstacleState } from "../schemas/obstacle-state.ts";

/** Stored in the same write as the changes that it describes, so each change of state is applied once. */
export const SyncRecord = v.object({
  /** The obstacle's state at the last write. */
  state: ObstacleState,
  /** The system revealed the placement, so it conceals it again. */
  didReveal: v.boolean(),
  /** The system unlocked the placement, so it locks it again. */
  didUnlock: v.boolean(),
});
export type SyncRecord = v.InferOutput<typeof SyncRecord>;

export interface PlacementStatus {
  /** A secret door or a hidden token. */
  isConcealed: boolean;
  isLocked: boolean;
}

export function createInitialRecord(state: ObstacleState): SyncRecord {
  return { state, didReveal: false, didUnlock: false };
}

/** Whether a GM has locked the door since its obstacle was overcome. */
export function isRelocked(state: ObstacleState, record: SyncRecord, { isLocked }: PlacementStatus): boolean {
  return isLocked && state === "overcome" && record.state === "overcome";
}

/** Null unless `state` has entered or left `hidden` or `overcome` since `record`. */
export function planPlacementSync(
  state: ObstacleState,
  record: SyncRecord,
  status: PlacementStatus,
): { record: SyncRecord; status: PlacementStatus } | null {
  const hasCrossed = (boundary: ObstacleState): boolean => (state === boundary) !== (record.state === boundary);
  if (!hasCrossed("hidden") && !hasCrossed("overcome")) return null;
  let { didReveal, didUnlock } = record;
  let { isConcealed, isLocked } = status;
  if (hasCrossed("hidden"))
    [isConcealed, didReveal] = state === "hidden" ? [isConcealed || didReveal, false] : [false, isConcealed];
  if (hasCrossed("overcome"))
    [isLocked, didUnlock] = state === "overcome" ? [false, isLocked] : [isLocked || didUnlock, false];
  return { record: { state, didReveal, didUnlock }, status: { isConcealed, isLocked } };
}
