/** About one ciphertext in 200 contains a given four-letter name by chance, so a search for leaks must skip it. */
export const CIPHERTEXT_PATTERN = /(?<=\\?": ?\\?")[A-Za-z0-9+/=]{44,}(?=\\?")/g;
export const DOCUMENT_ID_PATTERN = /\b[A-Za-z0-9]{16}\b/g;
/** The id of an attempt in an obstacle's log: its message's id and its slot. */
const ATTEMPT_ID_PATTERN = /(?<=")[A-Za-z0-9]{16}_(?:only|[A-Za-z0-9]{16})(?=\\?")/g;
const KEY_ID_PATTERN = /(?<=")[0-9A-Z]{8}(?=\\?")/g;
const TIMESTAMP_PATTERN = /\b\d{13}\b|\d+:\d\d(\s[AP]M)?|(?<="id":)\d+/g;

/** Replaces the ids, timestamps and ciphertext in `text` with placeholders. A ciphertext's length is kept. */
export function maskVolatileValues(text: string): string {
  return text
    .replace(CIPHERTEXT_PATTERN, (ciphertext) => `encrypted${ciphertext.length}`)
    .replace(KEY_ID_PATTERN, "key")
    .replace(ATTEMPT_ID_PATTERN, "attempt")
    .replace(DOCUMENT_ID_PATTERN, "id")
    .replace(TIMESTAMP_PATTERN, "time");
}
