// v14 renders an application in another browser window, with copies of the styles (foundryvtt#13128, #13132). The host
// uses an iframe, which also has its own document, focus and element classes.
import { createElement } from "../dom.ts";

/** The frame of each detached window, by id. */
const frames = new Map();

export const getDetachedDocument = (windowId) => frames.get(windowId).contentDocument;

/** Resolves once the window's styles have loaded. */
export async function openDetachedWindow(windowId) {
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map(({ outerHTML }) => outerHTML);
  const srcdoc = `<!doctype html>${styles.join("")}<body class="${document.body.className} detached">`;
  const frame = createElement("iframe", { class: "detached-window", title: "Detached window", srcdoc });
  frames.set(windowId, frame);
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  // dnd5e.mjs and draw-steel.mjs listen for this hook.
  Hooks.callAll("openDetachedWindow", windowId, frame.contentWindow);
}

export function closeDetachedWindowIfEmpty(windowId) {
  if (getDetachedDocument(windowId).querySelector(".application")) return;
  frames.get(windowId).remove();
  frames.delete(windowId);
}
