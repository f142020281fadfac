/** `@Embed[Item.x]` of an obstacle: its panel in a journal, kept up to date. */
import { ObstacleData } from "../../data/item/obstacle.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { getOwnProperty } from "../../rules/validation/fields.ts";
import { getErrorMessage, reportError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { findObstacle } from "../../world/obstacles.ts";
import { dispatchAction, findClosestTarget } from "../api/actions.ts";
import { blurAfterPointerUse, isolateControlKeys } from "../api/keyboard.ts";
import { morphElement } from "../api/morphing-application.ts";
import { ChatCard } from "../chat/chat-card.ts";
import { OBSTACLE_ACTIONS } from "./panel-actions.ts";
import { type ObstaclePanelContext, prepareObstaclePanelContext } from "./panel-context.ts";

const ROOT_CLASS = "apt-obstacle-embed";

interface EmbedContext {
  panel: ObstaclePanelContext | null;
  /** Shown if `panel` is null. If it is empty, the embed is hidden. */
  notice: string;
}

/** The Item of each mounted embed, by its root element. */
const mountedEmbeds = new Map<HTMLElement, Item.Implementation>();
const boundRoots = new WeakSet<HTMLElement>();

/** @param isShown A player is notified of a deletion only if the embed was visible to them. */
function formatNotice(item: Item.Implementation, isShown: boolean): string {
  const { user, items } = getGame();
  const { name, system, pack, parent } = item;
  const isDeleted = !pack && !parent && !items.has(item.id ?? "");
  if (isDeleted) return user.isGM || isShown ? localize("Error.ObstacleGone") : "";
  if (!user.isGM) return "";
  const error = system instanceof ObstacleData && system.parsed instanceof FieldError ? system.parsed : null;
  const reason = error
    ? localize("ObstacleSheet.Invalid", { why: getErrorMessage(error) })
    : localize(pack ? "Error.ObstacleInCompendium" : "ObstacleSheet.OnActor");
  return `${name}: ${reason}`;
}

async function renderEmbed(root: HTMLElement, item: Item.Implementation): Promise<void> {
  await ChatCard.partialsLoaded;
  const obstacle = findObstacle(item.uuid);
  const panel = obstacle && prepareObstaclePanelContext(obstacle);
  const context: EmbedContext = { panel, notice: panel ? "" : formatNotice(item, !root.hidden) };
  const html = await foundry.applications.handlebars.renderTemplate(getTemplatePath("item/obstacle-embed"), {
    ...context,
  });
  morphElement(root, html.trim());
}

function bindEmbedListeners(root: HTMLElement): void {
  isolateControlKeys(root);
  blurAfterPointerUse(root);
  root.addEventListener("click", (event) => {
    const control = findClosestTarget(event, "[data-action]");
    if (!control || !root.contains(control)) return;
    // The window that contains the embed would dispatch the action too.
    event.stopPropagation();
    void dispatchAction(getOwnProperty(OBSTACLE_ACTIONS, control.dataset.action ?? ""), null, event, control);
  });
  // Foundry disables every button in a journal that the user cannot edit. The panel itself disables none.
  new MutationObserver(() => {
    for (const button of root.querySelectorAll("button[disabled]")) button.removeAttribute("disabled");
  }).observe(root, { subtree: true, attributeFilter: ["disabled"] });
}

function removeDisconnectedEmbeds(): void {
  for (const root of mountedEmbeds.keys()) if (!root.isConnected) mountedEmbeds.delete(root);
}

/**
 * The element is empty until it is mounted, because enriched HTML can be stored and shown to another user. It is a
 * `<document-embed>`, so that Foundry adds no caption with the name of a hidden obstacle.
 */
export function createObstacleEmbed(): HTMLElement {
  const embed = document.createElement("document-embed");
  // The HTML parser would move a block element out of an embed that is inside a paragraph.
  embed.append(
    Object.assign(document.createElement("span"), { className: `${SYSTEM_ID} ${ROOT_CLASS}`, hidden: true }),
  );
  return embed;
}

/** Call each time that `embed`, from `createObstacleEmbed`, is connected to a document. */
export function mountObstacleEmbed(embed: HTMLElement, item: Item.Implementation): void {
  const root = embed.querySelector<HTMLElement>(`.${ROOT_CLASS}`);
  if (!root) return;
  removeDisconnectedEmbeds();
  if (!boundRoots.has(root)) bindEmbedListeners(root);
  boundRoots.add(root);
  mountedEmbeds.set(root, item);
  renderEmbed(root, item).catch(reportError);
}

/** @param uuid The UUID of the Item that has changed. If omitted, every embed is rendered. */
export function refreshObstacleEmbeds(uuid?: string): void {
  removeDisconnectedEmbeds();
  for (const [root, item] of mountedEmbeds)
    if (uuid === undefined || item.uuid === uuid) renderEmbed(root, item).catch(reportError);
}
