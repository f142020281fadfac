import { reassignFormerGmMessages } from "../chat/authorship.ts";
import { reconcileRecentCards } from "../consequences/reconciliation.ts";
import { repairLedgers } from "../consequences/transactions.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { migrateWorld } from "../migration/migrate-world.ts";
import { syncAllPlacements } from "../obstacles/sync-placements.ts";
import { skipDeletedRows } from "../requests/deleted-rows.ts";
import { getSetting, isWorldNewer, onSettingChange } from "../settings.ts";
import { assertCommandsDefined } from "../sockets/command-dispatch.ts";
import { announceKeys } from "../sockets/key-exchange.ts";
import { joinLeaderElection, onGmTabChange, runOnLeader } from "../sockets/leader-election.ts";
import { openSocket } from "../sockets/transport.ts";
import { enqueueWrite, onSocketDisconnect, onStallChange, wasSocketDisconnected } from "../sockets/write-queue.ts";
import { notifyUser, reportError, runForEach } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { addMissingObservers, republishRecentCards } from "../workflows/card-maintenance.ts";
import { onMessageCreated, onMessageUpdated, runWorker } from "../workflows/deferred-check-worker.ts";
import { scheduleRegionEntries } from "../workflows/region-entry-worker.ts";
import { skillsLoaded } from "../world/catalogue.ts";
import { registerAnnouncerHooks } from "./chat.ts";
import { registerLedgerHooks } from "./ledger.ts";
import { registerStealthHooks } from "./stealth.ts";

/** Call whenever this tab may have become the leader. The migration's writes are queued first. */
function resumeLeaderWork(): void {
  runOnLeader(async () => {
    if (isWorldNewer()) return;
    await Promise.all([enqueueWrite(reassignFormerGmMessages), migrateWorld()]);
    await skillsLoaded;
    scheduleRegionEntries();
    await runForEach([repairLedgers, addMissingObservers, reconcileRecentCards, syncAllPlacements], enqueueWrite);
  });
  runWorker();
}

function onGmKeysAdded(): void {
  announceKeys();
  runOnLeader(async () => {
    await migrateWorld();
    await enqueueWrite(republishRecentCards);
    await enqueueWrite(reconcileRecentCards);
  });
}

function onQueueStallChange(isStalled: boolean): void {
  const errorKey = wasSocketDisconnected() ? "Connection.Interrupted" : "Error.ConnectionLost";
  if (isStalled) ui.notifications?.error(localize(errorKey), { permanent: true, console: false });
  else notifyUser("info", localize("Connection.Restored"));
  if (!isStalled && getGame().user.isGM) resumeLeaderWork();
}

function registerGmHooks(): void {
  registerStealthHooks();
  onKeysAdded(onGmKeysAdded);
  onGmTabChange(resumeLeaderWork);
  onSettingChange((name) => {
    if (name === "veilNumbers" && !getSetting(name)) runOnLeader(() => enqueueWrite(republishRecentCards));
  });
  Hooks.on("userConnected", resumeLeaderWork);
  Hooks.on("deleteUser", resumeLeaderWork);
  Hooks.on("updateUser", (_user, changes) => {
    if ("role" in changes) resumeLeaderWork();
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const)
    Hooks.on(hook, () => runOnLeader(() => enqueueWrite(skipDeletedRows)));
  Hooks.on("createChatMessage", onMessageCreated);
  Hooks.on("updateChatMessage", onMessageUpdated);
  resumeLeaderWork();
}

export function onReady(): void {
  const { user, users } = getGame();
  registerAnnouncerHooks();
  registerLedgerHooks();
  assertCommandsDefined();
  openSocket();
  joinLeaderElection();
  announceKeys();
  onStallChange(onQueueStallChange);
  getGame().socket.on("disconnect", onSocketDisconnect);
  if (user.isGM) registerGmHooks();
  else if (!users.activeGM)
    skillsLoaded
      .then(() => enqueueWrite(repairLedgers))
      .then(() => enqueueWrite(reconcileRecentCards))
      .catch(reportError);
}
