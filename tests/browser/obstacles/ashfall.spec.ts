import { createCharacter } from "../support/builders/actors.ts";
import { createObstacle } from "../support/builders/items.ts";
import { createMapSeed, createObstacleRegion } from "../support/builders/scenes.ts";
import { createPlayers, createRulesetSeed } from "../support/builders/worlds.ts";
import { rollCheck, setWorldSetting } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { getMargin } from "../support/pages/check-card.ts";
import { clickButton, openDetails } from "../support/pages/controls.ts";
import { dragToken, getPassiveCards } from "../support/pages/map.ts";
import { getCardObstacle, getItemUuid, getObstacleDialog } from "../support/pages/obstacle.ts";
import { joinGm } from "../support/users.ts";

const TRAP_ID = "Trap".padEnd(16, "0");
const createScout = (name: string, perception: string) =>
  createCharacter(name, { ashfall: { ranks: { perception, "sleight-of-hand": "proficient" } } });

test("only an Expert's passive finds a trap, and a lock that starts again loses its jams", async ({ harness }) => {
  const spot = { skill: "perception", difficulty: 5, passive: true };
  const trap = createObstacle("Trap", { state: "hidden", approaches: { spot, dodge: { save: "reflex" } } });
  const pick = { skill: "sleight-of-hand", use: "pick-lock", difficulty: 15 };
  harness.seedWorld({
    ...createRulesetSeed("ashfall"),
    actors: [createScout("Ana", "expert"), createScout("Ben", "proficient")],
    users: createPlayers(["Ana", "Ben"]),
    items: [{ ...trap, _id: TRAP_ID }, createObstacle("Lock", { approaches: { pick } })],
    ...createMapSeed({
      tokens: [
        { actorId: "Ana", x: 100, y: 100 },
        { actorId: "Ben", x: 100, y: 200 },
      ],
      regions: [createObstacleRegion({ x: 300, y: 100, width: 100, height: 200 }, `Item.${TRAP_ID}`)],
    }),
  });
  const gm = await joinGm(harness);
  await setWorldSetting(harness, gm, "veilNumbers", false);
  const obstacle = await getItemUuid(gm, "Lock");
  await harness.setDiceResults(gm, [2, 12, 12]);
  await rollCheck(gm, { obstacle }, "Ana");
  await rollCheck(gm, { obstacle }, "Ana");
  await expect(getMargin(getCard(gm, 2))).toContainText("17");
  await clickButton(getCardObstacle(gm).first(), "Open Lock");
  await openDetails(getObstacleDialog(gm).locator("details"));
  await clickButton(getObstacleDialog(gm), "Start again");
  await expect(getObstacleDialog(gm)).toContainText("Started again");
  await gm.keyboard.press("Escape");
  await rollCheck(gm, { obstacle }, "Ana");
  await expect(getMargin(getCard(gm, 3))).toContainText("15");

  await dragToken(gm, "Ana", 4);
  await expect(getPassiveCards(gm).last()).toContainText(/Ana notices/);
  await dragToken(gm, "Ben", 4);
  await expect(getPassiveCards(gm).last()).toContainText(/Ben does not notice/);
});
