/** A secret check takes no Boost once the GM has answered it, since its player would then know what to improve. */
import type { CardState, CheckRecord } from "../data/chat-message/card-state.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { getRemainingBoosts } from "../rules/grading/boosts.ts";
import type { BoostOption } from "../rules/rulesets/ruleset.ts";

/** Whether the GM has answered the secret check by a whisper, aloud or by a reveal. False for an open check. */
export function isSecretCheckAnswered({ exposure }: CardState, record: CheckRecord): boolean {
  return record.revealed === true || (exposure === "none" && applyAmendments(record).answered);
}

/** The Boosts that the check can still take. They never depend on its result. */
export function getAvailableBoosts(card: CardState, record: CheckRecord): BoostOption[] {
  return isSecretCheckAnswered(card, record) ? [] : getRemainingBoosts(record);
}

/** Call before `card.exposure` or `card.rollerExposure` is widened. */
export function closeRevealedBoosts({ exposure, checks }: CardState): void {
  if (exposure !== "none") return;
  for (const record of Object.values(checks)) record.revealed = true;
}
