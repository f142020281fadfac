import { DocumentSheetV2 } from "./document-sheet.ts";
import { EffectSheet } from "./effect-sheet.ts";
import { JournalSheet } from "./journal-sheet.ts";
import { RegionBehaviorConfig, TokenConfig, WallConfig } from "./placeable-sheets.ts";

const CORE_SHEETS = {
  ActiveEffect: EffectSheet,
  JournalEntry: JournalSheet,
  JournalEntryPage: JournalSheet,
  RegionBehavior: RegionBehaviorConfig,
  Token: TokenConfig,
  Wall: WallConfig,
};

export const sheetRegistrations = [];

// API: foundry.applications.apps.DocumentSheetConfig.
export const DocumentSheetConfig = {
  registerSheet({ documentName }, scope, sheetClass, { types, makeDefault = false, label } = {}) {
    if (!(sheetClass.prototype instanceof DocumentSheetV2)) throw new Error(`${sheetClass.name} is not a sheet`);
    sheetRegistrations.push({ id: `${scope}.${sheetClass.name}`, documentName, sheetClass, types, makeDefault, label });
  },

  /** Not in Foundry: returns the class for `document.sheet`. */
  getSheetClass({ documentName, _source: { type } }) {
    const candidates = sheetRegistrations.filter(
      (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
    );
    const registration = candidates.findLast((entry) => entry.makeDefault) ?? candidates.at(-1);
    const sheetClass = registration?.sheetClass ?? CORE_SHEETS[documentName];
    if (!sheetClass) throw new Error(`No sheet is registered for the ${documentName} type "${type}"`);
    return sheetClass;
  },
};
