/** The GM's clears of awareness. Players receive the setting, so a clear's observer is encrypted, at a fixed size. */
import * as v from "valibot";
import { GM_READER } from "../data/chat-message/card-log.ts";
import { decryptCompressed, encryptCompressed } from "../encryption/cipher.ts";
import { findKey } from "../encryption/key-ring.ts";
import type { AwarenessClears } from "../rules/stealth/awareness.ts";
import { getSetting, setSetting } from "../settings.ts";
import { defineCommand } from "../sockets/command-dispatch.ts";
import { obtainKeyId } from "../sockets/key-exchange.ts";
import { UserFacingError } from "../utils/errors.ts";

/** Room for the longest UUID of an actor. */
const MARK_BYTES = 128;

const Mark = v.object({ observer: v.string() });

function getAssociatedData(number: number): string {
  return `awareness.${number}`;
}

/** Omits the marks that this browser cannot decrypt. */
export function readAwarenessClears(): AwarenessClears {
  const { all = 0, marks = [] } = getSetting("awarenessClears");
  const byObserver = new Map<string, number>();
  for (const { number, key: keyId, ciphertext } of marks) {
    const key = findKey(keyId, GM_READER);
    if (!key) continue;
    try {
      byObserver.set(v.parse(Mark, decryptCompressed(ciphertext, key, getAssociatedData(number))).observer, number);
    } catch {
      // A damaged mark clears nothing.
    }
  }
  return { all, byObserver };
}

/** Clears the awareness of the actor with the UUID `observer`, or of every observer if it is omitted. */
export const clearAwareness = defineCommand("clearAwareness", async ({ observer }) => {
  const { count = 0, all = 0, marks = [] } = getSetting("awarenessClears");
  const number = count + 1;
  if (observer === undefined) return setSetting("awarenessClears", { count: number, all: number, marks: [] });
  const keyId = (await obtainKeyId()) ?? "";
  const key = findKey(keyId, GM_READER);
  if (!key) throw new UserFacingError("GmLockedOut");
  const ciphertext = encryptCompressed({ observer }, key, getAssociatedData(number), MARK_BYTES);
  await setSetting("awarenessClears", { count: number, all, marks: [...marks, { number, key: keyId, ciphertext }] });
});
