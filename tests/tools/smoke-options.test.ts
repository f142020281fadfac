import { expect, test } from "vitest";
import { readSmokeOptions } from "../../tools/smoke/options.ts";

test.each([
  [[], "--url is required"],
  [["--url", "localhost:30000"], "http:// or https://"],
  [["--url", "http://gm:secret@127.0.0.1"], "must not contain credentials"],
  [["--url", "http://127.0.0.1", "--password", "secret"], "Usage:"],
])("%j is rejected", (args, expected) => {
  expect(() => readSmokeOptions(args, {})).toThrow(expected);
});

test.each([
  ["http://127.0.0.1:1", "http://127.0.0.1:1/"],
  ["http://127.0.0.1:1/join/", "http://127.0.0.1:1/"],
  ["https://127.0.0.1/prefix/game?debug", "https://127.0.0.1/prefix/"],
])("the base URL of %s is %s", (url, expected) => {
  expect(readSmokeOptions(["--url", url], {}).baseUrl.href).toBe(expected);
});
