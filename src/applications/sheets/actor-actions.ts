/** The click and change actions of the actor sheet. */
import {
  deleteTrainingEntry,
  setSkillFocus,
  setSkillRank,
  updateTraining,
} from "../../consequences/character-updates.ts";
import { deleteMark } from "../../consequences/marks.ts";
import { addCondition } from "../../consequences/statuses.ts";
import type { Skill } from "../../rules/schemas/skill.ts";
import { requireById } from "../../rules/validation/fields.ts";
import { getWorldRuleset } from "../../settings.ts";
import { localize } from "../../utils/localization.ts";
import { getActorCatalogue, setSecrecyOverride } from "../../world/catalogue.ts";
import { type ChangeActions, type ClickActions, isPressed } from "../api/actions.ts";
import { pickImage } from "../api/autosave-sheet.ts";
import { readCheckDataset, readNumberField } from "../api/form-values.ts";
import { openSheet } from "../api/windows.ts";
import { openDurationDialog } from "../dialogs/duration-dialog.ts";
import { openEffectDialog } from "../dialogs/effect-dialog.ts";
import { openHelpDialog } from "../dialogs/help-dialog.ts";
import { openPermanentBonusDialog } from "../dialogs/permanent-bonus-dialog.ts";
import { openRestDialog } from "../dialogs/rest-dialog.ts";
import { openTrainingDialog } from "../dialogs/training-dialog.ts";
import { SkillSheet } from "../skill-editor/skill-sheet.ts";
import { EMBEDDED_CHANGES, EMBEDDED_CLICKS, confirmDeletion } from "./embedded-actions.ts";
import type { SkillListState } from "./skills-context.ts";

/** The members of `CharacterSheet` that its actions use. */
export interface ActorActionOwner {
  document: Actor.Implementation;
  skillListState: SkillListState;
  render(options?: { parts: string[] }): unknown;
}

function requireSkill(actor: Actor.Implementation, id = ""): Skill {
  return requireById(getActorCatalogue(actor), id, "skill");
}

export const ACTOR_CLICKS: ClickActions<ActorActionOwner> = {
  ...EMBEDDED_CLICKS,
  rollCheck: ({ document }, data, event) => document.rollCheck({ ...readCheckDataset(data), event }),
  configureCheck: ({ document }, data, event) => document.rollCheck({ ...readCheckDataset(data), event, dialog: true }),
  toggleExpanded(sheet, { row = "" }) {
    const { expandedRows } = sheet.skillListState;
    if (!expandedRows.delete(row)) expandedRows.add(row);
    sheet.render({ parts: ["skills"] });
  },
  togglePinned: ({ document }, { skill = "", use = "" }, _event, control) =>
    updateTraining(document, `pins.${skill}:${use}`, !isPressed(control)),
  toggleSecret: (_sheet, { skill = "", use }, _event, control) => setSecrecyOverride(skill, use, !isPressed(control)),
  async trainSubjects({ document }, data) {
    const skill = requireSkill(document, data.skill);
    if (!skill.subjects) return;
    const { picks, suggestions } = skill.subjects;
    await openTrainingDialog(document, skill, { pickCount: picks, suggestions, hint: localize("Training.Hint") });
  },
  async deleteSubject({ document }, { subject = "", subjectKey = "" }) {
    if (await confirmDeletion(subject)) await deleteTrainingEntry(document, "subjects", subjectKey);
  },
  editSkill: (_sheet, { skill = "" }) => SkillSheet.openWorldSkill(skill),
  pickImage: ({ document }) => pickImage(document),
  restActor: ({ document }, { rest = "" }) => openRestDialog(rest, document),
  editDuration: ({ document }, { statusKey = "", name = "" }) => openDurationDialog(document, statusKey, name),
  helpAlly: ({ document }) => openHelpDialog(document),
  endCondition: ({ document }, { condition = "" }) => document.setConditionLevel(condition, 0),
  deleteAdjustment: ({ document }, { selector = "", subjectKey }) =>
    subjectKey
      ? updateTraining(document, `subjects.${subjectKey}.adjustment`, 0)
      : deleteTrainingEntry(document, "adjustments", selector),
  editPermanentBonus: ({ document }, { bonusKey }) => openPermanentBonusDialog(document, bonusKey),
  deletePermanentBonus: ({ document }, { bonusKey = "" }) => deleteTrainingEntry(document, "bonuses", bonusKey),
  deleteMark: ({ document }, { mark = "" }) => deleteMark(document, mark),
  async addItem({ document }, { type }) {
    const data =
      type === "skill" ? { type, name: localize("Sheet.NewSkill") } : { type: "gear", name: localize("Sheet.NewGear") };
    await openSheet(await Item.implementation.create(data as Item.CreateData, { parent: document }));
  },
  addEffect: ({ document }) => openEffectDialog(document, getActorCatalogue(document)),
};

export const ACTOR_CHANGES: ChangeActions<ActorActionOwner> = {
  ...EMBEDDED_CHANGES,
  async setRank({ document }, data, _event, { value }) {
    if (data.subjectKey) return updateTraining(document, `subjects.${data.subjectKey}.rank`, value);
    const skill = requireSkill(document, data.skill);
    const picks = await setSkillRank(document, skill, value);
    if (!picks) return;
    const hint = localize("Training.Granted", { skill: skill.name, granted: picks.skill.name, about: picks.label });
    await openTrainingDialog(document, picks.skill, { pickCount: picks.count, suggestions: picks.suggestions, hint });
  },
  setAbility: ({ document }, { skill = "", subjectKey }, _event, { value }) =>
    updateTraining(document, subjectKey ? `subjects.${subjectKey}.ability` : `skillAbilities.${skill}`, value),
  setFocus: ({ document }, { skill = "" }, _event, { value }) => setSkillFocus(document, skill, value),
  addCondition: ({ document }, _data, _event, { value }) => addCondition(document, value),
  setConditionLevel({ document }, { condition = "" }, _event, control) {
    const max = requireById(getWorldRuleset().conditions, condition, "condition").levels;
    return document.setConditionLevel(condition, readNumberField(control, { min: 0, max }) ?? 0);
  },
};
