import { ObstacleData } from "../data/item/obstacle.ts";
import { findChallengeObstacle, syncChallenge, syncObstacleChallenges } from "../requests/sync-challenge.ts";
import { runOnLeader } from "../sockets/leader-election.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { getGame } from "../utils/system.ts";

/** Call during `init`. */
export function registerChallengeHooks(): void {
  Hooks.on("updateItem", (item) => {
    if (item.system instanceof ObstacleData) runOnLeader(() => enqueueWrite(() => syncObstacleChallenges(item)));
  });
  Hooks.on("updateChatMessage", ({ id }) => {
    const message = getGame().user.isGM ? getGame().messages.get(id ?? "") : undefined;
    if (message && findChallengeObstacle(message)) runOnLeader(() => enqueueWrite(() => syncChallenge(message)));
  });
}
