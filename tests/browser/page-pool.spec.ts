import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { startHost } from "../host/server/index.ts";
import { expect, test as base } from "./support/harness.ts";
import { PagePool } from "./support/page-pool.ts";

const systemDir = fileURLToPath(new URL("../host/server/bare-system", import.meta.url));

const test = base.extend<{ pool: PagePool; hostUrl: string }>({
  hostUrl: async ({ generation }, use) => {
    const host = await startHost({ generation, systemDir, cacheAssets: true });
    await use(host.url);
    await host.close();
  },
  pool: async ({ browser }, use) => {
    const pool = new PagePool(browser);
    await use(pool);
    await pool.closePages();
  },
});

async function writeState() {
  localStorage.setItem("key", "value");
  sessionStorage.setItem("key", "value");
  document.cookie = "key=value";
  window.name = "value";
  addEventListener("pagehide", () => localStorage.setItem("late", "value"));
  await new Promise((resolve) => (indexedDB.open("database").onsuccess = resolve));
}

async function readState() {
  const databases = await indexedDB.databases();
  // The host stores the progress of its tour as it starts.
  const keys = Object.keys(localStorage).filter((key) => !key.includes("core."));
  return [keys.length, sessionStorage.length, databases.length, document.cookie, window.name];
}

const EMPTY_STATE = [0, 0, 0, "", ""];

test("a pooled page shares no state with another page or with its previous use", async ({ pool, hostUrl }) => {
  const [page, otherPage] = [await pool.acquirePage(), await pool.acquirePage()];
  await Promise.all([page.goto(`${hostUrl}/game`), otherPage.goto(`${hostUrl}/game`)]);
  await page.evaluate(writeState);
  expect(await page.evaluate(readState)).toEqual([1, 1, 1, "key=value", "value"]);
  expect(await otherPage.evaluate(readState)).toEqual(EMPTY_STATE);
  const secondTab = await page.context().newPage();
  await page.addLocatorHandler(page.locator("#sidebar"), () => Promise.reject(new Error("The handler still runs")));
  await page.mouse.move(300, 300);

  await pool.releasePage(page, hostUrl);
  expect(await pool.acquirePage()).toBe(page);
  await page.goto(`${hostUrl}/game`);
  await expect(page.locator("#sidebar")).toBeVisible();
  expect(await page.evaluate(readState)).toEqual(EMPTY_STATE);
  await expect(page.locator(":hover")).toHaveCount(0);
  expect(secondTab.isClosed()).toBe(true);
});

test("a page is closed instead of reused after a change that outlives its document", async ({ pool, hostUrl }) => {
  const changes: ((page: Page) => unknown)[] = [
    (page) => page.addInitScript("globalThis.injected = true"),
    (page) => page.emulateMedia({ colorScheme: "dark" }),
    (page) => page.keyboard.down("Shift"),
    (page) => page.clock.install(),
    (page) => page.context().setOffline(true),
    (page) => page.on("dialog", (dialog) => dialog.accept()),
  ];
  for (const applyChange of changes) {
    const page = await pool.acquirePage();
    await applyChange(page);
    await pool.releasePage(page, hostUrl);
    expect(page.isClosed(), String(applyChange)).toBe(true);
  }
});
