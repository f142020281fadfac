/** The controls that Foundry's configuration windows and token HUD get for an obstacle. */
import { ObstacleDialog } from "../applications/obstacles/obstacle-dialog.ts";
import { isApproachOpen, listApproaches } from "../checks/attempts.ts";
import { ObstacleData } from "../data/item/obstacle.ts";
import { reportError } from "../utils/errors.ts";
import { compareByName, localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import {
  OBSTACLE_FLAG_PATH,
  type Placement,
  canSeeObstacle,
  findObstacle,
  getPlacementLink,
  isObstacleRevealed,
} from "../world/obstacles.ts";

const CONTROL_CLASS = "apt-placement-control";

function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Empty if `placement` has no valid obstacle. */
function createOpenButton(placement: Placement, className = ""): HTMLButtonElement[] {
  const obstacle = findObstacle(placement.uuid);
  if (!obstacle) return [];
  const label = localize("Obstacle.Open", { name: obstacle.item.name });
  const icon = createElement("i", { className: "fa-solid fa-dungeon", ariaHidden: "true" });
  const button = createElement("button", { type: "button", className, ariaLabel: label }, icon);
  button.dataset.tooltipText = label;
  button.addEventListener("click", () => void ObstacleDialog.open(obstacle.uuid).catch(reportError));
  return [button];
}

function createObstacleSelect(placement: Placement): HTMLSelectElement {
  const link = getPlacementLink(placement);
  const choices: { uuid: string; name: string }[] = getGame()
    .items.filter(({ system }) => system instanceof ObstacleData)
    .sort(compareByName);
  if (link !== "" && !choices.some(({ uuid }) => uuid === link))
    choices.unshift({ uuid: link, name: localize("Map.Deleted") });
  const options = [{ uuid: "", name: localize("Map.None") }, ...choices].map(({ uuid, name }) =>
    createElement("option", { value: uuid, defaultSelected: uuid === link }, name),
  );
  const select = createElement("select", { id: `apt-placement-${foundry.utils.randomID()}` }, ...options);
  // Only a changed value is submitted, because one form can update several selected walls.
  select.addEventListener("change", () => (select.name = OBSTACLE_FLAG_PATH));
  return select;
}

/** Inserts a form group of `children` after the field `anchorName`, replacing the one from an earlier render. */
function insertFormGroup(root: HTMLElement, anchorName: string, children: HTMLElement[]): void {
  root.querySelector(`.${CONTROL_CLASS}`)?.remove();
  const group = createElement("div", { className: `form-group ${CONTROL_CLASS}` }, ...children);
  const anchor = root.querySelector(`[name="${anchorName}"]`)?.closest(".form-group");
  if (anchor) anchor.after(group);
  else root.querySelector(".form-footer")?.before(group);
}

/** Adds the obstacle field to the configuration of a wall or a token. */
export function addObstacleField(placement: Placement, root: HTMLElement): void {
  if (!getGame().user.isGM || root.classList.contains("placeable-palette")) return;
  const isWall = placement.documentName === "Wall";
  const select = createObstacleSelect(placement);
  insertFormGroup(root, isWall ? "door" : "disposition", [
    createElement("label", { htmlFor: select.id }, localize("Obstacle.Title")),
    createElement("div", { className: "form-fields" }, select, ...createOpenButton(placement)),
    createElement("p", { className: "hint" }, localize(isWall ? "Map.DoorHint" : "Map.TokenHint")),
  ]);
}

/** Adds the obstacle's state and its button to the configuration of a Region's behaviour. */
export function addBehaviorButton(behavior: RegionBehavior.Implementation, root: HTMLElement): void {
  const obstacle = findObstacle(behavior.uuid);
  if (!obstacle || !getGame().user.isGM) return root.querySelector(`.${CONTROL_CLASS}`)?.remove();
  insertFormGroup(root, "system.obstacle", [
    createElement("label", {}, obstacle.item.name),
    createElement("div", { className: "form-fields" }, ...createOpenButton(behavior)),
  ]);
}

/** Whether this user may open the obstacle of `token`. */
function canOpenTokenObstacle(token: TokenDocument.Implementation): boolean {
  const obstacle = findObstacle(token.uuid);
  return obstacle !== null && canSeeObstacle(obstacle);
}

export function addHudButton(token: TokenDocument.Implementation, root: HTMLElement): void {
  root.querySelector(`.${CONTROL_CLASS}`)?.remove();
  if (canOpenTokenObstacle(token))
    root.querySelector(".col.left")?.append(...createOpenButton(token, `control-icon ${CONTROL_CLASS}`));
}

/** A player has no HUD for another's token, so targeting it opens its obstacle, if an approach is open. */
export function openTargetedObstacle(token: TokenDocument.Implementation): void {
  const obstacle = findObstacle(token.uuid);
  if (obstacle && isObstacleRevealed(obstacle) && listApproaches(obstacle).some((each) => isApproachOpen(each)))
    ObstacleDialog.open(obstacle.uuid).catch(reportError);
}
