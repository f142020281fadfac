import { ChatCard } from "../applications/chat/chat-card.ts";
import { RecoveryDialog } from "../applications/dialogs/recovery-dialog.ts";
import { ObstacleSheet } from "../applications/obstacle-sheet/obstacle-sheet.ts";
import { CharacterSheet, NpcSheet } from "../applications/sheets/actor-sheet.ts";
import { GearSheet } from "../applications/sheets/gear-sheet.ts";
import { ConditionSheet } from "../applications/skill-editor/condition-sheet.ts";
import { ConditionsDialog } from "../applications/skill-editor/conditions-dialog.ts";
import { SkillSheet } from "../applications/skill-editor/skill-sheet.ts";
import { onKeysAdded } from "../encryption/key-ring.ts";
import { onSettingChange, registerSettings } from "../settings.ts";
import { registerHeldKeys } from "../utils/keybindings.ts";
import { SYSTEM_ID, getTemplatePath } from "../utils/system.ts";
import { onRulesChange, watchCatalogue } from "../world/catalogue.ts";
import { registerAttentionHooks } from "./attention.ts";
import { registerChallengeHooks } from "./challenges.ts";
import { registerChatHooks } from "./chat.ts";
import { registerCheckShortcuts } from "./check-shortcuts.ts";
import { registerDiceSoNiceHooks } from "./dice-so-nice.ts";
import { registerDocuments, registerModels } from "./documents.ts";
import { registerGmScreen } from "./gm-screen.ts";
import { registerMapHooks } from "./map.ts";
import { registerObstacleSheetHooks } from "./obstacle-sheet.ts";
import { registerObstacleHooks } from "./obstacles.ts";
import { registerRulesetConfig } from "./ruleset-config.ts";
import { registerSetup } from "./setup.ts";

const PARTIALS = [
  "answer-form",
  "apply-button",
  "awareness",
  "boosts",
  "card-obstacle",
  "card-search",
  "challenge",
  "check",
  "cut-off",
  "definition-error",
  "definition-form",
  "difficulty-picker",
  "duration-fields",
  "editor",
  "effect-fields",
  "permanent-bonus-fields",
  "effects",
  "help-fields",
  "input",
  "item-header",
  "notice",
  "obstacle",
  "obstacle-approach",
  "obstacle-field",
  "obstacle-progress",
  "odds",
  "options",
  "outcomes",
  "request-effect-fields",
  "rest-fields",
  "reveals",
  "rolled-dice",
  "skill",
  "todo",
  "training-fields",
];

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const createOptions = <Type extends string>(type: Type): { types: Type[]; makeDefault: true; label: string } => ({
    types: [type],
    makeDefault: true,
    label: `APTITUDE.SheetName.${type}`,
  });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, createOptions("character"));
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, createOptions("npc"));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SkillSheet, createOptions("skill"));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ConditionSheet, createOptions("condition"));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, GearSheet, createOptions("gear"));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ObstacleSheet, createOptions("obstacle"));

  const rerenderSheets = (): void => {
    for (const window of foundry.applications.instances.values())
      if (window instanceof CharacterSheet || window instanceof ConditionsDialog) void window.render();
  };
  onRulesChange(rerenderSheets);
  Hooks.on("updateWorldTime", rerenderSheets);
}

export function onInit(): void {
  registerSettings();
  registerModels();
  registerDocuments();
  registerMapHooks();
  watchCatalogue();

  const partials = Object.fromEntries(PARTIALS.map((name) => [`apt-${name}`, getTemplatePath(`partials/${name}`)]));
  ChatCard.partialsLoaded = foundry.applications.handlebars.loadTemplates(partials);

  registerSheets();
  registerObstacleSheetHooks();
  registerRulesetConfig();
  registerHeldKeys();
  registerCheckShortcuts();
  registerGmScreen();
  registerChallengeHooks();
  registerChatHooks();
  registerObstacleHooks();
  registerDiceSoNiceHooks();
  registerAttentionHooks();
  onKeysAdded(() => void RecoveryDialog.current?.render());
  onSettingChange((name) => void (name === "savedKeys" && RecoveryDialog.current?.render()));
  registerSetup();
}
