/** Decides whether a change to a message concerns this user. It compares only what this user is shown. */
import { readAnswer } from "../../chat/answers.ts";
import { isDeferredCheck } from "../../chat/deferred-checks.ts";
import { findDisplayedCard } from "../../chat/pending-dice.ts";
import { getAvailableChecks } from "../../chat/request-turns.ts";
import { formatTitleWithRoller } from "../../chat/summary.ts";
import { getViewer } from "../../chat/viewer.ts";
import { canSeeRowResults, getVisibleResult } from "../../chat/visibility.ts";
import type { CardState, CheckRecord } from "../../data/chat-message/card-state.ts";
import { getActiveAmendments } from "../../rules/grading/amendments.ts";
import { getWorldRuleset } from "../../settings.ts";
import { getGame } from "../../utils/system.ts";
import { formatRequestTitle } from "../chat/request-context.ts";

export interface CardDigest {
  title: string;
  /** The number of rolls on a request that this user can see. */
  rollCount: number;
  /** The number of Boosts of this user's checks. */
  boostCount: number;
  /** One for each fact that concerns this user. A fact that changes gets a new text. */
  facts: string[];
}

export interface CardNews {
  /** The user should be shown the card. */
  isRelevant: boolean;
  sound: "dice" | "notification" | undefined;
}

const EMPTY_DIGEST: CardDigest = { title: "", rollCount: 0, boostCount: 0, facts: [] };

function formatResultFact(card: CardState, slot: string, record: CheckRecord): string {
  const { total, degree, outcomes, targets } = getVisibleResult(card, record, getViewer()).result;
  const grades = [{ degree, outcomes }, ...targets].map((grade) => [grade.degree, grade.outcomes.map(({ id }) => id)]);
  return JSON.stringify([slot, card.exposure, total, grades]);
}

function createCardDigest(card: CardState): CardDigest {
  const { request, exposure } = card;
  const viewer = getViewer();
  const records = Object.entries(card.checks).filter(
    ([, record]) => !record.void && canSeeRowResults(card, { actor: record.facts.roller.id }, viewer),
  );
  const [first] = records;
  const title = request ? request.title || formatRequestTitle(request) : first && formatTitleWithRoller(first[1].facts);
  const digest = { ...EMPTY_DIGEST, title: title ?? "", rollCount: request ? records.length : 0 };
  // A GM makes the rulings, and is told only of the players' answers to a request.
  if (viewer.isGM)
    return { ...digest, facts: records.flatMap(([slot, { player }]) => (request && player ? slot : [])) };

  const own = records.filter(([, { facts }]) => viewer.isOwner(facts.roller.id));
  const facts = own.map(([slot, record]) => formatResultFact(card, slot, record));
  if (exposure === "dice" || exposure === "all") facts.push(exposure);
  if (request && own.length > 0 && exposure !== "none" && request.mode !== "plain") {
    const isOpen = Object.values(request.rows).some(
      (row) => getAvailableChecks(request, row, getWorldRuleset().id).length > 0,
    );
    if (request.challenge ? request.challenge.ended : !isOpen) facts.push("decided");
  }
  const amendments = own.flatMap(([, record]) => getActiveAmendments(record.amendments));
  return { ...digest, facts, boostCount: amendments.filter(({ change }) => change.kind === "boost").length };
}

export function createDigest(message: ChatMessage.Implementation): CardDigest {
  if (!message.visible || !message.isContentVisible) return EMPTY_DIGEST;
  const { isGM } = getGame().user;
  if (isDeferredCheck(message)) {
    const { state, title } = message.system;
    return { ...EMPTY_DIGEST, title, facts: state === "refused" && !isGM ? [state] : [] };
  }
  const answer = isGM ? null : readAnswer(message);
  if (answer) return { ...EMPTY_DIGEST, title: answer === "locked" ? message.alias : answer.title, facts: ["answer"] };
  const card = findDisplayedCard(message);
  return card ? createCardDigest(card) : EMPTY_DIGEST;
}

/** @param previous Undefined for a message that is new, or older than those read at launch. */
export function compareDigests(after: CardDigest, previous: CardDigest | undefined): CardNews {
  const before = previous ?? EMPTY_DIGEST;
  const isRelevant = after.facts.some((fact) => !before.facts.includes(fact));
  if (after.rollCount > before.rollCount && (previous || isRelevant)) return { isRelevant, sound: "dice" };
  // The user's own Boost needs no sound.
  return { isRelevant, sound: isRelevant && after.boostCount <= before.boostCount ? "notification" : undefined };
}
