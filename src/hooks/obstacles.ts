import { ObstacleDialog } from "../applications/obstacles/obstacle-dialog.ts";
import { refreshObstacleViews } from "../applications/obstacles/refresh-views.ts";
import { ObstacleData } from "../data/item/obstacle.ts";

/** Call during `init`. */
export function registerObstacleHooks(): void {
  Hooks.on("updateItem", (item) => {
    if (item.system instanceof ObstacleData) refreshObstacleViews(item);
  });
  Hooks.on("deleteItem", (item) => {
    if (item.system instanceof ObstacleData) refreshObstacleViews();
  });
  // Who has tried an approach depends on the selected token.
  Hooks.on("controlToken", () => ObstacleDialog.renderAll());
}
