import path from "node:path";
import { CommandError } from "../command-error.ts";
import { readOptions } from "../options.ts";
import { ROOT } from "../paths.ts";
import { type Credentials, PASSWORD_VARIABLE } from "./join.ts";

const USAGE = `[${PASSWORD_VARIABLE}=PASSWORD] npm run test:foundry -- --url URL [--gm NAME] [--output DIRECTORY]`;

export interface SmokeOptions {
  baseUrl: URL;
  credentials: Credentials;
  outputDirectory: string;
}

/** Keeps a route prefix, and accepts the address of the join page or the game. */
function parseBaseUrl(text: string | undefined): URL {
  if (text === undefined) throw new CommandError(`--url is required.\nUsage: ${USAGE}`);
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new CommandError("--url must be a URL that starts with http:// or https://.");
  if (url.username || url.password)
    throw new CommandError(`--url must not contain credentials. Use --gm and ${PASSWORD_VARIABLE}.`);
  return new URL(`${url.origin}${url.pathname.replace(/(\/(join|game|setup))?\/*$/, "")}/`);
}

export function readSmokeOptions(args: string[], environment: NodeJS.ProcessEnv): SmokeOptions {
  const { url, gm, output } = readOptions(
    USAGE,
    {
      url: { type: "string" },
      gm: { type: "string", default: "Gamemaster" },
      output: { type: "string", default: path.join(ROOT, "build", "smoke-test") },
    },
    args,
  );
  return {
    baseUrl: parseBaseUrl(url),
    credentials: { name: gm, password: environment[PASSWORD_VARIABLE] ?? "" },
    outputDirectory: output,
  };
}
