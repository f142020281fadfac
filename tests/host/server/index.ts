import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { getClientBundle } from "./bundle.ts";
import { Faults } from "./faults.ts";
import { Sessions } from "./join.ts";
import { Relay } from "./relay.ts";
import { routeRequest } from "./routes.ts";
import type { Seed } from "./seed.ts";
import { World } from "./world.ts";

export type { Write, WriteMatch } from "./faults.ts";
export type { Seed };

export interface HostOptions {
  systemDir?: string;
  generation?: 13 | 14;
  port?: number;
  world?: Seed;
  diceSoNice?: boolean;
  /** Precompiles templates and lets browsers cache static files. `systemDir` must not change while this is true. */
  cacheAssets?: boolean;
}

export type Host = Awaited<ReturnType<typeof startHost>>;

const BUILT_SYSTEM = fileURLToPath(new URL("../../../dist/aptitude", import.meta.url));
const CORE_VERSIONS = { 13: "13.351", 14: "14.360" };

/** Checks `Host` and `Origin`, so that other sites in the developer's browser cannot reach the host. */
function isLoopbackRequest({ headers: { host = "", origin } }: IncomingMessage) {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

export async function startHost(options: HostOptions = {}) {
  const { generation = 14, port = 0, diceSoNice = false, cacheAssets = false } = options;
  const systemDir = path.resolve(options.systemDir ?? BUILT_SYSTEM);
  const text = await readFile(path.join(systemDir, "system.json"), "utf8").catch((cause) => {
    throw new Error(`There is no built system in ${systemDir}: run "npm run build".`, { cause });
  });
  const manifest = JSON.parse(text);
  await getClientBundle();

  const world = new World({
    coreVersion: CORE_VERSIONS[generation],
    systemId: manifest.id,
    systemVersion: manifest.version,
  });
  world.seed(options.world ?? {});
  const faults = new Faults();
  const sessionOptions = { manifest, diceSoNice, version: CORE_VERSIONS[generation] };
  const relay = new Relay(world, faults, sessionOptions);
  const sessions = new Sessions(relay, generation);

  const server = createServer(async (request, response) => {
    if (!isLoopbackRequest(request)) return void response.writeHead(403).end("The test host answers on loopback only.");
    try {
      const pathname = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
      if (await sessions.handleRequest(pathname, request, response)) return;
      const resource = await routeRequest(pathname, { systemDir, manifest, generation, cacheAssets });
      // The game page holds `generation`, which can differ between two hosts that use one port in turn.
      const cacheControl = cacheAssets && pathname !== "/game" ? "max-age=86400, immutable" : "no-store";
      if (resource)
        response.writeHead(200, { "content-type": resource.type, "cache-control": cacheControl }).end(resource.body);
      else response.writeHead(404).end("Not found");
    } catch (error) {
      response.writeHead(500, { "content-type": "text/plain" }).end(String(error));
    }
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const userParameter = new URL(request.url, "http://localhost").searchParams.get("user");
    const user = world.user(userParameter ?? sessions.findUserId(request) ?? "Gamemaster");
    if (!user || !isLoopbackRequest(request)) return void socket.destroy();
    sockets.handleUpgrade(request, socket, head, (tab) => relay.addTab(tab, user._id));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    world,
    faults,
    /** Every applied write, oldest first. */
    writes: relay.writes,
    suspendTab: (userName: string, tabIndex = 0) => relay.suspendTab(world.user(userName)._id, tabIndex),
    dropConnections: (userName: string) => relay.dropConnections(world.user(userName)._id),
    async close() {
      for (const tab of relay.tabs.keys()) tab.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
