/** The context of the actor sheet's header: attributes, abilities, saves, conditions and marks. */

import { SIZES } from "../../rules/character/character.ts";
import { getAbilityStatistic, getInitiativeStatistic, getSaveStatistic } from "../../rules/character/statistic.ts";
import { getValueKey } from "../../rules/ledger/changes.ts";
import { getAptitudeBonus, getRankIds } from "../../rules/rulesets/ruleset.ts";
import { getOwnProperty } from "../../rules/validation/fields.ts";
import { localizeTerm } from "../../settings.ts";
import { formatList, formatNumber, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getMarks, getStatusSources } from "../../world/actor-ledger.ts";
import { getConditionName } from "../../world/conditions.ts";
import { findKnownName } from "../../world/creatures.ts";
import {
  type RestOption,
  type SelectOption,
  createSelectOptions,
  formatAbilityName,
  formatMark,
  formatRankName,
  formatStatusDeadline,
  getRestOptions,
} from "../api/labels.ts";
import { type AttitudeContext, prepareAttitudeContext } from "./attitude-context.ts";
import { type SheetData, type StatisticContext, prepareStatisticContext } from "./sheet-data.ts";

interface ResourceContext {
  value: number;
  /** `value` as a percentage of the maximum. */
  percent: number;
}

/** An ability or a save. */
interface RollableContext {
  id: string;
  name: string;
  /** The path of the actor's field, for the control's `name`. */
  path: string;
  statistic: StatisticContext;
}

interface AbilityContext extends RollableContext {
  abbreviation: string;
  /** The score or modifier without Active Effects. */
  sourceValue: number | undefined;
}

interface SaveContext extends RollableContext {
  ranks: SelectOption[];
  isTrained: boolean;
}

interface ConditionContext {
  id: string;
  name: string;
  description: string;
  hasLevels: boolean;
  level: number | undefined;
  /** Its key in the ledger. */
  statusKey: string;
  /** Empty if it lasts until it is removed. */
  deadline: string;
  /** Names the creatures that caused it. May be empty. */
  sourceText: string;
}

interface MarkContext {
  key: string;
  text: string;
  /** Only a GM can delete a mark that counts against a use's limit. */
  canDelete: boolean;
}

export interface HeaderContext {
  levelLabel: string;
  aptitudeLabel: string;
  defenseLabel: string;
  showHeight: boolean;
  /** The Aptitude Bonus in effect, as the placeholder of the field that overrides it. */
  aptitudeBonus: string;
  aptitudeTooltip: string;
  sizes: SelectOption[];
  attitude: AttitudeContext | null;
  health: ResourceContext;
  /** Null if the rule set has no Boosts. */
  pool: ResourceContext | null;
  /** Defense with Active Effects. Null if it equals the source value. */
  effectiveDefense: string | null;
  initiative: StatisticContext;
  abilities: AbilityContext[];
  saves: SaveContext[];
  rests: RestOption[];
  /** The conditions that the actor has. */
  conditions: ConditionContext[];
  /** The conditions that can be added or worsened. */
  conditionOptions: SelectOption[];
  marks: MarkContext[];
}

function prepareResourceContext({ value, max }: { value: number; max: number }): ResourceContext {
  return { value, percent: max === 0 ? 0 : (100 * value) / max };
}

function prepareSourcesContext(
  actor: Actor.Implementation,
  statusKey: string,
): Pick<ConditionContext, "statusKey" | "deadline" | "sourceText"> {
  const sources = getStatusSources(actor, statusKey);
  const names = new Set(sources.flatMap(({ by = "" }) => (by === actor.uuid ? [] : (findKnownName(by) ?? []))));
  const sourceText = names.size > 0 ? localize("Duration.From", { names: formatList([...names]) }) : "";
  return { statusKey, deadline: formatStatusDeadline(sources), sourceText };
}

export function prepareHeaderContext(actor: Actor.Implementation, sheetData: SheetData): HeaderContext {
  const { ruleset, character, training } = sheetData;
  const { creature } = actor;
  const saveRanks = getRankIds(ruleset, ruleset.maxSaveRank);
  const activeConditions = ruleset.conditions.filter(({ id }) => getOwnProperty(character.conditions, id));
  return {
    levelLabel: localizeTerm(actor.type === "npc" ? "Sheet.Challenge" : "Sheet.Level"),
    aptitudeLabel: localizeTerm("Sheet.Aptitude"),
    defenseLabel: localizeTerm("Sheet.Defense"),
    showHeight: ruleset.heights,
    aptitudeBonus: formatSigned(getAptitudeBonus(ruleset, character)),
    aptitudeTooltip: localize("Sheet.AptitudeWhy", { value: formatSigned(ruleset.aptitude(character.level)) }),
    sizes: createSelectOptions(SIZES, (size) => localize(`Size.${size}`), creature._source.size),
    attitude: prepareAttitudeContext(actor, ruleset),
    health: prepareResourceContext(creature.health),
    pool: ruleset.boosts.length > 0 ? prepareResourceContext(creature.pool) : null,
    effectiveDefense: creature.defense === creature._source.defense ? null : formatNumber(creature.defense),
    initiative: prepareStatisticContext(sheetData, getInitiativeStatistic(ruleset, character)),
    abilities: ruleset.abilities.map((id) => ({
      id,
      name: formatAbilityName(id),
      abbreviation: localize(`Ability.${id}.short`),
      path: `system.${ruleset.id}.abilities.${id}`,
      sourceValue: training.abilities[id],
      statistic: prepareStatisticContext(sheetData, getAbilityStatistic(ruleset, character, id)),
    })),
    saves: ruleset.saves.map(({ id }) => ({
      id,
      name: ruleset.abilities.includes(id)
        ? localize("Check.Save", { save: localize(`Ability.${id}.short`) })
        : localize(`Save.${id}`),
      path: `system.${ruleset.id}.saves.${id}`,
      ranks: createSelectOptions(saveRanks, formatRankName, getOwnProperty(training.saves, id) ?? ""),
      isTrained: (getOwnProperty(character.saves, id) ?? saveRanks[0]) !== saveRanks[0],
      statistic: prepareStatisticContext(sheetData, getSaveStatistic(ruleset, character, id)),
    })),
    rests: getRestOptions(ruleset),
    conditions: activeConditions.map(({ id, levels, description }) => ({
      description,
      id,
      name: getConditionName(id),
      hasLevels: Boolean(levels),
      level: character.conditions[id],
      ...prepareSourcesContext(actor, getValueKey("condition", id)),
    })),
    conditionOptions: ruleset.conditions
      .filter(
        (condition) =>
          condition.worsensTo !== undefined ||
          condition.eachTurn?.per === "source" ||
          !activeConditions.includes(condition),
      )
      .map(({ id }) => ({ value: id, label: getConditionName(id) })),
    marks: [...getMarks(actor)].map(([key, mark]) => ({
      key,
      text: formatMark(mark),
      canDelete: mark.bars === undefined || getGame().user.isGM,
    })),
  };
}
