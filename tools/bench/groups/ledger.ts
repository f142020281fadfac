import { type BenchWorld, type Job, createSubject, openWorld } from "../bench-world.ts";
import { measureCosts, measureMedians } from "../measure.ts";
import { type Row, createGrowthRow, createRatioRow } from "../report.ts";
import { SMALL } from "../worlds.ts";

export const title = "Applying, undoing and resting";

/** Just below the count at which a checkpoint replaces old entries, with room for the timed runs. */
const LONG_LEDGER_LENGTH = 170;

/** Posts a request that the first `count` of the scene's unlinked tokens fail. */
function postTrap({ gm }: BenchWorld, count: number): Promise<void> {
  return gm.evaluate(async (rowCount) => {
    const actors = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).slice(0, rowCount);
    await game.aptitude.request({
      save: "reflex",
      difficulty: 99,
      silent: true,
      actors,
      onFailure: { damage: "1d4", condition: "prone" },
    });
    await bench.waitUntil(() => bench.getLastCard()?.querySelector("[data-action=toggleFailedRows]"));
  }, count);
}

/** Applies the last card's damage and condition, or undoes them. It ends when the action is complete. */
const toggleTrap: Job = {
  name: "Damage and a condition on all who failed",
  as: "gm",
  async run() {
    const getButton = () => bench.getLastCard().querySelector("[data-action=toggleFailedRows]");
    const button = getButton();
    const isDone = () => !button.ariaBusy && getButton().ariaPressed !== button.ariaPressed;
    return bench.measureTime(async () => {
      button.click();
      while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
    });
  },
};

/** The two writes that the same change needs with no ledger. */
const toggleBare: Job = {
  name: "A bare update and status",
  as: "gm",
  run() {
    const { actor } = game.scenes.active.tokens.contents.at(-1);
    return bench.measureTime(async () => {
      await actor.update({ "system.defense": 21 - actor.system.defense });
      await actor.toggleStatusEffect("dead");
      await ui.chat.updateMessage(game.messages.contents.at(-1));
    });
  },
};

const restCharacter: Job = {
  name: "A rest through the API",
  as: "gm",
  run: () => bench.measureCard(() => game.aptitude.rest(game.actors.getName("Ana"), "long")),
};

export async function measureGroup(): Promise<Row[]> {
  const worlds: BenchWorld[] = [];
  for (const count of [1, 6, 60]) {
    const world = await openWorld(`${count} rows`, { ...SMALL, tokens: 62 });
    await postTrap(world, count);
    worlds.push(world);
  }
  const [single, party, crowd] = worlds;
  const [time, baseline] = await measureMedians(
    [await createSubject(single, toggleTrap), await createSubject(single, toggleBare)],
    21,
  );
  const [partyCost, crowdCost] = await measureCosts(
    [await createSubject(party, toggleTrap), await createSubject(crowd, toggleTrap)],
    5,
  );
  await party.gm.evaluate(async (count) => {
    for (let index = 0; index < count; index += 1)
      await game.actors.getName("Ana").setConditionLevel("bleeding", index % 2);
  }, LONG_LEDGER_LENGTH);
  const [shortTime, longTime] = await measureMedians(
    [await createSubject(single, restCharacter), await createSubject(party, restCharacter)],
    15,
  );
  return [
    createRatioRow("Damage and a condition on one token, against bare writes", time, baseline, 2),
    createGrowthRow(`${toggleTrap.name}, 6 → 60`, partyCost, crowdCost),
    createRatioRow("A rest with a full ledger, against a new one", longTime, shortTime, 2),
  ];
}
