import { isBlindCheck } from "../chat/visibility.ts";
import type { CheckConfig } from "../data/chat-message/check-config.ts";
import { GearData } from "../data/item/gear.ts";
import type { Character, Mark } from "../rules/character/character.ts";
import { findSubject, getChosenAbility } from "../rules/character/statistic.ts";
import { findDamageAbility } from "../rules/character/training.ts";
import { maskAttitude } from "../rules/check/attitudes.ts";
import { Check } from "../rules/check/check.ts";
import { type CheckDefinition, isSecretUse, resolveCheckDefinition } from "../rules/check/definition.ts";
import { isObserved } from "../rules/check/opponents.ts";
import type { Restriction } from "../rules/check/restrictions.ts";
import { canHelp } from "../rules/check/situation-modifiers.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import { truncateLabel } from "../rules/validation/fields.ts";
import { getRuleOptions, getSetting, getWorldRuleset } from "../settings.ts";
import { UserFacingError } from "../utils/errors.ts";
import { formatDuration, localize } from "../utils/localization.ts";
import { getGame } from "../utils/system.ts";
import { getCharacter } from "../world/actor-adapter.ts";
import { getMarks } from "../world/actor-ledger.ts";
import { getActorCatalogue } from "../world/catalogue.ts";
import { getConditionName } from "../world/conditions.ts";
import {
  type Creature,
  deduplicateCreatures,
  findCreature,
  getObservers,
  isHiddenNpc,
  isHiding,
  requireCreature,
} from "../world/creatures.ts";
import { getPresentParty } from "../world/party.ts";
import { applyApproach, createAttempt, findConfigApproach, getObjectInputs, isSecretApproach } from "./attempts.ts";
import { resolveTargets } from "./targets.ts";

export interface PrepareOptions {
  user: User.Implementation;
  /** Waives the use's required rank and other restrictions. */
  permitted?: boolean;
  /** Omits Help and other marks that a roll spends, for a silent or an extended check. */
  ignoreSingleUseBonuses?: boolean;
  /** Omits nearby tokens. */
  ignoreObservers?: boolean;
  /** The check answers a GM's request, which supplies `config.against` and always needs dice. */
  requested?: boolean;
  /** Whether the request hides its results. An obstacle's texts are then answers instead of outcomes. */
  isRequestBlind?: boolean;
  /** Replaces the actor's name, usually with its token's. */
  name?: string;
}

const toCharacter = ({ actor, name, disposition }: Creature): Character => ({
  ...getCharacter(actor, name),
  disposition,
});

function getWeapon(actor: Actor.Implementation, id: string | undefined): CheckSnapshot["weapon"] {
  if (id === undefined) return undefined;
  const item = actor.items.get(id);
  if (!(item?.system instanceof GearData)) throw new UserFacingError("GearGone");
  return { id, name: truncateLabel(item.name), damage: truncateLabel(item.system.damage) };
}

/** The character's chosen ability for the skill takes precedence over the ability in the weapon's damage formula. */
function getWeaponAbility(
  character: Character,
  { skill }: CheckDefinition,
  config: CheckConfig,
  damage: string,
): string | undefined {
  if (!skill) return undefined;
  const chosen = getChosenAbility(character, skill.id, findSubject(character, skill.id, config.subject ?? ""));
  return chosen || findDamageAbility(skill, damage);
}

/** The roller's marks that can apply. A Help mark applies only if the helper could make the check. */
function getUsableMarks(
  { marks }: Character,
  definition: CheckDefinition,
  subject: string | undefined,
  ignoreSingleUseBonuses: boolean,
): Mark[] {
  return marks.filter(({ help, gives, by = "" }) => {
    if (ignoreSingleUseBonuses && gives?.times !== undefined) return false;
    const helper = help && findCreature(by);
    return !helper || canHelp(getWorldRuleset(), toCharacter(helper), definition, subject);
  });
}

/** The other party members' marks about a named object. A lock that one has jammed is jammed for all. */
function getPartyMarks(actor: Actor.Implementation, { mechanics: { inputs, limit } }: CheckDefinition): Mark[] {
  if (!inputs.some(({ type }) => type === "text")) return [];
  return getPresentParty()
    .flatMap((member) => (member.actor === actor ? [] : [...getMarks(member.actor).values()]))
    .filter(({ about, bars }) => about !== undefined && (!bars || limit?.about !== undefined));
}

/** If beating any one observer succeeds, the check is a search, so only hiding creatures count when there are any. */
function getOpposingObservers(
  actor: Actor.Implementation,
  { mechanics }: CheckDefinition,
  user: User.Implementation,
): { observers: Creature[]; cutOff: Creature[] } {
  const isSearch = mechanics.opposed?.any === true;
  const nearby = getObservers(actor, user, isSearch);
  const observers = nearby.filter(({ isCutOff }) => !isCutOff);
  // Linked tokens share an actor, which observes if any of them does.
  const observingActors = new Set(observers.map((observer) => observer.actor));
  const cutOff = nearby.filter((observer) => !observingActors.has(observer.actor));
  if (!isSearch) return { observers, cutOff };
  return {
    observers: observers.some(isHiding) ? observers.filter(isHiding) : observers,
    cutOff: cutOff.filter(isHiding),
  };
}

/** Whether the party has a mark about a named object, such as a lock, that could affect this check. */
export function hasRelatedMarks(actor: Actor.Implementation, definition: CheckDefinition): boolean {
  return [...getMarks(actor).values(), ...getPartyMarks(actor, definition)].some(
    ({ id, about, bars }) =>
      about !== undefined &&
      (bars
        ? bars.skill === definition.skill?.id && bars.use === definition.use?.id
        : definition.mechanics.referencedTraits.self.includes(id)),
  );
}

/** `config.inputs`, without the GM-only inputs unless `user` is a GM. */
function getAllowedInputs(
  { skill, use, mechanics }: CheckDefinition,
  config: CheckConfig,
  user: User.Implementation,
): CheckConfig["inputs"] {
  const { inputs: declaredInputs, circumstances } = mechanics;
  const gmOnlyIds = user.isGM ? [] : [...declaredInputs, ...circumstances].filter(({ gm }) => gm).map(({ id }) => id);
  const inputs = Object.fromEntries(Object.entries(config.inputs).filter(([id]) => !gmOnlyIds.includes(id)));
  // A player's dialog for a secret check must not disclose the defaults of GM-only circumstances.
  if (!getGame().user.isGM && isSecretUse(skill, use))
    for (const { id, gm } of circumstances) if (gm) inputs[id] = false;
  return inputs;
}

/** Builds a `Check` from the actor's data, the world's rules and the scene. */
export function prepareActorCheck(actor: Actor.Implementation, choices: CheckConfig, options: PrepareOptions): Check {
  const {
    user,
    permitted = false,
    ignoreSingleUseBonuses = false,
    ignoreObservers = false,
    requested = false,
    name,
  } = options;
  const approach = findConfigApproach(choices, user, requested);
  const config = approach ? applyApproach(choices, approach, user.isGM || requested) : choices;
  const attempt =
    approach &&
    createAttempt(
      approach,
      options.isRequestBlind ?? isBlindCheck({ secret: isSecretApproach(approach) }, config, user),
    );
  const ruleset = getWorldRuleset();
  const catalogue = getActorCatalogue(actor);
  const character = getCharacter(actor, name);
  const definition = resolveCheckDefinition(ruleset, catalogue, character, config);
  if (config.against.length > 0 && definition.use?.opposed && !user.isGM && !requested)
    throw new UserFacingError("OwnDefence");
  character.marks = [
    ...getUsableMarks(character, definition, config.subject, ignoreSingleUseBonuses),
    ...getPartyMarks(actor, definition),
  ];
  const toCharacters = (creatures: Creature[]): Character[] => deduplicateCreatures(creatures).map(toCharacter);
  const targetCreatures = resolveTargets(actor, config, definition, user);
  const hidesAttitudes = getSetting("veilNumbers");
  const targets = toCharacters(targetCreatures).map((target) =>
    hidesAttitudes && !getGame().user.isGM ? maskAttitude(target) : target,
  );
  const hiddenTargetIds = targetCreatures.flatMap(({ actor: { uuid }, hidden }) =>
    (hidden ?? isHiddenNpc(uuid)) ? uuid : [],
  );
  const weapon = getWeapon(actor, config.weapon);
  const ability = config.ability ?? (weapon && getWeaponAbility(character, definition, config, weapon.damage));
  const { observers, cutOff } =
    !ignoreObservers && isObserved(definition, targets.length)
      ? getOpposingObservers(actor, definition, user)
      : { observers: [], cutOff: [] };

  return new Check(
    {
      ruleset,
      options: getRuleOptions(),
      catalogue,
      character,
      targets,
      hiddenTargetIds,
      hidesAttitudes,
      observers: toCharacters(observers),
      cutOffObservers: toCharacters(cutOff),
      helpers: toCharacters(config.helpers.map(requireCreature).filter((helper) => helper.actor !== actor)),
      weapon,
      attempt,
      permitted,
      requiresRoll: requested,
      isDifficultyClaimed: !user.isGM && !requested && !config.followUp && !attempt,
    },
    {
      ...config,
      ability,
      inputs: { ...getAllowedInputs(definition, config, user), ...getObjectInputs(definition, approach) },
    },
  );
}

export function createRestrictionError(restriction: Restriction): UserFacingError {
  if (restriction.reason === "rank")
    return new UserFacingError("Locked", { rank: localize(`Rank.${restriction.requires}`) });
  if (restriction.reason === "condition")
    return new UserFacingError("CannotAct", { condition: getConditionName(restriction.condition) });
  if (restriction.reason === "size") return new UserFacingError("TooLarge", { name: restriction.name });
  const { label, until, ends } = restriction;
  if (until !== undefined)
    return new UserFacingError("BarredFor", { label, span: formatDuration(until - getGame().time.worldTime) });
  return new UserFacingError(ends ? `BarredUntil.${ends}` : "Barred", { label });
}
