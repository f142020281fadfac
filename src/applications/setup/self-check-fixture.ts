/** What the steps of the self-check share. */
import { getGame } from "../../utils/system.ts";

const POLL_INTERVAL_MS = 50;
const POLL_TIMEOUT_MS = 5_000;

export interface TemporaryDocument {
  delete(): Promise<unknown>;
}

export interface StepFixture {
  actor: Actor.Implementation;
  /** Registers `document` for deletion after the last step. Throws if it is undefined. */
  trackDocument: <Document extends TemporaryDocument>(document: Document | undefined) => Document;
}

/** Thrown by a step that cannot run in this world without changing it. */
export class StepSkippedError extends Error {}

/** `expected` is not localized, because the report is for the system's developers. */
export function assertCondition(condition: unknown, expected: string): asserts condition {
  if (!condition) throw new Error(`Expected ${expected}`);
}

/** Creates a scene that nobody views, with the embedded documents in `contents`. */
export async function createInactiveScene(
  { actor: { name }, trackDocument }: StepFixture,
  contents: object = {},
): Promise<Scene.Implementation> {
  if (!getGame().scenes.active) throw new StepSkippedError("No scene is active, so Foundry would activate a new one");
  return trackDocument(await Scene.implementation.create({ name, active: false, navigation: false, ...contents }));
}

/** Polls `isComplete`, and throws if it is still false after `POLL_TIMEOUT_MS`. */
export async function waitUntil(isComplete: () => boolean, expected: string): Promise<void> {
  const deadline = Date.now() + POLL_TIMEOUT_MS;
  while (!isComplete() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  assertCondition(isComplete(), expected);
}
