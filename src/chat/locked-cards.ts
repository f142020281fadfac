/**
 * A GM whose browser lacks a card's key can still change its public part. A record that has `told` in a GM's view is
 * one whose hidden values are missing, so its verdict is unknown until the key is back.
 */
import type { CardState } from "../data/chat-message/card-state.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";

/** Call after editing a locked card. Withdraws the verdict of each changed record that cannot be graded. */
export function withdrawStaleVerdicts(before: CardState, { checks, request }: CardState): void {
  for (const [slot, record] of Object.entries(checks)) {
    const previous = before.checks[slot];
    const lacksValues = previous ? record.told !== null : request?.veiled === true && request.difficulty === null;
    if (!lacksValues || JSON.stringify(previous) === JSON.stringify(record)) continue;
    const hasNewDifficulty =
      applyAmendments(record).facts.difficulty !== null && record.facts.grading.inputs.every(({ gm }) => !gm);
    record.told = hasNewDifficulty ? null : { degree: null, outcomes: null };
  }
}

/** Call before editing a card that is not locked. Gives the request's Difficulty to the rolls that were made without it. */
export function restoreHiddenValues({ checks, request }: CardState): void {
  for (const record of request ? Object.values(checks) : []) {
    if (record.told === null) continue;
    const { difficulty = null } = request?.against.length === 0 ? request : {};
    const opponents = record.facts.opponents.filter(({ observer }) => !observer || difficulty === null);
    const cutOff = difficulty === null ? record.facts.cutOff : undefined;
    Object.assign(record, { told: null, facts: { ...record.facts, difficulty, opponents, cutOff } });
  }
}
