import { expect, test } from "vitest";
import { createInitialRecord, isRelocked, planPlacementSync } from "../../src/rules/obstacles/placement-sync.ts";
import { OBSTACLE_STATES } from "../../src/rules/schemas/obstacle-state.ts";

const STATUSES = [false, true].flatMap((isConcealed) => [false, true].map((isLocked) => ({ isConcealed, isLocked })));

test.each(STATUSES)("a hidden obstacle's placement %o depends only on the last state", (initialStatus) => {
  const sequences = OBSTACLE_STATES.flatMap((first) =>
    OBSTACLE_STATES.flatMap((second) => OBSTACLE_STATES.map((third) => [first, second, third])),
  );
  for (const sequence of sequences) {
    let current = { record: createInitialRecord("hidden"), status: initialStatus };
    for (const state of sequence) {
      current = planPlacementSync(state, current.record, current.status) ?? current;
      expect(current.status, sequence.join()).toEqual({
        isConcealed: initialStatus.isConcealed && state === "hidden",
        isLocked: initialStatus.isLocked && state !== "overcome",
      });
      expect(planPlacementSync(state, current.record, current.status)).toBeNull();
      expect(isRelocked(state, current.record, current.status)).toBe(false);
    }
  }
});

test("a locked door is relocked only after the state overcome has been applied to it", () => {
  const status = { isConcealed: false, isLocked: true };
  expect(isRelocked("overcome", createInitialRecord("found"), status)).toBe(false);
  expect(isRelocked("overcome", createInitialRecord("overcome"), status)).toBe(true);
});
