import { setStatusDuration } from "../../consequences/statuses.ts";
import type { Deadline } from "../../rules/ledger/deadline.ts";
import { type Duration, SECONDS_PER_ROUND } from "../../rules/schemas/duration.ts";
import { SECONDS_PER_UNIT } from "../../rules/schemas/outcome.ts";
import { parseOption } from "../../rules/validation/fields.ts";
import { UserFacingError } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { getStatusSources } from "../../world/actor-ledger.ts";
import type { FormControl } from "../api/actions.ts";
import { getControlLabel, readNumberField } from "../api/form-values.ts";
import { type SelectOption, createSelectOptions, getLatestDeadline, getRemainingSeconds } from "../api/labels.ts";
import { openPrompt } from "./prompt-dialog.ts";

/** An option with `seconds` is a unit, which the count multiplies. */
const DURATION_OPTIONS = {
  none: {},
  "bearer-start": { turn: "bearer-start" },
  "bearer-end": { turn: "bearer-end" },
  round: { seconds: SECONDS_PER_ROUND },
  minute: { seconds: SECONDS_PER_UNIT.minute },
  hour: { seconds: SECONDS_PER_UNIT.hour },
  day: { seconds: SECONDS_PER_UNIT.day },
  encounter: { ends: "encounter" },
  short: { ends: "short" },
  long: { ends: "long" },
} satisfies Record<string, Duration>;

const OPTION_IDS = Object.keys(DURATION_OPTIONS) as (keyof typeof DURATION_OPTIONS)[];

/** The context of `partials/duration-fields.hbs`. */
export interface DurationFieldsContext {
  options: SelectOption[];
  count: number;
}

/** The option and the count that are closest to what remains of `deadline`. */
function findDurationOption(deadline: Deadline): [id: keyof typeof DURATION_OPTIONS, count: number] {
  const { ends, turn } = deadline;
  if (turn && turn.round === undefined) return [`bearer-${turn.edge}`, 1];
  const seconds = getRemainingSeconds(deadline);
  if (seconds === undefined) return [ends ?? "none", 1];
  const exactUnit = (["day", "hour", "minute"] as const).find((id) => seconds % DURATION_OPTIONS[id].seconds === 0);
  const unit = exactUnit ?? (seconds > 10 * SECONDS_PER_UNIT.minute ? "minute" : "round");
  return [unit, Math.ceil(seconds / DURATION_OPTIONS[unit].seconds)];
}

export function prepareDurationFields(deadline: Deadline = {}): DurationFieldsContext {
  const [selectedId, count] = findDurationOption(deadline);
  return { options: createSelectOptions(OPTION_IDS, (id) => localize(`Duration.Option.${id}`), selectedId), count };
}

export function readDuration(getControl: (name: string) => FormControl): Duration {
  const duration: Duration = DURATION_OPTIONS[parseOption(OPTION_IDS, getControl("duration").value, "duration")];
  if (duration.seconds === undefined) return duration;
  const count = readNumberField(getControl("count"), { min: 0.1, integer: false });
  if (count === null) throw new UserFacingError("Required", { field: getControlLabel(getControl("count")) });
  return { seconds: Math.ceil(count * duration.seconds) };
}

/** Sets how long a condition or an effect lasts from now. `statusKey` is its key in the ledger. */
export function openDurationDialog(actor: Actor.Implementation, statusKey: string, name: string): Promise<void> {
  return openPrompt<DurationFieldsContext>({
    title: localize("Duration.Edit", { name }),
    document: actor,
    partial: "apt-duration-fields",
    partialContext: prepareDurationFields(getLatestDeadline(getStatusSources(actor, statusKey))),
    submitLabel: localize("Duration.Save"),
    onSubmit: (getControl) => setStatusDuration(actor, statusKey, readDuration(getControl)),
  });
}
