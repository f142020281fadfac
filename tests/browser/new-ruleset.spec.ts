import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../tools/paths.ts";
import { rollAndGetCard } from "./support/dice.ts";
import { expect, test as base } from "./support/harness.ts";
import { expectNoMissingKeys } from "./support/localization.ts";
import { getTotal } from "./support/pages/check-card.ts";
import { clickButton } from "./support/pages/controls.ts";
import { joinGm } from "./support/users.ts";

const SOURCES =
  "src tools packs templates styles lang docs LICENSE system.json package.json tsconfig.json vite.config.ts";

/** The files that the manual requires for a new rule set, besides its entry in the index. */
const ADDED_FILES = {
  "src/rules/rulesets/tides.ts": `import { D20 } from "./common.ts";
    export const tides = {
      ...D20, id: "tides", dice: { count: 3, faces: 6 }, abilities: ["grit"], saves: [], initiative: { ability: "grit" },
      criticals: null, rests: [], features: [], gearKinds: [],
      challenge: { featureSwap: false }, categories: ["physical"], defaultCategory: "physical",
    };`,
  "packs/tides/skills/all.yaml": `skills: [{ id: rowing, name: Rowing, category: physical, icon: biceps, abilities: [grit], description: Pulling an oar. }]`,
  "packs/tides/conditions.yaml": `conditions: [{ id: seasick, name: Seasick, icon: icons/svg/poison.svg }]`,
  "packs/tides/actors.yaml": `- { id: oar, name: Oar, type: character, icon: biceps, notes: "", level: 1, defense: 10, health: 5, abilities: { grit: 14 }, skills: { proficient: [rowing] } }`,
  "packs/tides/words.yaml": JSON.stringify({
    "Ruleset.tides.title": "Tides",
    "Ruleset.tides.name": "Tides (3d6)",
    "Ruleset.tides.hint": "Boats.",
    "Ability.grit.name": "Grit",
    "Ability.grit.short": "Grt",
  }),
};

const test = base.extend({
  systemDir: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, info) => {
      const getOutputPath = (name: string) => info.outputPath(name);
      for (const name of SOURCES.split(" ")) cpSync(path.join(ROOT, name), getOutputPath(name), { recursive: true });
      symlinkSync(path.join(ROOT, "node_modules"), getOutputPath("node_modules"), "junction");
      for (const [name, text] of Object.entries(ADDED_FILES)) {
        mkdirSync(path.dirname(getOutputPath(name)), { recursive: true });
        writeFileSync(getOutputPath(name), text);
      }
      const indexPath = getOutputPath("src/rules/rulesets/index.ts");
      const indexSource = readFileSync(indexPath, "utf8").replace("byRulesetId = {", "$& tides,");
      writeFileSync(indexPath, `import { tides } from "./tides.ts";\n${indexSource}`);
      const build = `import("./tools/build/system.ts").then((tools) => tools.buildSystem())`;
      const env = { ...process.env, APTITUDE_DIST: getOutputPath("dist") };
      execFileSync(process.execPath, ["--eval", build], { cwd: info.outputDir, env });
      await use(getOutputPath("dist/aptitude"));
    },
    { scope: "test", timeout: 120_000 },
  ],
});

test("a fourth rule set requires changes only in src/rules/rulesets and packs", async ({ harness }) => {
  const gm = await joinGm(harness);
  await gm.getByLabel("Tides (3d6)").check();
  await clickButton(gm, "Start playing");
  const card = await rollAndGetCard(harness, gm, [1, 2, 6], () => clickButton(gm, "Roll Rowing"));
  await expect(getTotal(card)).toHaveText("13");
  await expect(card).toContainText("Grit +2");
  await expectNoMissingKeys(harness, gm);
});
