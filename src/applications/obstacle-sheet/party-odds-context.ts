/** The party's odds on an approach that is being edited. */
import { createCheckConfig } from "../../checks/config.ts";
import { prepareActorCheck } from "../../checks/prepare.ts";
import type { RequestedCheck } from "../../data/chat-message/roll-request.ts";
import type { Check } from "../../rules/check/check.ts";
import { FieldError } from "../../rules/validation/errors.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { formatList, formatWholePercent, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { getPresentParty } from "../../world/party.ts";

interface MemberOddsContext {
  name: string;
  /** The chance of success, or a note that the member cannot roll. */
  chance: string;
  /** No member has a higher chance, and some member has a lower one. */
  isBest: boolean;
}

export interface PartyOddsContext {
  members: MemberOddsContext[];
  /** Who passes passively, or why there are no odds. Can be empty. */
  hint: string;
}

/** Null if `actor` may not make the check. Targets, observers and single-use bonuses are ignored. */
function prepareMemberCheck(
  actor: Actor.Implementation,
  requestedCheck: RequestedCheck,
  difficulty: number | null,
): Check | null {
  try {
    const config = createCheckConfig(actor, { ...requestedCheck, difficulty, targets: [] });
    const options = { user: getGame().user, requested: true, ignoreObservers: true, ignoreSingleUseBonuses: true };
    const check = prepareActorCheck(actor, config, options);
    return check.allowed ? check : null;
  } catch (error) {
    if (error instanceof FieldError || error instanceof UserFacingError) return null;
    throw error;
  }
}

/** @param difficulty If null, the use's own Difficulty applies. */
export function preparePartyOddsContext(requestedCheck: RequestedCheck, difficulty: number | null): PartyOddsContext {
  const members = getPresentParty().map(({ actor, name }) => {
    const check = prepareMemberCheck(actor, requestedCheck, difficulty);
    return { name, check, chance: check?.odds?.success };
  });
  if (members.length === 0) return { members: [], hint: localize("ObstacleSheet.NoParty") };
  if (members.some(({ check }) => check) && members.every(({ chance }) => chance === undefined))
    return { members: [], hint: localize("ObstacleSheet.NoDifficulty") };
  const chances = members.map(({ chance }) => chance ?? 0);
  const [lowest, highest] = [Math.min(...chances), Math.max(...chances)];
  const passingNames = members.flatMap(({ name, check }) =>
    check && requestedCheck.save === undefined && check.passive >= (check.difficulty ?? Infinity) ? name : [],
  );
  return {
    members: members.map(({ name, chance }) => ({
      name,
      chance: chance === undefined ? localize("ObstacleSheet.CannotTry") : formatWholePercent(chance),
      isBest: chance === highest && lowest < highest,
    })),
    hint: passingNames.length > 0 ? localize("ObstacleSheet.PassivePasses", { names: formatList(passingNames) }) : "",
  };
}
