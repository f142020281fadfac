import * as v from "valibot";

export const OBSTACLE_STATES = ["hidden", "found", "overcome", "triggered", "broken"] as const;

export const ObstacleState = v.picklist(OBSTACLE_STATES, `must be one of ${OBSTACLE_STATES.join(", ")}`);
export type ObstacleState = v.InferOutput<typeof ObstacleState>;
