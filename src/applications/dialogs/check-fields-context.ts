/** The context of the check dialog's fields, other than the Difficulty. */
import { isBlindCheck } from "../../chat/visibility.ts";
import { findStaleTargets } from "../../checks/targets.ts";
import { getCooldownMarks } from "../../consequences/marks.ts";
import type { CheckConfig } from "../../data/chat-message/check-config.ts";
import { findConfigRequest } from "../../requests/lookup.ts";
import type { Check } from "../../rules/check/check.ts";
import { isMissingGear } from "../../rules/check/inputs.ts";
import { canHelp } from "../../rules/check/situation-modifiers.ts";
import { getBoostOptions } from "../../rules/grading/boosts.ts";
import { hasRequiredRank } from "../../rules/rulesets/ruleset.ts";
import type { Input } from "../../rules/schemas/use.ts";
import { getWorldRuleset } from "../../settings.ts";
import { CHAT_MODES } from "../../utils/compatibility.ts";
import { formatList, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getCharacter } from "../../world/actor-adapter.ts";
import { getAllies } from "../../world/allies.ts";
import { getListedSkills, getWorldCatalogue } from "../../world/catalogue.ts";
import {
  type SelectOption,
  createSelectOptions,
  formatAbilityName,
  formatMark,
  formatModifier,
  formatModifierName,
  formatRankName,
} from "../api/labels.ts";

/** The lists of a `CheckConfig` that hold the modifiers which the user adds. */
export const CUSTOM_MODIFIER_LISTS = ["modifiers", "advantage", "disadvantage"] as const;

/** The context of `partials/input.hbs`: one input of a use. */
export interface InputContext {
  id: string;
  label: string;
  numeric: boolean;
  /** False unless the input is a choice. */
  choices: SelectOption[] | false;
  value: unknown;
}

interface CircumstanceContext {
  id: string;
  label: string;
  /** The localized kind of modifier that it gives, if any. */
  effect: string | undefined;
  enabled: boolean;
  /** The rules set it, so the user cannot toggle it. */
  isFixed: boolean;
  /** It needs gear that the character does not have. */
  isMissingGear: boolean;
}

interface StatisticModifierContext {
  /** Set if the user can toggle the modifier. */
  id: string | undefined;
  text: string;
  enabled: boolean;
}

interface CustomModifierContext {
  /** With `index`, locates the modifier in the `CheckConfig`. */
  list: (typeof CUSTOM_MODIFIER_LISTS)[number];
  index: number;
  kind: "bonus" | "advantage" | "disadvantage";
  /** `kind`, localized. */
  name: string;
  /** The source that the user has typed. */
  label: string | undefined;
  /** The signed value of a bonus. */
  value?: string;
}

/** An empty list of options hides its field. */
export interface CheckFieldsContext {
  config: CheckConfig;
  /** Whether to show the checkboxes that hide the Difficulty and make the check secret. */
  showGmOptions: boolean;
  /** Set if the check answers a request. */
  requestHint: string | null;
  /** The active marks that count against the use's limit, as one list. */
  cooldowns: string;
  description: string | undefined;
  uses: SelectOption[];
  abilities: SelectOption[];
  /** The skills with which the targets can oppose the check. */
  opposingSkills: SelectOption[];
  /** The names of the targets that count only with `config.keepTargets`, as one list. */
  staleTargets: string;
  inputs: InputContext[];
  circumstances: CircumstanceContext[];
  /** The modifiers that come from the character (ability, rank, conditions and effects) and its targets' conditions. */
  statisticModifiers: StatisticModifierContext[];
  /** One line for each cap, and for each modifier that does not stack. */
  modifierWarnings: string[];
  customModifiers: CustomModifierContext[];
  helpers: SelectOption[];
  boosts: SelectOption[];
  /** A Boost is selected, and the use also takes the reaction. */
  hasBoostConflict: boolean;
  chatModes: SelectOption[];
  /** The state of the GM's "secret" checkbox. */
  isSecret: boolean;
  /** The roller will not see the result. */
  isBlind: boolean;
}

export function prepareInputContext({ id, label, type, choices }: Input, value: unknown): InputContext {
  const options = choices.map((choice) => ({ value: choice.id, label: choice.label, selected: choice.id === value }));
  return { id, label, numeric: type === "number", choices: type === "choice" && options, value: value ?? "" };
}

function prepareUseOptions(config: CheckConfig, { facts, definition }: Check): SelectOption[] {
  return (definition.skill?.uses ?? []).map(({ id, name, requires }) => ({
    value: id,
    label: hasRequiredRank(getWorldRuleset(), facts.rank, requires)
      ? name
      : localize("Dialog.LockedUse", { name, rank: formatRankName(requires ?? "") }),
    selected: id === config.use,
  }));
}

function prepareOpposingSkillOptions(config: CheckConfig, { facts, definition: { use } }: Check): SelectOption[] {
  const canChooseOpposition =
    (!use || (use.opposed !== undefined && getGame().user.isGM)) &&
    config.targets.length > 0 &&
    (facts.kind === "skill" || facts.kind === "ability");
  return (canChooseOpposition ? getListedSkills(getWorldCatalogue()) : []).map(({ id, name }) => ({
    value: id,
    label: name,
    selected: config.against.includes(id),
  }));
}

function prepareCircumstancesContext(actor: Actor.Implementation, { facts, definition }: Check): CircumstanceContext[] {
  const { isGM } = getGame().user;
  return definition.mechanics.circumstances
    .filter(({ id, gm, fixed, effect }) => (isGM || !gm) && (!fixed || (effect && facts.inputs[id])))
    .map(({ id, label, effect, fixed, with: gearKinds }) => ({
      id,
      label,
      effect: effect && localize(`Modifier.${effect}`),
      enabled: facts.inputs[id] === true,
      isFixed: fixed,
      isMissingGear: isMissingGear(getCharacter(actor), gearKinds),
    }));
}

function prepareCustomModifiersContext(config: CheckConfig): CustomModifierContext[] {
  const bonuses = config.modifiers.map(({ label, value }, index) => ({
    list: "modifiers" as const,
    kind: "bonus" as const,
    index,
    label,
    value: value === 0 ? "" : formatSigned(value),
  }));
  const others = (["advantage", "disadvantage"] as const).flatMap((kind) =>
    config[kind].map((label, index) => ({ list: kind, kind, index, label })),
  );
  return [...bonuses, ...others].map((modifier) => ({ ...modifier, name: localize(`Modifier.${modifier.kind}`) }));
}

function prepareHelperOptions(actor: Actor.Implementation, config: CheckConfig, { definition }: Check): SelectOption[] {
  return getAllies(actor)
    .filter((ally) => canHelp(getWorldRuleset(), getCharacter(ally.actor), definition, config.subject))
    .map(({ actor: { uuid }, name }) => ({ value: uuid, label: name, selected: config.helpers.includes(uuid) }));
}

function prepareBoostOptions(config: CheckConfig, { facts, definition }: Check): SelectOption[] {
  return getBoostOptions(getWorldRuleset(), definition.skill, facts.rank, "before").map(({ id, value, cost }) => ({
    value: id,
    label: localize("Boost.Costing", { what: localize(`Boost.Option.${id}`, { value: formatSigned(value) }), cost }),
    selected: id === config.boost,
  }));
}

export function prepareCheckFieldsContext(
  actor: Actor.Implementation,
  config: CheckConfig,
  check: Check,
): CheckFieldsContext {
  const { user } = getGame();
  const { facts, definition } = check;
  const { skill, use } = definition;
  const abilityIds = [...new Set([...(skill?.abilities ?? []), ...getWorldRuleset().abilities])];
  const request = findConfigRequest(config);
  const targetModifiers = facts.modifiers.filter(({ source }) => source === "target");
  const isExtended = request?.mode === "extended";
  const canChooseChatMode = !request && (user.isGM || !check.secret);
  return {
    config,
    showGmOptions: user.isGM && !request,
    requestHint: request ? localize(isExtended ? "Dialog.Lasting" : "Dialog.Requested") : null,
    cooldowns: check.allowed ? formatList(getCooldownMarks(actor, facts).map(formatMark)) : "",
    description: use?.description ?? skill?.description,
    uses: config.followUp || request || config.obstacle ? [] : prepareUseOptions(config, check),
    abilities: facts.kind === "save" ? [] : createSelectOptions(abilityIds, formatAbilityName, facts.ability ?? ""),
    opposingSkills: request || config.obstacle ? [] : prepareOpposingSkillOptions(config, check),
    staleTargets: request ? "" : formatList(findStaleTargets(actor, config, definition, user).map(({ name }) => name)),
    inputs: definition.mechanics.inputs
      .filter(({ gm }) => user.isGM || !gm)
      .map((input) => prepareInputContext(input, facts.inputs[input.id])),
    circumstances: prepareCircumstancesContext(actor, check),
    statisticModifiers: [...definition.statistic.modifiers, ...targetModifiers].map((modifier) => ({
      id: modifier.id,
      text: formatModifier(modifier),
      enabled: facts.modifiers.some(({ id, on, outranked }) => id === modifier.id && (on || outranked)),
    })),
    modifierWarnings: facts.modifiers
      .filter(({ source, outranked }) => source === "cap" || outranked)
      .map((modifier) =>
        modifier.outranked
          ? localize("Modifier.Outranked", { name: formatModifierName(modifier) })
          : formatModifier(modifier),
      ),
    customModifiers: prepareCustomModifiersContext(config),
    helpers: isExtended || request?.mode === "together" ? [] : prepareHelperOptions(actor, config, check),
    boosts: !isExtended && actor.creature.pool.max > 0 ? prepareBoostOptions(config, check) : [],
    hasBoostConflict: config.boost !== undefined && Boolean(use?.reaction),
    chatModes: canChooseChatMode
      ? createSelectOptions(CHAT_MODES, (mode) => localize(`Mode.${mode}`), config.visibility)
      : [],
    isSecret: config.secret ?? check.secret,
    isBlind: request ? request.visibility === "blind" : isBlindCheck(check, config, user),
  };
}
