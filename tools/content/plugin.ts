import type { Plugin } from "vite";
import { PACKS } from "../paths.ts";
import { loadContent } from "./rulesets.ts";

const MODULE_ID = "virtual:skills";

/** Provides the module `virtual:skills`, with every rule set's skills and conditions in English, to the `./rules` export. */
export function createSkillsPlugin(): Plugin {
  return {
    name: "aptitude-skills",
    resolveId: (id) => (id === MODULE_ID ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${MODULE_ID}`) return null;
      const contents = loadContent(PACKS);
      const serialize = (key: "skills" | "conditions"): string =>
        JSON.stringify(Object.fromEntries(contents.map((content) => [content.ruleset, content[key]])));
      return `export default ${serialize("skills")}; export const conditions = ${serialize("conditions")};`;
    },
  };
}
