import * as v from "valibot";
import { DefinitionData } from "../data/item/definition.ts";
import { SkillData } from "../data/item/skill.ts";
import type { Ruleset } from "../rules/rulesets/ruleset.ts";
import { Skill } from "../rules/schemas/skill.ts";
import { mapTexts } from "../rules/schemas/texts.ts";
import type { Use } from "../rules/schemas/use.ts";
import { getSetting, getWorldRuleset, onSettingChange, setSetting } from "../settings.ts";
import { compareByName } from "../utils/localization.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";

const catalogues = new Map<Ruleset, readonly Skill[]>();
const listeners: (() => void)[] = [];

const builtIn = new Map<string, Skill[]>();
let mechanics: Record<string, unknown[] | undefined> = {};
let conditionMechanics: typeof mechanics = {};

function invalidateCatalogues(): void {
  catalogues.clear();
  for (const listener of listeners) listener();
}

async function fetchMechanics(name: string): Promise<typeof mechanics> {
  return (await (await fetch(`systems/${SYSTEM_ID}/${name}.json`)).json()) as typeof mechanics;
}

/** Resolves when skills.json and conditions.json have loaded. The fetch starts with the module, and every roll awaits it. */
export const skillsLoaded: Promise<void> = Promise.all([fetchMechanics("skills"), fetchMechanics("conditions")]).then(
  (files) => {
    [mechanics, conditionMechanics] = files;
    invalidateCatalogues();
  },
);

/** The unparsed entries of conditions.json for a rule set. */
export function getConditionMechanics(rulesetId: string): unknown[] {
  return conditionMechanics[rulesetId] ?? [];
}

/** Combines the mechanics of skills.json with the texts of the language file. */
export function getBuiltInSkills(ruleset: Ruleset): Skill[] {
  const cached = builtIn.get(ruleset.id);
  if (cached) return cached;
  const localized = mapTexts(ruleset.id, mechanics[ruleset.id] ?? [], (_blank, key) => getGame().i18n.localize(key));
  const skills = v.parse(v.array(Skill), localized);
  if (skills.length > 0) builtIn.set(ruleset.id, skills);
  return skills;
}

function getItemSkills(items: readonly Item.Implementation[], ruleset: Ruleset): Skill[] {
  return items.flatMap(({ system }) => {
    const skill = system instanceof SkillData && system.ruleset === ruleset.id ? system.parsed : null;
    return skill === null || skill instanceof Error ? [] : [skill];
  });
}

function applyWorldSecrecy(ruleset: Ruleset, skill: Skill): Skill {
  const overrides = getSetting("secrecy");
  const usesAreSecret = getSetting("secretUses");
  const skillOverride = overrides[`${ruleset.id}:${skill.id}`];
  const isDiscreet = (use?: Use): boolean => getSetting("discreetChecks") && (skill.discreet || use?.discreet === true);
  return {
    ...skill,
    secret: skillOverride ?? ((usesAreSecret && skill.secret) || isDiscreet()),
    uses: skill.uses.map((use) => ({
      ...use,
      secret:
        overrides[`${ruleset.id}:${skill.id}:${use.id}`] ??
        skillOverride ??
        ((usesAreSecret && use.secret) || isDiscreet(use)),
    })),
  };
}

/** The built-in skills and the world's skill Items. An Item replaces the built-in skill with its id. */
export function getWorldCatalogue(ruleset: Ruleset = getWorldRuleset()): readonly Skill[] {
  let catalogue = catalogues.get(ruleset);
  if (!catalogue) {
    const skills = [...getBuiltInSkills(ruleset), ...getItemSkills(getGame().items.contents, ruleset)];
    const byId = new Map(skills.map((skill) => [skill.id, skill]));
    catalogue = [...byId.values()].map((skill) => applyWorldSecrecy(ruleset, skill));
    catalogues.set(ruleset, catalogue);
  }
  return catalogue;
}

/** The world's catalogue and the actor's skill Items. These cannot replace a skill, since a player can edit them. */
export function getActorCatalogue(actor: Actor.Implementation, ruleset: Ruleset = getWorldRuleset()): readonly Skill[] {
  const catalogue = [...getWorldCatalogue(ruleset)];
  for (const skill of getItemSkills(actor.items.contents, ruleset)) {
    if (!catalogue.some(({ id }) => id === skill.id)) catalogue.push(applyWorldSecrecy(ruleset, skill));
  }
  return catalogue;
}

/** The skills that are not `hidden`, sorted by name. */
export function getListedSkills(catalogue: readonly Skill[]): Skill[] {
  return catalogue.filter(({ hidden }) => !hidden).sort(compareByName);
}

/** Overrides the secrecy of a use, or of a skill and all its uses, for the world. */
export async function setSecrecyOverride(skill: string, use: string | undefined, secret: boolean): Promise<void> {
  const key = [getWorldRuleset().id, skill, use].filter(Boolean).join(":");
  const others = Object.entries(getSetting("secrecy")).filter(([other]) => !other.startsWith(`${key}:`));
  await setSetting("secrecy", { ...Object.fromEntries(others), [key]: secret });
}

/**
 * Deletes the overrides that contradict `secret`, as set in the skill editor. A skill's `true` override is kept when
 * one use becomes public, because its other uses would become public too.
 */
export async function clearConflictingOverrides(
  secret: boolean,
  { id }: Ruleset,
  skill: string,
  use?: string,
): Promise<void> {
  const keys = [[id, skill, use].filter(Boolean).join(":"), secret && `${id}:${skill}`];
  const overrides = Object.entries(getSetting("secrecy"));
  const kept = overrides.filter(([key, override]) => override === secret || !keys.includes(key));
  if (kept.length < overrides.length) await setSetting("secrecy", Object.fromEntries(kept));
}

/** Calls `listener` when the world's skills, conditions or rule settings change. */
export function onRulesChange(listener: () => void): void {
  listeners.push(listener);
}

export function watchCatalogue(): void {
  const onItemChanged = (item: Item.Implementation): void => {
    if (item.system instanceof DefinitionData && !item.parent) invalidateCatalogues();
  };
  Hooks.on("createItem", onItemChanged);
  Hooks.on("updateItem", onItemChanged);
  Hooks.on("deleteItem", onItemChanged);
  onSettingChange((name) => {
    if (!["format", "gmUsers", "keyRings", "party", "savedKeys", "welcomed"].includes(name)) invalidateCatalogues();
  });
}
