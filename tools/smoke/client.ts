import type { Browser, Locator, Page } from "@playwright/test";
import type { FoundryNamespace, Game, Ui } from "./foundry-api.ts";
import { FrameRecorder } from "./frames.ts";

declare const game: Game;
declare const ui: Ui;
declare const foundry: FoundryNamespace;

export const ACTION_TIMEOUT_MS = 30_000;
export const LOAD_TIMEOUT_MS = 120_000;
/** Foundry shows a permanent error in a viewport below 1024 by 700. */
const VIEWPORT = { width: 1440, height: 900 };
const PACKAGE_SCRIPTS = /\/(systems|modules)\/.*\.m?js(\?|$)/;
/** Replaces the system's script. Foundry restores a message's rolls by the name of their class. */
const INERT_SYSTEM = 'Hooks.once("init", () => CONFIG.Dice.rolls.push(class CheckRoll extends Roll {}));';

export type Role = "GM" | "Player";

export interface ConsoleEntry {
  role: Role;
  kind: "error" | "deprecation";
  /** The message, with its stack or source URL. */
  text: string;
}

/** One user's page, in a browser context of its own whose storage is never written to disk. */
export class Client {
  readonly role: Role;
  readonly page: Page;
  readonly recorder: FrameRecorder;

  /** Appends the page's errors and deprecation warnings to `consoleEntries`. */
  static async open(browser: Browser, role: Role, consoleEntries: ConsoleEntry[]): Promise<Client> {
    const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: "block" });
    context.setDefaultTimeout(ACTION_TIMEOUT_MS);
    context.setDefaultNavigationTimeout(LOAD_TIMEOUT_MS);
    const page = await context.newPage();
    page.on("pageerror", ({ stack, message }) => consoleEntries.push({ role, kind: "error", text: stack || message }));
    page.on("console", (message) => {
      const text = `${message.text()}\n${message.location().url}`;
      if (/deprecat/i.test(message.text())) consoleEntries.push({ role, kind: "deprecation", text });
      else if (message.type() === "error") consoleEntries.push({ role, kind: "error", text });
    });
    return new Client(role, page);
  }

  constructor(role: Role, page: Page) {
    this.role = role;
    this.page = page;
    this.recorder = new FrameRecorder(page);
  }

  /** From the next page load, keeps every system's and module's script from running if `isEnabled` is false. */
  async setPackagesEnabled(isEnabled: boolean): Promise<void> {
    await this.page.unroute(PACKAGE_SCRIPTS);
    if (!isEnabled)
      await this.page.route(PACKAGE_SCRIPTS, (route) => {
        const body = route.request().url().includes("/systems/aptitude/") ? INERT_SYSTEM : "";
        return route.fulfill({ contentType: "text/javascript", body });
      });
  }

  async waitForGame(): Promise<void> {
    const options = { timeout: LOAD_TIMEOUT_MS, polling: 100 };
    await this.page.waitForFunction(() => typeof game !== "undefined" && game.ready, null, options);
  }

  async reload(): Promise<void> {
    await this.recorder.recordLoad(async () => {
      await this.page.reload();
      await this.waitForGame();
    });
  }

  /** Exits a tour and closes every window, since either can intercept a click, and shows the chat log. */
  async resetInterface(): Promise<void> {
    await this.page.evaluate(async () => {
      foundry.nue.Tour.activeTour?.exit();
      for (const application of [...foundry.applications.instances.values()])
        if (application.hasFrame) await application.close({ animate: false });
      ui.sidebar.changeTab("chat", "primary");
      ui.sidebar.expand();
    });
  }

  /** The message in the sidebar, and not its copy among the chat notifications. */
  getMessage(id: string): Locator {
    return this.page.locator(`#sidebar .chat-log [data-message-id="${id}"]`);
  }

  /** This browser's encryption keys in base64, by key id. */
  getKeys(): Promise<Record<string, string>> {
    return this.page.evaluate(() => {
      const rings = game.settings.get("aptitude", "keyRings") as Record<string, Record<string, string>>;
      return Object.fromEntries(Object.values(rings).flatMap((ring) => Object.entries(ring)));
    });
  }

  /** A JPEG, in which the recovery code and the password field are masked. */
  takeScreenshot(): Promise<Buffer> {
    const mask = [this.page.locator("#aptitude-recovery, [name=password]")];
    return this.page.screenshot({ type: "jpeg", quality: 70, mask });
  }
}
