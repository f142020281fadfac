import type { ConditionSource } from "../../src/rules/schemas/condition.ts";
import type { SkillSource } from "../../src/rules/schemas/skill.ts";
import type { Gear } from "../content/gear.ts";
import type { RulesetContent } from "../content/rulesets.ts";
import { DEFAULT_ICONS, getIconPath } from "./icons.ts";
import { type PackEntry, assignFolders, createIdentity } from "./pack-entry.ts";
import { localize } from "./translations.ts";

interface ItemEntry extends PackEntry {
  type: string;
  img: string;
  system: object;
}

function createSkillItem(ruleset: string, { name, ...definition }: SkillSource): ItemEntry {
  return {
    ...createIdentity("Item", ruleset, "skill", definition.id),
    name,
    type: "skill",
    img: getIconPath(definition.icon ?? DEFAULT_ICONS.skill),
    system: { ruleset, definition },
  };
}

function createConditionItem(ruleset: string, { name, icon, ...definition }: ConditionSource): ItemEntry {
  return {
    ...createIdentity("Item", ruleset, "condition", definition.id),
    name,
    type: "condition",
    img: icon,
    system: { ruleset, definition },
  };
}

export function createGearItem(ruleset: string, { id, name, icon, uses, ...system }: Gear): ItemEntry {
  return {
    ...createIdentity("Item", ruleset, "gear", id),
    name,
    type: "gear",
    img: getIconPath(icon),
    system: { ...system, quantity: 1, ...(uses !== undefined && { uses: { value: uses, max: uses } }) },
  };
}

function getGearFolderName({ damage, kind }: Gear): string {
  if (damage) return "Weapons";
  return kind ? "Kits and tools" : "Other gear";
}

/** Returns the entries of the skill, gear and condition packs, by pack name. */
export function createItemPacks(contents: readonly RulesetContent[]): Map<string, PackEntry[]> {
  const packs = contents.flatMap(({ ruleset, skills, gear }) =>
    Object.entries({
      [`${ruleset}-skills`]: skills.map(
        (skill) => [localize(ruleset, `Category.${skill.category}`), createSkillItem(ruleset, skill)] as const,
      ),
      [`${ruleset}-gear`]: gear.map((item) => [getGearFolderName(item), createGearItem(ruleset, item)] as const),
    }),
  );
  return new Map<string, PackEntry[]>([
    ...packs.map(([name, entriesWithFolder]) => [name, assignFolders(name, "Item", entriesWithFolder)] as const),
    ...contents.map(
      ({ ruleset, conditions }) =>
        [`${ruleset}-conditions`, conditions.map((condition) => createConditionItem(ruleset, condition))] as const,
    ),
  ]);
}
