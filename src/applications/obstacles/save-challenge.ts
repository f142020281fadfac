/** Saves a skill challenge as an obstacle. */
import * as v from "valibot";
import type { RequestedCheck } from "../../data/chat-message/roll-request.ts";
import { addCheckName } from "../../requests/check-names.ts";
import { RequestOptions } from "../../requests/options.ts";
import { MAX_APPROACHES, Obstacle } from "../../rules/schemas/obstacle.ts";
import { parseSchema } from "../../rules/validation/fields.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";

/** Leaves room for an index within the 40 characters of an `ApproachId`. */
const MAX_ID_STEM_LENGTH = 36;

function createApproachId({ use, skill, save, ability }: RequestedCheck, index: number): string {
  return `${(use ?? skill ?? save ?? ability ?? "check").slice(0, MAX_ID_STEM_LENGTH)}-${index + 1}`;
}

/** Creates a world Item with one approach for each distinct check of every round, and opens its sheet. */
export async function saveChallengeObstacle(options: RequestOptions & { difficulty: number | null }): Promise<void> {
  const { title, checks, rounds, complexity } = v.parse(RequestOptions, options);
  const checksByName = new Map([checks, ...rounds].flat().map((check) => [addCheckName(check).name, check]));
  if (checksByName.size === 0) throw new UserFacingError("NoCheck");
  if (checksByName.size > MAX_APPROACHES) throw new UserFacingError("ChallengeTooLarge", { max: MAX_APPROACHES });
  const approaches = [...checksByName.values()].map(
    (check, index) => [createApproachId(check, index), { ...check, difficulty: options.difficulty }] as const,
  );
  const system = { ...complexity, challenge: true, approaches: Object.fromEntries(approaches) };
  parseSchema(Obstacle, system, "system");
  const name = title || localize("Request.Mode.challenge.name");
  const item = await Item.implementation.create({ name, type: "obstacle", system });
  if (!item) throw new UserFacingError("WriteFailed");
  if (item.sheet instanceof foundry.applications.api.ApplicationV2) await item.sheet.render({ force: true });
}
