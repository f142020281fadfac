/** The context of `partials/obstacle.hbs`: an obstacle as this user may see and run it. */
import {
  type SelectedApproach,
  getApproachDifficulty,
  isSecretApproach,
  listApproaches,
} from "../../checks/attempts.ts";
import { findApproachCheckName, findUserRoller, getApproachName } from "../../obstacles/run-approach.ts";
import { type ObstacleEntry, findRefusal, sortEntries } from "../../rules/obstacles/progress.ts";
import { OBSTACLE_STATES } from "../../rules/schemas/obstacle-state.ts";
import { getSetting } from "../../settings.ts";
import { formatList, formatSigned, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";
import { type PlacedObstacle, canSeeObstacle } from "../../world/obstacles.ts";
import { type ProgressBarContext, prepareProgressBars } from "./progress-context.ts";

/** The history lists only the latest entries. */
const MAX_HISTORY_LENGTH = 50;

export interface ApproachContext {
  id: string;
  name: string;
  /** The check, its Difficulty and its secrecy, as far as this user may know them. */
  detail: string;
  /** Why it cannot be tried. Empty if it can. */
  refusal: string;
  /** The GM's request button rolls at once. */
  isSecret: boolean;
}

export interface HistoryEntryContext {
  id: string;
  label: string;
  isUndone: boolean;
}

export interface ObstacleGmContext {
  notes: string;
  states: { id: string; label: string; isPressed: boolean }[];
  canRunChallenge: boolean;
  /** Newest first. */
  history: HistoryEntryContext[];
}

export interface ObstaclePanelContext {
  uuid: string;
  name: string;
  stateLabel: string;
  description: string;
  /** Empty unless complications have changed the Difficulty, and this user may know by how much. */
  raiseLabel: string;
  progressBars: ProgressBarContext[];
  approaches: ApproachContext[];
  /** Null for a player. */
  gm: ObstacleGmContext | null;
}

/** A player is offered only what their character can choose to do now. A save is for the GM to call. */
function prepareApproach(selected: SelectedApproach, rollerUuid: string | undefined): ApproachContext[] {
  const { isGM } = getGame().user;
  const { obstacle, id, approach } = selected;
  const checkName = findApproachCheckName(selected);
  const refusal = findRefusal(obstacle.progress, id, approach, rollerUuid);
  if (!isGM && (checkName === undefined || refusal === "state" || approach.save !== undefined)) return [];
  const difficulty = isGM || !getSetting("veilNumbers") ? getApproachDifficulty(selected) : null;
  const isSecret = isSecretApproach(selected);
  const details = [
    approach.label && checkName,
    difficulty !== null && localize("Ruling.Difficulty", { value: difficulty }),
    isSecret && localize("Obstacle.Secret"),
    isGM && approach.passive && localize("Obstacle.Passive"),
  ];
  const refusalKey =
    checkName === undefined ? "Obstacle.Unavailable" : refusal && (`Obstacle.Refusal.${refusal}` as const);
  return [
    {
      id,
      name: getApproachName(selected),
      detail: details.filter(Boolean).join(" · "),
      refusal: refusalKey ? localize(refusalKey) : "",
      isSecret,
    },
  ];
}

function formatEntry(entry: ObstacleEntry, approachNames: ReadonlyMap<string, string>): string {
  switch (entry.kind) {
    case "attempt":
      return localize("Obstacle.Entry.attempt", {
        name: entry.name,
        approach: approachNames.get(entry.approach) ?? entry.approach,
        result: localize(entry.result ? `Degree.${entry.result.degree}` : "Obstacle.Entry.secret"),
      });
    case "state":
      return localize("Obstacle.Entry.state", { state: localize(`Obstacle.State.${entry.state}`) });
    case "count":
      return formatList(
        (["successes", "failures"] as const).flatMap((kind) =>
          entry[kind] === 0 ? [] : localize(`Obstacle.Entry.${kind}`, { value: formatSigned(entry[kind]) }),
        ),
      );
    case "reset":
      return localize("Obstacle.Entry.reset");
  }
}

function prepareGmContext(obstacle: PlacedObstacle, approaches: readonly ApproachContext[]): ObstacleGmContext {
  const { system, definition, progress, log } = obstacle;
  const approachNames = new Map(approaches.map(({ id, name }) => [id, name]));
  return {
    notes: system.notes,
    states: OBSTACLE_STATES.map((id) => ({
      id,
      label: localize(`Obstacle.State.${id}`),
      isPressed: id === progress.state,
    })),
    canRunChallenge: definition.challenge && approaches.some(({ refusal }) => refusal === ""),
    history: sortEntries(log)
      .slice(-MAX_HISTORY_LENGTH)
      .reverse()
      .map(([id, entry]) => ({ id, label: formatEntry(entry, approachNames), isUndone: entry.undone })),
  };
}

/** Null if this user may not know of the obstacle. */
export function prepareObstaclePanelContext(obstacle: PlacedObstacle): ObstaclePanelContext | null {
  const { isGM } = getGame().user;
  if (!canSeeObstacle(obstacle)) return null;
  const { uuid, item, system, progress } = obstacle;
  const rollerUuid = isGM ? undefined : findUserRoller(obstacle)?.actor.uuid;
  const approaches = listApproaches(obstacle).flatMap((selected) => prepareApproach(selected, rollerUuid));
  const showsRaise = progress.raise !== 0 && (isGM || !getSetting("veilNumbers"));
  return {
    uuid,
    name: item.name,
    stateLabel: localize(`Obstacle.State.${progress.state}`),
    description: system.description,
    raiseLabel: showsRaise ? localize("Obstacle.Raised", { value: formatSigned(progress.raise) }) : "",
    progressBars: prepareProgressBars(obstacle),
    approaches,
    gm: isGM ? prepareGmContext(obstacle, approaches) : null,
  };
}
