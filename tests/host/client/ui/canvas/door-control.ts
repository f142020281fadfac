import { createIconButton } from "../dom.ts";
import { SCALE } from "./geometry.ts";

const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
const SECRET = 2;
const STATE_LABELS = ["Closed door", "Open door", "Locked door"];
const STATE_ICONS = ["fa-door-closed", "fa-door-open", "fa-lock"];

/** api/classes/foundry.canvas.containers.DoorControl; articles/walls. `wall` is the placeable. */
export class DoorControl {
  constructor(wall) {
    this.wall = wall;
  }

  /** Vision is not modelled. */
  get isVisible() {
    return game.user.isGM || this.wall.document.door !== SECRET;
  }

  /** Not in Foundry: returns the icon as a button. */
  _renderElement() {
    const { id, c, door, ds } = this.wall.document;
    const label = `${STATE_LABELS[ds]}${door === SECRET ? " (secret)" : ""}`;
    return createIconButton(`fa-solid ${STATE_ICONS[ds]}`, label, (event) => this._onMouseDown(event), {
      class: door === SECRET ? "door-control secret" : "door-control",
      "data-wall-id": id,
      style: `left: ${((c[0] + c[2]) / 2) * SCALE}px; top: ${((c[1] + c[3]) / 2) * SCALE}px`,
      oncontextmenu: (event) => {
        event.preventDefault();
        this._onRightDown(event);
      },
    });
  }

  _onMouseDown() {
    const { document } = this.wall;
    if (document.ds === LOCKED || !game.user.can("WALL_DOORS") || (game.paused && !game.user.isGM)) return false;
    return document.update({ ds: document.ds === OPEN ? CLOSED : OPEN });
  }

  _onRightDown() {
    const { document } = this.wall;
    if (!game.user.isGM || document.ds === OPEN) return undefined;
    return document.update({ ds: document.ds === LOCKED ? CLOSED : LOCKED });
  }
}
