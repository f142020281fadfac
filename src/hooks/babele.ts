import { BABELE_DIRECTORY, createBabeleConverters } from "../rules/schemas/pack-texts.ts";
import { SYSTEM_ID, getGame } from "../utils/system.ts";

/** The part of the module Babele's API that the system calls. */
interface Babele {
  setSystemTranslationsDir(directory: string): void;
  registerConverters(converters: object): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

function findTranslation(key: string): string | undefined {
  const { i18n } = getGame();
  return i18n.has(key) ? i18n.localize(key) : undefined;
}

/** Call before `init`, during which Babele fires its hook. */
export function registerBabeleHooks(): void {
  Hooks.once("babele.init", (babele) => {
    babele.setSystemTranslationsDir(BABELE_DIRECTORY);
    babele.registerConverters(createBabeleConverters(SYSTEM_ID, findTranslation));
  });
}
