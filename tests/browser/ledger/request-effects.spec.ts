import { postRequest } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { clickSectionButton } from "../support/pages/chat-log.ts";
import { getBoostButton } from "../support/pages/check-card.ts";
import {
  clickButton,
  fillAndBlur,
  getButton,
  getTextbox,
  startClickCounter,
  submitForm,
} from "../support/pages/controls.ts";
import {
  answerRequest,
  expandRow,
  getRequestCard,
  getRequestRow,
  getRowSummary,
} from "../support/pages/request-card.ts";
import { addRequestedCheck, openRequestDialog, sendRequest } from "../support/pages/request-dialog.ts";
import { getPrompt } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredActor } from "../support/server-state.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { PARTY_NAMES, seedPartyWorld } from "../support/worlds/party.ts";

/** For each of the first three members: its health, and then its statuses. */
const getPartyState = (harness) =>
  PARTY_NAMES.slice(0, 3).map((name) => {
    const { system, effects = [] } = getStoredActor(harness, name);
    return [system.health?.value ?? 10, ...effects.flatMap(({ statuses }) => statuses)].join(" ");
  });

test("a trap's damage and condition go to all who failed in one click, and follow a later Boost", async ({
  harness,
}) => {
  seedPartyWorld(harness, 3);
  const [gm, ana] = await joinGmAndPlayers(harness, 1);
  const dialog = await openRequestDialog(gm);
  await addRequestedCheck(dialog, "Athletics");
  await fillAndBlur(getTextbox(dialog, "Difficulty"), "15");
  await fillAndBlur(getTextbox(dialog, "Damage"), "2D6+1");
  await dialog.getByLabel("Condition").selectOption("prone");
  await dialog.getByLabel("Half on a success").check();
  await sendRequest(dialog);
  await answerRequest(harness, gm, ana, "Ana", [4, 5]);
  await harness.setDiceResults(gm, [9, 9, 1, 1, 4, 2]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummary(ana, "Cy")).toContainText("Failure");
  expect(harness.getReceivedText(ana), "the effect is the GM's until it is rolled").not.toMatch(/2d6|onFailure/);

  const getClickCount = await startClickCounter(gm);
  await clickButton(getRequestCard(gm), "Apply to all");
  await pollValue(() => getPartyState(harness)).toEqual(["3 prone", "7", "3 prone"]);
  expect(await getClickCount()).toBe(1);
  await expect(getRequestCard(ana).locator(".apt-request-effect")).toHaveText(
    /On a failure: 2d6 \+ 1 damage, Prone. Half on a success. 4 2 = 7\s*$/,
  );

  await getBoostButton(getRequestRow(ana, "Ana")).click();
  await pollValue(() => getPartyState(harness)).toEqual(["10", "7", "3 prone"]);
  await clickButton(await expandRow(gm, "Cy"), /Apply half/);
  await pollValue(() => getPartyState(harness)).toEqual(["10", "7", "7 prone"]);
  await clickButton(getRequestCard(gm), "Apply to all");
  await pollValue(() => getPartyState(harness)).toEqual(["7", "7", "7 prone"]);
  await clickButton(getRequestCard(gm), "Undo for all");
  await pollValue(() => getPartyState(harness)).toEqual(["10", "10", "10"]);
});

test("the GM adds damage to a request after its rolls, and replacing it undoes it", async ({ harness }) => {
  seedPartyWorld(harness, 3);
  const [gm] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { save: "reflex", difficulty: 15 });
  await harness.setDiceResults(gm, [1, 1, 9, 9, 1, 1]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummary(gm, "Cy")).toContainText("Failure");
  await expect(getButton(getRequestCard(gm), "Apply to all who failed")).toHaveCount(0);
  for (const [damage, expected] of [
    ["4", ["6", "10", "6"]],
    ["3", ["7", "10", "7"]],
  ] as const) {
    await clickSectionButton(getRequestCard(gm), "More", "Damage or condition on a failure");
    await getTextbox(getPrompt(gm), "Damage").fill(damage);
    await submitForm(getPrompt(gm));
    await pollValue(() => getPartyState(harness)).toEqual(["10", "10", "10"]);
    await clickButton(getRequestCard(gm), "Apply to all who failed");
    await pollValue(() => getPartyState(harness)).toEqual(expected);
  }
});

test("a successful row's scale multiplies its half damage", async ({ harness }) => {
  seedPartyWorld(harness, 3);
  const [gm] = await joinGmAndPlayers(harness, 1);
  await postRequest(harness, gm, { save: "reflex", difficulty: 15 });
  await clickSectionButton(getRequestCard(gm), "More", "Damage or condition on a failure");
  await getTextbox(getPrompt(gm), "Damage").fill("4");
  await getPrompt(gm).getByLabel("Half on a success").check();
  await submitForm(getPrompt(gm));
  await harness.setDiceResults(gm, [1, 1, 9, 9, 1, 1]);
  await clickButton(getRequestCard(gm), "Roll for the rest");
  await expect(getRowSummary(gm, "Ben")).toContainText("Success");
  const row = await expandRow(gm, "Ben");
  for (const [name, expectedHealth, isPressed] of [
    [/Apply double/, "6", true],
    [/Apply double/, "8", false],
    [/Apply half/, "9", true],
  ] as const) {
    await clickButton(row, name);
    await pollValue(() => getPartyState(harness)).toEqual(["10", expectedHealth, "10"]);
    await expect(getButton(row, name)).toHaveAttribute("aria-pressed", String(isPressed));
  }
});
