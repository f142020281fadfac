import { expect, test } from "vitest";
import { stringify } from "yaml";
import { createItemPacks } from "../../tools/build/items.ts";
import { createRulesJournal } from "../../tools/build/journal/journals.ts";
import { addContentTexts } from "../../tools/build/translations.ts";
import { type RulesetContent, createRulesetContext, loadContent } from "../../tools/content/rulesets.ts";
import { createTempDirectory } from "./support.ts";

const SKILL = { id: "sailing", name: "Sailing", category: "general", abilities: ["wis"] };
const EFFECT = { id: "deck", label: "on deck", kind: "disadvantage", selectors: ["skill.sailing"] };
const SEASICK = { id: "seasick", name: "Seasick", description: "<b>Ill</b>", icon: "a.svg", effects: [EFFECT] };

function loadChangedCondition(changes: object): RulesetContent[] {
  return loadContent(
    createTempDirectory({
      "kryx/skills/all.yaml": stringify({ skills: [SKILL] }),
      "kryx/conditions.yaml": stringify({ conditions: [{ ...SEASICK, ...changes }] }),
    }),
  );
}

test.each([
  [{ levels: 0 }, "levels: must be at least 1"],
  [{ includes: ["seasick"] }, `includes: "seasick" is not one of`],
  [{ worsensTo: "drowned" }, `worsensTo: "drowned" is not one of`],
  [{ effects: [EFFECT, EFFECT] }, `effects: "deck" is used twice`],
  [{ effects: [{ ...EFFECT, kind: "defense" }] }, "effects.0.kind: "],
  [{ effects: [{ ...EFFECT, kind: "bonus" }] }, "effects.deck.value: is required"],
  [{ effects: [{ ...EFFECT, value: "margin" }] }, `effects.deck.value: "margin" is not one of`],
  [{ effects: [{ ...EFFECT, from: 3, to: 2 }] }, "effects.deck.to: must be at least 3"],
  [{ incomingEffects: [{ ...EFFECT, except: ["save.dex"] }] }, `incomingEffects.deck.except: "save.dex" is not one of`],
  [{ eachTurn: { at: "end", kind: "damage", dice: "1d" } }, "eachTurn.dice: must be a sum of at most 999 dice"],
  [{ eachTurn: { at: "end", kind: "damage", dice: "1000d6" } }, "eachTurn.dice: must be a sum of at most 999 dice"],
])("the build rejects a condition with %j", (changes, expected) => {
  expect(() => loadChangedCondition(changes)).toThrow(`conditions.yaml: seasick: ${expected}`);
});

test("a condition's texts go to the language file, its Item to a compendium, and its description to the journal", () => {
  const contents = loadChangedCondition({});
  const seasick = { name: "Seasick", description: "<b>Ill</b>", effects: { deck: { label: "on deck" } } };
  expect(addContentTexts({}, contents)).toHaveProperty("APTITUDE.Content.kryx.conditions", { seasick });
  expect(createItemPacks(contents).get("kryx-conditions")).toMatchObject([
    { name: "Seasick", type: "condition", img: "a.svg", system: { ruleset: "kryx", definition: { id: "seasick" } } },
  ]);
  expect(createRulesJournal(createRulesetContext(contents[0])).pages[0].html).toBe(
    "<h2>Seasick</h2><p>&lt;b&gt;Ill&lt;/b&gt;</p>",
  );
});
