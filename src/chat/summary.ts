import type { CardState } from "../data/chat-message/card-state.ts";
import type { RollRequest } from "../data/chat-message/roll-request.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import { type CheckResult, gradeCheck } from "../rules/grading/grade.ts";
import { localizeTerm } from "../settings.ts";
import { formatList, localize } from "../utils/localization.ts";
import { type Viewer, canSeeRowResults, getVisibleResult } from "./visibility.ts";

/** The player who is shown the least. */
const BYSTANDER: Viewer = { isGM: false, hideNumbers: true, isOwner: () => false, hasPlayerOwner: () => false };

export function formatWithSubject(skill: string, subject: string | undefined): string {
  return subject ? localize("Check.WithSubject", { skill, subject }) : skill;
}

export function formatSaveName(id: string): string {
  return localize("Check.Save", { save: localize(`Save.${id}`) });
}

/** The name of the check's skill and subject, ability or save. */
export function formatTitle({ ruleset, kind, skill, subject, ability, save }: CheckSnapshot): string {
  if (skill) return formatWithSubject(skill.name, subject);
  if (kind === "initiative") return localize("Check.Initiative");
  if (kind === "save") return formatSaveName(save ?? "");
  return localizeTerm(`Ability.${ability ?? ""}.name`, ruleset);
}

export function formatFullTitle(snapshot: CheckSnapshot): string {
  return snapshot.use
    ? localize("Check.WithUse", { title: formatTitle(snapshot), use: snapshot.use.name })
    : formatTitle(snapshot);
}

export function formatTitleWithRoller(snapshot: CheckSnapshot): string {
  return localize("Check.ByActor", { name: snapshot.roller.name, title: formatFullTitle(snapshot) });
}

export function formatResultLine(snapshot: CheckSnapshot, { total, automatic }: CheckResult): string {
  const data = { name: snapshot.roller.name, title: formatFullTitle(snapshot), total };
  return localize(automatic ? "Card.SummaryAutomatic" : "Card.Summary", data);
}

/** Escapes `text` for a message's `content`. A word joiner stops Foundry from enriching inline rolls and links. */
export function formatMessageContent(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text).replace(/[[@]/g, "$&\u2060")}</p>`;
}

function formatRequestSummary(card: CardState, request: RollRequest): string {
  const title = localize("Request.Macro", { check: formatList(request.tasks.map(({ name }) => name)) });
  const results = Object.values(card.checks).flatMap((record) => {
    const { id, name } = record.facts.roller;
    if (record.void || !canSeeRowResults(card, { actor: id }, BYSTANDER)) return [];
    const { total, automatic, degree } = getVisibleResult(card, record, BYSTANDER).result;
    const roll = automatic ? name : `${name} ${total}`;
    return degree ? localize("Request.SummaryResult", { roll, degree: localize(`Degree.${degree}`) }) : roll;
  });
  return results.length > 0 ? localize("Request.Summary", { title, results: formatList(results) }) : title;
}

/** The message's `content`, for chat export and modules. Pass the redacted card. */
export function formatCardSummary(card: CardState): string {
  const { checks, request } = card;
  if (request) return formatMessageContent(formatRequestSummary(card, request));
  const lines = Object.values(checks).map((record) => formatResultLine(record.facts, gradeCheck(record)));
  return formatMessageContent(lines.length > 0 ? formatList(lines) : localize("Card.Secret"));
}
