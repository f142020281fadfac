import { getMessageLedgerKey } from "../../consequences/ledger-keys.ts";
import { toggleTurnEffect } from "../../consequences/turns.ts";
import type { TurnReport } from "../../data/chat-message/reports.ts";
import { localize } from "../../utils/localization.ts";
import { findLastEntry, getSourceStatus, isSourceApplied } from "../../world/actor-ledger.ts";
import { findCreature } from "../../world/creatures.ts";
import type { ClickActions } from "../api/actions.ts";
import { readToggle } from "../api/form-values.ts";
import {
  type ApplyButtonContext,
  type RolledDiceContext,
  prepareApplyButton,
  prepareRolledDice,
} from "./apply-button-context.ts";
import { ChatCard } from "./chat-card.ts";

export interface TurnCardContext {
  title: string;
  isHealing: boolean;
  dice: RolledDiceContext | null;
  /** The amount, for a user who has no button. */
  text: string;
  /** Null unless this user owns the actor. */
  button: ApplyButtonContext | null;
}

/** Offers the damage or healing that a condition deals on a turn. */
export class TurnCard extends ChatCard<TurnCardContext> {
  static override TEMPLATE = "cards/turn";

  static override ACTIONS: ClickActions<ChatCard> = {
    toggleTurnEffect: ({ message }, data, _event, control) =>
      toggleTurnEffect({ message: message.id, ...readToggle(data, control) }),
  };

  readonly #report: TurnReport;

  constructor(message: ChatMessage.Stored, report: TurnReport) {
    super(message);
    this.#report = report;
  }

  protected override _prepareContext(): TurnCardContext {
    const { actor: uuid, title, edge, kind, dice } = this.#report;
    const actor = findCreature(uuid)?.actor;
    const key = getMessageLedgerKey(this.message.id);
    const scale = (actor && findLastEntry(actor, key)?.scale) ?? 1;
    const label = localize(kind === "heal" ? "Consequence.Heal" : "Consequence.Damage", {
      total: Math.floor(dice.total * scale),
    });
    const button = actor?.isOwner
      ? prepareApplyButton({
          label,
          isApplied: isSourceApplied(actor, key),
          isFinal: getSourceStatus(actor, key) === "final",
          scale,
          canScale: true,
        })
      : null;
    return {
      title: localize(`Turn.${edge}`, { title }),
      isHealing: kind === "heal",
      dice: prepareRolledDice(dice),
      text: button ? "" : label,
      button,
    };
  }
}
