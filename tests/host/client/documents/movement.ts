// Token movement and the Region events that it causes: api/variables/CONST.REGION_EVENTS; foundryvtt#11627, #12162.
import { randomID } from "../../server/kinds.ts";
import { Hooks } from "../hooks.ts";
import { REGION_EVENTS } from "./region.ts";

const { TOKEN_ENTER, TOKEN_EXIT, TOKEN_MOVE_IN, TOKEN_MOVE_OUT } = REGION_EVENTS;

/** The movement that this client is making for each token, as `{ isStopped }`. */
const activeMovements = new WeakMap();

const getPosition = ({ x, y, elevation }) => ({ x, y, elevation });
const listListeners = (region, eventName) => region.behaviors.filter((each) => each.active && each.hasEvent(eventName));

/** The position after each grid space from `origin` to `destination`. */
export function listSteps(origin, destination, gridSize) {
  const [deltaX, deltaY] = [destination.x - origin.x, destination.y - origin.y];
  const stepCount = Math.max(1, Math.ceil(Math.max(Math.abs(deltaX), Math.abs(deltaY)) / gridSize));
  return Array.from({ length: stepCount }, (_, index) => ({
    ...destination,
    x: Math.round(origin.x + (deltaX * (index + 1)) / stepCount),
    y: Math.round(origin.y + (deltaY * (index + 1)) / stepCount),
  }));
}

/** The path is split wherever it crosses the border of a Region whose behaviour handles `tokenMoveIn`. */
function listCheckpoints(token, destination) {
  const regions = token.parent.regions.filter((region) => listListeners(region, TOKEN_MOVE_IN).length > 0);
  const steps = listSteps(token, destination, token.parent.grid.size);
  const crossesBorder = (from, to) =>
    regions.some((region) => token.testInsideRegion(region, from) !== token.testInsideRegion(region, to));
  return steps.filter((step, index) => index === steps.length - 1 || crossesBorder(steps[index - 1], step));
}

/** `TokenDocument#move`. Resolves to false if the movement was stopped or cancelled. */
export async function moveToken(token, waypoints) {
  const movement = { isStopped: false };
  activeMovements.set(token, movement);
  for (const waypoint of [waypoints].flat()) {
    for (const checkpoint of listCheckpoints(token, { ...getPosition(token), ...waypoint })) {
      if (!(await token.update(checkpoint, { diff: false })) || movement.isStopped) return false;
    }
  }
  return true;
}

/** `TokenDocument#stopMovement`. Only the user who started a movement can stop it (foundryvtt#11728). */
export function stopTokenMovement(token) {
  if (!token._movementUser?.isSelf) throw new Error("Only the user who moved the token can stop its movement");
  const movement = activeMovements.get(token);
  if (movement) movement.isStopped = true;
  return true;
}

/** Adds the movement that `changes` makes to the update's `options`, which every client receives. */
export function recordMovement(token, changes, options) {
  if (!["x", "y", "elevation"].some((key) => key in changes)) return;
  options._movement = { ...options._movement, [token.id]: { id: randomID(), origin: getPosition(token) } };
}

/** Calls the handlers of each Region that the update entered or left. Runs on every client. */
export function dispatchRegionEvents(token, options, userId) {
  const recorded = options._movement?.[token.id];
  if (!recorded) return;
  const user = (token._movementUser = game.users.get(userId));
  const data = { token, movement: { ...recorded, destination: getPosition(token) } };
  for (const region of token.parent.regions) {
    const isInside = token.testInsideRegion(region);
    if (isInside === token.testInsideRegion(region, recorded.origin)) continue;
    for (const name of isInside ? [TOKEN_ENTER, TOKEN_MOVE_IN] : [TOKEN_MOVE_OUT, TOKEN_EXIT]) {
      for (const { system } of listListeners(region, name)) {
        Promise.resolve(system.constructor.events[name].call(system, { name, data, region, user })).catch((error) =>
          Hooks.onError("RegionBehavior", error, { log: "error" }),
        );
      }
    }
  }
}
