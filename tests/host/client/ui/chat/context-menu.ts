import { createButton, createElement } from "../dom.ts";
import { ChatPopout } from "./chat-popout.ts";

const getMessage = (element) => game.messages.get(element.dataset.messageId);
const isPrivateMessage = (message) => message.whisper.length > 0 || message.blind;
const canChangeVisibility = (message) => (game.user.isGM || message.isAuthor) && message.isContentVisible;
const getGmIds = () => game.users.filter((user) => user.isGM).map((user) => user.id);

// "Reveal" and "Make private" only update `whisper` and `blind` (articles/chat).
const CORE_ENTRIES = [
  // Only a message with this flag can be popped out (foundryvtt/dnd5e#3076; dnd5e module/documents/chat-message.mjs).
  [
    "Pop out",
    (message) => message.flags.core?.canPopout === true,
    (message) => new ChatPopout({ message }).render({ force: true }),
  ],
  [
    "Reveal to everyone",
    (message) => isPrivateMessage(message) && canChangeVisibility(message),
    (message) => message.update({ whisper: [], blind: false }),
  ],
  [
    "Make private",
    (message) => !isPrivateMessage(message) && canChangeVisibility(message),
    (message) => message.update({ whisper: getGmIds(), blind: false }),
  ],
  ["Delete", (message) => game.user.isGM || message.isAuthor, (message) => message.delete()],
];

// v14 renamed an entry's members, and put the event first (foundryvtt#13493).
const PROFILES = {
  13: {
    write: (name, condition, callback) => ({ name, condition, callback }),
    read: ({ name, condition, callback }) => ({ label: name, visible: condition, onClick: (_, li) => callback(li) }),
  },
  14: {
    write: (label, visible, action) => ({ label, visible, onClick: (_, li) => action(li) }),
    read(entry) {
      const deprecatedKey = ["name", "condition", "callback"].find((key) => key in entry);
      if (deprecatedKey)
        throw new Error(`ContextMenuEntry#${deprecatedKey} is deprecated: use label, visible and onClick`);
      return entry;
    },
  },
};

/** Returns whether a menu was open. */
export function closeContextMenu() {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return Boolean(menu);
}

function openMenu(event, target, entries) {
  const items = entries
    .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible))
    .map(({ label, onClick }) =>
      createButton(game.i18n.localize(label), (click) => onClick(click, target), {
        class: "context-item",
        role: "menuitem",
      }),
    );
  if (!items.length) return;
  const menu = createElement("div", { id: "context-menu", role: "menu" }, items);
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
}

// The entries are collected once, on the log's first render (Crucible module/chat.mjs).
export function attachContextMenu(log, list) {
  const { read, write } = PROFILES[game.release.generation];
  const options = CORE_ENTRIES.map(([label, visible, action]) =>
    write(
      label,
      (li) => visible(getMessage(li)),
      (li) => action(getMessage(li)),
    ),
  );
  Hooks.callAll("getChatMessageContextOptions", log, options);
  const entries = options.map(read);
  document.addEventListener("click", closeContextMenu);
  list.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(".message[data-message-id]");
    if (!target) return;
    event.preventDefault();
    closeContextMenu();
    openMenu(event, target, entries);
  });
}
