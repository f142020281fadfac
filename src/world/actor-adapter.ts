import type { Training } from "../data/actor/creature.ts";
import { type Character, EFFECT_KINDS, type Effect } from "../rules/character/character.ts";
import { hasDeadline } from "../rules/ledger/replay.ts";
import type { StatBlock } from "../rules/parsers/stat-block/parse-stat-block.ts";
import type { Ruleset } from "../rules/rulesets/ruleset.ts";
import { MAX_NUMBER, truncateLabel } from "../rules/validation/fields.ts";
import { parseNumber } from "../rules/validation/text.ts";
import { getWorldRuleset } from "../settings.ts";
import { getEffectChanges } from "../utils/compatibility.ts";
import { localize } from "../utils/localization.ts";
import { getActorState, getConditionLevels, getCurrentEffects } from "./actor-ledger.ts";
import { findAttitude } from "./attitudes.ts";
import { getDisplayName } from "./creatures.ts";
import { getEffectValueKey } from "./ledger-mirrors.ts";

/** The key of an Active Effect change that the rules read. */
export function getEffectKey(kind: Effect["kind"], selector: string): string {
  return `flags.aptitude.${kind}.${selector}`;
}

/** @param isTimed The actor's ledger has a deadline for the effect. */
export function parseEffects(source: ActiveEffect.Implementation, isTimed = false): Effect[] {
  const conditional = isTimed || source.isTemporary || source.parent?.type === "gear";
  return getEffectChanges(source).flatMap(({ key, value: rawValue }, index) => {
    const kind = EFFECT_KINDS.find((candidate) => key.startsWith(getEffectKey(candidate, "")));
    const value = kind === "bonus" ? parseNumber(String(rawValue)) : 0;
    if (!kind || value === null || Math.abs(value) > MAX_NUMBER) return [];
    const selector = key.slice(getEffectKey(kind, "").length);
    const id = `${source.parent?.id ?? ""}-${source.id ?? ""}-${index}`;
    return [{ id, label: truncateLabel(source.name), selector, kind, value: Math.trunc(value), conditional }];
  });
}

function convertPermanentBonuses(bonuses: Training["bonuses"]): Effect[] {
  return Object.entries(bonuses).flatMap(([key, { label, selector, value }]) =>
    selector ? { id: `bonus-${key}`, label: truncateLabel(label), selector, kind: "bonus", value } : [],
  );
}

/** Converts an actor to the rules' `Character`. `name` defaults to the one that players know. */
export function getCharacter(
  actor: Actor.Implementation,
  name: string = getDisplayName(actor),
  ruleset: Ruleset = getWorldRuleset(),
): Character {
  const { creature } = actor;
  const { abilities, ranks, skillAbilities, subjects, saves, focuses, features, adjustments, bonuses } =
    creature.getTraining(ruleset);
  const attitude = findAttitude(actor, ruleset);
  const state = getActorState(actor);
  const conditions = [...getConditionLevels(actor, state)].filter(([id]) =>
    ruleset.conditions.some((condition) => condition.id === id),
  );
  return {
    id: actor.uuid,
    name: truncateLabel(name),
    level: creature.level,
    aptitude: creature.aptitude,
    size: creature.size,
    height: creature.height,
    defense: creature.defense,
    abilities: Object.fromEntries(
      ruleset.abilities.map((id) => [id, ruleset.score.modifier(abilities[id] ?? ruleset.score.initial)]),
    ),
    skills: ranks,
    skillAbilities,
    subjects: Object.values(subjects).filter(({ skill }) => skill !== ""),
    saves,
    focuses,
    features,
    adjustments,
    health: creature.health.max === 0 ? 1 : creature.health.value / creature.health.max,
    ...(attitude && { attitude: attitude.value }),
    conditions: Object.fromEntries(conditions),
    marks: Object.values(state.marks),
    gear: actor.gear.map((gear) => (gear.stock > 0 ? gear.kind : "")),
    effects: [
      ...convertPermanentBonuses(bonuses),
      ...getCurrentEffects(actor, state).flatMap((effect) =>
        parseEffects(effect, hasDeadline(state, getEffectValueKey(effect))),
      ),
    ],
    fighting: actor.inCombat,
  };
}

/** The creation data of an NPC from a parsed stat block. Unparsed lines become its notes. */
export function createNpcData(
  ruleset: Ruleset,
  { name, type, character, scores, health, pool, unread, warnings }: StatBlock,
): Actor.CreateData {
  const { level, aptitude, size, defense, skills, skillAbilities, saves, adjustments } = character;
  const subjects = character.subjects.map(
    (subject) => [foundry.utils.randomID(), { ...subject, adjustment: subject.adjustment ?? 0 }] as const,
  );
  const training: Partial<Training> = {
    abilities: scores,
    ranks: skills,
    skillAbilities,
    saves,
    adjustments,
    subjects: Object.fromEntries(subjects),
  };
  const toFullResource = (max: number | null): object | undefined => (max === null ? undefined : { value: max, max });
  return {
    name: name || localize("Paste.Unnamed"),
    type: "npc",
    system: {
      level,
      aptitude,
      size,
      defense,
      health: toFullResource(health),
      pool: toFullResource(pool),
      notes: [type || [], ...warnings.flatMap(({ id, text }) => (id === "note" ? text : [])), ...unread]
        .flat()
        .join("\n"),
      [ruleset.id]: training,
    },
  };
}
