import { runWithErrorNotification } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { collectDataset, findClosestTarget, isRepeatClick } from "../api/actions.ts";
import { stopControlKey } from "../api/keyboard.ts";
import { morphElement } from "../api/morphing-application.ts";
import { bindCardListeners } from "../chat/card-listeners.ts";
import { openPopout } from "../chat/popouts.ts";
import { isTaskInView } from "./card-view.ts";
import { playSound } from "./sounds.ts";
import type { TaskList } from "./task-list.ts";
import type { Task } from "./tasks.ts";

/** How often the cards of open tasks are tested. A task is shown at its second miss, by when the log has scrolled. */
const VIEW_INTERVAL_MS = 250;

/**
 * Shows the tasks whose cards are out of view. It is not an application, so Escape does not close it and it never
 * takes the focus.
 */
export class TaskPrompt {
  readonly #taskList: TaskList;
  readonly #element = Object.assign(document.createElement("section"), { className: `${SYSTEM_ID} apt-task-prompt` });
  readonly #liveRegion = Object.assign(document.createElement("div"), {
    className: "apt-task-announcer apt-visually-hidden",
    ariaLive: "polite",
  });
  readonly #template: HandlebarsTemplateDelegate;
  /** By task key: the number of consecutive tests in which its card was out of view. */
  #missCounts = new Map<string, number>();
  #timer: ReturnType<typeof setInterval> | undefined;
  #previousFocus: HTMLElement | null = null;

  static async create(taskList: TaskList): Promise<TaskPrompt> {
    return new TaskPrompt(taskList, await foundry.applications.handlebars.getTemplate(getTemplatePath("task-prompt")));
  }

  private constructor(taskList: TaskList, template: HandlebarsTemplateDelegate) {
    this.#taskList = taskList;
    this.#template = template;
    const element = this.#element;
    element.ariaLabel = localize("Prompt.Title");
    element.append(document.createElement("ul"));
    document.body.append(this.#liveRegion);
    bindCardListeners(element, (control) =>
      control.ariaDisabled === "true" ? undefined : getGame().messages.get(collectDataset(control).message ?? ""),
    );
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("keydown", (event) => this.#onKeyDown(event));
    // A click leaves the focus where the user is typing.
    element.addEventListener("mousedown", (event) => findClosestTarget(event, "button") && event.preventDefault());
  }

  /** Plays one sound for `tasks`, and reads them to a screen reader. */
  announceTasks(tasks: readonly Task[], { isSilent = false } = {}): void {
    if (tasks.length === 0) return;
    this.#liveRegion.replaceChildren(tasks.map(({ announcement }) => announcement).join(". "));
    if (!isSilent) playSound("notification");
  }

  /** Moves the focus to the first task's action. Returns false if no task is shown. */
  focusFirstTask(): boolean {
    const button = this.#element.querySelector<HTMLElement>(".apt-task:not([hidden]) .apt-buttons button");
    if (!this.#hasFocus) this.#previousFocus = document.activeElement as HTMLElement | null;
    button?.focus();
    return button !== null;
  }

  render(): void {
    const { tasks } = this.#taskList;
    const list = this.#element.firstElementChild;
    if (!list || (tasks.length === 0 && !this.#element.isConnected)) return;
    const hadFocus = this.#hasFocus;
    const contexts = tasks.map((task) => ({
      ...task,
      isHidden: (this.#missCounts.get(task.key) ?? 0) < 2,
      pendingLabel: localize(getGame().users.activeGM ? "Deferred.Sent" : "Deferred.NoGm"),
    }));
    morphElement(list, this.#template({ tasks: contexts }).trim());
    this.#element.hidden = contexts.every(({ isHidden }) => isHidden);
    if (hadFocus && !this.#element.querySelector(".apt-task:not([hidden]) :focus")) {
      const previousFocus = this.#previousFocus;
      if (!this.focusFirstTask()) previousFocus?.focus({ preventScroll: true });
      this.#previousFocus = previousFocus;
    }

    if (tasks.length > 0) {
      if (!this.#element.isConnected) document.body.append(this.#element);
      this.#timer ??= setInterval(() => this.#testCardViews(), VIEW_INTERVAL_MS);
      return;
    }
    this.#element.remove();
    this.#missCounts.clear();
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  get #hasFocus(): boolean {
    return this.#element.contains(document.activeElement);
  }

  #testCardViews(): void {
    const missCounts = new Map<string, number>();
    let isChanged = false;
    for (const task of this.#taskList.tasks) {
      const message = getGame().messages.get(task.messageId);
      const previousCount = this.#missCounts.get(task.key) ?? 0;
      const count = message && isTaskInView(task, message) ? 0 : Math.min(previousCount + 1, 2);
      const isSeenUpdate = count === 0 && task.kind === "update";
      // An update is not listed while its card has another task, but it has been seen with that task.
      if (count === 0) this.#taskList.removeUpdate(task.messageId);
      missCounts.set(task.key, count);
      isChanged ||= isSeenUpdate || count !== previousCount;
    }
    this.#missCounts = missCounts;
    if (isChanged) this.render();
  }

  #onClick(event: Event): void {
    const control = findClosestTarget(event, "[data-action=dismissTask], [data-action=openCard]");
    const task = control && this.#taskList.tasks.find(({ key }) => key === collectDataset(control).key);
    if (!task || isRepeatClick(event)) return;
    const message = getGame().messages.get(task.messageId);
    if (control.dataset.action === "dismissTask") this.#taskList.dismissTask(task);
    else if (message) void runWithErrorNotification(() => openPopout(message, { focus: this.#hasFocus }));
    this.render();
  }

  #onKeyDown(event: KeyboardEvent): void {
    stopControlKey(event);
    // The focus moves to the next task when one is done, and a held key would act on that one too.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key !== "Escape") return;
    event.stopPropagation();
    findClosestTarget(event, "button")?.blur();
    this.#previousFocus?.focus({ preventScroll: true });
  }
}
