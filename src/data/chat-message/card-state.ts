import * as v from "valibot";
import { MAX_OPPONENTS } from "../../rules/check/snapshot.ts";
import { type CheckChange, RolledCheck, getNextAmendmentOrder } from "../../rules/grading/amendments.ts";
import { DEGREES } from "../../rules/grading/degree.ts";
import { SearchCandidate } from "../../rules/stealth/search.ts";
import { Flag, Id, Label, Text, createListSchema, getOwnProperty } from "../../rules/validation/fields.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { RollRequest } from "./roll-request.ts";

/** What players can read of a card: all but its hidden values, nothing, only the dice, or everything. */
export const EXPOSURES = ["open", "none", "dice", "all"] as const;
export type Exposure = (typeof EXPOSURES)[number];

/** The slot of a card's first check, which is the only one unless the card is a request. */
export const FIRST_SLOT = "only";

export const Slot = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{1,16}$/));

/** An outcome that the GM has revealed, without its condition or consequences. */
const RevealedOutcome = v.object({
  id: Id,
  text: Text,
  values: v.record(v.string(), v.union([v.number(), v.string()])),
});

/** One rolled check on a card. */
export const CheckRecord = v.object({
  ...RolledCheck.entries,
  /** No player owns the roller, so its numbers are hidden. */
  npc: Flag,
  /** The id of the player who made the check, or "" if a GM did. */
  player: v.optional(Label, ""),
  /** The GM has undone this roll. */
  void: Flag,
  /** The player's own client wrote the snapshot and the dice. */
  claimed: Flag,
  /** For a claimed record: the leader tab has added its observers. */
  observed: Flag,
  /** For a sneaking check: the number of clears of awareness before it. Only GMs receive it. */
  epoch: v.optional(v.number()),
  /** For a search: what was hidden near the roller. Only GMs receive it. */
  candidates: v.optional(createListSchema(SearchCandidate, MAX_OPPONENTS).wrapped),
  /** The check was secret until the GM revealed it, so it takes no more Boosts. */
  revealed: v.optional(v.boolean()),
  /** Copied from another card in format 1, on which its Boost was paid. */
  paid: v.optional(v.boolean()),
  /** Only in the redacted record of a check with hidden values: the part of the result that players are given. */
  told: v.optional(
    v.nullable(
      v.object({
        degree: v.nullable(v.picklist(DEGREES)),
        outcomes: v.optional(v.nullable(createListSchema(RevealedOutcome)), null),
      }),
    ),
    null,
  ),
});

/** The content of a check message. */
export const CardState = v.object({
  /** What every player can read. */
  exposure: v.picklist(EXPOSURES),
  /** What the GM has also revealed to each roller of their own check. */
  rollerExposure: v.optional(v.picklist(EXPOSURES), "none"),
  checks: v.record(Slot, CheckRecord),
  request: v.optional(RollRequest),
  /** Only in a redacted card: the GM has answered the secret check that a player made. */
  answered: v.optional(v.boolean()),
});

export type CheckRecord = v.InferOutput<typeof CheckRecord>;
export type CardState = v.InferOutput<typeof CardState>;

export function requireRecord(card: CardState, slot: string): CheckRecord {
  const record = getOwnProperty(card.checks, slot);
  if (!record || record.void) throw new UserFacingError("CardGone");
  return record;
}

export function requireRequest({ request }: CardState): RollRequest {
  if (!request) throw new UserFacingError("CardGone");
  return request;
}

/** Identifies one check on one card. */
export const CheckRef = v.object({ message: Label, slot: Slot });
export type CheckRef = v.InferOutput<typeof CheckRef>;

export function addAmendment(record: CheckRecord, change: CheckChange, id: string = foundry.utils.randomID()): void {
  record.amendments[id] ??= { change, order: getNextAmendmentOrder(record.amendments), undone: false };
}
