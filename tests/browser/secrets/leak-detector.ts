/** Records everything that a player's client receives, and tests it for correlation with a check's result. */
import type { Page } from "@playwright/test";
import type { TestHarness } from "../support/harness.ts";
import { getTooltip } from "../support/pages/windows.ts";
import { CIPHERTEXT_PATTERN, DOCUMENT_ID_PATTERN, maskVolatileValues } from "../support/volatile-values.ts";

/** The data that a client received during one check, by channel. */
export type Recording = Record<string, string>;

export interface Trial {
  success: boolean;
  recording: Recording;
}

/** Runs in the page. Returns whatever has appeared or changed since the last call. */
function collectChanges(): Record<string, string> {
  const known: Set<string> = (globalThis.recorded ??= new Set());
  const filterUnseen = (parts: string[]) => parts.filter((part) => !known.has(part) && known.add(part)).join("\n");
  const collections = ["messages", "actors", "items", "scenes", "combats", "journal", "macros", "users"];
  const settings = [...game.settings.settings.values()].map(({ namespace, key }) => [
    key,
    game.settings.get(namespace, key),
  ]);
  const log = document.querySelector(".chat-log");
  const { sounds, animations } = testHost;
  // Timers decide whether a task is hidden, and when an update that the user has seen is removed.
  const prompt = document.querySelector(".apt-task-prompt");
  const tasks = [...(prompt?.querySelectorAll(".apt-task:not([data-kind=update])") ?? [])];
  return {
    prompt: tasks.map(({ innerHTML }) => innerHTML).join("\n"),
    documents: filterUnseen(collections.flatMap((name) => game[name].map((entry) => JSON.stringify(entry._source)))),
    settings: JSON.stringify([settings, { ...localStorage }, { ...sessionStorage }]),
    chat: filterUnseen([...log.children].map((message) => message.outerHTML)),
    // The board shows the tokens, which Foundry sends to everyone.
    page: document.body.outerHTML
      .replace(log.outerHTML, "")
      .replace(prompt?.outerHTML ?? "", "")
      .replace(document.querySelector("#board").outerHTML, ""),
    effects: JSON.stringify([sounds.splice(0), animations.splice(0)]),
  };
}

/** Starts recording. Each call of the result returns what the page has received since the one before. */
export async function startRecorder(harness: TestHarness, page: Page): Promise<() => Promise<Recording>> {
  let frameCount = 0;
  const takeRecording = async () => {
    await page.evaluate(async () => {
      await testHost.sync();
      await testHost.diceSoNice?.waitForAnimations();
      await ui.chat.deleteMessage("none");
    });
    const recording = await page.evaluate(collectChanges);
    const frames = harness.getFrames(page).slice(frameCount);
    frameCount += frames.length;
    return { ...recording, frames: frames.join("\n") };
  };
  // A tooltip under the pointer would open on a timer and change the DOM.
  await page.mouse.move(0, 0);
  await getTooltip(page).waitFor({ state: "hidden" });
  await takeRecording();
  return takeRecording;
}

/** Applies `maskVolatileValues` to each channel of `recording`. */
export function maskRecording(recording: Recording): Recording {
  return Object.fromEntries(Object.entries(recording).map(([channel, text]) => [channel, maskVolatileValues(text)]));
}

/** The features that a player could measure: lengths, numbers, word counts, and the bytes of ids and ciphertext. */
function extractFeatures(recording: Recording): Map<string, number> {
  const features = new Map<string, number>();
  for (const [channel, text] of Object.entries(recording)) {
    const plaintext = text.replace(CIPHERTEXT_PATTERN, "");
    const addSeries = (name: string, values: Iterable<number>) =>
      [...values].forEach((value, index) => features.set(`${channel}: ${name} ${index}`, value));
    features.set(`${channel}: length`, text.length);
    addSeries("ciphertext byte", Buffer.from(text.match(CIPHERTEXT_PATTERN)?.[0] ?? "", "base64"));
    addSeries("id byte", Buffer.from(plaintext.match(DOCUMENT_ID_PATTERN)?.join("") ?? ""));
    addSeries("number", plaintext.replace(DOCUMENT_ID_PATTERN, "").match(/-?\d+/g)?.map(Number) ?? []);
    for (const word of plaintext.replace(DOCUMENT_ID_PATTERN, "").match(/[A-Za-z-]+/g) ?? []) {
      features.set(`${channel}: word ${word}`, (features.get(`${channel}: word ${word}`) ?? 0) + 1);
    }
  }
  return features;
}

/** With 100 trials of each result, one feature exceeds this distance by chance with a probability below 1e-10. */
const MAX_DISTANCE = 0.5;

/** Returns the features whose Kolmogorov-Smirnov distance between successes and failures exceeds `MAX_DISTANCE`. */
export function findLeaks(trials: readonly Trial[]): string[] {
  const samples = trials.map(({ success, recording }) => ({ success, features: extractFeatures(recording) }));
  const successCount = trials.filter(({ success }) => success).length;
  const names = new Set(samples.flatMap(({ features }) => [...features.keys()]));
  return [...names].filter((name) => {
    const points = samples.map(({ success, features }) => ({ success, value: features.get(name) ?? -Infinity }));
    points.sort((a, b) => Number(a.value > b.value) - Number(a.value < b.value));
    let distance = 0;
    return points.some(({ success, value }, index) => {
      distance += success ? 1 / successCount : -1 / (trials.length - successCount);
      return value !== points[index + 1]?.value && Math.abs(distance) > MAX_DISTANCE;
    });
  });
}
