import { type DeferredCheck, isOverdue } from "../../chat/deferred-checks.ts";
import { findCard } from "../../chat/read-card.ts";
import { formatTitleWithRoller } from "../../chat/summary.ts";
import { boostCheck } from "../../checks/amend.ts";
import { createRestrictionError } from "../../checks/prepare.ts";
import { getBoostLedgerKey } from "../../consequences/ledger-keys.ts";
import { FIRST_SLOT } from "../../data/chat-message/card-state.ts";
import { getBoostOptions } from "../../rules/grading/boosts.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { decideApproval, prepareDeferredCheck } from "../../workflows/deferred-checks.ts";
import { listAppliedSources } from "../../world/actor-ledger.ts";
import type { ClickActions } from "../api/actions.ts";
import { getGlyphStyle } from "../api/labels.ts";
import { type BoostButtonContext, prepareBoostButtons } from "./boost-context.ts";
import { ChatCard } from "./chat-card.ts";

const STATE_ICONS = { waiting: "fa-hourglass-half", plea: "fa-lock", rolled: "fa-eye-slash", refused: "fa-ban" };

export interface ApprovalContext {
  title: string;
  /** The restriction that needs approval, followed by the check's targets and any forced failure. */
  reason: string;
}

export interface DeferredCheckCardContext {
  /** The id of the GM's message that holds the result, or "" before the roll. */
  resultMessageId: string;
  /** The check's slot in that message. */
  slot: string;
  /** The inline style of the skill's icon. */
  glyphStyle: string;
  title: string;
  /** See `ApprovalContext`. Empty unless the check awaits approval. */
  reason: string;
  /** A Font Awesome class. */
  statusIcon: string;
  status: string;
  /** The check awaits approval, and this user is a GM. */
  canApprove: boolean;
  boosts: BoostButtonContext[];
  /** The roller has paid for a Boost of the result. */
  isBoosted: boolean;
}

/** A player's check that the GM's client rolls. It shows nothing from the result, which the player cannot decrypt. */
export class DeferredCheckCard extends ChatCard<DeferredCheckCardContext> {
  static override TEMPLATE = "cards/deferred-check";

  static override ACTIONS: ClickActions<ChatCard> = {
    approveCheck: ({ message }) => decideApproval({ message: message.id, allow: true }),
    refuseCheck: ({ message }) => decideApproval({ message: message.id, allow: false }),
    boostCheck: (_chatCard, { result = "", slot = "", option = "" }) => boostCheck({ message: result, slot, option }),
  };

  declare readonly message: DeferredCheck;

  protected override _prepareContext(): DeferredCheckCardContext {
    const { state, title, result: resultMessageId } = this.message.system;
    const prepared = tryPrepareDeferredCheck(this.message);
    const snapshot = prepared?.check.facts;
    const isBoosted = prepared
      ? listAppliedSources(prepared.actor, getBoostLedgerKey(resultMessageId, FIRST_SLOT)).length > 0
      : false;
    const resultMessage = getGame().messages.get(resultMessageId);
    const isUnanswered = resultMessage?.blind === true && findCard(resultMessage)?.answered !== true;

    const canBoost =
      snapshot && isUnanswered && !isBoosted && snapshot.boost === undefined && !prepared.check.automatic;
    return {
      resultMessageId,
      slot: FIRST_SLOT,
      glyphStyle: getGlyphStyle(snapshot?.skill?.icon),
      ...(state === "plea" ? prepareApprovalContext(this.message) : { title, reason: "" }),
      statusIcon: STATE_ICONS[state],
      status: this.#formatStatus(),
      canApprove: state === "plea" && getGame().user.isGM,
      boosts: prepareBoostButtons(
        canBoost ? getBoostOptions(getRuleset(snapshot.ruleset), snapshot.skill, snapshot.rank, "after") : [],
      ),
      isBoosted,
    };
  }

  #formatStatus(): string {
    const { user, users } = getGame();
    const { system } = this.message;
    if (system.state === "refused") return system.problem;
    if (system.state === "plea") return localize(user.isGM ? "Deferred.ApprovalForGm" : "Deferred.Approval");
    if (system.state === "waiting")
      return localize(
        users.activeGM ? (isOverdue(this.message) ? "Deferred.Overdue" : "Deferred.Sent") : "Deferred.NoGm",
      );
    return localize("Deferred.Rolled");
  }
}

/** Describes the check that approval would roll. It ignores `system.title`, which the player's client wrote. */
export function prepareApprovalContext(deferredCheck: DeferredCheck): ApprovalContext {
  const check = tryPrepareDeferredCheck(deferredCheck)?.check;
  if (!check) return { title: localize("Error.ActorGone"), reason: "" };
  const { facts: snapshot, restriction } = check;
  const targetNames = snapshot.opponents.filter(({ observer }) => !observer).map(({ name }) => name);
  return {
    title: formatTitleWithRoller(snapshot),
    reason: [
      restriction && createRestrictionError(restriction).message,
      targetNames.length > 0 && localize("Deferred.Targets", { names: formatList(targetNames) }),
      snapshot.doomed && localize("Deferred.ForcedFailure", { why: snapshot.doomed }),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

/** Returns null if `deferredCheck` is no longer valid, for example because its actor was deleted. */
function tryPrepareDeferredCheck(deferredCheck: DeferredCheck): ReturnType<typeof prepareDeferredCheck> | null {
  try {
    return prepareDeferredCheck(deferredCheck, false);
  } catch {
    return null;
  }
}
