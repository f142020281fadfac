import { expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets/index.ts";
import { localize } from "../../tools/build/translations.ts";

test.each(RULESETS)("every attitude of $id has a name", ({ id: rulesetId, attitudes }) => {
  for (const { id } of attitudes) expect(localize(rulesetId, `Attitude.Step.${id}`)).not.toBe("");
});
