/** Runs a seeded sequence of actions through the built system, and compares the stored actor with an independent model. */
import type { Locator } from "@playwright/test";
import { type ModelEvent, replayModel } from "../../rules/ledger/model.ts";
import { Random } from "../simulation/random.ts";
import { expect, test } from "../support/harness.ts";
import { clickButton } from "../support/pages/controls.ts";
import { getRestCards } from "../support/pages/rest.ts";
import { pollValue } from "../support/polling.ts";
import { joinGm } from "../support/users.ts";
import { getActorUuid, postDrill, readMirrors, seedLedgerWorld, toggleButton } from "./world.ts";

const ACTION_COUNT = 60;
const INITIAL = { health: 10, pool: 3, kit: 10, exhausted: 0, grappled: 0, treatment: 0 };

test("applications, undos, edits, rests and failed writes end in the state of an independent replay", async ({
  harness,
}) => {
  test.slow();
  seedLedgerWorld(harness);
  harness.expectError("injected fault");
  const gm = await joinGm(harness);
  const wren = getActorUuid(harness, "Wren");
  const random = new Random(15);
  let history: { events: ModelEvent[]; undo?: () => Promise<void> }[] = [];
  const getExpected = () =>
    replayModel(
      INITIAL,
      history.flatMap(({ events }) => events),
    );

  /** A write of the entry that fails leaves nothing. A write of a mirror that fails is repaired by the next write. */
  const applyButton = async (button: Locator, events: ModelEvent[], mirrorType?: string) => {
    const faultType = random.pick([undefined, undefined, "Actor", mirrorType]);
    const write = faultType && harness.faults.holdNext({ type: faultType });
    await button.click();
    if (write) {
      await write.reached;
      write.drop();
      await expect(button).not.toHaveAttribute("aria-busy");
    }
    if (faultType === "Actor") return;
    await expect(button).toHaveAttribute("aria-pressed", "true");
    history.push({ events, undo: () => toggleButton(button) });
    if (write) await gm.evaluate(async () => void (await game.time.advance(1)));
  };
  const actions = [
    async (amount: number) =>
      applyButton(await postDrill(gm, "hit", wren, amount), [{ type: "health", amount: -amount }]),
    async (amount: number) => applyButton(await postDrill(gm, "heal", wren, amount), [{ type: "health", amount }]),
    async (amount: number) =>
      applyButton(await postDrill(gm, "tire", wren, amount), [{ type: "exhausted", amount }], "ActiveEffect"),
    async () => applyButton(await postDrill(gm, "grab", wren), [{ type: "grapple" }]),
    async (amount: number) => {
      if (getExpected().kit > 0)
        await applyButton(
          await postDrill(gm, "bandage", wren, amount),
          [
            { type: "health", amount },
            { type: "kit", amount: -1 },
          ],
          "Item",
        );
    },
    async (value: number) => {
      history.push({ events: [{ type: "health", amount: value - getExpected().health }] });
      await gm.evaluate(
        async (health) => void (await game.actors.getName("Wren").update({ "system.health.value": health })),
        value,
      );
    },
    async () => {
      const card = getRestCards(gm).nth(await getRestCards(gm).count());
      const events: ModelEvent[] = [
        { type: "rest", healing: 10, dice: 3, levels: Math.min(1, getExpected().exhausted) },
      ];
      await gm.evaluate(async () => void (await game.aptitude.rest(game.actors.getName("Wren"), "long")));
      await expect(card).toBeVisible();
      history.push({
        events,
        undo: () => clickButton(card, "Undo the rest").then(() => expect(card).toContainText("undone")),
      });
    },
  ];
  const undoEntry = async () => {
    const entry = random.pick(history.filter(({ undo }) => undo));
    history = history.filter((other) => other !== entry);
    await entry?.undo?.();
  };

  for (let index = 0; index < ACTION_COUNT; index += 1) {
    await random.pick([...actions, undoEntry, undoEntry, undoEntry])(random.pick([1, 2, 3, 5, 8]));
    const { treatment, ...expected } = getExpected();
    await pollValue(async () => ({ exhausted: 0, grappled: 0, ...(await readMirrors(gm, wren)) })).toEqual(expected);
    await harness.waitForIdle();
  }
});
