import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import Handlebars from "handlebars";
import type { Relay } from "./relay.ts";

// v13 lists the users, and disables those who are connected (foundryvtt#11105). Late v14 builds have a text field
// instead (foundryvtt#14667). The controls' names are those that other projects' Playwright tests use.
const renderJoinPage = Handlebars.compile(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Aptitude test host</title>
<link rel="icon" href="data:,">
<ol id="notifications"></ol>
<form name="join">
  {{#if hasUserList}}
    <select name="userid" aria-label="User">
      <option value=""></option>
      {{#each users}}<option value="{{_id}}" {{#if active}}disabled{{/if}}>{{name}}</option>{{/each}}
    </select>
  {{else}}
    <input type="text" name="username" aria-label="User">
  {{/if}}
  <input type="password" name="password" aria-label="Password">
  <button type="submit" name="join">Join</button>
</form>
<script>
  document.forms.join.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = JSON.stringify(Object.fromEntries(new FormData(event.target)));
    const response = await fetch("/join", { method: "POST", body });
    if (response.ok) return location.assign("/game");
    const properties = { className: "notification error", textContent: await response.text() };
    document.getElementById("notifications").append(Object.assign(document.createElement("li"), properties));
  });
</script>
</html>`);

/** Serves `/join` and `/api/status`, and maps session cookies to users. */
export class Sessions {
  readonly #userIds = new Map<string, string>();
  readonly #relay: Relay;
  readonly #generation: 13 | 14;

  constructor(relay: Relay, generation: 13 | 14) {
    this.#relay = relay;
    this.#generation = generation;
  }

  findUserId({ headers }: IncomingMessage): string | undefined {
    return this.#userIds.get(/\bsession=([\w-]+)/.exec(headers.cookie ?? "")?.[1]);
  }

  /** Returns whether it sent a response. */
  async handleRequest(pathname: string, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const { world, tabs } = this.#relay;
    const activeIds = new Set(tabs.values());
    if (pathname === "/api/status") {
      // It has the versions and the number of connected users (JeidoUran/fvtt-player-client#8).
      const { coreVersion: version, systemId: system, systemVersion } = world.versions;
      const status = { active: true, version, system, systemVersion, users: activeIds.size };
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(status));
    } else if (pathname !== "/join") return false;
    else if (request.method === "POST") this.#authenticate(await json(request), response);
    else {
      const users = world.data.users.map((user) => ({ ...user, active: activeIds.has(user._id) }));
      const page = renderJoinPage({ users, hasUserList: this.#generation === 13 });
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    }
    return true;
  }

  // The server itself accepts a user who is already connected (foundryvtt#9425, #14728).
  #authenticate({ userid, username, password }, response: ServerResponse) {
    const { world } = this.#relay;
    const user = world.user(userid ?? username);
    if (!user) return void response.writeHead(401).end("There is no such user.");
    if (password !== (world.passwords.get(user._id) ?? ""))
      return void response.writeHead(401).end("The password is wrong.");
    const sessionId = randomUUID();
    this.#userIds.set(sessionId, user._id);
    response.writeHead(200, { "set-cookie": `session=${sessionId}; Path=/; HttpOnly; SameSite=Strict` }).end();
  }
}
