/** Reads the data that the host's server has stored or sent. */
import type { Page } from "@playwright/test";
import { parseLedger } from "../../../src/data/actor/ledger.ts";
import { EMPTY_LEDGER, replayLedger } from "../../../src/rules/ledger/ledger.ts";
import type { TestHarness } from "./harness.ts";

export function getStoredActor(harness: TestHarness, name: string) {
  return harness.world.actors.find((actor) => actor.name === name);
}

export function getStoredPool(harness: TestHarness, actorName: string): number {
  return getStoredActor(harness, actorName).system.pool.value;
}

export function getStoredMessage(harness: TestHarness, id: string) {
  return harness.world.messages.find(({ _id }) => _id === id);
}

/** The stored messages of one `type`. A deferred check has the type "ask". */
export function getStoredMessages(harness: TestHarness, type: "ask" | "check" | "answer" | "entry" | "passive") {
  return harness.world.messages.filter((message) => message.type === type);
}

/** Whether `value` occurs in any frame that `page` has received, outside ids, timestamps and ciphertext. */
export function hasReceivedNumber(harness: TestHarness, page: Page, value: number): boolean {
  return new RegExp(`(?<![\\w.#-])${value}(?![\\w])`).test(harness.getReceivedText(page));
}

export function getStoredMarks(harness: TestHarness, actorName: string) {
  return Object.values(
    replayLedger(parseLedger(getStoredActor(harness, actorName).system.ledger?.actor) ?? EMPTY_LEDGER).marks,
  );
}
