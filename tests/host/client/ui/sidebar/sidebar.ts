import { createElement, createIconButton } from "../dom.ts";
import { createCombatTracker } from "./combat.ts";
import { createCompendia } from "./compendia.ts";
import { createDirectory } from "./directory.ts";
import { createSettings } from "./settings.ts";

export function createSidebar(chat) {
  ui.actors = createDirectory("Actor", game.actors);
  ui.items = createDirectory("Item", game.items);
  const tabs = [
    ["chat", "Chat", "fa-comments", { element: chat.element, refresh: () => chat.scrollBottom() }],
    ["combat", "Combat", "fa-shield-halved", createCombatTracker()],
    ["actors", "Actors", "fa-user", ui.actors],
    ["items", "Items", "fa-suitcase", ui.items],
    ["journal", "Journal", "fa-book-open", createDirectory("JournalEntry", game.journal, { creatable: false })],
    ["compendium", "Compendia", "fa-book-atlas", createCompendia()],
    ["settings", "Settings", "fa-gears", createSettings()],
  ].map(([id, label, icon, panel]) => {
    panel.element.id = id;
    panel.element.classList.add("sidebar-tab");
    return { id, ...panel, link: createIconButton(`fa-solid ${icon}`, label, () => openTab(id), { "data-tab": id }) };
  });

  // The sidebar always starts collapsed (README of noreaga/nores-interface-enhancements; API: Sidebar, `collapseSidebar`).
  let isExpanded = false;
  let activeTabId = "chat";
  const toggle = createIconButton("fa-solid fa-caret-left", "Toggle sidebar", () => setExpanded(!isExpanded));
  const links = createElement(
    "nav",
    { id: "sidebar-tabs", "aria-label": "Sidebar" },
    ...tabs.map((tab) => tab.link),
    toggle,
  );
  const element = createElement("aside", { id: "sidebar" }, links, ...tabs.map((tab) => tab.element));

  function renderTabs() {
    element.classList.toggle("collapsed", !isExpanded);
    for (const { id, element: panel, link, refresh } of tabs) {
      panel.hidden = !isExpanded || id !== activeTabId;
      link.ariaPressed = String(!panel.hidden);
      if (panel.hidden) continue;
      link.classList.remove("unread");
      refresh?.();
    }
    if (!chat.element.hidden) chat.notifications.element.replaceChildren();
  }

  function setExpanded(value) {
    isExpanded = value;
    renderTabs();
    Hooks.callAll("collapseSidebar", ui.sidebar, !value);
  }

  function changeTab(tabId) {
    activeTabId = tabId;
    renderTabs();
  }

  function openTab(tabId) {
    changeTab(tabId);
    if (!isExpanded) setExpanded(true);
  }

  renderTabs();
  return {
    element,
    changeTab,
    expand: () => setExpanded(true),
    collapse: () => setExpanded(false),
    get expanded() {
      return isExpanded;
    },
  };
}
