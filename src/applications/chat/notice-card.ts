import type { CardErrorKey } from "../../chat/read-card.ts";
import { localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import type { ClickActions } from "../api/actions.ts";
import { RecoveryDialog } from "../dialogs/recovery-dialog.ts";
import { ChatCard } from "./chat-card.ts";

/** The language key of the text that replaces a card, or the encrypted part of one. */
export type NoticeKey =
  `Error.${CardErrorKey | "CardLocked" | "CardLockedForPlayer"}` | "Deferred.Rolled" | "Card.Rolling";

/** The context of `partials/notice.hbs`. */
export interface NoticeContext {
  text: string;
  /** This browser lacks the card's key, which a recovery code can restore. */
  canRecover: boolean;
}

/** Says what will open a card whose key this browser lacks. */
export function getLockedNoticeKey(): NoticeKey {
  return getGame().user.isGM ? "Error.CardLocked" : "Error.CardLockedForPlayer";
}

export function prepareNoticeContext(noticeKey: NoticeKey): NoticeContext {
  return { text: localize(noticeKey), canRecover: noticeKey === "Error.CardLocked" };
}

/** Replaces a card that is locked, damaged, in a newer format, waiting for its dice, or has no check that this user may read. */
export class NoticeCard extends ChatCard<NoticeContext> {
  static override TEMPLATE = "cards/notice";

  static override ACTIONS: ClickActions<ChatCard> = { openRecoveryDialog: () => RecoveryDialog.open() };

  readonly #noticeKey: NoticeKey;

  constructor(message: ChatMessage.Stored, noticeKey: NoticeKey) {
    super(message);
    this.#noticeKey = noticeKey;
  }

  protected override _prepareContext(): NoticeContext {
    return prepareNoticeContext(this.#noticeKey);
  }
}
