import { type Browser, type Page, chromium } from "@playwright/test";
import { FIRST_LAUNCH_SETTINGS, TestHarness } from "../../tests/browser/support/harness.ts";
import { joinUsers } from "../../tests/browser/support/users.ts";
import { type Seed, startHost } from "../../tests/host/server/index.ts";
import { CHROMIUM_ARGS, findChromium } from "../chromium.ts";
import { CommandError } from "../command-error.ts";
import { BUILT_SYSTEM } from "../paths.ts";
import { fillLog } from "./log.ts";
import type { Subject } from "./measure.ts";
import { installBench } from "./page.ts";
import { type WorldSize, createWorldSeed } from "./worlds.ts";

const GENERATION = 14;

/** A world with the GM and Ana's player in it. */
export interface BenchWorld {
  name: string;
  harness: TestHarness;
  gm: Page;
  player: Page;
}

let browser: Browser | undefined;
const harnesses: TestHarness[] = [];

async function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new CommandError("The benchmark needs Chromium. Install it, and set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: CHROMIUM_ARGS });
}

async function preparePage(page: Page): Promise<Page> {
  await page.addInitScript(installBench);
  await page.evaluate(installBench);
  return page;
}

/** Starts a host whose world has been launched before, and is otherwise empty. `closeWorlds` stops it. */
export async function openHarness(): Promise<TestHarness> {
  browser ??= await launchBrowser();
  const host = await startHost({ systemDir: BUILT_SYSTEM, generation: GENERATION });
  const harness = new TestHarness(host, GENERATION, browser);
  harnesses.push(harness);
  harness.seedWorld({ settings: FIRST_LAUNCH_SETTINGS });
  return harness;
}

/** @param overrides Replaces collections of the seed that `size` gives. */
export async function openWorld(name: string, size: WorldSize, overrides: Seed = {}): Promise<BenchWorld> {
  const harness = await openHarness();
  harness.seedWorld({ ...createWorldSeed(size), ...overrides });
  const [gm, player] = await Promise.all((await joinUsers(harness, ["Gamemaster", "Player 1"])).map(preparePage));
  const world: BenchWorld = { name, harness, gm, player };
  if (size.cards > 0) await fillLog(world, size.cards);
  return world;
}

/** Fails if any page has logged an error, which invalidates the timings. */
export async function closeWorlds(): Promise<void> {
  await Promise.all(harnesses.splice(0).map((harness) => harness.close()));
}

export async function closeBrowser(): Promise<void> {
  await browser?.close();
}

/** An operation to time in a page. `run` is serialized, so it cannot use closures. */
export interface Job {
  name: string;
  as: "gm" | "player";
  /** Untimed, before each run. */
  setUp?: (world: BenchWorld) => Promise<unknown>;
  run: (argument?: unknown) => Promise<number>;
  argument?: unknown;
}

/** Binds a job to `world`. The cards that a run posts are deleted after it, so that the log keeps its length. */
export async function createSubject(world: BenchWorld, { name, as, setUp, run, argument }: Job): Promise<Subject> {
  const { harness, gm, [as]: page } = world;
  const session = await page.context().newCDPSession(page);
  return {
    name: `${name}, ${world.name}`,
    send: (method, params) => session.send(method, params),
    async run() {
      const { length } = harness.world.messages;
      await setUp?.(world);
      const time = await page.evaluate(run, argument);
      if (harness.world.messages.length === length) return time;
      await harness.waitForIdle();
      const postedIds = harness.world.messages.slice(length).map(({ _id }) => _id);
      await gm.evaluate((ids) => ChatMessage.implementation.deleteDocuments(ids).then(() => null), postedIds);
      await harness.waitForIdle();
      return time;
    },
  };
}
