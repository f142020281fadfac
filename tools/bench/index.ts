/** `npm run bench`: measures every budget and prints it with its goal. See docs/performance.md. */
import { cpus } from "node:os";
import { CommandError, runCommand } from "../command-error.ts";
import { readOptions } from "../options.ts";
import { closeBrowser, closeWorlds } from "./bench-world.ts";
import { hooks } from "./measure.ts";
import { recordProfile } from "./profile.ts";
import { formatTable } from "./report.ts";

const GROUPS = [
  "counts",
  "cards",
  "size",
  "floors",
  "ledger",
  "log",
  "history",
  "migration",
  "rules",
  "world",
  "screen",
  "stealth",
];
const USAGE = `npm run bench [-- [${GROUPS.join("|")}]... [--markdown] [--profile]]`;

await runCommand(async () => {
  const args = process.argv.slice(2);
  const groupNames = args.filter((argument) => GROUPS.includes(argument));
  const optionArgs = args.filter((argument) => !groupNames.includes(argument));
  const unknown = optionArgs.find((argument) => !argument.startsWith("-"));
  if (unknown) throw new CommandError(`There is no group "${unknown}".\nUsage: ${USAGE}`);
  const options = readOptions(USAGE, { markdown: { type: "boolean" }, profile: { type: "boolean" } }, optionArgs);
  if (options.profile) hooks.afterTiming = recordProfile;

  console.log(
    `From the test host, on ${cpus().length} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}.\n`,
  );
  const results: boolean[] = [];
  try {
    for (const name of groupNames.length > 0 ? groupNames : GROUPS) {
      const { title, measureGroup } = await import(`./groups/${name}.ts`);
      const rows = await Promise.resolve(measureGroup()).finally(closeWorlds);
      console.log(formatTable(`${title} (${name})`, rows, options.markdown));
      results.push(...rows.flatMap(({ met }) => met ?? []));
    }
  } finally {
    await closeBrowser();
  }
  console.log(
    `${results.filter(Boolean).length} of ${results.length} goals met, in ${Math.round(process.uptime())} s.`,
  );
});
