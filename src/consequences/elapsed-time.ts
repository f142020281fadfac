/** Advances the world time by a check's duration. GM only, because a player's card could claim any duration. */
import { requireCard, requireMessage } from "../chat/read-card.ts";
import { updateCard } from "../chat/write-card.ts";
import { type CheckRecord, type CheckRef, addAmendment, requireRecord } from "../data/chat-message/card-state.ts";
import { applyAmendments, getActiveAmendments } from "../rules/grading/amendments.ts";
import { gradeCheck } from "../rules/grading/grade.ts";
import type { ResolvedOutcome } from "../rules/grading/outcomes.ts";
import { SECONDS_PER_UNIT } from "../rules/schemas/outcome.ts";
import { getOwnProperty, requireById } from "../rules/validation/fields.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";

/** The duration that the outcome's dice give. 0 before they are rolled, and after the time has been advanced. */
export function getPendingSeconds(record: CheckRecord, { id, elapses }: ResolvedOutcome): number {
  if (
    !elapses ||
    getActiveAmendments(record.amendments).some(({ change }) => change.kind === "elapse" && change.outcome === id)
  )
    return 0;
  return Math.max(0, applyAmendments(record).outcomeDice[id]?.total ?? 0) * SECONDS_PER_UNIT[elapses];
}

function getElapsedSeconds({ message, slot }: CheckRef): number {
  const record = getOwnProperty(requireCard(requireMessage(message)).checks, slot);
  const changes = record && !record.void ? getActiveAmendments(record.amendments) : [];
  return changes.reduce((sum, { change }) => (change.kind === "elapse" ? sum + change.seconds : sum), 0);
}

/** Runs `change`, then advances or rewinds the world time by the difference in the check's elapsed seconds. */
export async function syncWorldTime(ref: CheckRef, change: () => Promise<unknown>): Promise<void> {
  const before = getElapsedSeconds(ref);
  await change();
  const seconds = getGame().messages.has(ref.message) ? getElapsedSeconds(ref) - before : 0;
  if (seconds !== 0) await getGame().time.advance(seconds);
}

export const advanceOutcomeTime = defineCommand("advanceOutcomeTime", (args) => {
  return syncWorldTime(args, () =>
    updateCard(requireMessage(args.message), (card) => {
      const record = requireRecord(card, args.slot);
      const seconds = getPendingSeconds(record, requireById(gradeCheck(record).outcomes, args.outcome, "outcome"));
      if (seconds === 0) throw new UserFacingError("ConsequenceGone");
      addAmendment(record, { kind: "elapse", outcome: args.outcome, seconds });
    }),
  );
});
