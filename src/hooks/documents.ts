import { CreatureData } from "../data/actor/creature.ts";
import { AnswerMessageData, CheckMessageData, DeferredCheckData } from "../data/chat-message/messages.ts";
import { ReportMessageData } from "../data/chat-message/reports.ts";
import { isNewerFormat } from "../data/format.ts";
import { ConditionData } from "../data/item/condition.ts";
import { GearData } from "../data/item/gear.ts";
import { ObstacleData } from "../data/item/obstacle.ts";
import { SkillData } from "../data/item/skill.ts";
import { CheckRoll } from "../dice/check-roll.ts";
import { AptitudeActor } from "../documents/actor.ts";
import { AptitudeChatMessage } from "../documents/chat-message.ts";
import { AptitudeCombat } from "../documents/combat.ts";
import { AptitudeCombatant } from "../documents/combatant.ts";
import { AptitudeItem } from "../documents/item.ts";
import { SECONDS_PER_ROUND } from "../rules/schemas/duration.ts";
import { notifyUser } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof CreatureData; npc: typeof CreatureData };
    Item: {
      skill: typeof SkillData;
      condition: typeof ConditionData;
      gear: typeof GearData;
      obstacle: typeof ObstacleData;
    };
    ChatMessage: {
      check: typeof CheckMessageData;
      ask: typeof DeferredCheckData;
      answer: typeof AnswerMessageData;
      rest: typeof ReportMessageData;
      turn: typeof ReportMessageData;
      entry: typeof ReportMessageData;
      passive: typeof ReportMessageData;
    };
  }
}

export function registerModels(): void {
  guardNewerData();
  Object.assign(CONFIG.Actor.dataModels, { character: CreatureData, npc: CreatureData });
  Object.assign(CONFIG.Item.dataModels, {
    skill: SkillData,
    condition: ConditionData,
    gear: GearData,
    obstacle: ObstacleData,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    check: CheckMessageData,
    ask: DeferredCheckData,
    answer: AnswerMessageData,
    rest: ReportMessageData,
    turn: ReportMessageData,
    entry: ReportMessageData,
    passive: ReportMessageData,
  });
}

/** Cancels updates to actors and Items that a later release wrote. */
export function guardNewerData(): void {
  const canUpdate = ({ system }: { system: unknown }): boolean => {
    if (isNewerFormat(system)) notifyUser("warn", localize("Error.DataNewer"));
    return !isNewerFormat(system);
  };
  Hooks.on("preUpdateActor", canUpdate);
  Hooks.on("preUpdateItem", canUpdate);
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof AptitudeActor<Actor.SubType>;
    Item: typeof AptitudeItem<Item.SubType>;
    ChatMessage: typeof AptitudeChatMessage<ChatMessage.SubType>;
    Combat: typeof AptitudeCombat<Combat.SubType>;
    Combatant: typeof AptitudeCombatant<Combatant.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: AptitudeActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: AptitudeItem<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: AptitudeChatMessage<SubType>;
  }
  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: AptitudeCombatant<SubType>;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = AptitudeActor;
  // Without a list, Foundry offers a token's bars every number of the schema, for all rule sets.
  const attributes = { bar: ["health", "pool"], value: ["defense", "level"] };
  CONFIG.Actor.trackableAttributes = { character: attributes, npc: attributes };
  CONFIG.Item.documentClass = AptitudeItem;
  CONFIG.ChatMessage.documentClass = AptitudeChatMessage;
  CONFIG.Combat.documentClass = AptitudeCombat;
  CONFIG.Combatant.documentClass = AptitudeCombatant;
  // Foundry restores a stored roll by its class name. The first class stays the default.
  CONFIG.Dice.rolls.push(CheckRoll);
  // Deadlines expire by world time, which advances in combat only if `roundTime` is set.
  CONFIG.time.roundTime = SECONDS_PER_ROUND;
}
