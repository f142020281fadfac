import { createStrictProxy, deprecateProperty } from "./api-guards.ts";
import { createConfig, createConstants } from "./config.ts";
import { DataModel, TypeDataModel } from "./data/data-model.ts";
import * as fields from "./data/fields.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes.ts";
import * as documents from "./documents/index.ts";
import { RegionBehaviorType } from "./documents/region.ts";
import { createGame } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { localizeDataModel } from "./i18n.ts";
import { isV14 } from "./profile.ts";
import { utils } from "./utils/index.ts";
import { ForcedDeletion, ForcedReplacement, _del, _replace } from "./utils/operators.ts";

// Globals that moved into the foundry namespace in v12 and v13, or belong to Application V1 (api/modules/foundry).
const DEPRECATED_GLOBALS = `mergeObject duplicate deepClone getProperty setProperty hasProperty expandObject
  flattenObject diffObject randomID isEmpty debounce renderTemplate loadTemplates getTemplate TextEditor Actors Items
  ActorSheet ItemSheet Application FormApplication Dialog DocumentSheetConfig ContextMenu DragDrop FilePicker
  FormDataExtended Tour KeyboardManager ChatLog Token Die DiceTerm NumericTerm OperatorTerm`;

const createNamespace = (name, members) => createStrictProxy(`foundry.${name}`, { ...members });

/** Plain HTTP, on which most games run, is not a secure context (MDN, "Features restricted to secure contexts"). */
function removeSecureContextApis() {
  for (const key of ["subtle", "randomUUID"]) delete Crypto.prototype[key];
  for (const key of ["clipboard", "locks"]) delete Navigator.prototype[key];
  Object.defineProperty(globalThis, "isSecureContext", { value: false });
}

export function installGlobals(session) {
  removeSecureContextApis();
  const CONST = createConstants();
  const v14Data = isV14 && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } };
  const foundry = createStrictProxy("foundry", {
    CONST,
    abstract: createNamespace("abstract", { DataModel, TypeDataModel, Document }),
    data: createNamespace("data", {
      fields: createNamespace("data.fields", fields),
      regionBehaviors: createNamespace("data.regionBehaviors", { RegionBehaviorType }),
      ...v14Data,
    }),
    dice: createNamespace("dice", { Roll, terms: createNamespace("dice.terms", terms) }),
    documents: createNamespace("documents", {
      ...documents,
      collections: createNamespace("documents.collections", {}),
    }),
    helpers: createNamespace("helpers", { Hooks, Localization: { localizeDataModel } }),
    utils: createNamespace("utils", utils),
  });
  Object.assign(globalThis, documents, isV14 && { _del, _replace }, {
    foundry,
    game: createGame(session),
    CONFIG: createConfig(),
    CONST,
    Hooks,
    Roll,
    ui: {},
    fromUuid: utils.fromUuid,
    fromUuidSync: utils.fromUuidSync,
    getDocumentClass: (name) => CONFIG[name].documentClass,
  });
  if (isV14) deprecateProperty(foundry.utils, "objectsEqual", "v14 has foundry.utils.equals"); // pafvel/dragonbane#227
  for (const name of DEPRECATED_GLOBALS.split(/\s+/))
    deprecateProperty(globalThis, name, "use its name in the foundry namespace");
}
