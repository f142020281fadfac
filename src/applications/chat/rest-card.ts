import { readReport } from "../../chat/reports.ts";
import { getMessageLedgerKey } from "../../consequences/ledger-keys.ts";
import { canRewindRest, undoRest } from "../../consequences/rest.ts";
import { RestReport } from "../../data/chat-message/reports.ts";
import { formatDuration, formatList, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getSourceStatus } from "../../world/actor-ledger.ts";
import { findCreature } from "../../world/creatures.ts";
import type { ClickActions } from "../api/actions.ts";
import { type RolledDiceContext, prepareRolledDice } from "./apply-button-context.ts";
import { ChatCard } from "./chat-card.ts";

interface RestRowContext {
  name: string;
  /** The health and pool dice that were regained, and the levels of conditions that were lost. */
  gains: string;
  dice: RolledDiceContext | null;
  /** Names the conditions and marks that ended. May be empty. */
  ended: string;
}

export interface RestCardContext {
  title: string;
  /** Empty if the world time did not advance. */
  elapsed: string;
  rows: RestRowContext[];
  isUndone: boolean;
  /** It is applied, and too old to undo. */
  isFinal: boolean;
  canUndo: boolean;
}

function prepareRowContext({ name, health, pool, dice, reduced, ended }: RestReport["rows"][number]): RestRowContext {
  const gains = [
    health > 0 ? localize("Rest.Health", { value: formatSigned(health) }) : [],
    pool > 0 ? localize("Rest.Dice", { value: formatSigned(pool) }) : [],
    reduced,
  ];
  return {
    name,
    gains: formatList(gains.flat()) || (ended.length > 0 ? "" : localize("Rest.Nothing")),
    dice: prepareRolledDice(dice),
    ended: ended.length > 0 ? localize("Rest.Ended", { names: formatList(ended) }) : "",
  };
}

async function undoRestAndNotify(message: ChatMessage.Stored): Promise<void> {
  const keepsWorldTime = (readReport(message, RestReport)?.seconds ?? 0) > 0 && !canRewindRest(message.id);
  await undoRest({ message: message.id });
  if (keepsWorldTime) ui.notifications?.info(localize("Rest.ClockKept"));
}

/** What a rest did for each character. */
export class RestCard extends ChatCard<RestCardContext> {
  static override TEMPLATE = "cards/rest";

  static override ACTIONS: ClickActions<ChatCard> = { undoRest: ({ message }) => undoRestAndNotify(message) };

  readonly #report: RestReport;

  constructor(message: ChatMessage.Stored, report: RestReport) {
    super(message);
    this.#report = report;
  }

  protected override _prepareContext(): RestCardContext {
    const { kind, seconds, rows } = this.#report;
    const { isGM } = getGame().user;
    const actors = rows.flatMap(({ actor }) => findCreature(actor)?.actor ?? []);
    const statuses = actors.map((actor) => getSourceStatus(actor, getMessageLedgerKey(this.message.id)));
    return {
      title: localize(`Rest.${kind}`),
      elapsed: seconds > 0 ? localize("Rest.Elapsed", { span: formatDuration(seconds) }) : "",
      rows: rows.filter(({ npc }) => isGM || !npc).map(prepareRowContext),
      isUndone: statuses.includes("undone") && !statuses.includes("applied"),
      isFinal: statuses.includes("final"),
      canUndo:
        statuses.includes("applied") &&
        !statuses.includes("final") &&
        (isGM || (seconds === 0 && actors.every(({ isOwner }) => isOwner))),
    };
  }
}
