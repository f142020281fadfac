/** Warns a GM who clears the chat log of what exists only on its cards. */
import { getPendingChecks } from "../../chat/deferred-checks.ts";
import { findCard } from "../../chat/read-card.ts";
import { getAvailableChecks, isClosed } from "../../chat/request-turns.ts";
import { parseLedgerMessageId } from "../../consequences/ledger-keys.ts";
import { getWorldRuleset } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getOwnLedger, listLedgerCreatures } from "../../world/actor-ledger.ts";
import { getTasks, mayBeRequest } from "../attention/tasks.ts";

function isOpenRequest(message: ChatMessage.Stored): boolean {
  const request = mayBeRequest(message) ? findCard(message)?.request : undefined;
  if (!request) return false;
  const { id } = getWorldRuleset();
  if (request.challenge) return !request.challenge.ended && !isClosed(request, id);
  return Object.values(request.rows).some((row) => getAvailableChecks(request, row, id).length > 0);
}

function countUndoableCards(): number {
  const messageIds = listLedgerCreatures().flatMap(({ actor }) =>
    Object.entries(getOwnLedger(actor).entries).flatMap(([id, { undone }]) => (undone ? [] : parseLedgerMessageId(id))),
  );
  return [...new Set(messageIds)].filter((id) => getGame().messages.has(id)).length;
}

/** Resolves to true if nothing would be lost, or the user accepts the loss. */
export async function confirmFlush(): Promise<boolean> {
  const { contents } = getGame().messages;
  const answerCount = contents.flatMap(getTasks).filter(({ kind }) => kind === "answer").length;
  const counts = [
    ["Requests", contents.filter(isOpenRequest).length],
    ["Checks", getPendingChecks().length + answerCount],
    ["Undo", countUndoableCards()],
  ] as const;
  const { escapeHTML } = foundry.utils;
  const items = counts.flatMap(([key, count]) =>
    count > 0 ? `<li>${escapeHTML(localize(`Flush.${key}`, { count }))}</li>` : [],
  );
  if (items.length === 0) return true;
  const isConfirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: localize("Flush.Title") },
    content: `<p>${escapeHTML(localize("Flush.Question"))}</p><ul>${items.join("")}</ul>`,
  });
  return isConfirmed === true;
}
