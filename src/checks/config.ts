import * as v from "valibot";
import { CheckConfig, type CheckConfigSource } from "../data/chat-message/check-config.ts";
import { parseSchema } from "../rules/validation/fields.ts";
import { getSetting } from "../settings.ts";
import { getChatMode } from "../utils/compatibility.ts";
import { UserFacingError } from "../utils/errors.ts";
import { getGame } from "../utils/system.ts";
import { getTargetUuids } from "../world/creatures.ts";

export type CheckOptions = Omit<CheckConfigSource, "actor">;

/** Rejects an unknown option from a caller. `CheckConfig` ignores unknown keys in a stored config. */
const StrictCheckConfig = v.strictObject(CheckConfig.entries);

/** Validates `options`. Defaults come from the user's targets, their chat mode and the setting `veilNumbers`. */
export function createCheckConfig(actor: Actor.Implementation, options: CheckOptions): CheckConfig {
  if (!actor.isPlayable) throw new UserFacingError("DataNewer");
  const veiled = getGame().user.isGM && getSetting("veilNumbers");
  const defaults = {
    targets: getTargetUuids(),
    keepTargets: options.targets !== undefined,
    visibility: getChatMode(),
    veiled,
  };
  const definedOptions = Object.entries(options).filter(([, value]) => (value as unknown) !== undefined);
  return parseSchema(
    StrictCheckConfig,
    { ...defaults, ...Object.fromEntries(definedOptions), actor: actor.uuid },
    "options",
  );
}
