/** What the users do: calls to the public API, and clicks on the buttons in their own chat log. */
import type { Page } from "@playwright/test";
import type { TestHarness } from "../support/harness.ts";
import type { Random } from "./random.ts";
import type { ActionStatus, Attempt, RunLog, Whisper } from "./run-log.ts";
import {
  CO_GM,
  type Creature,
  GM,
  HIDDEN_DIFFICULTY_MIN,
  HIDDEN_DIFFICULTY_RANGE,
  OBSTACLES,
  type RulesetId,
  getStoredSystem,
} from "./world.ts";

export interface ActionContext {
  harness: TestHarness;
  ruleset: RulesetId;
  runLog: RunLog;
  creatures: Creature[];
  players: Page[];
  random: Random;
  userName: string;
  page: Page;
  /** The action's index in the run, from 1. */
  actionNumber: number;
}

/** Resolves to false if the action had no target. */
type Action = (context: ActionContext) => Promise<boolean>;

const RECENT_CARD_COUNT = 25;
const DOUBLE_CLICK_RATE = 0.25;

/** Resolves to `fallback` if `promise` rejects because its page disconnected. */
export function handleDisconnect<T>(promise: Promise<T>, fallback: T): Promise<T> {
  return promise.catch((error) => {
    if (/context was destroyed|navigat|\b(simulation|foundry|game) is not defined/i.test(error.message))
      return fallback;
    throw error;
  });
}

function getExistingCreatures({ creatures, harness }: ActionContext): Creature[] {
  return creatures.filter(({ uuid }) => getStoredSystem(harness.world, uuid));
}

function assignHiddenDifficulty({ runLog, actionNumber }: ActionContext, tag: string) {
  runLog.hidden.set(tag, HIDDEN_DIFFICULTY_MIN + (actionNumber % HIDDEN_DIFFICULTY_RANGE));
  return runLog.hidden.get(tag);
}

function createCheckAction(getOptions: (context: ActionContext, tag: string) => Record<string, unknown>): Action {
  return async (context) => {
    const { random, userName, page, runLog, actionNumber, ruleset } = context;
    const owner = userName === CO_GM ? GM : userName;
    const ownCreatures = getExistingCreatures(context).filter((creature) => creature.userName === owner);
    const { uuid } = random.nextBoolean(0.7) ? ownCreatures[0] : random.pick(ownCreatures);
    const tag = `check-${actionNumber}`;
    const boost = ruleset === "kryx" && random.nextBoolean(0.2) ? random.pick(["bonus", "advantage"]) : undefined;
    const options = { boost, modifiers: [{ label: tag, value: 0 }], ...getOptions(context, tag) };
    const attempt: Attempt = { tag, visibility: "secret" in options ? "blind" : "public", status: "unknown" };
    runLog.attempts.push(attempt);
    const rollPromise = page.evaluate(
      async ([id, callOptions]) => {
        const found = foundry.utils.fromUuidSync(id, { strict: false });
        const actor = found?.documentName === "Token" ? found.actor : found;
        return actor ? actor.rollCheck(callOptions).then(() => "done", simulation.handleError) : "refused";
      },
      [uuid, options] as const,
    );
    attempt.status = await handleDisconnect(rollPromise, "unknown");
    return true;
  };
}

function createRequestAction(getOptions: (context: ActionContext) => Record<string, unknown>): Action {
  return async (context) => {
    const { random, page, runLog, actionNumber } = context;
    const tag = `request-${actionNumber}`;
    const actors = getExistingCreatures(context)
      .filter(({ userName, deletable }) => random.nextBoolean(deletable || userName === GM ? 0.1 : 0.8))
      .map(({ uuid }) => uuid);
    const visibility = random.pick(["public", "public", "private", "blind"] as const);
    const modeOptions = getOptions(context);
    const hidden = random.nextBoolean(0.5);
    const options = {
      title: tag,
      checks: ["athletics"],
      actors,
      visibility,
      silent: visibility === "blind" && modeOptions.mode !== "challenge" && random.nextBoolean(0.3),
      ...(modeOptions.mode !== "contest" && { hidden, difficulty: hidden ? assignHiddenDifficulty(context, tag) : 15 }),
      ...modeOptions,
    };
    const attempt: Attempt = { tag, visibility, actors, status: "unknown" };
    runLog.attempts.push(attempt);
    const requestPromise = page.evaluate(
      (callOptions) => game.aptitude.request(callOptions).then(() => "done", simulation.handleError),
      options,
    );
    attempt.status = await handleDisconnect(requestPromise, "unknown");
    return true;
  };
}

interface ChosenButton {
  card: string;
  slot: string | undefined;
  data: DOMStringMap;
}

/** Chooses a random match of `selector` in the most recent cards, and stores it in the page under `actionNumber`. */
function chooseButton(
  { page, random, actionNumber }: ActionContext,
  selector: string,
): Promise<ChosenButton | undefined> {
  const choicePromise = page.evaluate(
    ([buttons, recent, randomValue, key]) => {
      const cards = [...document.querySelectorAll(".chat-log > li")].slice(-recent);
      const found = cards.flatMap((card) => [...card.querySelectorAll<HTMLElement>(buttons)]);
      const button = found[Math.floor(randomValue * found.length)];
      if (!button) return undefined;
      const { result, messageId } = button.closest<HTMLElement>("[data-result], [data-message-id]").dataset;
      const slot = button.closest<HTMLElement>("[data-slot]")?.dataset.slot;
      simulation.chosenButtons.set(key, { button, attributes: JSON.stringify([slot, button.dataset]) });
      return { card: result ?? messageId, slot, data: { ...button.dataset } };
    },
    [selector, RECENT_CARD_COUNT, random.next(), actionNumber] as const,
  );
  return handleDisconnect(choicePromise, undefined);
}

/** @param text Typed into the answer field beside the button before the click. */
function clickChosenButton(
  { page, random, runLog, actionNumber }: ActionContext,
  text?: string,
): Promise<ActionStatus> {
  const isDoubleClick = random.nextBoolean(DOUBLE_CLICK_RATE);
  if (isDoubleClick) runLog.count("double clicks");
  // A slow double click reaches the page as two single ones.
  const secondClick = isDoubleClick ? { delay: random.nextInteger(80), detail: random.pick([1, 2]) } : undefined;
  const clickPromise = page.evaluate(
    async ([key, repeat, answerText]): Promise<ActionStatus> => {
      const { button, attributes } = simulation.chosenButtons.get(key) ?? {};
      const { notificationCount } = simulation;
      // A render can remove the element, or reuse it for another button.
      const isUnchanged = () =>
        button?.isConnected &&
        attributes === JSON.stringify([button.closest("[data-slot]")?.dataset.slot, button.dataset]);
      if (!isUnchanged() || button.ariaBusy) return "unknown";
      if (answerText) {
        const field = button.closest("[data-slot]").querySelector("textarea");
        field.value = answerText;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      if (repeat) {
        await new Promise((resolve) => setTimeout(resolve, repeat.delay));
        if (isUnchanged()) button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: repeat.detail }));
      }
      // A disconnected GM never replies, so the wait is limited to 3 s.
      for (let pollCount = 0; button.ariaBusy && pollCount < 120; pollCount += 1)
        await new Promise((resolve) => setTimeout(resolve, 25));
      return button.ariaBusy ? "unknown" : simulation.notificationCount > notificationCount ? "refused" : "done";
    },
    [actionNumber, secondClick, text] as const,
  );
  return handleDisconnect(clickPromise, "unknown");
}

function createClickAction(
  selector: string,
  onBeforeClick?: (context: ActionContext, chosen: ChosenButton) => void,
): Action {
  return async (context) => {
    const chosen = await chooseButton(context, selector);
    if (!chosen) return false;
    onBeforeClick?.(context, chosen);
    const status = await clickChosenButton(context);
    if (status === "done" && chosen.data.action === "boostCheck") context.runLog.boosted.push(chosen.card);
    return true;
  };
}

const whisperRandomAnswer: Action = async (context) => {
  const chosen = await chooseButton(context, "[data-action=sendAnswer]");
  if (!chosen) return false;
  const { card, slot } = chosen;
  const whisper: Whisper = { text: `answer-${context.actionNumber}`, card, slot, status: "unknown" };
  context.runLog.whispers.push(whisper);
  whisper.status = await clickChosenButton(context, whisper.text);
  return true;
};

function recordReveal({ runLog, harness, players }: ActionContext, { card, data: { what, to } }: ChosenButton) {
  const frameCounts = players.map((page) => harness.getFrames(page).length);
  for (const key of [`${card} dice ${to}`, `${card} ${what} ${to}`])
    if (!runLog.reveals.has(key)) runLog.reveals.set(key, frameCounts);
}

function createDeleteAction(getCandidates: (context: ActionContext) => string[]): Action {
  return async (context) => {
    const uuid = context.random.pick(getCandidates(context));
    if (!uuid) return false;
    context.runLog.deleted.add(uuid.replace("ChatMessage.", ""));
    const deletePromise = context.page.evaluate(
      (id) => foundry.utils.fromUuidSync(id, { strict: false })?.delete().then(Boolean, simulation.handleError),
      uuid,
    );
    await handleDisconnect(deletePromise, undefined);
    return true;
  };
}

const createDeletableFinder = (kind: string) => (context: ActionContext) =>
  getExistingCreatures(context).flatMap((creature) =>
    creature.deletable && creature.uuid.startsWith(kind) ? creature.uuid : [],
  );

const pickObstacleUuid = ({ random }: ActionContext) => `Item.${random.pick(OBSTACLES).id}`;

const OBSTACLE_DIALOG_BUTTONS = [
  "[data-action=setObstacleState][data-state=found][aria-pressed=false]",
  "[data-action=changeObstacleCount]",
  "[data-action=resetObstacle]",
  "[data-entry]:first-child [data-action=toggleObstacleEntry]",
].join(", ");

/** Opens an obstacle's dialog from a card, and clicks one of the GM's buttons in it. */
const changeRandomObstacle: Action = async (context) => {
  const { page, random, runLog, actionNumber } = context;
  if (!(await createClickAction("[data-action=openObstacle]")(context))) return false;
  const choicePromise = page.evaluate(
    ([selector, randomValue, key]) => {
      const buttons = [...document.querySelectorAll<HTMLElement>(`.apt-obstacle-dialog :is(${selector})`)];
      const button = buttons[Math.floor(randomValue * buttons.length)];
      if (!button) return null;
      simulation.chosenButtons.set(key, { button, attributes: JSON.stringify([undefined, button.dataset]) });
      return button.closest<HTMLElement>("[data-entry]")?.dataset.entry ?? "";
    },
    [OBSTACLE_DIALOG_BUTTONS, random.next(), actionNumber] as const,
  );
  const entryId = await handleDisconnect(choicePromise, null);
  if (entryId === null) return false;
  runLog.toggledAttempts.add(entryId);
  await clickChosenButton(context);
  return true;
};

export const ACTIONS = {
  "obstacle attempts": createCheckAction((context) => ({
    obstacle: pickObstacleUuid(context),
    ...(context.random.nextBoolean(0.25) && { secret: true }),
  })),
  "obstacle requests": createRequestAction((context) => ({ obstacle: pickObstacleUuid(context), checks: undefined })),
  "obstacle results toggled": createClickAction("[data-action=toggleCardAttempts]", ({ runLog }, { card }) =>
    runLog.toggledAttempts.add(card),
  ),
  "obstacles changed": changeRandomObstacle,
  "public checks": createCheckAction(() => ({ skill: "athletics", difficulty: 15, veiled: false })),
  "secret checks": createCheckAction(() => ({ skill: "athletics", secret: true })),
  "checks with a hidden Difficulty": createCheckAction((context, tag) => ({
    skill: "athletics",
    difficulty: assignHiddenDifficulty(context, tag),
  })),
  "checks at a target": createCheckAction((context) => ({
    skill: "sparring",
    use: "jab",
    targets: [context.random.pick(getExistingCreatures(context)).uuid],
  })),
  "contests rolled": createCheckAction((context) => ({
    skill: "athletics",
    contest: true,
    against: ["athletics"],
    targets: [
      context.random.pick(getExistingCreatures(context).filter(({ userName }) => userName !== context.userName)).uuid,
    ],
  })),
  requests: createRequestAction(({ random }) => ({ mode: random.pick(["plain", "group", "extended"]) })),
  "contests requested": createRequestAction(() => ({ mode: "contest", against: ["athletics"] })),
  challenges: createRequestAction(() => ({ mode: "challenge", checks: ["athletics", "sparring"] })),
  "rounds advanced": createClickAction("[data-action=advanceRound]"),
  "answers whispered": whisperRandomAnswer,
  "rows rolled": createClickAction("[data-action=rollRow]:not([data-dialog])"),
  "remaining rows rolled": createClickAction("[data-action=rollRemainingRows]"),
  Boosts: createClickAction("[data-action=boostCheck]"),
  consequences: createClickAction("[data-action=toggleConsequence][aria-pressed=false]"),
  reveals: createClickAction("[data-action=revealCard]", recordReveal),
  "rows opened": createClickAction("[data-action=toggleRowExpanded][aria-expanded=false]"),
  undos: createClickAction(
    "[data-action=undoAmendment], [data-action=undoRowRoll], [data-action=toggleConsequence][aria-pressed=true]",
  ),
  "cards deleted": createDeleteAction(({ harness }) =>
    harness.world.messages.slice(-6).map(({ _id }) => `ChatMessage.${_id}`),
  ),
  "actors deleted": createDeleteAction(createDeletableFinder("Actor")),
  "tokens deleted": createDeleteAction(createDeletableFinder("Scene")),
};

export type Weights = Partial<Record<keyof typeof ACTIONS, number>>;

export const PLAYER_WEIGHTS: Weights = {
  "public checks": 3,
  "secret checks": 3,
  "checks at a target": 3,
  "contests rolled": 1,
  "obstacle attempts": 4,
  "rows rolled": 7,
  Boosts: 5,
  consequences: 4,
};

export const GM_WEIGHTS: Weights = {
  "secret checks": 1,
  "checks with a hidden Difficulty": 1,
  "checks at a target": 1,
  requests: 3,
  "contests requested": 2,
  challenges: 2,
  "obstacle requests": 2,
  "obstacle results toggled": 2,
  "obstacles changed": 3,
  "rounds advanced": 2,
  "answers whispered": 5,
  "rows rolled": 1,
  "remaining rows rolled": 1,
  Boosts: 1,
  consequences: 1,
  reveals: 4,
  "rows opened": 2,
  undos: 5,
  "cards deleted": 2,
  "actors deleted": 1,
  "tokens deleted": 1,
};
