import { watchDocuments } from "../document-hooks.ts";
import { createButton, createElement } from "../dom.ts";

async function addControlledTokens() {
  const { scene, tokens } = canvas;
  if (!tokens.controlled.length) return void ui.notifications.warn("Select a token first.");
  const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true }));
  const newCombatants = tokens.controlled
    .filter((token) => !combat.combatants.some(({ tokenId }) => tokenId === token.id))
    .map(({ id, document }) => ({ tokenId: id, sceneId: scene.id, actorId: document.actorId }));
  await combat.createEmbeddedDocuments("Combatant", newCombatants);
}

// The tracker's die calls `Combat#rollInitiative` with that combatant's id (API: foundry.documents.Combat).
function renderCombatant({ id, name, initiative, isOwner }) {
  const rollButton = createButton("Roll", () => game.combat.rollInitiative([id]), { "data-action": "rollInitiative" });
  return createElement(
    "li",
    { class: "combatant", "data-combatant-id": id },
    createElement("span", { class: "token-name" }, name),
    createElement(
      "span",
      { class: "token-initiative" },
      initiative === null ? isOwner && rollButton : String(initiative),
    ),
  );
}

export function createCombatTracker() {
  const list = createElement("ol", { class: "combat-tracker plain" });
  const addButton = createButton("Add selected tokens", addControlledTokens, { "data-action": "addCombatants" });
  const nextRoundButton = createButton("Next round", () => game.combat?.nextRound(), { "data-action": "nextRound" });
  const nextTurnButton = createButton("Next turn", () => game.combat?.nextTurn(), { "data-action": "nextTurn" });
  const endButton = createButton("End combat", () => game.combat?.delete(), { "data-action": "endCombat" });
  const gmButtons = game.user.isGM ? [nextTurnButton, nextRoundButton, endButton] : [];
  const element = createElement("section", {}, game.user.isGM && addButton, list, ...gmButtons);
  const refresh = () => {
    const combatants = game.combat?.combatants.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
    combatants.sort((a, b) => (b.initiative ?? -1e9) - (a.initiative ?? -1e9));
    list.replaceChildren(...combatants.map(renderCombatant));
  };
  watchDocuments(["Combat", "Combatant"], () => !element.hidden && refresh());
  return { element, refresh };
}
