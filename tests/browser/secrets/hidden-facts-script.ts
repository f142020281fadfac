/** One script that posts every kind of card. What players must not learn is passed in as `HiddenFacts`. */
import type { Page } from "@playwright/test";
import type { Seed } from "../../host/server/seed.ts";
import { createCharacter, createNpc } from "../support/builders/actors.ts";
import { createObstacle } from "../support/builders/items.ts";
import { createSceneSeed } from "../support/builders/scenes.ts";
import { createPlayers, createRulesetSeed } from "../support/builders/worlds.ts";
import { postTokenRequest, rollCheck } from "../support/game-api.ts";
import type { TestHarness } from "../support/harness.ts";
import { getMessage } from "../support/pages/chat-log.ts";
import { whisperAnswer } from "../support/pages/check-card.ts";
import { clickButton, getField } from "../support/pages/controls.ts";
import { getItemUuid } from "../support/pages/obstacle.ts";
import { getQuickRollButtons, getRequestRow } from "../support/pages/request-card.ts";
import { pollValue } from "../support/polling.ts";
import { getStoredMessages } from "../support/server-state.ts";

export interface HiddenFacts {
  /** The face of every secret die. */
  face: number;
  /** The dice of a roll with advantage. The kept dice have the same sum in both runs, since the total is public. */
  npcDice: { kryx: number[]; d20: number[] };
  difficulty: number;
  /** So low that a public roll succeeds in both runs, since its verdict is public. */
  easyDifficulty: number;
  /** The hidden tokens that take part. The others are out of range. */
  hiddenTokens: string[];
  silentActor: string;
  silentSkill: string;
  answer: string;
  /** The name of the hidden obstacle that a silent or blind check is about. */
  hiddenObstacle: string;
  /** What a public request does to those who fail it. */
  onFailure?: object;
}

export const FIRST_FACTS: HiddenFacts = {
  face: 10,
  npcDice: { kryx: [8, 6, 1], d20: [14, 3] },
  difficulty: 9,
  easyDifficulty: 12,
  hiddenTokens: ["Spy"],
  silentActor: "Ana",
  silentSkill: "insight",
  answer: "No.",
  hiddenObstacle: "Pit",
};

export const SECOND_FACTS: HiddenFacts = {
  face: 1,
  npcDice: { kryx: [7, 7, 2], d20: [14, 9] },
  difficulty: 25,
  onFailure: { damage: "12d10 + 3d6 + 2d8 - 17", condition: "restrained", half: true },
  easyDifficulty: 10,
  hiddenTokens: ["Lurker in the long grass", "Spy"],
  silentActor: "Ben",
  silentSkill: "athletics",
  answer: "The ferryman is lying about the toll, and he has a knife in his left boot.",
  hiddenObstacle: "Scything blade behind the tapestry",
};

/** The Items are the same in both worlds. A secret die of 10 succeeds against the inscription, and a 1 fails. */
const OBSTACLES = [
  createObstacle(FIRST_FACTS.hiddenObstacle, {
    state: "hidden",
    approaches: { look: { skill: "athletics", difficulty: 8, states: ["hidden"], success: { text: "A pit." } } },
  }),
  createObstacle(SECOND_FACTS.hiddenObstacle, {
    state: "hidden",
    successes: 3,
    approaches: {
      "feel-along-the-wall": {
        skill: "athletics",
        difficulty: 22,
        states: ["hidden", "found"],
        retry: "each",
        success: { text: "A slot in the wall holds a blade as long as a door is tall." },
        failure: {
          text: "The wall seems to be solid.",
          state: "triggered",
          raise: 2,
          damage: "4d10 + 3",
          condition: "prone",
        },
      },
    },
  }),
  createObstacle("Inscription", {
    approaches: {
      read: {
        skill: "athletics",
        difficulty: 8,
        secret: true,
        success: { text: "The third door." },
        failure: { text: "It names the first door, and promises a reward to whoever opens it.", state: "broken" },
      },
    },
  }),
];

/** Ana and Cy are online. Ben, who is Player 2, is not. */
export function createScriptWorld(ruleset: string, { hiddenTokens }: HiddenFacts): Seed {
  const party = ["Ana", "Ben", "Cy"];
  const hiddenNames = SECOND_FACTS.hiddenTokens;
  return {
    ...createRulesetSeed(ruleset),
    actors: [
      ...party.map((name) => createCharacter(name, { level: 1 })),
      ...["Guard", ...hiddenNames].map((name) => createNpc(name, { level: 1 })),
    ],
    items: OBSTACLES,
    users: createPlayers(party),
    ...createSceneSeed([
      ...party.map((actorId, index) => ({ actorId, actorLink: true, disposition: 1, x: 100, y: 100 + 100 * index })),
      { actorId: "Guard", x: 300, y: 100 },
      ...hiddenNames.map((actorId) => ({ actorId, hidden: true, x: hiddenTokens.includes(actorId) ? 300 : 90_000 })),
    ]),
  };
}

export interface Table {
  harness: TestHarness;
  gm: Page;
  ana: Page;
  ruleset: string;
  facts: HiddenFacts;
}

export interface Step {
  name: string;
  /** The step gives Ana a secret, so only Cy is uninformed. */
  informsAna?: boolean;
  run(table: Table): Promise<unknown>;
}

async function replaceQueuedDice(page: Page, faces: number[]) {
  await page.evaluate((results) => void testHost.faces.splice(0, Infinity, ...results), faces);
}

const queueSecretDice = ({ gm, facts }: Table) => replaceQueuedDice(gm, Array(100).fill(facts.face));
/** A total of 14 before modifiers, which succeeds against both values of `easyDifficulty` by less than 5, so it counts once in a challenge. */
const queuePublicDice = ({ ruleset }: Table, page: Page) =>
  replaceQueuedDice(page, Array(100).fill(ruleset === "kryx" ? 7 : 14));

const getLastCardId = ({ harness }: Table): string => getStoredMessages(harness, "check").at(-1)._id;
const getLastCard = (table: Table, page = table.gm) => getMessage(page, getLastCardId(table));

/** Runs `action`, and waits until it has changed the stored messages and no deferred check is waiting. */
async function waitForWrite({ harness }: Table, action: () => Promise<unknown>) {
  const serializeCards = () => JSON.stringify(getStoredMessages(harness, "check"));
  const before = serializeCards();
  await action();
  await pollValue(() => serializeCards() !== before).toBe(true);
  await pollValue(() => getStoredMessages(harness, "ask").some(({ system }) => system.state === "waiting")).toBe(false);
}

function setDifficulty(table: Table, difficulty: number) {
  return waitForWrite(table, async () => {
    const field = getField(getLastCard(table), "setCheckDifficulty").first();
    await field.evaluate((input: HTMLInputElement, value) => {
      input.value = value;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }, String(difficulty));
  });
}

const rollOwnRow = (table: Table) =>
  waitForWrite(table, () => getQuickRollButtons(getRequestRow(table.ana, "Ana")).first().click());
const clickOnLastCard = (table: Table, label: string) =>
  waitForWrite(table, () => clickButton(getLastCard(table), label));

async function rollSecretly(table: Table, page: Page, options: object, actorName: string) {
  await queueSecretDice(table);
  await waitForWrite(table, () => rollCheck(page, { ...options, secret: true }, actorName));
}

const rollSilently = (table: Table) =>
  rollSecretly(
    table,
    table.gm,
    { skill: table.facts.silentSkill, difficulty: table.facts.difficulty },
    table.facts.silentActor,
  );

const REQUEST_OPTIONS = {
  plain: { skill: "athletics" },
  group: { skill: "stealth" },
  together: { skill: "athletics" },
  extended: { skill: "athletics" },
  opposed: { skill: "athletics", against: ["perception"] },
  contest: { skill: "athletics", against: ["perception"] },
  challenge: { checks: ["athletics", "perception", "stealth"], complexity: { successes: 20, failures: 20 } },
};

function createRequestSteps([mode, options]: [string, object]): Step[] {
  const getNames = ({ facts }: Table) => ["Ana", "Guard", ...facts.hiddenTokens];
  return [
    {
      name: `a blind ${mode} request`,
      async run(table) {
        await queueSecretDice(table);
        await postTokenRequest(table.gm, {
          names: getNames(table),
          ...options,
          mode,
          visibility: "blind",
          difficulty: table.facts.difficulty,
        });
        await rollOwnRow(table);
      },
    },
    {
      name: `a public ${mode} request`,
      async run(table) {
        await queuePublicDice(table, table.gm);
        await postTokenRequest(table.gm, {
          names: getNames(table),
          ...options,
          mode,
          visibility: "public",
          difficulty: table.facts.easyDifficulty,
          onFailure: table.facts.onFailure,
        });
        await rollOwnRow(table);
      },
    },
    {
      name: `a silent ${mode} request`,
      async run(table) {
        await queueSecretDice(table);
        const { silentActor, hiddenTokens, difficulty } = table.facts;
        await postTokenRequest(table.gm, {
          names: [silentActor, ...hiddenTokens],
          ...options,
          mode,
          silent: true,
          difficulty,
        });
      },
    },
  ];
}

const getHiddenObstacleUuid = ({ gm, facts }: Table) => getItemUuid(gm, facts.hiddenObstacle);

async function requestBlindAttempt(table: Table, obstacle: string) {
  await queueSecretDice(table);
  await postTokenRequest(table.gm, { names: ["Ana", "Cy"], obstacle, visibility: "blind", silent: false });
  await rollOwnRow(table);
}

const OBSTACLE_STEPS: Step[] = [
  {
    name: "a player's secret attempt at an obstacle",
    run: async (table) =>
      rollSecretly(table, table.ana, { obstacle: await getItemUuid(table.gm, "Inscription") }, "Ana"),
  },
  {
    name: "a silent roll at a hidden obstacle",
    run: async (table) =>
      rollSecretly(table, table.gm, { obstacle: await getHiddenObstacleUuid(table) }, table.facts.silentActor),
  },
  {
    name: "a blind request about a hidden obstacle",
    run: async (table) => requestBlindAttempt(table, await getHiddenObstacleUuid(table)),
  },
  {
    name: "a silent request about a hidden obstacle",
    async run(table) {
      await queueSecretDice(table);
      const obstacle = await getHiddenObstacleUuid(table);
      await postTokenRequest(table.gm, { names: [table.facts.silentActor], obstacle, silent: true });
    },
  },
];

/** The steps that inform Ana come last, because her page keeps what they show. */
export const STEPS: Step[] = [
  { name: "a player's secret check", run: (table) => rollSecretly(table, table.ana, { skill: "insight" }, "Ana") },
  { name: "its Difficulty", run: (table) => setDifficulty(table, table.facts.difficulty) },
  { name: "a secret search", run: (table) => rollSecretly(table, table.ana, { skill: "perception" }, "Ana") },
  {
    name: "a secret check with observers",
    run: (table) => rollSecretly(table, table.ana, { skill: "stealth" }, "Ana"),
  },
  { name: "a silent roll", run: rollSilently },
  {
    name: "a public check with observers",
    async run(table) {
      await queuePublicDice(table, table.ana);
      await rollCheck(table.ana, { skill: "stealth", secret: false }, "Ana");
    },
  },
  {
    name: "a hidden Difficulty on a public check",
    async run(table) {
      await queuePublicDice(table, table.ana);
      await rollCheck(table.ana, { skill: "athletics", secret: false }, "Ana");
      await setDifficulty(table, table.facts.easyDifficulty);
    },
  },
  {
    name: "an NPC's public check",
    async run({ gm, ruleset, facts }) {
      await replaceQueuedDice(gm, facts.npcDice[ruleset === "kryx" ? "kryx" : "d20"]);
      await rollCheck(gm, { skill: "athletics", advantage: ["Rope"], difficulty: facts.easyDifficulty }, "Guard");
    },
  },
  ...Object.entries(REQUEST_OPTIONS).flatMap(createRequestSteps),
  ...OBSTACLE_STEPS,
  {
    name: "a hidden token's roll on a public request",
    async run(table) {
      const [hiddenName] = table.facts.hiddenTokens;
      await postTokenRequest(table.gm, {
        names: ["Ana", hiddenName],
        skill: "athletics",
        difficulty: table.facts.difficulty,
      });
      await queueSecretDice(table);
      await waitForWrite(table, () => getQuickRollButtons(getRequestRow(table.gm, hiddenName)).click());
    },
  },
  {
    name: "a private row",
    informsAna: true,
    async run(table) {
      await queueSecretDice(table);
      const options = { skill: "athletics", visibility: "private", difficulty: table.facts.difficulty };
      await postTokenRequest(table.gm, { names: ["Ana", "Cy"], ...options });
      await rollOwnRow(table);
    },
  },
  {
    name: "an obstacle's prepared answer, which is true or false",
    informsAna: true,
    async run(table) {
      await requestBlindAttempt(table, await getItemUuid(table.gm, "Inscription"));
      await clickOnLastCard(table, "Send all");
    },
  },
  {
    name: "an answer and two reveals to the roller",
    informsAna: true,
    async run(table) {
      await rollSecretly(table, table.ana, { skill: "insight" }, "Ana");
      await waitForWrite(table, () => whisperAnswer(getLastCard(table), table.facts.answer));
      await clickOnLastCard(table, "Dice to roller");
      await clickOnLastCard(table, "Reveal to roller");
    },
  },
  {
    name: "an answer to a silent roll, and its reveal to the roller",
    informsAna: true,
    async run(table) {
      await rollSilently(table);
      await getLastCard(table).getByText("Rulings", { exact: true }).click();
      await waitForWrite(table, () => whisperAnswer(getLastCard(table), table.facts.answer));
      await clickOnLastCard(table, "Reveal to roller");
    },
  },
];
