/** The context of the Gear tab: an actor's gear, Active Effects, adjustments and own skills. */
import type { GearData } from "../../data/item/gear.ts";
import { SkillData } from "../../data/item/skill.ts";
import type { Skill } from "../../rules/schemas/skill.ts";
import { getWorldRuleset } from "../../settings.ts";
import { compareByName, formatList, formatSigned, localize } from "../../utils/localization.ts";
import { type EffectContext, prepareEffectsContext, prepareSelectorOptions } from "./effects-context.ts";
import type { SheetData } from "./sheet-data.ts";

interface ItemContext {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null | undefined;
}

interface GearCheckContext {
  skill: string;
  use: string | undefined;
  subject: string;
}

interface GearContext extends ItemContext {
  /** The check that a click on the name rolls. Undefined if the gear has no skill. */
  check: GearCheckContext | undefined;
  /** Quantity, uses, kind and damage. */
  summary: string;
}

/** The part of a stat block's printed bonus that its ranks do not explain. It has a `selector` or a `subjectKey`. */
interface AdjustmentContext {
  /** A key of `Training.adjustments`. */
  selector?: string;
  /** A key of `Training.subjects`. */
  subjectKey?: string;
  name: string;
  /** The signed value. */
  value: string;
}

export interface InventoryContext {
  gear: GearContext[];
  /** The skill Items on the actor. */
  ownSkills: ItemContext[];
  adjustments: AdjustmentContext[];
  effects: EffectContext[];
}

function prepareAdjustmentsContext({ training, catalogue }: SheetData): AdjustmentContext[] {
  const { adjustments, subjects } = training;
  const selectorOptions = Object.keys(adjustments).length > 0 ? prepareSelectorOptions(catalogue) : [];
  const getLabel = (selector: string): string =>
    selectorOptions.find(({ value }) => value === selector.replace(":", "."))?.label ?? selector;
  return [
    ...Object.entries(adjustments).map(([selector, value]) => ({ selector, name: getLabel(selector), value })),
    ...Object.entries(subjects).map(([subjectKey, { name, adjustment }]) => ({ subjectKey, name, value: adjustment })),
  ]
    .filter(({ value }) => value !== 0)
    .map((adjustment) => ({ ...adjustment, value: formatSigned(adjustment.value) }));
}

function prepareGearContext(gear: GearData, catalogue: readonly Skill[]): GearContext {
  const { parent: item, kind, quantity, uses, subject, damage } = gear;
  const skill = catalogue.find(({ id }) => id === gear.skill);
  // Gear attacks with the first use of its skill that deals damage.
  const use = skill?.uses.find(({ outcomes }) =>
    outcomes.some(({ consequences }) => consequences.some(({ type }) => type === "damage")),
  );
  return {
    id: item.id,
    uuid: item.uuid,
    name: item.name,
    img: item.img,
    check: skill && { skill: skill.id, use: use?.id, subject: skill.subjects ? subject : "" },
    summary: formatList(
      [
        quantity !== 1 && localize("Sheet.Quantity", { quantity }),
        uses.max > 0 && localize("Sheet.UsesLeft", { value: uses.value, max: uses.max }),
        kind !== "" && localize(`Gear.${kind}`) !== item.name && localize(`Gear.${kind}`),
        damage.replace(/@(\w+)/g, (reference, id: string) =>
          getWorldRuleset().abilities.includes(id) ? localize(`Ability.${id}.short`) : reference,
        ),
      ].filter((part): part is string => Boolean(part)),
    ),
  };
}

export function prepareInventoryContext(actor: Actor.Implementation, sheetData: SheetData): InventoryContext {
  const skillItems = actor.items.filter(({ system }) => system instanceof SkillData);
  return {
    gear: actor.gear.map((gear) => prepareGearContext(gear, sheetData.catalogue)).sort(compareByName),
    ownSkills: skillItems.map(({ id, uuid, name, img }) => ({ id, uuid, name, img })).sort(compareByName),
    adjustments: prepareAdjustmentsContext(sheetData),
    effects: prepareEffectsContext(actor.allApplicableEffects(), sheetData.catalogue),
  };
}
