/** The roll breakdown of a check: its modifiers, and notes on its inputs and opponents. */
import type { Modifier } from "../../rules/character/modifiers.ts";
import type { CheckSnapshot } from "../../rules/check/snapshot.ts";
import type { CheckResult, Grade } from "../../rules/grading/grade.ts";
import { formatList, formatNumber, formatSigned, localize } from "../../utils/localization.ts";
import { formatModifier, formatModifierName } from "../api/labels.ts";

export interface ModifierContext {
  name: string;
  /** The kind and the name, shown for a modifier that has no `value`. */
  text: string;
  kind: Modifier["kind"];
  /** The signed number of a bonus. Empty for other kinds. */
  value: string;
  /** Why the modifier does not count. Empty if it counts. */
  inactiveReason: string;
  /** The player declared it, and the GM's client cannot verify it. */
  isClaimed: boolean;
}

function isConditionEffect({ source }: Modifier): boolean {
  return source === "condition" || source === "target";
}

function favoursRoller({ kind, value }: Modifier): boolean {
  return kind === "advantage" || (kind === "bonus" && value > 0) || (kind === "defense" && value < 0);
}

/** Whether the roller added the modifier, or switched it in their own favour. */
function isClaimed(modifier: Modifier): boolean {
  const { source, id, on, outranked, switched } = modifier;
  if (isConditionEffect(modifier)) return switched === true && on === favoursRoller(modifier);
  if (id === undefined) return source === "situation" || source === "circumstance" || source === "help";
  return switched === true && !outranked && (source === "focus" ? on : !on);
}

/** An inactive penalty is shown, because switching it off is a claim. An unused optional bonus is not shown. */
function isShown(modifier: Modifier): boolean {
  const { on, kind, value, outranked, source, switched } = modifier;
  if (isConditionEffect(modifier)) return on || switched === true || outranked === true;
  return on || outranked === true || kind === "disadvantage" || value < 0 || (source === "effect" && kind === "bonus");
}

export function prepareModifiersContext(
  modifiers: readonly Modifier[],
  rulesetId: string,
  showClaims: boolean,
): ModifierContext[] {
  return modifiers.filter(isShown).map((modifier) => ({
    name: formatModifierName(modifier, rulesetId),
    text: formatModifier(modifier),
    kind: modifier.kind,
    value: modifier.kind === "bonus" ? formatSigned(modifier.value) : "",
    inactiveReason: modifier.on ? "" : localize(modifier.outranked ? "Card.Outranked" : "Card.Off"),
    isClaimed: showClaims && isClaimed(modifier),
  }));
}

/** Lists the inputs that the roller entered, such as a bleeding level. It omits optional inputs at their default. */
function formatRollerInputs({ grading, inputs }: CheckSnapshot): string {
  const items = grading.inputs.flatMap(({ id, label, gm, choices, optional, default: defaultValue }) => {
    const value = inputs[id] ?? "";
    const text =
      choices.find((choice) => choice.id === value)?.label ??
      (typeof value === "number" ? formatNumber(value) : String(value));
    return gm || value === "" || (optional && String(value) === defaultValue)
      ? []
      : [localize("Modifier.From", { kind: label, name: text })];
  });
  return formatList(items);
}

/** Circumstances give opponents only advantage or disadvantage, so other kinds have no text. */
function formatOpponentModifier({ kind, label }: Modifier): string {
  return kind === "advantage" || kind === "disadvantage"
    ? localize("Modifier.From", { kind: localize(`Modifier.opponent-${kind}`), name: label })
    : "";
}

export function formatNotes(
  snapshot: CheckSnapshot,
  { targets, difficulty, degree, automatic }: CheckResult,
): string[] {
  const { grading, opponents, upTo } = snapshot;
  const ungradedNames = targets.filter((target) => !hasOpponentRow(target) && !target.observer).map(({ name }) => name);
  const isTargetMissing = grading.opposed && !grading.opposed.observers && opponents.length === 0 && !automatic;
  return [
    formatRollerInputs(snapshot),
    ...snapshot.edges.map(formatOpponentModifier),
    ungradedNames.length > 0 && localize("Card.Targets", { names: formatList(ungradedNames) }),
    isTargetMissing && degree === null && localize("Card.Unaimed"),
    upTo !== undefined &&
      opponents.length === 0 &&
      (difficulty ?? Infinity) > upTo &&
      localize("Card.UpTo", { value: upTo }),
  ].flatMap((note) => note || []);
}

/** An opponent with no degree and no outcomes, such as the target of first aid, is named in the notes instead. */
export function hasOpponentRow({ degree, outcomes }: Grade): boolean {
  return degree !== null || outcomes.length > 0;
}
