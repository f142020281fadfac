import { MAX_OPPONENTS } from "../rules/check/snapshot.ts";
import { isCutOff } from "../rules/stealth/ray-test.ts";
import { getSetting } from "../settings.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { getNearbyWalls, getTokenPosition } from "./scene-geometry.ts";

/** Limits the length of the list of helpers. */
const MAX_COMPANIONS = 24;

/** An actor with its display name, which is its token's if it has one. */
export interface Creature {
  actor: Actor.Implementation;
  name: string;
  disposition?: number | undefined;
  /** Its token is hidden from players. */
  hidden?: boolean;
}

export function getTokenCreature(token: TokenDocument.Implementation): Creature[] {
  const { actor, name, disposition, hidden } = token;
  return actor?.isPlayable ? [{ actor, name, disposition, hidden }] : [];
}

/** Keeps one entry for each actor, since linked tokens share one. */
export function deduplicateCreatures(creatures: readonly Creature[]): Creature[] {
  return [...new Map(creatures.map((creature) => [creature.actor.uuid, creature])).values()];
}

/** Finds a playable world actor or token by UUID. Null if there is none. */
export function findCreature(uuid: string): Creature | null {
  if (!/^(Actor|Scene\.\w+\.Token)\.\w+(\.Actor\.\w+)?$/.test(uuid)) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  if (found instanceof foundry.documents.TokenDocument) return getTokenCreature(found)[0] ?? null;
  if (!(found instanceof CONFIG.Actor.documentClass)) return null;
  const actor = found as Actor.Implementation;
  if (!actor.isPlayable) return null;
  return { actor, name: getDisplayName(actor), disposition: actor.token?.disposition };
}

export function requireCreature(uuid: string): Creature {
  const creature = findCreature(uuid);
  if (!creature) throw new UserFacingError("ActorGone");
  return creature;
}

export function isActorOwner(user: User.Implementation, actor: Actor.Implementation): boolean {
  return actor.testUserPermission(user, "OWNER");
}

export function requireOwnedActor(uuid: string, user: User.Implementation): Actor.Implementation {
  const { actor } = requireCreature(uuid);
  if (!isActorOwner(user, actor)) throw new UserFacingError("NotOwner");
  return actor;
}

export function getPlayerOwners(actor: Actor.Implementation): User.Stored[] {
  return getGame().users.filter((user) => !user.isGM && isActorOwner(user, actor));
}

export function getSelectedCreatures(): Creature[] {
  return canvas?.tokens?.controlled.flatMap(({ document }) => getTokenCreature(document)) ?? [];
}

export function getSceneCreatures(): Creature[] {
  const { viewed, active } = getGame().scenes;
  return (viewed ?? active)?.tokens.contents.flatMap(getTokenCreature) ?? [];
}

/** The UUIDs of the tokens that this user has targeted. */
export function getTargetUuids(): string[] {
  return [...getGame().user.targets].map((token) => token.document.uuid);
}

/** The actor's token on the scene that `user` is viewing, or else on the active scene. */
export function findActorToken(
  actor: Actor.Implementation,
  user: User.Implementation,
): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const { scenes } = getGame();
  const tokens = [scenes.get(user.viewedScene ?? ""), scenes.active].flatMap((scene) => scene?.tokens.contents ?? []);
  return tokens.find((token) => token.actorLink && token.actorId === actor.id);
}

export function hasUnlinkedTokens({ id }: Actor.Implementation): boolean {
  return getGame().scenes.some(({ tokens }) => tokens.some((token) => token.actorId === id && !token.actorLink));
}

/** The name that players know the actor by. An NPC's own name can be a secret, so its token's is used. */
export function getDisplayName(actor: Actor.Implementation): string {
  const token = actor.token ?? (actor.hasPlayerOwner ? undefined : findActorToken(actor, getGame().user));
  return token?.name ?? actor.name;
}

/** Unlike `ChatMessage.getSpeaker`, this never names an unlinked token for its base actor. */
export function getActorSpeaker(actor: Actor.Implementation): ChatMessage.SpeakerData {
  const token = findActorToken(actor, getGame().user);
  return token
    ? ChatMessage.implementation.getSpeaker({ actor, token })
    : { scene: null, actor: actor.id, token: null, alias: actor.name };
}

/** Whether the actor is an NPC with a hidden token. */
export function isHiddenNpc(uuid: string): boolean {
  const actor = findCreature(uuid)?.actor;
  return actor?.hasPlayerOwner === false && findActorToken(actor, getGame().user)?.hidden === true;
}

/** The name of the actor with `uuid`, unless it is gone, or is a hidden NPC and this user is a player. */
export function findKnownName(uuid: string): string | undefined {
  return getGame().user.isGM || !isHiddenNpc(uuid) ? findCreature(uuid)?.name : undefined;
}

export function isHiding({ actor, hidden = false }: Creature): boolean {
  return hidden || actor.statuses.has("hidden") || actor.statuses.has("invisible");
}

/** The tokens on the actor's scene with its disposition. Hidden tokens are included only for a GM. */
export function getCompanions(actor: Actor.Implementation): Creature[] {
  const { user } = getGame();
  const actorToken = findActorToken(actor, user);
  const isCompanion = (token: TokenDocument.Implementation): boolean =>
    token.disposition === actorToken?.disposition && (user.isGM || !token.hidden) && !isDefeated(token);
  return actorToken?.parent?.tokens.filter(isCompanion).slice(0, MAX_COMPANIONS).flatMap(getTokenCreature) ?? [];
}

export function isDefeated({ actor, combatant }: TokenDocument.Implementation): boolean {
  if (!actor?.isPlayable || combatant?.isDefeated) return true;
  const { value, max } = actor.creature.health;
  return actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED) || (max > 0 && value === 0);
}

export interface Observer extends Creature {
  tokenUuid: string;
  /** Walls block both sight and sound between its token and the actor's. */
  isCutOff: boolean;
}

/**
 * The undefeated tokens of other dispositions within range of the actor's, nearest first.
 * @param isSearching The actor perceives them, instead of being perceived.
 */
export function getObservers(actor: Actor.Implementation, user: User.Implementation, isSearching = false): Observer[] {
  const actorToken = findActorToken(actor, user);
  const scene = actorToken?.parent;
  if (!actorToken || !scene) return [];
  const { size, distance } = scene.grid;
  const getCenter = (token: TokenDocument.Implementation): number[] => [
    (token.x / size + token.width / 2) * distance,
    (token.y / size + token.height / 2) * distance,
    token.elevation,
  ];
  const origin = getCenter(actorToken);
  const range = getSetting("observerRange");
  const nearby = scene.tokens.contents
    .filter((token) => token.disposition !== actorToken.disposition)
    .map((token) => ({
      token,
      separation: Math.hypot(...getCenter(token).map((coordinate, axis) => coordinate - (origin[axis] ?? 0))),
    }))
    .filter(({ token, separation }) => separation <= range && !isDefeated(token) && token.actor !== actor)
    .sort((a, b) => a.separation - b.separation)
    .slice(0, MAX_OPPONENTS / 2);
  if (nearby.length === 0) return [];
  const position = getTokenPosition(actorToken, scene);
  const map = getNearbyWalls(scene, position, range);
  return nearby.flatMap(({ token }) => {
    const other = getTokenPosition(token, scene);
    const isBlocked = isSearching ? isCutOff(map, position, other) : isCutOff(map, other, position);
    return getTokenCreature(token).map((creature) => ({ ...creature, tokenUuid: token.uuid, isCutOff: isBlocked }));
  });
}
