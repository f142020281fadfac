import type { WebSocket } from "ws";
import type { Faults, Write } from "./faults.ts";
import { DROPPED_CLOSE_CODE } from "./kinds.ts";
import type { World } from "./world.ts";

/** Applies write requests to `world`, and forwards results and socket messages to its tabs. */
export class Relay {
  readonly tabs = new Map<WebSocket, string>();
  readonly writes: Write[] = [];
  /** The sends and receives that each suspended tab will run when it resumes, in order. */
  readonly #suspendedTabs = new Map<WebSocket, (() => void)[]>();
  readonly world: World;
  readonly faults: Faults;
  readonly sessionOptions: { manifest: { id: string; socket?: boolean }; diceSoNice: boolean };

  constructor(world: World, faults: Faults, sessionOptions: Relay["sessionOptions"]) {
    this.world = world;
    this.faults = faults;
    this.sessionOptions = sessionOptions;
  }

  addTab(tab: WebSocket, userId: string) {
    if (!this.#isActive(userId)) this.#broadcast({ kind: "activity", userId, active: true });
    this.tabs.set(tab, userId);
    // Every document goes to every client, regardless of permissions (foundryvtt/crucible#942).
    const active = [...new Set(this.tabs.values())];
    tab.send(JSON.stringify({ kind: "world", userId, active, world: this.world.data, ...this.sessionOptions }));

    tab.on("message", (text) => {
      let frame;
      try {
        frame = JSON.parse(String(text));
      } catch {
        return tab.close();
      }
      // A ping is the harness's own round trip, so a suspended tab still gets its reply.
      if (frame?.kind === "ping") tab.send(JSON.stringify({ kind: "pong", id: frame.id }));
      else if (frame?.kind === "modify") this.#runOrDefer(tab, () => void this.#handleModify(tab, userId, frame));
      else if (frame?.kind === "configurePack")
        this.#runOrDefer(tab, () => this.#handleConfigurePack(tab, userId, frame));
      else if (frame?.kind === "emit") this.#runOrDefer(tab, () => this.#handleEmit(tab, userId, frame));
    });
    tab.on("error", () => tab.terminate());
    tab.on("close", () => {
      this.tabs.delete(tab);
      this.#suspendedTabs.delete(tab);
      if (!this.#isActive(userId)) this.#broadcast({ kind: "activity", userId, active: false });
    });
  }

  /**
   * Buffers the frames to and from one of a user's tabs, as a sleeping machine would, and keeps the user active.
   * `tabIndex` counts the user's open tabs from the oldest. Returns the function that delivers the frames.
   */
  suspendTab(userId: string, tabIndex: number) {
    const tab = [...this.tabs].filter(([, id]) => id === userId).at(tabIndex)?.[0];
    if (!tab) throw new Error(`User ${userId} has no tab at index ${tabIndex}.`);
    this.#suspendedTabs.set(tab, this.#suspendedTabs.get(tab) ?? []);
    return () => {
      const deferred = this.#suspendedTabs.get(tab) ?? [];
      this.#suspendedTabs.delete(tab);
      for (const run of deferred) run();
    };
  }

  /** Closes the sockets of a user's tabs, as a network failure would. Each tab reconnects after a second. */
  dropConnections(userId: string) {
    for (const [tab, id] of this.tabs) if (id === userId) tab.close(DROPPED_CLOSE_CODE);
  }

  #runOrDefer(tab: WebSocket, run: () => void) {
    if (this.#suspendedTabs.has(tab)) this.#suspendedTabs.get(tab).push(run);
    else run();
  }

  async #handleModify(tab, userId, { id, request }) {
    try {
      const user = this.world.user(userId);
      const { action, type, parentUuid } = request;
      const write = { user: user.name, action, type, parentUuid, data: structuredClone(request.data) };
      await this.faults.pass(write);
      const response = this.world.modify(user, request);
      this.writes.push(write);
      this.#broadcast({ kind: "modified", response }, (other) => other !== tab);
      if (this.faults.shouldAcknowledge(write))
        this.#broadcast({ kind: "modified", response, id }, (other) => other === tab);
    } catch (error) {
      this.#broadcast({ kind: "rejected", id, message: error.message }, (other) => other === tab);
    }
  }

  #handleConfigurePack(tab, userId, { id, pack, changes }) {
    try {
      this.world.configurePack(this.world.user(userId), pack, changes);
      tab.send(JSON.stringify({ kind: "configured", id }));
    } catch (error) {
      tab.send(JSON.stringify({ kind: "rejected", id, message: error.message }));
    }
  }

  // Requires `socket` in the manifest, and does not echo to the sender (wiki api/sockets.md).
  // The server adds the sender's id and honours `recipients` (vttforge/vttforge#222; socketlib reads the sender).
  #handleEmit(tab, sender, { event, data, recipients }) {
    const { manifest, diceSoNice } = this.sessionOptions;
    const isChannelEnabled =
      event === "module.dice-so-nice" ? diceSoNice : manifest.socket && event === `system.${manifest.id}`;
    if (!isChannelEnabled) return;
    this.#broadcast({ kind: "emitted", event, data, sender }, (other, userId) =>
      Array.isArray(recipients) && !this.faults.ignoreRecipients
        ? recipients.includes(userId) && (other !== tab || this.faults.echo)
        : other !== tab,
    );
  }

  #broadcast(frame, isRecipient: (tab: WebSocket, userId: string) => boolean = () => true) {
    const text = JSON.stringify(frame);
    for (const [tab, userId] of this.tabs) if (isRecipient(tab, userId)) this.#runOrDefer(tab, () => tab.send(text));
  }

  #isActive(userId) {
    return [...this.tabs.values()].includes(userId);
  }
}
