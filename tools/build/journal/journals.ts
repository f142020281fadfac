import type { Adventure } from "../../content/adventures.ts";
import type { RulesetContext } from "../../content/rulesets.ts";
import { getAdventureObstacleIdentity } from "../obstacles.ts";
import {
  type PackEntry,
  SORT_STEP,
  createEmbeddedIdentity,
  createIdentity,
  createStableId,
  getCompendiumUuid,
} from "../pack-entry.ts";
import { localize } from "../translations.ts";
import { renderConditionsPage } from "./conditions-page.ts";
import { renderMarkdown } from "./html.ts";
import { renderSkillPage } from "./skill-page.ts";

export interface JournalPage {
  id: string;
  name: string;
  html: string;
  category?: string;
  /** The source file and field of the text, for error messages. */
  source: string;
}

export interface Journal {
  pack: string;
  id: string;
  name: string;
  pages: JournalPage[];
}

/** Foundry's `JOURNAL_ENTRY_PAGE_FORMATS.HTML`. */
const HTML_FORMAT = 1;

export function createRulesJournal(context: RulesetContext, rulings?: string): Journal {
  const { id, conditions } = context.ruleset;
  const skillPages = context.skills.map((skill) => ({
    id: `skill/${skill.id}`,
    name: skill.name,
    html: renderSkillPage(context, skill),
    category: localize(id, `Category.${skill.category}`),
    source: `packs/${id}/skills: ${skill.id}`,
  }));
  const rulingsPage = { id: "rulings", name: "Rules and rulings", category: "Rules", source: `docs/${id}.md` };
  const conditionsPage = {
    id: "conditions",
    name: "Conditions",
    category: "Rules",
    source: `packs/${id}/conditions.yaml`,
  };
  const pages = [
    ...(rulings === undefined ? [] : [{ ...rulingsPage, html: renderMarkdown(rulings) }]),
    ...(conditions.length === 0 ? [] : [{ ...conditionsPage, html: renderConditionsPage(conditions) }]),
    ...skillPages,
  ];
  return { pack: `${id}-rules`, id: "rules", name: localize(id, "name"), pages };
}

/** Expands `@UUID[actors/guard]` and `@UUID[gear/rope]` to compendium UUIDs. */
function expandUuidLinks(ruleset: string, text: string): string {
  return text.replace(/@UUID\[(actors|gear)\/([\w-]+)\]/g, (_link, pack: string, id: string) => {
    const [documentName, idPrefix] = pack === "actors" ? ["Actor", "actor"] : ["Item", "gear"];
    return `@UUID[${getCompendiumUuid(`${ruleset}-${pack}`, documentName, createStableId(ruleset, idPrefix, id))}]`;
  });
}

/** Expands `@Embed[obstacles/lock]` to the UUID that the Item has once the adventure is imported. */
function expandEmbeds(ruleset: string, adventureId: string, text: string): string {
  return text.replace(
    /@Embed\[obstacles\/([\w-]+)\]/g,
    (_embed, id: string) => `@Embed[Item.${getAdventureObstacleIdentity(ruleset, adventureId, id)._id}]`,
  );
}

export function createAdventureJournal(ruleset: string, { id, name, pages }: Adventure): Journal {
  const renderedPages = pages.map(({ text, ...page }) => ({
    ...page,
    html: renderMarkdown(expandEmbeds(ruleset, id, expandUuidLinks(ruleset, text))),
    source: `packs/${ruleset}/adventure.yaml: ${id}: pages.${page.id}.text`,
  }));
  return { pack: `${ruleset}-adventure`, id, name, pages: renderedPages };
}

export function createJournalEntry({
  pack,
  id,
  name,
  pages,
}: Journal): PackEntry & { pages: PackEntry[]; categories: PackEntry[] } {
  const journalIdentity = createIdentity("JournalEntry", pack, id);
  const categories = [...new Set(pages.flatMap(({ category }) => category ?? []))];
  return {
    ...journalIdentity,
    name,
    categories: categories.map((category, index) => ({
      ...createEmbeddedIdentity(journalIdentity, "categories", category),
      name: category,
      sort: (index + 1) * SORT_STEP,
    })),
    pages: pages.map((page, index) => ({
      ...createEmbeddedIdentity(journalIdentity, "pages", page.id),
      name: page.name,
      type: "text",
      category: page.category ? createEmbeddedIdentity(journalIdentity, "categories", page.category)._id : null,
      sort: (index + 1) * SORT_STEP,
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: page.html },
    })),
  };
}
