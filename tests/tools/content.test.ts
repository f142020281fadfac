import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { rulesets } from "../../src/rules/index.ts";
import { createItemPacks } from "../../tools/build/items.ts";
import { addContentTexts } from "../../tools/build/translations.ts";
import { loadGear } from "../../tools/content/gear.ts";
import * as content from "../../tools/content/skills.ts";
import { createTempDirectory } from "./support.ts";

const ATHLETICS = { id: "athletics", name: "Athletics", category: "general", abilities: ["str"] as [string] };
const ROPE = { id: "rope", name: "Rope", icon: "rope-coil", description: "Hemp." };

const loadSkills = (directory: string) => content.loadSkills(directory, rulesets.kryx);

function loadChangedSkill(changes: object): unknown {
  return loadSkills(createTempDirectory({ "skills/body.yaml": stringify({ skills: [{ ...ATHLETICS, ...changes }] }) }));
}

function loadUse(use: object): unknown {
  return loadChangedSkill({ uses: [{ id: "climb", name: "Climb", ...use }] });
}

describe("skills", () => {
  test("are returned without defaults, in file order, with anchors merged", () => {
    const directory = createTempDirectory({
      "skills/b.yaml": stringify({ skills: [ATHLETICS] }),
      "skills/a.yaml":
        "shared: [&body { category: general, abilities: [str] }]\nskills: [{ <<: *body, id: brawn, name: Brawn }]",
    });
    expect(loadSkills(directory)).toEqual([{ ...ATHLETICS, id: "brawn", name: "Brawn" }, ATHLETICS]);
  });

  test("may read their inputs, their circumstances and the built-in names", () => {
    const use = {
      inputs: [{ id: "height", label: "Height" }],
      circumstances: [{ id: "wet", label: "Wet" }],
      difficulty: "wet ? height : floor(self.level)",
      outcomes: [{ id: "fall", when: "failed", text: "Fall {metres} m.", values: { metres: "-margin" } }],
      followUps: [{ id: "again", label: "Again", skill: "athletics", use: "climb" }],
    };
    expect(() => loadUse(use)).not.toThrow();
  });

  test.each(["skills: [", "skills: [*missing]", "skill: []", ""])(
    "report the file name for the invalid YAML %j",
    (text) => {
      expect(() => loadSkills(createTempDirectory({ "skills/body.yaml": text }))).toThrow("body.yaml: ");
    },
  );

  test("may not share an id across files", () => {
    const text = stringify({ skills: [ATHLETICS] });
    const directory = createTempDirectory({ "skills/a.yaml": text, "skills/b.yaml": text });
    expect(() => loadSkills(directory)).toThrow(/b\.yaml: athletics: id: is already used in .*a\.yaml/);
  });

  const climb = { id: "climb", name: "Climb" };
  test.each([
    [{ category: "Body" }, "category: must be lower-case"],
    [{ colour: "red" }, "colour: is not a known field"],
    [{ icon: "no-such-icon" }, `icon: "no-such-icon" is not an icon`],
    [{ grants: { skill: "lore", label: "Lore" } }, `grants.skill: "lore" is not one of`],
    [{ uses: [climb, climb] }, `uses: "climb" is used twice`],
  ])("reject %j", (changes, expected) => {
    expect(() => loadChangedSkill(changes)).toThrow(`body.yaml: athletics: ${expected}`);
  });

  const wet = { id: "wet", label: "Wet" };
  const fall = { id: "fall", text: "You fall." };
  const grab = { id: "grab", label: "Grab", skill: "athletics" };
  const prone = { type: "condition", condition: "prone", change: "height" };
  test.each([
    [{ difficulty: "10 + height" }, `difficulty: "height" is not one of`],
    [{ inputs: [{ ...wet, default: "rain" }] }, `inputs.wet.default: "rain" is not one of`],
    [{ inputs: [wet], circumstances: [wet] }, `inputs: "wet" is used twice`],
    [{ outcomes: [fall, fall] }, `outcomes: "fall" is used twice`],
    [{ outcomes: [{ ...fall, text: "Fall {metres} m." }] }, "outcomes.fall.text: {metres} has no value"],
    [{ outcomes: [{ ...fall, consequences: [prone] }] }, `outcomes.fall.consequences.0.change: "height" is not`],
    [{ opposed: { skills: ["brawn"] } }, `opposed.skills: "brawn" is not one of`],
    [{ followUps: [{ ...grab, skill: "brawn" }] }, `followUps.grab.skill: "brawn" is not one of`],
    [{ followUps: [{ ...grab, use: "swim" }] }, `followUps.grab.use: "swim" is not one of`],
    [{ followUps: [{ ...grab, outcomes: [{ ...fall, when: "fail" }] }] }, `followUps.grab.outcomes.fall.when: "fail"`],
  ])("reject a use with %j", (use, expected) => {
    expect(() => loadUse(use)).toThrow(`body.yaml: athletics: uses.climb.${expected}`);
  });
});

test.each([
  [{ skill: "brawn" }, `skill: "brawn" is not a skill`],
  [{ icon: "no-such-icon" }, `icon: "no-such-icon" is not an icon`],
  [{ uses: 0 }, "uses: must be at least 1"],
])("loadGear rejects %j", (changes, expected) => {
  const directory = createTempDirectory({ "gear.yaml": stringify([{ ...ROPE, ...changes }]) });
  expect(() => loadGear(directory, [ATHLETICS])).toThrow(`gear.yaml: rope: ${expected}`);
});

describe("built content", () => {
  const contents = [{ ruleset: "kryx", skills: [ATHLETICS], conditions: [], gear: [{ ...ROPE, uses: 3 }] }];

  test("adds its strings to the translations", () => {
    expect(addContentTexts({ APTITUDE: { Roll: "Roll" } }, contents)).toEqual({
      APTITUDE: { Roll: "Roll", Content: { kryx: { athletics: { name: "Athletics" } } } },
    });
  });

  test("keeps the compendium ids that worlds link to", () => {
    const packs = createItemPacks(contents);
    expect(packs.get("kryx-skills")[0]).toMatchObject({ _id: "a78ee9bcd7b0b730", _key: "!items!a78ee9bcd7b0b730" });
    expect(packs.get("kryx-gear")[0]).toMatchObject({
      _id: "0cda93922a8218b2",
      system: { uses: { value: 3, max: 3 } },
    });
  });
});
