/** The stages around the steps: inspecting the world, joining it as two users, and cleaning up. */
import { randomBytes } from "node:crypto";
import type { Browser } from "@playwright/test";
import { CommandError } from "../command-error.ts";
import { Client, type ConsoleEntry } from "./client.ts";
import type { GetDocumentClass, HookRegistry, User } from "./foundry-api.ts";
import { type Credentials, fetchServerStatus, openJoinPage, submitJoinForm } from "./join.ts";
import { OTHER_USERS_ADVICE, assertExclusiveAccess, assertSafeToLaunch, readVersions } from "./preflight.ts";
import { MAX_HEALTH, type StepContext } from "./step.ts";
import { deleteFlaggedDocuments, flagCreatedDocuments } from "./temporary-documents.ts";

declare const Hooks: HookRegistry;
declare const getDocumentClass: GetDocumentClass;
declare const reportConnection: () => Promise<void>;

export type Participants = Pick<StepContext, "gm" | "player" | "playerId" | "characterId" | "npcId">;

export class Session {
  readonly gm: Client;
  readonly player: Client;
  readonly playerCredentials: Credentials = {
    name: `Smoke test ${randomBytes(3).toString("hex")}`,
    password: randomBytes(16).toString("hex"),
  };
  readonly #baseUrl: URL;
  #isLaunched = false;

  static async open(browser: Browser, baseUrl: URL, consoleEntries: ConsoleEntry[]): Promise<Session> {
    const gm = await Client.open(browser, "GM", consoleEntries);
    return new Session(gm, await Client.open(browser, "Player", consoleEntries), baseUrl);
  }

  private constructor(gm: Client, player: Client, baseUrl: URL) {
    this.gm = gm;
    this.player = player;
    this.#baseUrl = baseUrl;
  }

  /** Whether the system has been loaded, so that the world may hold temporary documents. */
  get isLaunched(): boolean {
    return this.#isLaunched;
  }

  /** Joins as the GM with packages disabled, and returns the versions. It writes nothing. */
  async joinAsGm(credentials: Credentials): Promise<Record<string, string>> {
    const { page } = this.gm;
    const status = await fetchServerStatus(page, this.#baseUrl);
    await this.gm.setPackagesEnabled(false);
    await openJoinPage(page, this.#baseUrl, status);
    // Only this count includes the GM's own other window, which `game.users` cannot show.
    if (status.users) throw new CommandError(`Connected users: ${status.users}. ${OTHER_USERS_ADVICE}`);
    await submitJoinForm(this.gm, credentials);
    return readVersions(page);
  }

  /** Deletes what an earlier run left, and returns the number of documents. Throws if a run is unsafe. */
  async inspectWorld(): Promise<number> {
    await assertExclusiveAccess(this.gm.page);
    const deletedCount = await deleteFlaggedDocuments(this.gm.page);
    await assertSafeToLaunch(this.gm.page);
    return deletedCount;
  }

  /** Loads the system, creates the actors and the player, and joins as the player. */
  async launch(onOtherUser: () => void): Promise<Participants> {
    const { gm, player, playerCredentials } = this;
    this.#isLaunched = true;
    await gm.setPackagesEnabled(true);
    await gm.reload();
    await gm.page.exposeFunction("reportConnection", onOtherUser);
    await gm.page.evaluate((playerName) => {
      Hooks.on("userConnected", ({ name, isSelf }: User, isConnected: boolean) => {
        if (isConnected && !isSelf && name !== playerName) void reportConnection();
      });
    }, playerCredentials.name);
    await assertExclusiveAccess(gm.page);
    await flagCreatedDocuments(gm.page);
    const ids = await gm.page.evaluate(
      async ([credentials, health]) => {
        const system = { health: { value: health, max: health } };
        const actorClass = getDocumentClass("Actor");
        const user = await getDocumentClass("User").create({ ...credentials, role: 1 });
        const ownership = { [user.id]: 3 };
        const character = await actorClass.create({ name: "Smoke test hero", type: "character", system, ownership });
        const npc = await actorClass.create({ name: "Smoke test NPC", type: "npc", system });
        await user.update({ character: character.id });
        return { playerId: user.id, characterId: character.id, npcId: npc.id };
      },
      [playerCredentials, MAX_HEALTH] as const,
    );
    await openJoinPage(player.page, this.#baseUrl);
    await submitJoinForm(player, playerCredentials);
    await flagCreatedDocuments(player.page);
    return { gm, player, ...ids };
  }

  /**
   * Returns the number of deleted documents. It first replaces both pages with one that has packages disabled, so a step
   * that is still running can create nothing more.
   */
  async cleanUp(): Promise<number> {
    const [page] = await Promise.all([
      this.gm.page.context().newPage(),
      this.gm.page.close(),
      this.player.page.close(),
    ]);
    const client = new Client("GM", page);
    await client.setPackagesEnabled(false);
    await page.goto(new URL("game", this.#baseUrl).href);
    await client.waitForGame();
    return deleteFlaggedDocuments(page);
  }

  async close(): Promise<void> {
    await Promise.all([this.gm, this.player].map(({ page }) => page.context().close()));
  }
}
