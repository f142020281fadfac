/** The steps of the self-check that write ledgers. Each creates its own actors, and none changes the world time. */
import { createHealthChange } from "../../consequences/actor-changes.ts";
import { setStatusDuration } from "../../consequences/statuses.ts";
import { type LedgerStep, commitSteps, planEntry, planUndo } from "../../consequences/transactions.ts";
import { planTimeEvent } from "../../consequences/turns.ts";
import { HEALTH, getValueKey } from "../../rules/ledger/changes.ts";
import { getWorldRuleset } from "../../settings.ts";
import { enqueueWrite } from "../../sockets/write-queue.ts";
import { createKeyDeletion } from "../../utils/compatibility.ts";
import { SYSTEM_ID, getGame } from "../../utils/system.ts";
import { getLedgerView, getStatusSources } from "../../world/actor-ledger.ts";
import { getWorldConditions } from "../../world/conditions.ts";
import { readMirror } from "../../world/ledger-mirrors.ts";
import {
  type StepFixture,
  StepSkippedError,
  assertCondition,
  createInactiveScene,
  waitUntil,
} from "./self-check-fixture.ts";

const MAX_HEALTH = 20;

async function createNpc({ actor, trackDocument }: StepFixture): Promise<Actor.Implementation> {
  const system = { health: { value: MAX_HEALTH, max: MAX_HEALTH } };
  return trackDocument(await Actor.implementation.create({ name: actor.name, type: "npc", system }));
}

function planDamage(actor: Actor.Implementation, source: string, amount: number): LedgerStep {
  return planEntry(actor, source, [createHealthChange(actor, "damage", amount, 1)]);
}

function assertHealth(actor: Actor.Implementation, expected: number, cause: string): void {
  const { value } = actor.creature.health;
  assertCondition(value === expected, `health ${expected} after ${cause}, but it is ${value}`);
}

async function assertUndoInAnyOrder(actor: Actor.Implementation): Promise<void> {
  await enqueueWrite(() => commitSteps([planDamage(actor, "first", 5)]));
  assertHealth(actor, 15, "the first damage");
  await actor.update({ system: { health: { value: 13 } } });
  assertCondition(getLedgerView(actor).stored?.synced[HEALTH] === 13, "_preUpdate to add a manual edit to the ledger");
  await enqueueWrite(() => commitSteps([planDamage(actor, "second", 4)]));
  assertHealth(actor, 9, "the second damage");
  await enqueueWrite(() => commitSteps(planUndo(actor, "first")));
  assertHealth(actor, 14, "undoing the first damage");
  await enqueueWrite(() => commitSteps(planUndo(actor, "second")));
  assertHealth(actor, 18, "undoing the second damage");
}

async function assertStatusLevels(actor: Actor.Implementation): Promise<void> {
  const condition = getWorldConditions().find(({ levels = 1 }) => levels > 1);
  if (!condition) throw new StepSkippedError("The world has no condition with levels");
  const { id } = condition;
  for (const level of [2, 1, 0]) {
    await actor.setConditionLevel(id, level);
    assertCondition(
      readMirror(actor, getValueKey("condition", id))?.value === level && actor.statuses.has(id) === level > 0,
      `the status effect ${id} at level ${level}`,
    );
  }
  assertCondition(actor.effects.size === 0, `the status effect ${id} to be deleted`);
}

async function assertTransaction(actors: readonly Actor.Implementation[]): Promise<void> {
  const countPending = (): number =>
    Object.keys(foundry.utils.getProperty(getGame().user._source, `flags.${SYSTEM_ID}.transactions`) ?? {}).length;
  await enqueueWrite(async () => {
    const initialCount = countPending();
    const counts: number[] = [];
    const expectedHealth = new Map(actors.map((actor) => [actor, actor.creature.health.value - 3]));
    const hookId = Hooks.on("updateUser", () => void counts.push(countPending()));
    try {
      await commitSteps(actors.map((actor) => planDamage(actor, "shared", 3)));
    } finally {
      Hooks.off("updateUser", hookId);
    }
    assertCondition(counts.includes(initialCount + 1), "the transaction to be stored in the user's flags");
    assertCondition(countPending() === initialCount, "the transaction to be deleted from the user's flags");
    for (const [actor, health] of expectedHealth) assertHealth(actor, health, "the transaction");
  });
}

export const LEDGER_STEPS = {
  async undo(fixture) {
    await assertUndoInAnyOrder(await createNpc(fixture));
  },

  async statuses(fixture) {
    await assertStatusLevels(await createNpc(fixture));
  },

  async transaction(fixture) {
    await assertTransaction([await createNpc(fixture), await createNpc(fixture)]);
  },

  async token(fixture) {
    const scene = await createInactiveScene(fixture);
    const baseActor = await createNpc(fixture);
    const { name } = baseActor;
    await scene.createEmbeddedDocuments("Token", [{ name, actorId: baseActor.id, actorLink: false }]);
    const actor = scene.tokens.contents[0]?.actor;
    assertCondition(actor?.isToken, "an unlinked token with an actor of its own");
    await assertUndoInAnyOrder(actor);
    await assertTransaction([actor, await createNpc(fixture)]);
    assertHealth(baseActor, MAX_HEALTH, "damage to the actor's token");
    const ruleset = getWorldRuleset();
    const hasPin = (): boolean => "a:b" in actor.creature.getTraining(ruleset).pins;
    await actor.update({ [`system.${ruleset.id}.pins.a:b`]: true });
    assertCondition(hasPin(), "a new key to be saved in the token's delta");
    await actor.update(createKeyDeletion(`system.${ruleset.id}.pins`, "a:b"));
    assertCondition(!hasPin(), "a key to be deleted from the token's delta");
    await assertStatusLevels(actor);
  },

  async turns(fixture) {
    const { combats, users } = getGame();
    if (combats.size > 0) throw new StepSkippedError("The world has a combat");
    if (!users.activeGM?.isSelf) throw new StepSkippedError("Turn events run on another GM's client");
    if (planTimeEvent("self-check", { type: "encounter" }).length > 0)
      throw new StepSkippedError("Deleting a combat would end an effect on one of the world's actors");
    const condition = getWorldConditions().find(({ eachTurn }) => !eachTurn);
    assertCondition(condition, "a condition without eachTurn");
    const key = getValueKey("condition", condition.id);
    const bearer = await createNpc(fixture);
    await bearer.setConditionLevel(condition.id, 1);
    await setStatusDuration(bearer, key, { turn: "bearer-end" });

    const combat = fixture.trackDocument(await Combat.implementation.create({ active: false }));
    await combat.createEmbeddedDocuments(
      "Combatant",
      [fixture.actor, bearer, fixture.actor].map(({ id }, index) => ({ actorId: id, initiative: 3 - index })),
    );
    // Unlike `nextTurn` and `nextRound`, a plain update does not advance the world time.
    await combat.update({ round: 1, turn: 0 });
    await combat.update({ turn: 1 });
    // Foundry does not await turn events, so their effects arrive after the combat's update resolves.
    await waitUntil(
      () => getStatusSources(bearer, key)[0]?.turn?.started === true,
      "_onStartTurn to start the bearer's turn",
    );
    await combat.update({ turn: 2 });
    await waitUntil(() => !bearer.statuses.has(condition.id), `_onEndTurn to end ${condition.id}`);
    // The ledger's last write must complete before its actor is deleted.
    await enqueueWrite(() => Promise.resolve());
  },
} satisfies Record<string, (fixture: StepFixture) => Promise<void>>;
