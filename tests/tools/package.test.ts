import { exec } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { ROOT } from "../../tools/paths.ts";
import { getReleaseUrls } from "../../tools/release/urls.ts";
import { createTempDirectory } from "./support.ts";

/** An install from git fetches every development dependency, and builds. */
const TIMEOUT_MS = 600_000;
const GENERATED = ["node_modules", "dist", "build", "test-results", ".git"];
const RELEASE_ENV = { GITHUB_REPOSITORY: "owner/name", GITHUB_REF_NAME: `v${project.version}` };

const USER_PROJECT = {
  "package.json": JSON.stringify({ private: true, type: "module" }),
  "foundry/Data/": "",
  "check.js": `import { prepareCheck } from "fvtt-aptitude/rules";
    console.log(prepareCheck({ character: {}, skill: "athletics", difficulty: 15 }).resolve([8, 7]).degree);`,
  "check.ts": `import { type Check, prepareCheck } from "fvtt-aptitude/rules";
    const check: Check = prepareCheck({ character: { level: 3 }, skill: "athletics" });
    export const total: number | null = check.resolve([8, 7]).total;
    // @ts-expect-error
    prepareCheck({ character: { level: "three" } });`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: { module: "nodenext", target: "esnext", strict: true, noEmit: true, types: [] },
    files: ["check.ts"],
  }),
};

/** Matches the variables that npm and the test run add. They are removed to simulate a new shell. */
const INJECTED_VARIABLES = /^(npm_(command|package_|lifecycle_|config_local_prefix)|APTITUDE_|GITHUB_|GIT_|NODE_ENV$)/;
const CLEAN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INJECTED_VARIABLES.test(name)));

async function runCommand(cwd: string, command: string, env: NodeJS.ProcessEnv = {}): Promise<string> {
  try {
    return (await promisify(exec)(command, { cwd, env: { ...CLEAN_ENV, ...env } })).stdout.trim();
  } catch (error) {
    throw new Error(`${(error as Error).message}${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

function listFiles(directory: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(directory, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .sort();
}

describe("outside the checkout", { timeout: TIMEOUT_MS }, () => {
  let directory: string, checkout: string, tarball: string, systemFiles: string[];

  // Uses a copy with its own commit, so that uncommitted changes are tested and this checkout's dist is not modified.
  beforeAll(async () => {
    directory = mkdtempSync(path.join(tmpdir(), "aptitude-test-"));
    checkout = path.join(directory, "checkout");
    mkdirSync(checkout);
    for (const name of readdirSync(ROOT).filter((name) => !GENERATED.includes(name)))
      cpSync(path.join(ROOT, name), path.join(checkout, name), { recursive: true });
    await runCommand(checkout, "git init -q && git add -A");
    await runCommand(
      checkout,
      "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Copy",
    );
    symlinkSync(path.join(ROOT, "node_modules"), path.join(checkout, "node_modules"), "junction");
    // Without a lock file, tools/bootstrap.ts does not reinstall the symlinked node_modules.
    rmSync(path.join(checkout, "package-lock.json"));
    const [{ filename }] = JSON.parse(await runCommand(checkout, "npm pack --json")) as [{ filename: string }];
    tarball = path.join(checkout, filename);
    systemFiles = listFiles(path.join(checkout, "dist/aptitude"));
  }, TIMEOUT_MS);

  afterAll(() => rmSync(directory, { recursive: true }));

  test.each(["tarball", "git URL"])("the %s provides the CLI, the rules and their types", async (kind) => {
    const projectDirectory = createTempDirectory(USER_PROJECT);
    const source = kind === "tarball" ? tarball : `git+${pathToFileURL(checkout).href}`;
    await runCommand(projectDirectory, `npm install --no-audit --no-fund --prefer-offline "${source}"`);

    const shipped = listFiles(path.join(projectDirectory, "node_modules", project.name));
    const expected = /^(dist\/(aptitude\/|rules\/|cli\.js$)|package\.json$|LICENSE$|README\.md$)/;
    expect(shipped.filter((file) => !expected.test(file))).toEqual([]);

    const command = "npx --no -- fvtt-aptitude";
    await expect(runCommand(projectDirectory, command)).rejects.toThrow("Usage: npx fvtt-aptitude install");
    await expect(runCommand(projectDirectory, `${command} install --data nowhere`)).rejects.toThrow(
      "There is no folder",
    );
    expect(await runCommand(projectDirectory, `${command} install --data foundry`)).toContain("Aptitude is installed");
    expect(listFiles(path.join(projectDirectory, "foundry/Data/systems/aptitude"))).toEqual(systemFiles);

    expect(await runCommand(projectDirectory, "node check.js")).toBe("success");
    await runCommand(
      projectDirectory,
      `node "${path.join(ROOT, "node_modules/@typescript/native/bin/tsc")}" -p tsconfig.json`,
    );
  });

  test("the package's dependencies are exactly its imports", () => {
    const dist = path.join(checkout, "dist");
    const code = listFiles(dist).filter((file) => /^(rules\/|cli\.js$)/.test(file));
    const imports = code.flatMap((file) => [
      ...readFileSync(path.join(dist, file), "utf8").matchAll(/(?:^import [^"\n]*|import\()"(?!\.|node:)([^"]+)"/gm),
    ]);
    expect(new Set(imports.map(([, name]) => name))).toEqual(new Set(Object.keys(project.dependencies)));
  });

  test("a release zip contains the whole system, with the release URLs", async () => {
    await runCommand(checkout, "npm run release", RELEASE_ENV);
    const zip = unzipSync(readFileSync(path.join(checkout, "dist/aptitude.zip")));
    expect(Object.keys(zip).sort()).toEqual(systemFiles);

    const text = new TextDecoder().decode(zip["system.json"]);
    expect(text).toBe(readFileSync(path.join(checkout, "dist/aptitude/system.json"), "utf8"));
    const manifest = JSON.parse(text) as typeof import("../../system.json") & { packs: { path: string }[] };
    expect(manifest).toMatchObject({ version: project.version, ...getReleaseUrls(project.version, RELEASE_ENV) });
    expect(manifest.compatibility).not.toHaveProperty("verified");

    const templates = listFiles(path.join(checkout, "templates")).map((file) => `templates/${file}`);
    const requiredFiles = [
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map((language) => language.path),
      ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
      ...templates,
      manifest.license,
      "skills.json",
      "conditions.json",
      "babele/mappings.json",
    ];
    expect(requiredFiles.filter((file) => !zip[file]?.length)).toEqual([]);
  });

  test("installing a checkout's own dependencies builds nothing", async () => {
    const fresh = createTempDirectory({ "package.json": JSON.stringify({ scripts: project.scripts, type: "module" }) });
    cpSync(path.join(ROOT, "tools/prepare.ts"), path.join(fresh, "tools/prepare.ts"));
    await runCommand(fresh, "npm install --no-audit --no-fund");
    expect(existsSync(path.join(fresh, "dist"))).toBe(false);
  });
});

test("a release has an unversioned manifest URL and a versioned download URL", () => {
  expect(getReleaseUrls("1.2.0", { ...RELEASE_ENV, GITHUB_REF_NAME: "v1.2.0" })).toEqual({
    url: "https://github.com/owner/name",
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: "https://github.com/owner/name/releases/download/v1.2.0/aptitude.zip",
  });
});

test("a release requires a repository and a tag that matches the version", () => {
  expect(() => getReleaseUrls("1.2.0", { ...RELEASE_ENV, GITHUB_REF_NAME: "v1.2.1" })).toThrow("must be v1.2.0");
  expect(() => getReleaseUrls("1.2.0", { GITHUB_REF_NAME: "v1.2.0" })).toThrow("GITHUB_REPOSITORY");
});
