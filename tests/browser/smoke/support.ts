import { spawn } from "node:child_process";
import { once } from "node:events";
import { type RequestListener, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Browser } from "@playwright/test";
import { ROOT } from "../../../tools/paths.ts";
import type { Report } from "../../../tools/smoke/report.ts";
import { type RunOptions, runSmokeSuite } from "../../../tools/smoke/run.ts";
import type { TestHarness } from "../support/harness.ts";

/** The stored world. The GM's user is reduced to its pending transactions, since a completed one leaves an empty flag. */
export function snapshotWorld({ world }: TestHarness) {
  const users = world.users.map(({ _stats, flags, ...user }) => ({
    ...user,
    transactions: flags?.aptitude?.transactions ?? {},
  }));
  return structuredClone({ ...world, users });
}

/** Runs the suite in this process, by default with no steps. */
export function runSuite(browser: Browser, url: string, options: Partial<RunOptions> = {}): Promise<Report> {
  const credentials = { name: "Gamemaster", password: "" };
  return runSmokeSuite({ browser, baseUrl: new URL(url), credentials, steps: [], ...options });
}

export function listStatuses({ results }: Report): string[] {
  return results.map(({ name, status }) => `${status} ${name}`);
}

/** Starts the command. `onOutput` receives all of the output so far. */
export async function runCli(args: string[], password = "", onOutput?: (output: string, child) => void) {
  const env = { ...process.env, FOUNDRY_GM_PASSWORD: password };
  const child = spawn(process.execPath, [path.join(ROOT, "tools/smoke/index.ts"), ...args], { env });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => {
      output += chunk;
      onOutput?.(output, child);
    });
  const [exitCode] = await once(child, "close");
  return { exitCode, output };
}

export async function startLoopbackServer(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
