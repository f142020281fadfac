import { readFile } from "node:fs/promises";
import { FrameRecorder } from "../../../tools/smoke/frames.ts";
import { writeReport } from "../../../tools/smoke/report.ts";
import { type Step, createTextTarget, rollCheck } from "../../../tools/smoke/step.ts";
import { assertCleanConsole } from "../../../tools/smoke/steps/console.ts";
import { STEPS } from "../../../tools/smoke/steps/index.ts";
import { searchFrames } from "../../../tools/smoke/steps/secrets.ts";
import { createColumnScene } from "../support/builders/scenes.ts";
import { createRulesetSeed } from "../support/builders/worlds.ts";
import { expect, test } from "../support/harness.ts";
import { seedDefaultWorld } from "../support/worlds/default.ts";
import { listStatuses, runCli, runSuite, snapshotWorld, startLoopbackServer } from "./support.ts";

const PASSWORD = 'correct "horse" <staple>';

test("the command passes, writes a report, and leaves the world as it was", { tag: "@v13" }, async ({ harness }) => {
  test.setTimeout(180_000);
  const ruleset = harness.generation === 13 ? "ashfall" : "kryx";
  const messages = [{ content: "The GM's own message" }];
  seedDefaultWorld(harness, { ...createRulesetSeed(ruleset), ...createColumnScene("Wren", "Guard"), messages });
  harness.host.world.passwords.set(harness.getUserId("Co-GM"), PASSWORD);
  harness.faults.ignoreRecipients = harness.generation === 13;
  const before = snapshotWorld(harness);

  const args = ["--url", harness.host.url, "--gm", "Co-GM", "--output", test.info().outputPath()];
  const { exitCode, output } = await runCli(args, PASSWORD);
  expect(snapshotWorld(harness)).toEqual(before);
  const html = await readFile(test.info().outputPath("report.html"), "utf8");
  expect(html).toContain(`<th>Foundry</th><td>${harness.generation}.`);
  expect(html).toContain(`The server ${harness.faults.ignoreRecipients ? "ignores" : "honours"} the recipients`);
  expect(html).toMatch(/^ok +token\s+ok +turns$/m);
  expect(html).toContain('<img src="data:image/jpeg;base64,/9j/');
  expect(html.match(/<p>None\.<\/p>/g), "empty lists of errors and deprecation warnings").toHaveLength(2);
  for (const { name } of STEPS) expect(output).toContain(`passed  ${name}\n`);
  expect(exitCode, output).toBe(0);
});

test("Ctrl-C during the self-check fails the run, and cleans up", async ({ harness }) => {
  const before = snapshotWorld(harness);
  const itemCreation = harness.faults.holdNext({ type: "Item", action: "create" });
  let childProcess;
  const args = ["--url", harness.host.url, "--output", test.info().outputPath()];
  const result = runCli(args, "", (_output, child) => (childProcess = child));
  await itemCreation.reached;
  expect(harness.world.actors.map(({ name }) => name)).toContain("Aptitude self-check");
  // npm forwards the signal, so the command receives it twice.
  childProcess.kill("SIGINT");
  childProcess.kill("SIGINT");
  const { exitCode, output } = await result;
  expect(output).toMatch(/failed {2}Self-check\s+Interrupted by SIGINT\.\s+passed {2}Clean up/);
  expect(exitCode).toBe(1);
  expect(snapshotWorld(harness)).toEqual(before);
});

test("failed steps fail the report, which is escaped and redacted, and the run cleans up", async ({
  harness,
  browser,
}) => {
  harness.host.world.passwords.set(harness.getUserId("Gamemaster"), PASSWORD);
  const before = snapshotWorld(harness);
  let key;
  const throwSecrets: Step["run"] = async ({ gm, npcId }) => {
    await rollCheck(gm, npcId, { secret: true });
    [key] = Object.values(await gm.getKeys());
    await gm.page.evaluate((text) => {
      console.error(`<b>Error</b> ${text} at /systems/aptitude/aptitude.mjs`);
      console.warn("Deprecated since Version 13");
    }, key);
    throw new Error(`<script>alert(1)</script> ${key} ${JSON.stringify(PASSWORD)} ?session=abc123`);
  };
  const steps: Step[] = [
    { name: "Throw", run: throwSecrets },
    { name: "Control", run: (context) => searchFrames({ ...context, controls: [createTextTarget("unsent", "#?#")] }) },
    { name: "Leak", run: (context) => searchFrames({ ...context, secrets: [createTextTarget("name", "Smoke test")] }) },
    { name: "Console", run: assertCleanConsole },
  ];
  const credentials = { name: "Gamemaster", password: PASSWORD };
  const report = await runSuite(browser, harness.host.url, { steps, credentials });
  expect(listStatuses(report).slice(2)).toEqual([...steps.map(({ name }) => `failed ${name}`), "passed Clean up"]);
  expect(report.isPassed).toBe(false);
  expect(report.results[2].screenshots.map(({ role }) => role).sort()).toEqual(["GM", "Player"]);
  expect(report.results[3].error).toMatch(/controls that were not found.*unsent/s);
  expect(report.results[4].error).toMatch(/secrets that reached the player.*name/s);
  expect(snapshotWorld(harness)).toEqual(before);

  const html = await readFile(await writeReport(report, test.info().outputPath()), "utf8");
  expect(key).toHaveLength(44);
  expect(html).toContain(
    "&lt;script&gt;alert(1)&lt;/script&gt; [redacted] &quot;[redacted]&quot; ?session&#x3D;[redacted]",
  );
  expect(html).toContain("&lt;b&gt;Error&lt;/b&gt; [redacted] at");
  expect(html).toMatch(/Deprecation warnings.*Deprecated since Version 13/s);
});

test("the next run deletes what a failed cleanup left, except a renamed copy", async ({ harness, browser }) => {
  const before = snapshotWorld(harness);
  const crashBrowser: Step["run"] = async ({ gm, player, characterId }) => {
    await rollCheck(player, characterId, {});
    await Promise.all([gm, player].map(({ page }) => page.context().close()));
  };
  const crashed = await runSuite(browser, harness.host.url, { steps: [{ name: "Crash", run: crashBrowser }] });
  expect(listStatuses(crashed).at(-1)).toBe("failed Clean up");
  const copy = { ...structuredClone(harness.world.actors[1]), _id: "ActorCopy0000001", name: "Smoke test NPC (Copy)" };
  harness.seedWorld({ actors: [copy] });

  const report = await runSuite(browser, harness.host.url);
  expect(report.results[0].notes).toEqual(["Deleted documents of an earlier run: 4."]);
  expect(report.isPassed).toBe(true);
  expect(snapshotWorld(harness)).toEqual({ ...before, actors: [copy] });
});

test("a user who connects stops the run", async ({ harness, browser }) => {
  const before = snapshotWorld(harness);
  let socket: WebSocket;
  const connectUser: Step["run"] = () => {
    socket = new WebSocket(`${harness.host.url.replace("http", "ws")}/socket?user=Co-GM`);
    return new Promise(() => undefined);
  };
  const report = await runSuite(browser, harness.host.url, { steps: [{ name: "Wait", run: connectUser }, STEPS[0]] });
  socket.close();
  expect(listStatuses(report).slice(2)).toEqual(["failed Wait", `skipped ${STEPS[0].name}`, "passed Clean up"]);
  expect(report.results[2].error).toContain("Another user connected.");
  expect(snapshotWorld(harness)).toEqual(before);
});

test("the frame recorder reads socket.io's polling responses", async ({ page }) => {
  await using server = await startLoopbackServer(({ url }, response) => response.end(`42["${url}"]`));
  const recorder = new FrameRecorder(page);
  await page.goto(server.url);
  await page.evaluate(async () => (await fetch("/prefix/socket.io/?transport=polling")).text());
  await expect.poll(() => recorder.getFrames()).toEqual(['42["/prefix/socket.io/?transport=polling"]']);
});
