import * as v from "valibot";
import type { ConditionData } from "../../data/item/condition.ts";
import { Condition } from "../../rules/schemas/condition.ts";
import { validateConditionReferences } from "../../rules/schemas/validate-condition.ts";
import type { FieldError } from "../../rules/validation/errors.ts";
import { requireById } from "../../rules/validation/fields.ts";
import { getWorldRuleset } from "../../settings.ts";
import { getTemplatePath } from "../../utils/system.ts";
import { getWorldCatalogue } from "../../world/catalogue.ts";
import { getBuiltInConditions, getWorldConditions } from "../../world/conditions.ts";
import { type DefinitionScope, DefinitionSheet } from "./definition-sheet.ts";
import { createShape } from "./schema-shape.ts";
import { openWorldItem } from "./world-items.ts";

/** The sheet's header edits the icon. */
const CONDITION_SHAPE = createShape(v.omit(Condition, ["icon"]));

/** The condition editor. */
export class ConditionSheet extends DefinitionSheet<Condition> {
  static PARTS = { condition: { template: getTemplatePath("item/condition") } };

  /** Opens the world's Item for the condition `id`. If there is none, creates it from the built-in condition. */
  static async openWorldCondition(id: string): Promise<void> {
    const conditions = [...getBuiltInConditions(getWorldRuleset()), ...getWorldConditions()];
    const { icon, ...condition } = requireById(conditions, id, "condition");
    await openWorldItem("condition", condition, icon);
  }

  protected readonly type = "condition";
  protected readonly shape = CONDITION_SHAPE;

  protected getScope(): DefinitionScope {
    if (this.document.pack) return "pack";
    if (!(this.definitionData as ConditionData).isAuthoritative) return "ignored";
    return getBuiltInConditions(this.ruleset).some(({ id }) => id === this.definition.id) ? "replaces" : "adds";
  }

  protected findReferenceError(condition: Condition): FieldError | undefined {
    const { ruleset } = this;
    const [error] = validateConditionReferences(ruleset, condition, ruleset.conditions, getWorldCatalogue(ruleset));
    return error;
  }
}
