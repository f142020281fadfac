import { SYSTEM_ID, getGame } from "../../utils/system.ts";

const TOUR_POLL_INTERVAL_MS = 500;
/** Marks the window of the current step, because several sheets can be open. */
const TOUR_WINDOW_CLASS = "apt-tour-window";

export type TourId = "player" | "gm";

/** A tour of one window. */
export interface TourDefinition {
  id: TourId;
  /** Runs before each step. Returns the element of the window, which must be in the main browser window. */
  openWindow(): Promise<HTMLElement | undefined>;
  /** The selector of each step's element within the window, by step id. */
  steps: Record<string, string>;
}

export async function startTour(id: TourId): Promise<void> {
  await getGame().tours.get(`${SYSTEM_ID}.${id}`)?.start();
}

/** Resolves when no tour is active. Waits one interval first, because Foundry starts its tour asynchronously. */
export async function waitForTourEnd(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, TOUR_POLL_INTERVAL_MS));
  while (foundry.nue.Tour.activeTour);
}

export function registerTour(tour: TourDefinition): void {
  const { id, steps } = tour;
  class WindowTour extends foundry.nue.Tour {
    protected override async _preStep(): Promise<void> {
      await super._preStep();
      document.querySelector(`.${TOUR_WINDOW_CLASS}`)?.classList.remove(TOUR_WINDOW_CLASS);
      (await tour.openWindow())?.classList.add(TOUR_WINDOW_CLASS);
    }
  }
  const keyPrefix = `APTITUDE.Tour.${id}`;
  const config = {
    namespace: SYSTEM_ID,
    id,
    title: `${keyPrefix}.title`,
    description: `${keyPrefix}.description`,
    display: true,
    restricted: id === "gm",
    steps: Object.entries(steps).map(([stepId, selector]) => ({
      id: stepId,
      selector: `.${TOUR_WINDOW_CLASS} ${selector}`,
      title: `${keyPrefix}.${stepId}.title`,
      content: `${keyPrefix}.${stepId}.content`,
    })),
  };
  getGame().tours.register(SYSTEM_ID, id, new WindowTour(config));
}
