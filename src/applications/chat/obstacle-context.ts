/** The context of `partials/card-obstacle.hbs`: what a card's results do to their obstacle. */
import { hasPendingDice } from "../../chat/pending-dice.ts";
import { isCardLocked } from "../../chat/read-card.ts";
import type { CardState } from "../../data/chat-message/card-state.ts";
import { findCardObstacleReference, planCardEntries } from "../../obstacles/log-commands.ts";
import { type Progress, computeProgress } from "../../rules/obstacles/progress.ts";
import { formatList, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { type PlacedObstacle, canSeeObstacle, findReferencedObstacle } from "../../world/obstacles.ts";
import { type ProgressBarContext, prepareProgressBars } from "../obstacles/progress-context.ts";

export interface CardObstacleContext {
  /** Empty if the obstacle has been deleted. */
  uuid: string;
  name: string;
  /** Its state now, or the notice that it is gone or that dice are rolling. */
  status: string;
  progressBars: ProgressBarContext[];
  /** The GM's button. Null if the card's results change nothing. */
  toggle: { label: string; isApplied: boolean } | null;
}

/** Empty if `after` differs from `before` only in who has tried. */
function formatChange(before: Progress, after: Progress, goal: number): string {
  const formatCount = (kind: "successes" | "failures"): string[] =>
    after[kind] === before[kind]
      ? []
      : [localize(`Obstacle.Entry.${kind}`, { value: formatSigned(after[kind] - before[kind]) })];
  return formatList([
    ...(after.state === before.state ? [] : [localize(`Obstacle.State.${after.state}`)]),
    ...(goal > 1 ? formatCount("successes") : []),
    ...formatCount("failures"),
    ...(after.raise === before.raise
      ? []
      : [localize("Ruling.Difficulty", { value: formatSigned(after.raise - before.raise) })]),
    ...(after.barred.length === before.barred.length ? [] : [localize("Obstacle.Refusal.barred")]),
  ]);
}

function prepareToggle(obstacle: PlacedObstacle, messageId: string, card: CardState): CardObstacleContext["toggle"] {
  const { definition, log } = obstacle;
  const entries = planCardEntries(obstacle, messageId, card);
  const isApplied = Object.entries(entries).every(([id, entry]) => JSON.stringify(entry) === JSON.stringify(log[id]));
  const otherEntries = Object.fromEntries(Object.entries(log).filter(([id]) => !Object.hasOwn(entries, id)));
  const before = isApplied ? computeProgress(definition, otherEntries) : obstacle.progress;
  const change = formatChange(before, computeProgress(definition, { ...log, ...entries }), definition.successes);
  return change
    ? { label: localize(isApplied ? "Obstacle.UndoResult" : "Obstacle.Apply", { change }), isApplied }
    : null;
}

/** Null unless the card has an attempt at an obstacle that this user may know of. */
export function prepareCardObstacleContext(message: ChatMessage.Stored, card: CardState): CardObstacleContext | null {
  const { isGM } = getGame().user;
  const reference = findCardObstacleReference(card);
  if (!reference) return null;
  const obstacle = findReferencedObstacle(reference);
  if (!obstacle)
    return isGM ? { uuid: "", name: "", status: localize("Error.ObstacleGone"), progressBars: [], toggle: null } : null;
  if (!canSeeObstacle(obstacle)) return null;
  const { uuid } = obstacle;
  const { name } = obstacle.item;
  // The obstacle already has the result of the pending dice.
  if (hasPendingDice(message)) return { uuid, name, status: localize("Card.Rolling"), progressBars: [], toggle: null };
  return {
    uuid,
    name,
    status: localize(`Obstacle.State.${obstacle.progress.state}`),
    progressBars: card.request?.challenge ? [] : prepareProgressBars(obstacle),
    toggle: isGM && !isCardLocked(message) ? prepareToggle(obstacle, message.id, card) : null,
  };
}
