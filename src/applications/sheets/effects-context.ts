/** The context of a list of Active Effects, and the selectors that an effect can have. */
import { formatSaveName } from "../../chat/summary.ts";
import type { Skill } from "../../rules/schemas/skill.ts";
import { getWorldRuleset } from "../../settings.ts";
import { formatList, formatSigned, localize } from "../../utils/localization.ts";
import { parseEffects } from "../../world/actor-adapter.ts";
import { getStatusSources } from "../../world/actor-ledger.ts";
import { getListedSkills } from "../../world/catalogue.ts";
import { getEffectValueKey } from "../../world/ledger-mirrors.ts";
import { type SelectOption, type SelectOptionGroup, formatAbilityName, formatStatusDeadline } from "../api/labels.ts";

const GROUP_NAMES = ["General", "Abilities", "Saves", "Skills", "Passives", "Uses"] as const;

const GENERAL_SELECTORS = [
  { value: "all", labelId: "all" },
  { value: "passive.all", labelId: "passive" },
  { value: "save.all", labelId: "save" },
  { value: "attack", labelId: "attack" },
  { value: "initiative", labelId: "initiative" },
] as const;

/** One row of `partials/effects.hbs`. */
export interface EffectContext {
  uuid: string;
  /** Set for an actor's own effect, which can be dragged. An Item's effect moves with its Item. */
  draggableId: string | null;
  name: string;
  enabled: boolean;
  /** What each change does, and to which checks. */
  summary: string;
  /** Its key in the ledger. Empty for an Item's effect and for a disabled one, which have no duration. */
  statusKey: string;
  /** Empty if it lasts until it is removed. */
  deadline: string;
}

/** Every selector of the world's rule set and `catalogue`, grouped for a `<select>`. */
export function prepareSelectorOptionGroups(catalogue: readonly Skill[]): SelectOptionGroup[] {
  const { abilities, saves } = getWorldRuleset();
  const skills = getListedSkills(catalogue);
  const groups = {
    General: GENERAL_SELECTORS.map(({ value, labelId }) => ({ value, label: localize(`Effect.Applies.${labelId}`) })),
    Abilities: abilities.map((id) => ({ value: `ability.${id}`, label: formatAbilityName(id) })),
    Saves: saves.map(({ id }) => ({ value: `save.${id}`, label: formatSaveName(id) })),
    Skills: skills.map(({ id, name }) => ({ value: `skill.${id}`, label: name })),
    Passives: skills.map(({ id, name }) => ({
      value: `passive.${id}`,
      label: localize("Check.Passive", { skill: name }),
    })),
    Uses: skills.flatMap(({ id, name, uses }) =>
      uses.map((use) => ({
        value: `use.${id}.${use.id}`,
        label: localize("Check.WithUse", { title: name, use: use.name }),
      })),
    ),
  };
  return GROUP_NAMES.map((name) => ({ label: localize(`Effect.Group.${name}`), choices: groups[name] }));
}

export function prepareSelectorOptions(catalogue: readonly Skill[]): SelectOption[] {
  return prepareSelectorOptionGroups(catalogue).flatMap(({ choices }) => choices);
}

function prepareDeadlineContext(effect: ActiveEffect.Implementation): Pick<EffectContext, "statusKey" | "deadline"> {
  const { parent } = effect;
  if (parent?.documentName !== "Actor" || !effect.active) return { statusKey: "", deadline: "" };
  const statusKey = getEffectValueKey(effect);
  return { statusKey, deadline: formatStatusDeadline(getStatusSources(parent, statusKey)) };
}

export function prepareEffectsContext(
  effects: Iterable<ActiveEffect.Implementation>,
  catalogue: readonly Skill[],
): EffectContext[] {
  // The sheet's header lists the conditions of the world's rule set. Those of another rule set are listed here.
  const isCondition = ({ statuses }: ActiveEffect.Implementation): boolean =>
    getWorldRuleset().conditions.some(({ id }) => statuses.has(id));
  const listedEffects = [...effects].filter((effect) => !isCondition(effect) || parseEffects(effect).length > 0);
  const selectorOptions = listedEffects.length > 0 ? prepareSelectorOptions(catalogue) : [];
  return listedEffects.map((effect) => ({
    uuid: effect.uuid,
    draggableId: effect.parent?.documentName === "Actor" ? effect.id : null,
    name: effect.name,
    enabled: !effect.disabled,
    ...prepareDeadlineContext(effect),
    summary: formatList(
      parseEffects(effect).map(({ kind, value, selector }) =>
        localize("Effect.Summary", {
          what: kind === "bonus" ? formatSigned(value) : localize(`Modifier.${kind}`),
          where: selectorOptions.find((option) => option.value === selector)?.label ?? selector,
        }),
      ),
    ),
  }));
}
