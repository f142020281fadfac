/** Posts and reads the cards of rests and turns. They hold only what every client can read from the actors. */
import * as v from "valibot";
import { ReportMessageData, type RestReport, type TurnReport } from "../data/chat-message/reports.ts";
import { isNewerFormat } from "../data/format.ts";
import { UserFacingError } from "../utils/errors.ts";
import { cloneAsJson, getGame } from "../utils/system.ts";
import { formatMessageContent } from "./summary.ts";
import { getAudience } from "./viewer.ts";

interface ReportOptions {
  type: "rest" | "turn";
  report: RestReport | TurnReport;
  alias: string;
  /** The text for a chat export, or for a client without the system. */
  summary: string;
  /** Otherwise only the GMs are shown it. */
  isPublic: boolean;
}

export async function postReport({
  type,
  report,
  alias,
  summary,
  isPublic,
}: ReportOptions): Promise<ChatMessage.Stored> {
  const { user } = getGame();
  const message = await ChatMessage.implementation.create({
    type,
    speaker: { alias },
    whisper: getAudience(isPublic ? "public" : "private", user).whisper,
    content: formatMessageContent(summary),
    system: { report: cloneAsJson(report) },
  });
  if (!message) throw new UserFacingError("WriteFailed");
  return message;
}

/** Undefined for any other message, and for a damaged one. */
export function readReport<Schema extends v.GenericSchema>(
  { system }: ChatMessage.Implementation,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  if (!(system instanceof ReportMessageData) || isNewerFormat(system)) return undefined;
  const result = v.safeParse(schema, system.report);
  return result.success ? result.output : undefined;
}
