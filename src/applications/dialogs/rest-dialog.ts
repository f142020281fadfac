import { getRest, listRestingCreatures, proposeRecovery, takeRest } from "../../consequences/rest.ts";
import { FULL_HEALING, type Recovery, type Rest } from "../../rules/rulesets/rests.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { formatDuration, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getActorState } from "../../world/actor-ledger.ts";
import { getConditionName } from "../../world/conditions.ts";
import type { Creature } from "../../world/creatures.ts";
import { isChecked } from "../api/actions.ts";
import { readDiceField, readNumberField } from "../api/form-values.ts";
import { openPrompt } from "./prompt-dialog.ts";

interface RestRowContext {
  name: string;
  /** Health and its maximum. */
  health: { value: number; max: number };
  /** The initial text of the healing field. */
  healing: string;
  conditions: { id: string; label: string; levels: number }[];
  /** Empty unless the rules allow no second rest of this kind yet. */
  warning: string;
}

/** The context of `partials/rest-fields.hbs`. */
interface RestFieldsContext {
  rows: RestRowContext[];
  isParty: boolean;
  hint: string;
}

function prepareRowContext(
  { actor, name }: Creature,
  rest: Rest,
  { healing = "", conditions }: Recovery,
): RestRowContext {
  const { value, max } = actor.creature.health;
  const { interval = 0 } = rest;
  const lastRest = getActorState(actor).restedAt[rest.id] ?? -Infinity;
  const isTooSoon = interval > 0 && getGame().time.worldTime + rest.seconds - lastRest < interval;
  return {
    name,
    health: { value, max },
    healing: healing === FULL_HEALING ? String(max - value) : healing,
    conditions: Object.entries(conditions).map(([id, levels]) => ({
      id,
      label: localize("Rest.Levels", { condition: getConditionName(id) }),
      levels,
    })),
    warning: isTooSoon ? localize("Rest.Recent", { span: formatDuration(interval) }) : "",
  };
}

/** Proposes what the rest gives `actor`, or the party if it is undefined, and lets the user change it. */
export function openRestDialog(kind: string, actor?: Actor.Implementation): Promise<void> {
  const rest = getRest(kind);
  const creatures = actor ? [{ actor, name: actor.name }] : listRestingCreatures();
  if (creatures.length === 0) throw new UserFacingError("NobodyListed");
  const proposals = creatures.map((creature) => {
    const recovery = proposeRecovery(creature.actor, rest);
    return { uuid: creature.actor.uuid, recovery, row: prepareRowContext(creature, rest, recovery) };
  });
  const partyHint = actor ? "" : ` ${localize("Rest.PartyHint", { span: formatDuration(rest.seconds) })}`;
  return openPrompt<RestFieldsContext>({
    title: localize(`Rest.${rest.id}`),
    document: actor,
    partial: "apt-rest-fields",
    partialContext: { rows: proposals.map(({ row }) => row), isParty: !actor, hint: localize("Rest.Hint") + partyHint },
    submitLabel: localize("Rest.Take"),
    async onSubmit(getControl) {
      const rows = proposals.flatMap(({ uuid, recovery, row }, index) => {
        if (!actor && !isChecked(getControl(`included-${index}`))) return [];
        const healingField = getControl(`healing-${index}`);
        const levels = row.conditions.map(
          ({ id }) => [id, readNumberField(getControl(`levels-${index}-${id}`), { min: 0 }) ?? 0] as const,
        );
        // Full health stays full if the actor is hurt while the dialog is open.
        const healing = healingField.value === row.healing ? recovery.healing : readDiceField(healingField);
        return { actor: uuid, healing, conditions: Object.fromEntries(levels) };
      });
      if (rows.length === 0) throw new UserFacingError("NobodyListed");
      await takeRest({ kind: rest.id, rows, party: !actor });
    },
  });
}
