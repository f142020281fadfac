import type { Seed } from "../server/seed.ts";

const GRID_SIZE = 100;
const createFullResource = (max: number) => ({ value: max, max });

const ilsabet = {
  name: "Ilsabet Thorn",
  system: {
    level: 5,
    health: createFullResource(33),
    defense: 15,
    pool: createFullResource(3),
    notes: "A lock-breaker who keeps a list of the doors that beat her. It is short.",
    ashfall: {
      abilities: { mig: 10, agi: 16, end: 12, int: 12, wis: 14, pre: 12 },
      ranks: {
        stealth: "expert",
        "sleight-of-hand": "proficient",
        acrobatics: "proficient",
        perception: "proficient",
        deception: "proficient",
      },
    },
    graded: {
      abilities: { str: 10, dex: 16, con: 12, int: 12, wis: 14, cha: 12 },
      ranks: {
        stealth: "expert",
        "sleight-of-hand": "proficient",
        "thieves-tools": "proficient",
        acrobatics: "proficient",
        perception: "proficient",
        deception: "proficient",
      },
    },
    kryx: {
      abilities: { str: 0, dex: 3, con: 1, int: 1, wis: 2, cha: 1 },
      ranks: {
        stealth: "proficient",
        "sleight-of-hand": "proficient",
        nimbleness: "capable",
        perception: "capable",
        deception: "capable",
      },
      saves: { reflex: "proficient", will: "capable" },
      subjects: {
        blades: { skill: "weapons", name: "Light blades", rank: "capable", ability: "dex" },
        underworld: { skill: "lore", name: "Underworld", rank: "capable" },
      },
    },
  },
};

const dorrek = {
  name: "Dorrek Vane",
  system: {
    level: 5,
    health: { value: 41, max: 49 },
    defense: 17,
    pool: createFullResource(5),
    notes: "A ferryman until the bridge was built.",
    ashfall: {
      abilities: { mig: 18, agi: 10, end: 16, int: 8, wis: 12, pre: 10 },
      ranks: {
        athletics: "expert",
        endurance: "proficient",
        intimidation: "proficient",
        survival: "proficient",
        piloting: "proficient",
      },
    },
    graded: {
      abilities: { str: 18, dex: 10, con: 16, int: 8, wis: 12, cha: 10 },
      ranks: {
        athletics: "expert",
        intimidation: "proficient",
        survival: "proficient",
        "animal-handling": "proficient",
      },
    },
    kryx: {
      abilities: { str: 4, dex: 0, con: 3, int: -1, wis: 1, cha: 0 },
      ranks: { athletics: "proficient", brawn: "proficient", intimidation: "capable", wilderness: "capable" },
      saves: { fortitude: "proficient", reflex: "capable" },
      subjects: { polearms: { skill: "weapons", name: "Polearms", rank: "proficient" } },
    },
  },
};

const maren = {
  name: "Maren Oake",
  system: {
    level: 5,
    health: createFullResource(36),
    defense: 14,
    pool: createFullResource(2),
    notes: "A field surgeon who is hard to lie to.",
    ashfall: {
      abilities: { mig: 12, agi: 10, end: 14, int: 12, wis: 18, pre: 12 },
      ranks: {
        medicine: "expert",
        insight: "proficient",
        perception: "proficient",
        persuasion: "proficient",
        science: "proficient",
      },
    },
    graded: {
      abilities: { str: 12, dex: 10, con: 14, int: 12, wis: 18, cha: 12 },
      ranks: {
        medicine: "expert",
        insight: "proficient",
        perception: "proficient",
        religion: "proficient",
        persuasion: "proficient",
      },
    },
    kryx: {
      abilities: { str: 1, dex: 0, con: 2, int: 1, wis: 4, cha: 1 },
      ranks: {
        medicine: "proficient",
        insight: "proficient",
        perception: "capable",
        divinity: "capable",
        persuasion: "capable",
      },
      saves: { will: "proficient", fortitude: "capable" },
      subjects: { herbs: { skill: "lore", name: "Herbalism", rank: "capable" } },
    },
  },
};

const quillon = {
  name: "Quillon Ashby",
  system: {
    level: 5,
    health: createFullResource(26),
    defense: 12,
    pool: createFullResource(2),
    notes: "An archivist, on leave without permission.",
    ashfall: {
      abilities: { mig: 8, agi: 12, end: 10, int: 18, wis: 10, pre: 14 },
      ranks: {
        technology: "expert",
        arcana: "proficient",
        science: "proficient",
        investigation: "proficient",
        engineering: "proficient",
      },
    },
    graded: {
      abilities: { str: 8, dex: 12, con: 10, int: 18, wis: 10, cha: 14 },
      ranks: { arcana: "expert", history: "proficient", investigation: "proficient", nature: "proficient" },
    },
    kryx: {
      abilities: { str: -1, dex: 1, con: 0, int: 4, wis: 0, cha: 2 },
      ranks: { arcana: "proficient", alchemy: "capable", engineering: "capable", occult: "capable" },
      saves: { will: "proficient" },
      subjects: {
        history: { skill: "lore", name: "History", rank: "proficient" },
        coastal: { skill: "linguistics", name: "Old Coastal", rank: "capable" },
      },
    },
  },
};

const party = [ilsabet, dorrek, maren, quillon].map((member) => ({
  ...member,
  type: "character",
  prototypeToken: { name: member.name, actorLink: true, disposition: 1 },
}));

const guard = {
  name: "Guard",
  type: "npc",
  prototypeToken: { name: "Guard", actorLink: false, disposition: -1 },
  system: {
    level: 2,
    health: createFullResource(16),
    defense: 15,
    ashfall: {
      abilities: { mig: 14, agi: 12, end: 12, int: 10, wis: 12, pre: 10 },
      ranks: { perception: "proficient", athletics: "proficient" },
    },
    graded: {
      abilities: { str: 14, dex: 12, con: 12, int: 10, wis: 12, cha: 10 },
      ranks: { perception: "proficient", athletics: "proficient" },
    },
    kryx: {
      abilities: { str: 2, dex: 1, con: 1, int: 0, wis: 1, cha: 0 },
      ranks: { perception: "capable", brawn: "capable" },
      saves: { fortitude: "capable" },
    },
  },
};

const getGridPosition = (column: number, row: number) => ({ x: column * GRID_SIZE, y: row * GRID_SIZE });

const lock = {
  _id: "ItemStoreLock001",
  name: "Storeroom lock",
  type: "obstacle",
  system: {
    approaches: {
      pick: { label: "Pick it", skill: "sleight-of-hand", difficulty: 15 },
      force: { label: "Force it", skill: "athletics", difficulty: 18, retry: "each" },
    },
  },
};

const pit = {
  _id: "ItemCoveredPit01",
  name: "Covered pit",
  type: "obstacle",
  system: {
    state: "hidden",
    approaches: {
      spot: { skill: "perception", difficulty: 14, passive: true, states: ["hidden"] },
      leap: {
        label: "Leap clear",
        skill: "acrobatics",
        difficulty: 13,
        secret: false,
        states: ["hidden", "found"],
        success: { state: "found" },
        failure: { text: "The boards give way.", damage: "1d6", state: "triggered" },
      },
    },
  },
};

/** A storeroom below the party, with a locked door and a pit inside. */
const storeroom = {
  walls: [
    ...[
      [100, 1000, 200, 1000],
      [300, 1000, 600, 1000],
      [600, 1000, 600, 1300],
      [600, 1300, 100, 1300],
      [100, 1300, 100, 1000],
    ].map((c) => ({ c })),
    { c: [200, 1000, 300, 1000], door: 1, ds: 2, flags: { aptitude: { obstacle: `Item.${lock._id}` } } },
  ],
  regions: [
    {
      name: pit.name,
      shapes: [{ type: "rectangle", x: 300, y: 1100, width: 200, height: 200 }],
      behaviors: [{ name: pit.name, type: "aptitude.obstacle", system: { obstacle: `Item.${pit._id}` } }],
    },
  ],
};

const gatehouse = {
  name: "The Gatehouse",
  active: true,
  grid: { size: GRID_SIZE, distance: 1, units: "m" },
  ...storeroom,
  tokens: [
    ...party.map(({ name }, index) => ({ actorId: name, ...getGridPosition(2, 2 + 2 * index) })),
    ...[
      getGridPosition(7, 2),
      getGridPosition(7, 5),
      getGridPosition(7, 8),
      getGridPosition(10, 3),
      getGridPosition(10, 7),
      getGridPosition(12, 5),
    ].map((place, index) => ({
      actorId: guard.name,
      name: `Guard ${index + 1}`,
      ...place,
    })),
  ],
};

/** Four characters, one for each of Players 1 to 4, and six guards for them to sneak past. */
export const sampleWorld: Seed = {
  actors: [...party, guard],
  users: party.map(({ name }, index) => ({ name: `Player ${index + 1}`, character: name })),
  items: [lock, pit],
  scenes: [gatehouse],
};
