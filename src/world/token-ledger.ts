/** Reads an unlinked token's ledger from its stored delta, because building the token's actor is slow. */
import { parseLedger } from "../data/actor/ledger.ts";
import type { LedgerChange, LedgerState } from "../rules/ledger/changes.ts";
import { EMPTY_LEDGER, type Ledger, replayLedger } from "../rules/ledger/ledger.ts";
import { applyChanges, getValue } from "../rules/ledger/replay.ts";
import { getGame } from "../utils/system.ts";
import { RESOURCE_KEYS } from "./ledger-mirrors.ts";

interface EffectSource {
  disabled?: boolean;
  /** The fields of v13, where the system ends an effect whose own duration has run out. */
  duration?: { seconds?: number | null; rounds?: number | null; turns?: number | null };
}

/** What an unlinked token stores of its actor. */
export interface DeltaSource {
  system?: {
    ledger?: { actor?: unknown; token?: unknown };
    marks?: object;
    receipts?: object;
    health?: { value?: number };
    pool?: { value?: number };
  };
  effects?: unknown[];
}

export interface TokenLedger {
  delta: DeltaSource;
  /** Undefined if the token inherits the ledger of its base actor. */
  stored: Ledger | undefined;
  /** The replay of the token's own or inherited ledger, without the manual edits that it lacks. */
  state: LedgerState;
}

/** Whether the token's actor is worth building. */
export type TokenLedgerFilter = (ledger: TokenLedger) => boolean;

export function getDeltaSource(token: TokenDocument.Implementation): DeltaSource {
  return token._source.delta ?? {};
}

/** Marks of format 1 are converted only on a built actor, so a token that has them always matches. */
export function matchesTokenLedger(token: TokenDocument.Implementation, filter: TokenLedgerFilter): boolean {
  const delta = getDeltaSource(token);
  const base: DeltaSource | undefined = getGame().actors.get(token.actorId ?? "")?._source;
  const stored = parseLedger(delta.system?.ledger?.token);
  if (!stored && !foundry.utils.isEmpty({ ...base?.system?.marks, ...delta.system?.marks })) return true;
  const state = replayLedger(stored ?? parseLedger(base?.system?.ledger?.actor) ?? EMPTY_LEDGER);
  return filter({ delta, stored, state });
}

export function hasMarks({ state }: TokenLedger): boolean {
  return Object.keys(state.marks).length > 0;
}

export function isChangedBy({ state }: TokenLedger, change: LedgerChange): boolean {
  return applyChanges(state, [change]) !== state;
}

function hasOwnDuration({ disabled, duration }: EffectSource): boolean {
  return !disabled && [duration?.seconds, duration?.rounds, duration?.turns].some((value) => typeof value === "number");
}

/** Whether something can have expired, or a write was interrupted before every mirror had the ledger's value. */
export function canNeedRepair(ledger: TokenLedger): boolean {
  const { delta, stored, state } = ledger;
  if (isChangedBy(ledger, { type: "time", worldTime: getGame().time.worldTime })) return true;
  if ((delta.effects as EffectSource[] | undefined)?.some(hasOwnDuration)) return true;
  if (!stored) return false;
  const keys = Object.keys({ ...stored.synced, ...state.counters, ...state.statuses });
  const resources = RESOURCE_KEYS.map((key) => [key, delta.system?.[key]?.value] as const);
  return (
    keys.some((key) => (stored.synced[key] ?? 0) !== getValue(state, key)) ||
    resources.some(([key, value]) => value !== undefined && keys.includes(key) && value !== getValue(state, key))
  );
}
