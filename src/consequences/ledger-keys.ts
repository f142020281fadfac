/** The source of a ledger entry that a card made starts with the id of its message. */

export function getLedgerKey(messageId: string, slot: string, actionId: string): string {
  return `${messageId}_${slot}_${actionId}`;
}

/** Without `boost`, returns the prefix of every Boost key of the check. */
export function getBoostLedgerKey(messageId: string, slot: string, boost = ""): string {
  return getLedgerKey(messageId, slot, `boost_${boost}`);
}

/** The key under which a check spends Help and other marks. An outcome's id cannot start with an underscore. */
export function getSpentMarksKey(messageId: string, slot: string): string {
  return getLedgerKey(messageId, slot, "_marks");
}

/** The one key of a rest's card or a turn's card. */
export function getMessageLedgerKey(messageId: string): string {
  return `${messageId}_`;
}

/** "" for a source that is not a card. Also accepts an entry's id. */
export function parseLedgerMessageId(key: string): string {
  return /^([A-Za-z0-9]{16})_/.exec(key)?.[1] ?? "";
}
