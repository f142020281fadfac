/** The parts of Foundry's configuration that depend on the world's rule set. */
import { DefinitionData } from "../data/item/definition.ts";
import { setConditionProvider } from "../rules/rulesets/index.ts";
import { getWorldRuleset } from "../settings.ts";
import { getWorldConditions } from "../world/conditions.ts";
import { registerStatusEffects } from "./status-effects.ts";

/** Gives the rules the world's conditions, and sets the rule set's defaults on new scenes, skills and conditions. */
export function registerRulesetConfig(): void {
  setConditionProvider(getWorldConditions);
  registerStatusEffects();
  Hooks.on("preCreateScene", (scene, data) => {
    if (data.grid?.units === undefined) scene.updateSource({ grid: getWorldRuleset().grid }, {});
  });
  Hooks.on("preCreateItem", (item, data) => {
    if (item.system instanceof DefinitionData && !foundry.utils.hasProperty(data, "system.ruleset"))
      item.updateSource({ system: { ruleset: getWorldRuleset().id } });
  });
}
