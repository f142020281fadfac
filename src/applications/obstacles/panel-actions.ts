/** The actions of `partials/obstacle.hbs`. Each reads its obstacle from `data-obstacle`, so any owner can use them. */
import { type SelectedApproach, requireApproach } from "../../checks/attempts.ts";
import { changeObstacle, setObstacleEntryUndone } from "../../obstacles/log-commands.ts";
import { findUserRoller, requestApproach, requestChallenge } from "../../obstacles/run-approach.ts";
import { OBSTACLE_STATES } from "../../rules/schemas/obstacle-state.ts";
import { parseOption } from "../../rules/validation/fields.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { requireObstacle } from "../../world/obstacles.ts";
import { type ClickActions, ignoreRepeatClicks, isPressed } from "../api/actions.ts";
import { openSheet } from "../api/windows.ts";

function getSelectedApproach({ obstacle = "", approach }: DOMStringMap): SelectedApproach {
  return requireApproach(requireObstacle(obstacle), approach);
}

/** Resolves to false if the user cancels the check. */
export async function rollApproach(data: DOMStringMap, event: Event): Promise<boolean> {
  const { obstacle, id } = getSelectedApproach(data);
  const roller = findUserRoller(obstacle);
  if (!roller) throw new UserFacingError("NoRoller");
  return (await roller.actor.rollCheck({ obstacle: obstacle.uuid, approach: id, event })) !== null;
}

export const OBSTACLE_ACTIONS: ClickActions<unknown> = {
  ...ignoreRepeatClicks<unknown>({
    rollApproach: (_owner, data, event) => rollApproach(data, event),
    requestApproach: (_owner, data) => requestApproach(getSelectedApproach(data)),
    requestChallenge: (_owner, { obstacle = "" }) => requestChallenge(requireObstacle(obstacle)),
    setObstacleState: (_owner, { obstacle = "", state }, _event, control) =>
      isPressed(control) ||
      changeObstacle({ obstacle, change: { kind: "state", state: parseOption(OBSTACLE_STATES, state, "state") } }),
    resetObstacle: (_owner, { obstacle = "" }) => changeObstacle({ obstacle, change: { kind: "reset" } }),
    toggleObstacleEntry: (_owner, { obstacle = "", entry = "" }, _event, control) =>
      setObstacleEntryUndone({ obstacle, entry, undone: !isPressed(control) }),
  }),
  changeObstacleCount: (_owner, { obstacle = "", kind, delta }) =>
    changeObstacle({
      obstacle,
      change: { kind: "count", [parseOption(["successes", "failures"], kind, "kind")]: Number(delta) },
    }),
  editObstacle: (_owner, { obstacle = "" }) => openSheet(requireObstacle(obstacle).item),
};
