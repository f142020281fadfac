import { CheckDialog } from "../applications/dialogs/check-dialog.ts";
import { recordResourceEdits } from "../consequences/ledger.ts";
import { setConditionLevel } from "../consequences/statuses.ts";
import { CreatureData } from "../data/actor/creature.ts";
import { isNewerFormat } from "../data/format.ts";
import { GearData } from "../data/item/gear.ts";
import { getAptitudeBonus } from "../rules/rulesets/ruleset.ts";
import { getWorldRuleset } from "../settings.ts";

import type { RollOptions } from "../workflows/configure-check.ts";
import { type CheckReport, rollCheck } from "../workflows/roll-check.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { getConditionLevels } from "../world/actor-ledger.ts";
import { LEDGER_OPTION } from "../world/ledger-mirrors.ts";

export class AptitudeActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** False for a module's actor type, for invalid data and for a newer format. */
  get isPlayable(): boolean {
    return this.system instanceof CreatureData && !isNewerFormat(this.system);
  }

  /** Both of the system's actor types share one model. */
  get creature(): CreatureData {
    return this.system as CreatureData;
  }

  get gear(): GearData[] {
    return this.items.contents.flatMap(({ system }) =>
      system instanceof GearData && !isNewerFormat(system) ? [system] : [],
    );
  }

  /** Rolls a check. See docs/api.md. */
  rollCheck(options: RollOptions): Promise<CheckReport | null> {
    return rollCheck(this, options, CheckDialog.prompt);
  }

  /** Adds the ability modifiers of the world's rule set, such as `@str`, and the effective `@aptitude`. */
  override getRollData(): Record<string, unknown> {
    if (!this.isPlayable) return super.getRollData();
    const character = getCharacter(this);
    const aptitude = getAptitudeBonus(getWorldRuleset(), character);
    return { ...super.getRollData(), ...character.abilities, aptitude };
  }

  /** 0 if the actor lacks the condition. */
  getConditionLevel(id: string): number {
    return this.isPlayable ? (getConditionLevels(this).get(id) ?? 0) : 0;
  }

  setConditionLevel(id: string, level: number): Promise<void> {
    return setConditionLevel(this, id, level);
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (this.isPlayable && !(LEDGER_OPTION in options)) recordResourceEdits(this, changes);
    return undefined;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
    const defaults = {
      bar1: { attribute: "health" },
      displayBars: TOKEN_DISPLAY_MODES.OWNER,
      actorLink: this.type === "character",
      // Checks read a token's disposition, and Foundry's default is hostile.
      disposition: TOKEN_DISPOSITIONS.NEUTRAL,
      ...(this.type === "character" && { disposition: TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } }),
    };
    // A duplicated or imported actor keeps its own prototype token.
    this.updateSource({ prototypeToken: foundry.utils.mergeObject(defaults, data.prototypeToken ?? {}) });
    return undefined;
  }
}
