import { GmScreen } from "../applications/gm-screen/gm-screen.ts";
import { isDeferredCheck } from "../chat/deferred-checks.ts";
import { onDiceLanded } from "../chat/pending-dice.ts";
import { isPostedBlind } from "../chat/read-card.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { onSettingChange } from "../settings.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";
import { onRulesChange } from "../world/catalogue.ts";

/** What has changed since the screen was last refreshed. */
interface PendingRefresh {
  /** The list of creatures can have changed. */
  rows: boolean;
  /** The actors whose scores are stale. */
  actorUuids: Set<string>;
  /** Every actor's scores are stale. */
  allActors: boolean;
  partIds: Set<string>;
}

/** An actor, or a document embedded in one. */
interface NestedDocument {
  uuid: string;
  documentName: string;
  parent: NestedDocument | null;
}

function createPendingRefresh(): PendingRefresh {
  return { rows: false, actorUuids: new Set(), allActors: false, partIds: new Set() };
}

let pending = createPendingRefresh();

/** Debounced, so that selecting 50 tokens refreshes once. During a render it does nothing, and runs again afterwards. */
const flushRefresh = foundry.utils.debounce(() => {
  const { rows, actorUuids, allActors, partIds } = pending;
  const screen = GmScreen.instance;
  if (!screen?.rendered) return;
  // An unlinked token's actor has the id of its base actor, and inherits its changes.
  if (rows)
    screen.refreshRows(({ uuid, id }) => allActors || actorUuids.has(uuid) || actorUuids.has(`Actor.${id ?? ""}`));
  if (partIds.size > 0) void screen.render({ parts: [...partIds] });
  pending = createPendingRefresh();
}, 0);

function scheduleRefresh(
  flags: Partial<Pick<PendingRefresh, "rows" | "allActors">>,
  ...partIds: (keyof typeof GmScreen.PARTS)[]
): void {
  if (!GmScreen.instance?.isOpen) return;
  Object.assign(pending, flags);
  for (const partId of partIds) pending.partIds.add(partId);
  flushRefresh();
}

/** Schedules a refresh of the actor that is, or contains, `document`. */
function scheduleActorRefresh(document: NestedDocument | null): void {
  let actor = document;
  while (actor && actor.documentName !== "Actor") actor = actor.parent;
  if (actor && GmScreen.instance?.isOpen) pending.actorUuids.add(actor.uuid);
  scheduleRefresh({ rows: true });
}

/** Adds `listener` to the hook of each combination of an event and a name, such as `createActor`. */
function addHookListeners(events: string[], names: string[], listener: (...args: never[]) => void): void {
  for (const event of events)
    for (const name of names) Hooks.on(`${event}${name}` as "updateActor", listener as () => void);
}

function registerRefreshHooks(): void {
  const writeEvents = ["create", "update", "delete"];
  addHookListeners(writeEvents, ["Actor", "Item", "ActiveEffect"], scheduleActorRefresh);
  addHookListeners(["create", "delete"], ["Actor"], () => scheduleRefresh({}, "tools", "footer"));
  addHookListeners([...writeEvents, "control"], ["Token"], () => scheduleRefresh({ rows: true }));
  addHookListeners(writeEvents, ["ChatMessage"], (message: ChatMessage.Stored) => {
    if (isDeferredCheck(message) || isPostedBlind(message)) scheduleRefresh({}, "footer");
  });
  onDiceLanded((message) => {
    if (isPostedBlind(message)) scheduleRefresh({}, "footer");
  });
  addHookListeners(["render"], ["GmScreen"], flushRefresh);
  Hooks.on("updateUser", () => scheduleRefresh({ rows: true }));
  Hooks.on("updateActor", (_actor, changes) => {
    if (foundry.utils.hasProperty(changes, "system.ledger")) scheduleRefresh({}, "footer");
  });
  Hooks.on("canvasReady", () => scheduleRefresh({ rows: true }));
  Hooks.on("updateWorldTime", () => scheduleRefresh({ rows: true, allActors: true }, "footer"));
  onRulesChange(() => scheduleRefresh({ rows: true, allActors: true }, "tools"));
  onSettingChange((name) => scheduleRefresh({ rows: true }, name === "savedKeys" ? "footer" : "tools"));
  onKeysAdded(() => scheduleRefresh({}, "footer"));
}

/** Registers the GM screen's keybinding and scene control, and the hooks that refresh it. */
export function registerGmScreen(): void {
  getGame().keybindings.register(SYSTEM_ID, "screen", {
    name: "APTITUDE.Key.screen",
    editable: [{ key: "KeyK" }],
    restricted: true,
    onDown: () => {
      GmScreen.toggle();
      return true;
    },
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !getGame().user.isGM) return;
    tokens.tools[SYSTEM_ID] = {
      name: SYSTEM_ID,
      title: "APTITUDE.Screen.Title",
      icon: "fa-solid fa-table-cells",
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: GmScreen.toggle,
    };
  });
  registerRefreshHooks();
}
