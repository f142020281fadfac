/** Joins a world through its `/join` page. */
import type { Locator, Page } from "@playwright/test";
import { CommandError } from "../command-error.ts";
import { type Client, LOAD_TIMEOUT_MS } from "./client.ts";

export const PASSWORD_VARIABLE = "FOUNDRY_GM_PASSWORD";

/** `userid` in v13 and `userId` in early v14 builds are lists. Later builds have a text field. */
const USER_CONTROL = ":is(select, input):is([name=userid i], [name=username i]):visible";

export interface Credentials {
  name: string;
  password: string;
}

/** Either member is absent if a proxy or a release does not serve it. */
interface ServerStatus {
  active?: boolean;
  /** The number of connected users. */
  users?: number;
}

function getFirstLine(error: unknown): string {
  return (error as Error).message.replace(/\n.*/s, "");
}

/** Throws if the server is unreachable. */
export async function fetchServerStatus({ request }: Page, baseUrl: URL): Promise<ServerStatus> {
  const response = await request.get(new URL("api/status", baseUrl).href).catch((error: unknown) => {
    throw new CommandError(`Cannot reach ${baseUrl.href}. Start Foundry, or correct --url. (${getFirstLine(error)})`);
  });
  const status: unknown = await response.json().catch(() => null);
  return status ?? {};
}

/** Throws unless the server has a running world. */
export async function openJoinPage(page: Page, baseUrl: URL, status: ServerStatus = {}): Promise<void> {
  const response = await page.goto(new URL("join", baseUrl).href);
  const route = new URL(page.url()).pathname.split("/").at(-1) ?? "";
  if (route === "license")
    throw new CommandError("Foundry shows its licence page. Complete it in your browser, and launch a test world.");
  if (["setup", "auth"].includes(route) || status.active === false)
    throw new CommandError("Foundry is at its setup page, with no world running. Launch a test world.");
  const createError = (): CommandError =>
    new CommandError(`${page.url()} is not the join page of a Foundry world (HTTP ${response?.status() ?? 0}).`);
  if (!response?.ok()) throw createError();
  await page
    .locator(USER_CONTROL)
    .waitFor()
    .catch(() => Promise.reject(createError()));
}

async function selectUser(control: Locator, name: string): Promise<void> {
  const options = control.locator("option");
  if ((await options.count()) === 0) return control.fill(name);
  const index = (await options.allTextContents()).findIndex((label) => label.trim() === name);
  if (index < 0) throw new CommandError(`The world has no user "${name}". Name its GM with --gm.`);
  if ((await options.nth(index).getAttribute("disabled")) !== null)
    throw new CommandError(`"${name}" is already connected. Log out of the world in every window.`);
  await control.selectOption({ index });
}

/** Submits the open join page, and waits until the game is ready. */
export async function submitJoinForm(client: Client, { name, password }: Credentials): Promise<void> {
  const { page } = client;
  await selectUser(page.locator(USER_CONTROL), name);
  await page.locator("input[name=password]").fill(password);
  // The page can already show an error, as it does without hardware acceleration.
  const errors = page.locator("#notifications .notification.error");
  const refusal = errors.nth(await errors.count());
  // A notification can cover the button.
  await page.locator("button[name=join]").press("Enter");
  const isInGame = (url: URL): boolean => url.pathname.endsWith("/game");
  const reason = await Promise.race([
    page.waitForURL(isInGame, { waitUntil: "commit" }),
    refusal.textContent({ timeout: LOAD_TIMEOUT_MS }),
  ]);
  if (!isInGame(new URL(page.url())))
    throw new CommandError(
      `Foundry refused to log in "${name}": ${reason?.trim() ?? ""} Check --gm and ${PASSWORD_VARIABLE}.`,
    );
  await client.waitForGame();
}
