import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ENGLISH } from "../../tools/build/translations.ts";

function flattenKeys(texts: object, prefix = ""): string[] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : flattenKeys(value, `${prefix}${key}.`),
  );
}

const code = ["src", "templates", "tools/build"]
  .flatMap((directory) => readdirSync(directory, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), "utf8"))
  .join("\n");

const keys = flattenKeys(ENGLISH.APTITUDE);
const sections = Object.keys(ENGLISH.APTITUDE).join("|");
const findMatches = (pattern: string) => [...code.matchAll(new RegExp(pattern, "g"))].map((match) => match[1]);

const literalKeys = new Set([
  ...findMatches(`["'](?:APTITUDE\\.)?((?:${sections})(?:\\.[\\w-]+)+)["']`),
  ...findMatches(`new UserFacingError\\("(\\w+)"`).map((name) => `Error.${name}`),
]);

/** Matches interpolated keys: `Degree.${degree}` in code, and (concat 'APTITUDE.Degree.' degree) in a template. */
const patterns = [
  // Foundry reads the labels of a model's fields under its prefix.
  ...findMatches(`LOCALIZATION_PREFIXES = \\["APTITUDE\\.([\\w.]+)"`).map((start) => `${start}.FIELDS.\${field}`),
  ...findMatches(`\`(?:APTITUDE\\.)?((?:${sections})\\.[^\`]*)\``),
  ...findMatches("`APTITUDE\\.(\\$\\{\\w+\\}\\.\\w+)`"),
  ...findMatches(`labelPrefix: "APTITUDE\\.(\\w+)"`).map((start) => `${start}.\${id}`),
  ...findMatches(`concat ["']APTITUDE\\.([\\w.-]+)["']`).map((start) => `${start}\${rest}`),
].map(
  (key) =>
    new RegExp(
      `^${key
        .replaceAll(/\$\{[^}]*\}/g, "§")
        .replaceAll(".", "\\.")
        .replaceAll("§", "(.+)")}$`,
    ),
);

const words = new Set(code.match(/\w+/g));

test("every string of the language file is used", () => {
  const isInterpolatedKey = (key: string) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => part.split(/[.-]/).every((word) => words.has(word))),
    );
  expect(keys.filter((key) => !literalKeys.has(key) && !isInterpolatedKey(key))).toEqual([]);
});
