import { type StepContext, expect } from "../step.ts";

/** The report lists every entry. Only those whose stack or source is in the system fail the run. */
export function assertCleanConsole({ consoleEntries }: StepContext): void {
  const ownEntries = consoleEntries.filter(({ text }) => text.includes("/systems/aptitude/"));
  expect(ownEntries.length, "the number of errors and deprecation warnings from Aptitude").toBe(0);
}
