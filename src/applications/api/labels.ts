/** Localized labels and select options for the ids and numbers of the rules, shared by windows and cards. */
import type { Mark } from "../../rules/character/character.ts";
import type { Modifier } from "../../rules/character/modifiers.ts";
import type { Degree } from "../../rules/grading/degree.ts";
import type { ResolvedOutcome } from "../../rules/grading/outcomes.ts";
import type { Deadline } from "../../rules/ledger/deadline.ts";
import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { SECONDS_PER_ROUND } from "../../rules/schemas/duration.ts";
import { getSetting, localizeTerm } from "../../settings.ts";
import {
  type FormatData,
  type LanguageKey,
  formatDuration,
  formatList,
  formatNumber,
  formatSigned,
  localize,
} from "../../utils/localization.ts";
import { DICE_ICON, SYSTEM_ID, getGame } from "../../utils/system.ts";
import { getConditionName } from "../../world/conditions.ts";
import { findKnownName } from "../../world/creatures.ts";

/** The context of one `<option>` in `partials/options.hbs`. */
export interface SelectOption {
  value: string;
  label: string;
  selected?: boolean;
}

/** The context of an `<optgroup>`. */
export interface SelectOptionGroup {
  label: string;
  choices: SelectOption[];
}

export interface RestOption {
  id: string;
  name: string;
}

export function createSelectOptions<Value extends string>(
  values: readonly Value[],
  getLabel: (value: Value) => string,
  selectedValue: string,
): SelectOption[] {
  return values.map((value) => ({ value, label: getLabel(value), selected: value === selectedValue }));
}

/** A language key whose last segment comes from the skill schema or a rule set's review at run time. */
type RuntimeKey = `Editor.Field.${string}` | `Editor.One.${string}` | `Editor.Option.${string}` | `Review.${string}`;

/** Localizes a key that the compiler cannot check. */
export function localizeRuntimeKey(key: RuntimeKey, data?: FormatData): string {
  return localize(key as LanguageKey, data);
}

export function formatAbilityName(id: string): string {
  return localizeTerm(`Ability.${id}.name`);
}

export function formatRankName(id: string): string {
  return localize(`Rank.${id}`);
}

export function getRestOptions({ rests }: Ruleset): RestOption[] {
  return rests.map(({ id }) => ({ id, name: localize(`Rest.${id}`) }));
}

/** A record of an older release has no `name`. A redacted one has no `label` either. */
function formatConditionEffect({ source, label, name, detail }: Modifier): string {
  if (label === "") return localize("Modifier.TargetUnknown");
  const condition = name ?? getConditionName(label);
  const text = detail ? localize("Modifier.Detail", { name: condition, detail }) : condition;
  return source === "target" ? localize("Modifier.Target", { name: text }) : text;
}

export function formatModifierName(modifier: Modifier, ruleset?: string): string {
  const { source, label, kind } = modifier;
  if (source === "ability") return localizeTerm(`Ability.${label}.name`, ruleset);
  if (source === "condition" || source === "target") return formatConditionEffect(modifier);
  if (source === "cap") return localize("Modifier.Cap", { value: formatSigned(Number(label)) });
  if (source === "adjustment") return localize("Modifier.Adjustment");
  if (source === "rank") return formatRankName(label);
  if (source === "save") return localize(`Save.${label}`);
  if (source === "gm" && !getGame().user.isGM) return localize(`Modifier.${kind}`);
  if (source === "boost") return localize("Boost.Name");
  if (source === "help") return localize("Help.By", { name: label });
  return label || localize(`Modifier.${kind}`);
}

/** The value can be one of the target's ability modifiers, so it follows the setting that hides NPC numbers. */
function formatDefenseChange({ value }: Modifier): string {
  const name = localizeTerm("Sheet.Defense");
  return getSetting("veilNumbers") && !getGame().user.isGM
    ? localize("Modifier.DefenseChange", { name })
    : localize("Modifier.Worth", { name, value: formatSigned(value) });
}

export function formatModifier(modifier: Modifier): string {
  const name = formatModifierName(modifier);
  if (modifier.kind === "bonus") return localize("Modifier.Worth", { name, value: formatSigned(modifier.value) });
  const kind = modifier.kind === "defense" ? formatDefenseChange(modifier) : localize(`Modifier.${modifier.kind}`);
  return name === kind ? kind : localize("Modifier.From", { kind, name });
}

/** Lists `base` and the enabled `modifiers` that add up to a number. */
export function formatBreakdown(modifiers: readonly Modifier[], base?: number): string {
  const parts = modifiers.filter(({ on }) => on).map(formatModifier);
  return formatList(base === undefined ? parts : [localize("Modifier.Base", { value: base }), ...parts]);
}

export function formatOutcome({ text, values }: ResolvedOutcome): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return typeof value === "number" ? formatNumber(value) : (value ?? placeholder);
  });
}

/** The name of the save or skill in `against`, or of Defense if it is null. */
export function formatResistanceName(against: string | null): string {
  return against?.startsWith("save.")
    ? localize(`Save.${against.slice("save.".length)}`)
    : (against ?? localizeTerm("Sheet.Defense"));
}

export const DEGREE_ICONS: Record<Degree, string> = {
  success: "fa-circle-check",
  partial: "fa-circle-half-stroke",
  failure: "fa-circle-xmark",
};

/** An inline style that masks an element with `icon`, so that CSS sets the icon's colour. */
export function getGlyphStyle(icon = DICE_ICON): string {
  return `mask-image: url(systems/${SYSTEM_ID}/icons/glyphs/${icon}.svg)`;
}

/** A deadline at a turn has one more round of world time, as a limit, which this excludes. */
export function getRemainingSeconds({ until, turn }: Deadline): number | undefined {
  if (until === undefined) return undefined;
  return Math.max(1, until - getGame().time.worldTime - (turn ? SECONDS_PER_ROUND : 0));
}

/** Whole rounds below a minute are shown as rounds. */
function formatRemainingTime(seconds: number): string {
  const count = seconds / SECONDS_PER_ROUND;
  if (seconds >= 60 || !Number.isInteger(count)) return formatDuration(seconds);
  return localize(count === 1 ? "Duration.OneRound" : "Duration.Rounds", { count });
}

/** When `deadline` expires, as a short phrase. Empty if it never does. */
function formatDeadline(deadline: Deadline): string {
  const { ends, turn } = deadline;
  const name = turn && turn.round === undefined ? findKnownName(turn.actor) : undefined;
  if (turn && name !== undefined) return localize(`Duration.Until.${turn.started ? "current" : turn.edge}`, { name });
  const seconds = getRemainingSeconds(deadline);
  if (seconds !== undefined) return formatRemainingTime(seconds);
  return ends === undefined ? "" : localize(`Duration.Until.${ends}`);
}

/** The deadline of the source that lasts longest. */
export function getLatestDeadline(sources: readonly Deadline[]): Deadline {
  const getSortKey = ({ until, ends }: Deadline): number =>
    until ?? (ends ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE);
  return sources.toSorted((a, b) => getSortKey(b) - getSortKey(a))[0] ?? {};
}

export function formatStatusDeadline(sources: readonly Deadline[]): string {
  return formatDeadline(getLatestDeadline(sources));
}

export function formatMark(mark: Mark): string {
  const { label, value, help } = mark;
  const name = help
    ? localize("Help.By", { name: label })
    : value === undefined
      ? label
      : `${label} ${formatNumber(value)}`;
  const span = formatDeadline(mark);
  return span ? localize("Sheet.TimeLeft", { name, span }) : name;
}
