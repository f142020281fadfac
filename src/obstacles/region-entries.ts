/** An entry into a Region is a message, so it persists while no GM is online. The leader tab resolves and deletes it. */
import { deleteMessageOnce } from "../chat/deferred-checks.ts";
import { postPassiveResults } from "../chat/passive-results.ts";
import { readReport } from "../chat/reports.ts";
import { RegionEntry } from "../data/chat-message/region-reports.ts";
import { isNewerFormat } from "../data/format.ts";
import { notifyUser } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { isActorOwner } from "../world/creatures.ts";
import { type PlacedObstacle, findObstacle } from "../world/obstacles.ts";
import { type Entrant, requestEntryRolls } from "./entry-requests.ts";
import {
  createPassiveTestUpdate,
  findEnteringActor,
  findEntryApproach,
  findTestedMovement,
} from "./region-approaches.ts";
import { testPassiveScore } from "./test-passive.ts";

export async function postRegionEntry(report: RegionEntry): Promise<void> {
  const source = { type: "entry" as const, whisper: [getGame().user.id], content: "<p></p>", system: { report } };
  await ChatMessage.implementation.create(source);
}

/** The pending entries, grouped by the UUID of their behaviour. Invalid ones are under "". */
export function groupPendingEntries(): Map<string, ChatMessage.Stored[]> {
  const groups = new Map<string, ChatMessage.Stored[]>();
  for (const message of getGame().messages) {
    if (message.type !== "entry" || isNewerFormat(message.system)) continue;
    const uuid = readReport(message, RegionEntry)?.placement ?? "";
    groups.set(uuid, [...(groups.get(uuid) ?? []), message]);
  }
  return groups;
}

/** One for each character, from its first entry. An entry counts only if its author owns the character. */
function readEntrants(behavior: RegionBehavior.Implementation, messages: readonly ChatMessage.Stored[]): Entrant[] {
  const entrants = new Map<string, Entrant>();
  for (const message of messages) {
    const entry = readReport(message, RegionEntry);
    const token = entry && behavior.scene?.tokens.get(entry.token);
    const actor = token && findEnteringActor(token);
    if (!actor || !message.author || !isActorOwner(message.author, actor) || entrants.has(actor.uuid)) continue;
    const entryTime = message._stats.createdTime ?? 0;
    entrants.set(actor.uuid, { actor, name: token.name, movement: entry.movement, entryTime });
  }
  return [...entrants.values()];
}

/** Tests the entrants who have not been tested, and returns the UUIDs of those who notice. Its writes are the same whoever does. */
async function testEntrants(
  obstacle: PlacedObstacle,
  behavior: RegionBehavior.Implementation,
  entrants: readonly Entrant[],
): Promise<string[]> {
  // An entry that is resolved again after an interrupted write has the movement of its test.
  const tests = entrants.flatMap((entrant) => {
    const testedMovement = findTestedMovement(obstacle, entrant.actor.uuid);
    const result = (testedMovement ?? entrant.movement) === entrant.movement && testPassiveScore(obstacle, entrant);
    return result ? { result, movement: entrant.movement, isNew: testedMovement === undefined } : [];
  });
  const newTests = tests.filter(({ isNew }) => isNew);
  if (newTests.length > 0) {
    await postPassiveResults({ placement: obstacle.uuid, rows: newTests.map(({ result }) => result) });
    const updates = newTests.map(({ result, movement }) => createPassiveTestUpdate(obstacle, result.actor, movement));
    await behavior.update(Object.assign({}, ...updates) as object);
  }
  return tests.flatMap(({ result }) => (result.isNoticed ? result.actor : []));
}

/** Requests the roll that entering calls for, from each of `entrants` who has one. */
async function requestEntrantRolls(obstacle: PlacedObstacle, entrants: readonly Entrant[]): Promise<void> {
  const approaches = entrants.map(({ actor }) => findEntryApproach(obstacle, actor.uuid));
  for (const selected of new Map(approaches.map((each) => [each?.id, each])).values()) {
    const rollers = entrants.filter((_entrant, index) => approaches[index]?.id === selected?.id);
    if (selected) await requestEntryRolls(selected, rollers);
  }
}

/** Resolves the entries `messages` of the behaviour `uuid`, then deletes them. Call inside `enqueueWrite`. */
export async function resolveRegionEntries(uuid: string, messages: readonly ChatMessage.Stored[]): Promise<void> {
  const pending = messages.filter(({ id }) => getGame().messages.has(id));
  if (pending.length === 0) return;
  const obstacle = findObstacle(uuid);
  const behavior = obstacle?.placement;
  if (obstacle && behavior?.documentName === "RegionBehavior") {
    const entrants = behavior.disabled ? [] : readEntrants(behavior, pending);
    const noticerUuids = await testEntrants(obstacle, behavior, entrants);
    await requestEntrantRolls(
      obstacle,
      entrants.filter(({ actor }) => !noticerUuids.includes(actor.uuid)),
    );
  } else if (uuid !== "") notifyUser("warn", localize("Map.EntryGone"));
  for (const message of pending) await deleteMessageOnce(message);
}
