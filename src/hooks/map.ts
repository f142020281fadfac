import { refreshObstacleViews } from "../applications/obstacles/refresh-views.ts";
import { registerDoorControl } from "../canvas/door-control.ts";
import { dropObstacle } from "../canvas/drop-obstacle.ts";
import { ObstacleBehaviorData } from "../canvas/obstacle-behavior.ts";
import {
  addBehaviorButton,
  addHudButton,
  addObstacleField,
  openTargetedObstacle,
} from "../canvas/placement-controls.ts";
import { ObstacleData } from "../data/item/obstacle.ts";
import { importLinkedObstacle } from "../obstacles/place-obstacle.ts";
import { syncItemPlacements, syncPlacement } from "../obstacles/sync-placements.ts";
import { runOnLeader } from "../sockets/leader-election.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { reportError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { scheduleRegionEntries } from "../workflows/region-entry-worker.ts";
import { OBSTACLE_BEHAVIOR_TYPE, OBSTACLE_FLAG_PATH, type Placement, getPlacementLink } from "../world/obstacles.ts";

function importOwnLink(placement: Placement, userId: string): void {
  const { user } = getGame();
  if (user.isGM && userId === user.id) importLinkedObstacle(placement).catch(reportError);
}

/** Acts only on a change to the link or to a door's state, so a token's movement costs constant time. */
function onPlacementUpdate(placement: Placement, changes: object, _options: unknown, userId: string): void {
  const hasNewLink = ["system.obstacle", OBSTACLE_FLAG_PATH].some((path) => foundry.utils.hasProperty(changes, path));
  if (hasNewLink) {
    importOwnLink(placement, userId);
    refreshObstacleViews();
  }
  if ((hasNewLink || "ds" in changes) && getPlacementLink(placement) !== "")
    runOnLeader(() => enqueueWrite(() => syncPlacement(placement.uuid)));
}

function registerPlacementHooks(): void {
  Hooks.on("updateWall", onPlacementUpdate);
  Hooks.on("updateToken", onPlacementUpdate);
  Hooks.on("updateRegionBehavior", onPlacementUpdate);
  Hooks.on("createRegionBehavior", (behavior, _options, userId) => importOwnLink(behavior, userId));
  for (const hook of ["deleteWall", "deleteToken", "deleteRegionBehavior"] as const)
    Hooks.on(hook, (placement: Placement) => {
      if (getPlacementLink(placement) !== "") refreshObstacleViews();
    });
  for (const hook of ["deleteRegion", "deleteScene"] as const) Hooks.on(hook, () => refreshObstacleViews());
  Hooks.on("updateItem", (item) => {
    if (item.system instanceof ObstacleData && !item.pack)
      runOnLeader(() => enqueueWrite(() => syncItemPlacements(item)));
  });
  Hooks.on("createChatMessage", ({ type }) => {
    if (type === "entry" && getGame().user.isGM) scheduleRegionEntries();
  });
}

function registerControlHooks(): void {
  Hooks.on("renderWallConfig", (app, element) => addObstacleField(app.document, element));
  Hooks.on("renderTokenConfig", (app, element) => addObstacleField(app.document, element));
  Hooks.on("renderRegionBehaviorConfig", (app, element) => addBehaviorButton(app.document, element));
  Hooks.on("renderTokenHUD", (hud, element) => addHudButton(hud.document, element));
  Hooks.on("targetToken", (user, token, isTargeted) => {
    if (isTargeted && user.isSelf && !user.isGM) openTargetedObstacle(token.document);
  });
  Hooks.on("dropCanvasData", ({ scene }, data) => void dropObstacle(scene, data).catch(reportError));
}

/** Call during `init`. */
export function registerMapHooks(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, { [OBSTACLE_BEHAVIOR_TYPE]: ObstacleBehaviorData });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [OBSTACLE_BEHAVIOR_TYPE]: "fa-solid fa-triangle-exclamation" });
  registerDoorControl();
  registerControlHooks();
  registerPlacementHooks();
}
