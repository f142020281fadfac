import { getAwareness } from "../../checks/awareness.ts";
import { AWARENESS_LEVELS, type Awareness } from "../../rules/stealth/awareness.ts";
import { compareByName, formatList, localize } from "../../utils/localization.ts";

/** One observer in `partials/awareness.hbs`. */
export interface AwarenessRowContext {
  uuid: string;
  name: string;
  lines: string[];
}

/** One line for each level that `entries` have, highest first, with the sneakers' names. */
export function formatAwareness(entries: readonly Awareness[]): string[] {
  return AWARENESS_LEVELS.toReversed().flatMap((level) => {
    const names = entries.filter((entry) => entry.level === level).map(({ sneaker }) => sneaker.name);
    return names.length > 0 ? localize(`Stealth.Level.${level}`, { names: formatList(names) }) : [];
  });
}

export function prepareAwarenessRows(): AwarenessRowContext[] {
  return [...getAwareness()]
    .map(([uuid, entries]) => ({ uuid, name: entries.at(-1)?.observer.name ?? "", lines: formatAwareness(entries) }))
    .sort(compareByName);
}
