import { confirmFlush } from "../applications/chat/confirm-flush.ts";
import { refreshCard } from "../applications/chat/refresh.ts";
import { renderCard } from "../applications/chat/render-card.ts";
import { isBulkUpdate } from "../chat/bulk-update.ts";
import { getMessageVisibility } from "../chat/viewer.ts";

const CARD_TYPES: readonly string[] = ["check", "ask", "answer", "rest", "turn"];

export class AptitudeChatMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** "Clear Chat Log" deletes with `deleteAll`, which Foundry does not pass to hooks. */
  static override async deleteDocuments(
    ...args: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    return args[1]?.deleteAll && !(await confirmFlush()) ? [] : super.deleteDocuments(...args);
  }

  override get visible(): boolean {
    return getMessageVisibility(this) ?? super.visible;
  }

  override get isContentVisible(): boolean {
    return getMessageVisibility(this) ?? super.isContentVisible;
  }

  protected override async _preCreate(
    ...args: Parameters<ChatMessage["_preCreate"]>
  ): ReturnType<ChatMessage["_preCreate"]> {
    if ((await super._preCreate(...args)) === false) return false;
    if (CARD_TYPES.includes(this.type)) this.updateSource({ flags: { core: { canPopout: true } } });
    return undefined;
  }

  /** Foundry adds an updated message to the log if it is not there, so a migration would render the whole history. */
  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    if (isBulkUpdate(args[1])) refreshCard(this);
    else super._onUpdate(...args);
  }

  override renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    return renderCard(this, () => super.renderHTML(options));
  }
}
