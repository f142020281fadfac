import { expect, test } from "vitest";
import { runForEach } from "../../src/utils/errors.ts";

test("runForEach continues after a failure, and then throws the first error", async () => {
  const started: number[] = [];
  const run = (item: number) => {
    started.push(item);
    return item % 2 === 0 ? Promise.reject(new Error(`item ${item}`)) : Promise.resolve();
  };
  await expect(runForEach([1, 2, 3, 4], run)).rejects.toThrow("item 2");
  expect(started).toEqual([1, 2, 3, 4]);
});
