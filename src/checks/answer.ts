import { getTextCapacity, postAnswer, readAnswer } from "../chat/answers.ts";
import { isAnonymous } from "../chat/create-entry.ts";
import { requireMessage, requireUnlockedCard } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { getRollerPlayerIds } from "../chat/roller.ts";
import { formatFullTitle } from "../chat/summary.ts";
import { updateCard } from "../chat/write-card.ts";
import { type CardState, type CheckRecord, addAmendment, requireRecord } from "../data/chat-message/card-state.ts";
import { isJsonObject } from "../data/chat-message/patch.ts";
import { applyAmendments } from "../rules/grading/amendments.ts";
import { gradeCheck } from "../rules/grading/grade.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { UserFacingError } from "../utils/errors.ts";

/** Whether a player knows of this secret check, or is meant to, and has not been sent an answer. */
export function needsAnswer({ request }: CardState, record: CheckRecord): boolean {
  if (record.void || applyAmendments(record).answered) return false;
  // These modes have one overall result, which the GM narrates.
  if (request?.mode === "extended" || request?.mode === "group") return false;
  // A silent attempt has an answer only if the GM has prepared one for its degree.
  const degree = record.facts.obstacle && gradeCheck(record).degree;
  const hasPreparedAnswer = Boolean(degree && record.facts.obstacle?.[degree].answer);
  return record.player !== "" || ((request?.silent === false || hasPreparedAnswer) && !record.npc);
}

/** Whispers `text` to the roller's players. An empty `text` only marks the check as answered. */
export const whisperAnswer = defineCommand("whisperAnswer", async (args) => {
  const message = requireMessage(args.message);
  const card = requireUnlockedCard(message);
  const record = requireRecord(card, args.slot);
  const text = args.text.trim();
  const sentTexts = Object.values(record.amendments).flatMap(({ change, undone }) =>
    change.kind === "answer" && !undone ? [change.text] : [],
  );
  if (sentTexts.includes(text)) return;

  // The whisper is written before the card, so an interrupted attempt may have sent it already.
  const check = `${message.id}-${args.slot}`;
  const isWhispered = getRecentMessages()
    .map(readAnswer)
    .some((sent) => isJsonObject(sent) && sent.check === check && sent.text === text);
  if (text && !isWhispered) {
    const players = getRollerPlayerIds(record);
    if (players.length === 0) throw new UserFacingError("NoPlayer");
    await postAnswer(
      { title: formatFullTitle(record.facts), text, check },
      players,
      isAnonymous(card) && record.player === "",
    );
  }
  await updateCard(message, (draft) => addAmendment(requireRecord(draft, args.slot), { kind: "answer", text }), {
    extraBytes: getTextCapacity(text),
  });
});
