import { createElement, createIcon, createIconButton } from "../dom.ts";

/** Calls `onMove` with the pointer's offset from `downEvent` until `pointerup`. */
function trackPointerDrag(downEvent, onMove) {
  const controller = new AbortController();
  const { signal } = controller;
  const onPointerMove = (event) => onMove(event.clientX - downEvent.clientX, event.clientY - downEvent.clientY);
  addEventListener("pointermove", onPointerMove, { signal });
  addEventListener("pointerup", () => controller.abort(), { signal });
}

function renderHeader(app) {
  const onpointerdown = (event) => {
    if (event.target.closest("button")) return;
    const { left, top } = app.position;
    trackPointerDrag(event, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  };
  const ondblclick = (event) => {
    if (!event.target.closest("button")) void (app.minimized ? app.maximize() : app.minimize());
  };
  // A header control names one of the application's actions (wiki api/applicationv2.md, "Header Buttons").
  const controls = app
    ._getHeaderControls()
    .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  return createElement(
    "header",
    { class: "window-header", onpointerdown, ondblclick },
    createIcon(`window-icon ${app.options.window.icon}`),
    createElement("h1", { class: "window-title" }),
    [...controls, { icon: "fa-solid fa-xmark", label: "Close Window", action: "close" }].map((control) =>
      createIconButton(control.icon, game.i18n.localize(control.label), null, {
        class: "header-control",
        "data-action": control.action,
      }),
    ),
  );
}

function renderResizeHandle(app) {
  const onpointerdown = (event) => {
    const { offsetWidth, offsetHeight } = app.element;
    trackPointerDrag(event, (x, y) => app.setPosition({ width: offsetWidth + x, height: offsetHeight + y }));
  };
  return createElement("div", { class: "window-resize-handle", onpointerdown });
}

// The frame's class names are those that systems style (Draw Steel src/styles/system/applications).
export function renderFrame(app) {
  const { tag, classes, window } = app.options;
  const element = createElement(tag, { id: app.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
  if (!window.frame) return element;
  const content = createElement(window.contentTag, { class: ["window-content", ...window.contentClasses].join(" ") });
  element.append(renderHeader(app), content);
  if (window.resizable) element.append(renderResizeHandle(app));
  return element;
}

const clampOffset = (value, max) => Math.max(0, Math.min(value, max));

/** Applies `position`, clamped to the viewport and centred if `left` or `top` is unset. Returns the result. */
export function positionFrame(element, position) {
  for (const dimension of ["width", "height"]) {
    element.style[dimension] = typeof position[dimension] === "number" ? `${position[dimension]}px` : "";
  }
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView;
  const maxLeft = innerWidth - element.offsetWidth;
  const maxTop = innerHeight - element.offsetHeight;
  const left = clampOffset(position.left ?? maxLeft / 2, maxLeft);
  const top = clampOffset(position.top ?? maxTop / 2, maxTop);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
