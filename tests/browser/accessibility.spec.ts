import { auditAccessibility } from "./support/accessibility.ts";
import { RULESETS } from "./support/builders/worlds.ts";
import { rollAndGetCard } from "./support/dice.ts";
import { GALLERY_TIMEOUT_MS, visitGallery } from "./support/gallery/index.ts";
import { expect, test } from "./support/harness.ts";
import { getCheckDialog } from "./support/pages/check-dialog.ts";
import { getButton, getSubmitButton } from "./support/pages/controls.ts";
import { joinAsWren } from "./support/users.ts";
import { seedDefaultWorld } from "./support/worlds/default.ts";

test("a skill can be focused and rolled by keyboard, and the result is announced", async ({ harness }) => {
  seedDefaultWorld(harness);
  const { player, sheet } = await joinAsWren(harness);
  const athletics = getButton(sheet, "Roll Athletics");
  // With no control focused, Tab cycles tokens.
  await sheet.getByRole("searchbox").focus();
  const isFocused = () => athletics.evaluate((control) => control === document.activeElement);
  for (let pressCount = 0; pressCount < 120 && !(await isFocused()); pressCount++) await player.keyboard.press("Tab");
  await expect(athletics).toBeFocused();
  await expect(athletics).not.toHaveCSS("outline-style", "none");
  await rollAndGetCard(harness, player, [7, 6], () => player.keyboard.press("Enter"));
  await expect(player.getByRole("status")).toHaveText("Wren: Athletics, 18. Reaches Medium");
  await expect(athletics).toBeFocused();

  await player.keyboard.press("Shift+Enter");
  await expect(getSubmitButton(getCheckDialog(player))).toBeFocused();
  await rollAndGetCard(harness, player, [1, 2], () => player.keyboard.press("Enter"));
  await expect(player.getByRole("status")).toHaveText("Wren: Athletics, 8. Reaches Very easy");
  await expect(athletics).toBeFocused();
});

for (const ruleset of RULESETS) {
  test(`${ruleset}: every window and card passes axe in both themes, has focus rings and has no animation`, async ({
    harness,
  }) => {
    test.setTimeout(GALLERY_TIMEOUT_MS);
    await visitGallery(harness, ruleset, { inspect: auditAccessibility });
  });
}
