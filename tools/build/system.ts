import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { compile } from "sass";
import { build } from "vite";
import project from "../../package.json" with { type: "json" };
import { BABELE_DIRECTORY } from "../../src/rules/schemas/pack-texts.ts";
import { mapTexts } from "../../src/rules/schemas/texts.ts";
import manifest from "../../system.json" with { type: "json" };
import { systemBundle } from "../../vite.config.ts";
import { loadContent } from "../content/rulesets.ts";
import { BUILT_SYSTEM, PACKS, ROOT } from "../paths.ts";
import { BABELE_MAPPINGS, addTermTexts } from "./babele.ts";
import { createCompendia, writePack } from "./compendia.ts";
import { writeIcons } from "./icons.ts";
import { listPacks } from "./manifest.ts";
import { ENGLISH, addContentTexts } from "./translations.ts";

function getOutputPath(name: string): string {
  return path.join(BUILT_SYSTEM, name);
}

/** Builds the system directory that Foundry loads. */
export async function buildSystem(): Promise<void> {
  const contents = loadContent(PACKS);
  const packs = createCompendia(ROOT, contents);
  const { css } = compile(path.join(ROOT, "styles/aptitude.scss"), { style: "compressed", charset: false });

  await rm(BUILT_SYSTEM, { recursive: true, force: true });
  await mkdir(BUILT_SYSTEM, { recursive: true });
  await build({ ...systemBundle, configFile: false });
  await writeFile(getOutputPath("aptitude.css"), css);
  for (const name of ["templates", "lang", "LICENSE"])
    await cp(path.join(ROOT, name), getOutputPath(name), { recursive: true });
  const english = addTermTexts(addContentTexts(ENGLISH, contents), [...packs.values()].flat());
  await writeFile(getOutputPath("lang/en.json"), JSON.stringify(english, null, 2));
  await mkdir(getOutputPath(BABELE_DIRECTORY));
  await writeFile(getOutputPath(`${BABELE_DIRECTORY}/mappings.json`), JSON.stringify(BABELE_MAPPINGS, null, 2));
  // The system fetches the mechanics as JSON. Their strings are blanked, because they are in the language file.
  const mechanics = contents.map(({ ruleset, skills }) => [ruleset, mapTexts(ruleset, skills, () => "")]);
  await writeFile(getOutputPath("skills.json"), JSON.stringify(Object.fromEntries(mechanics)));
  const conditionMechanics = contents.map(({ ruleset, conditions }) => [
    ruleset,
    mapTexts(ruleset, conditions, () => ""),
  ]);
  await writeFile(getOutputPath("conditions.json"), JSON.stringify(Object.fromEntries(conditionMechanics)));
  await writeIcons(getOutputPath("icons"), [...packs.values()].flat());

  const packManifest = listPacks(packs);
  for (const pack of packManifest.packs) await writePack(getOutputPath(pack.path), packs.get(pack.name) ?? []);
  // Written last, so that Foundry does not load an incomplete build as a system.
  await writeFile(
    getOutputPath("system.json"),
    JSON.stringify({ ...manifest, ...packManifest, version: project.version }, null, 2),
  );
}
