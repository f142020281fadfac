/** The commands that change a posted request. */
import { requireKnownRow } from "../chat/access.ts";
import { requireCard, requireMessage } from "../chat/read-card.ts";
import { getAvailableChecks } from "../chat/request-turns.ts";
import { syncWorldTime } from "../consequences/elapsed-time.ts";
import { type CardState, addAmendment, requireRequest } from "../data/chat-message/card-state.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import { getRows, requireRow } from "../data/chat-message/roll-request.ts";
import { canHelp } from "../rules/check/situation-modifiers.ts";
import { getOwnProperty } from "../rules/validation/fields.ts";
import { getWorldRuleset } from "../settings.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { requireOwnedActor } from "../world/creatures.ts";
import { prepareGenericCheck } from "./check-names.ts";
import { hasApproachDifficulty, needsSequentialRolls } from "./obstacle-requests.ts";
import { rollRow, rollRowsAsGm } from "./roll-rows.ts";
import { defineRequestCommand, updateRequest } from "./update.ts";

/** Rolls a row on the leader tab. Does nothing if the card already has `slot`. */
export async function rollRequestRow(config: CheckConfig, user: User.Implementation, slot: string): Promise<void> {
  const { message = "", row: rowId = "", all = false } = config.request ?? {};
  await updateRequest(message, (request, card) => {
    const row = requireKnownRow(request, rowId, user);
    requireOwnedActor(row.actor, user);
    return slot in card.checks ? undefined : rollRow(card, row, { config, user, slot, all });
  });
}

export const rollRowAsGm = defineCommand("rollRowAsGm", ({ config, slot }, user) => rollRequestRow(config, user, slot));

export const rollRemainingRows = defineCommand("rollRemainingRows", async ({ message }) => {
  const stored = requireRequest(requireCard(requireMessage(message)));
  const rowIds = getRows(stored).map(([id]) => id);
  const batches = needsSequentialRolls(stored) ? rowIds.map((id) => [id]) : [rowIds];
  for (const batch of batches) {
    await updateRequest(message, (request, card) =>
      rollRowsAsGm(
        card,
        getRows(request).flatMap(([id, row]) => (batch.includes(id) ? row : [])),
      ),
    );
  }
});

export const skipRow = defineRequestCommand("skipRow", (request, { row, skipped }) => {
  requireRow(request, row).skipped = skipped;
});

/** Voids a row's roll and reverts its effects, so that the row can roll again. */
export const undoRowRoll = defineCommand("undoRowRoll", (args) => {
  return syncWorldTime(args, () =>
    updateRequest(args.message, (request, card) => {
      const row = requireRow(request, args.row);
      row.slots = row.slots.filter((slot) => slot !== args.slot);
      const record = getOwnProperty(card.checks, args.slot);
      if (record) record.void = true;
    }),
  );
});

export const closeRequest = defineRequestCommand("closeRequest", (request, { closed }) => {
  request.closed = closed;
});

function applyRequestDifficulty(card: CardState, value: number | null): void {
  const request = requireRequest(card);
  if (request.difficulty === value) return;
  request.difficulty = value;
  // Graded turns of a challenge's earlier rounds keep their Difficulty.
  const { plays: turns = [], round: currentRound } = request.challenge ?? {};
  const gradedSlots = new Set(
    turns.flatMap(({ slot, round, margin }) => (round !== currentRound && margin !== null ? slot : [])),
  );
  for (const [slot, record] of Object.entries(card.checks))
    if (!gradedSlots.has(slot) && !hasApproachDifficulty(request, record))
      addAmendment(record, { kind: "difficulty", value, veiled: request.veiled });
}

export const setRequestDifficulty = defineRequestCommand("setRequestDifficulty", (_request, { value }, card) =>
  applyRequestDifficulty(card, value),
);

export const setRowHelping = defineCommand("setRowHelping", (args, user) =>
  updateRequest(args.message, (request) => {
    const row = requireKnownRow(request, args.row, user);
    const helper = getCharacter(requireOwnedActor(row.actor, user));
    const requestedChecks = request.mode === "together" ? getAvailableChecks(request, row, getWorldRuleset().id) : [];
    if (requestedChecks.length === 0) throw new UserFacingError("Answered");
    const canAssist = requestedChecks.some((requestedCheck) =>
      canHelp(getWorldRuleset(), helper, prepareGenericCheck(requestedCheck).definition, requestedCheck.subject),
    );
    if (args.helping && !canAssist) throw new UserFacingError("CannotHelp", { name: row.name });
    row.helping = args.helping;
  }),
);
