import { createCharacter, createCondition } from "../support/builders/actors.ts";
import { createConditionItem, createSkillItem } from "../support/builders/items.ts";
import { createPlayers } from "../support/builders/worlds.ts";
import { rollAndGetCard } from "../support/dice.ts";
import { rollCheck } from "../support/game-api.ts";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { openSkillDialog } from "../support/pages/actor-sheet.ts";
import { getCard } from "../support/pages/chat-log.ts";
import { getConsequenceButton, getModifiers } from "../support/pages/check-card.ts";
import { getStatusNames, openConditionEditor, openConditionsDialog } from "../support/pages/conditions-dialog.ts";
import { clickButton, fillAndBlur } from "../support/pages/controls.ts";
import {
  addEditorSection,
  fillEditor,
  getEditorField,
  getItemSheet,
  setEditorOption,
} from "../support/pages/item-sheet.ts";
import { getNotifications } from "../support/pages/notifications.ts";
import { createFromSidebar } from "../support/pages/sidebar.ts";
import { closeWindow } from "../support/pages/windows.ts";
import { pollValue } from "../support/polling.ts";
import { joinAsWrenWithGm, joinGm } from "../support/users.ts";

const SEASICK = { id: "seasick", effects: [{ id: "all", kind: "bonus", value: -3, selectors: ["all"] }] };

function seedWorld(harness: TestHarness, wrenOverrides: Record<string, unknown> = {}, items: object[] = []) {
  harness.seedWorld({
    actors: [createCharacter("Wren", {}, wrenOverrides)],
    users: createPlayers(["Wren"]),
    settings: { "aptitude.ruleset": "kryx" },
    items,
  });
}

test("a built-in condition is edited from the list, reaches a player's dialog, and is restored", async ({
  harness,
}) => {
  seedWorld(harness, { effects: [createCondition("prone")] });
  const { gm, player, sheet } = await joinAsWrenWithGm(harness);
  await openConditionsDialog(gm);
  const editor = await openConditionEditor(gm, "Prone");
  await expect(editor).toContainText("It replaces the built-in condition.");
  await closeWindow(editor);
  await pollValue(() => harness.world.items).toEqual([]);

  await openConditionEditor(gm, "Prone");
  await addEditorSection(editor, "effects");
  await fillEditor(editor, { "effects.0.label": "crawling", "effects.0.kind": "Bonus" });
  await expect(getEditorField(editor, "effects.0.value")).toContainText("is required");
  await fillEditor(editor, { "effects.0.value": "−2" });
  await addEditorSection(editor, "incomingEffects");
  await addEditorSection(editor, "eachTurn");
  await setEditorOption(editor, "includes", "Blinded");
  await expect(editor.getByRole("alert")).toHaveCount(0);
  await expectLocalized(harness);
  await closeWindow(editor);
  await harness.waitForIdle();
  const dialog = await openSkillDialog(sheet, "athletics");
  await expect(dialog.getByLabel("Prone (crawling) −2")).toBeChecked();
  await expect(dialog.getByLabel("Fails: Blinded (needs sight)")).not.toBeChecked();
  await closeWindow(dialog);

  await clickButton(await openConditionEditor(gm, "Prone"), "Restore the built-in condition");
  await clickButton(gm, "Yes");
  await pollValue(() => harness.world.items).toEqual([]);
  await harness.waitForIdle();
  const card = await rollAndGetCard(harness, player, [5, 5], () => rollCheck(player, { skill: "athletics" }));
  await expect(getModifiers(card)).toHaveText([/Strength/]);
});

test(
  "the status effects follow the world's conditions, whose names stay text",
  { tag: "@v13" },
  async ({ harness }) => {
    seedWorld(harness);
    const { gm, player, sheet } = await joinAsWrenWithGm(harness);
    await createFromSidebar(gm, "items", "<b>Seasick</b>", "condition");
    const editor = getItemSheet(gm);
    await fillEditor(editor, { id: "seasick" });
    await pollValue(() => getStatusNames(player)).toMatchObject({ seasick: "‹b›Seasick‹/b›", prone: "Prone" });
    await player.evaluate(async () => void (await game.user.character.toggleStatusEffect("seasick")));
    await expect(sheet).toContainText("<b>Seasick</b>");

    await fillAndBlur(editor.getByLabel("Name", { exact: true }), "APTITUDE.Condition.dead");
    await pollValue(() => getStatusNames(player)).toMatchObject({ seasick: "APTITUDE.Condition.dead\u2060" });
    await gm.evaluate(async () => void (await game.items.contents[0].delete()));
    await pollValue(() => getStatusNames(player)).not.toHaveProperty("seasick");
  },
);

test("an actor's Item and a world Item that a player owns define no condition", async ({ harness }) => {
  const ownedItem = { ...createConditionItem("Cursed", { id: "cursed" }), ownership: { default: 3 } };
  seedWorld(harness, { items: [createConditionItem("Seasick", SEASICK)] }, [
    ownedItem,
    createConditionItem("Soaked", { id: "soaked" }),
  ]);
  const gm = await joinGm(harness);
  const ids = await gm.evaluate(() => game.aptitude.rulesets.kryx.conditions.map(({ id }) => id));
  expect(ids.filter((id) => ["cursed", "seasick", "soaked"].includes(id))).toEqual(["soaked"]);
});

test("deleting a condition leaves the skill, the card and the actor that name it working", async ({ harness }) => {
  const outcomes = [{ id: "sick", text: "You heave.", consequences: [{ type: "condition", condition: "seasick" }] }];
  seedWorld(harness, { effects: [createCondition("seasick")] }, [
    createConditionItem("Green at the gills", SEASICK),
    createSkillItem("Sailing", { id: "sailing", always: { outcomes } }),
  ]);
  const { gm, player } = await joinAsWrenWithGm(harness);
  const rollSailing = () => rollAndGetCard(harness, player, [5, 5], () => rollCheck(player, { skill: "sailing" }));
  await expect(getConsequenceButton(await rollSailing(), "sick")).toHaveText("Green at the gills");

  await gm.evaluate(async () => void (await game.items.getName("Green at the gills").delete()));
  await harness.reloadPage(player);
  await expect(getModifiers(getCard(player))).toContainText(["Green at the gills −3"]);
  await player.evaluate(async () => void (await game.user.character.setConditionLevel("seasick", 0)));
  const card = await rollSailing();
  await expect(getModifiers(card)).toHaveText([/Strength/]);
  await getConsequenceButton(card, "sick").click();
  await harness.waitForIdle();
  await expect(getNotifications(player)).toHaveCount(0);
});
