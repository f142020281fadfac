/**
 * Decides whether a run is safe. The suite's GM has a new browser profile, so the system creates a key that is lost when
 * the run ends. That key must encrypt none of the world's own cards, and reach no other user.
 */
import type { Page } from "@playwright/test";
import { DATA_FORMAT } from "../../src/data/format.ts";
import { CommandError } from "../command-error.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Game } from "./foundry-api.ts";

declare const game: Game;

const GAMEMASTER_ROLE = 4;

export const OTHER_USERS_ADVICE = "Log everyone out of the world, yourself included, until the run ends.";

export function readVersions(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => {
    const modules = game.modules.contents.filter(({ active }) => active);
    return {
      Foundry: game.version,
      System: `${game.system.id} ${game.system.version}`,
      Modules: modules.map(({ id, version = "" }) => `${id} ${version}`).join(", ") || "none",
    };
  });
}

/** Throws unless the user is a Gamemaster, and is alone in a world of this system. */
export async function assertExclusiveAccess(page: Page): Promise<void> {
  const { systemId, role, otherCount } = await page.evaluate(() => ({
    systemId: game.system.id,
    role: game.user.role,
    otherCount: game.users.contents.filter(({ active, isSelf }) => active && !isSelf).length,
  }));
  if (systemId !== SYSTEM_ID)
    throw new CommandError(`The world runs the system "${systemId}". Launch a test world that runs Aptitude.`);
  if (role < GAMEMASTER_ROLE) throw new CommandError("--gm must name a user with the Gamemaster role.");
  if (otherCount > 0) throw new CommandError(`Connected users: ${otherCount}. ${OTHER_USERS_ADVICE}`);
}

/**
 * Throws if loading the system could migrate the world, or write to one of its cards. Call with packages disabled,
 * because the system does both as soon as a GM's page is ready.
 */
export async function assertSafeToLaunch(page: Page): Promise<void> {
  const { format, cardCount } = await page.evaluate((namespace) => {
    game.settings.register(namespace, "format", { scope: "world", config: false, type: Number, default: 1 });
    return {
      format: Number(game.settings.get(namespace, "format")),
      // A message that is invalid without the system may be a card.
      cardCount:
        game.messages.contents.filter(({ type }) => type === "check" || type === "ask").length +
        game.messages.invalidDocumentIds.size,
    };
  }, SYSTEM_ID);
  if (format < DATA_FORMAT)
    throw new CommandError(
      "The world is new or has not been migrated. Join it once as a GM in your own browser, and log out.",
    );
  if (format > DATA_FORMAT)
    throw new CommandError(`The world has data format ${format}, and this checkout has ${DATA_FORMAT}. Update it.`);
  if (cardCount > 0)
    throw new CommandError(
      `The chat log has check cards (${cardCount}), which a GM without the world's key could leave locked. ` +
        "Use a new world, or clear this one's chat log.",
    );
}
