import { type CheckOptions, createCheckConfig } from "./checks/config.ts";
import { restActor } from "./consequences/rest.ts";
import { postRequest } from "./requests/post.ts";
import * as shared from "./rules/api.ts";
import { type Rulesets, createRulesetIndex } from "./rules/check/prepare-from-data.ts";
import { createEngine } from "./rules/engine.ts";
import type * as rules from "./rules/index.ts";
import { getRuleset } from "./rules/rulesets/index.ts";
import { getRuleOptions, getWorldRuleset } from "./settings.ts";
import { runWithErrorNotification } from "./utils/errors.ts";
import { getGame } from "./utils/system.ts";
import { prepareUserCheck } from "./workflows/check-stages.ts";
import { getCharacter } from "./world/actor-adapter.ts";
import { getWorldCatalogue } from "./world/catalogue.ts";
import { requireCreature } from "./world/creatures.ts";
import { getObstacleState } from "./world/obstacles.ts";

/** `game.aptitude`. See docs/api.md. */
type Api = typeof rules & {
  characterOf(actor: Actor.Implementation): rules.Character;
  checkFor(actor: Actor.Implementation, options: CheckOptions): rules.Check;

  /** Rolls as a click on the sheet does, and shows an error as a notification. Hotbar macros call it. */
  click(actor: string, options: CheckOptions, event?: Event): Promise<void>;
  rest: typeof restActor;
  request: typeof postRequest;
  getObstacleState: typeof getObstacleState;
};

declare global {
  interface ReadyGame {
    aptitude: Api;
  }
}

export function publishApi(): void {
  const engine = createEngine(getWorldCatalogue, () => getWorldRuleset().id);
  getGame().aptitude = {
    ...shared,
    ...engine,
    get rulesets(): Rulesets {
      return createRulesetIndex(getWorldCatalogue);
    },
    prepareCheck(request) {
      const ruleset = getRuleset(request.ruleset ?? getWorldRuleset().id);
      const options = { ...getRuleOptions(), ...request.options };
      return engine.prepareCheck({ ...request, ruleset: ruleset.id, options });
    },
    characterOf: (actor) => getCharacter(actor),
    checkFor: (actor, options) => prepareUserCheck(actor, createCheckConfig(actor, options)),
    click: (actor, options, event = new Event("macro")) =>
      runWithErrorNotification(() => requireCreature(actor).actor.rollCheck({ ...options, event })),
    rest: restActor,
    request: postRequest,
    getObstacleState,
  };
}
