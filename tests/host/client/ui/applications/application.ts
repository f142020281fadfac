import { isV14 } from "../../profile.ts";
import { checkSuperCalls } from "../../super-calls.ts";
import { createQueue } from "../queue.ts";
import { closeDetachedWindowIfEmpty, getDetachedDocument, openDetachedWindow } from "./detached-window.ts";
import { FormDataExtended } from "./form-data.ts";
import { renderFrame, positionFrame } from "./frame.ts";
import { getInheritanceChain, getInheritedOptions, mergeOptions } from "./options.ts";
import { prepareTabs, showTab } from "./tabs.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open applications, by id. */
export const instances = new Map();

let lastId = 0;
let maxZIndex = 100;

// The life cycle, actions and forms follow wiki api/applicationv2.md and API: foundry.applications.api.ApplicationV2.
export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  tabGroups = Object.fromEntries(Object.entries(this.constructor.TABS).map(([id, tabs]) => [id, tabs.initial ?? null]));

  #element = null;
  #content = null;
  #state = STATES.NONE;
  #windowId = undefined;
  #children = new Set();
  #enqueueTask = createQueue();

  constructor(options = {}) {
    super();
    checkSuperCalls(this.constructor);
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const merged = mergeOptions(getInheritedOptions(this.constructor), options);
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  get window() {
    const findPart = (name) => this.#element?.querySelector(`.window-${name}`);
    return { header: findPart("header"), title: findPart("title"), content: this.#content, windowId: this.#windowId };
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get minimized() {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  // The class sets the size, from a layer below the system's styles (Draw Steel commit 5f7f72179).
  async minimize() {
    if (this.hasFrame && this.options.window.minimizable) this.#element.classList.add("minimized");
  }

  async maximize() {
    this.#element.classList.remove("minimized");
  }

  // A child renders in its parent's browser window, and closes with it (Draw Steel#1884; dnd5e application-v2-mixin.mjs).
  get renderChild() {
    if (!isV14) return undefined;
    return (child, options = {}) => {
      this.#children.add(child);
      child.parent = this;
      return child.render({ force: true, ...options, window: { ...options.window, windowId: this.#windowId } });
    };
  }

  /** Applies the render options `detached` and `windowId` of v14 (API: ApplicationWindowRenderOptions). */
  async #moveToWindow({ detached, windowId } = {}) {
    const previousId = this.#windowId;
    if (detached === false) this.#windowId = undefined;
    else this.#windowId = windowId ?? previousId ?? (detached ? this.id : undefined);
    if (this.#windowId === previousId) return;
    if (this.#windowId && !windowId) await openDetachedWindow(this.#windowId);
    if (this.#element.isConnected) this._insertElement(this.#element);
    if (previousId) closeDetachedWindowIfEmpty(previousId);
  }

  async render(options = {}, moreOptions = {}) {
    const request = typeof options === "boolean" ? { ...moreOptions, force: options } : { ...options };
    return this.#enqueueTask(() => this.#render(request));
  }

  async #render(options) {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || !this.#isRenderAllowed(options)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);

    if (options.isFirstRender) await this.#createFrame(options);
    this._replaceHTML(result, this.#content, options);
    if (isV14) await this.#moveToWindow(options.window);
    if (options.isFirstRender) this._insertElement(this.#element);
    if (this.hasFrame && options.window?.title !== undefined) this.window.title.textContent = options.window.title;
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    // A forced render restores a minimised window, and raises it (foundryvtt#6951, #12086).
    if (options.force) {
      void this.maximize();
      this.bringToFront();
    }

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#dispatchLifecycleEvent("render", this.#element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
    return this;
  }

  #isRenderAllowed(options) {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn(error.message);
      return false;
    }
  }

  async #createFrame(options) {
    this.#element = await this._renderFrame(options);
    this.#content = this.#element.querySelector(".window-content") ?? this.#element;
    this._attachFrameListeners();
  }

  #dispatchLifecycleEvent(eventType, ...args) {
    this.dispatchEvent(new Event(eventType));
    for (const { name } of getInheritanceChain(this.constructor)) Hooks.callAll(`${eventType}${name}`, this, ...args);
  }

  async close(options = {}) {
    return this.#enqueueTask(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      for (const child of [...this.#children]) await child.close();
      this.#state = STATES.CLOSING;
      this.#element.remove();
      if (this.#windowId) closeDetachedWindowIfEmpty(this.#windowId);
      if (this.parent) this.parent.#children.delete(this);
      this.#windowId = this.parent = undefined;
      this.#element = this.#content = null;
      instances.delete(this.id);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#dispatchLifecycleEvent("close");
      return this;
    });
  }

  // The title is read on the first render, and later only when `window.title` is passed (API: ApplicationRenderOptions).
  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  // If TABS has exactly one group, the context includes its `tabs` (vttforge/vttforge#17).
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    return renderFrame(this);
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }

  _replaceHTML() {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }

  _insertElement(element) {
    const hostDocument = this.#windowId ? getDetachedDocument(this.#windowId) : document;
    hostDocument.getElementById(element.id)?.remove();
    hostDocument.body.append(element);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}

  setPosition(position = {}) {
    if (!this.options.window.positioned) return undefined;
    return Object.assign(this.position, positionFrame(this.#element, { ...this.position, ...position }));
  }

  bringToFront() {
    if (this.hasFrame) this.#element.style.zIndex = ++maxZIndex;
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    return prepareTabs(this, group);
  }

  changeTab(tab, group, { force = false } = {}) {
    if (!tab || !group) throw new Error("changeTab requires both `tab` and `group`");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#content, tab, group);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners() {
    const addListener = (type, listener) => this.#element.addEventListener(type, listener);
    addListener("pointerdown", () => this.bringToFront());
    for (const type of ["click", "auxclick"]) addListener(type, (event) => this.#onClick(event));
    addListener("contextmenu", (event) => event.preventDefault());
    if (!this.form) return;
    addListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    addListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  // An action is a function for the left button, or `{ handler, buttons }` (API: ApplicationConfiguration).
  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action: name, tab, group } = target.dataset;
    if (name === "close") return void this.close();
    if (name === "tab") return void (event.button === 0 && this.changeTab(tab, group, { event }));
    const action = this.options.actions[name];
    if (!action) return void this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange && this.rendered) this._onSubmitForm(formConfig, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(submitOptions = {}) {
    const { handler } = this.options.form;
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), submitOptions);
  }
}
