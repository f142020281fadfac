/** An independent model of one Kryx actor: a list of what happened, which is read again from the start. */

export type ModelEvent =
  | { type: "health" | "pool" | "kit" | "exhausted"; amount: number }
  | { type: "grapple"; by?: string | undefined }
  | { type: "escape"; by?: string | undefined }
  | { type: "treat"; amount: number }
  | { type: "rest"; healing: number; dice: number; levels: number };

export interface ModelState {
  health: number;
  pool: number;
  kit: number;
  exhausted: number;
  grappled: number;
  /** The value of the treatment that awaits a rest, or 0. */
  treatment: number;
}

export function replayModel(initial: ModelState, events: readonly ModelEvent[]): ModelState {
  const state = { ...initial };
  const limits = { health: initial.health, pool: initial.pool, kit: Infinity, exhausted: Infinity };
  const add = (key: keyof typeof limits, amount: number) =>
    (state[key] = Math.min(limits[key], Math.max(0, state[key] + amount)));
  const holders = new Set<string | undefined>();
  for (const event of events) {
    if (event.type === "grapple") holders.add(event.by);
    else if (event.type === "escape") {
      if (event.by === undefined) holders.clear();
      else holders.delete(holders.has(event.by) ? event.by : undefined);
    } else if (event.type === "treat") state.treatment = event.amount;
    else if (event.type === "rest") {
      if (event.healing > 0) add("health", event.healing + state.treatment);
      add("pool", event.dice);
      add("exhausted", -event.levels);
      state.treatment = 0;
    } else add(event.type, event.amount);
  }
  return { ...state, grappled: Number(holders.size > 0) };
}
