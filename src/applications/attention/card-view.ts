/** Whether the user can see a card. Hit testing covers a collapsed sidebar, another tab, scrolling and a window in front. */
import { isFloating } from "../chat/floating-cards.ts";
import { getRenderedElements } from "../chat/refresh.ts";
import { GmScreen } from "../gm-screen/gm-screen.ts";
import type { Task } from "./tasks.ts";

/** The heights within an element that are tested, as fractions. */
const SAMPLE_HEIGHTS = [0.1, 0.5, 0.9];

function isInView(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (height === 0) return false;
  // The prompt must not keep itself open by covering the card.
  const isHit = (fraction: number): boolean =>
    element.contains(
      element.ownerDocument
        .elementsFromPoint(left + width / 2, top + height * fraction)
        .find((hit) => !hit.closest(".apt-task-prompt")) ?? null,
    );
  return SAMPLE_HEIGHTS.some(isHit);
}

/** A floating card counts only for an update, because it vanishes before the user has acted. */
export function isTaskInView({ kind, row }: Task, message: ChatMessage.Stored): boolean {
  const contents = getRenderedElements(message).filter((content) => kind === "update" || !isFloating(content));
  const elements = contents.map((content) => (row ? content.querySelector(`[data-request-row="${row.id}"]`) : content));
  const screen = GmScreen.instance?.element as HTMLElement | null | undefined;
  return [...elements, screen?.querySelector(".apt-todo")].some((element) => element && isInView(element));
}
