import type { Page } from "@playwright/test";
import type { Write } from "../../host/server/faults.ts";
import type { TestHarness } from "../support/harness.ts";
import { type ShownTotal, installPageHooks } from "./page-hooks.ts";
import type { RunLog } from "./run-log.ts";
import { PLAYERS } from "./world.ts";

/** One browser tab of a simulated user. */
export class Tab {
  readonly name: string;
  readonly userName: string;
  readonly page: Page;
  isOnline = true;
  /** Orders a user's tabs as the host's `tabIndex` does. */
  connectionTime = performance.now();
  readonly #url: string;
  /** The data of each write since the page was loaded, as JSON. */
  readonly #sentWrites = new Set<string>();

  private constructor(name: string, userName: string, page: Page) {
    this.name = name;
    this.userName = userName;
    this.page = page;
    this.#url = page.url();
  }

  static async open(harness: TestHarness, runLog: RunLog, userName: string, name = userName): Promise<Tab> {
    const tab = new Tab(name, userName, await harness.joinAs(userName));
    await tab.page.exposeFunction("reportTotals", (totals: ShownTotal[]) => {
      runLog.shownTotals.push(...totals.map((total) => ({ ...total, tabName: name })));
    });
    await tab.page.evaluate(installPageHooks);
    await tab.#recordSentWrites();
    return tab;
  }

  get isGm(): boolean {
    return !PLAYERS.includes(this.userName);
  }

  /** The host's `Write` names the user, but not the tab. */
  hasSent({ data }: Write): boolean {
    return this.#sentWrites.has(JSON.stringify(data));
  }

  isReloadRequested(): Promise<boolean> {
    return this.page.evaluate(() => simulation.isReloadRequested);
  }

  async disconnect() {
    this.isOnline = false;
    await this.page.goto("about:blank");
    this.#sentWrites.clear();
  }

  async connect() {
    await this.page.goto(this.#url);
    await this.page.evaluate(() => testHost.started.then(() => ui.sidebar.expand()));
    await this.page.evaluate(installPageHooks);
    this.connectionTime = performance.now();
    this.isOnline = true;
  }

  /** Uses a CDP session, since Playwright's `websocket` event has already fired for the first socket. */
  async #recordSentWrites() {
    const session = await this.page.context().newCDPSession(this.page);
    session.on("Network.webSocketFrameSent", ({ response }) => {
      const { kind, request } = JSON.parse(response.payloadData);
      if (kind === "modify") this.#sentWrites.add(JSON.stringify(request.data));
    });
    await session.send("Network.enable");
  }
}
