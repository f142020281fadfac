/** What a step of the suite is given, and the helpers that steps share. */
import { expect as baseExpect } from "@playwright/test";
import { ACTION_TIMEOUT_MS, type Client, type ConsoleEntry } from "./client.ts";
import type { Data, Game } from "./foundry-api.ts";

declare const game: Game;

export const expect = baseExpect.configure({ timeout: ACTION_TIMEOUT_MS });

/** An ability that every rule set has. */
export const ABILITY = "wis";
export const MAX_HEALTH = 20;

/** A value to search for in the player's frames. */
export interface SearchTarget {
  description: string;
  pattern: RegExp;
  /** Limits the search to the frames that contain this id, other than those of a reload. */
  messageId?: string;
}

export interface StepContext {
  gm: Client;
  player: Client;
  playerId: string;
  /** The player's character, and an NPC. Each starts with `MAX_HEALTH`. */
  characterId: string;
  npcId: string;
  /** The search of the player's frames fails if it finds one of `secrets`, or misses one of `controls`. */
  secrets: SearchTarget[];
  controls: SearchTarget[];
  consoleEntries: readonly ConsoleEntry[];
  /** Adds a screenshot to the step's result. */
  addScreenshot: (client: Client) => Promise<void>;
  /** Adds a line of information to the step's result. */
  addNote: (text: string) => void;
}

export interface Step {
  name: string;
  /** Throws to fail. Later steps still run. */
  run: (context: StepContext) => Promise<void> | void;
}

export function createTextTarget(description: string, text: string): SearchTarget {
  return { description, pattern: new RegExp(RegExp.escape(text)) };
}

/** Rolls a check that `client` resolves itself. */
export function rollCheck(
  client: Client,
  actorId: string,
  options: Data,
): Promise<{ messageId: string; total: number }> {
  return client.page.evaluate(
    async ([id, checkOptions]) => {
      const result = await game.actors.get(id)?.rollCheck(checkOptions);
      if (!result?.message || result.total === undefined) throw new Error("rollCheck returned no message or total");
      return { messageId: result.message.id, total: result.total };
    },
    [actorId, { ability: ABILITY, targets: [], visibility: "public", ...options }] as const,
  );
}

/** Returns the id of the request's message. */
export function postRequest(gm: Client, actorIds: readonly string[], options: Data): Promise<string> {
  const actors = actorIds.map((id) => `Actor.${id}`);
  const request = { ability: ABILITY, actors, visibility: "public", ...options };
  return gm.page.evaluate(async (data) => (await game.aptitude.request(data)).id, request);
}
