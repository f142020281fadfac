/** Re-renders whatever shows an obstacle. Its state is in its Item, so Foundry re-renders only that Item's sheet. */
import { findCard } from "../../chat/read-card.ts";
import { getRecentMessages } from "../../chat/recent-messages.ts";
import { findCardObstacleReference } from "../../obstacles/log-commands.ts";
import { findReferencedObstacle } from "../../world/obstacles.ts";
import { refreshCard } from "../chat/refresh.ts";
import { ObstacleDialog } from "./obstacle-dialog.ts";

/** @param item The obstacle that has changed. If omitted, a link has changed, or its placement or Item has been deleted. */
export function refreshObstacleViews(item?: Item.Implementation): void {
  ObstacleDialog.renderAll();
  for (const message of getRecentMessages()) {
    if (message.type === "passive") refreshCard(message);
    const card = findCard(message);
    const reference = card && findCardObstacleReference(card);
    if (reference && (!item || findReferencedObstacle(reference)?.item === item)) refreshCard(message);
  }
}
