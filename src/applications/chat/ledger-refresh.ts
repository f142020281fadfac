/** Re-renders the cards whose ledger entries have changed, since their buttons show what has been applied. */
import { getDeferredCheckId } from "../../chat/deferred-checks.ts";
import { parseLedgerMessageId } from "../../consequences/ledger-keys.ts";
import { getGame } from "../../utils/system.ts";
import { getLedgerScope } from "../../world/actor-ledger.ts";
import { refreshCard } from "./refresh.ts";

const QUIET_PERIOD_MS = 30;

/** By message id: the timer that runs when its actors' updates have stopped. */
const timers = new Map<string, ReturnType<typeof setTimeout>>();

function refreshWithDeferredCheck(id: string): void {
  const message = getGame().messages.get(id);
  refreshCard(message);
  if (message) refreshCard(getGame().messages.get(getDeferredCheckId(message)));
}

/** An action on many actors renders its card after the first update and after the last, and not once for each. */
function scheduleRefresh(id: string): void {
  const isFirst = !timers.has(id);
  clearTimeout(timers.get(id));
  const onQuiet = (): void => {
    timers.delete(id);
    if (!isFirst) refreshWithDeferredCheck(id);
  };
  timers.set(id, setTimeout(onQuiet, QUIET_PERIOD_MS));
  if (isFirst) refreshWithDeferredCheck(id);
}

export function refreshLedgerCards(actor: Actor.Implementation, actorChanges: object): void {
  const entries = foundry.utils.getProperty(actorChanges, `system.ledger.${getLedgerScope(actor)}.entries`) ?? {};
  // A checkpoint deletes entries, which v13 writes as `-=<id>`.
  const messageIds = Object.keys(entries).map((id) => parseLedgerMessageId(id.replace("-=", "")));
  for (const id of new Set(messageIds)) if (id !== "") scheduleRefresh(id);
}

/** Re-renders the cards that changed a deleted token, so that they lose the buttons for it. */
export function refreshDeletedTokenCards(token: TokenDocument.Implementation): void {
  const entries = foundry.utils.getProperty(token._source, "delta.system.ledger.token.entries") ?? {};
  for (const id of new Set(Object.keys(entries).map(parseLedgerMessageId))) if (id !== "") scheduleRefresh(id);
}
