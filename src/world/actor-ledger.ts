/** Reads an actor's ledger, and the state that it gives now. */
import { convertFormat1Ledger } from "../data/actor/format-1-ledger.ts";
import { type LedgerScope, parseLedger } from "../data/actor/ledger.ts";
import type { Mark } from "../rules/character/character.ts";
import { type LedgerChange, type LedgerState, type StatusSource, getValueKey } from "../rules/ledger/changes.ts";
import {
  EMPTY_LEDGER,
  type Ledger,
  type LedgerEntry,
  getEntrySource,
  listEntries,
  listFinalSources,
  recordEdits,
  replayLedger,
} from "../rules/ledger/ledger.ts";
import { applyChanges, getValue } from "../rules/ledger/replay.ts";
import type { Condition } from "../rules/schemas/condition.ts";
import { MAX_NUMBER } from "../rules/validation/fields.ts";
import { isEffectOverdue } from "../utils/compatibility.ts";
import { getGame } from "../utils/system.ts";
import { getWorldConditions } from "./conditions.ts";
import { type Creature, getTokenCreature } from "./creatures.ts";
import { getEffectValueKey, readMirrors } from "./ledger-mirrors.ts";
import { type DeltaSource, type TokenLedgerFilter, getDeltaSource, matchesTokenLedger } from "./token-ledger.ts";

export interface LedgerView {
  /** What `system.ledger` holds for the actor's scope. */
  stored: Ledger | undefined;
  /** `stored`, or else the data of format 1, or else the ledger of a token's base actor. */
  ledger: Ledger;
  /** `ledger` is the base actor's, so the token has none of its entries to undo. */
  isInherited: boolean;
  /** Includes the manual edits that `ledger` does not have yet. */
  state: LedgerState;
  /** The definitions that the status effects were read with. */
  conditions: readonly Condition[];
}

const viewsByRevision = new WeakMap<object, LedgerView>();

export function getLedgerScope({ isToken }: Actor.Implementation): LedgerScope {
  return isToken ? "token" : "actor";
}

function createView(actor: Actor.Implementation): LedgerView {
  const source = actor.creature._source;
  const stored = parseLedger(source.ledger[getLedgerScope(actor)]);
  const delta = actor.token && getDeltaSource(actor.token).system;
  const isInherited = actor.isToken && !stored && !delta?.marks && !delta?.receipts;
  const ledger = stored ?? (isInherited ? parseLedger(source.ledger.actor) : undefined) ?? convertFormat1Ledger(source);
  const state = replayLedger(recordEdits(ledger, readMirrors(actor, Object.keys(ledger.synced))));
  return { stored, ledger, isInherited, state, conditions: getWorldConditions() };
}

export function getLedgerView(actor: Actor.Implementation): LedgerView {
  const { revision } = actor.creature;
  const cached = viewsByRevision.get(revision);
  const view = cached?.conditions === getWorldConditions() ? cached : createView(actor);
  viewsByRevision.set(revision, view);
  return view;
}

/** The entries that the actor's cards can undo. */
export function getOwnLedger(actor: Actor.Implementation): Ledger {
  const { ledger, isInherited } = getLedgerView(actor);
  return isInherited ? EMPTY_LEDGER : ledger;
}

/** The changes that end what has expired by now. */
export function getExpiryChanges(actor: Actor.Implementation): LedgerChange[] {
  const overdueKeys = actor.effects.filter((effect) => effect.active && isEffectOverdue(effect)).map(getEffectValueKey);
  return [
    { type: "time", worldTime: getGame().time.worldTime },
    ...overdueKeys.map((key): LedgerChange => ({ type: "status", key, levels: -MAX_NUMBER, max: 1 })),
  ];
}

/** Compares each deadline with the world time, so the result does not wait for a GM's client to remove anything. */
export function getActorState(actor: Actor.Implementation): LedgerState {
  return applyChanges(getLedgerView(actor).state, getExpiryChanges(actor));
}

/** By key. */
export function getMarks(actor: Actor.Implementation): Map<string, Mark> {
  return new Map(Object.entries(getActorState(actor).marks));
}

export function getStatusSources(actor: Actor.Implementation, key: string): StatusSource[] {
  return getActorState(actor).statuses[key] ?? [];
}

/** The actor's applied effects, including its Items', without those that have expired and are not yet disabled. */
export function getCurrentEffects(
  actor: Actor.Implementation,
  state = getActorState(actor),
): ActiveEffect.Implementation[] {
  const { synced } = getLedgerView(actor).ledger;
  return actor.appliedEffects.filter((effect) => {
    const key = effect.parent === actor ? getEffectValueKey(effect) : "";
    return !isEffectOverdue(effect) && (!(key in synced) || getValue(state, key) > 0);
  });
}

/** The level of each condition that the actor has, by id. Any other effect with a status gives it one level. */
export function getConditionLevels(actor: Actor.Implementation, state = getActorState(actor)): Map<string, number> {
  const prefix = getValueKey("condition", "");
  const statusIds = getCurrentEffects(actor, state).flatMap((effect) =>
    effect.parent === actor && getEffectValueKey(effect).startsWith(prefix) ? [] : [...effect.statuses],
  );
  const conditionKeys = Object.keys(state.statuses).filter((key) => key.startsWith(prefix));
  return new Map([
    ...statusIds.map((id) => [id, 1] as const),
    ...conditionKeys.map((key) => [key.slice(prefix.length), getValue(state, key)] as const),
  ]);
}

/** The newest entry of `source`, which may be undone. */
export function findLastEntry(actor: Actor.Implementation, source: string): (LedgerEntry & { id: string }) | undefined {
  const ledger = getOwnLedger(actor);
  const [id] = Object.keys(ledger.entries)
    .filter((candidate) => getEntrySource(candidate) === source)
    .sort(compareSuffixes)
    .slice(-1);
  const entry = ledger.entries[id ?? ""];
  return id !== undefined && entry ? { ...entry, id } : undefined;
}

function compareSuffixes(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1);
}

/** `final` is applied, and too old to undo. `none` was never applied. */
export type SourceStatus = "none" | "applied" | "undone" | "final";

export function getSourceStatus(actor: Actor.Implementation, source: string): SourceStatus {
  const entry = findLastEntry(actor, source);
  if (entry) return entry.undone ? "undone" : "applied";
  return listFinalSources(getOwnLedger(actor)).includes(source) ? "final" : "none";
}

export function isSourceApplied(actor: Actor.Implementation, source: string): boolean {
  return ["applied", "final"].includes(getSourceStatus(actor, source));
}

/** The sources that start with `prefix` and can be undone. */
export function listAppliedSources(actor: Actor.Implementation, prefix: string): string[] {
  return listEntries(getOwnLedger(actor)).flatMap(([id, { undone }]) =>
    !undone && id.startsWith(prefix) ? getEntrySource(id) : [],
  );
}

/**
 * The world's actors and the unlinked tokens of every scene that can have something that expires or needs repair.
 * @param tokenFilter Omits tokens before their actors are built.
 */
export function listLedgerCreatures(tokenFilter?: TokenLedgerFilter): Creature[] {
  const { actors, scenes } = getGame();
  const hasState = ({ system, effects = [] }: DeltaSource): boolean =>
    effects.length > 0 || [system?.ledger, system?.marks].some((value) => value && !foundry.utils.isEmpty(value));
  const tokens = scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && hasState(getDeltaSource(token))),
  );
  return [
    ...actors
      .filter((actor) => actor.isPlayable && hasState(actor._source))
      .map((actor) => ({ actor, name: actor.name })),
    ...tokens.filter((token) => !tokenFilter || matchesTokenLedger(token, tokenFilter)).flatMap(getTokenCreature),
  ];
}
