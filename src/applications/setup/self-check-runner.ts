/** Runs the steps of the self-check, and deletes the documents that they create. */
import { getWorldRuleset } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { type StepFixture, StepSkippedError, type TemporaryDocument, assertCondition } from "./self-check-fixture.ts";
import { MAP_STEPS } from "./self-check-map-steps.ts";
import { STEPS } from "./self-check-steps.ts";

const STEP_TIMEOUT_MS = 15_000;

const ALL_STEPS = { ...STEPS, ...MAP_STEPS };

type StepId = "create" | keyof typeof ALL_STEPS | "cleanUp";

export interface StepResult {
  id: StepId;
  /** Empty if the step passed. */
  error: string;
  /** Why the step did not run. */
  skipReason?: string;
}

/** Never rejects. A step that exceeds `STEP_TIMEOUT_MS` fails. */
async function runStep(id: StepId, run: () => unknown): Promise<StepResult> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`Step "${id}" timed out after ${STEP_TIMEOUT_MS} ms`)), STEP_TIMEOUT_MS);
  });
  try {
    await Promise.race([run(), timeout]);
    return { id, error: "" };
  } catch (error) {
    return error instanceof StepSkippedError
      ? { id, error: "", skipReason: error.message }
      : { id, error: String(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Yields the result of each step. The last is always "cleanUp". */
export async function* runSteps(): AsyncGenerator<StepResult> {
  const documents: TemporaryDocument[] = [];
  const trackDocument: StepFixture["trackDocument"] = (document) => {
    assertCondition(document, "a document to be created");
    documents.unshift(document);
    return document;
  };
  let actor: Actor.Implementation | undefined;
  yield await runStep("create", async () => {
    actor = trackDocument(await Actor.implementation.create({ name: localize("SelfCheck.Actor"), type: "character" }));
  });
  for (const id of Object.keys(ALL_STEPS) as (keyof typeof ALL_STEPS)[]) {
    const fixture = actor && { actor, trackDocument };
    if (fixture) yield await runStep(id, () => ALL_STEPS[id](fixture));
  }
  yield await runStep("cleanUp", async () => {
    const results = [];
    for (const document of documents) results.push(await runStep("cleanUp", () => document.delete()));
    assertCondition(
      results.every(({ error }) => !error),
      "every temporary document to be deleted",
    );
  });
}

function formatResult({ id, error, skipReason }: StepResult): string {
  if (error) return `FAIL ${id}: ${error}`;
  return skipReason ? `skip ${id}: ${skipReason}` : `ok   ${id}`;
}

/** The text for a bug report. It lists versions, modules and results, and no content of the world. */
export function formatReport(results: readonly StepResult[]): string {
  const { system, release, modules } = getGame();
  const moduleIds = modules.filter(({ active }) => active).map(({ id }) => id);
  return [
    `Aptitude ${system.version}, ${getWorldRuleset().id}, on Foundry ${release.generation}.${release.build}`,
    navigator.userAgent,
    `Modules: ${moduleIds.join(", ") || "none"}`,
    ...results.map(formatResult),
  ].join("\n");
}
