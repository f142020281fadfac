/** Runs the stages and steps of the suite, and collects their results. */
import { addAbortListener } from "node:events";
import { stripVTControlCharacters } from "node:util";
import type { Browser } from "@playwright/test";
import { CommandError } from "../command-error.ts";
import type { Client, ConsoleEntry } from "./client.ts";
import type { Credentials } from "./join.ts";
import { OTHER_USERS_ADVICE } from "./preflight.ts";
import { Redactor } from "./redactor.ts";
import type { Report, StepResult } from "./report.ts";
import { type Participants, Session } from "./session.ts";
import type { SearchTarget, Step, StepContext } from "./step.ts";

/** `page.evaluate` has no timeout of its own. */
const STEP_TIMEOUT_MS = 300_000;
const KEY_READ_TIMEOUT_MS = 1_000;

export interface RunOptions {
  browser: Browser;
  /** Ends with a slash. */
  baseUrl: URL;
  credentials: Credentials;
  steps: readonly Step[];
  /** Fails the current step with the signal's reason, skips the others, and cleans up. */
  signal?: AbortSignal;
  onResult?: (result: StepResult) => void;
}

type Attachments = Pick<StepContext, "addNote" | "addScreenshot">;

/** Settles as `run` does, unless `signal` aborts or `timeoutMs` passes first. */
async function runWithTimeout<Result>(
  run: () => Promise<Result> | Result,
  timeoutMs: number,
  signal: AbortSignal = new AbortController().signal,
): Promise<Result> {
  signal.throwIfAborted();
  const { promise, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error(`Timed out after ${timeoutMs} ms`)), timeoutMs);
  const listener = addAbortListener(signal, () => reject(signal.reason));
  try {
    return await Promise.race([run(), promise]);
  } finally {
    clearTimeout(timer);
    listener[Symbol.dispose]();
  }
}

class Run {
  readonly results: StepResult[] = [];
  readonly versions: Record<string, string> = {};
  readonly redactor = new Redactor();
  readonly #session: Session;
  readonly #options: RunOptions;
  readonly #controller = new AbortController();
  readonly #signal: AbortSignal;

  constructor(session: Session, options: RunOptions) {
    this.#session = session;
    this.#options = options;
    this.#signal = AbortSignal.any([this.#controller.signal, ...(options.signal ? [options.signal] : [])]);
    this.redactor.addValues([options.credentials.password, session.playerCredentials.password]);
  }

  async runAll(consoleEntries: readonly ConsoleEntry[]): Promise<void> {
    const participants = await this.#prepareWorld();
    const shared = { secrets: [] as SearchTarget[], controls: [] as SearchTarget[], consoleEntries };
    for (const { name, run } of this.#options.steps) {
      // After an abort between two steps, the next one must still fail, or the run would pass.
      if (!participants || (this.#signal.aborted && this.results.at(-1)?.status !== "passed")) {
        this.#addResult({ name, status: "skipped", durationMs: 0, error: "", notes: [], screenshots: [] });
        continue;
      }
      await this.#runStep(name, this.#signal, async (attachments) => {
        await Promise.all([participants.gm.resetInterface(), participants.player.resetInterface()]);
        await run({ ...participants, ...shared, ...attachments });
      });
    }
    if (!this.#session.isLaunched) return;
    await this.#runStep("Clean up", undefined, async ({ addNote }) => {
      addNote(`Deleted documents: ${await this.#session.cleanUp()}.`);
    });
  }

  /** Undefined if a stage failed. */
  async #prepareWorld(): Promise<Participants | undefined> {
    const session = this.#session;
    const isSafe = await this.#runStep("Inspect the world", this.#signal, async ({ addNote }) => {
      Object.assign(this.versions, await session.joinAsGm(this.#options.credentials));
      const deletedCount = await session.inspectWorld();
      if (deletedCount > 0) addNote(`Deleted documents of an earlier run: ${deletedCount}.`);
    });
    if (!isSafe) return undefined;
    let participants: Participants | undefined;
    await this.#runStep("Join as a GM and a player", this.#signal, async () => {
      participants = await session.launch(() =>
        this.#controller.abort(new CommandError(`Another user connected. ${OTHER_USERS_ADVICE}`)),
      );
    });
    return participants;
  }

  /** Never rejects. Returns whether the step passed. */
  async #runStep(
    name: string,
    signal: AbortSignal | undefined,
    run: (attachments: Attachments) => Promise<void>,
  ): Promise<boolean> {
    const result: StepResult = { name, status: "passed", durationMs: 0, error: "", notes: [], screenshots: [] };
    const addScreenshot = async (client: Client): Promise<void> => {
      result.screenshots.push({ role: client.role, jpeg: await client.takeScreenshot() });
    };
    const addNote = (text: string): void => void result.notes.push(text);
    const clients = [this.#session.gm, this.#session.player];
    const startTime = performance.now();
    try {
      await runWithTimeout(() => run({ addNote, addScreenshot }), STEP_TIMEOUT_MS, signal);
    } catch (error) {
      result.status = "failed";
      result.error = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
      // After an abort, the pages must close at once. A closed or crashed page has no screenshot.
      if (!signal?.aborted)
        await Promise.allSettled(clients.filter(({ page }) => page.url() !== "about:blank").map(addScreenshot));
    }
    result.durationMs = Math.round(performance.now() - startTime);
    // A page that has not loaded the system has no keys, and rejects.
    const readKeys = async (client: Client): Promise<void> =>
      this.redactor.addValues(Object.values(await client.getKeys()));
    await Promise.allSettled(clients.map((client) => runWithTimeout(() => readKeys(client), KEY_READ_TIMEOUT_MS)));
    this.#addResult(result);
    return result.status === "passed";
  }

  #addResult(result: StepResult): void {
    const notes = result.notes.map((note) => this.redactor.redact(note));
    const redacted = { ...result, error: this.redactor.redact(result.error), notes };
    this.results.push(redacted);
    this.#options.onResult?.(redacted);
  }
}

/** A failed step does not reject. The report holds no password or key. */
export async function runSmokeSuite(options: RunOptions): Promise<Report> {
  const startTime = new Date();
  const consoleEntries: ConsoleEntry[] = [];
  const session = await Session.open(options.browser, options.baseUrl, consoleEntries);
  const run = new Run(session, options);
  try {
    await run.runAll(consoleEntries);
  } finally {
    await session.close();
  }
  return {
    startTime,
    isPassed: run.results.every(({ status }) => status === "passed"),
    versions: { ...run.versions, Chromium: options.browser.version(), Node: process.versions.node },
    results: run.results,
    consoleEntries: consoleEntries.map((entry) => ({ ...entry, text: run.redactor.redact(entry.text) })),
  };
}
