/** Runs two GMs in three tabs and four players concurrently, in ticks, while faults are injected. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { TestHarness } from "../support/harness.ts";
import { pollValue } from "../support/polling.ts";
import { ACTIONS, type ActionContext, GM_WEIGHTS, PLAYER_WEIGHTS } from "./actions.ts";
import { FaultInjector } from "./fault-injector.ts";
import { Random } from "./random.ts";
import { RunLog } from "./run-log.ts";
import { Tab } from "./tab.ts";
import { CO_GM, type Creature, GM, PLAYERS, type RulesetId, createSimulationWorld } from "./world.ts";

/** A player acts at most once per tick, which keeps them under the limit of 60 messages in 10 seconds. */
const MIN_TICK_MS = 350;
/** An action in a stalled tab continues in the background after this long. */
const MAX_TICK_MS = 700;
const TICKS_PER_DISRUPTION = 3;
const ACTION_RATE = 0.8;
/** Longer than the system's 1.5 s liveness probe. */
const QUIET_PERIOD_MS = 1_700;

/** These need no button, so one replaces an action that has no target. */
const GM_FALLBACK_ACTIONS = [
  "requests",
  "obstacle requests",
  "challenges",
  "contests requested",
  "checks with a hidden Difficulty",
] as const;
const PLAYER_FALLBACK_ACTIONS = ["public checks", "checks at a target", "obstacle attempts"] as const;

/** The errors that injected faults and deletions cause. Any other error fails the run. */
const EXPECTED_ERROR_PATTERN = /injected fault|does not exist!/;

export interface SimulationOptions {
  ruleset: RulesetId;
  actions: number;
  seed: number;
}

export class Simulation {
  readonly harness: TestHarness;
  readonly runLog: RunLog;
  readonly creatures: Creature[];
  readonly tabs: Tab[] = [];
  readonly #options: SimulationOptions;
  readonly #random: Random;
  readonly #actionPromises: Promise<void>[] = [];

  constructor(harness: TestHarness, options: SimulationOptions) {
    this.harness = harness;
    this.#options = options;
    const world = createSimulationWorld(options.ruleset, options.actions);
    harness.seedWorld(world.seed);
    this.creatures = world.creatures;
    this.runLog = new RunLog(harness, world.creatures);
    this.#random = new Random(options.seed);
  }

  get players(): Page[] {
    return this.tabs.filter(({ isGm }) => !isGm).map(({ page }) => page);
  }

  async openTabs() {
    const { harness, runLog } = this;
    harness.faults.ignoreRecipients = true;
    this.tabs.push(...(await Promise.all([GM, CO_GM, ...PLAYERS].map((name) => Tab.open(harness, runLog, name)))));
    this.tabs.push(await Tab.open(harness, runLog, GM, `${GM} (second tab)`));
  }

  async run() {
    await this.openTabs();
    const faults = new FaultInjector(this.harness, this.runLog, this.tabs, this.#random.fork());
    for (let tick = 1; this.#actionPromises.length < this.#options.actions; tick += 1) {
      const random = this.#random.fork();
      if (tick % TICKS_PER_DISRUPTION === 0) faults.startDisruption(random.fork());
      const turns = Promise.all(this.tabs.map((tab) => this.#takeTurn(tab, random.fork())));
      await Promise.all([sleep(MIN_TICK_MS), Promise.race([turns, sleep(MAX_TICK_MS)])]);
    }
    await faults.stop();
    await this.#drainPendingWork();
    const errors = this.harness.errors.splice(0);
    this.harness.errors.push(...errors.filter((error) => !EXPECTED_ERROR_PATTERN.test(error)));
  }

  /** Performs the action `name` in `tab`. Resolves to false if it had no target. */
  performAction(tab: Tab, name: keyof typeof ACTIONS, actionNumber: number, random = this.#random): Promise<boolean> {
    const { harness, runLog, creatures, players } = this;
    const { userName, page } = tab;
    const { ruleset } = this.#options;
    const context: ActionContext = {
      harness,
      ruleset,
      runLog,
      creatures,
      players,
      random,
      userName,
      page,
      actionNumber,
    };
    return ACTIONS[name](context);
  }

  async #takeTurn(tab: Tab, random: Random) {
    await sleep(random.nextInteger(100));
    if (!tab.isOnline || !random.nextBoolean(ACTION_RATE) || this.#actionPromises.length >= this.#options.actions)
      return;
    const actionPromise = this.#performRandomAction(tab, this.#actionPromises.length + 1, random);
    this.#actionPromises.push(actionPromise);
    await actionPromise;
  }

  async #performRandomAction(tab: Tab, actionNumber: number, random: Random) {
    let name = random.pickWeighted(tab.isGm ? GM_WEIGHTS : PLAYER_WEIGHTS);
    if (!(await this.performAction(tab, name, actionNumber, random))) {
      name = random.pick(tab.isGm ? GM_FALLBACK_ACTIONS : PLAYER_FALLBACK_ACTIONS);
      await this.performAction(tab, name, actionNumber, random);
    }
    this.runLog.count(`action: ${name}`);
  }

  /** Waits for the deferred-check worker to finish. A reconnection triggers the leader tab's scan of recent cards. */
  async #drainPendingWork() {
    const { harness } = this;
    const playerTab = this.tabs.find(({ isGm }) => !isGm);
    await playerTab.disconnect();
    await playerTab.connect();
    const getWaitingChecks = () => harness.world.messages.filter(({ system }) => system.state === "waiting");
    await pollValue(getWaitingChecks, { message: "deferred checks still waiting", timeout: 60_000 }).toEqual([]);
    for (let writeCount = -1; writeCount < harness.writes.length; await harness.waitForIdle()) {
      writeCount = harness.writes.length;
      await sleep(QUIET_PERIOD_MS);
    }
  }
}
