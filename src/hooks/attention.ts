/** Tells this user of tasks and results while the chat is out of view. */
import { type CardDigest, compareDigests, createDigest } from "../applications/attention/card-news.ts";
import { notifyCard } from "../applications/attention/notify-card.ts";
import { playSound } from "../applications/attention/sounds.ts";
import { TaskList } from "../applications/attention/task-list.ts";
import { TaskPrompt } from "../applications/attention/task-prompt.ts";
import { readAnswer } from "../chat/answers.ts";
import { isBulkUpdate } from "../chat/bulk-update.ts";
import { isDeferredCheck } from "../chat/deferred-checks.ts";
import { hasPendingDice, waitForDice } from "../chat/pending-dice.ts";
import { isCardLocked } from "../chat/read-card.ts";
import { getRecentMessages } from "../chat/recent-messages.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { onReminder } from "../requests/remind.ts";
import { onSettingChange } from "../settings.ts";
import { reportError } from "../utils/errors.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";
import { onRulesChange, skillsLoaded } from "../world/catalogue.ts";

const taskList = new TaskList();
const digests = new WeakMap<ChatMessage.Stored, CardDigest>();
/** The messages that changed while this browser lacked their key. */
const lockedMessages = new Set<ChatMessage.Stored>();

/** Records the digest of `message`, and notifies the user if the change concerns them. Returns the sound to play. */
function reportNews(message: ChatMessage.Stored, isCreated: boolean): Parameters<typeof playSound>[0] | undefined {
  const digest = createDigest(message);
  const { isRelevant, sound } = compareDigests(digest, digests.get(message));
  digests.set(message, digest);
  if (isCardLocked(message) || readAnswer(message) === "locked") lockedMessages.add(message);
  // Foundry shows a new message and plays its sound, which an answer lacks, since the GM would hear it too.
  if (isCreated && message.type !== "answer") return undefined;
  if (isRelevant && !isCreated) notifyCard(message).catch(reportError);
  if (isRelevant && !getGame().user.isGM) taskList.addUpdate(message.id, digest.title);
  return sound;
}

/** A deferred check that answers a row marks that row's task as pending. */
function readAnsweredRequest(message: ChatMessage.Stored): void {
  const id = isDeferredCheck(message) && foundry.utils.getProperty(message.system.order, "request.message");
  const request = typeof id === "string" && getGame().messages.get(id);
  if (request) taskList.readMessage(request);
}

/** A new card floats while its dice roll, so it would vanish before or soon after it shows their result. */
async function notifyAfterDice(message: ChatMessage.Stored): Promise<void> {
  await waitForDice(message);
  if (getGame().messages.has(message.id) && message.visible) await notifyCard(message);
}

function registerPromptHooks(prompt: TaskPrompt): void {
  const readChange = (message: ChatMessage.Stored, isCreated: boolean): void => {
    if (!getGame().messages.has(message.id)) return;
    const sound = reportNews(message, isCreated);
    const newTasks = taskList.readMessage(message);
    readAnsweredRequest(message);
    const hasPlayedSound = sound !== undefined && playSound(sound);
    prompt.announceTasks(newTasks, { isSilent: hasPlayedSound });
    prompt.render();
  };
  const onMessageChange = (message: ChatMessage.Stored, isCreated: boolean): void => {
    // Disables a row's buttons while its dice roll.
    if (hasPendingDice(message)) {
      taskList.readMessage(message);
      prompt.render();
    }
    waitForDice(message)
      .then(() => readChange(message, isCreated))
      .catch(reportError);
  };
  const searchLog = (): void => {
    prompt.announceTasks(taskList.searchLog(), { isSilent: true });
    prompt.render();
  };
  const recordDigests = (): void => {
    for (const message of getRecentMessages()) digests.set(message, createDigest(message));
  };

  Hooks.on("createChatMessage", (message) => {
    onMessageChange(message as ChatMessage.Stored, true);
    if (hasPendingDice(message)) notifyAfterDice(message as ChatMessage.Stored).catch(reportError);
  });
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    if (!isBulkUpdate(options)) onMessageChange(message as ChatMessage.Stored, false);
  });
  Hooks.on("deleteChatMessage", (message) => {
    const deleted = message as ChatMessage.Stored;
    lockedMessages.delete(deleted);
    taskList.readMessage(deleted);
    readAnsweredRequest(deleted);
    prompt.render();
  });
  Hooks.on("updateActor", (_actor, changes) => {
    if ("ownership" in changes) searchLog();
  });
  Hooks.on("userConnected", () => prompt.render());
  onRulesChange(searchLog);
  // A setting can change what every card shows, which is no news of any one card.
  onSettingChange((name) => {
    if (name === "veilNumbers") recordDigests();
  });
  onKeysAdded(() => {
    const messages = [...lockedMessages];
    lockedMessages.clear();
    for (const message of messages) onMessageChange(message, false);
    recordDigests();
    searchLog();
  });
  onReminder((message) => {
    prompt.announceTasks(taskList.restoreTasks(message));
    prompt.render();
  });
  recordDigests();
  searchLog();
}

/** Call during `init`. */
export function registerAttentionHooks(): void {
  let prompt: TaskPrompt | undefined;
  getGame().keybindings.register(SYSTEM_ID, "prompt", {
    name: "APTITUDE.Key.prompt",
    editable: [{ key: "KeyJ" }],
    onDown: () => prompt?.focusFirstTask() ?? false,
  });
  Hooks.once("ready", () => {
    Promise.all([TaskPrompt.create(taskList), skillsLoaded])
      .then(([created]) => registerPromptHooks((prompt = created)))
      .catch(reportError);
  });
}
