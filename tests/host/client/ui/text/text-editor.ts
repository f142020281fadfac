import { createElement } from "../dom.ts";
import { getDragEventData } from "../drag-data.ts";
import { contentLinks, inlineRolls } from "./core-enrichers.ts";
import { contentEmbeds } from "./embeds.ts";

function getTextNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

// `pattern` is matched per text node, and a null result leaves the text unchanged (API: TextEditorEnricherConfig).
async function applyEnricher({ id, pattern, enricher, onRender }, root, options) {
  for (const node of getTextNodes(root)) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const result = await enricher(match, options);
      if (!result) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? createElement("enriched-content", { enricher: id }, result) : result);
    }
  }
}

// API: foundry.applications.ux.TextEditor.
export class TextEditor {
  static getDragEventData = getDragEventData;

  static get implementation() {
    return TextEditor;
  }

  // The result is a string, so listeners that an enricher adds to its element are lost (foundryvtt#8755).
  static async enrichHTML(content, options = {}) {
    const { secrets = false, documents = true, embeds = true, rolls = true, custom = true } = options;
    const root = document.createElement("div");
    root.innerHTML = String(content ?? "");
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const enrichers = [
      documents && contentLinks,
      embeds && contentEmbeds,
      rolls && inlineRolls,
      custom && CONFIG.TextEditor.enrichers,
    ];
    for (const enricher of enrichers.flat().filter(Boolean)) await applyEnricher(enricher, root, options);
    return root.innerHTML;
  }
}

// `onRender` receives the wrapper each time it is connected (Draw Steel src/module/applications/ux/enrichers/roll.mjs).
export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
