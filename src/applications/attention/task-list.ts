/** This user's open tasks. Only the messages that have one are read again, so the cost does not grow with the log. */
import { getPendingChecks } from "../../chat/deferred-checks.ts";
import { getGame } from "../../utils/system.ts";
import { type Task, createUpdateTask, getTasks } from "./tasks.ts";

/** At launch, tasks are searched for among this many messages, if they changed within `MAX_IDLE_MS`. */
const SEARCHED_MESSAGE_COUNT = 500;
const MAX_IDLE_MS = 12 * 60 * 60 * 1_000;
/** Beyond this, the message that has been unchanged for longest is dropped. */
const MAX_MESSAGE_COUNT = 20;

export class TaskList {
  /** By message id, in the order of their last change. */
  readonly #tasks = new Map<string, Task[]>();
  readonly #updateTasks = new Map<string, Task>();
  readonly #dismissedKeys = new Set<string>();

  /** The tasks that are not dismissed, oldest message first, and then the updates. */
  get tasks(): Task[] {
    const getTimestamp = ({ messageId }: Task): number => getGame().messages.get(messageId)?.timestamp ?? 0;
    const open = [...this.#tasks.values()].flat().filter(({ key }) => !this.#dismissedKeys.has(key));
    const openIds = new Set(open.map(({ messageId }) => messageId));
    const updates = [...this.#updateTasks.values()].filter(({ messageId }) => !openIds.has(messageId));
    return [...open.sort((a, b) => getTimestamp(a) - getTimestamp(b)), ...updates];
  }

  /** Reads the tasks of `message`, which may have been deleted. Returns those that are new. */
  readMessage(message: ChatMessage.Stored): Task[] {
    const isStored = getGame().messages.has(message.id);
    const previousKeys = new Set(this.#tasks.get(message.id)?.map(({ key }) => key));
    const tasks = isStored ? getTasks(message) : [];
    for (const key of previousKeys) if (!tasks.some((task) => task.key === key)) this.#dismissedKeys.delete(key);
    if (!isStored || !message.visible) this.#updateTasks.delete(message.id);
    this.#tasks.delete(message.id);
    if (tasks.length > 0) this.#tasks.set(message.id, tasks);
    deleteOldestEntries(this.#tasks);
    return tasks.filter(({ key }) => !previousKeys.has(key));
  }

  /** Reads the recent messages and those that have tasks. Returns the tasks that are new. */
  searchLog(): Task[] {
    const { messages, time } = getGame();
    const recent = messages.contents
      .slice(-SEARCHED_MESSAGE_COUNT)
      .filter(({ timestamp, _stats }) => time.serverTime - (_stats.modifiedTime ?? timestamp) < MAX_IDLE_MS);
    const listed = [...this.#tasks.keys()].flatMap((id) => messages.get(id) ?? []);
    const previousKeys = new Set([...this.#tasks.values()].flat().map(({ key }) => key));
    for (const message of new Set([...listed, ...recent, ...getPendingChecks()])) this.readMessage(message);
    return this.tasks.filter(({ key, kind }) => kind !== "update" && !previousKeys.has(key));
  }

  addUpdate(messageId: string, title: string): void {
    this.#updateTasks.set(messageId, createUpdateTask(messageId, title));
    deleteOldestEntries(this.#updateTasks);
  }

  removeUpdate(messageId: string): void {
    this.#updateTasks.delete(messageId);
  }

  dismissTask({ key, kind, messageId }: Task): void {
    if (kind !== "update") this.#dismissedKeys.add(key);
    this.#updateTasks.delete(messageId);
  }

  /** Undoes the dismissal of the tasks of `message`, and returns them. */
  restoreTasks(message: ChatMessage.Stored): Task[] {
    this.readMessage(message);
    const tasks = this.#tasks.get(message.id) ?? [];
    for (const { key } of tasks) this.#dismissedKeys.delete(key);
    return tasks;
  }
}

function deleteOldestEntries(map: Map<string, unknown>): void {
  for (const key of [...map.keys()].slice(0, -MAX_MESSAGE_COUNT)) map.delete(key);
}
