// api/classes/client.Tour, api/interfaces/foundry.TourStep; wiki guides/tours.md. The markup is the host's own.
import { Collection } from "../utils/collection.ts";
import { deepClone } from "../utils/objects.ts";
import { createButton, cleanHtml, createElement } from "./dom.ts";

const STORAGE_KEY = "core.tourProgress";
const readProgress = () => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
const localize = (text) => game.i18n.localize(text);

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour = null;

  targetElement = null;
  #stepElements = [];

  constructor(config, { id, namespace } = {}) {
    this.config = deepClone(config);
    this.id = id ?? config.id;
    this.namespace = namespace ?? config.namespace;
  }

  static async fromJSON(path) {
    return new this(await (await fetch(path)).json());
  }

  static get tourInProgress() {
    return Tour.activeTour !== null;
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }

  get title() {
    return localize(this.config.title);
  }

  get description() {
    return localize(this.config.description);
  }

  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }

  get stepIndex() {
    return readProgress()[this.key] ?? -1;
  }

  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }

  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }

  get hasPrevious() {
    return this.stepIndex > 0;
  }

  get canStart() {
    return true;
  }

  get status() {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  async start() {
    if (Tour.activeTour !== this) Tour.activeTour?.exit();
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }

  async next() {
    return this.progress(this.stepIndex + 1);
  }

  async previous() {
    if (this.hasPrevious) await this.progress(this.stepIndex - 1);
  }

  async complete() {
    return this.progress(this.steps.length);
  }

  async reset() {
    return this.progress(-1);
  }

  exit() {
    if (this.#stepElements.length) void this._postStep();
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(stepIndex) {
    if (this.#stepElements.length) await this._postStep();
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readProgress(), [this.key]: stepIndex }));
    if (!this.currentStep) return this.exit();
    Tour.activeTour = this;
    await this._preStep();
    const { selector } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement?.checkVisibility()) {
      this.exit();
      throw new Error(`The tour ${this.key} has no visible target for "${selector}"`);
    }
    await this._renderStep();
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  async _preStep() {}

  async _postStep() {
    for (const element of this.#stepElements.splice(0)) element.remove();
  }

  /** An overlay blocks input for as long as a step is shown. */
  async _renderStep() {
    const { title, content } = this.currentStep;
    const step = createElement(
      "aside",
      { class: "tour themed theme-dark", role: "dialog", "aria-label": localize(title) },
      createElement("h3", {}, localize(title)),
      createElement("div", { class: "content" }, cleanHtml(localize(content))),
      createButton("Exit", () => this.exit(), { "data-action": "exit" }),
      this.hasPrevious && createButton("Previous", () => this.previous(), { "data-action": "previous" }),
      createButton(this.hasNext ? "Next" : "Finish", () => this.next(), { "data-action": "next" }),
    );
    this.#stepElements = [createElement("div", { class: "tour-overlay" }), step];
    document.body.append(...this.#stepElements);
  }
}

/** Only this subclass reads a step's `sidebarTab`. */
export class SidebarTour extends Tour {
  async _preStep() {
    await super._preStep();
    if (this.currentStep.sidebarTab) ui.sidebar.changeTab(this.currentStep.sidebarTab, "primary");
  }
}

export class Tours extends Collection {
  register(namespace, id, tour) {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered");
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered`);
    this.set(tour.key, tour);
  }
}

// Core starts its own tour in a new world, unless this browser has seen it (foundryvtt#7907, #7908; Foundry_WoD20#323).
export async function startWelcomeTour() {
  const step = { id: "welcome", title: "Welcome to the test host", content: "This is core's tour." };
  const tour = new Tour({ namespace: "core", id: "welcome", title: step.title, steps: [step] });
  const isNewWorld = [game.actors, game.items, game.scenes, game.journal].every(({ size }) => size === 0);
  if (game.user.isGM && isNewWorld && tour.status === Tour.STATUS.UNSTARTED) await tour.start();
}
