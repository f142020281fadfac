/** Writes the results of a run as one HTML file, with its screenshots embedded. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import Handlebars from "handlebars";
import type { ConsoleEntry, Role } from "./client.ts";

export interface StepResult {
  name: string;
  status: "passed" | "failed" | "skipped";
  durationMs: number;
  /** Empty unless the step failed. */
  error: string;
  notes: string[];
  screenshots: { role: Role; jpeg: Buffer }[];
}

export interface Report {
  startTime: Date;
  isPassed: boolean;
  versions: Record<string, string>;
  results: StepResult[];
  consoleEntries: ConsoleEntry[];
}

function groupEntries(entries: readonly ConsoleEntry[], kind: ConsoleEntry["kind"]): object[] {
  const groups = Map.groupBy(
    entries.filter((entry) => entry.kind === kind),
    ({ role, text }) => `${role} ${text}`,
  );
  return [...groups.values()].map((group) => ({ ...group[0], count: group.length }));
}

/** Returns the path of the file, which replaces an earlier report in `outputDirectory`. */
export async function writeReport(report: Report, outputDirectory: string): Promise<string> {
  const renderReport = Handlebars.compile(await readFile(new URL("report.hbs", import.meta.url), "utf8"));
  const html = renderReport({
    status: report.isPassed ? "passed" : "failed",
    startTime: report.startTime.toISOString(),
    versions: report.versions,
    results: report.results.map((result) => ({
      ...result,
      screenshots: result.screenshots.map(({ role, jpeg }) => ({ role, base64: jpeg.toString("base64") })),
    })),
    consoleSections: [
      { title: "Console errors", entries: groupEntries(report.consoleEntries, "error") },
      { title: "Deprecation warnings", entries: groupEntries(report.consoleEntries, "deprecation") },
    ],
  });
  const file = path.resolve(outputDirectory, "report.html");
  await mkdir(outputDirectory, { recursive: true });
  await writeFile(file, html);
  return file;
}
