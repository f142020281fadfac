import { createNpc } from "./support/builders/actors.ts";
import { createColumnScene } from "./support/builders/scenes.ts";
import { expect, test } from "./support/harness.ts";
import { getBonus, getSkillById, openTokenSheet } from "./support/pages/actor-sheet.ts";
import { clickButton, getAction } from "./support/pages/controls.ts";
import { getStoredActor } from "./support/server-state.ts";

test(
  "a subject and an adjustment that an unlinked token inherits stay removed",
  { tag: "@v13" },
  async ({ harness }) => {
    const kryx = {
      adjustments: { "skill:stealth": 3 },
      subjects: { sailing: { skill: "lore", name: "Sailing", rank: "capable", ability: "", adjustment: 1 } },
    };
    harness.seedWorld({ actors: [createNpc("Guard", { kryx })], ...createColumnScene("Guard") });
    const gm = await harness.joinAs("Gamemaster");
    const sheet = await openTokenSheet(gm, "Guard");
    await expect(getBonus(getSkillById(sheet, "stealth"))).toHaveText("+3");
    await clickButton(sheet, "Uses of Lore (Sailing)");
    await clickButton(sheet, "Delete Lore (Sailing)");
    await clickButton(gm, "Yes");
    await clickButton(sheet, "Gear and effects");
    await clickButton(sheet, "Remove Stealth");
    await harness.waitForIdle();

    await harness.reloadPage(gm);
    const reloadedSheet = await openTokenSheet(gm, "Guard");
    await expect(getBonus(getSkillById(reloadedSheet, "stealth"))).toHaveText("+0");
    await expect(getSkillById(reloadedSheet, "lore", "Sailing")).toHaveCount(0);
    await expect(getAction(reloadedSheet, "deleteAdjustment")).toHaveCount(0);
    const subjects = await gm.evaluate(
      () => game.aptitude.characterOf(canvas.scene.tokens.getName("Guard").actor).subjects,
    );
    expect(subjects).toEqual([]);
    expect(getStoredActor(harness, "Guard").system.kryx).toMatchObject(kryx);
  },
);
