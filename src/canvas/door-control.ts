import { ObstacleDialog } from "../applications/obstacles/obstacle-dialog.ts";
import { UserFacingError, reportError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { canSeeObstacle, findObstacle, getPlacementLink } from "../world/obstacles.ts";

type DoorControl = foundry.canvas.containers.DoorControl;
type DoorEvent = Parameters<DoorControl["_onMouseDown"]>[0];

/** Whether the click is for the door's obstacle. Foundry refuses a player who may not use doors, or a paused game. */
function isObstacleClick(wall: WallDocument.Implementation, event: DoorEvent): boolean {
  const { button, shiftKey } = event as DoorEvent & Pick<MouseEvent, "button" | "shiftKey">;
  if (button !== 0 || getPlacementLink(wall) === "") return false;
  const { user, paused } = getGame();
  const isLocked = wall.ds === CONST.WALL_DOOR_STATES.LOCKED;
  return user.isGM ? isLocked || shiftKey : isLocked && !paused && user.can("WALL_DOORS");
}

/** Extends the configured class, so that a module's subclass still handles every other click. Call during `init`. */
export function registerDoorControl(): void {
  CONFIG.Canvas.doorControlClass = class ObstacleDoorControl extends CONFIG.Canvas.doorControlClass {
    /** Identifies this class or a subclass to the self-check. */
    static readonly opensObstacles = true;

    protected override _onMouseDown(event: DoorEvent): ReturnType<DoorControl["_onMouseDown"]> {
      const wall = this.wall.document;
      if (!isObstacleClick(wall, event)) return super._onMouseDown(event);
      const obstacle = findObstacle(wall.uuid);
      if (!obstacle) reportError(new UserFacingError("ObstacleGone"));
      if (!obstacle || !canSeeObstacle(obstacle)) return super._onMouseDown(event);
      event.stopPropagation();
      ObstacleDialog.open(wall.uuid).catch(reportError);
      return false;
    }
  };
}
