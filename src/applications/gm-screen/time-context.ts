/** The context of the GM screen's time controls, and of the marks that time and rests end. */

import { getWorldRuleset } from "../../settings.ts";
import { formatDuration } from "../../utils/localization.ts";
import { getMarks, listLedgerCreatures } from "../../world/actor-ledger.ts";
import { hasMarks } from "../../world/token-ledger.ts";
import { type RestOption, formatMark, getRestOptions } from "../api/labels.ts";

const TIME_STEPS_SECONDS = [60, 600, 3_600, 28_800, 86_400];

interface TimeStepContext {
  seconds: number;
  label: string;
}

interface ActiveMarkContext {
  /** The UUID of the actor that has the mark. */
  uuid: string;
  /** The name of that actor or its token. */
  name: string;

  key: string;
  text: string;
}

export interface TimeContext {
  /** The buttons that advance world time. */
  timeSteps: TimeStepContext[];
  rests: RestOption[];
  marks: ActiveMarkContext[];
}

export function prepareTimeContext(): TimeContext {
  return {
    timeSteps: TIME_STEPS_SECONDS.map((seconds) => ({ seconds, label: formatDuration(seconds) })),
    rests: getRestOptions(getWorldRuleset()),
    marks: listLedgerCreatures(hasMarks).flatMap(({ actor, name }) =>
      [...getMarks(actor)].map(([key, mark]) => ({ uuid: actor.uuid, name, key, text: formatMark(mark) })),
    ),
  };
}
