/** Keeps `CONFIG.statusEffects` in sync with the world's conditions. */
import { getGame } from "../utils/system.ts";
import { onRulesChange } from "../world/catalogue.ts";
import { getWorldConditions } from "../world/conditions.ts";

const WORD_JOINER = "\u2060";

/** The statuses that the system last assigned. Any other entry belongs to a module. */
let systemStatuses: CONFIG.StatusEffect[] = [];

/** Foundry localizes a status name and can show it in an HTML tooltip, so it must be neither a key nor markup. */
function toStatusName(name: string): string {
  const text = name.replaceAll("<", "‹").replaceAll(">", "›");
  return getGame().i18n.has(text) ? text + WORD_JOINER : text;
}

function createDefeatedStatus(): CONFIG.StatusEffect {
  return { id: CONFIG.specialStatusEffects.DEFEATED, name: "APTITUDE.Condition.dead", img: "icons/svg/skull.svg" };
}

/** Keeps the first status of each id, because v14 rejects duplicate ids. */
function deduplicateStatuses(statuses: readonly CONFIG.StatusEffect[]): CONFIG.StatusEffect[] {
  return statuses.filter(({ id }, index) => statuses.findIndex((status) => status.id === id) === index);
}

function updateStatuses(): void {
  const statuses = deduplicateStatuses([
    ...getWorldConditions().map(({ id, name, icon }) => ({ id, name: toStatusName(name), img: icon })),
    createDefeatedStatus(),
  ]);
  if (JSON.stringify(statuses) === JSON.stringify(systemStatuses)) return;
  const moduleStatuses = CONFIG.statusEffects.filter(({ id }) => !systemStatuses.some((status) => status.id === id));
  systemStatuses = statuses;
  CONFIG.statusEffects = deduplicateStatuses([...statuses, ...moduleStatuses]);
}

/** Removes Foundry's default statuses. The conditions are added at `setup`, when the Items and translations exist. */
export function registerStatusEffects(): void {
  CONFIG.specialStatusEffects.BLIND = "blinded";
  systemStatuses = [createDefeatedStatus()];
  CONFIG.statusEffects = [...systemStatuses];
  Hooks.once("setup", () => {
    updateStatuses();
    onRulesChange(updateStatuses);
  });
}
