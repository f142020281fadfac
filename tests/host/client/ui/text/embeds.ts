import { createElement } from "../dom.ts";

// Words without a key are `values`, and a label follows in braces (API: foundry.DocumentHTMLEmbedConfig).
function parseEmbedConfig(words, label) {
  const config = { values: [], caption: true, cite: true, inline: false, label };
  for (const word of words) {
    const [key, value] = word.split("=");
    if (value === undefined) config.values.push(key);
    else config[key] = value === "true" || (value !== "false" && value);
  }
  config.inline ||= config.values.includes("inline");
  return config;
}

// Content is wrapped in a figure with a caption and a citation, or in a section (API: foundry.DocumentHTMLEmbedConfig).
function wrapContent(target, content, { inline, caption, cite, label }) {
  const children = content instanceof HTMLCollection ? [...content] : content;
  if (inline) return createElement("section", { class: "content-embed" }, children);
  const link = createElement("a", { class: "content-link", "data-link": true, "data-uuid": target.uuid }, target.name);
  const captions = [caption && (label ?? target.name), cite && createElement("cite", {}, link)];
  return createElement("figure", { class: "content-embed" }, children, createElement("figcaption", {}, captions));
}

// `@Embed[uuid options]{label}`. A `<document-embed>` is not wrapped (Draw Steel src/module/documents/scene.mjs).
export const contentEmbeds = {
  pattern: /@Embed\[([^\]]+)\](?:\{([^}]+)\})?/gi,
  async enricher([, text, label], options) {
    const [uuid, ...words] = text.trim().split(/\s+/);
    const target = await foundry.utils.fromUuid(uuid, { relative: options.relativeTo });
    if (!target) return createElement("a", { class: "content-link broken" }, label ?? uuid);
    if (!target._buildEmbedHTML) throw new Error(`The test host does not model embedding a ${target.documentName}`);
    const config = parseEmbedConfig(words, label);
    const content = await target._buildEmbedHTML(config, options);
    if (!content) return null;
    const embed =
      content.localName === "document-embed"
        ? content
        : createElement("document-embed", {}, wrapContent(target, content, config));
    embed.dataset.uuid = target.uuid;
    return embed;
  },
};

// Calls `onEmbed` each time that it is connected (API: foundry.applications.elements.HTMLDocumentEmbedElement).
export class DocumentEmbedElement extends HTMLElement {
  async connectedCallback() {
    (await foundry.utils.fromUuid(this.dataset.uuid))?.onEmbed(this);
  }
}
