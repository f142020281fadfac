/** `npm run test:foundry`. See docs/smoke-test.md. */
import { mkdir } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../chromium.ts";
import { CommandError, runCommand } from "../command-error.ts";
import { readSmokeOptions } from "./options.ts";
import { type StepResult, writeReport } from "./report.ts";
import { runSmokeSuite } from "./run.ts";
import { STEPS } from "./steps/index.ts";

/** Foundry's canvas needs WebGL, which a headless browser renders in software. */
const WEBGL_ARGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

function printResult({ name, status, error }: StepResult): void {
  if (status !== "skipped") console.log(`${status}  ${name}`);
  if (error) console.error(error.replace(/^/gm, "        "));
}

await runCommand(async () => {
  const { outputDirectory, ...options } = readSmokeOptions(process.argv.slice(2), process.env);
  await mkdir(outputDirectory, { recursive: true }).catch((error: unknown) => {
    throw new CommandError(`Cannot create the --output directory: ${(error as Error).message}`);
  });
  // A repeated signal does not exit, because npm forwards the one that the terminal has already sent.
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => controller.abort(new CommandError(`Interrupted by ${name}.`)));
  await using browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_ARGS.filter((argument) => argument !== "--disable-gpu"), ...WEBGL_ARGS],
    // Playwright's handlers would close the browser before the cleanup.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  const { signal } = controller;
  const report = await runSmokeSuite({ ...options, browser, steps: STEPS, signal, onResult: printResult });
  console.log(`Report: ${await writeReport(report, outputDirectory)}`);
  if (!report.isPassed) process.exitCode = 1;
});
