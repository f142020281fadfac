/**
 * A stub of Dice So Nice 6.2.3 (`module/main.js` and `module/Dice3D.js`). Its world setting "hide 3D dice on secret
 * rolls" is off, so every client animates every entry of `message.rolls`.
 */
import { createStrictProxy } from "../api-guards.ts";
import { Hooks } from "../hooks.ts";
import { testState } from "../test-state.ts";

const CHANNEL = "module.dice-so-nice";
const ANIMATION_MS = 50;
/** An animation that has waited longer in a background tab is dropped. */
const BACKGROUND_TIMEOUT_MS = 10_000;

/** The running animations, oldest first. */
const running = new Set<{ finish: () => void; finished: Promise<boolean> }>();
const backgroundQueue = [];

/** `testHost.diceSoNice`. */
const controls = {
  /** The user's own setting. */
  isEnabled: true,
  /** While true, a new animation runs until `release`, or for ever. */
  isHeld: false,
  /** Finishes the `count` oldest animations. */
  release(count = Infinity) {
    for (const { finish } of [...running].slice(0, count)) finish();
  },
  /** Resolves in the task after the running animations have finished. */
  async waitForAnimations() {
    if (running.size === 0) return;
    await Promise.all([...running].map(({ finished }) => finished));
    await new Promise((resolve) => setTimeout(resolve));
  },
};

function startAnimation({ throws, messageId = null }, user) {
  const dice = throws.flatMap((group) => group.dice);
  const [faces, types] = [dice.map(({ result }) => result), dice.map(({ type }) => type)];
  testState.animations.push({ faces, types, user: user.name, messageId });
  const { promise: finished, resolve } = Promise.withResolvers<boolean>();
  const animation = { finished, finish: () => running.delete(animation) && resolve(true) };
  running.add(animation);
  if (!controls.isHeld) setTimeout(animation.finish, ANIMATION_MS);
  return finished;
}

/** The dice have the appearance of `user`. Synchronized dice reach every client, whatever `users` says. */
async function show(data, user = game.user, synchronize = false, users = null, blind = false) {
  if (!controls.isEnabled) return false;
  if (synchronize) game.socket.emit(CHANNEL, { data, user: user.id, users: users?.map((entry) => entry.id ?? entry) });
  if (blind) return false;
  if (!document.hidden) return startAnimation(data, user);
  return new Promise((resolve) => backgroundQueue.push({ data, user, resolve, time: Date.now() }));
}

function showForRoll(roll, user = game.user, synchronize = false, users = null, blind = false, messageId = null) {
  const dice = roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => ({ result, type: `d${faces}` })));
  return show({ throws: [{ dice }], messageId }, user, synchronize, users, blind);
}

function resumeBackgroundAnimations() {
  if (document.hidden) return;
  for (const { data, user, resolve, time } of backgroundQueue.splice(0))
    resolve(Date.now() - time <= BACKGROUND_TIMEOUT_MS && startAnimation(data, user));
}

/** By message: the selector of what is hidden until its rolls land, or "" for the whole message. */
const hiddenSelectors = new Map<string, string>();

/** Animates `rolls` in the author's dice, unless a listener of either hook declines. */
async function interceptRolls(message, rolls, hiddenSelector: string) {
  const interception = { willTrigger3DRoll: rolls.some(({ dice }) => dice.length > 0) };
  Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
  const { willTrigger3DRoll } = interception;
  Hooks.callAll("diceSoNiceMessageProcessed", message.id, interception);
  if (interception.willTrigger3DRoll !== willTrigger3DRoll)
    throw new Error("Changing willTrigger3DRoll in diceSoNiceMessageProcessed is deprecated");
  if (!willTrigger3DRoll) return;
  hiddenSelectors.set(message.id, hiddenSelector);
  await showForRoll({ dice: rolls.flatMap(({ dice }) => dice) }, message.author, false, null, false, message.id);
  hiddenSelectors.delete(message.id);
  const root = `[data-message-id="${message.id}"]`;
  for (const element of document.querySelectorAll(`${root}.dsn-hide, ${root} .dsn-hide`))
    element.classList.remove("dsn-hide");
}

function hideRollingMessage(message, element) {
  const selector = hiddenSelectors.get(message.id);
  if (selector === undefined) return;
  for (const target of selector ? element.querySelectorAll(selector) : [element]) target.classList.add("dsn-hide");
}

/** Call before the `init` hook. The module listens from the time its script loads, and has no API until after `ready`. */
export function installDiceSoNice() {
  testState.diceSoNice = controls;
  document.head.insertAdjacentHTML("beforeend", "<style>.dsn-hide { display: none !important; }</style>");
  document.addEventListener("visibilitychange", resumeBackgroundAnimations);
  Hooks.on("createChatMessage", (message) => void interceptRolls(message, message.rolls, ""));
  Hooks.on("preUpdateChatMessage", (message, changes, options) => {
    if ("rolls" in changes) options.dsnIndexAddedRoll = message.rolls.length;
  });
  Hooks.on("updateChatMessage", (message, changes, { dsnIndexAddedRoll }) => {
    if ("rolls" in changes) void interceptRolls(message, message.rolls.slice(dsnIndexAddedRoll), ".dice-roll");
  });
  Hooks.on("renderChatMessageHTML", hideRollingMessage);
  Hooks.once("ready", async () => {
    await Promise.resolve();
    game.socket.on(CHANNEL, ({ data, user, users }) => {
      if (!users || users.includes(game.userId)) void show(data, game.users.get(user));
    });
    game.dice3d = createStrictProxy("game.dice3d", { show, showForRoll, isEnabled: () => controls.isEnabled });
  });
}
