export const SYSTEM_ID = "aptitude";

export function getTemplatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The icon of a check that has none of its own. */
export const DICE_ICON = "rolling-dices";

export function getIconPath(name = DICE_ICON): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

/** Foundry's `game`, typed for code that runs after `ready`. */
export function getGame(): ReadyGame {
  return game as ReadyGame;
}

/** Copies `value` as the server would store it, without undefined values or prototypes. */
export function cloneAsJson(value: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(value)) as Record<string, unknown>;
}

export function getGmIds(): string[] {
  return getGame()
    .users.filter(({ isGM }) => isGM)
    .map(({ id }) => id);
}

export function getPlayerIds(): string[] {
  return getGame().users.contents.flatMap(({ id, isGM }) => (isGM ? [] : id));
}

export function getWhisperIds({ whisper }: ChatMessage.Implementation): string[] {
  return whisper.filter((id) => typeof id === "string");
}

/** Whether the message is public or whispered to a GM. */
export function isSentToGm({ whisper }: ChatMessage.Implementation): boolean {
  return whisper.length === 0 || getGmIds().some((id) => whisper.includes(id));
}
