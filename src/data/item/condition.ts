import { Condition } from "../../rules/schemas/condition.ts";
import { validateCondition } from "../../rules/schemas/validate-condition.ts";
import type { FieldError } from "../../rules/validation/errors.ts";
import { parseSchema } from "../../rules/validation/fields.ts";
import { getGame } from "../../utils/system.ts";
import { DefinitionData } from "./definition.ts";

export const DEFAULT_CONDITION_ICON = "icons/svg/aura.svg";

/** The condition's `name` and `icon` are the Item's name and image. */
export class ConditionData extends DefinitionData<Condition> {
  /** Whether the Item can define a condition: it is in the world's collection, and no player can edit it. */
  get isAuthoritative(): boolean {
    const item = this.parent;
    if (item.parent || item.pack) return false;
    return !getGame().users.some((user) => !user.isGM && item.testUserPermission(user, "OWNER"));
  }

  protected override parseSource(source: object): Condition | FieldError {
    const { name, img } = this.parent;
    const condition = parseSchema(Condition, { ...source, name, icon: img ?? DEFAULT_CONDITION_ICON }, "definition");
    const [error] = validateCondition(condition);
    return error ?? condition;
  }
}
