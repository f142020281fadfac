/** Reads and writes the values of Foundry's documents that mirror an actor's ledger. */
import { MAX_RESOURCE } from "../data/fields.ts";
import { HEALTH, POOL, getValueKey } from "../rules/ledger/changes.ts";
import type { Mirror } from "../rules/ledger/ledger.ts";
import { SYSTEM_ID } from "../utils/system.ts";
import { createAttitudeUpdate, readAttitudeMirror } from "./attitudes.ts";
import { getWorldConditions } from "./conditions.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    ActiveEffect: { aptitude: { level: number } };
  }
}

/** The mirrors in the actor's own data, which are written together with a ledger entry. */
export const RESOURCE_KEYS = [HEALTH, POOL] as const;

/** Marks a write that the ledger makes, which is therefore not a manual edit. */
export const LEDGER_OPTION = `${SYSTEM_ID}Ledger`;
export const LEDGER_OPTIONS = { render: true, [LEDGER_OPTION]: true };

/** The id of the condition whose status effect `effect` is. */
export function findConditionId({ statuses }: ActiveEffect.Implementation): string | undefined {
  const [id] = statuses;
  return statuses.size === 1 && getWorldConditions().some((condition) => condition.id === id) ? id : undefined;
}

/** The key of one of an actor's own effects. */
export function getEffectValueKey(effect: ActiveEffect.Implementation): string {
  const conditionId = findConditionId(effect);
  return conditionId === undefined ? getValueKey("effect", effect.id ?? "") : getValueKey("condition", conditionId);
}

function findStatusEffects(actor: Actor.Implementation, conditionId: string): ActiveEffect.Implementation[] {
  return actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(conditionId));
}

function findGear(actor: Actor.Implementation, id: string): Actor.Implementation["gear"][number] | undefined {
  return actor.gear.find(({ parent }) => parent.id === id);
}

/** Undefined if the gear or the effect has been deleted, or if the world has no such condition. */
export function readMirror(actor: Actor.Implementation, key: string): Mirror | undefined {
  const { creature } = actor;
  if (key === HEALTH || key === POOL) return { value: creature._source[key].value, max: creature[key].max };
  const [kind, id = ""] = key.split(":");
  if (kind === "attitude") return readAttitudeMirror(actor, id);
  if (kind === "gear") {
    const gear = findGear(actor, id);
    return gear && { value: gear.stock, max: MAX_RESOURCE * Math.max(1, gear.uses.max) };
  }
  if (kind === "effect") {
    const effect = actor.effects.get(id);
    return effect && { value: Number(effect.active), max: 1 };
  }
  const condition = getWorldConditions().find((candidate) => candidate.id === id);
  const effect = findStatusEffects(actor, id).find(({ active }) => active);
  const level = Math.floor(Number(effect?.getFlag(SYSTEM_ID, "level")));
  return (
    condition && {
      value: effect ? Math.max(1, Number.isFinite(level) ? level : 1) : 0,
      max: condition.levels ?? 1,
      excludes: condition.excludes.map((excluded) => getValueKey("condition", excluded)),
    }
  );
}

/** The mirrors of health, the pool, `keys`, and the actor's conditions in the order in which it gained them. */
export function readMirrors(actor: Actor.Implementation, keys: readonly string[]): Map<string, Mirror> {
  const conditionKeys = actor.effects.contents.filter(findConditionId).map(getEffectValueKey);
  return new Map(
    [...RESOURCE_KEYS, ...conditionKeys, ...keys].flatMap((key) => {
      const mirror = readMirror(actor, key);
      return mirror ? [[key, mirror]] : [];
    }),
  );
}

async function writeConditionLevel(actor: Actor.Implementation, id: string, level: number): Promise<void> {
  const effects = findStatusEffects(actor, id);
  const flags = { [SYSTEM_ID]: { level } };
  if (level === 0) {
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      effects.map((effect) => effect.id ?? ""),
      LEDGER_OPTIONS,
    );
  } else if (effects.length > 0) {
    await actor.updateEmbeddedDocuments(
      "ActiveEffect",
      effects.map((effect) => ({ _id: effect.id, disabled: false, flags })),
      LEDGER_OPTIONS,
    );
  } else {
    const effect = await ActiveEffect.implementation.fromStatusEffect(id);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect.toObject(), flags }], LEDGER_OPTIONS);
  }
}

/** Writes a mirror other than those of `RESOURCE_KEYS`. */
export async function writeEmbeddedMirror(actor: Actor.Implementation, key: string, value: number): Promise<void> {
  const [kind, id = ""] = key.split(":");
  if (kind === "attitude") await actor.update(createAttitudeUpdate(id, value), LEDGER_OPTIONS);
  if (kind === "condition") await writeConditionLevel(actor, id, value);
  if (kind === "effect") await actor.effects.get(id)?.update({ disabled: value === 0 }, LEDGER_OPTIONS);
  const gear = kind === "gear" ? findGear(actor, id) : undefined;
  await gear?.parent.update({ system: gear.getStockUpdate(value) }, LEDGER_OPTIONS);
}
