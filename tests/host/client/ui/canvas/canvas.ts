import { createStrictProxy } from "../../api-guards.ts";
import { watchDocuments } from "../document-hooks.ts";
import { createElement } from "../dom.ts";
import { getDragEventData } from "../drag-data.ts";
import { getScenePoint } from "./geometry.ts";
import { mapLayer, scheduleMapDraw } from "./map-layer.ts";
import { tokenHud } from "./token-hud.ts";
import { listenForTokenMovement } from "./token-movement.ts";
import { Token, controlledTokens } from "./token.ts";

const tokens = new Map();

// API: foundry.canvas.layers.TokenLayer.
const layer = createStrictProxy("canvas.tokens", {
  get: (id) => tokens.get(id),
  get placeables() {
    return [...tokens.values()];
  },
  get controlled() {
    return [...controlledTokens];
  },
  releaseAll() {
    for (const token of [...controlledTokens]) token.release();
  },
});

// With no scene to view, the canvas never becomes ready (wiki api/canvas.md).
export const canvas = createStrictProxy("canvas", { ready: false, scene: null, tokens: layer });

export const board = createElement("div", {
  id: "board",
  onclick: ({ target, altKey }) => target === board && !altKey && layer.releaseAll(),
  onpointerdown: () => tokenHud.rendered && tokenHud.close(),
  ondragover: (event) => event.preventDefault(),
  // api/functions/hookEvents.dropCanvasData
  ondrop(event) {
    event.preventDefault();
    const data = { ...getDragEventData(event), ...getScenePoint(board, event) };
    if (canvas.ready) Hooks.call("dropCanvasData", canvas, data, event);
  },
});

function addToken(document) {
  const token = createStrictProxy("Token", new Token(document));
  tokens.set(document.id, token);
  board.append(token.element);
  token.refresh();
}

function removeToken(token) {
  token.release();
  token.setTarget(false, { releaseOthers: false });
  token.element.remove();
  tokens.delete(token.id);
}

function syncToken(document) {
  if (document.parent !== canvas.scene) return;
  const token = tokens.get(document.id);
  if (!canvas.scene.tokens.has(document.id)) return token && removeToken(token);
  return token ? token.refresh() : addToken(document);
}

function refreshActorTokens(actor) {
  if (actor?.documentName !== "Actor") return;
  if (actor.isToken) return tokens.get(actor.token.id)?.refresh();
  for (const token of tokens.values()) if (token.document.actorId === actor.id) token.refresh();
}

function viewActiveScene() {
  const scene = game.scenes.find((candidate) => candidate.active) ?? null;
  if (scene === canvas.scene) return;
  for (const token of layer.placeables) removeToken(token);
  Object.assign(canvas, { scene, ready: Boolean(scene) });
  board.classList.toggle("ready", canvas.ready);
  scheduleMapDraw();
  if (!scene) return;
  for (const document of scene.tokens) addToken(document);
  Hooks.callAll("canvasReady", canvas);
}

export function startCanvas() {
  board.append(mapLayer);
  listenForTokenMovement(board);
  watchDocuments(["Wall", "Region", "RegionBehavior"], scheduleMapDraw);
  watchDocuments(["Scene"], viewActiveScene);
  watchDocuments(["Token"], syncToken);
  watchDocuments(["Actor"], refreshActorTokens);
  watchDocuments(["ActiveEffect"], (effect) => refreshActorTokens(effect.parent));
  viewActiveScene();
}
