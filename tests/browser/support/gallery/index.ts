import type { TestHarness } from "../harness.ts";
import { RECOVERY_DIALOG_SELECTOR, getRecoveryDialog } from "../pages/recovery-dialog.ts";
import { closeWindow } from "../pages/windows.ts";
import { visitCards, visitUndecryptableCards } from "./cards.ts";
import { ENEMY_ID, Gallery, type GalleryVisitor, type Ruleset } from "./gallery.ts";
import { visitObstacleSheet } from "./obstacle-sheet.ts";
import { visitCommonWindows, visitGmScreen, visitRulesetWindows, visitSelfCheck } from "./windows.ts";

export const GALLERY_TIMEOUT_MS = 300_000;

/** Shows `visitor` every window and every kind of card. No control is located by its text, so any language works. */
export async function visitGallery(harness: TestHarness, ruleset: Ruleset, visitor: GalleryVisitor) {
  const gallery = new Gallery(harness, ruleset, visitor);
  gallery.seedWorld();
  [gallery.gm, gallery.player] = await Promise.all([gallery.joinAs("Gamemaster"), gallery.joinAs("Player 1")]);
  const { gm } = gallery;
  await visitRulesetWindows(gallery);

  // The first secret check generates the key, which the recovery dialog shows.
  await harness.setDiceResults(gm, ruleset === "kryx" ? [2, 2] : [4]);
  await gm.evaluate(
    async (id) => void (await game.actors.get(id).rollCheck({ skill: "athletics", secret: true })),
    ENEMY_ID,
  );
  if (ruleset === "kryx") {
    await gm.evaluate(() => void new (game.settings.menus.get("aptitude.recovery").type)().render({ force: true }));
    await gallery.inspect(gm, RECOVERY_DIALOG_SELECTOR, "recovery dialog");
    await closeWindow(getRecoveryDialog(gm));
  }

  if (ruleset === "kryx") await visitCommonWindows(gallery);
  if (ruleset === "kryx") await visitObstacleSheet(gallery);
  if (ruleset === "graded") await visitSelfCheck(gallery);
  await visitCards(gallery);
  await visitGmScreen(gallery);
  if (ruleset === "kryx") await visitUndecryptableCards(gallery);
}
