/** Checks each creature's pool and health against the cards. */
import { isDeepStrictEqual } from "node:util";
import { type History, computeTotal, getBoosts, getChanges, getRecords } from "./history.ts";
import type { Simulation } from "./simulation.ts";
import { BOOST_COSTS, HEALTH, JAB_DIFFICULTY, getStoredSystem } from "./world.ts";

/** An existing card determines the expected cost. A deleted card keeps the cost that had been charged. */
export function* findResourceErrors({ runLog, creatures, harness }: Simulation, { cards }: History) {
  const checks = cards.flatMap((card) => getRecords(card.last).map(([slot, record]) => ({ ...card, slot, record })));
  for (const { uuid, pool } of creatures) {
    const system = getStoredSystem(harness.world, uuid);
    if (!system) continue;
    const expected = { pool, health: HEALTH };
    for (const { id, slot, exists, record, tag, states } of checks) {
      const prefix = `${id}_${slot}_`;
      const charged = [...runLog.charged.get(uuid)].flatMap((key) =>
        key.startsWith(prefix) ? key.slice(prefix.length) : [],
      );
      const boosts = record.facts.roller.id.startsWith(uuid) ? getBoosts(record) : [];
      const paid = charged.flatMap((kind) => /^boost_(\w+)/.exec(kind)?.[1] ?? []);
      if (boosts.length > 1) yield `${tag} has two Boosts`;
      if (exists && !isDeepStrictEqual(paid, boosts)) yield `${tag} owes [${boosts}] and paid [${paid}]`;
      for (const boost of exists ? boosts : paid) expected.pool -= BOOST_COSTS[boost];
      if (!charged.some((kind) => kind.startsWith("hit_"))) continue;

      if (exists && computeTotal(record) < JAB_DIFFICULTY) yield `${tag} missed, but its damage is applied`;
      const rolledTotals = states.flatMap((state) =>
        getChanges(state.checks[slot] ?? {}, "throw").map(({ total }) => total),
      );
      const { amount, scale } = runLog.damage.get(`${prefix}hit_`);
      if (!rolledTotals.some((total) => Math.floor(total * scale) === amount))
        yield `${tag} did damage that was not rolled`;
      expected.health -= amount;
    }
    for (const [resource, value] of Object.entries(expected)) {
      if (system[resource].value !== value)
        yield `${uuid} has ${system[resource].value} ${resource}, expected ${value}`;
    }
  }
}
