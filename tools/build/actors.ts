import { findDamageAbility } from "../../src/rules/character/training.ts";
import { type PregeneratedActor, getTraining } from "../content/actor-schema.ts";
import type { RulesetContext } from "../content/rulesets.ts";
import { getIconPath } from "./icons.ts";
import { createGearItem } from "./items.ts";
import { type PackEntry, assignFolders, createEmbeddedIdentity, createIdentity, createStableId } from "./pack-entry.ts";

/** Foundry's `TOKEN_DISPLAY_MODES` and `TOKEN_DISPOSITIONS`. */
const DISPLAY = { ownerHover: 20, hover: 30, owner: 40 };
const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 };
const GRID_SQUARES_BY_SIZE = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };

function createPrototypeToken({ name, type, icon, size, hostile }: PregeneratedActor): object {
  const isCharacter = type === "character";
  return {
    name,
    texture: { src: getIconPath(icon) },
    width: GRID_SQUARES_BY_SIZE[size],
    height: GRID_SQUARES_BY_SIZE[size],
    actorLink: isCharacter,
    disposition: DISPOSITION[isCharacter ? "friendly" : hostile ? "hostile" : "neutral"],
    sight: { enabled: isCharacter },
    displayName: isCharacter ? DISPLAY.hover : DISPLAY.ownerHover,
    displayBars: DISPLAY.owner,
    bar1: { attribute: "health" },
  };
}

/** Sets a weapon group's ability to the one that its weapon's damage formula references. */
function addSubjectAbility<Subject extends { skill: string; name: string }>(
  { skills, gear }: RulesetContext,
  subject: Subject,
): Subject {
  const skill = skills.find(({ id }) => id === subject.skill);
  const weapon = gear.find((item) => item.skill === subject.skill && item.subject === subject.name);
  return { ...subject, ability: (skill && findDamageAbility(skill, weapon?.damage ?? "")) ?? "" };
}

function createSystemData(context: RulesetContext, actor: PregeneratedActor): object {
  const { level, size, height, defense, health, pool, notes, abilities, focuses, features } = actor;
  const { ranks, saves, subjects } = getTraining(actor);
  const subjectEntries = subjects.map(
    (subject) => [createStableId(subject.skill, subject.name), addSubjectAbility(context, subject)] as const,
  );
  const bonusEntries = actor.bonuses.map(
    ({ label, skill, value }) => [createStableId(skill, label), { label, selector: `skill.${skill}`, value }] as const,
  );
  return {
    level,
    size,
    height,
    defense,
    notes,
    health: { value: health, max: health },
    pool: { value: pool, max: pool },
    [context.ruleset.id]: {
      abilities,
      ranks,
      saves,
      focuses,
      features,
      subjects: Object.fromEntries(subjectEntries),
      bonuses: Object.fromEntries(bonusEntries),
    },
  };
}

function createActorEntry(context: RulesetContext, actor: PregeneratedActor): PackEntry & Record<string, unknown> {
  const { ruleset, gear } = context;
  const actorIdentity = createIdentity("Actor", ruleset.id, "actor", actor.id);
  const carriedGear = gear.filter(({ id }) => actor.gear.includes(id));
  return {
    ...actorIdentity,
    name: actor.name,
    type: actor.type,
    img: getIconPath(actor.icon),
    system: createSystemData(context, actor),
    prototypeToken: createPrototypeToken(actor),
    items: carriedGear.map((item) => ({
      ...createGearItem(ruleset.id, item),
      ...createEmbeddedIdentity(actorIdentity, "items", item.id),
    })),
    effects: [],
  };
}

export function createActorPack(context: RulesetContext, actors: readonly PregeneratedActor[]): PackEntry[] {
  const folderNames = { character: "Ready characters", npc: "Everyday NPCs" };
  const entriesWithFolder = actors.map((actor) => [folderNames[actor.type], createActorEntry(context, actor)] as const);
  return assignFolders(`${context.ruleset.id}-actors`, "Actor", entriesWithFolder);
}
