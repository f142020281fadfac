/** Posts and reads the card that tells the GMs who notices a Region's obstacle. */
import * as v from "valibot";
import { GM_READER } from "../data/chat-message/card-log.ts";
import { EncryptedPassiveResults, PassiveResults } from "../data/chat-message/region-reports.ts";
import { decryptPayload, encryptPayload } from "../encryption/cipher.ts";
import { findKey } from "../encryption/key-ring.ts";
import { obtainKeyId } from "../sockets/key-exchange.ts";
import { UserFacingError } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGmIds } from "../utils/system.ts";
import { readReport } from "./reports.ts";
import { formatMessageContent } from "./summary.ts";

/** Exceeds a row's largest size, so the ciphertext's length depends only on the number of characters who entered. */
const BYTES_PER_ROW = 1_024;

export async function postPassiveResults(results: PassiveResults): Promise<void> {
  const _id = foundry.utils.randomID();
  const keyId = (await obtainKeyId()) ?? "";
  const key = findKey(keyId, GM_READER);
  if (!key) throw new UserFacingError("WriteFailed");
  const source = {
    _id,
    type: "passive" as const,
    speaker: { alias: localize("Card.Secret") },
    whisper: getGmIds(),
    content: formatMessageContent(localize("Card.Secret")),
    system: { report: { key: keyId, box: encryptPayload(results, key, _id, BYTES_PER_ROW * results.rows.length) } },
  };
  if (!(await ChatMessage.implementation.create(source, { keepId: true }))) throw new UserFacingError("WriteFailed");
}

/** "locked" if this browser lacks the key. Null for any other message, and for a damaged one. */
export function readPassiveResults(message: ChatMessage.Implementation): PassiveResults | "locked" | null {
  const report = message.type === "passive" ? readReport(message, EncryptedPassiveResults) : undefined;
  if (!report) return null;
  const key = findKey(report.key, GM_READER);
  if (!key) return "locked";
  try {
    return v.parse(PassiveResults, decryptPayload(report.box, key, message.id ?? ""));
  } catch {
    return null;
  }
}
