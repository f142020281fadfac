/**
 * Elects the tab that changes shared state: among the GM tabs that respond, the active GM's come first, and then the
 * oldest. Two tabs can both be leader for a moment, which the card log and the ledger tolerate.
 */
import * as v from "valibot";
import { EncodedKey, getTabKeyPair } from "../encryption/tab-cipher.ts";
import { reportError } from "../utils/errors.ts";
import { getGame, getGmIds } from "../utils/system.ts";
import { TAB_ID, defineChannel } from "./transport.ts";
import { isQueueStalled, onStallChange } from "./write-queue.ts";

/** How long a new tab waits for other tabs and their keys. */
const PEER_DISCOVERY_MS = 600;
/** How long a tab has to answer a probe. A background tab's timers are throttled, but its socket is not. */
export const LIVENESS_TIMEOUT_MS = 1_500;
/** How long a tab that was suspended reads its queued socket messages before it acts on an old one. */
const BACKLOG_DELAY_MS = 300;

export interface GmTab {
  id: string;
  user: User.Stored;
  joinTime: number;
  publicKey: string;
}

const peers = new Map<string, GmTab>();
const tabListeners: (() => void)[] = [];
let ownJoinTime = Infinity;
let livenessProbe: { result: Promise<boolean>; finish: (isAlive: boolean) => void } | undefined;
let finishPeerDiscovery: () => void;

/** Resolves `PEER_DISCOVERY_MS` after this tab broadcasts `hello`. */
export const peersDiscovered = new Promise<void>((resolve) => (finishPeerDiscovery = resolve));

function hasPriority({ id, user, joinTime }: GmTab): boolean {
  const { activeGM } = getGame().users;
  if (!user.active || !user.isGM) return false;
  if (!user.isSelf && (user === activeGM || activeGM?.isSelf)) return user === activeGM;
  return joinTime < ownJoinTime || (joinTime === ownJoinTime && id < TAB_ID);
}

function getPriorityPeers(): GmTab[] {
  return [...peers.values()].filter(hasPriority);
}

const Presence = v.object({
  type: v.picklist(["hello", "probe", "alive", "bye"]),
  joinTime: v.number(),
  publicKey: EncodedKey,
});

const sendPresence = defineChannel("presence", Presence, ({ type, joinTime, publicKey }, sender, tabId) => {
  if (!sender.isGM || !getGame().user.isGM) return;
  const peer = { id: tabId, user: sender, joinTime, publicKey };
  if (type === "bye") peers.delete(tabId);
  else peers.set(tabId, peer);
  if ((type === "hello" || type === "probe") && !isQueueStalled()) announcePresence("alive");
  if (type !== "bye" && hasPriority(peer)) livenessProbe?.finish(true);
  else if (getPriorityPeers().length === 0) livenessProbe?.finish(false);
  if (type === "hello" || type === "bye") for (const listener of tabListeners) listener();
});

function announcePresence(type: v.InferOutput<typeof Presence>["type"]): void {
  sendPresence({ type, joinTime: ownJoinTime, publicKey: getTabKeyPair().publicKey }, getGmIds());
}

/** Whether a tab with priority answers in time. Those that do not are forgotten until they are heard again. */
function probePriorityPeers(): Promise<boolean> {
  if (livenessProbe) return livenessProbe.result;
  let finish!: (isAlive: boolean) => void;
  const result = new Promise<boolean>((resolve) => {
    const timer = setTimeout(() => finish(false), LIVENESS_TIMEOUT_MS);
    finish = (isAlive) => {
      clearTimeout(timer);
      livenessProbe = undefined;
      if (!isAlive) for (const { id } of getPriorityPeers()) peers.delete(id);
      resolve(isAlive);
    };
  });
  livenessProbe = { result, finish };
  announcePresence("probe");
  return result;
}

export async function isLeaderTab(): Promise<boolean> {
  if (!getGame().user.isGM) return false;
  await peersDiscovered;
  if (isQueueStalled()) return false;
  return getPriorityPeers().length === 0 || !(await probePriorityPeers());
}

/** The other tabs of the GMs who are online. */
export function getPeerTabs(): GmTab[] {
  return [...peers.values()].filter(({ user }) => user.active && user.isGM);
}

export function hasPeerTabs(): boolean {
  return getPeerTabs().length > 0;
}

/**
 * Call before acting on a message that was sent at the server time `sentTime`. If it is old, this tab may have been
 * suspended and replaced, and the other tab's writes are still in the socket's queue.
 */
export async function waitForBacklog(sentTime: number): Promise<void> {
  if (hasPeerTabs() && getGame().time.serverTime - sentTime > LIVENESS_TIMEOUT_MS)
    await new Promise((resolve) => setTimeout(resolve, BACKLOG_DELAY_MS));
}

/** Calls `listener` when another GM tab joins or leaves. */
export function onGmTabChange(listener: () => void): void {
  tabListeners.push(listener);
}

export function joinLeaderElection(): void {
  if (!getGame().user.isGM || ownJoinTime !== Infinity) return;
  ownJoinTime = getGame().time.serverTime;
  announcePresence("hello");
  window.addEventListener("pagehide", () => announcePresence("bye"));
  onStallChange((isStalled) => announcePresence(isStalled ? "bye" : "hello"));
  setTimeout(finishPeerDiscovery, PEER_DISCOVERY_MS);
}

/** Runs `work` if this tab is the leader, and shows its error as a notification. */
export function runOnLeader(work: () => Promise<unknown>): void {
  isLeaderTab()
    .then((isLeader) => (isLeader ? work() : undefined))
    .catch(reportError);
}
