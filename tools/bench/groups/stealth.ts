import { createObstacle } from "../../../tests/browser/support/builders/items.ts";
import { createObstacleRegion, createWall } from "../../../tests/browser/support/builders/scenes.ts";
import type { Seed } from "../../../tests/host/server/index.ts";
import { type BenchWorld, type Job, createSubject, openWorld } from "../bench-world.ts";
import { measureCosts } from "../measure.ts";
import { type Row, createGrowthRow } from "../report.ts";
import { SMALL, createWorldSeed } from "../worlds.ts";

export const title = "Walls and obstacles";

const TRAP_ID = "BenchTrap0000001";
const CELL_PIXELS = 300;

/** The corner of the cell `index` in a square of `count` cells. */
function getCellCorner(index: number, count: number): { x: number; y: number } {
  const columnCount = Math.ceil(Math.sqrt(count));
  return { x: CELL_PIXELS * (index % columnCount), y: CELL_PIXELS * Math.floor(index / columnCount) };
}

/** A maze with one wall in each cell, and trapped Regions that the token's move does not enter. */
function createMazeSeed(wallCount: number, obstacleCount: number): Seed {
  const { scenes, items } = createWorldSeed(SMALL);
  const walls = Array.from({ length: wallCount }, (_, index) => {
    const { x, y } = getCellCorner(index, wallCount);
    return createWall(index % 2 ? [x, y, x + CELL_PIXELS, y] : [x, y, x, y + CELL_PIXELS]);
  });
  const regions = Array.from({ length: obstacleCount }, (_, index) => {
    const { x, y } = getCellCorner(index, obstacleCount);
    return createObstacleRegion({ x: x + 1_000, y, width: 100, height: 100 }, `Item.${TRAP_ID}`);
  });
  const trap = createObstacle("Trap", {
    state: "hidden",
    approaches: { spot: { skill: "perception", difficulty: 14, states: ["hidden"] } },
  });
  return { scenes: [{ ...scenes[0], walls, regions }], items: [...items, { ...trap, _id: TRAP_ID }] };
}

function createCheckJob(name: string, argument: object): Job {
  return {
    name,
    as: "gm",
    argument,
    run: (options) => bench.measureCard(() => game.actors.getName("Ana").rollCheck(options)),
  };
}

const moveToken: Job = {
  name: "A token's move",
  as: "player",
  run() {
    const token = game.scenes.active.tokens.getName("Ana");
    return bench.measureTime(() => token.update({ x: token.x === 200 ? 100 : 200 }));
  },
};

const JOBS = [
  createCheckJob("A Stealth check", { skill: "stealth", use: "avoid-notice" }),
  createCheckJob("A Search", { skill: "perception", use: "search" }),
  moveToken,
];

export async function measureGroup(): Promise<Row[]> {
  const worlds: BenchWorld[] = [
    await openWorld("500 walls", SMALL, createMazeSeed(500, 20)),
    await openWorld("5,000 walls", SMALL, createMazeSeed(5_000, 200)),
  ];
  const rows: Row[] = [];
  for (const job of JOBS) {
    const [typical, large] = await measureCosts(await Promise.all(worlds.map((world) => createSubject(world, job))), 7);
    rows.push(createGrowthRow(`${job.name}, 500 → 5,000 walls and 20 → 200 obstacles`, typical, large));
  }
  return rows;
}
