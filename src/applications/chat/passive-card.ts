import { listApproaches } from "../../checks/attempts.ts";
import type { PassiveResult, PassiveResults } from "../../data/chat-message/region-reports.ts";
import { changeObstacle } from "../../obstacles/log-commands.ts";
import { findEntryApproach } from "../../obstacles/region-approaches.ts";
import { getApproachName } from "../../obstacles/run-approach.ts";
import { postRequest } from "../../requests/post.ts";
import { localize } from "../../utils/localization.ts";
import { type PlacedObstacle, findObstacle, isObstacleRevealed, requireObstacle } from "../../world/obstacles.ts";
import type { ClickActions } from "../api/actions.ts";
import { ObstacleDialog } from "../obstacles/obstacle-dialog.ts";
import { ChatCard } from "./chat-card.ts";

interface PassiveRowContext {
  actor: string;
  summary: string;
  detail: string;
  /** The approach's text for a success, if the character notices. */
  text: string;
  /** The roll that a character who notices was spared. Null if there is none. */
  request: { approach: string; label: string } | null;
}

export interface PassiveCardContext {
  /** Null if the obstacle or its Region has been deleted. */
  obstacle: { uuid: string; name: string; stateLabel: string; canReveal: boolean } | null;
  rows: PassiveRowContext[];
}

function prepareRow(obstacle: PlacedObstacle | null, result: PassiveResult): PassiveRowContext {
  const { actor, name, score, difficulty, isNoticed } = result;
  const tested = obstacle && listApproaches(obstacle).find(({ id }) => id === result.approach);
  const spared = obstacle && isNoticed ? findEntryApproach(obstacle, actor) : undefined;
  const check = tested ? getApproachName(tested) : result.approach;
  return {
    actor,
    summary: localize(isNoticed ? "Map.Notices" : "Map.Misses", { name }),
    detail: localize("Map.PassiveDetail", { check, score, difficulty }),
    text: isNoticed ? (tested?.approach.success.text ?? "") : "",
    request: spared
      ? { approach: spared.id, label: localize("Map.RequestFrom", { check: getApproachName(spared), name }) }
      : null,
  };
}

/** Tells the GMs which of the characters who entered a Region notice its obstacle. */
export class PassiveCard extends ChatCard<PassiveCardContext> {
  static override TEMPLATE = "cards/passive";

  static override ACTIONS: ClickActions<ChatCard> = {
    openRegionObstacle: (_card, { obstacle = "" }) => ObstacleDialog.open(obstacle),
    revealRegionObstacle: (_card, { obstacle = "" }) =>
      isObstacleRevealed(requireObstacle(obstacle)) ||
      changeObstacle({ obstacle, change: { kind: "state", state: "found" } }),
    requestEntryRoll: (_card, { obstacle, approach, actor = "" }) =>
      postRequest({ obstacle, approach, actors: [actor] }),
  };

  readonly #results: PassiveResults;

  constructor(message: ChatMessage.Stored, results: PassiveResults) {
    super(message);
    this.#results = results;
  }

  protected override _prepareContext(): PassiveCardContext {
    const { placement, rows } = this.#results;
    const obstacle = findObstacle(placement);
    return {
      obstacle: obstacle && {
        uuid: obstacle.uuid,
        name: obstacle.item.name,
        stateLabel: localize(`Obstacle.State.${obstacle.progress.state}`),
        canReveal: !isObstacleRevealed(obstacle) && rows.some(({ isNoticed }) => isNoticed),
      },
      rows: rows.map((result) => prepareRow(obstacle, result)),
    };
  }
}
