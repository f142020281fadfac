/** The simulation's world. Every creature has the same bonus, so the audit can compute totals independently. */
import type { Seed } from "../../host/server/seed.ts";
import { createCharacter, createNpc } from "../support/builders/actors.ts";
import { createObstacle, createSkillItem } from "../support/builders/items.ts";
import { SCENE_ID, createSceneSeed } from "../support/builders/scenes.ts";
import { type RULESETS, createPlayers, createRulesetSeed } from "../support/builders/worlds.ts";

export const GM = "Gamemaster";
export const CO_GM = "Co-GM";
export const PLAYERS = [1, 2, 3, 4].map((number) => `Player ${number}`);

export type RulesetId = (typeof RULESETS)[number];

/** The bonus of every skill that is rolled. At level 5, proficiency adds 2 in Kryx and 3 in the d20 rule sets. */
export const BONUS = 4;
/** The score of the ability that Athletics and Sparring use. */
const ABILITIES = { kryx: { str: 2 }, ashfall: { mig: 12 }, graded: { str: 12 } };
export const BOOST_COSTS = { bonus: 1, advantage: 2, reroll: 3 };
/** The size of a pool that no run can exhaust. */
export const LARGE_POOL = 2_000;
export const HEALTH = 9_999;
export const JAB_DIFFICULTY = 14;

/** Hidden Difficulties are drawn from numbers that nothing else in the world uses. */
export const HIDDEN_DIFFICULTY_MIN = 5_000;
export const HIDDEN_DIFFICULTY_RANGE = 2_000;

/** The gate changes state often. The tunnel is a long task, which keeps most attempts possible. */
export const OBSTACLES = [
  { id: "ObstacleGate0001", name: "Gate", successes: 2, failures: 3 },
  { id: "ObstacleTunnel01", name: "Tunnel", successes: 12, failures: 20 },
];

function createObstacleItem({ id, name, successes, failures }: (typeof OBSTACLES)[number]) {
  const approaches = { force: { skill: "athletics", difficulty: 15 } };
  return { _id: id, ...createObstacle(name, { successes, failures, approaches }) };
}

export interface Creature {
  /** The UUID of an actor, or of an unlinked token. */
  uuid: string;
  /** The user who rolls for it. */
  userName: string;
  pool: number;
  deletable: boolean;
}

const SPARRING = {
  id: "sparring",
  boost: true,
  uses: [
    {
      id: "jab",
      name: "Jab",
      difficulties: [{ value: JAB_DIFFICULTY }],
      outcomes: [
        {
          id: "hit",
          when: "success",
          text: "A hit.",
          dice: "1d4",
          consequences: [{ type: "damage", on: "target" }],
        },
      ],
    },
  ],
};

function createActor(ruleset: RulesetId, _id: string, userName: string, pool: number) {
  const ranks = { athletics: "proficient", sparring: "proficient" };
  const system = {
    level: 5,
    health: { value: HEALTH, max: HEALTH },
    pool: { value: pool, max: pool },
    [ruleset]: { abilities: ABILITIES[ruleset], ranks },
  };
  return (userName === GM ? createNpc : createCharacter)(_id, system, {
    _id,
    ownership: { default: 0, [userName]: 3 },
  });
}

/** Half of the players have a pool that runs out. The number of deletable actors and tokens scales with `actions`. */
export function createSimulationWorld(ruleset: RulesetId, actions: number): { seed: Seed; creatures: Creature[] } {
  const createId = (kind: string, index: number) => kind + String(index).padStart(16 - kind.length, "0");
  const deletableIndices = Array.from({ length: 3 + Math.ceil(actions / 100) }, (_, index) => index);
  const smallPool = 3 + Math.ceil(actions / 100);
  const owned = [
    ...PLAYERS.map((userName, index) => ({
      id: createId("Hero", index),
      userName,
      pool: index % 2 ? smallPool : LARGE_POOL,
      deletable: false,
    })),
    ...deletableIndices.map((index) => ({
      id: createId("Hireling", index),
      userName: PLAYERS[index % PLAYERS.length],
      pool: LARGE_POOL,
      deletable: true,
    })),
  ];
  const guard = createActor(ruleset, createId("Guard", 0), GM, LARGE_POOL);
  const tokens = deletableIndices.map((index) => ({
    _id: createId("Token", index),
    actorId: guard._id,
    x: 100,
    y: 100,
  }));
  return {
    seed: {
      actors: [...owned.map((creature) => createActor(ruleset, creature.id, creature.userName, creature.pool)), guard],
      items: [
        createSkillItem("Sparring", { ...SPARRING, abilities: Object.keys(ABILITIES[ruleset]) }, ruleset),
        ...OBSTACLES.map(createObstacleItem),
      ],
      ...createRulesetSeed(ruleset),
      users: createPlayers(owned.slice(0, PLAYERS.length).map(({ id }) => id)),
      ...createSceneSeed(tokens),
    },
    creatures: [
      ...owned.map(({ id: actorId, ...rest }) => ({ uuid: `Actor.${actorId}`, ...rest })),
      ...tokens.map(({ _id }, index) => ({
        uuid: `Scene.${SCENE_ID}.Token.${_id}`,
        userName: GM,
        pool: LARGE_POOL,
        deletable: index > 0,
      })),
    ],
  };
}

/** A creature's stored `system` data, or undefined once it has been deleted. */
export function getStoredSystem(world, uuid: string) {
  const [kind, id, , tokenId] = uuid.split(".");
  const getBaseSystem = (actorId: string) => world.actors.find(({ _id }) => _id === actorId)?.system;
  if (kind === "Actor") return getBaseSystem(id);
  const token = world.scenes[0].tokens.find(({ _id }) => _id === tokenId);
  return token && { ...getBaseSystem(token.actorId), ...token.delta?.system };
}
