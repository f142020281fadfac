// Dragging a token moves every selected token, and walls stop a player's (articles/tokens; articles/walls).
import { listSteps } from "../../documents/movement.ts";
import { crossesSegment, getScenePoint } from "./geometry.ts";
import { controlledTokens } from "./token.ts";

const OPEN = 1;

function isBlocked(token, position) {
  const [from, to] = [token.getCenterPoint(), token.getCenterPoint(position)];
  const isObstructing = ({ move, door, ds }) => move > 0 && !(door > 0 && ds === OPEN);
  return !game.user.isGM && token.parent.walls.some((wall) => isObstructing(wall) && crossesSegment(from, to, wall.c));
}

/** Moves the selected tokens by the whole grid spaces from `origin` to `point`. */
function moveControlledTokens(origin, point) {
  const { size } = canvas.scene.grid;
  const [offsetX, offsetY] = ["x", "y"].map((axis) => Math.round((point[axis] - origin[axis]) / size) * size);
  if (offsetX === 0 && offsetY === 0) return;
  for (const { document: token } of controlledTokens) {
    const steps = listSteps(token, { x: token.x + offsetX, y: token.y + offsetY }, size);
    const destination = steps.findLast((step) => !isBlocked(token, step));
    if (destination) token.move(destination);
  }
}

/** The browser follows a drag with a click on the board, which would release the selection. */
function suppressClick() {
  const stopEvent = (event) => event.stopPropagation();
  window.addEventListener("click", stopEvent, { capture: true });
  setTimeout(() => window.removeEventListener("click", stopEvent, { capture: true }));
}

export function listenForTokenMovement(board) {
  let drag = null;
  board.addEventListener("pointerdown", (event) => {
    const token = canvas.tokens.get(event.target.closest(".token")?.dataset.tokenId);
    drag = event.button === 0 && token?.isOwner ? { token, origin: getScenePoint(board, event) } : null;
  });
  board.addEventListener("pointerup", (event) => {
    const finishedDrag = drag;
    drag = null;
    const [firstToken] = controlledTokens;
    if (finishedDrag && !finishedDrag.token.element.contains(event.target)) {
      if (!finishedDrag.token.controlled) finishedDrag.token.element.click();
      moveControlledTokens(finishedDrag.origin, getScenePoint(board, event));
      suppressClick();
      // Not in Foundry: an Alt-click on an empty space moves the selected tokens there.
    } else if (event.altKey && event.target === board && firstToken) {
      moveControlledTokens(firstToken.document.getCenterPoint(), getScenePoint(board, event));
    }
  });
}
