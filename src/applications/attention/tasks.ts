/** What a message asks of this user. Only the card as this user can read it is used, so a task discloses nothing. */
import { isGmAuthored } from "../../chat/authorship.ts";
import { getPendingChecks, isDeferredCheck } from "../../chat/deferred-checks.ts";
import { findDisplayedCard, isRowRolling } from "../../chat/pending-dice.ts";
import { getExposure } from "../../chat/policy.ts";
import { isPostedBlind } from "../../chat/read-card.ts";
import { formatTitleWithRoller } from "../../chat/summary.ts";
import { needsAnswer } from "../../checks/answer.ts";
import { type NamedCheck, getRows } from "../../data/chat-message/roll-request.ts";
import { getRollableChecks } from "../../requests/roll-rows.ts";
import { localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { findCreature } from "../../world/creatures.ts";
import { prepareApprovalContext } from "../chat/deferred-check-card.ts";
import { formatRequestTitle } from "../chat/request-context.ts";

export interface Task {
  /** Stable while the task is open. Each round of a challenge has its own. */
  key: string;
  /** `update` is a card that has changed without the user seeing it. */
  kind: "roll" | "approval" | "answer" | "update";
  messageId: string;
  title: string;
  detail: string;
  /** The text for a screen reader. */
  announcement: string;
  row?: TaskRow;
}

interface TaskRow {
  id: string;
  /** One for each check that the row can roll. */
  buttons: (NamedCheck & { label: string })[];
  /** The row can help the leader instead of rolling. */
  canHelp: boolean;
  /** The user has rolled, and no GM's client has stored the result yet. */
  isPending: boolean;
  /** The result is stored, and its dice have not landed. */
  isRolling: boolean;
}

/** False if `message` is certainly no request. This decrypts nothing, so it suits a search of many messages. */
export function mayBeRequest(message: ChatMessage.Implementation): boolean {
  return message.type === "check" && !message.speaker.actor && isGmAuthored(message);
}

function isRowPending(messageId: string, rowId: string): boolean {
  return getPendingChecks().some(({ system: { order } }) => {
    const getReference = (key: string): unknown => foundry.utils.getProperty(order, `request.${key}`);
    return getReference("message") === messageId && getReference("row") === rowId;
  });
}

function getRollTasks(message: ChatMessage.Stored): Task[] {
  const request = mayBeRequest(message) && message.visible ? findDisplayedCard(message)?.request : undefined;
  if (!request || request.silent) return [];
  const { challenge, mode } = request;
  return getRows(request).flatMap(([id, row]): Task | [] => {
    const checks = findCreature(row.actor)?.actor.isOwner && !row.helping ? getRollableChecks(request, row) : [];
    if (checks.length === 0) return [];
    const subject = request.title || formatRequestTitle(request);
    const detail = challenge ? localize("Prompt.Round", { title: subject, number: challenge.round + 1 }) : subject;
    const getLabel = (name: string): string =>
      checks.length > 1 || challenge || request.title
        ? name
        : localize(mode === "together" ? "Request.Lead" : "Dialog.Roll");
    return {
      key: `${message.id}-${id}-${challenge?.round ?? 0}`,
      kind: "roll",
      messageId: message.id,
      title: row.name,
      detail,
      announcement: localize("Prompt.Announcement.roll", { name: row.name, title: detail }),
      row: {
        id,
        buttons: checks.map((check) => ({ ...check, label: getLabel(check.name) })),
        canHelp: mode === "together",
        isPending: isRowPending(message.id, id),
        isRolling: isRowRolling(message, id),
      },
    };
  });
}

function createGmTask(messageId: string, kind: "approval" | "answer", title: string, detail: string, slot = ""): Task {
  const announcement = localize(`Prompt.Announcement.${kind}`, { title });
  return { key: `${messageId}-${slot}`, kind, messageId, title, detail, announcement };
}

function getGmTasks(message: ChatMessage.Stored): Task[] {
  if (isDeferredCheck(message)) {
    if (message.system.state !== "plea") return [];
    const { title, reason } = prepareApprovalContext(message);
    return [createGmTask(message.id, "approval", title, reason)];
  }
  const card = isPostedBlind(message) && message.visible ? findDisplayedCard(message) : undefined;
  if (!card || getExposure(card, true) !== "none") return [];
  return Object.entries(card.checks)
    .filter(([, record]) => needsAnswer(card, record))
    .map(([slot, { facts }]) =>
      createGmTask(message.id, "answer", formatTitleWithRoller(facts), localize("Prompt.NeedsAnswer"), slot),
    );
}

/** A player's open rows. For a GM, who owns every row, the approval requests and the unanswered secret checks. */
export function getTasks(message: ChatMessage.Stored): Task[] {
  return getGame().user.isGM ? getGmTasks(message) : getRollTasks(message);
}

export function createUpdateTask(messageId: string, title: string): Task {
  const detail = localize("Prompt.Updated");
  return { key: `${messageId}-update`, kind: "update", messageId, title, detail, announcement: "" };
}
