import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Shape, createShape } from "../../src/applications/skill-editor/schema-shape.ts";
import { Condition } from "../../src/rules/schemas/condition.ts";
import { Skill } from "../../src/rules/schemas/skill.ts";

const { Editor } = JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url), "utf8")).APTITUDE;

/** The language keys below `APTITUDE.Editor` that the editor builds at run time for the field `key`. */
function listLabelKeys(key: string, shape: Shape): string[] {
  if (shape.kind === "list") return listLabelKeys(key, shape.item);
  if (shape.kind === "variant")
    return Object.entries(shape.variants).flatMap(([type, variant]) => [
      `Option.${type}`,
      ...listLabelKeys(key, variant),
    ]);
  if (shape.kind === "group")
    return [
      ...(key ? [`One.${key}`] : []),
      ...Object.entries(shape.fields).flatMap(([name, field]) => listLabelKeys(name, field)),
    ];
  return [`Field.${key}`, ...(shape.kind === "choice" ? shape.options.map((id) => `Option.${id}`) : [])];
}

test.each(Object.entries({ Skill, Condition }))(
  "every field, section and option of %s has a label",
  (_name, schema) => {
    const missingKeys = listLabelKeys("", createShape(schema)).filter((labelKey) => {
      const [group, id] = labelKey.split(".");
      return Editor[group][id] === undefined;
    });
    expect([...new Set(missingKeys)]).toEqual([]);
  },
);
