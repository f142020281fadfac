import { DATA_FORMAT } from "./data/format.ts";
import { DEFAULT_RULESET, RULESETS, getRuleset } from "./rules/rulesets/index.ts";
import { type RuleOptions, restrictOptions } from "./rules/rulesets/rule-options.ts";
import type { Ruleset } from "./rules/rulesets/ruleset.ts";
import { UserFacingError } from "./utils/errors.ts";
import { type LanguageKey, localize } from "./utils/localization.ts";
import { SYSTEM_ID, getGame } from "./utils/system.ts";

interface Settings {
  /** The format of the world's data, which the migration stores when it has finished. */
  format: number;
  welcomed: boolean;
  ruleset: string;
  discreetChecks: boolean;
  ladderHints: boolean;
  criticals: boolean;
  stacking: boolean;
  partials: boolean;
  secretUses: boolean;
  veilNumbers: boolean;
  observerRange: number;
  /** The GM's secrecy overrides, by `<rule set>:<skill>` or `<rule set>:<skill>:<use>`. */
  secrecy: Record<string, boolean>;
  /** Whether each member is present, by actor id. */
  party: { members?: Record<string, boolean> };
  /** The ids of the world keys whose recovery code a GM has saved. */
  savedKeys: { ids?: string[] };
  /** How often awareness was cleared, the number of the last clear of all, and the later clears of one observer. */
  awarenessClears: { count?: number; all?: number; marks?: { number: number; key: string; ciphertext: string }[] };
  /** In this browser, by world id: the ids of the messages that awareness is derived from. */
  awarenessIndex: Record<string, string[]>;
  /** The users whose messages count as a GM's. See `isGmAuthored`. */
  gmUsers: { ids?: string[] };
  /** This browser's keys, by ring and key id. A ring is named by the world's id, and for a player also by theirs. */
  keyRings: Record<string, Record<string, string>>;
}

const DEFAULTS: Settings = {
  format: 1,
  welcomed: false,
  ruleset: DEFAULT_RULESET,
  secretUses: true,
  discreetChecks: false,
  veilNumbers: true,
  partials: true,
  criticals: false,
  stacking: false,
  ladderHints: false,
  observerRange: 30,
  secrecy: {},
  awarenessClears: {},
  awarenessIndex: {},
  party: {},
  keyRings: {},
  savedKeys: {},
  gmUsers: {},
};

const BOOLEAN_SETTINGS = [
  "secretUses",
  "discreetChecks",
  "veilNumbers",
  "partials",
  "criticals",
  "stacking",
  "ladderHints",
] as const;

type Registered = { [Name in keyof Settings as `aptitude.${Name}`]: Settings[Name] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the keys come from Settings
  interface SettingConfig extends Registered {}
}

const listeners: ((name: keyof Settings) => void)[] = [];

export function onSettingChange(listener: (name: keyof Settings) => void): void {
  listeners.push(listener);
}

function registerSetting(name: keyof Settings, options: object): void {
  const onChange = (): void => listeners.forEach((listener) => listener(name));
  getGame().settings.register(SYSTEM_ID, name, { scope: "world", default: DEFAULTS[name], onChange, ...options });
}

/** Registers a setting that appears in Foundry's settings window. */
function registerVisibleSetting(name: keyof Settings, options: object): void {
  const prefix = `APTITUDE.Setting.${name}`;
  registerSetting(name, { name: `${prefix}.name`, hint: `${prefix}.hint`, config: true, ...options });
}

export function registerSettings(): void {
  const choices = Object.fromEntries(RULESETS.map(({ id }) => [id, `APTITUDE.Ruleset.${id}.name`]));
  registerVisibleSetting("ruleset", { type: String, choices });
  for (const name of BOOLEAN_SETTINGS) registerVisibleSetting(name, { type: Boolean });
  registerVisibleSetting("observerRange", { type: Number });
  registerSetting("format", { config: false, type: Number });
  registerSetting("welcomed", { config: false, type: Boolean });
  registerSetting("secrecy", { config: false, type: Object });
  registerSetting("awarenessClears", { config: false, type: Object });
  registerSetting("awarenessIndex", { config: false, type: Object, scope: "client" });
  registerSetting("party", { config: false, type: Object });
  registerSetting("savedKeys", { config: false, type: Object });
  registerSetting("gmUsers", { config: false, type: Object });
  // Every other scope is sent to players.
  registerSetting("keyRings", { config: false, type: Object, scope: "client" });
}

export function getSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return getGame().settings.get(SYSTEM_ID, name) as Settings[Name];
}

export function isWorldNewer(): boolean {
  return getSetting("format") > DATA_FORMAT;
}

export async function setSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): Promise<void> {
  if (name !== "keyRings" && isWorldNewer()) throw new UserFacingError("WorldNewer");
  await getGame().settings.set<typeof SYSTEM_ID, keyof Settings>(SYSTEM_ID, name, value);
}

export function getWorldRuleset(): Ruleset {
  return RULESETS.find(({ id }) => id === getSetting("ruleset")) ?? getRuleset(DEFAULT_RULESET);
}

export function getRuleOptions(): RuleOptions {
  return restrictOptions(getWorldRuleset(), {
    criticals: getSetting("criticals"),
    stacking: getSetting("stacking"),
    partials: getSetting("partials"),
  });
}

/** Like `localize`, but prefers the rule set's own term, such as Ashfall's Intellect for Intelligence. */
export function localizeTerm(key: LanguageKey, ruleset: string = getWorldRuleset().id): string {
  const override: LanguageKey = `Ruleset.${ruleset}.${key as string}`;
  return localize(getGame().i18n.has(`APTITUDE.${override}`) ? override : key);
}
