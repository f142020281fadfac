import { createStrictProxy, deprecateProperty } from "./api-guards.ts";
import { Roll } from "./dice/roll.ts";
import { OWNERSHIP } from "./documents/document.ts";
import { ActiveEffectTypeDataModel, CHANGE_TYPES, MODES } from "./documents/effect-changes.ts";
import * as documents from "./documents/index.ts";
import { REGION_EVENTS } from "./documents/region.ts";
import { ROLES } from "./documents/user.ts";
import { isV14 } from "./profile.ts";

// api/modules/CONST
export function createConstants() {
  const constants = {
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    REGION_EVENTS: createStrictProxy("CONST.REGION_EVENTS", REGION_EVENTS),
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: ROLES,
    WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
    WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
    ...(isV14
      ? { ACTIVE_EFFECT_CHANGE_TYPES: CHANGE_TYPES }
      : {
          ACTIVE_EFFECT_MODES: MODES,
          DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
        }),
  };
  deprecateProperty(constants, "CHAT_MESSAGE_TYPES", "use CHAT_MESSAGE_STYLES");
  return createStrictProxy("CONST", constants);
}

/** On v14 the list is also keyed by id, and an id may not repeat (foundryvtt#13122; Draw Steel uses it as an array). */
function createKeyedList(statuses) {
  const list = [];
  const findIndexById = (id) => list.findIndex((status) => status?.id === id);
  const isId = (key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  list.push(...Object.values(statuses));
  return new Proxy(list, {
    get: (target, key) => (isId(key) ? target[findIndexById(key)] : target[key]),
    has: (target, key) => (isId(key) ? findIndexById(key) >= 0 : key in target),
    set(target, key, value) {
      if (!isId(key)) return Reflect.set(target, key, value);
      return Reflect.set(target, findIndexById(key) < 0 ? target.length : findIndexById(key), value);
    },
    deleteProperty(target, key) {
      if (!isId(key)) return Reflect.deleteProperty(target, key);
      if (findIndexById(key) >= 0) target.splice(findIndexById(key), 1);
      return true;
    },
  });
}

export function validateStatusEffects() {
  const ids = CONFIG.statusEffects.map(({ id }) => id);
  const duplicateId = ids.find((id, index) => ids.indexOf(id) !== index);
  if (isV14 && duplicateId) throw new Error(`CONFIG.statusEffects has the id "${duplicateId}" twice`);
}

const CORE_STATUSES = "dead unconscious sleep stun prone restrain paralysis fly blind deaf burning bleeding invisible";

// api/modules/CONFIG
export function createConfig() {
  const wrapList = isV14 ? createKeyedList : (list) => list;
  const createStatus = (id) => ({ id, name: id[0].toUpperCase() + id.slice(1), img: `icons/svg/${id}.svg` });
  let statusEffects = wrapList(CORE_STATUSES.split(" ").map(createStatus));
  const config = {
    Dice: { rolls: [Roll], randomUniform: Math.random },
    TextEditor: { enrichers: [] },
    debug: { hooks: false },
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind", FLY: "fly" },
    time: { roundTime: 0, turnTime: 0 },
    get statusEffects() {
      return statusEffects;
    },
    set statusEffects(list) {
      statusEffects = wrapList(list);
    },
  };
  for (const documentClass of Object.values(documents)) {
    const entry = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {} };
    config[documentClass.documentName] = entry;
  }
  config.Actor.trackableAttributes = {};
  config.ChatMessage.batchSize = 100;
  config.Combat.initiative = { formula: null, decimals: 2 };
  if (isV14) config.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  else config.ActiveEffect.legacyTransferral = false;
  return createStrictProxy("CONFIG", config);
}
