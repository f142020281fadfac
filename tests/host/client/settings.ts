import { createStrictProxy } from "./api-guards.ts";
import { DataModel } from "./data/data-model.ts";
import { DataField } from "./data/fields.ts";
import { Hooks } from "./hooks.ts";
import { isV14 } from "./profile.ts";
import { deepClone } from "./utils/objects.ts";

const registeredSettings = new Map();
const menus = new Map();

// The preview runs two users in one origin, so the user id separates their client settings.
const getStorageKey = (id) => `${game.userId}:${id}`;

function getSettingConfig(namespace, key) {
  const config = registeredSettings.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

const getOwnerId = ({ scope }) => (scope === "user" ? game.userId : null);

const findSettingDocument = (config) =>
  game.collections.get("Setting").find(({ key, user }) => key === config.id && user === getOwnerId(config));

function castValue({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || value === undefined) return value;
  if (type?.prototype instanceof DataModel) return type.fromSource(value);
  return [Boolean, Number, String].includes(type) ? type(value) : value;
}

function serializeValue(config, value) {
  if (value === undefined) value = config.default;
  if (!(config.type instanceof DataField)) return JSON.stringify(castValue(config, value) ?? null);
  const cleaned = config.type.clean(value);
  config.type.assert(cleaned);
  return JSON.stringify(cleaned ?? null);
}

/** wiki api/settings.md; api/classes/foundry.helpers.ClientSettings. */
export const settings = createStrictProxy("game.settings", {
  settings: registeredSettings,
  menus,

  register(namespace, key, data) {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const id = `${namespace}.${key}`;
    const config = { ...data, id, namespace, key, scope: data.scope ?? "client" };
    if (data.type instanceof DataField) {
      if ("default" in data) data.type.initial = data.default;
      config.default = data.type.getInitialValue();
    }
    registeredSettings.set(id, config);
  },

  registerMenu(namespace, key, data) {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be an ApplicationV2 subclass");
    }
    menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  },

  get(namespace, key) {
    const config = getSettingConfig(namespace, key);
    const stored =
      config.scope === "client"
        ? localStorage.getItem(getStorageKey(config.id))
        : findSettingDocument(config)?._source.value;
    return castValue(config, stored ? JSON.parse(stored) : deepClone(config.default ?? null));
  },

  async set(namespace, key, value, options = {}) {
    const config = getSettingConfig(namespace, key);
    const json = serializeValue(config, value);
    if (config.scope === "client") {
      // Other tabs of the browser read the new value, but receive no change event.
      localStorage.setItem(getStorageKey(config.id), json);
      config.onChange?.(settings.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, settings.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready");
      const source = { key: config.id, value: json, user: getOwnerId(config) };
      await (findSettingDocument(config)?.update(source, options) ??
        CONFIG.Setting.documentClass.create(source, options));
    }
    return settings.get(namespace, key);
  },
});

export function registerCoreSettings() {
  // v14 replaced the roll mode with the message mode (release 14.355).
  if (isV14) settings.register("core", "messageMode", { type: String, default: "public" });
  else settings.register("core", "rollMode", { type: String, default: "publicroll" });

  // `chatNotifications` is "cards" or "pip" (foundryvtt#12458; dnd5e reads this setting).
  settings.register("core", "uiConfig", { type: Object, default: { chatNotifications: "cards" } });

  // World time is the setting core.time (wiki api/time.md).
  let previousTime;
  const onChange = (time, options, userId) => {
    const delta = time - previousTime;
    previousTime = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
  };
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  previousTime = settings.get("core", "time");
}

export const time = createStrictProxy("game.time", {
  get worldTime() {
    return settings.get("core", "time");
  },
  get serverTime() {
    return Date.now();
  },
  advance: (seconds, options) => settings.set("core", "time", time.worldTime + seconds, options),
  set: (seconds, options) => settings.set("core", "time", seconds, options),
});
