/** Serializes this tab's writes, and detects one that never settles. */
import { UserFacingError } from "../utils/errors.ts";

/** Foundry's promise for a write stays pending forever if the connection drops before the acknowledgement. */
const STALL_TIMEOUT_MS = 8_000;

const queue = new foundry.utils.Semaphore(1);
const stallListeners: ((isStalled: boolean) => void)[] = [];
let isStalled = false;
let wasDisconnected = false;

function setStalled(value: boolean): void {
  if (isStalled === value) return;
  isStalled = value;
  for (const listener of stallListeners) listener(value);
}

/**
 * Stalls the queue until the page is reloaded. The server does not resend what a disconnected client missed, so a later
 * write from this tab could extend an outdated card or roll a deferred check twice.
 */
export function onSocketDisconnect(): void {
  wasDisconnected = true;
  setStalled(true);
}

export function wasSocketDisconnected(): boolean {
  return wasDisconnected;
}

/** True after a disconnection, and while a job has run for over `STALL_TIMEOUT_MS`, whose write may or may not be stored. */
export function isQueueStalled(): boolean {
  return isStalled;
}

export function onStallChange(listener: (isStalled: boolean) => void): void {
  stallListeners.push(listener);
}

/** Runs `job` after every earlier job has finished, so that it reads their writes. Rejects while the queue is stalled. */
export async function enqueueWrite<Result>(job: () => Promise<Result>): Promise<Result> {
  if (isStalled) throw new UserFacingError("ConnectionLost");
  return queue.add(async () => {
    if (wasDisconnected) throw new UserFacingError("ConnectionLost");
    const timer = setTimeout(() => setStalled(true), STALL_TIMEOUT_MS);
    try {
      return await job();
    } finally {
      clearTimeout(timer);
      setStalled(wasDisconnected);
    }
  });
}
