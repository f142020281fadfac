import { RULESETS, getRuleset } from "../../rules/rulesets/index.ts";
import { Skill } from "../../rules/schemas/skill.ts";
import { validateSkill } from "../../rules/schemas/validate-skill.ts";
import type { FieldError } from "../../rules/validation/errors.ts";
import { parseSchema } from "../../rules/validation/fields.ts";
import { DefinitionData } from "./definition.ts";

export class SkillData extends DefinitionData<Skill> {
  override get definitionWithDefaults(): Record<string, unknown> {
    const ruleset = RULESETS.find(({ id }) => id === this.ruleset);
    const defaults = { category: ruleset?.defaultCategory, abilities: ruleset?.abilities.slice(0, 1) };
    return { ...defaults, ...super.definitionWithDefaults };
  }

  protected override parseSource(source: object): Skill | FieldError {
    const skill = parseSchema(Skill, { ...source, name: this.parent.name }, "definition");
    const [error] = validateSkill(getRuleset(this.ruleset), skill);
    return error ?? skill;
  }
}
