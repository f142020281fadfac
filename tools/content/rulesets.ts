import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { getRuleset } from "../../src/rules/rulesets/index.ts";
import type { Ruleset } from "../../src/rules/rulesets/ruleset.ts";
import { Condition, type ConditionSource } from "../../src/rules/schemas/condition.ts";
import { Skill, type SkillSource } from "../../src/rules/schemas/skill.ts";
import { validateConditionReferences } from "../../src/rules/schemas/validate-condition.ts";
import { loadConditions } from "./conditions.ts";
import { type Gear, getGearPath, loadGear } from "./gear.ts";
import { loadSkills } from "./skills.ts";

export interface RulesetContent {
  ruleset: string;
  skills: SkillSource[];
  conditions: ConditionSource[];
  gear: Gear[];
}

function addConditions(rulesetId: string, conditions: readonly ConditionSource[]): Ruleset {
  return { ...getRuleset(rulesetId), conditions: v.parse(v.array(Condition), conditions) };
}

/** Loads and validates the content of every rule set. Each subdirectory of `packsDirectory` is one rule set. */
export function loadContent(packsDirectory: string): RulesetContent[] {
  const directories = readdirSync(packsDirectory, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return directories.map(({ name: ruleset }) => {
    const directory = path.join(packsDirectory, ruleset);
    // Skills and conditions refer to each other, so the conditions' references are validated in a second pass.
    const loadedRuleset = addConditions(ruleset, loadConditions(directory));
    const skills = loadSkills(directory, loadedRuleset);
    const catalogue = v.parse(v.array(Skill), skills);
    const conditions = loadConditions(directory, (condition, others) =>
      validateConditionReferences(loadedRuleset, condition, others, catalogue),
    );
    return { ruleset, skills, conditions, gear: existsSync(getGearPath(directory)) ? loadGear(directory, skills) : [] };
  });
}

/** A rule set with its parsed skills and gear, against which actors and journals are validated. */
export interface RulesetContext {
  ruleset: Ruleset;
  skills: Skill[];
  gear: Gear[];
}

export function createRulesetContext({ ruleset, skills, conditions, gear }: RulesetContent): RulesetContext {
  return { ruleset: addConditions(ruleset, conditions), skills: v.parse(v.array(Skill), skills), gear };
}
