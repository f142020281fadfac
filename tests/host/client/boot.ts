import { validateStatusEffects } from "./config.ts";
import { connectToServer, pingServer, setFrameHandlers } from "./connection.ts";
import { installDiceSoNice } from "./dice/dice-so-nice.ts";
import { buildCollection, buildDocuments } from "./documents/collections.ts";
import { applyResponse } from "./documents/responses.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { loadTranslations, localizeDataModel } from "./i18n.ts";
import { registerCoreSettings } from "./settings.ts";
import { checkSuperCalls } from "./super-calls.ts";
import { testState } from "./test-state.ts";

/** A system's styles go in the `system` layer (wiki guides/css-cascade-layers.md). */
function loadStyles({ id, styles = [] }) {
  if (!styles.length) return undefined;
  const element = document.createElement("style");
  element.textContent = styles.map((style) => `@import "/systems/${id}/${style.src ?? style}" layer(system);`).join("");
  return new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", () => reject(new Error("The system's styles did not load")));
    document.head.append(element);
  });
}

async function loadModules({ id, esmodules = [] }) {
  for (const path of esmodules) await import(new URL(`/systems/${id}/${path}`, location.href).href);
}

/** Subtypes are labelled `TYPES.<document>.<type>` (articles/system-data-models). */
function localizeTypes() {
  for (const [name, types] of Object.entries(game.documentTypes)) {
    for (const type of types) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const Model of Object.values(CONFIG[name].dataModels)) localizeDataModel(Model);
  }
}

function checkDocumentClasses() {
  for (const name of Object.keys(game.documentTypes))
    for (const Class of [CONFIG[name].documentClass, ...Object.values(CONFIG[name].dataModels)]) checkSuperCalls(Class);
}

// api/functions/hookEvents.userConnected
function setUserActivity({ userId, active }) {
  const user = game.users.get(userId);
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/** The startup order follows wiki api/game.md: `init` has no documents and no translations. */
async function startGame() {
  const session = await connectToServer();
  const { manifest, world } = session;
  installGlobals(session);
  buildCollection("Setting", world.settings);
  registerCoreSettings();
  // Imported dynamically, because the UI modules read the globals when they are evaluated.
  const { installUi, startUi, startWelcomeTour } = await import("./ui/index.ts");
  await installUi();
  await Promise.all([loadStyles(manifest), loadModules(manifest)]);
  if (session.diceSoNice) installDiceSoNice();

  Hooks.callAll("init");
  await loadTranslations(manifest);
  localizeTypes();
  Hooks.callAll("i18nInit");

  buildDocuments(world);
  for (const id of session.active) game.users.get(id).active = true;
  Hooks.callAll("setup");
  validateStatusEffects();
  checkDocumentClasses();
  await startUi();

  game.ready = true;
  setFrameHandlers({ modified: ({ response }) => applyResponse(response), activity: setUserActivity });
  Hooks.callAll("ready");
  await startWelcomeTour();
}

globalThis.testHost = Object.assign(testState, { sync: pingServer, started: startGame() });
