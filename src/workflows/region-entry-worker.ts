/** Resolves the pending entries into Regions on the leader tab. */
import { deleteMessageOnce } from "../chat/deferred-checks.ts";
import { groupPendingEntries, resolveRegionEntries } from "../obstacles/region-entries.ts";
import { FieldError } from "../rules/validation/errors.ts";
import { isWorldNewer } from "../settings.ts";
import { runOnLeader, waitForBacklog } from "../sockets/leader-election.ts";
import { enqueueWrite } from "../sockets/write-queue.ts";
import { reportError } from "../utils/errors.ts";
import { skillsLoaded } from "../world/catalogue.ts";

/** The entries of tokens that move together arrive within this delay, and share one card. */
const BATCH_DELAY_MS = 250;

let batchTimer: ReturnType<typeof setTimeout> | undefined;

/** After a failed write the entries stay for the next run. After a `FieldError` that run would fail too. */
async function resolveGroup(uuid: string, messages: readonly ChatMessage.Stored[]): Promise<void> {
  try {
    await resolveRegionEntries(uuid, messages);
  } catch (error) {
    if (error instanceof FieldError) for (const message of messages) await deleteMessageOnce(message);
    throw error;
  }
}

async function resolvePendingEntries(): Promise<void> {
  await skillsLoaded;
  for (const [uuid, messages] of groupPendingEntries()) {
    await waitForBacklog(messages[0]?._stats.createdTime ?? Infinity);
    await enqueueWrite(() => resolveGroup(uuid, messages)).catch(reportError);
  }
}

/** Call on a GM's tab when an entry is posted, and when the tab may have become the leader. */
export function scheduleRegionEntries(): void {
  batchTimer ??= setTimeout(() => {
    batchTimer = undefined;
    if (!isWorldNewer()) runOnLeader(resolvePendingEntries);
  }, BATCH_DELAY_MS);
}
