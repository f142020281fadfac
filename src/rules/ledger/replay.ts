/** Computes an actor's state from its ledger's changes. */
import type { Mark } from "../character/character.ts";
import { isSameName } from "../validation/text.ts";
import { HEALTH, type LedgerChange, type LedgerState, type StatusSource, getValueKey, isStatusKey } from "./changes.ts";
import { type TimeEvent, advanceDeadline } from "./deadline.ts";

type ChangeOfType<Type> = LedgerChange & { type: Type };

export const EMPTY_STATE: LedgerState = { counters: {}, statuses: {}, marks: {}, restedAt: {} };

function sumLevels(sources: readonly StatusSource[]): number {
  return sources.reduce((sum, { levels }) => sum + levels, 0);
}

/** The value of a counter, or the level of a status. */
export function getValue({ counters, statuses }: LedgerState, key: string): number {
  if (!isStatusKey(key)) return counters[key] ?? 0;
  const sources = statuses[key] ?? [];
  return sources.length === 0 ? 0 : Math.max(1, sumLevels(sources));
}

function addToCounter(state: LedgerState, key: string, amount: number, max = Infinity): LedgerState {
  const value = Math.max(0, Math.min(max, Math.min(max, getValue(state, key)) + amount));
  return { ...state, counters: { ...state.counters, [key]: value } };
}

function setSources(state: LedgerState, key: string, sources: StatusSource[]): LedgerState {
  const { [key]: _replaced, ...others } = state.statuses;
  return { ...state, statuses: sources.length > 0 ? { ...others, [key]: sources } : others };
}

function removeStatuses(state: LedgerState, keys: readonly string[] = []): LedgerState {
  return keys.reduce((current, key) => setSources(current, key, []), state);
}

/** Takes `count` levels from the oldest removable sources. If that is all of their levels, it removes all of them. */
function removeLevels(
  state: LedgerState,
  key: string,
  count: number,
  isRemovable: (source: StatusSource) => boolean = () => true,
): LedgerState {
  const sources = state.statuses[key] ?? [];
  const removesAll = count >= Math.max(1, sumLevels(sources.filter(isRemovable)));
  let remaining = count;
  const kept = sources.flatMap((source) => {
    if (!isRemovable(source)) return source;
    const removed = Math.min(remaining, source.levels);
    remaining -= removed;
    return removesAll || (removed > 0 && removed === source.levels)
      ? []
      : { ...source, levels: source.levels - removed };
  });
  return setSources(state, key, kept);
}

function changeStatus(state: LedgerState, change: ChangeOfType<"status">): LedgerState {
  const { type, key, max, bearer, excludes, worsensTo, ...source } = change;
  const sources = state.statuses[key] ?? [];
  if (source.levels < 0) {
    if (source.by === undefined) return removeLevels(state, key, -source.levels);
    const otherSources = sources.filter(({ by }) => by !== source.by);
    return otherSources.length < sources.length
      ? setSources(state, key, otherSources)
      : removeLevels(state, key, -source.levels, ({ by }) => by === undefined || by === bearer);
  }
  if (source.levels === 0) return state;
  if (worsensTo && sources.length > 0)
    return changeStatus(setSources(state, key, []), { type, levels: 1, ...worsensTo });
  const levels = Math.max(0, Math.min(source.levels, max - sumLevels(sources)));
  return setSources(removeStatuses(state, excludes), key, [...sources, { ...source, levels }]);
}

/** Returns `state` itself if `update` returns each mark unchanged. A mark for which it returns undefined is removed. */
function updateMarks(state: LedgerState, update: (mark: Mark, key: string) => Mark | undefined): LedgerState {
  const entries = Object.entries(state.marks).map(([key, mark]) => [key, update(mark, key)] as const);
  if (entries.every(([key, mark]) => mark === state.marks[key])) return state;
  return { ...state, marks: Object.fromEntries(entries.flatMap(([key, mark]) => (mark ? [[key, mark]] : []))) };
}

function removeMarks(state: LedgerState, { key, id, about }: Omit<ChangeOfType<"unmark">, "type">): LedgerState {
  return updateMarks(state, (mark, markKey) => {
    const isNamed = mark.id === id && (about === undefined || isSameName(about, mark.about ?? ""));
    return isNamed || markKey === key ? undefined : mark;
  });
}

function spendMark(mark: Mark): Mark | undefined {
  const times = (mark.gives?.times ?? 0) - 1;
  return mark.gives && times > 0 ? { ...mark, gives: { ...mark.gives, times } } : undefined;
}

function recoverHealth(state: LedgerState, { amount, max, cures }: ChangeOfType<"recover">): LedgerState {
  const bonus = Object.values(state.marks).reduce((sum, { heals, value = 0 }) => sum + (heals ? value : 0), 0);
  const healed =
    amount > 0 ? addToCounter(removeStatuses(state, cures), HEALTH, amount + Math.floor(bonus), max) : state;
  return updateMarks(healed, (mark) => (mark.heals ? undefined : mark));
}

function advanceDeadlines(state: LedgerState, event: TimeEvent): LedgerState {
  let next = updateMarks(state, (mark) => advanceDeadline(mark, event));
  for (const [key, sources] of Object.entries(state.statuses)) {
    const advanced = sources.map((source) => advanceDeadline(source, event));
    if (advanced.some((source, index) => source !== sources[index]))
      next = setSources(
        next,
        key,
        advanced.filter((source) => source !== undefined),
      );
  }
  if (event.type !== "rest") return next;
  for (const [key, { eases }] of Object.entries(state.marks))
    if (eases !== undefined && !next.marks[key]) next = removeLevels(next, getValueKey("condition", eases), 1);
  return { ...next, restedAt: { ...next.restedAt, [event.kind]: event.worldTime } };
}

function applyChange(state: LedgerState, change: LedgerChange): LedgerState {
  switch (change.type) {
    case "counter":
      return addToCounter(
        change.amount > 0 ? removeStatuses(state, change.cures) : state,
        change.key,
        change.amount,
        change.max,
      );
    case "status":
      return changeStatus(state, change);
    case "deadline": {
      const { type, key, ...deadline } = change;
      return setSources(
        state,
        key,
        (state.statuses[key] ?? []).map(({ levels, by }) => ({ levels, by, ...deadline })),
      );
    }
    case "mark": {
      const { id, about, bars } = change.mark;
      const cleared = bars ? state : removeMarks(state, { id, about });
      return { ...cleared, marks: { ...cleared.marks, [change.key]: change.mark } };
    }
    case "unmark":
      return removeMarks(state, change);
    case "spend":
      return updateMarks(state, (mark, key) => (key === change.key ? spendMark(mark) : mark));
    case "recover":
      return recoverHealth(state, change);
    case "checkpoint":
      return change.state;
    default:
      return advanceDeadlines(state, change);
  }
}

/** Applies the changes of one entry. Returns `state` itself for a time, turn or encounter that affects nothing. */
export function applyChanges(state: LedgerState, changes: readonly LedgerChange[]): LedgerState {
  const next = changes.reduce(applyChange, state);
  const hasCondition = (id: string): boolean => getValue(next, getValueKey("condition", id)) > 0;
  return updateMarks(next, (mark) => (mark.during === undefined || hasCondition(mark.during) ? mark : undefined));
}

/** Whether a source of the status `key` expires. */
export function hasDeadline({ statuses }: LedgerState, key: string): boolean {
  return statuses[key]?.some(({ until, ends }) => until !== undefined || ends !== undefined) ?? false;
}
