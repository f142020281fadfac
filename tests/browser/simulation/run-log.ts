/** The actions that users attempted and the writes that the server stored. The audit compares the two. */

import type { TestHarness } from "../support/harness.ts";

import type { Stored } from "./card-reader.ts";
import type { ShownTotal } from "./page-hooks.ts";
import { type Creature, getStoredSystem } from "./world.ts";

/** The result of an action, as its user observed it. */
export type ActionStatus = "done" | "refused" | "unknown";

/** A check, whose `tag` is the label of a modifier of 0, or a request, whose `tag` is its title. */
export interface Attempt {
  tag: string;
  visibility: "public" | "private" | "blind";
  /** The UUIDs of a request's rows. */
  actors?: string[];
  status: ActionStatus;
}

/** An answer that a GM typed for the check in `slot` of the message `card`. */
export interface Whisper {
  text: string;
  card: string;
  slot: string;
  status: ActionStatus;
}

export class RunLog {
  readonly counters: Record<string, number> = {};
  readonly attempts: Attempt[] = [];
  readonly whispers: Whisper[] = [];
  /** Every distinct total that a tab has displayed. */
  readonly shownTotals: (ShownTotal & { tabName: string })[] = [];
  /** The cards on which a Boost was clicked with no error. */
  readonly boosted: string[] = [];
  /** Hidden Difficulties, by tag. */
  readonly hidden = new Map<string, number>();
  /** How many frames each player had received when the GM first clicked a reveal button, by `<card> <what> <to>`. */
  readonly reveals = new Map<string, number[]>();
  /** The messages and creatures that a user attempted to delete. */
  readonly deleted = new Set<string>();
  /** Every stored state of every message, oldest first. */
  readonly versions = new Map<string, Stored[]>();
  /** By creature, the keys of ledger entries that were written and not reverted, including those of deleted cards. */
  readonly charged = new Map<string, Set<string>>();
  /** The damage of each hit when it was last applied, by ledger entry key. */
  readonly damage = new Map<string, { amount: number; scale: number }>();
  /** The cards and the obstacles' log entries whose Apply or Undo button a GM clicked. */
  readonly toggledAttempts = new Set<string>();
  /** The id of every entry that an obstacle's log has had, by Item id. */
  readonly obstacleEntryIds = new Map<string, Set<string>>();

  constructor(harness: TestHarness, creatures: readonly Creature[]) {
    const { world } = harness.host;
    const modify = world.modify.bind(world);
    const getSystem = ({ uuid }: Creature) => getStoredSystem(world.data, uuid);
    for (const { uuid } of creatures) this.charged.set(uuid, new Set());

    world.modify = (user, request) => {
      const response = modify(user, request);
      if (request.type === "Actor")
        for (const creature of creatures) this.#recordLedger(creature.uuid, getSystem(creature));
      if (request.type === "Item") for (const item of world.data.items) this.#recordObstacleEntries(item);
      if (request.type !== "ChatMessage" || request.action === "delete") return response;
      for (const { _id } of response.result) {
        const stored = structuredClone(world.data.messages.find((message) => message._id === _id));
        this.versions.set(_id, [...(this.versions.get(_id) ?? []), stored]);
      }
      return response;
    };
  }

  count(name: string, amount = 1) {
    this.counters[name] = (this.counters[name] ?? 0) + amount;
  }

  #recordObstacleEntries({ _id, system }: Stored) {
    const entryIds = new Set(Object.keys(system.logs?.item ?? {}));
    this.obstacleEntryIds.set(_id, entryIds.union(this.obstacleEntryIds.get(_id) ?? new Set<string>()));
  }

  /** A checkpoint replaces old entries without reverting them, so an entry that is gone keeps its last state. */
  #recordLedger(uuid: string, system: Stored) {
    const getEntrySource = (id: string) => id.split("#")[0];
    const entries = Object.entries<Stored>((system?.ledger?.token ?? system?.ledger?.actor)?.entries ?? {}).filter(
      ([id]) => !/^(edit|checkpoint)/.test(id),
    );
    for (const [id, { undone }] of entries) if (undone) this.charged.get(uuid).delete(getEntrySource(id));
    for (const [id, { undone, changes, scale = 1 }] of entries) {
      if (undone) continue;
      this.charged.get(uuid).add(getEntrySource(id));
      const [change] = changes;
      if (change.type === "counter" && change.key === "health")
        this.damage.set(getEntrySource(id), { amount: -change.amount, scale });
    }
  }
}
