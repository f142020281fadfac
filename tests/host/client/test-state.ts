/** Page state that tests read and write through the global `testHost`. The system never reads it. */
export const testState = {
  /** Queued results for the next dice. */
  faces: [] as number[],
  /** Each sound that this client played. */
  sounds: [] as string[],
  /** Keys that were localized without a translation. */
  missingKeys: [] as string[],
  /** Rolls that the Dice So Nice stand-in showed on this client. */
  animations: [] as { faces: number[]; types: string[]; user: string; messageId: string | null }[],
  /** Holds, releases or disables the animations of Dice So Nice, if a test uses its stub. */
  diceSoNice: undefined,
  /** The name of each unlinked token whose actor this client has built, which is slow in Foundry (foundryvtt#9461). */
  builtTokenActors: [] as string[],
  /** The ids of core's canvas and pause keybindings that have run. */
  coreKeyActions: [] as string[],
  /** Resolves after a round trip to the server, by which time all earlier frames have arrived. */
  sync: undefined as () => Promise<void>,
  /** Resolves after the `ready` hook, or rejects if startup fails. */
  started: undefined as Promise<void>,
};
