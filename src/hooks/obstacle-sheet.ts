import { ObstacleSheet } from "../applications/obstacle-sheet/obstacle-sheet.ts";
import { refreshObstacleEmbeds } from "../applications/obstacles/obstacle-embed.ts";
import { onSettingChange } from "../settings.ts";
import { onRulesChange } from "../world/catalogue.ts";
import { getPresentParty } from "../world/party.ts";

function renderSheetsAndEmbeds(): void {
  ObstacleSheet.renderAll();
  refreshObstacleEmbeds();
}

/** The odds depend on the party's actors, and on their Items and effects. */
function renderPartyOdds({ uuid }: { uuid: string | null }): void {
  const isSheetOpen = [...foundry.applications.instances.values()].some((window) => window instanceof ObstacleSheet);
  if (isSheetOpen && getPresentParty().some(({ actor }) => uuid?.startsWith(actor.uuid))) ObstacleSheet.renderAll();
}

/** Keeps obstacle sheets and journal embeds up to date. Call during `init`. */
export function registerObstacleSheetHooks(): void {
  for (const hook of ["updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ uuid }: Item.Implementation) => refreshObstacleEmbeds(uuid));
  Hooks.on("updateActor", renderPartyOdds);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, renderPartyOdds);
    Hooks.on(`${verb}ActiveEffect`, renderPartyOdds);
  }
  // Who has tried an approach depends on the selected token, or else on the assigned character.
  Hooks.on("controlToken", renderSheetsAndEmbeds);
  Hooks.on("updateUser", renderSheetsAndEmbeds);
  onRulesChange(renderSheetsAndEmbeds);
  onSettingChange((name) => {
    if (name === "party" || name === "veilNumbers") renderSheetsAndEmbeds();
  });
}
