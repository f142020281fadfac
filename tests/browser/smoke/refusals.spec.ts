import path from "node:path";
import type { Browser } from "@playwright/test";
import { ROOT } from "../../../tools/paths.ts";
import { Client } from "../../../tools/smoke/client.ts";
import { openJoinPage, submitJoinForm } from "../../../tools/smoke/join.ts";
import type { RunOptions } from "../../../tools/smoke/run.ts";
import { type Seed, startHost } from "../../host/server/index.ts";
import { expect, test } from "../support/harness.ts";
import { listStatuses, runSuite, startLoopbackServer } from "./support.ts";

async function getRefusal(browser: Browser, url: string, options: Partial<RunOptions> = {}): Promise<string> {
  const report = await runSuite(browser, url, options);
  expect(listStatuses(report)).toEqual(["failed Inspect the world"]);
  expect(report.isPassed).toBe(false);
  return report.results[0].error;
}

test("an unreachable URL is reported", async ({ browser }) => {
  await using server = await startLoopbackServer(({ socket }) => socket.destroy());
  expect(await getRefusal(browser, server.url)).toContain(`Cannot reach ${server.url}/. Start Foundry`);
});

for (const [route, expected] of [
  ["/setup", "no world running"],
  ["/license", "licence page"],
  ["/missing", "is not the join page of a Foundry world (HTTP 404)"],
]) {
  test(`a redirect to ${route} is reported`, async ({ browser }) => {
    await using server = await startLoopbackServer(({ url }, response) => {
      if (url === route) response.writeHead(route === "/missing" ? 404 : 200).end("Page");
      else response.writeHead(302, { location: route }).end();
    });
    expect(await getRefusal(browser, server.url)).toContain(expected);
  });
}

test("a wrong password and an unknown user are reported", { tag: "@v13" }, async ({ harness, browser }) => {
  const logIn = (name: string) => getRefusal(browser, harness.host.url, { credentials: { name, password: "hunter2" } });
  expect(await logIn("Gamemaster")).toMatch(/refused to log in "Gamemaster".*FOUNDRY_GM_PASSWORD/);
  expect(await logIn("Nobody")).toMatch(/"Nobody".*--gm/);
});

test("a player is refused as the GM", async ({ harness, browser }) => {
  const credentials = { name: "Player 1", password: "" };
  expect(await getRefusal(browser, harness.host.url, { credentials })).toContain("Gamemaster role");
});

test("a world of another system is refused", async ({ browser }) => {
  const host = await startHost({ systemDir: path.join(ROOT, "tests/host/server/bare-system") });
  try {
    expect(await getRefusal(browser, host.url)).toMatch(/^The world runs the system "\w/);
  } finally {
    await host.close();
  }
});

test("a world with a connected user is refused", async ({ harness, browser }) => {
  await harness.joinAs("Gamemaster");
  expect(await getRefusal(browser, harness.host.url)).toContain("Connected users: 1. Log everyone out");
});

test.describe(() => {
  test.use({ generation: 13 });

  test("a user whom the join page disables is reported as connected", async ({ harness, browser }) => {
    await harness.joinAs("Gamemaster");
    const client = await Client.open(browser, "GM", []);
    await openJoinPage(client.page, new URL(harness.host.url));
    await expect(submitJoinForm(client, { name: "Gamemaster", password: "" })).rejects.toThrow("already connected");
    await client.page.context().close();
  });
});

const UNSAFE_WORLDS: [name: string, seed: Seed, expected: string][] = [
  ["an older format", { settings: { "aptitude.format": 1 } }, "has not been migrated"],
  [
    "a rolled check",
    { messages: [{ type: "check", rolls: ['{"class":"UnknownRoll","formula":"1","terms":[],"evaluated":true}'] }] },
    "check cards (1)",
  ],
  ["a newer format", { settings: { "aptitude.format": 99 } }, "data format 99"],
  [
    "a waiting secret check",
    { messages: [{ type: "ask", author: "Player 1", system: { state: "waiting" } }] },
    "check cards (1)",
  ],
];

for (const [name, seed, expected] of UNSAFE_WORLDS) {
  test(`a world with ${name} is refused before the system can write to it`, async ({ harness, browser }) => {
    harness.seedWorld(seed);
    expect(await getRefusal(browser, harness.host.url)).toContain(expected);
    expect(harness.writes).toEqual([]);
  });
}
