/** The task prompt together with the keyboard and other windows. */
import { postRequest } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { waitForChatRender } from "../support/pages/chat-log.ts";
import { getButton } from "../support/pages/controls.ts";
import { openGmScreen } from "../support/pages/gm-screen.ts";
import { getRowTotals } from "../support/pages/request-card.ts";
import { openSidebarTab } from "../support/pages/sidebar.ts";
import { getPromptTasks, getTaskPrompt } from "../support/pages/task-prompt.ts";
import { toggleMinimized } from "../support/pages/windows.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

test("a held Enter rolls for only one of a player's two characters", async ({ harness }) => {
  seedPartyWorld(harness, 2);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  await gm.evaluate(
    async (id) => void (await game.actors.getName("Ben").update({ ownership: { [id]: 3 } })),
    harness.getUserId("Player 1"),
  );
  await postRequest(harness, gm, { skill: "athletics", difficulty: 15 });
  await openSidebarTab(ana, "actors");
  await expect(getPromptTasks(ana)).toHaveCount(2);
  await ana.keyboard.press("j");
  await ana.keyboard.down("Enter");
  await expect(getButton(getTaskPrompt(ana), "Roll Athletics for Ben")).toBeFocused();
  // A second `down` is a repeat.
  await ana.keyboard.down("Enter");
  await ana.keyboard.up("Enter");
  await waitForChatRender(harness);
  await expect(getRowTotals(gm)).toHaveCount(1);
  await ana.keyboard.press("Space");
  await expect(getRowTotals(gm)).toHaveCount(2);
  expect(await ana.evaluate(() => testHost.coreKeyActions)).toEqual([]);
});

test("an approval is prompted while the GM screen is minimised", async ({ harness }) => {
  seedPartyWorld(harness, 1);
  const [gm, ana] = await joinGmAndPlayers(harness, 1, { collapsed: true });
  const screen = await openGmScreen(gm);
  await ana.evaluate(() => void game.user.character.rollCheck({ skill: "nimbleness", use: "grab-edge", dialog: true }));
  await ana.locator("form [type=submit]").click();
  await expect(getButton(screen, "Refuse")).toBeVisible();
  await expect(getTaskPrompt(gm)).toBeHidden();
  await toggleMinimized(screen);
  await expect(getButton(getTaskPrompt(gm), "Refuse")).toBeVisible();
});
