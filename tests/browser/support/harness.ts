import { type Browser, type ConsoleMessage, type Page, type WebSocket, test as base, expect } from "@playwright/test";
import { DATA_FORMAT } from "../../../src/data/format.ts";
import { type Host, type HostOptions, type Seed, startHost } from "../../host/server/index.ts";
import { PagePool } from "./page-pool.ts";
import { maskVolatileValues } from "./volatile-values.ts";

export { expect };

export interface JoinOptions {
  /** Join from a browser with empty storage. Later tabs of this user open in that browser. */
  newBrowser?: boolean;
  /** Leaves open the tour that core starts for a GM in a new world. */
  keepTour?: boolean;
  colorScheme?: "light" | "dark";
  /** Leaves the sidebar collapsed, as Foundry starts. By default the chat is expanded, after a reload too. */
  collapsed?: boolean;
  viewport?: { width: number; height: number };
}

export interface HarnessOptions {
  generation: 13 | 14;
  diceSoNice: boolean;
  /** The built system to load; by default `dist/aptitude`. Browsers cache its files, so they must not change. */
  systemDir: string | undefined;
}

/** One test host, and a browser context for each user who has joined it. */
export class TestHarness {
  /** Page errors and console errors, each prefixed with the name of its user. */
  readonly errors: string[] = [];
  readonly #expectedErrors: (string | RegExp)[] = [];
  /** The first page of each browser context, and that of each user's current context by user id. */
  readonly #acquiredPages: Page[] = [];
  readonly #pagesByUser = new Map<string, Page>();
  readonly #listeners = new DisposableStack();
  readonly #frames = new Map<Page, string[]>();
  readonly #collapsedPages = new Set<Page>();
  readonly host: Host;
  readonly generation: 13 | 14;
  readonly #pool: PagePool;
  readonly #ownsPool: boolean;

  /** Takes pages from `sharedPool` and returns them to it. Without one, every page is new. */
  constructor(host: Host, generation: 13 | 14, browser: Browser, sharedPool?: PagePool) {
    this.host = host;
    this.generation = generation;
    this.#pool = sharedPool ?? new PagePool(browser);
    this.#ownsPool = !sharedPool;
  }

  /** The stored documents, by collection: `harness.world.messages`. */
  get world() {
    return this.host.world.data;
  }

  /** Every write so far. Set its length to 0 to count from here. */
  get writes() {
    return this.host.writes;
  }

  /** The injected faults, which the README of the test host lists. */
  get faults() {
    return this.host.faults;
  }

  get pages() {
    return [...this.#frames.keys()].filter((page) => !page.isClosed());
  }

  seedWorld(data: Seed) {
    if (this.pages.length) throw new Error("Call seedWorld before joinAs.");
    this.host.world.seed(data);
  }

  getUserId(name: string): string {
    const user = this.host.world.user(name);
    if (!user) throw new Error(`There is no user "${name}".`);
    return user._id;
  }

  /** Opens a tab for a user and waits until the game is ready. A user's tabs share their browser's storage. */
  async joinAs(name: string, options: JoinOptions = {}): Promise<Page> {
    const { newBrowser = false, colorScheme, viewport, collapsed, keepTour } = options;

    const id = this.getUserId(name);
    const page = await this.#openTab(id, newBrowser);
    if (colorScheme) await page.emulateMedia({ colorScheme });
    if (viewport) await page.setViewportSize(viewport);
    this.#recordEvents(page, name);
    if (collapsed) this.#collapsedPages.add(page);
    await page.goto(`${this.host.url}/game?user=${id}`);
    await this.#waitForStart(page);
    if (!keepTour) await page.evaluate(() => void foundry.nue.Tour.activeTour?.exit());

    return page;
  }

  async reloadPage(page: Page) {
    await page.reload();
    await this.#waitForStart(page);
  }

  /** Queues `faces` as the results of the next dice that `page` rolls. */
  async setDiceResults(page: Page, faces: number[]) {
    await page.evaluate((results) => void testHost.faces.push(...results), faces);
  }

  /** The text of every socket frame that the page has received, across reloads. */
  getFrames(page: Page): string[] {
    return this.#frames.get(page);
  }

  /** Returns the frames from index `from` as one string, with volatile values masked, to search for a leak. */
  getReceivedText(page: Page, from = 0): string {
    return maskVolatileValues(this.getFrames(page).slice(from).join("\n"));
  }

  /** Returns the sounds, missing translation keys and Dice So Nice animations that `page` has recorded. */
  getClientActivity(page: Page) {
    return page.evaluate(() => {
      const { sounds, missingKeys, animations } = testHost;
      return { sounds, missingKeys, animations };
    });
  }

  /** Waits until a round trip from every page yields no new frames. It does not wait for timers or delayed writes. */
  async waitForIdle() {
    const countFrames = () => [...this.#frames.values()].reduce((sum, frames) => sum + frames.length, 0);
    for (let idleCount = 0; idleCount < 2;) {
      const previousCount = countFrames();
      await Promise.all(this.pages.map((page) => page.evaluate(() => testHost.sync())));
      idleCount = countFrames() === previousCount ? idleCount + 1 : 0;
    }
  }

  exportWorld(): string {
    return this.host.world.export();
  }

  /** Closes every tab, as stopping the world would, and replaces the stored documents with `backup`. Browsers keep their storage. */
  async restoreWorld(backup: string) {
    await Promise.all(this.pages.map((page) => page.close()));
    this.host.world.restore(backup);
  }

  /** Allows errors that match `pattern`, and fails the test if there is none. */
  expectError(pattern: string | RegExp) {
    this.#expectedErrors.push(pattern);
  }

  async close() {
    const errors = [...this.errors];
    this.#listeners.dispose();
    try {
      if (this.#ownsPool) await this.#pool.closePages();
      else await Promise.all(this.#acquiredPages.splice(0).map((page) => this.#pool.releasePage(page, this.host.url)));
    } finally {
      await this.host.close();
    }
    const matches = (error: string, pattern: string | RegExp) =>
      typeof pattern === "string" ? error.includes(pattern) : pattern.test(error);
    const unexpected = errors.filter((error) => !this.#expectedErrors.some((pattern) => matches(error, pattern)));
    const missing = this.#expectedErrors.filter((pattern) => !errors.some((error) => matches(error, pattern)));
    expect(unexpected, "errors in a page").toEqual([]);
    expect(missing, "errors that the test expected").toEqual([]);
  }

  async #waitForStart(page: Page) {
    await page.evaluate(async (isCollapsed) => {
      await testHost.started;
      if (!isCollapsed) ui.sidebar.expand();
    }, this.#collapsedPages.has(page));
  }

  async #openTab(userId: string, newBrowser: boolean): Promise<Page> {
    if (!newBrowser && this.#pagesByUser.has(userId)) return this.#pagesByUser.get(userId).context().newPage();
    const page = await this.#pool.acquirePage();
    this.#acquiredPages.push(page);
    this.#pagesByUser.set(userId, page);
    return page;
  }

  #recordEvents(page: Page, userName: string) {
    const frames: string[] = [];
    this.#frames.set(page, frames);
    const listeners = {
      websocket: (socket: WebSocket) =>
        socket.on("framereceived", ({ payload }) => {
          if (!String(payload).startsWith('{"kind":"pong"')) frames.push(String(payload));
        }),
      pageerror: (error: Error) => this.errors.push(`${userName}: ${error.stack || error.message}`),
      console: (message: ConsoleMessage) => {
        if (message.type() === "error") this.errors.push(`${userName}: ${message.text()} (${message.location().url})`);
      },
    };
    for (const [event, listener] of Object.entries(listeners)) {
      page.on(event, listener);
      this.#listeners.defer(() => page.off(event, listener));
    }
  }
}

/** What a world's first launch stores. With these, a test's launch writes nothing. */
export const FIRST_LAUNCH_SETTINGS = {
  "aptitude.format": DATA_FORMAT,
  "aptitude.gmUsers": { ids: ["UserGamemaster01", "UserGamemaster02"] },
};

/** What the consecutive tests of one worker share. */
interface WorkerCache {
  pool: PagePool;
  /** The previous host's port. Browsers cache by URL, so the next host asks for the same one. */
  port: number;
  /** The options under which the pages in `pool` were created, as JSON. */
  key?: string;
}

async function startCachingHost(options: HostOptions, cache: WorkerCache): Promise<Host> {
  const host = await startHost({ ...options, cacheAssets: true, port: cache.port }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return startHost({ ...options, cacheAssets: true });
  });
  cache.port = Number(new URL(host.url).port);
  return host;
}

export const test = base.extend<HarnessOptions & { harness: TestHarness }, { workerCache: WorkerCache }>({
  generation: [14, { option: true }],
  diceSoNice: [false, { option: true }],
  systemDir: [undefined, { option: true }],
  workerCache: [
    async ({ browser }, use) => {
      const pool = new PagePool(browser);
      await use({ pool, port: 0 });
      await pool.closePages();
    },
    { scope: "worker" },
  ],
  // `_combinedContextOptions` is what Playwright applies to new contexts, such as a `locale` from `test.use`.
  harness: async ({ browser, generation, diceSoNice, systemDir, workerCache, _combinedContextOptions }, use) => {
    const key = JSON.stringify([systemDir, _combinedContextOptions]);
    if (key !== workerCache.key) await workerCache.pool.closePages();
    workerCache.key = key;
    const host = await startCachingHost({ generation, diceSoNice, systemDir }, workerCache);
    const harness = new TestHarness(host, generation, browser, workerCache.pool);
    harness.seedWorld({ settings: FIRST_LAUNCH_SETTINGS });
    await use(harness);
    await harness.close();
  },
});
