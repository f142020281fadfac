import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Character } from "./character.ts";
import { getConditionModifiers } from "./condition-modifiers.ts";
import type { Modifier } from "./modifiers.ts";

/** Returns the id of the modifier that a mark gives, which is its key in `CheckChoices.switches`. */
export function getMarkModifierId(markId: string): string {
  return `mark-${markId}`;
}

/** Returns the modifiers from the character's effects, conditions and marks that match one of `selectors`. */
export function getOngoingModifiers(
  ruleset: Ruleset,
  character: Character,
  selectors: readonly string[],
  targetId?: string,
): Modifier[] {
  const modifiers: Modifier[] = [];
  character.effects.forEach(({ id, label, selector, kind, value, conditional }, index) => {
    if (selectors.includes(selector))
      modifiers.push({
        id: id ?? `effect-${index}`,
        label,
        source: "effect",
        kind,
        value,
        on: true,
        ...(conditional && { conditional }),
      });
  });

  if (Object.keys(character.conditions).length > 0)
    modifiers.push(...getConditionModifiers(ruleset, character, "condition", selectors));

  for (const { id, label, value = 0, gives, help } of character.marks) {
    if (!gives || !selectors.includes(gives.selector) || (gives.target !== undefined && gives.target !== targetId))
      continue;
    const source = help ? "help" : gives.times === undefined ? "effect" : "mark";
    modifiers.push({
      id: getMarkModifierId(id),
      label,
      source,
      kind: gives.kind,
      value: gives.kind === "bonus" ? Math.round(value) : 0,
      on: !gives.offered,
      ...(source === "effect" && { conditional: true }),
    });
  }
  return modifiers;
}
