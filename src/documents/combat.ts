import { passTurnBoundary } from "../consequences/turns.ts";
import type { TurnEdge } from "../rules/ledger/deadline.ts";
import { runWithErrorNotification } from "../utils/errors.ts";

/** Foundry calls these on the active GM's client, for skipped turns too. */
export class AptitudeCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    await this.#passBoundary(combatant, context.round, "start");
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    await this.#passBoundary(combatant, context.round, "end");
  }

  #passBoundary({ id }: Combatant.Implementation, round: number, edge: TurnEdge): Promise<void> {
    return runWithErrorNotification(() =>
      passTurnBoundary({ combat: this.id ?? "", combatant: id ?? "", round, edge }),
    );
  }
}
