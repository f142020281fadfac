/** The context of `partials/obstacle-progress.hbs`. */
import { localize } from "../../utils/localization.ts";
import type { PlacedObstacle } from "../../world/obstacles.ts";

export interface ProgressBarContext {
  kind: "successes" | "failures";
  tone: "success" | "failure";
  label: string;
  percent: number;
  addLabel: string;
  removeLabel: string;
}

/** One bar for a goal of several successes, and one for a limit of failures. */
export function prepareProgressBars({ definition, progress }: PlacedObstacle): ProgressBarContext[] {
  const bars = [
    { kind: "successes", tone: "success", key: "Success", labelKey: "Obstacle.Successes", minGoal: 2 },
    { kind: "failures", tone: "failure", key: "Failure", labelKey: "Obstacle.Failures", minGoal: 1 },
  ] as const;
  return bars
    .filter(({ kind, minGoal }) => definition[kind] >= minGoal)
    .map(({ kind, tone, key, labelKey }) => ({
      kind,
      tone,
      label: localize(labelKey, { count: progress[kind], goal: definition[kind] }),
      percent: (100 * progress[kind]) / definition[kind],
      addLabel: localize(`Obstacle.Add${key}`),
      removeLabel: localize(`Obstacle.Remove${key}`),
    }));
}
