/** Verifies a finished run. No part of the audit imports from src/. */
import { getKeyRing } from "../support/game-api.ts";
import { findClientMismatches } from "./audit-clients.ts";
import { findLeaks } from "./audit-leaks.ts";
import { findObstacleErrors } from "./audit-obstacles.ts";
import { findResourceErrors } from "./audit-resources.ts";
import { findResultErrors } from "./audit-results.ts";
import { type WorldKeys, getAcceptedEntries } from "./card-reader.ts";
import { type History, buildHistory, getBoosts, getRecords, getTurns } from "./history.ts";
import type { Simulation } from "./simulation.ts";

/** The keys of all GMs. Two GMs can each create one before they exchange them. */
export async function getWorldKeys({ tabs }: Simulation): Promise<WorldKeys> {
  const keyRings = await Promise.all(tabs.filter(({ isGm }) => isGm).map(({ page }) => getKeyRing(page)));
  return Object.assign({}, ...keyRings);
}

function countAuditedItems({ runLog, harness, players }: Simulation, { cards, answers }: History) {
  const records = cards.flatMap(({ last }) => getRecords(last).map(([, record]) => record));
  const logs = cards.map((card) => card.logs.at(-1));
  const acceptedCount = logs.flatMap(getAcceptedEntries).length;
  const counts = {
    results: records.length,
    "Boosts in effect": records.flatMap(getBoosts).length,
    "hits applied": runLog.damage.size,
    whispers: answers.length,
    "challenge turns": cards.flatMap(({ last }) => getTurns(last.request)).length,
    "contest rolls": cards.flatMap(({ last }) => (last.request?.mode === "contest" ? getRecords(last) : [])).length,
    "accepted log entries": acceptedCount,
    "rejected log entries": logs.flatMap(Object.values).filter((entry) => "parent" in entry).length - acceptedCount,
    "totals shown": runLog.shownTotals.length,
    frames: players.flatMap((page) => harness.getFrames(page)).length,
  };
  for (const [name, count] of Object.entries(counts)) runLog.count(`audited: ${name}`, count);
}

/** Returns the violations of each of the five invariants. */
export async function auditRun(simulation: Simulation): Promise<Record<string, string[]>> {
  const history = buildHistory(simulation, await getWorldKeys(simulation));
  countAuditedItems(simulation, history);
  return {
    "results lost, duplicated or replaced": [...new Set(findResultErrors(simulation, history))],
    "pools or health wrong": [...new Set(findResourceErrors(simulation, history))],
    "obstacles wrong": await findObstacleErrors(simulation, history),
    "secrets leaked": [...new Set(await findLeaks(simulation, history))],
    "clients out of sync": await findClientMismatches(simulation, history),
  };
}
