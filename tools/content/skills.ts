import { readdirSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import type { Ruleset } from "../../src/rules/rulesets/ruleset.ts";
import { Skill, type SkillSource } from "../../src/rules/schemas/skill.ts";
import {
  validateSkill,
  validateSkillConditions,
  validateSkillReferences,
  validateStatedDegrees,
} from "../../src/rules/schemas/validate-skill.ts";
import { parseEntries, readYaml } from "./entries.ts";
import { validateIcon } from "./validators.ts";

/** `shared` only holds YAML anchors. */
const SkillFile = v.strictObject({ shared: v.optional(v.unknown()), skills: v.array(v.unknown()) });

/** Returns the skill files of the rule set in `directory`, sorted by name. */
function listSkillFiles(directory: string): string[] {
  const skillsDirectory = path.join(directory, "skills");
  const names = readdirSync(skillsDirectory).filter((name) => name.endsWith(".yaml"));
  return names.sort().map((name) => path.join(skillsDirectory, name));
}

/** Validates a rule set's skills and returns their unparsed sources, because defaults would enlarge the built files. */
export function loadSkills(directory: string, ruleset: Ruleset): SkillSource[] {
  const sources = listSkillFiles(directory).flatMap((file) =>
    readYaml(file, SkillFile).skills.map((source) => ({ file, source })),
  );
  parseEntries(sources, Skill, function* (skill, skills) {
    yield* validateIcon(skill.icon);
    yield* validateSkill(ruleset, skill);
    yield* validateSkillConditions(skill, ruleset.conditions);
    yield* validateSkillReferences(skill, skills);
    yield* validateStatedDegrees(skill);
  });
  return sources.map(({ source }) => source as SkillSource);
}
