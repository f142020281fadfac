import { Skill } from "../../rules/schemas/skill.ts";
import {
  BUILT_IN_NAMES,
  validateSkillConditions,
  validateSkillReferences,
} from "../../rules/schemas/validate-skill.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { requireById } from "../../rules/validation/fields.ts";
import { getWorldRuleset } from "../../settings.ts";
import { getGame, getIconPath, getTemplatePath } from "../../utils/system.ts";
import { clearConflictingOverrides, getBuiltInSkills, getWorldCatalogue } from "../../world/catalogue.ts";
import { type ChangeActions, type FormControl, dispatchChange, isChecked } from "../api/actions.ts";
import {
  type DefinitionScope,
  DefinitionSheet,
  type DefinitionSheetContext,
  type SheetRenderOptions,
} from "./definition-sheet.ts";
import { type PreviewContext, type PreviewState, preparePreviewContext } from "./preview-context.ts";
import type { DefinitionDraft } from "./reference-options.ts";
import { createShape } from "./schema-shape.ts";
import { openWorldItem } from "./world-items.ts";

const SKILL_SHAPE = createShape(Skill);

interface SkillSheetContext extends DefinitionSheetContext {
  /** The names that every formula can use, as one list. */
  formulaNames: string;
  /** Null if neither the draft nor the stored definition is valid. */
  preview: PreviewContext | null;
}

/** The skill editor, with a preview of the skill's card. */
export class SkillSheet extends DefinitionSheet<Skill> {
  static PARTS = { skill: { template: getTemplatePath("item/skill") } };

  /** These run on `input`, and also for a user who cannot edit the skill. */
  static readonly #PREVIEW_CHANGES: ChangeActions<SkillSheet> = {
    setPreviewUse(sheet, _data, _event, { value }) {
      sheet.#previewState.useId = value;
      void sheet.render();
    },
    setPreviewNatural(sheet, _data, _event, { value }) {
      sheet.#previewState.natural = Number(value);
      void sheet.render();
    },
  };

  /** Opens the world's Item for the skill `id`. If there is none, creates it from the built-in skill. */
  static async openWorldSkill(id: string): Promise<void> {
    const skill = requireById([...getBuiltInSkills(getWorldRuleset()), ...getWorldCatalogue()], id, "skill");
    await openWorldItem("skill", skill, getIconPath(skill.icon));
  }

  protected readonly type = "skill";
  protected readonly shape = SKILL_SHAPE;
  readonly #previewState: PreviewState = { useId: "" };

  protected getScope(): DefinitionScope {
    const { parent, pack } = this.document;
    const isBuiltIn = getBuiltInSkills(this.ruleset).some(({ id }) => id === this.definition.id);
    return pack ? "pack" : parent ? (isBuiltIn ? "ignored" : "own") : isBuiltIn ? "replaces" : "adds";
  }

  protected findReferenceError(skill: Skill): FieldError | undefined {
    const [error] = [
      ...validateSkillReferences(skill, [skill, ...getWorldCatalogue(this.ruleset)]),
      ...validateSkillConditions(skill, this.ruleset.conditions),
    ];
    return error;
  }

  protected override expandSection(path: string): void {
    super.expandSection(path);
    this.#selectPreviewUse(path);
  }

  protected override async setField(path: string, control: FormControl): Promise<void> {
    const isSecret = isChecked(control);
    const saved = super.setField(path, control);
    this.#selectPreviewUse(path);
    await saved;
    const [isSecretField, useIndex] = /^(?:uses\.(\d+)\.)?secret$/.exec(path) ?? [];
    const { id = "", uses }: DefinitionDraft = this.definitionData.definitionWithDefaults;
    if (isSecretField && getGame().user.isGM && !this.document.pack)
      await clearConflictingOverrides(isSecret, this.ruleset, id, uses?.[Number(useIndex)]?.id);
  }

  /** Previews the use that contains `path`, if there is one. */
  #selectPreviewUse(path: string): void {
    const [, useIndex] = /^uses\.(\d+)/.exec(path) ?? [];
    if (useIndex !== undefined) this.#previewState.useId = this.definition.uses?.[Number(useIndex)]?.id ?? "";
  }

  protected override async _prepareContext(options: SheetRenderOptions): Promise<SkillSheetContext> {
    const context = await super._prepareContext(options);
    const result = this.validateDraft(this.definition);
    const skill = result instanceof FieldError ? this.definitionData.parsed : result;
    return {
      ...context,
      formulaNames: BUILT_IN_NAMES.join(", "),
      preview: skill instanceof FieldError ? null : preparePreviewContext(this.ruleset, skill, this.#previewState),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => void dispatchChange(SkillSheet.#PREVIEW_CHANGES, this, event));
  }
}
