/** `fvtt-aptitude/rules`: the rules with the built-in skills and conditions, for plain Node. */
import * as v from "valibot";
import content, { conditions as conditionSources } from "virtual:skills";
import type { Check } from "./check/check.ts";
import {
  type CatalogueProvider,
  type PrepareCheckOptions,
  type Rulesets,
  createRulesetIndex,
} from "./check/prepare-from-data.ts";
import { createEngine } from "./engine.ts";
import type { StatBlock } from "./parsers/stat-block/parse-stat-block.ts";
import { DEFAULT_RULESET, setConditionProvider } from "./rulesets/index.ts";
import { Condition } from "./schemas/condition.ts";
import { Skill } from "./schemas/skill.ts";

export * from "./api.ts";
export type { RolledCheck } from "./grading/amendments.ts";
export type { CharacterSource as Character } from "./character/character.ts";
export type { Use } from "./schemas/use.ts";
export type { Degree } from "./grading/degree.ts";
export type { CheckResult } from "./grading/grade.ts";
export type { Odds } from "./check/odds.ts";
export type { Ruleset } from "./rulesets/ruleset.ts";
export type { Check, Condition, PrepareCheckOptions, Skill, StatBlock };

const conditionsByRuleset = v.parse(v.record(v.string(), v.array(Condition)), conditionSources);
setConditionProvider(({ id }) => conditionsByRuleset[id] ?? []);

export const rulesets = createRulesetIndex(({ id }) => v.parse(v.array(Skill), content[id] ?? []));

const getCatalogue: CatalogueProvider = ({ id }) => rulesets[id as keyof Rulesets].skills;

export const { prepareCheck, parseStatBlock, parseStatBlocks } = createEngine(getCatalogue, () => DEFAULT_RULESET);
