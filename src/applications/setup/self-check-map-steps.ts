/** The self-check's steps for obstacles on a map. Each creates a scene that nobody views. */
import { changeObstacle } from "../../obstacles/log-commands.ts";
import { placeObstacle } from "../../obstacles/place-obstacle.ts";
import { syncPlacement } from "../../obstacles/sync-placements.ts";
import { enqueueWrite } from "../../sockets/write-queue.ts";
import { findObstacle } from "../../world/obstacles.ts";
import { type StepFixture, assertCondition, createInactiveScene } from "./self-check-fixture.ts";

async function createMap(
  fixture: StepFixture,
  contents: object,
): Promise<{ item: Item.Implementation; scene: Scene.Implementation }> {
  const scene = await createInactiveScene(fixture, contents);
  const data = { name: scene.name, type: "obstacle", system: { state: "hidden" } } as const;
  return { item: fixture.trackDocument(await Item.implementation.create(data)), scene };
}

/** By the id that the report and the language file use. */
export const MAP_STEPS = {
  async doors(fixture) {
    assertCondition("opensObstacles" in CONFIG.Canvas.doorControlClass, "the door control to extend the system's");
    const basePrototype = foundry.canvas.containers.DoorControl.prototype;
    assertCondition("_onMouseDown" in basePrototype, "DoorControl to have _onMouseDown");
    const { DOOR, SECRET } = CONST.WALL_DOOR_TYPES;
    const { CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;
    const { item, scene } = await createMap(fixture, { walls: [{ c: [0, 0, 100, 0], door: SECRET, ds: LOCKED }] });
    const [wall] = scene.walls.contents;
    assertCondition(wall, "a scene with a wall");
    await placeObstacle(item, wall);
    for (const [state, door, ds] of [
      ["overcome", DOOR, CLOSED],
      ["hidden", SECRET, LOCKED],
    ] as const) {
      await changeObstacle({ obstacle: wall.uuid, change: { kind: "state", state } });
      await enqueueWrite(() => syncPlacement(wall.uuid));
      assertCondition(wall.door === door && wall.ds === ds, `door ${door} and ds ${ds} in the state ${state}`);
    }
  },

  async regions(fixture) {
    assertCondition("stopMovement" in CONFIG.Token.documentClass.prototype, "TokenDocument to have stopMovement");
    assertCondition("PreciseText" in foundry.canvas.containers, "PreciseText, which draws the badge of awareness");
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 100, height: 100 }];
    const { item, scene } = await createMap(fixture, { regions: [{ name: fixture.actor.name, shapes }] });
    const [region] = scene.regions.contents;
    assertCondition(region, "a scene with a Region");
    assertCondition(region.testPoint({ x: 50, y: 50, elevation: 0 }), "a Region to contain its centre");
    assertCondition(
      region.polygons[0]?.points.includes(100),
      "a Region to have polygons on a scene that is not viewed",
    );
    await placeObstacle(item, region);
    const behavior = findObstacle(region.uuid)?.placement;
    assertCondition(behavior?.documentName === "RegionBehavior", "a behaviour that links the obstacle");
    assertCondition(behavior.hasEvent(CONST.REGION_EVENTS.TOKEN_MOVE_IN), "the behaviour to handle tokenMoveIn");
  },
} satisfies Record<string, (fixture: StepFixture) => Promise<void>>;
