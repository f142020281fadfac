/** A player can write anything on their own message. This is the part of it that counts. */
import { type CardState, type CheckRecord, FIRST_SLOT } from "../data/chat-message/card-state.ts";
import type { CheckChange } from "../rules/grading/amendments.ts";

/** Whether the outcome exists, and affects nobody but the roller or has no target yet. */
function isOwnOutcome({ facts: { grading, opponents, roller } }: CheckRecord, outcomeId: string): boolean {
  const targetsNoOther = opponents.every(({ id, observer }) => observer || id === roller.id);
  const outcomes = grading.outcomes.filter(({ id }) => id === outcomeId);
  const recipients = outcomes.flatMap(({ consequences }) =>
    consequences.map((part) => ("on" in part ? part.on : "self")),
  );
  return outcomes.length > 0 && recipients.every((on) => on === "self" || (on === "target" && targetsNoOther));
}

/** The amendments that a player's client makes while no GM is online. */
function isPlayerChange(record: CheckRecord, change: CheckChange): boolean {
  return (
    change.kind === "boost" ||
    change.kind === "aim" ||
    (change.kind === "throw" && isOwnOutcome(record, change.outcome))
  );
}

/** Reduces a card that the player `userId` wrote to one open roll without rulings. Throws if it is anything else. */
export function sanitizeClaim({ exposure, request, checks }: CardState, userId: string): CardState {
  const record = checks[FIRST_SLOT];
  if (!record || request || exposure !== "open") throw new Error("A player's card must be one open check.");
  const { facts, faces, told } = record;
  const amendments = Object.entries(record.amendments).filter(
    ([, { change, undone }]) => !undone && isPlayerChange(record, change),
  );
  const claim: CheckRecord = {
    facts: {
      ...facts,
      obstacle: undefined,
      cutOff: undefined,
      opponents: facts.opponents.filter(({ observer }) => !observer),
    },
    faces,
    amendments: Object.fromEntries(amendments),
    npc: false,
    player: userId,
    void: false,
    claimed: true,
    observed: false,
    told: told && { degree: told.degree, outcomes: null },
  };
  return { exposure: "open", rollerExposure: "none", checks: { [FIRST_SLOT]: claim } };
}
